//! What a relation narrows.

use super::Sight;
use super::group::Reach;
use crate::board::MAX_SIZE;

/// The candidates cannot be completed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Impossible;

pub(crate) type Narrowed = Result<(), Impossible>;

/// Every cell's candidates, and the changes that nobody has yet followed up.
#[derive(Debug, Clone, Default)]
pub(crate) struct Candidates {
    pub(crate) cells: Vec<u32>,
    /// Each change, as a cell and the digits that it lost.
    pub(crate) changes: Vec<(u16, u32)>,
    /// The cell that a narrowing last tried to leave with no digit.
    pub(crate) emptied: Option<u16>,
    /// Room to work in, so that narrowing does not allocate. Each user leaves it as it found it.
    pub(super) masks: Vec<u32>,
    pub(super) reaches: Vec<Reach>,
}

impl Candidates {
    pub(crate) fn new(cells: Vec<u32>) -> Self {
        Self { cells, ..Self::default() }
    }

    #[inline]
    pub(crate) fn get(&self, cell: u16) -> u32 {
        self.cells[usize::from(cell)]
    }

    /// Leaves `cell` only those of its candidates that are among `digits`. It never leaves none.
    #[inline]
    pub(crate) fn keep(&mut self, cell: u16, digits: u32) -> Narrowed {
        let candidates = &mut self.cells[usize::from(cell)];
        let lost = *candidates & !digits;
        if lost != 0 {
            if lost == *candidates {
                self.emptied = Some(cell);
                return Err(Impossible);
            }
            *candidates ^= lost;
            self.changes.push((cell, lost));
        }
        Ok(())
    }

    /// Takes back every change but the first `count`.
    #[inline]
    pub(crate) fn undo_to(&mut self, count: usize) {
        for (cell, lost) in self.changes.drain(count..) {
            self.cells[usize::from(cell)] |= lost;
        }
    }

    /// Draws the consequences of each of `digits` being in at least one of `cells`.
    #[inline]
    pub(crate) fn require(
        &mut self,
        cells: &[u16],
        digits: u32,
        sight: Option<&Sight>,
    ) -> Narrowed {
        for digit in bits(digits) {
            let mut places = cells.iter().copied().filter(|&cell| self.get(cell) & digit != 0);
            let first = places.next().ok_or(Impossible)?;
            if places.next().is_none() {
                self.keep(first, digit)?;
            } else if let Some(sight) = sight {
                sight.clear_around(cells, digit, self)?;
            }
        }
        Ok(())
    }
}

/// Each set bit of `mask`, alone, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Whether a cell with these candidates, of which there are some, has only one.
#[inline]
pub(super) fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline]
pub(crate) fn smallest(digits: u32) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline]
pub(crate) fn largest(digits: u32) -> i32 {
    (u32::BITS - digits.leading_zeros()) as i32
}

/// The digits from `least` to `most`.
#[inline]
pub(crate) fn digits_between(least: i32, most: i32) -> u32 {
    let up_to = |digit: i32| (1 << digit.clamp(0, MAX_SIZE as i32)) - 1;
    up_to(most) & !up_to(least - 1)
}
