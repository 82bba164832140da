//! Extra houses, which do not overlap each other.

use super::pick;
use crate::board::{Cell, CellSet, Grid, Rules};
use crate::deal::draft::{Miss, require};
use crate::random::Random;

const MOST_HOUSES: usize = 4;
/// Each house is the one in the fewest pieces out of this many.
const TRIES: usize = 8;

pub(super) fn deal(
    rules: &Rules,
    solution: &Grid,
    random: &mut Random,
) -> Result<Vec<CellSet>, Miss> {
    let mut free: CellSet = rules.cells().collect();
    let mut houses = Vec::new();
    for _ in 0..(rules.size() / 3).min(MOST_HOUSES) {
        let tries = (0..TRIES).filter_map(|_| grow(free, solution, random));
        let (house, _) = tries.min_by_key(|&(_, jumps)| jumps).ok_or(Miss::Unfit)?;
        require(rules.all_houses().iter().all(|known| *known.cells() != house))?;
        free -= house;
        houses.push(house);
    }
    Ok(houses)
}

/// A house of `free` cells, each the nearest with a missing digit, and how far it had to jump.
fn grow(free: CellSet, solution: &Grid, random: &mut Random) -> Option<(CellSet, u32)> {
    let mut reach: Vec<(Cell, u8)> = free.iter().map(|cell| (cell, u8::MAX)).collect();
    let (mut house, mut jumps) = (CellSet::EMPTY, 0);
    while let Some(nearest) = reach.iter().map(|&(_, distance)| distance).min() {
        let &(new, _) = pick(reach.iter().filter(|&&(_, distance)| distance == nearest), random)?;
        house.insert(new);
        jumps += u32::from(nearest) - 1;
        reach.retain_mut(|(cell, distance)| {
            let steps = cell.row().abs_diff(new.row()) + cell.column().abs_diff(new.column());
            *distance = steps.min(*distance);
            solution.get(*cell) != solution.get(new)
        });
    }
    Some((house, jumps))
}
