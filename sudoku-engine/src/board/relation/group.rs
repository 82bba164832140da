//! The sums of cells that all differ.

use std::sync::LazyLock;

use super::candidates::{bits, digits_between, is_single, largest, smallest};
use super::totals::Totals;
use super::{Candidates, Impossible, Narrowed, Sight, sets};
use crate::board::MAX_SIZE;
use crate::sorting::Sorting;

/// With up to this many open cells, every way to fill them is tried.
const MOST_FILLED: usize = 4;
/// The same where there is a table of sets, which is quicker.
const MOST_FILLED_IF_SMALL: usize = 2;
/// Up to this many sets are each fitted to the cells.
const MOST_FITTED: u32 = 8;
/// The digits 1 to 9, of which there are at most 126 sets of one size.
const SMALL: u32 = 0x1ff;

/// The sets of one number of the digits 1 to 9, in order of their sums. Each has a bit.
struct SetTable {
    sets: Vec<u32>,
    sums: Vec<u8>,
    /// For each mask, the sets that lie within it.
    within: Vec<u128>,
    /// For each sum, the sets whose sum is less.
    below: [u128; 64],
}

static TABLES: LazyLock<[SetTable; 10]> = LazyLock::new(|| std::array::from_fn(SetTable::new));

impl SetTable {
    fn new(count: usize) -> Self {
        let sum = |set: &u32| bits(*set).map(smallest).sum::<i32>() as u8;
        let mut sets: Vec<u32> =
            (0..=SMALL).filter(|set| set.count_ones() == count as u32).collect();
        sets.order_by_key(sum);
        let sums: Vec<u8> = sets.iter().map(sum).collect();
        let mut within = vec![0; SMALL as usize + 1];
        (0..).zip(&sets).for_each(|(bit, &set)| within[set as usize] = 1u128 << bit);
        for digit in bits(SMALL).map(|digit| digit as usize) {
            (0..within.len()).for_each(|mask| within[mask] |= within[mask & !digit]);
        }
        let below =
            std::array::from_fn(|sum| (1 << sums.partition_point(|&it| it < sum as u8)) - 1);
        Self { sets, sums, within, below }
    }

    #[inline]
    fn without(&self, digits: u32) -> u128 {
        self.within[(!digits & SMALL) as usize]
    }

    /// The sets whose sum is one of `totals`.
    #[inline]
    fn making(&self, totals: Totals) -> u128 {
        let (mut sums, mut sets) = (totals.bits_from(0) & !0 >> 2, 0);
        while sums != 0 {
            let start = sums.trailing_zeros();
            let end = start + (sums >> start).trailing_ones();
            sets |= self.below[end as usize] & !self.below[start as usize];
            sums &= !0 << end;
        }
        sets
    }
}

/// What a group's open cells can still come to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reach {
    pub(super) totals: Totals,
    /// The sum of the other cells.
    pub(super) placed: i32,
    pub(super) open: usize,
    /// Where the table is of use, the sets that the open cells may hold; otherwise none.
    sets: u128,
}

/// The open cells of a group, and their candidates less the digits of the rest.
struct Open {
    cells: [u16; MAX_SIZE],
    digits: [u32; MAX_SIZE],
    count: usize,
    used: u32,
    placed: i32,
}

impl Open {
    #[inline]
    fn new(cells: &[u16], of: &Candidates) -> Self {
        let mut open =
            Self { cells: [0; MAX_SIZE], digits: [0; MAX_SIZE], count: 0, used: 0, placed: 0 };
        for &cell in cells {
            let digits = of.get(cell);
            if is_single(digits) {
                open.used |= digits;
                open.placed += smallest(digits);
            } else {
                (open.cells[open.count], open.digits[open.count]) = (cell, digits);
                open.count += 1;
            }
        }
        open.digits[..open.count].iter_mut().for_each(|digits| *digits &= !open.used);
        open
    }
}

#[inline]
pub(super) fn reach(cells: &[u16], of: &Candidates) -> Option<Reach> {
    let open = Open::new(cells, of);
    let digits = &open.digits[..open.count];
    let (union, mut sets) = (digits.iter().fold(0, |all, digits| all | digits), 0);
    let totals = match *digits {
        [] => Totals::between(0, 0),
        [only] => Totals::of_bits(1, only.into())?,
        [first, second] => {
            let sums = |digit: u32| u64::from(second & !digit) * u64::from(digit);
            Totals::of_bits(2, bits(first).fold(0, |all, digit| all | sums(digit)))?
        }
        _ if union <= SMALL => {
            let table = TABLES.get(open.count)?;
            sets = table.within[union as usize];
            digits.iter().for_each(|&digits| sets &= !table.without(digits));
            let last = sets.checked_ilog2()?;
            let sum = |bit: u32| i32::from(table.sums[bit as usize]);
            Totals::between(sum(sets.trailing_zeros()), sum(last))
        }
        _ => bounds(digits, union)?,
    };
    Some(Reach { totals, placed: open.placed, open: open.count, sets })
}

/// Each cell in turn takes the nearest digit to its own end that no other has taken.
fn bounds(cells: &[u32], union: u32) -> Option<Totals> {
    let (mut low, mut high) = (0, 0);
    for &digits in cells {
        let upwards = union & !low & (digits | digits.wrapping_neg());
        low |= bits(upwards).next()?;
        let downwards = union & !high & digits_between(1, largest(digits));
        high |= 1 << downwards.checked_ilog2()?;
    }
    let sum = |digits| bits(digits).map(smallest).sum();
    Some(Totals::between(sum(low), sum(high)))
}

/// Narrows the cells that were open for `reach`, so that they come to one of `totals`.
#[inline]
pub(super) fn narrow(
    cells: &[u16],
    reach: &Reach,
    totals: Totals,
    of: &mut Candidates,
    sight: Option<&Sight>,
) -> Narrowed {
    let totals = totals.intersection(reach.totals).ok_or(Impossible)?;
    if totals == reach.totals && totals.most - totals.least > 1 {
        return Ok(());
    }
    let mut open = Open::new(cells, of);
    // A cell that two sums share may have been settled since.
    if open.count != reach.open {
        return Ok(());
    }
    let (cells, digits) = (&open.cells[..open.count], &mut open.digits[..open.count]);
    let needed = if reach.sets != 0 && open.count > MOST_FILLED_IF_SMALL {
        let table = &TABLES[open.count];
        narrow_by_sets(table, reach.sets & table.making(totals), digits)?
    } else if open.count <= MOST_FILLED {
        let mut kept = [0; MOST_FILLED];
        let needed = fill(digits, &mut kept, 0, totals).ok_or(Impossible)?;
        digits.copy_from_slice(&kept[..open.count]);
        needed
    } else {
        narrow_by_bounds(digits, totals)?
    };
    cells.iter().zip(digits).try_for_each(|(&cell, digits)| of.keep(cell, *digits))?;
    if cells.len() > 1 { of.require(cells, needed, sight) } else { Ok(()) }
}

/// This and the two below return the digits that the cells cannot do without.
#[inline]
fn narrow_by_sets(table: &SetTable, mut sets: u128, cells: &mut [u32]) -> Result<u32, Impossible> {
    if sets.count_ones() <= MOST_FITTED {
        let each = std::iter::from_fn(|| {
            let set = table.sets.get(sets.trailing_zeros() as usize)?;
            sets &= sets - 1;
            Some(*set)
        });
        return sets::fit_any(each, cells);
    }
    let (mut possible, mut needed) = (0, 0);
    for digit in bits(SMALL) {
        let without = sets & table.without(digit);
        possible |= if without == sets { 0 } else { digit };
        needed |= if without == 0 { digit } else { 0 };
    }
    cells.iter_mut().for_each(|digits| *digits &= possible);
    Ok(needed)
}

/// Adds to `kept` the digits of every way to fill `cells` without the `used` digits.
#[inline]
fn fill(cells: &[u32], kept: &mut [u32], used: u32, totals: Totals) -> Option<u32> {
    let sums = totals.bits_from(1);
    let mut needed = None;
    match *cells {
        [only] => kept[0] = only & sums as u32,
        [first, second] => {
            for digit in bits(first & !used) {
                let partners = second & !(used | digit) & (sums >> smallest(digit)) as u32;
                if partners != 0 {
                    (kept[0], kept[1]) = (kept[0] | digit, kept[1] | partners);
                    let both = if is_single(partners) { digit | partners } else { digit };
                    needed = Some(needed.unwrap_or(!0) & both);
                }
            }
            return needed;
        }
        _ => {
            for digit in bits(cells[0] & !used & digits_between(1, totals.most)) {
                let rest = totals.shifted(-smallest(digit));
                if let Some(shared) = fill(&cells[1..], &mut kept[1..], used | digit, rest) {
                    kept[0] |= digit;
                    needed = Some(needed.unwrap_or(!0) & (shared | digit));
                }
            }
            return needed;
        }
    }
    (kept[0] != 0).then_some(0)
}

fn narrow_by_bounds(cells: &mut [u32], totals: Totals) -> Result<u32, Impossible> {
    let union = cells.iter().fold(0, |all, digits| all | digits);
    for _ in 0..cells.len() {
        let others = bounds(&cells[1..], union).ok_or(Impossible)?;
        cells[0] &= digits_between(totals.least - others.most, totals.most - others.least);
        if cells[0] == 0 {
            return Err(Impossible);
        }
        cells.rotate_left(1);
    }
    Ok(if union.count_ones() as usize == cells.len() { union } else { 0 })
}
