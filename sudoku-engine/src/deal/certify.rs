//! The checks that every puzzle passes before anyone sees it, however it was made.

use std::fmt;

use super::draft::{Draft, Miss, require};
use super::overlap::needs_overlaps;
use super::request::Request;
use crate::board::{Grid, Puzzle};
use crate::solve::{Method, Verdict};

/// Above this size dancing links can take hours on a puzzle that the ladder finishes.
const LARGEST_FOR_DANCING_LINKS: usize = 16;

pub(super) fn certify(request: &Request, draft: Draft) -> Result<Deal, Miss> {
    let Draft { rules, givens, solution, graded } = draft;
    require(
        rules.variant() == request.variant
            && request.givens.contains(&givens.filled())
            && request.symmetry.holds_on(request.variant, &givens)
            && (graded || request.is_met_by(&request.grader(&rules), givens.values())),
    )?;
    require(needs_overlaps(request, &rules, &givens)?)?;
    let puzzle = Puzzle::from_valid(rules.seen_from_every_side(), givens);
    require(!request.minimal || request.solver().needs_each(&puzzle, request.symmetry)?)?;

    let small = puzzle.side() <= LARGEST_FOR_DANCING_LINKS;
    let method = if small { Method::DancingLinks } else { Method::Search };
    let verdict = request.solver().method(method).verdict(&puzzle)?;
    let proved = matches!(&verdict, Verdict::Unique(only) if *only == solution);
    debug_assert!(proved, "the dealer and the solver disagree on {puzzle:?}");
    require(proved)?;
    request.go_on()?;
    Ok(Deal { puzzle, solution })
}

/// A certified puzzle and its solution. `Debug` does not show the solution.
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    puzzle: Puzzle,
    solution: Grid,
}

impl Deal {
    /// The puzzle: its rules and givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deal").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
