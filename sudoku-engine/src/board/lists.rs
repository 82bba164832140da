//! Lists of small numbers that are cheap to make, because the dealer builds many layouts.

use std::ops::{Deref, DerefMut};

use super::MAX_SIZE;

/// No more cells than a house has, as places in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Places {
    cells: [u16; MAX_SIZE],
    len: u8,
}

impl FromIterator<u16> for Places {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u16>>(cells: I) -> Self {
        let mut places = Self::default();
        cells.into_iter().for_each(|cell| {
            places.cells[usize::from(places.len)] = cell;
            places.len += 1;
        });
        places
    }
}

impl Deref for Places {
    type Target = [u16];

    #[inline]
    fn deref(&self) -> &[u16] {
        &self.cells[..usize::from(self.len).min(MAX_SIZE)]
    }
}

impl DerefMut for Places {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.cells[..self.len.into()]
    }
}

/// Many short lists, end to end.
#[derive(Clone)]
pub(crate) struct Lists {
    items: Vec<u16>,
    bounds: Vec<usize>,
}

impl Lists {
    /// No lists, with room for this many and for this many items among them.
    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    /// `count` lists, from pairs of a list's number and an item. Each keeps the order of the pairs.
    pub(crate) fn grouped(count: usize, pairs: impl Iterator<Item = (usize, u16)> + Clone) -> Self {
        // A list's end starts at its start, one place further on, and advances as it is filled.
        let mut bounds = vec![0; count + 2];
        pairs.clone().for_each(|(list, _)| bounds[list + 2] += 1);
        (2..bounds.len()).for_each(|list| bounds[list] += bounds[list - 1]);
        let mut items = vec![0; bounds.pop().unwrap_or_default()];
        pairs.for_each(|(list, item)| {
            items[bounds[list + 1]] = item;
            bounds[list + 1] += 1;
        });
        Self { items, bounds }
    }

    pub(crate) fn push(&mut self, list: impl Iterator<Item = u16>) {
        self.items.extend(list);
        self.bounds.push(self.items.len());
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn get(&self, list: usize) -> &[u16] {
        &self.items[self.bounds[list]..self.bounds[list + 1]]
    }
}
