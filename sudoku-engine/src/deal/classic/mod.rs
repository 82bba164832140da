//! Dealing classic puzzles on the kernels.
//!
//! Few minimal puzzles are Hard or Expert, and several times as many are harder than that. So
//! rather than throw away a puzzle that is too hard, the dealer tries giving back each orbit in
//! turn. Only levels and verdicts steer it, so a seed deals the same on every kernel.

mod givens;
mod grid;

use super::draft::{Draft, Miss, require};
use super::request::Request;
use crate::board::{Grid, Rules, Variant};
use crate::logic::Level;
use crate::logic::quick::{Reach, Standstill};
use crate::random::Random;
use givens::Givens;
pub(super) use grid::random_grid;

/// Whether the request is for this path. It does not add givens to make up a number.
pub(super) fn takes(request: &Request) -> bool {
    request.variant == Variant::CLASSIC
        && match request.level {
            Level::Easy => request.needs.is_none(),
            _ => *request.givens.start() == 0,
        }
}

pub(super) fn attempt(request: &Request, random: &mut Random) -> Result<Draft, Miss> {
    let solution = random_grid(random);
    let mut orbits: Vec<&[usize]> = request.orbits.iter().map(Vec::as_slice).collect();
    random.shuffle(&mut orbits);
    let mut givens = Givens::all_of(&solution, request.kernel);
    let level = request.level;

    if level == Level::Easy && !request.minimal {
        dig_easy(&mut givens, &orbits, request, random);
    } else {
        givens.dig(&orbits, Givens::is_unique_without);
        match givens.reach(level) {
            Reach::Finished(reached) => require(reached == level)?,
            Reach::Stuck(_) if level == Level::Beyond => {}
            Reach::Stuck(stuck) => {
                require(!request.minimal && ease(&mut givens, &orbits, level, &stuck))?;
                // With the new orbit others may be spare, and taking one never makes it easier.
                givens.dig(&orbits, |givens, orbit| {
                    givens.is_unique_without(orbit) && givens.is_within(level)
                });
            }
        }
    }
    let [givens, solution] = [*givens.row(), solution].map(|row| Grid::from_valid(9, row));
    Ok(Draft { rules: Rules::classic(), givens, solution, graded: false })
}

/// Every puzzle on the way down is Easy, so this stops at a random point in the range of givens.
fn dig_easy(givens: &mut Givens, orbits: &[&[usize]], request: &Request, random: &mut Random) {
    let (least, aim) = (*request.givens.start(), request.easy_aim(random));
    for orbit in orbits {
        if givens.count() > aim && givens.count() >= least + orbit.len() {
            givens.dig(&[orbit], |givens, _| givens.is_within(Level::Easy));
        }
    }
}

/// Gives back an orbit that brings a puzzle which is too hard to exactly `level`, if there is one.
fn ease(givens: &mut Givens, orbits: &[&[usize]], level: Level, stuck: &Standstill) -> bool {
    for orbit in orbits.iter().filter(|orbit| orbit.iter().any(|&cell| stuck.is_open(cell))) {
        givens.give(orbit);
        if matches!(givens.reach(level), Reach::Finished(reached) if reached == level) {
            return true;
        }
        givens.take(orbit);
    }
    false
}
