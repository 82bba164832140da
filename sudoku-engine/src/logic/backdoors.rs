//! Backdoors: the fewest lucky guesses after which easy techniques finish a puzzle.

use super::{Candidate, Grader, TechniqueSet};
use crate::board::{Cell, Puzzle};
use crate::solve::{Meter, SolveError, Solver, Stopped};

impl Solver {
    /// Every smallest set of right digits with which, as extra givens, `techniques` finish the
    /// puzzle. If they already do, that is one empty set. There are none if it takes more than `most`.
    ///
    /// Each set that is tried takes as many steps of the budget as the grid has rows.
    pub fn backdoors(
        &self,
        puzzle: &Puzzle,
        techniques: TechniqueSet,
        most: usize,
    ) -> Result<Vec<Vec<Candidate>>, SolveError> {
        let (solution, side) = (self.solve(puzzle)?, puzzle.side());
        let grader = Grader::new(puzzle.rules(), &self.budget);
        let givens =
            grader.reach(puzzle.givens().values(), techniques).0.digits().values().to_vec();
        let open = (0..givens.len())
            .filter(|&cell| givens[cell] == 0)
            .map(|cell| Cell::from_index(cell, side));
        let open = Vec::from_iter(
            open.filter_map(|cell| Some(Candidate { cell, digit: solution.get(cell)? })),
        );
        let meter = self.budget.meter();
        let mut search =
            Search { grader, techniques, side, meter, givens, chosen: vec![], found: vec![] };
        for count in 0..=most.min(open.len()) {
            search.choose(&open, count)?;
            if !search.found.is_empty() {
                break;
            }
        }
        Ok(search.found)
    }
}

struct Search {
    grader: Grader,
    techniques: TechniqueSet,
    side: usize,
    meter: Meter,
    givens: Vec<u8>,
    chosen: Vec<Candidate>,
    found: Vec<Vec<Candidate>>,
}

impl Search {
    fn choose(&mut self, among: &[Candidate], count: usize) -> Result<(), Stopped> {
        if count == 0 {
            self.meter.spend(self.side as u64)?;
            if self.grader.try_finish(&self.givens, self.techniques)?.is_some() {
                self.found.push(self.chosen.clone());
            }
            return Ok(());
        }
        for (place, &guess) in among.iter().enumerate() {
            self.givens[guess.cell.index(self.side)] = guess.digit.get();
            self.chosen.push(guess);
            self.choose(&among[place + 1..], count - 1)?;
            self.chosen.pop();
            self.givens[guess.cell.index(self.side)] = 0;
        }
        Ok(())
    }
}
