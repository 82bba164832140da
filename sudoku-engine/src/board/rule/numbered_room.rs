//! The first digit of a line says how far along it a digit is.

use super::index::point_at;
use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Shape, Sketch};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct NumberedRoom;

impl Rule for NumberedRoom {
    fn about(&self) -> About {
        About::new(Lie::Line, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, frame.each_digit())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.at(clue.cells[grid.at(clue.cells[0]) as usize - 1]) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        point_at(clue.cells[0], &clue.cells, clue.number(), out);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.outside(clue, Some(|centre| Shape::diamond(centre, 0.35)));
    }
}
