//! One fact about many positions at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

const WORDS: usize = 8;
/// It is the same on every processor, so that the search and what it costs are too.
pub(super) const LANES: usize = 64 * WORDS;

/// A bit for each position. The compiler makes it one register, or as few as the processor needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([!0; WORDS]);

    /// The first `count` lanes.
    pub(super) fn first(count: usize) -> Self {
        Self(from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)))
    }

    #[inline(always)]
    pub(super) fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// Word `word` of each of `rows`, which are `stride` long, as lanes for each of its bits.
    #[inline(always)]
    pub(super) fn gather(rows: &[u64], stride: usize, word: usize) -> [Self; 64] {
        let mut block = [Self::NONE; 64];
        for (lane, row) in rows.chunks_exact(stride).enumerate() {
            block[lane % 64].0[lane / 64 % WORDS] = row[word];
        }
        transpose(&mut block);
        block
    }

    /// The reverse of [`Lanes::gather`].
    #[inline(always)]
    pub(super) fn scatter(block: &mut [Self; 64], rows: &mut [u64], stride: usize, word: usize) {
        transpose(block);
        for (lane, row) in rows.chunks_exact_mut(stride).enumerate() {
            row[word] = block[lane % 64].0[lane / 64 % WORDS];
        }
    }

    /// Written out, because a loop is not always made one instruction.
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let at = |word: usize| join(self.0[word], other.0[word]);
        Self([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)])
    }
}

/// Swaps ever smaller squares across the diagonal.
#[inline(always)]
fn transpose(block: &mut [Lanes; 64]) {
    #[inline(always)]
    fn swap<const SIDE: usize>(block: &mut [Lanes; 64]) {
        let low = u64::MAX / ((1 << SIDE) + 1);
        for square in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let moved = upper.zip(*lower, |upper, lower| (upper >> SIDE ^ lower) & low);
                *upper = upper.zip(moved, |upper, moved| upper ^ moved << SIDE);
                *lower = *lower ^ moved;
            }
        }
    }
    swap::<32>(block);
    swap::<16>(block);
    swap::<8>(block);
    swap::<4>(block);
    swap::<2>(block);
    swap::<1>(block);
}

macro_rules! lanewise {
    ($($Operator:ident $method:ident),*) => {$(
        impl $Operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    )*};
}

lanewise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

impl BitAndAssign for Lanes {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
