//! The two vector types that the kernels are written over, and their form on each processor.
//!
//! Code that is generic over a [`Backend`] only gets that processor's instructions if it is inlined
//! into the backend's entry point. So it is all `#[inline(always)]`, and it uses plain loops where
//! a closure might be left out of line.
#![allow(unsafe_code, reason = "the processors' intrinsics")]

use std::ops::{Add, BitAnd, BitOr, Sub};

/// One processor's vector types.
pub(crate) trait Backend {
    type Lanes: Lanes;
    type Words: Words;
}

/// Work that is compiled once for each backend. `run` must be `#[inline(always)]`.
pub(crate) trait Task {
    type Output;

    fn run<B: Backend>(self) -> Self::Output;
}

/// What both vector types do, element by element. Arithmetic wraps.
pub(crate) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
}

/// The bits that are in at least two of the three.
#[inline(always)]
pub(crate) fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}

/// Eight 16-bit elements: the 128 bits that a transposition works within.
pub(crate) type Piece = [u16; 8];

/// As many 16-bit lanes as the processor has.
///
/// # Safety
/// The type must be exactly `WIDTH` `u16`s in order, with any bits valid.
pub(crate) unsafe trait Lanes: Vector {
    /// A multiple of 8, and at most 32.
    const WIDTH: usize;

    fn splat(value: u16) -> Self;
    fn min(self, other: Self) -> Self;
    /// `self` where `test` is not zero, and zero where it is. `test` must be below 2¹⁵.
    fn where_any(self, test: Self) -> Self;
    /// A bit for each lane that equals `other`'s.
    fn equal_lanes(self, other: Self) -> u32;
    /// The number of bits set, in lanes that are below 2⁸.
    fn count_ones(self) -> Self;
    /// Transposes the 8×8 block that each [`Piece`] of the eight vectors makes.
    fn transpose(block: &mut [Self; 8]);

    #[inline(always)]
    fn pieces(vectors: &mut [Self]) -> &mut [Piece] {
        // SAFETY: the trait's contract makes each vector `WIDTH / 8` pieces of plain integers.
        unsafe {
            std::slice::from_raw_parts_mut(
                vectors.as_mut_ptr().cast(),
                vectors.len() * (Self::WIDTH / 8),
            )
        }
    }
}

/// Two halves of four 32-bit words. Each half has a word for each band, and a spare that is zero.
pub(crate) trait Words: Vector {
    fn load(halves: [[u32; 4]; 2]) -> Self;
    fn store(self) -> [[u32; 4]; 2];
    fn times(self, factor: u32) -> Self;
    fn is_zero(self) -> bool;
    /// In each half, gives each band the word of the next band, and the last that of the first.
    fn next_band(self) -> Self;
    fn swap_halves(self) -> Self;
    /// The first half of `self`, then the first half of `other`.
    fn first_halves(self, other: Self) -> Self;

    /// `word` for every band.
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::load([[word, word, word, 0]; 2])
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
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
pub(super) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) mod simd128;
