//! Climbing from puzzle to neighbouring puzzle, up to a high rating.
//!
//! The puzzle of most *promise* makes the next move, and loses a little promise by it. Promise is
//! [resistance](super::resistance) at first, and is corrected by the rating once that may be high.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::completions::Unique;
use super::resistance::resistance;
use super::walk::Walk;
use super::{fit, moves};
use crate::board::Puzzle;
use crate::deal::bespoke::order::{LEAST_HIGH_RATING, Search};
use crate::deal::draft::{Draft, Miss};
use crate::logic::Level;
use crate::logic::quick::Reach;
use crate::solve::Stopped;

const STARTS: usize = 20;
/// An attempt ends after this many moves that find nothing of more promise.
const PATIENCE: usize = 3000;
/// The usual resistance, in hundreds, for each rating from the least that is climbed to. Above the
/// last it says no more.
const USUAL: [u32; 12] = [480, 510, 540, 580, 640, 720, 960, 1280, 1920, 2400, 3520, 4000];
/// What each tenth above those is taken to be worth.
const FURTHER: u32 = 320;

/// The promise of a rating in tenths.
fn promise_of(rating: u8) -> u32 {
    let place = usize::from(rating.saturating_sub(LEAST_HIGH_RATING));
    let known = place.min(USUAL.len() - 1);
    100 * (USUAL[known] + FURTHER * (place - known) as u32)
}

pub(super) fn fresh_starts(walk: &mut Walk) -> Result<Vec<Unique>, Stopped> {
    let mut starts = Vec::new();
    for _ in 0..STARTS {
        let cells = moves::scattered_cells(walk);
        starts.extend(fit::fit(walk, cells)?.map(|puzzle| walk.dug(puzzle)));
    }
    Ok(starts)
}

pub(super) fn ascend(
    walk: &mut Walk,
    range: &RangeInclusive<u8>,
    starts: Vec<Unique>,
) -> Result<Draft, Miss> {
    let capped = |rating| promise_of(rating).min(100 * USUAL[USUAL.len() - 1]);
    let (worth_rating, most) =
        (capped(*range.start()) / 10 * 9, capped(range.end().saturating_add(1)));
    // Each has its promise, a lot that breaks ties, and whether it is yet to be rated.
    let mut pool: BinaryHeap<(u32, u32, bool, Unique)> = BinaryHeap::new();
    let (mut puzzles, mut resistances) = (starts, FxHashSet::default());
    let (mut best, mut idle) = (0, 0);
    while idle < PATIENCE {
        for puzzle in std::mem::take(&mut puzzles) {
            if walk.meet(&puzzle.givens) {
                let resistance = match walk.reach(&puzzle.givens, Level::Expert) {
                    Reach::Stuck(stuck) => resistance(&stuck, &puzzle.solution),
                    Reach::Finished(_) => 0,
                };
                // Puzzles that resist exactly as much are mostly one puzzle, after its first steps.
                let is_high = resistance >= worth_rating;
                if !is_high || resistances.insert(resistance) {
                    pool.push((resistance.min(most), walk.random.word(), is_high, puzzle));
                }
            }
        }
        let (promise, lot, is_unrated, puzzle) = pool.pop().ok_or(Miss::Unfit)?;
        if is_unrated {
            let rating = walk.order.rate(&Puzzle::from_classic_row(&puzzle.givens));
            walk.request.go_on()?;
            if rating.is_some_and(|rating| range.contains(&rating))
                && let Some(draft) = walk.offer(&puzzle)?
            {
                return Ok(draft);
            }
            // One that is too hard is no better than one that is a little too easy.
            let rating = rating.unwrap_or(range.start() - 2);
            pool.push((promise.midpoint(promise_of(rating)), lot, false, puzzle));
        } else {
            (best, idle) = if promise > best { (promise, 0) } else { (best, idle) };
            pool.push((promise - promise / 200, walk.random.word(), false, puzzle));
            puzzles = match walk.order.search {
                Search::Pattern(_) => moves::with_other_digits(walk, &puzzle)?,
                _ => moves::any(walk, &puzzle)?,
            };
        }
        idle += 1;
    }
    Err(Miss::Unfit)
}
