//! The digits on a line lie strictly between those at its ends.

use super::{About, Lie, Rule};
use crate::board::glyph::{Rgb, Sketch, Stroke};
use crate::board::relation::{Lowering, Machine};
use crate::board::{Clue, Filled};

pub(super) struct Between;

impl Rule for Between {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let ([a, b], inner) = clue.ends_and_inner();
        let (low, high) = (grid.at(a).min(grid.at(b)), grid.at(a).max(grid.at(b)));
        grid.along(inner).iter().all(|&digit| low < digit && digit < high)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (ends, inner) = clue.ends_and_inner();
        if !inner.is_empty() {
            let machine = Ends {
                gap: out.most_apart(inner) as i32 + 1,
                allows: |digit, low, high| low < digit && digit < high,
            };
            out.automaton(&[&ends, inner].concat(), &machine);
        }
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.thread(&clue.cells, Stroke::solid(Rgb::MARK, 0.11));
        clue.ends_and_inner().0.into_iter().for_each(|end| out.ring(end, Rgb::GREY));
    }
}

/// Reads the two ends of a line, which differ by at least `gap`, and then the cells between.
pub(super) struct Ends {
    pub(super) gap: i32,
    /// Whether a digit may stand between ends of a lower and a higher one.
    pub(super) allows: fn(i32, i32, i32) -> bool,
}

impl Machine for Ends {
    type State = (i32, i32);

    fn starts(&self) -> Vec<(i32, i32)> {
        vec![(0, 0)]
    }

    fn next(
        &self,
        (low, high): (i32, i32),
        place: usize,
        digit: i32,
    ) -> impl IntoIterator<Item = (i32, i32)> {
        match place {
            0 => Some((digit, digit)),
            1 => ((digit - low).abs() >= self.gap).then_some((low.min(digit), low.max(digit))),
            _ => (self.allows)(digit, low, high).then_some((low, high)),
        }
    }
}
