//! The candidate that a what-if takes where nobody reads why. Scores and seeds rest on it.

use std::ops::ControlFlow;

use super::proof::Proof;
use super::search::{Depth, Search};
use super::{keep_false, suspects, telling};
use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;

/// How many more suppositions to spend on finding a shorter proof than the first.
const PATIENCE: u64 = 10_000;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let mut suspects = suspects(board);
    for depth in [Depth::Singles, Depth::Flat, Depth::Nested, Depth::Unbounded] {
        if depth == Depth::Nested {
            let Some(solution) = finds.solution(board)? else { return DONE };
            keep_false(&mut suspects, &solution);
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
