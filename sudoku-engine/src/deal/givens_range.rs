//! How many givens a deal may have, and which numbers no puzzle has.

use std::ops::RangeInclusive;

use super::DealError;
use super::options::Options;
use crate::board::{Symmetry, Variant};
use crate::logic::Level;

/// Enough givens for a beginner to find a classic puzzle easy.
const CLASSIC_EASY_GIVENS: (usize, usize) = (32, 38);
/// The same for overlapping 9×9 grids, which help each other, as shares of their cells.
const OVERLAPPING_EASY_PERCENT: [usize; 2] = [36, 42];
const MOST_GIVENS_PERCENT: usize = 55;

/// Singles finish every classic puzzle with fewer empty cells, which a test shows by trying them
/// all. Where they stick with just this many, those lie in four rows or four columns.
const FEWEST_EMPTY_ABOVE_EASY: usize = 11;

/// The range that was asked for, or the default.
pub(super) fn settle(
    options: &Options,
    orbits: &[Vec<usize>],
) -> Result<RangeInclusive<usize>, DealError> {
    let &Options { variant, symmetry, .. } = options;
    let (size, classic) = (variant.size(), variant == Variant::CLASSIC);
    let cells: usize = orbits.iter().map(Vec::len).sum();
    let Some((least, most)) = options.givens else {
        let (least, most) = match options.level {
            _ if options.score.is_some() => (0, cells - 1),
            Level::Easy if classic && !options.minimal => CLASSIC_EASY_GIVENS,
            Level::Easy if variant.on_one_grid() == Variant::CLASSIC && !options.minimal => {
                OVERLAPPING_EASY_PERCENT.map(|percent| cells * percent / 100).into()
            }
            _ => (0, cells * MOST_GIVENS_PERCENT / 100),
        };
        return Ok(least..=most);
    };
    // Where houses are all the rules, two digits that are never given could swap places.
    let fewest = if classic {
        17
    } else if variant.on_one_grid().has_only_houses() {
        size - 1
    } else {
        0
    };
    let all_but_one = cells - 1;
    let possible = least.max(fewest)..=most.min(all_but_one);
    if possible.is_empty() {
        return Err(DealError::GivensOutOfReach {
            variant,
            least,
            most,
            smallest: fewest,
            largest: all_but_one,
        });
    }
    check_room_for_level(options, least)?;
    let mut reachable = vec![false; cells + 1];
    reachable[0] = true;
    for orbit in orbits {
        for count in (orbit.len()..reachable.len()).rev() {
            reachable[count] |= reachable[count - orbit.len()];
        }
    }
    if !reachable[possible].contains(&true) {
        return Err(DealError::GivensAgainstSymmetry { symmetry, least, most });
    }
    Ok(least..=most.min(all_but_one))
}

fn check_room_for_level(options: &Options, least: usize) -> Result<(), DealError> {
    use Symmetry::{BothAxes, BothDiagonals, Full, Rotate90, Rotate180};
    let &Options { variant, level, symmetry, .. } = options;
    // An odd number of cells that a half turn keeps has the centre, and so odd rows and columns.
    let has_half_turn = matches!(symmetry, Rotate180 | Rotate90 | BothAxes | BothDiagonals | Full);
    let largest = 81 - FEWEST_EMPTY_ABOVE_EASY - usize::from(has_half_turn);
    if variant == Variant::CLASSIC && level > Level::Easy && least > largest {
        return Err(DealError::GivensAgainstLevel { level, symmetry, least, largest });
    }
    Ok(())
}
