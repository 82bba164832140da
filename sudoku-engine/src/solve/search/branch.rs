//! Where to guess: where the dead ends have been, and the candidates are few.

use super::model::Model;
use super::state::State;
use crate::board::relation::bits;

/// What each relation shares out among its cells at the start, so that short ones come first.
const FIRST_HEAT: f32 = 4.0;
const HOTTEST: f32 = 1e20;

pub(super) struct Heat {
    pub(super) cells: Vec<f32>,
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

    pub(super) fn cool(&mut self, growth: f32) {
        self.step *= growth;
        if self.step > HOTTEST {
            self.cells.iter_mut().for_each(|heat| *heat = (*heat).max(1.0) / HOTTEST);
            self.step /= HOTTEST;
        }
    }

    /// The open cell with the most heat for each candidate that must go.
    fn hottest(&self, state: &mut State) -> Option<u16> {
        // The bits of floats that are not negative are in the same order, and quicker to compare.
        let score = |(digits, heat): (&u32, &f32)| {
            (heat * SHARES[digits.count_ones() as usize % SHARES.len()]).to_bits()
        };
        let mut scores = state.candidates.cells.iter().zip(&self.cells).map(score);
        state.work += self.cells.len() as u64 / 4;
        let top = scores.clone().max().filter(|&top| top > 0)?;
        Some(scores.position(|score| score == top)? as u16)
    }

    /// The hottest cell and the lower half of its candidates, which says more to a sum than one
    /// digit does.
    pub(super) fn half_of_cell(&self, state: &mut State) -> Option<(u16, u32)> {
        let cell = self.hottest(state)?;
        let digits = state.candidates.get(cell);
        Some((cell, bits(digits).take(digits.count_ones() as usize / 2).sum()))
    }
}

/// For each number of candidates, one over those that must go.
const SHARES: [f32; 32] = {
    let (mut shares, mut count) = ([0.0; 32], 2);
    while count < shares.len() {
        shares[count] = 1.0 / (count - 1) as f32;
        count += 1;
    }
    shares
};
