//! Changing the digits of a classic pattern, until the puzzle is of the kind asked for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::completions::Unique;
use super::moves;
use super::walk::Walk;
use crate::deal::draft::{Draft, Miss};

const MOVES: usize = 500;
/// The distance between levels. A puzzle's own grows by 1 with each move from it.
const LEVEL_APART: usize = 30;

pub(super) fn wander(walk: &mut Walk, start: Unique) -> Result<Draft, Miss> {
    let (mut puzzles, mut pool) = (vec![start], BinaryHeap::new());
    for _ in 0..MOVES {
        for puzzle in puzzles {
            if walk.meet(&puzzle.givens) {
                if let Some(draft) = walk.offer(&puzzle)? {
                    return Ok(draft);
                }
                pool.push(Reverse((distance(walk, &puzzle), walk.random.word(), puzzle)));
            }
        }
        let Reverse((distance, _, puzzle)) = pool.pop().ok_or(Miss::Unfit)?;
        pool.push(Reverse((distance + 1, walk.random.word(), puzzle)));
        puzzles = moves::with_other_digits(walk, &puzzle)?;
    }
    Err(Miss::Unfit)
}

fn distance(walk: &Walk, puzzle: &Unique) -> usize {
    let levels = (walk.level(&puzzle.givens) as usize).abs_diff(walk.request.level as usize);
    match &walk.order.craft {
        Some(craft) if levels == 0 => {
            craft.distance(&walk.grader, &puzzle.givens).unwrap_or(LEVEL_APART).min(LEVEL_APART)
        }
        _ => levels * LEVEL_APART,
    }
}
