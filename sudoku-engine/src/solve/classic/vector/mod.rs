//! The two vector types that the kernels are written over, and their form on each processor.
//!
//! Code that is generic over a [`Backend`] only gets that processor's instructions if it is inlined
//! into the backend's entry point. So it is all `#[inline(always)]`, and it uses plain loops and [`each`]
//! where a closure might be left out of line.
#![allow(unsafe_code, reason = "the processors' intrinsics")]

use std::ops::{Add, BitAnd, BitOr, Sub};

/// One processor's vector types.
pub(crate) trait Backend {
    type Lanes: Lanes;
    type Boxes: Boxes;
}

/// Work that is compiled once for each backend. `run` must be `#[inline(always)]`.
pub(crate) trait Task {
    type Output;

    fn run<B: Backend>(self) -> Self::Output;
}

/// An array of vectors, from an expression for each index: `array::from_fn` without the closure.
macro_rules! each {
    ($index:ident in $count:expr => $vector:expr) => {{
        let mut vectors = [$crate::solve::classic::vector::Vector::splat(0); $count];
        for $index in 0..$count {
            vectors[$index] = $vector;
        }
        vectors
    }};
}
pub(crate) use each;

/// 16-bit lanes, and what is done to each alone. Arithmetic wraps.
///
/// # Safety
/// The type must be exactly `WIDTH` `u16`s in order, with any bits valid.
pub(crate) unsafe trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    /// A multiple of 8, and at most 32.
    const WIDTH: usize = size_of::<Self>() / 2;

    fn splat(value: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// Both must be below 2¹⁵.
    fn min(self, other: Self) -> Self;
    /// All ones in each lane that equals `other`'s, and zero in the rest.
    fn equals(self, other: Self) -> Self;
    /// A bit for each lane that equals `other`'s.
    fn equal_lanes(self, other: Self) -> u32;
    /// The number of bits set, in lanes that are below 2⁸.
    fn count_ones(self) -> Self;

    /// `self` where `test` is not zero, and zero where it is. `test` must be below 2¹⁵.
    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self.without(test.equals(Self::splat(0)))
    }

    /// `self` where `test` is zero, and zero where it is not.
    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        self & test.equals(Self::splat(0))
    }

    /// All but the lowest bit. Of a cell's candidates, it is not zero while the cell is unsolved.
    #[inline(always)]
    fn spare(self) -> Self {
        self & (self - Self::splat(1))
    }

    /// A cell's digit if it is solved, and zero if it is not.
    #[inline(always)]
    fn if_solved(self) -> Self {
        self.where_none(self.spare())
    }

    /// Gives a cell to its candidate that is not among the digits with `several` places, if it has one.
    #[inline(always)]
    fn keep_single(self, several: Self) -> Self {
        let single = self.without(several);
        single | self.where_none(single)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.equal_lanes(Self::splat(0)) == u32::MAX >> (32 - Self::WIDTH)
    }

    /// The first of `lanes`.
    #[inline(always)]
    fn load(lanes: &[u16]) -> Self {
        // SAFETY: the slice is as long as a vector, and the trait's contract makes it a valid one.
        unsafe { lanes[..Self::WIDTH].as_ptr().cast::<Self>().read_unaligned() }
    }

    /// Writes over the first of `lanes`.
    #[inline(always)]
    fn store(self, lanes: &mut [u16]) {
        // SAFETY: the slice is as long as a vector, which the trait's contract makes plain integers.
        unsafe { lanes[..Self::WIDTH].as_mut_ptr().cast::<Self>().write_unaligned(self) }
    }
}

/// The bits that are in at least two of the three.
#[inline(always)]
pub(crate) fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}

/// The bits that are in any of the nine.
#[inline(always)]
pub(crate) fn in_any<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> V {
    (a | b | c) | (d | e | f) | (g | h | i)
}

#[inline(always)]
pub(crate) fn least<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> V {
    a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i))
}

/// Candidates only ever go, so the sum of their masks changes exactly when they do.
#[inline(always)]
pub(crate) fn sum<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> V {
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// Eight lanes: the 128 bits that a transposition works within.
pub(crate) type Piece = [u16; 8];

/// As many lanes as the processor has.
pub(crate) trait Lanes: Vector {
    /// Transposes the 8×8 block that each [`Piece`] of the eight vectors makes.
    fn transpose(block: &mut [Self; 8]);

    #[inline(always)]
    fn pieces(vectors: &mut [Self]) -> &mut [Piece] {
        // SAFETY: the contract of `Vector` makes each one `WIDTH / 8` pieces of plain integers.
        unsafe {
            std::slice::from_raw_parts_mut(
                vectors.as_mut_ptr().cast(),
                vectors.len() * (Self::WIDTH / 8),
            )
        }
    }
}

/// Sixteen lanes for the nine boxes: lane 4 × *band* + *stack*. A fourth band and a fourth stack
/// repeat the first, so that no lane ever needs to be masked off.
pub(crate) trait Boxes: Vector {
    /// Gives each lane the byte at its index, which is below 16. Each eight lanes have a table.
    fn look_up(tables: [[u8; 16]; 2], indices: Self) -> Self;
    /// Gives each box the lanes of the next box along its band, and of the one after, wrapping round.
    fn other_stacks(self) -> [Self; 2];
    /// The same, down its stack.
    fn other_bands(self) -> [Self; 2];

    /// All ones in the lanes of one stack.
    #[inline(always)]
    fn in_stack(stack: usize) -> Self {
        Self::load(&[0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0])
            .equals(Self::splat(stack as u16))
    }

    /// All ones in the lanes of one band.
    #[inline(always)]
    fn in_band(band: usize) -> Self {
        Self::load(&[0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 0, 0, 0, 0])
            .equals(Self::splat(band as u16))
    }
}

/// Implements an operator or a method for a wrapper of a register, from an intrinsic.
#[allow(unused_macros, reason = "only processors with a kernel of their own use it")]
macro_rules! intrinsic {
    ($type:ident: $($operator:ident::$method:ident = $function:ident),+) => {$(
        impl std::ops::$operator for $type {
            type Output = Self;

            intrinsic!(fn $method(self, other: Self) -> Self { Self($function(self.0, other.0)) });
        }
    )+};
    ($(fn $method:ident($($arguments:tt)*) -> $output:ty $body:block)+) => {$(
        #[inline(always)]
        fn $method($($arguments)*) -> $output {
            // SAFETY: a backend's types are only ever used below its entry point, which is only
            // called on a processor that has its instructions.
            unsafe { $body }
        }
    )+};
}

/// The body of [`Lanes::transpose`], from instructions that interleave the low and the high halves
/// of two pieces. Interleaving rows *i* and *i* + 4 three times over is a transposition.
#[allow(unused_macros, reason = "only processors with a kernel of their own use it")]
macro_rules! transpose_by_interleaving {
    ($block:ident, $low:ident, $high:ident) => {
        for _ in 0..3 {
            let rows = *$block;
            for row in 0..4 {
                $block[2 * row].0 = $low(rows[row].0, rows[row + 4].0);
                $block[2 * row + 1].0 = $high(rows[row].0, rows[row + 4].0);
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
mod halves;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
pub(super) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) mod simd128;
