//! Which choice to guess at: one that has been made on the way to many dead ends, and is narrow.

use super::program::Program;
use super::sweep::Sweeper;
use super::tasks::{NO_CHOICE, Rank};
use crate::solve::search::model::Model;

/// The share of its heat that a choice keeps after each batch, and the least that it has.
const KEPT: f32 = 0.99;
const COLDEST: f32 = 0.01;
/// What the cells of a circuit share for each position that it ends.
const BLAME: f32 = 10.0;
/// What divides the heat of a choice with two candidates, three, four, and more.
const WIDTHS: [f32; 4] = [1.5, 2.5, 3.5, 5.5];
/// A digit with more places in a house than this is not guessed.
const MOST_PLACES: usize = 3;

/// For each cell and each digit of each house, by the name of its choice.
#[derive(Clone)]
pub(in crate::solve::search) struct Heat(Vec<f32>);

impl Heat {
    pub(in crate::solve::search) fn new(model: &Model, cells: &[f32]) -> Self {
        let house_digits = model.houses() * model.rules.size();
        Self(cells.iter().copied().chain(std::iter::repeat_n(0.0, house_digits)).collect())
    }

    /// Takes in one batch, in which each choice was made in so many `fatal` lanes.
    pub(super) fn warm(&mut self, program: &Program, sweeper: &mut Sweeper, fatal: &[u32]) {
        for (&name, &fatal) in program.names.iter().zip(fatal) {
            let heat = &mut self.0[name as usize];
            *heat = (*heat * KEPT).max(COLDEST) + fatal as f32;
        }
        for (step, record) in program.steps.iter().zip(&mut sweeper.records) {
            let share = std::mem::take(&mut record.ended) as f32 * BLAME / step.cells.len() as f32;
            step.cells.iter().for_each(|&cell| self.0[usize::from(cell)] += share);
        }
    }

    /// The choices at each width, best first. A cell is there at any width.
    pub(super) fn ranks(&self, program: &Program) -> Vec<Rank> {
        let mut keys = Vec::with_capacity(3 * program.names.len());
        for (choice, &name) in program.names.iter().enumerate().take(NO_CHOICE.into()) {
            let is_cell = choice < program.numbering.open_cells.len();
            let widest =
                program.choices.get(choice).len().min(if is_cell { 5 } else { MOST_PLACES });
            for (most, width) in (2..=widest).zip(WIDTHS) {
                let score = self.0[name as usize] / width;
                // The bits of floats that are not negative are in the same order.
                keys.push(u64::from(!score.to_bits()) << 32 | (choice << 8 | most) as u64);
            }
        }
        keys.sort_unstable();
        keys.into_iter().map(|key| ((key >> 8) as u16, key as u8)).collect()
    }
}
