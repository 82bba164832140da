//! One position, with all its digits at once.
//!
//! Each digit has a *plane* of the cells where it can still go ([`layout`]), and a vector holds two
//! planes. The deductions are those of [`lanes`](super::lanes), done with shifts and masks inside
//! the planes ([`propagate`]). That is less work in parallel, but none of it waits for other
//! puzzles, so it is the faster way to answer one easy puzzle ([`search`]).

pub(crate) mod layout;
mod propagate;
mod search;

pub(crate) use propagate::{Outcome, filled_fields, fold_triads, guarded_fields, without_lowest};
pub(super) use search::Search;

use super::Row;
use super::lanes::Node;
use super::vector::Words;
use layout::{BIT_OF_CELL, CELLS, FIELD};

/// A position. The last vector's second plane is a tenth digit, which is nowhere.
#[derive(Clone, Copy)]
pub(crate) struct Planes<W>(pub(crate) [W; 5]);

/// A position outside any kernel: the words of each digit.
pub(crate) type Stored = [[u32; 4]; 10];

/// The cells with at least one, two, three and four candidates.
pub(crate) struct Depths<W>(pub(crate) [W; 4]);

impl<W: Words> Depths<W> {
    /// Counts each half of the vectors apart from the other.
    #[inline(always)]
    pub(crate) fn within_halves(vectors: &[W]) -> Self {
        let [mut one, mut two, mut three, mut four] = [W::splat(0); 4];
        for &vector in vectors {
            four = four | three & vector;
            three = three | two & vector;
            two = two | one & vector;
            one = one | vector;
        }
        Self([one, two, three, four])
    }
}

impl<W: Words> Planes<W> {
    /// The starting position of a row whose values are at most 9.
    #[inline(always)]
    pub(crate) fn new(row: &Row) -> Self {
        // First a plane for each of the four bits of the values, which are cheap to gather.
        const SPREAD: [u64; 256] = {
            let mut spread = [0; 256];
            let mut value = 0;
            while value < 16 {
                spread[value as usize] = (value * 0x2000_4000_8001) & 0x0001_0001_0001_0001;
                value += 1;
            }
            spread
        };
        let mut value_bits = [[0; 4]; 4];
        for band in 0..3 {
            for stack in 0..3 {
                let mut gathered = 0;
                for cell in (0..9).rev() {
                    let value = row[27 * band + 9 * (cell / 3) + 3 * stack + cell % 3];
                    gathered = 2 * gathered + SPREAD[usize::from(value)];
                }
                for (bit, plane) in value_bits.iter_mut().enumerate() {
                    plane[band] |=
                        u32::from((gathered >> (16 * bit)) as u16) << (FIELD * stack as u32);
                }
            }
        }
        let [ones, twos, fours, eights] = value_bits;
        let (ones, twos) = (W::load([ones; 2]), W::load([twos; 2]));
        let (fours, eights) = (W::load([fours; 2]), W::load([eights; 2]));
        let all = W::splat(CELLS);
        let blank = all.without(ones | twos | fours | eights);
        let (odd, even) = (
            W::load([[CELLS, CELLS, CELLS, 0], [0; 4]]),
            W::load([[0; 4], [CELLS, CELLS, CELLS, 0]]),
        );
        let (odd, even) = (odd & ones, even.without(ones));
        let first = W::load([[CELLS, CELLS, CELLS, 0], [0; 4]]);
        Self([
            blank | (odd.without(twos | eights) | even & twos).without(fours),
            blank | (odd & twos).without(fours) | (even & fours).without(twos),
            blank | fours & (odd.without(twos) | even & twos),
            blank | odd & twos & fours | even & eights,
            blank & first | odd & eights,
        ])
    }

    #[inline(always)]
    pub(crate) fn load(words: &Stored) -> Self {
        let [a, b, c, d, e, f, g, h, i, j] = *words;
        Self([W::load([a, b]), W::load([c, d]), W::load([e, f]), W::load([g, h]), W::load([i, j])])
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> Stored {
        let mut words = [[0; 4]; 10];
        for (pair, vector) in words.as_chunks_mut().0.iter_mut().zip(self.0) {
            *pair = vector.store();
        }
        words
    }

    /// The digits of a solved position.
    #[inline(always)]
    pub(crate) fn solution(&self) -> Row {
        let mut cells = [0; 128];
        for (digit, plane) in (1..=9).zip(self.words()) {
            for (band, mut word) in plane.into_iter().take(3).enumerate() {
                for _ in 0..3 {
                    cells[32 * band + word.trailing_zeros() as usize] = digit;
                    word &= word.wrapping_sub(1);
                }
            }
        }
        let mut row = [0; 81];
        for (triad, digits) in row.as_chunks_mut::<3>().0.iter_mut().enumerate() {
            let bit = usize::from(BIT_OF_CELL[3 * triad]);
            digits.copy_from_slice(&cells[bit..bit + 3]);
        }
        row
    }

    /// Each cell's candidates, by its bit in a plane.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> [u16; 96] {
        let mut candidates = [0; 96];
        for (digit, plane) in self.words().into_iter().take(9).enumerate() {
            for (part, cells) in candidates.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let bits = (plane[part / 2] >> (16 * (part % 2))) as u16;
                for (bit, cell) in cells.iter_mut().enumerate() {
                    *cell |= if bits & 1 << bit == 0 { 0 } else { 1 << digit };
                }
            }
        }
        candidates
    }

    /// The position as the lanes hold one.
    #[inline(always)]
    fn to_node(self) -> Node {
        let by_bit = self.candidates();
        let mut node = Node::default();
        for (triad, cells) in
            node.as_flattened_mut()[..81].as_chunks_mut::<3>().0.iter_mut().enumerate()
        {
            let bit = usize::from(BIT_OF_CELL[3 * triad]);
            cells.copy_from_slice(&by_bit[bit..bit + 3]);
        }
        node
    }

    /// Counts the candidates of every cell, up to four. Counts that go unused cost nothing.
    #[inline(always)]
    pub(crate) fn depths(&self) -> Depths<W> {
        let Depths([one, two, three, four]) = Depths::within_halves(&self.0);
        let [a, b, c, d] =
            [one.swap_halves(), two.swap_halves(), three.swap_halves(), four.swap_halves()];
        Depths([
            one | a,
            two | b | one & a,
            three | c | two & a | one & b,
            four | d | three & a | two & b | one & c,
        ])
    }
}
