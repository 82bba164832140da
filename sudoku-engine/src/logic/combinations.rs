//! The sets of digits with which some cells can come to a total.

use std::ops::ControlFlow;

use super::mask::Mask;
use crate::board::{Cage, CageTarget, Digit, DigitSet, MAX_SIZE};

impl Cage {
    /// Every set of different digits, from 1 to `size`, that fills it and comes to its target:
    /// 6 and 9 or 7 and 8, for two cells that add up to 15. Smaller digits come first.
    pub fn combinations(&self, size: usize) -> Vec<DigitSet> {
        let digits = DigitSet::full(size.min(MAX_SIZE));
        all_sets(&vec![digits; self.cells().len()], self.target())
    }
}

pub(super) fn all_sets(choices: &[DigitSet], target: CageTarget) -> Vec<DigitSet> {
    let mut sets = Vec::new();
    let _ = each(choices, target, true, &mut |digits| {
        sets.push(digits.iter().copied().collect());
        ControlFlow::Continue(())
    });
    sets
}

/// Gives `visit` the digits, ascending, of each way to take one from each of `choices` and come to
/// `target`. Ways that differ only in which cell has which digit count once.
pub(super) fn each(
    choices: &[DigitSet],
    target: CageTarget,
    distinct: bool,
    visit: &mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if choices.len() > MAX_SIZE {
        return ControlFlow::Continue(());
    }
    let all = choices.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let digits: Vec<Digit> = all.iter().collect();
    Walk { choices, distinct, chosen: Vec::new(), visit }.extend(&digits, target)
}

struct Walk<'a> {
    choices: &'a [DigitSet],
    distinct: bool,
    chosen: Vec<Digit>,
    visit: &'a mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
}

impl Walk<'_> {
    /// Goes on with some of `digits`, which must come to `rest`.
    fn extend(&mut self, digits: &[Digit], rest: CageTarget) -> ControlFlow<()> {
        let wanted = self.choices.len() - self.chosen.len();
        if !self.is_in_range(digits, wanted, rest) {
            return ControlFlow::Continue(());
        }
        if wanted == 0 && self.has_a_cell_for_each() {
            return (self.visit)(&self.chosen);
        }
        for (place, &digit) in digits.iter().enumerate().filter(|_| wanted > 0) {
            if let Some(rest) = less(rest, digit) {
                self.chosen.push(digit);
                self.extend(&digits[place + usize::from(self.distinct)..], rest)?;
                self.chosen.pop();
            }
        }
        ControlFlow::Continue(())
    }

    fn is_in_range(&self, digits: &[Digit], wanted: usize, rest: CageTarget) -> bool {
        let uses = if self.distinct { 1 } else { wanted };
        let pool = digits.iter().flat_map(|&digit| std::iter::repeat_n(digit, uses));
        let (least, most) =
            (rest.total(pool.clone().take(wanted)), rest.total(pool.rev().take(wanted)));
        digits.len() * uses >= wanted && (least..=most).contains(&rest.value())
    }

    fn has_a_cell_for_each(&self) -> bool {
        let mut owners = [None; MAX_SIZE];
        (self.chosen.iter()).all(|&digit| self.seat(digit, &mut owners, &mut 0))
    }

    /// Finds `digit` a cell that is not yet `tried`, and moves the cell's owner on if need be.
    fn seat(&self, digit: Digit, owners: &mut [Option<Digit>; MAX_SIZE], tried: &mut u32) -> bool {
        let cells = (0..self.choices.len()).filter(|&cell| self.choices[cell].contains(digit));
        let free = cells.clone().find(|&cell| owners[cell].is_none());
        for cell in free.into_iter().chain(cells) {
            if !tried.has(cell) {
                *tried |= 1 << cell;
                if owners[cell].is_none_or(|owner| self.seat(owner, owners, tried)) {
                    owners[cell] = Some(digit);
                    return true;
                }
            }
        }
        false
    }
}

/// What is left of `target` once a cell holds `digit`, if it can.
pub(super) fn less(target: CageTarget, digit: Digit) -> Option<CageTarget> {
    match target {
        CageTarget::Sum(sum) => sum.checked_sub(digit.get().into()).map(CageTarget::Sum),
        CageTarget::Product(product) => {
            let factor = u64::from(digit.get());
            product.is_multiple_of(factor).then(|| CageTarget::Product(product / factor))
        }
    }
}
