//! What-if: suppose a candidate, and follow it to a contradiction.
//!
//! `search` finds a contradiction, `proof` keeps only the consequences that it rests on, and
//! `telling` turns those into steps.

mod proof;
mod search;
mod telling;

use std::ops::ControlFlow;

use self::proof::Proof;
use self::search::{Depth, Search};
use crate::board::{Digit, Grid, Limit, Puzzle};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::solve::{Solver, Verdict};

/// How many more suppositions to spend on finding a shorter proof than the first.
const PATIENCE: u64 = 10_000;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let mut suspects: Vec<(usize, Digit)> = (board.open().cells())
        .flat_map(|cell| board.marks(cell).iter().map(move |digit| (cell, digit)))
        .collect();
    // Losing a candidate does the most for a cell that has few.
    suspects.sort_by_key(|&(cell, _)| board.marks(cell).len());

    for depth in [Depth::Singles, Depth::Flat, Depth::Nested, Depth::Unbounded] {
        // Nesting is slow to fail, so it is spent only on candidates that are known to be false.
        if depth == Depth::Nested {
            let Some(solution) = only_solution(board, finds) else { return DONE };
            suspects.retain(|&(cell, digit)| solution.values()[cell] != digit.get());
        }
        if let Some(proof) = shortest(&mut Search::new(board, finds), &suspects, depth)? {
            let (cell, digit) = proof.supposed;
            finds.note_length(proof.length);
            return finds
                .remove(board, digit, G::Set::only(cell), || telling::reason(board, &proof));
        }
    }
    DONE
}

fn shortest<G: Geometry>(
    search: &mut Search<G>,
    suspects: &[(usize, Digit)],
    depth: Depth,
) -> ControlFlow<(), Option<Proof>> {
    let (mut best, mut deadline) = (None::<Proof>, u64::MAX);
    for &suspect in suspects {
        if let Some(proof) = search.refute(suspect, depth)? {
            deadline = deadline.min(search.suppositions() + PATIENCE);
            best = best.into_iter().chain([proof]).min_by_key(|proof| proof.length);
        }
        if search.suppositions() > deadline {
            break;
        }
    }
    ControlFlow::Continue(best)
}

/// The solution, if the board's candidates leave exactly one.
fn only_solution<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Option<Grid> {
    let limit = |cell| (board.cell(cell), Limit::Digits(board.marks(cell)));
    let rules = if board.unique {
        board.rules.clone()
    } else {
        let limits = board.open().cells().map(limit);
        limits.fold(board.rules.to_builder(), |rules, (at, to)| rules.limit(at, to)).build().ok()?
    };
    let puzzle = Puzzle::from_valid(rules, Grid::from_valid(board.size(), board.values()));
    match Solver::new().budget(finds.budget().clone()).verdict(&puzzle) {
        Ok(Verdict::Unique(solution)) => return Some(solution),
        Ok(_) => {}
        Err(stopped) => finds.stop(stopped),
    }
    None
}
