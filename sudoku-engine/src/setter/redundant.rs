//! The parts that a puzzle could do without.

use super::part::{Parts, PuzzlePart};
use crate::board::{Puzzle, Rules};
use crate::solve::search::{Search, candidates_of};
use crate::solve::{Meter, SolveError, Solver, Stopped};

/// With more solutions than this, they are told apart only by the cells of the part in question.
const FEW_SOLUTIONS: usize = 20;

impl Solver {
    /// The parts that can each go, on their own, and leave the puzzle with just the solutions that
    /// it has. It fails if there are none of those. The budget is for all the parts together.
    pub fn redundant(&self, puzzle: &Puzzle) -> Result<Vec<PuzzlePart>, SolveError> {
        let (parts, meter) = (Parts::new(puzzle), &mut self.budget.meter());
        if self.any_solution(puzzle.rules(), candidates_of(puzzle), meter)?.is_none() {
            return Err(puzzle.clash().map_or(SolveError::NoSolution, SolveError::Clash));
        }
        let mut redundant = Vec::new();
        for part in 0..parts.len() {
            if !self.can_break(puzzle, &parts, part, meter)? {
                redundant.push(parts.describe(part));
            }
        }
        Ok(redundant)
    }

    /// A search that is at one of the solutions within `cells`.
    pub(super) fn any_solution(
        &self,
        rules: &Rules,
        cells: Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Option<Search>, Stopped> {
        // Setting up is work too, where there are thousands of searches.
        meter.spend(cells.len() as u64 / 8)?;
        let Some(mut search) = Search::within(rules, cells, self) else { return Ok(None) };
        Ok(search.advance(meter)?.then_some(search))
    }

    /// Whether the other parts have a solution that breaks this one.
    fn can_break(
        &self,
        puzzle: &Puzzle,
        parts: &Parts,
        part: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let rest = parts.puzzle(|other| other != part);
        let mut cells = candidates_of(&rest);
        if let Some(cell) = parts.given(part).map(|cell| cell.index(puzzle.side())) {
            cells[cell] &= !(1 << (puzzle.givens().values()[cell] - 1));
            return Ok(self.any_solution(rest.rules(), cells, meter)?.is_some());
        }
        let Some(mut search) = Search::within(rest.rules(), cells.clone(), self) else {
            return Ok(false);
        };
        for _ in 0..FEW_SOLUTIONS {
            if !search.advance(meter)? {
                return Ok(false);
            } else if !puzzle.is_solved_by(&search.solution()) {
                return Ok(true);
            }
        }
        let scope = scope(&parts.rules(|other| other == part), &parts.rules(|_| false));
        let mut open = vec![cells];
        while let Some(mut cells) = open.pop() {
            let Some(search) = self.any_solution(rest.rules(), cells.clone(), meter)? else {
                continue;
            };
            if !puzzle.is_solved_by(&search.solution()) {
                return Ok(true);
            }
            // Any other way to fill the scope first differs in one of its cells.
            let start = open.len();
            for &cell in &scope {
                let digit = search.digits()[cell];
                cells[cell] ^= digit;
                open.extend((cells[cell] != 0).then(|| cells.clone()));
                cells[cell] = digit;
            }
            open[start..].reverse();
        }
        Ok(false)
    }
}

/// The cells of which `rules` say more than `bare` rules do.
fn scope(rules: &Rules, bare: &Rules) -> Vec<usize> {
    let mut related = vec![false; rules.cell_count()];
    let cells = rules.relations().parts.iter().flat_map(|part| &part.relation.cells);
    cells.for_each(|&cell| related[usize::from(cell)] = true);
    let is_ruled = |&cell: &usize| {
        related[cell]
            || rules.allowed_at(cell) != bare.allowed_at(cell)
            || rules.peers_at(cell) != bare.peers_at(cell)
    };
    (0..rules.cell_count()).filter(is_ruled).collect()
}
