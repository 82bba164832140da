//! So many digits of a line are larger than all before them.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Shape, Sketch};
use crate::board::relation::{Lowering, Machine};
use crate::board::{Clue, Filled, Frame};

pub(super) struct Skyscraper;

impl Rule for Skyscraper {
    fn about(&self) -> About {
        About::new(Lie::Line, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, frame.each_digit())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let digits = grid.along(&clue.cells);
        let is_seen = |&place: &usize| digits[..place].iter().all(|&before| before < digits[place]);
        (0..digits.len()).filter(is_seen).count() as i32 == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.automaton(&clue.cells, &Skyline { seen: clue.number(), top: out.frame.top() });
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.outside(clue, Some(|centre| Shape::rectangle(centre, 0.54, 0.54)));
    }
}

/// Its state is the tallest so far, and how many have been seen.
struct Skyline {
    seen: i32,
    top: i32,
}

impl Machine for Skyline {
    type State = (i32, i32);

    fn starts(&self) -> Vec<(i32, i32)> {
        vec![(0, 0)]
    }

    /// The digits of a line differ, so the tallest is at least as tall as the line is long so far.
    fn next(
        &self,
        (tallest, seen): (i32, i32),
        place: usize,
        digit: i32,
    ) -> impl IntoIterator<Item = (i32, i32)> {
        let state = (tallest.max(digit), seen + i32::from(digit > tallest));
        (digit != tallest && state.0 > place as i32 && state.1 <= self.seen).then_some(state)
    }

    fn accepts(&self, state: (i32, i32)) -> bool {
        state == (self.top, self.seen)
    }
}
