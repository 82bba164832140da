//! What-if: suppose a candidate, and follow it to a contradiction.
//!
//! `search` finds a contradiction, `proof` keeps only the consequences that it rests on, and
//! `telling` turns those into steps. Which candidate to refute is chosen here for a reader, and in
//! `version_1` for scores and seeds.

mod proof;
mod search;
mod telling;
mod version_1;

use std::ops::ControlFlow::Continue;

use self::proof::Proof;
use self::search::{Depth, Search};
use crate::board::{Digit, Grid};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::sorting::Sorting;

/// The most steps in an argument that a reader is asked to follow, if the search may stand in.
const READABLE: usize = 100;
/// Once there is a proof, one part in this many of the allowance goes to finding a better one.
const PATIENCE: u64 = 8;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    if finds.want() == Want::Changes {
        return version_1::find(board, finds);
    }
    let mut suspects = suspects(board);
    let mut allowance = finds.reserve.allowance(board.geometry.cell_count());
    for depth in [Depth::Singles, Depth::Flat, Depth::Nested, Depth::Unbounded] {
        // Nesting is slow to fail, so it is spent only on candidates that are known to be false.
        if depth == Depth::Nested && finds.solution(board)?.is_none() {
            return DONE;
        }
        if let Some(solution) = finds.reserve.known_solution() {
            keep_false(&mut suspects, solution);
        }
        let proofs = refute(board, finds, &suspects, depth, &mut allowance);
        finds.spend(0)?;
        for proof in &proofs {
            let (cell, digit) = proof.supposed;
            finds.remove(board, digit, G::Set::only(cell), || telling::reason(board, proof))?;
        }
        if !proofs.is_empty() {
            break;
        }
    }
    DONE
}

/// Every candidate. Losing one does the most for a cell that has few, so those come first.
fn suspects<G: Geometry>(board: &Board<G>) -> Vec<(usize, Digit)> {
    let mut suspects: Vec<(usize, Digit)> = (board.open().cells())
        .flat_map(|cell| board.marks(cell).iter().map(move |digit| (cell, digit)))
        .collect();
    suspects.order_by_key(|&(cell, _)| board.marks(cell).len());
    suspects
}

fn keep_false(suspects: &mut Vec<(usize, Digit)>, solution: &Grid) {
    suspects.retain(|&(cell, digit)| solution.values()[cell] != digit.get());
}

/// Proofs against `suspects`, best first: short, and for a cell with few candidates.
fn refute<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    suspects: &[(usize, Digit)],
    depth: Depth,
    allowance: &mut u64,
) -> Vec<Proof> {
    let may_give_up = finds.allowed().contains(Technique::Search);
    let wants_all = finds.want() == Want::AllSteps;
    let patience = *allowance / PATIENCE;
    let mut search = Search::new(board, finds);
    if may_give_up {
        search.most_steps = READABLE;
        if !wants_all || depth > Depth::Singles {
            search.most_work = *allowance;
        }
    }
    let (mut proofs, mut deadline) = (Vec::new(), u64::MAX);
    for &suspect in suspects {
        let Continue(proof) = search.refute(suspect, depth) else { break };
        proofs.extend(proof.filter(|proof| proof.length <= READABLE || !may_give_up));
        if !proofs.is_empty() && !wants_all {
            deadline = deadline.min(search.work() + patience);
        }
        if search.work() > deadline {
            break;
        }
    }
    let work = search.work();
    *allowance = allowance.saturating_sub(work);
    finds.reserve.spend(work);
    proofs.order_by_key(|proof| proof.length * board.marks(proof.supposed.0).len());
    proofs
}
