//! Where to guess: where the dead ends have been, and the candidates are few.

use super::model::Model;
use crate::board::relation::bits;

/// What each relation shares out among its cells at the start, so that short ones come first.
const FIRST_HEAT: f32 = 4.0;
/// How much more each dead end weighs than the one before, so that old ones fade.
const GROWTH: f32 = 1.01;
const HOTTEST: f32 = 1e20;

pub(super) struct Heat {
    cells: Vec<f32>,
    /// What a part in the next dead end adds.
    step: f32,
}

impl Heat {
    pub(super) fn new(model: &Model) -> Self {
        let mut cells = vec![1.0; model.rules.cell_count()];
        for relation in (0..model.constraints()).filter_map(|constraint| model.relation(constraint))
        {
            let share = FIRST_HEAT / relation.cells.len() as f32;
            relation.cells.iter().for_each(|&cell| cells[usize::from(cell)] += share);
        }
        Self { cells, step: 1.0 }
    }

    #[inline]
    pub(super) fn bump(&mut self, cell: u16) {
        self.cells[usize::from(cell)] += self.step;
    }

    pub(super) fn cool(&mut self) {
        self.step *= GROWTH;
        if self.step > HOTTEST {
            self.cells.iter_mut().for_each(|heat| *heat = (*heat).max(1.0) / HOTTEST);
            self.step /= HOTTEST;
        }
    }

    /// The open cell with the most heat for each candidate that must go, and the lower half of its
    /// candidates, which says more to a sum than one digit does.
    pub(super) fn choose(&self, cells: &[u32]) -> Option<(u16, u32)> {
        let (mut best, mut best_heat, mut best_excess) = (None, 0.0, 1.0);
        for (cell, (digits, &heat)) in cells.iter().zip(&self.cells).enumerate() {
            let excess = digits & (digits - 1);
            if excess != 0 && heat * best_excess > best_heat * excess.count_ones() as f32 {
                (best, best_heat, best_excess) = (Some(cell), heat, excess.count_ones() as f32);
            }
        }
        let digits = cells[best?];
        Some((best? as u16, bits(digits).take(digits.count_ones() as usize / 2).sum()))
    }
}
