//! Random full grids. This is not one of the solvers, so that tuning them cannot change a deal.

mod backtrack;
mod repair;
mod weighted;

use self::backtrack::backtrack;
use self::repair::Repair;
use super::classic;
use super::draft::Miss;
use super::request::Request;
use crate::board::{Grid, Rules};
use crate::random::Random;

/// Up to this size, backtracking soon finds a grid if there is one.
const LARGEST_BACKTRACKED: usize = 9;
/// On a larger grid it is the quicker with few houses, and hopeless with many.
const TRIES_BEFORE_REPAIR: usize = 3;
const REPAIR_ROUNDS: usize = 1000;

/// A grid that obeys the houses and the clues of `rules`, and has the `fixed` values in their cells.
pub(super) fn fill(
    request: &Request,
    rules: &Rules,
    fixed: &[(usize, u8)],
    random: &mut Random,
) -> Result<Grid, Miss> {
    let (size, side) = (rules.size(), rules.side());
    if rules.is_classic() && fixed.is_empty() {
        return Ok(Grid::from_valid(side, classic::random_grid(random)));
    }
    if !rules.clues().is_empty() {
        return Ok(Grid::from_valid(side, weighted::fill(request, rules, fixed, random)?));
    }
    let repairs = size > LARGEST_BACKTRACKED && size == side && fixed.is_empty();
    for _ in 0..if repairs { TRIES_BEFORE_REPAIR } else { size } {
        request.go_on()?;
        if let Some(values) = backtrack(rules, fixed, random) {
            return Ok(Grid::from_valid(side, values));
        }
    }
    if repairs {
        let mut repair = Repair::new(rules, random);
        for _ in 0..REPAIR_ROUNDS {
            request.go_on()?;
            if let Some(values) = repair.round(random) {
                return Ok(Grid::from_valid(side, values));
            }
        }
    }
    Err(Miss::NoGrid)
}
