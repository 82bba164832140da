//! A cell's digit says where in its row or column the cell's own number is.

use super::{About, Checked, Lie, Rule, ensure};
use crate::board::glyph::{Sketch, rgb};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame, RuleKind};

pub(super) const COLUMN: Index =
    Index(|cell, column| (Cell::new(cell.row(), column), cell.column()));
pub(super) const ROW: Index = Index(|cell, row| (Cell::new(row, cell.column()), cell.row()));

/// From a cell and a place along its line, the cell there and the first cell's own place.
pub(super) struct Index(fn(Cell, u8) -> (Cell, u8));

impl Index {
    /// The same for a cell of the board, whose line is that of its grid.
    fn along(&self, cell: Cell, place: u8, frame: Frame) -> (Cell, u8) {
        let corner = frame.grids_at(cell).next().expect("a checked cell is in a grid");
        let (there, own) = self.0(cell.in_grid(corner), place);
        (there.on_board(corner), own)
    }
}

impl Rule for Index {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &[])
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        clue.cells.iter().try_for_each(|&cell| {
            ensure(frame.grids_at(cell).count() == 1, || {
                format!("{cell} is in several grids, so it has no one row or column")
            })
        })
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        clue.cells.iter().all(|&cell| {
            let (target, own) = self.along(cell, grid.at(cell) as u8 - 1, grid.frame);
            grid.at(target) == i32::from(own) + 1
        })
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        for &cell in &clue.cells {
            let along = |place| self.along(cell, place, out.frame);
            let line: Vec<Cell> = (0..out.frame.digits() as u8).map(|it| along(it).0).collect();
            point_at(cell, &line, i32::from(along(0).1) + 1, out);
        }
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let is_column = clue.rule == RuleKind::ColumnIndex;
        out.shade(&clue.cells, rgb(if is_column { 0xffdcdc } else { 0xd8ecff }));
        if !out.colour {
            clue.cells
                .iter()
                .for_each(|&cell| out.corner_note(cell, if is_column { "c" } else { "r" }));
        }
    }
}

/// The digit in `pointer`, which is a cell of the house `line`, is the place there of `digit`.
pub(super) fn point_at(pointer: Cell, line: &[Cell], digit: i32, out: &mut Lowering) {
    for (place, &cell) in (1..).zip(line) {
        let allows = |pointing, held| (pointing == place) == (held == digit);
        match cell == pointer {
            true if place == digit => {}
            true => out.among(&[cell], |own| allows(own, own)),
            false => out.along(&[pointer, cell], allows),
        }
    }
}
