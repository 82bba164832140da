//! Which cells see which, in the form that is quickest to intersect.

use super::{Candidates, Narrowed};

/// For each cell, a bit for each cell that must differ from it.
#[derive(Debug, Clone)]
pub(crate) struct Sight {
    /// The length of a cell's row of bits.
    words: usize,
    rows: Vec<u64>,
}

impl Sight {
    pub(crate) fn new<'a>(peers: impl ExactSizeIterator<Item = &'a [u16]>) -> Self {
        let words = peers.len().div_ceil(64);
        let mut rows = vec![0; peers.len() * words];
        for (row, peers) in rows.chunks_exact_mut(words).zip(peers) {
            peers.iter().for_each(|&peer| row[usize::from(peer / 64)] |= 1 << (peer % 64));
        }
        Self { words, rows }
    }

    #[inline]
    pub(crate) fn sees(&self, cell: u16, other: u16) -> bool {
        self.rows[usize::from(cell) * self.words + usize::from(other / 64)] >> (other % 64) & 1 == 1
    }

    /// The cells that see two or more of `cells`.
    pub(crate) fn seeing_two(&self, cells: &[u16]) -> impl Iterator<Item = u16> {
        (0..self.words).flat_map(move |word| {
            let rows = cells.iter().map(|&cell| self.rows[usize::from(cell) * self.words + word]);
            let (_, mut twice) =
                rows.fold((0, 0), |(once, twice), row| (once | row, twice | once & row));
            std::iter::from_fn(move || {
                let cell =
                    (twice != 0).then(|| (word * 64) as u16 + twice.trailing_zeros() as u16)?;
                twice &= twice - 1;
                Some(cell)
            })
        })
    }

    /// Takes `digit` from the cells that see all its places among `cells`, of which it has some.
    #[inline]
    pub(crate) fn clear_around(
        &self,
        cells: &[u16],
        digit: u32,
        from: &mut Candidates,
    ) -> Narrowed {
        for word in 0..self.words {
            let mut seeing = cells.iter().fold(!0, |seeing, &cell| {
                let is_elsewhere = u64::from(from.get(cell) & digit == 0).wrapping_neg();
                seeing & (self.rows[usize::from(cell) * self.words + word] | is_elsewhere)
            });
            while seeing != 0 {
                from.keep((word * 64) as u16 + seeing.trailing_zeros() as u16, !digit)?;
                seeing &= seeing - 1;
            }
        }
        Ok(())
    }

    /// Parts `cells` into few groups, in each of which all see each other. Large ones come first.
    pub(crate) fn groups(&self, mut cells: Vec<u16>) -> Vec<Vec<u16>> {
        let mut groups = Vec::new();
        while !cells.is_empty() {
            let (mut group, mut choice) = (Vec::new(), cells.clone());
            let friends = |cell: u16, among: &[u16]| {
                among.iter().filter(|&&other| self.sees(cell, other)).count()
            };
            while let Some(&best) = choice.iter().rev().max_by_key(|&&cell| friends(cell, &choice))
            {
                group.push(best);
                choice.retain(|&cell| self.sees(best, cell));
            }
            cells.retain(|cell| !group.contains(cell));
            groups.push(group);
        }
        groups
    }
}
