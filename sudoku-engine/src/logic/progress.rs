//! A climb that is put aside where it sticks, and goes on when it is told more.

use super::barren::Barren;
use super::board::Board;
use super::climb::climb_with;
use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, with_geometry};
use super::{Grader, TechniqueSet};
use crate::board::{DigitSet, Rules};
use crate::solve::Stopped;

/// What the ladder has made of some of a puzzle's givens and clues.
#[derive(Clone)]
pub(crate) struct Progress {
    values: Vec<u8>,
    marks: Vec<DigitSet>,
    barren: Barren,
    is_finished: bool,
}

impl Progress {
    pub(crate) fn new(rules: &Rules) -> Self {
        let cells = rules.cell_count();
        let marks = vec![DigitSet::full(rules.size()); cells];
        Self { values: vec![0; cells], marks, barren: Barren::default(), is_finished: false }
    }

    pub(crate) fn give(&mut self, cell: usize, value: u8) {
        self.values[cell] = value;
    }

    /// Readies it for a grader whose rules say more than the last one's did.
    pub(crate) fn change_rules(&mut self) {
        self.barren.clear();
    }

    /// How many candidates `cell` has left.
    pub(crate) fn choices(&self, cell: usize) -> usize {
        self.marks[cell].len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Goes as far as `techniques` do without the clues whose places are marked in `dormant`. Those
    /// must make no peers, because peers cannot be switched off.
    pub(crate) fn advance(
        &mut self,
        grader: &Grader,
        techniques: TechniqueSet,
        dormant: &[bool],
    ) -> Result<(), Stopped> {
        with_geometry!(&grader.geometry, geometry => {
            let mut board = Board::new(geometry, &grader.rules, &self.values);
            board.restrict(&self.marks);
            board.dormant = dormant;
            let (mut finds, goal) = (Finds::new(Want::Changes, techniques, &grader.budget), board.open());
            std::mem::swap(&mut finds.barren, &mut self.barren);
            self.is_finished = climb_with(&mut board, &mut finds, goal)?.is_some();
            self.barren = finds.barren;
            self.values.copy_from_slice(board.values());
            self.marks.copy_from_slice(board.all_marks());
        });
        Ok(())
    }
}
