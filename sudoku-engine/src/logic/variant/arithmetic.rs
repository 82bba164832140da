//! Which candidates the arithmetic rules leave, for the ladder. What these functions rule out is
//! part of what a level means.
//!
//! Candidates are masks, with bit *d* − 1 for digit *d*.

use crate::board::relation::bits;
use crate::board::{CageTarget, MAGIC_SQUARES, MAX_SIZE};

/// With up to this many open cells, every way to fill them is considered.
const MOST_CELLS_FILLED: usize = 5;
/// With more cells, but up to this many digits among them, every set of digits is considered.
const MOST_DIGITS_COMBINED: u32 = 12;

/// The digits of the magic squares that fit these nine cells.
pub(super) fn magic_digits(cells: [u32; 9]) -> [u32; 9] {
    let squares = MAGIC_SQUARES.iter().map(|square| square.map(|digit| 1 << (digit - 1)));
    squares
        .filter(|square| square.iter().zip(cells).all(|(digit, cell)| cell & digit != 0))
        .fold([0; 9], |kept, square| std::array::from_fn(|place| kept[place] | square[place]))
}

/// The digits that can stand beside a cell with these candidates, with a consecutive mark between
/// them or without one.
#[inline]
pub(super) fn digits_beside(candidates: u32, marked: bool) -> u32 {
    if marked {
        return candidates << 1 | candidates >> 1;
    }
    if candidates.count_ones() > 3 {
        return !0;
    }
    bits(candidates).fold(0, |kept, digit| kept | !(digit << 1 | digit | digit >> 1))
}

/// Narrows `cells` to the digits with which they can come to `target`, with no digit twice if
/// they are `distinct`. Returns the digits that the open cells must hold between them, or `None`
/// if the target cannot be met.
pub(super) fn meet_target(cells: &mut [u32], target: CageTarget, distinct: bool) -> Option<u32> {
    match target {
        CageTarget::Sum(sum) => meet(cells, Sum(sum), distinct),
        CageTarget::Product(product) => meet(cells, Product(product), distinct),
    }
}

#[inline]
fn smallest(mask: u32) -> u32 {
    mask.trailing_zeros() + 1
}

#[inline]
fn largest(mask: u32) -> u32 {
    u32::BITS - mask.leading_zeros()
}

/// The digits from `least` to `most`.
fn digits_between(least: u32, most: u32) -> u32 {
    let up_to = |digit: u32| (1 << digit.min(MAX_SIZE as u32)) - 1;
    up_to(most) & !up_to(least.saturating_sub(1))
}

/// What some cells still have to come to.
trait Remainder: Copy {
    /// What is left once a cell holds `digit`, if it can.
    fn after(self, digit: u32) -> Option<Self>;
    /// Whether nothing is left.
    fn is_met(self) -> bool;
    /// The digits of `among` that meet it together with one of `partners`.
    fn partners_of(self, partners: u32, among: u32, distinct: bool) -> u32;
    /// Narrows the cells by their smallest and largest digits alone.
    fn bound(self, cells: &mut [u32]);
}

#[derive(Clone, Copy)]
struct Sum(u32);

impl Remainder for Sum {
    #[inline]
    fn after(self, digit: u32) -> Option<Self> {
        self.0.checked_sub(smallest(digit)).map(Self)
    }

    fn is_met(self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn partners_of(self, partners: u32, among: u32, distinct: bool) -> u32 {
        if !(2..=2 * MAX_SIZE as u32).contains(&self.0) {
            return 0;
        }
        // Mirroring a mask turns each digit d into sum - d.
        let mirrored = (u64::from(partners).reverse_bits() >> (65 - self.0)) as u32;
        let half = u32::from(distinct && self.0.is_multiple_of(2)) << (self.0 / 2 - 1);
        mirrored & among & !half
    }

    fn bound(self, cells: &mut [u32]) {
        let least: u32 = cells.iter().map(|&cell| smallest(cell)).sum();
        let most: u32 = cells.iter().map(|&cell| largest(cell)).sum();
        for cell in cells {
            *cell &= digits_between(
                (self.0 + largest(*cell)).saturating_sub(most),
                (self.0 + smallest(*cell)).saturating_sub(least),
            );
        }
    }
}

#[derive(Clone, Copy)]
struct Product(u64);

impl Remainder for Product {
    #[inline]
    fn after(self, digit: u32) -> Option<Self> {
        let value = u64::from(smallest(digit));
        self.0.is_multiple_of(value).then(|| Self(self.0 / value))
    }

    fn is_met(self) -> bool {
        self.0 == 1
    }

    fn partners_of(self, partners: u32, among: u32, distinct: bool) -> u32 {
        let partner = |digit| match self.after(digit) {
            Some(Self(other @ 1..=32)) => 1 << (other - 1) & !(digit * u32::from(distinct)),
            _ => 0,
        };
        bits(partners).fold(0, |kept, digit| kept | partner(digit)) & among
    }

    fn bound(self, cells: &mut [u32]) {
        for cell in cells {
            *cell = bits(*cell).filter(|&digit| self.after(digit).is_some()).sum();
        }
    }
}

#[inline]
fn meet<R: Remainder>(cells: &mut [u32], mut rest: R, distinct: bool) -> Option<u32> {
    if let [first, second] = *cells
        && first & first.wrapping_sub(1) != 0
        && second & second.wrapping_sub(1) != 0
    {
        // Most cages are two open cells.
        cells.fill(0);
        return fill_pair([first, second], cells, rest, distinct);
    }
    let (mut open, mut places, mut count, mut used) = ([0; MAX_SIZE], [0u8; MAX_SIZE], 0, 0);
    for (place, &cell) in (0..).zip(&*cells) {
        if !cell.is_power_of_two() {
            (open[count], places[count]) = (cell, place);
            count += 1;
        } else if used & cell == 0 {
            rest = rest.after(cell)?;
            used |= if distinct { cell } else { 0 };
        } else {
            return None;
        }
    }
    let open = &mut open[..count];
    open.iter_mut().for_each(|cell| *cell &= !used);
    let needed = match open {
        [] => return rest.is_met().then_some(0),
        [last] => {
            let meets = |&digit: &u32| rest.after(digit).is_some_and(R::is_met);
            *last = bits(*last).find(meets)?;
            *last
        }
        _ if count <= MOST_CELLS_FILLED => {
            let mut kept = [0; MOST_CELLS_FILLED];
            let needed = fill(open, &mut kept, rest, 0, distinct)?;
            open.copy_from_slice(&kept[..count]);
            needed
        }
        _ => narrow_many(open, rest, distinct)?,
    };
    open.iter().zip(places).for_each(|(&cell, place)| cells[usize::from(place)] = cell);
    Some(needed)
}

/// Adds to `kept` the digits of every way to fill two or more `cells` without the `used` digits,
/// and returns those that all the ways share.
fn fill<R: Remainder>(
    cells: &[u32],
    kept: &mut [u32],
    rest: R,
    used: u32,
    distinct: bool,
) -> Option<u32> {
    if let [first, second] = *cells {
        return fill_pair([first & !used, second & !used], kept, rest, distinct);
    }
    let mut needed = None;
    for digit in bits(cells[0] & !used) {
        let used = if distinct { used | digit } else { 0 };
        let shared = rest
            .after(digit)
            .and_then(|rest| fill(&cells[1..], &mut kept[1..], rest, used, distinct));
        if let Some(shared) = shared {
            kept[0] |= digit;
            needed = Some(needed.unwrap_or(!0) & (shared | digit));
        }
    }
    needed
}

#[inline]
fn fill_pair<R: Remainder>(
    [first, second]: [u32; 2],
    kept: &mut [u32],
    rest: R,
    distinct: bool,
) -> Option<u32> {
    let firsts = rest.partners_of(second, first, distinct);
    if firsts == 0 {
        return None;
    }
    let seconds = rest.partners_of(firsts, second, distinct);
    kept[0] |= firsts;
    kept[1] |= seconds;
    let both = firsts | seconds;
    let past_first = both & (both - 1);
    Some(if past_first & past_first.wrapping_sub(1) == 0 { both } else { 0 })
}

/// For cells with too many ways to fill them.
fn narrow_many<R: Remainder>(cells: &mut [u32], rest: R, distinct: bool) -> Option<u32> {
    (!cells.contains(&0)).then(|| rest.bound(cells))?;
    let digits = cells.iter().fold(0, |all, cell| all | cell);
    let (mut kept, mut needed) = (!0, 0);
    if distinct && digits.count_ones() <= MOST_DIGITS_COMBINED {
        (kept, needed) = (0, !0);
        each_set(digits, cells.len() as u32, rest, 0, &mut |set| {
            if cells.iter().all(|cell| cell & set != 0) {
                kept |= set;
                needed &= set;
            }
        });
    }
    cells.iter_mut().for_each(|cell| *cell &= kept);
    (!cells.contains(&0)).then_some(needed)
}

/// Visits each way to add `count` of `digits` to `set` that meets the remainder.
fn each_set<R: Remainder>(digits: u32, count: u32, rest: R, set: u32, visit: &mut impl FnMut(u32)) {
    if count == 2 {
        let mut paired = rest.partners_of(digits, digits, true);
        // The smallest goes with the largest, and so on inwards.
        while paired != 0 {
            let pair = 1 << (smallest(paired) - 1) | 1 << (largest(paired) - 1);
            visit(set | pair);
            paired ^= pair;
        }
        return;
    }
    let mut smaller = digits;
    for _ in count..=digits.count_ones() {
        let digit = 1 << (largest(smaller) - 1);
        smaller ^= digit;
        if let Some(rest) = rest.after(digit) {
            each_set(smaller, count - 1, rest, set | digit, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seed};

    /// Every way to take one digit from each cell.
    fn fillings(cells: &[u32]) -> Vec<Vec<u32>> {
        cells.iter().fold(vec![vec![]], |starts, &cell| {
            let longer =
                |start: Vec<u32>| bits(cell).map(move |digit| [&start[..], &[digit]].concat());
            starts.into_iter().flat_map(longer).collect()
        })
    }

    #[test]
    fn no_filling_is_lost_and_few_cells_keep_nothing_else() {
        let mut random = Random::new(Seed::from(1), 0);
        let mut met = 0;
        for _ in 0..1500 {
            let (size, count) = ([6, 9, 16, 25][random.below(4)], 1 + random.below(7));
            let (distinct, product) = (random.below(4) > 0, random.below(3) == 0);
            let mut digit = || 1 << random.below(size);
            let cells: Vec<u32> = (0..count).map(|_| digit() | digit() | digit()).collect();
            let target_of = |filling: &[u32]| {
                let values = filling.iter().map(|&digit| smallest(digit));
                match product {
                    true => CageTarget::Product(values.map(u64::from).product()),
                    false => CageTarget::Sum(values.sum()),
                }
            };
            let digits_of = |filling: &[u32]| filling.iter().fold(0, |all, digit| all | digit);
            let mut ways = fillings(&cells);
            let target = target_of(&ways[random.below(ways.len())]);
            ways.retain(|way| {
                target_of(way) == target
                    && (!distinct || digits_of(way).count_ones() == count as u32)
            });

            let mut kept = cells.clone();
            let needed = meet_target(&mut kept, target, distinct);
            let used: Vec<u32> =
                (0..count).map(|cell| ways.iter().fold(0, |all, way| all | way[cell])).collect();
            for way in &ways {
                assert_eq!(needed.unwrap() & !digits_of(way), 0, "{cells:?} {target:?}");
                assert!(way.iter().zip(&kept).all(|(digit, kept)| digit & kept != 0));
            }
            if count <= MOST_CELLS_FILLED {
                assert_eq!(
                    needed.map(|_| &kept),
                    ways.first().map(|_| &used),
                    "{cells:?} {target:?}"
                );
            }
            met += usize::from(!ways.is_empty());
        }
        assert!(met > 1000);
    }
}
