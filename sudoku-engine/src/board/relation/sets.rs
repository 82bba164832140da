//! Cells that all differ, and the sets of digits that they may hold.

use super::candidates::{is_single, smallest};
use super::{Candidates, Impossible, Narrowed, Sight};
use crate::board::MAX_SIZE;

pub(super) fn narrow_apart(cells: &[u16], of: &mut Candidates) -> Narrowed {
    let (mut union, mut placed) = (0, 0);
    for digits in cells.iter().map(|&cell| of.get(cell)) {
        union |= digits;
        if is_single(digits) {
            if placed & digits != 0 {
                return Err(Impossible);
            }
            placed |= digits;
        }
    }
    if (union.count_ones() as usize) < cells.len() {
        return Err(Impossible);
    }
    cells
        .iter()
        .try_for_each(|&cell| if is_single(of.get(cell)) { Ok(()) } else { of.keep(cell, !placed) })
}

#[inline]
pub(super) fn narrow(
    sets: &[u32],
    cells: &[u16],
    of: &mut Candidates,
    sight: Option<&Sight>,
) -> Narrowed {
    let (mut digits, mut union, mut placed) = ([0; MAX_SIZE], 0, 0);
    let digits = &mut digits[..cells.len()];
    for (digits, &cell) in digits.iter_mut().zip(cells) {
        *digits = of.get(cell);
        union |= *digits;
        placed |= if is_single(*digits) { *digits } else { 0 };
    }
    let open = sets.iter().copied().filter(|set| set & !union == 0 && placed & !set == 0);
    let needed = fit_any(open, digits)?;
    cells.iter().zip(digits).try_for_each(|(&cell, digits)| of.keep(cell, *digits))?;
    of.require(cells, needed & !placed, sight)
}

/// Full cells are judged by their product alone, because a digit twice is a clash of its own.
pub(super) fn narrow_product(
    product: u64,
    sets: &[u32],
    cells: &[u16],
    of: &mut Candidates,
    sight: Option<&Sight>,
) -> Narrowed {
    if !cells.iter().all(|&cell| is_single(of.get(cell))) {
        return narrow(sets, cells, of, sight);
    }
    let digits = cells.iter().map(|&cell| smallest(of.get(cell)) as u64);
    if digits.fold(1, u64::saturating_mul) == product { Ok(()) } else { Err(Impossible) }
}

/// Narrows `cells` to the digits that they can take from one of `sets`, each of which has a digit
/// for every cell. Returns the digits that all the sets which fit share.
#[inline]
pub(super) fn fit_any(
    sets: impl Iterator<Item = u32>,
    cells: &mut [u32],
) -> Result<u32, Impossible> {
    let (mut kept, mut needed) = ([0; MAX_SIZE], !0);
    for set in sets {
        let (mut once, mut twice, mut taken, mut fits) = (0, 0, 0, true);
        for digits in cells.iter().map(|digits| digits & set) {
            twice |= once & digits;
            once |= digits;
            let only = if is_single(digits) { digits } else { 0 };
            fits &= digits != 0 && taken & only == 0;
            taken |= only;
        }
        if fits && once == set {
            needed &= set;
            for (kept, digits) in kept.iter_mut().zip(cells.iter().map(|digits| digits & set)) {
                let alone = digits & !twice;
                *kept |= match alone {
                    0 if !is_single(digits) => digits & !taken,
                    0 => digits,
                    _ => alone,
                };
            }
        }
    }
    cells.copy_from_slice(&kept[..cells.len()]);
    if cells.contains(&0) { Err(Impossible) } else { Ok(needed) }
}

/// Every set of `count` of the digits up to `most` whose product is `product`.
pub(super) fn with_product(product: u64, count: usize, most: u64) -> Vec<u32> {
    fn extend(set: u32, rest: u64, count: u32, most: u64, sets: &mut Vec<u32>) {
        if count == 0 {
            return sets.extend((rest == 1).then_some(set));
        }
        for digit in (count.into()..=most).rev() {
            if digit.saturating_pow(count) < rest {
                break;
            }
            if rest.is_multiple_of(digit) {
                extend(set | 1 << (digit - 1), rest / digit, count - 1, digit - 1, sets);
                // No smaller digit has a large prime as a factor.
                if matches!(digit, 2 | 3 | 5 | 7 | 11 | 13 | 17 | 19 | 23) {
                    break;
                }
            }
        }
    }
    let mut sets = Vec::new();
    extend(0, product, count as u32, most, &mut sets);
    sets
}
