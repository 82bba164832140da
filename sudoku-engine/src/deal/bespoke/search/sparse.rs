//! Swapping givens for others, until some can be spared.
//!
//! Taking an orbit from a puzzle leaves a *base*, and a swap finds every orbit that can stand in for
//! it. The next base is the one with the fewest givens and candidates, since that has the most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::completions::{Unique, completions};
use super::walk::{Walk, count, without};
use crate::deal::classic::random_grid;
use crate::deal::draft::{Draft, Miss};

const SWAPS: usize = 20_000;
/// How many candidates count as much as a given, and how many are added by chance.
const GIVEN: usize = 40;
const NOISE: usize = 10;

pub(super) fn descend(walk: &mut Walk) -> Result<Draft, Miss> {
    let (&least, &most) = (walk.request.givens.start(), walk.request.givens.end());
    let solution = random_grid(walk.random);
    let mut puzzles = vec![Unique { givens: solution, solution }];
    // A base has its rank, the place of its puzzle among these, and the orbit that was taken.
    let (mut sources, mut bases) = (Vec::new(), BinaryHeap::new());
    for _ in 0..SWAPS {
        for puzzle in puzzles {
            if count(&puzzle.givens) < least || !walk.meet(&puzzle.givens) {
                continue;
            }
            let puzzle = walk.dug(puzzle);
            let givens = count(&puzzle.givens);
            if givens <= most
                && let Some(draft) = walk.offer(&puzzle)?
            {
                return Ok(draft);
            }
            for orbit in walk.orbits(&puzzle.givens, true) {
                let base = without(&puzzle.givens, orbit);
                let is_spare = givens < least + orbit.len() && !walk.needs(&puzzle, orbit);
                if !is_spare && walk.meet(&base) {
                    let rank = GIVEN * givens + walk.openness(&base) + walk.random.below(NOISE);
                    bases.push(Reverse((rank, sources.len(), orbit)));
                }
            }
            sources.push(puzzle.givens);
        }
        let Reverse((_, source, taken)) = bases.pop().ok_or(Miss::Unfit)?;
        let base = without(&sources[source], taken);
        let places = walk.orbits(&base, false).into_iter();
        puzzles = completions(walk.request, &base, places.filter(|it| it.len() <= taken.len()))?;
    }
    Err(Miss::Unfit)
}
