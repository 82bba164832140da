//! Filling a grid by backtracking.
//!
//! It puts a random digit in a cell with the fewest, places the singles that follow, and backs up
//! at a dead end. A try that meets too many dead ends is dropped for a fresh one.

use crate::board::{DigitSet, Rules};
use crate::random::Random;

/// One try at values that obey the houses of `rules`, with the `fixed` ones in their cells.
pub(super) fn backtrack(
    rules: &Rules,
    fixed: &[(usize, u8)],
    random: &mut Random,
) -> Option<Vec<u8>> {
    let size = rules.size();
    let mut filler = Filler { rules, forced: Vec::new(), dead_ends_left: rules.cell_count() };
    // A hole is in no house, so any one digit stands in for it.
    let open = |cell| if rules.is_hole_at(cell) { 1 } else { DigitSet::full(size).bits() };
    let mut start = Partial {
        digits: (0..rules.cell_count()).map(open).collect(),
        places: vec![size as u8; rules.all_houses().len() * size],
    };
    for &(cell, value) in fixed {
        filler.place(&mut start, cell, usize::from(value) - 1)?;
    }
    let full = filler.complete(start, random)?;
    let value = |(cell, digit): (usize, &u32)| {
        if rules.is_hole_at(cell) { 0 } else { digit.trailing_zeros() as u8 + 1 }
    };
    Some(full.digits.iter().enumerate().map(value).collect())
}

#[derive(Clone)]
struct Partial {
    /// Each cell's candidates, as a mask.
    digits: Vec<u32>,
    /// For each house and digit, how many cells can take it.
    places: Vec<u8>,
}

struct Filler<'a> {
    rules: &'a Rules,
    /// Cells and digits that are still to be placed.
    forced: Vec<(usize, usize)>,
    dead_ends_left: usize,
}

impl Filler<'_> {
    fn complete(&mut self, mut partial: Partial, random: &mut Random) -> Option<Partial> {
        while let Some(cell) = tightest_cell(&partial, random) {
            let mut choices = DigitSet::from_bits(partial.digits[cell]).iter();
            let digit = choices.nth(random.below(choices.len()))?.index();
            let mut next = partial.clone();
            if self.place(&mut next, cell, digit).is_some()
                && let Some(full) = self.complete(next, random)
            {
                return Some(full);
            }
            self.dead_ends_left = self.dead_ends_left.checked_sub(1)?;
            self.forced.clear();
            self.strike(&mut partial, cell, digit)?;
            self.place_forced(&mut partial)?;
        }
        Some(partial)
    }

    fn place(&mut self, partial: &mut Partial, cell: usize, digit: usize) -> Option<()> {
        self.forced.clear();
        self.forced.push((cell, digit));
        self.place_forced(partial)
    }

    fn place_forced(&mut self, partial: &mut Partial) -> Option<()> {
        let rules = self.rules;
        while let Some((cell, digit)) = self.forced.pop() {
            for other in DigitSet::from_bits(partial.digits[cell] & !(1 << digit)) {
                self.strike(partial, cell, other.index())?;
            }
            for house in rules.houses_at(cell).iter().map(|&house| usize::from(house)) {
                if partial.places[house * rules.size() + digit] == 1 {
                    continue;
                }
                for other in
                    rules.all_houses()[house].indices().iter().map(|&cell| usize::from(cell))
                {
                    if other != cell && partial.digits[other] >> digit & 1 == 1 {
                        self.strike(partial, other, digit)?;
                    }
                }
            }
        }
        Some(())
    }

    /// Takes a candidate away, and notes the singles that this leaves.
    fn strike(&mut self, partial: &mut Partial, cell: usize, digit: usize) -> Option<()> {
        partial.digits[cell] &= !(1 << digit);
        match partial.digits[cell] {
            0 => return None,
            last if last & (last - 1) == 0 => {
                self.forced.push((cell, last.trailing_zeros() as usize))
            }
            _ => {}
        }
        for house in self.rules.houses_at(cell).iter().map(|&house| usize::from(house)) {
            let places = &mut partial.places[house * self.rules.size() + digit];
            *places -= 1;
            if *places <= 1 {
                let mut cells =
                    self.rules.all_houses()[house].indices().iter().map(|&cell| usize::from(cell));
                let last = cells.find(|&cell| partial.digits[cell] >> digit & 1 == 1)?;
                if partial.digits[last] != 1 << digit {
                    self.forced.push((last, digit));
                }
            }
        }
        Some(())
    }
}

/// An open cell with the fewest candidates: the first such from a random place.
fn tightest_cell(partial: &Partial, random: &mut Random) -> Option<usize> {
    let counts = partial.digits.iter().map(|digits| digits.count_ones().wrapping_sub(2));
    let fewest = counts.min().filter(|&fewest| fewest != u32::MAX)? + 2;
    let start = random.below(partial.digits.len());
    (start..partial.digits.len())
        .chain(0..start)
        .find(|&cell| partial.digits[cell].count_ones() == fewest)
}
