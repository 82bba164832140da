//! The search behind subsets and fish: a few sets whose union is small.

use crate::board::MAX_SIZE;
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;

/// Numbered sets of up to [`MAX_SIZE`] things: cells with their digits, digits with their places,
/// or rows with their columns.
pub(super) struct Family {
    sets: [u32; MAX_SIZE],
    /// The numbers of the sets that are not empty.
    present: u32,
}

impl Family {
    pub(super) const EMPTY: Self = Self { sets: [0; MAX_SIZE], present: 0 };

    #[inline]
    pub(super) fn add(&mut self, number: usize, things: u32) {
        self.sets[number] |= things;
        self.present |= u32::from(things != 0) << number;
    }

    #[inline]
    pub(super) fn get(&self, number: usize) -> u32 {
        self.sets[number]
    }

    /// Calls `visit` with the numbers and the union of every `count` sets, each of at least two
    /// things, that have at most `most` things between them.
    #[inline]
    pub(super) fn choose(
        &self,
        count: usize,
        most: usize,
        visit: &mut dyn FnMut(u32, u32) -> Flow,
    ) -> Flow {
        let fits = |&number: &usize| (2..=most).contains(&self.sets[number].len());
        self.extend(u32::of(self.present.cells().filter(fits)), 0, 0, count, most, visit)
    }

    fn extend(
        &self,
        mut left: u32,
        chosen: u32,
        union: u32,
        count: usize,
        most: usize,
        visit: &mut dyn FnMut(u32, u32) -> Flow,
    ) -> Flow {
        while let Some(number) = left.pop() {
            let (chosen, union) = (chosen | 1 << number, union | self.sets[number]);
            match count {
                _ if union.len() > most => {}
                1 => visit(chosen, union)?,
                _ => self.extend(left, chosen, union, count - 1, most, visit)?,
            }
        }
        DONE
    }
}
