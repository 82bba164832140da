//! One long diagonal is a house.

use super::{About, Checked, Rule, Shape, ensure};
use crate::board::{Cell, Clue, Filled, Frame, HouseKind};

pub(super) struct SingleDiagonal;

impl Rule for SingleDiagonal {
    fn about(&self) -> About {
        About::new(Shape::Diagonal, &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        ensure(clue.cells.len() == frame.digits(), || "it must run from corner to corner".into())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_pair(&clue.cells, |a, b| a != b)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn house(&self) -> Option<HouseKind> {
        Some(HouseKind::Diagonal)
    }
}
