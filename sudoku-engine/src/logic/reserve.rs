//! What the last two techniques carry from one step to the next.

use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use crate::board::{Grid, Limit, Puzzle};
use crate::solve::{Budget, Solver, Stopped, Verdict};

/// The work that one what-if may take before the search gives a digit instead, for each cell of
/// the grid. On 9×9 that is about a twentieth of a second.
const WORK_FOR_A_CELL: u64 = 1500;

/// The solution, once it is known, and the work that is left for what-ifs.
pub(super) struct Reserve {
    /// Steps keep every solution, so this holds for all later boards.
    solution: Option<Grid>,
    work: u64,
}

impl Reserve {
    /// It lasts through any explanation within the default budget.
    pub(super) fn for_explanation(solution: Option<Grid>) -> Self {
        Self { solution, work: Budget::DEFAULT_STEPS / 2 }
    }

    pub(super) fn for_hint(solution: Grid) -> Self {
        Self { work: WORK_FOR_A_CELL * solution.values().len() as u64, solution: Some(solution) }
    }

    /// The most work for the next what-if on a grid of `cells`.
    pub(super) fn allowance(&self, cells: usize) -> u64 {
        self.work.min(WORK_FOR_A_CELL * cells as u64)
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.work = self.work.saturating_sub(work);
    }

    pub(super) fn known_solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// The solution, if the board's candidates leave exactly one.
    pub(super) fn solution<G: Geometry>(
        &mut self,
        board: &Board<G>,
        budget: &Budget,
    ) -> Result<Option<&Grid>, Stopped> {
        if self.solution.is_none() {
            self.solution = only_solution(board, budget)?;
        }
        Ok(self.known_solution())
    }
}

fn only_solution<G: Geometry>(board: &Board<G>, budget: &Budget) -> Result<Option<Grid>, Stopped> {
    let limit = |cell| (board.cell(cell), Limit::Digits(board.marks(cell)));
    let rules = if board.unique {
        board.rules.clone()
    } else {
        let limits = board.open().cells().map(limit);
        let limited = limits.fold(board.rules.to_builder(), |rules, (at, to)| rules.limit(at, to));
        let Ok(rules) = limited.build() else { return Ok(None) };
        rules
    };
    let puzzle = Puzzle::from_valid(rules, Grid::from_valid(board.side(), board.values()));
    Ok(match Solver::new().budget(budget.clone()).verdict(&puzzle)? {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    })
}
