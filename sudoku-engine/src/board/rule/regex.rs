//! The digits of some cells, as text, match a pattern.

use super::pattern::Pattern;
use super::{About, Checked, Lie, Rule};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Regex;

impl Rule for Regex {
    fn about(&self) -> About {
        About::new(Lie::Path(1), &["pattern"]).turning().worded()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        Pattern::parse(&clue.pattern).map(drop)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        Pattern::parse(&clue.pattern).is_ok_and(|pattern| pattern.matches(&grid.along(&clue.cells)))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        if let Ok(pattern) = Pattern::parse(&clue.pattern) {
            out.automaton(&clue.cells, &pattern);
        }
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.trace(&clue.cells);
    }
}
