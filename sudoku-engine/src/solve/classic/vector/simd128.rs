//! 128-bit vectors in WebAssembly. A module that has them only loads where they are supported.
#![allow(unused_unsafe, reason = "these intrinsics are safe, and the macros are for any")]

use std::arch::wasm32::*;

use super::halves::{Half, Halves};
use super::{Backend, Lanes, Task, Vector};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Simd128>()
}

struct Simd128;

impl Backend for Simd128 {
    type Lanes = U16x8;
    type Boxes = Halves<U16x8>;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x8(v128);

intrinsic!(U16x8: BitAnd::bitand = v128_and, BitOr::bitor = v128_or);
intrinsic!(U16x8: Add::add = u16x8_add, Sub::sub = u16x8_sub);

// SAFETY: a transparent wrapper of 128 plain bits.
unsafe impl Vector for U16x8 {
    intrinsic! {
        fn splat(value: u16) -> Self { Self(u16x8_splat(value)) }
        fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(u16x8_shl(self.0, bits)) }
        fn shr(self, bits: u32) -> Self { Self(u16x8_shr(self.0, bits)) }
        fn min(self, other: Self) -> Self { Self(u16x8_min(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(u16x8_eq(self.0, other.0)) }
        fn equal_lanes(self, other: Self) -> u32 { u16x8_bitmask(self.equals(other).0).into() }
        fn count_ones(self) -> Self { Self(u8x16_popcnt(self.0)) }
        fn is_zero(self) -> bool { !v128_any_true(self.0) }
    }
}

#[inline(always)]
fn low_halves(a: v128, b: v128) -> v128 {
    u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b)
}

#[inline(always)]
fn high_halves(a: v128, b: v128) -> v128 {
    u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b)
}

impl Lanes for U16x8 {
    intrinsic! {
        fn transpose(block: &mut [Self; 8]) -> () { transpose_by_interleaving!(block, low_halves, high_halves) }
    }
}

impl Half for U16x8 {
    intrinsic! {
        fn look_up(table: [u8; 16], indices: Self) -> Self {
            Self(u8x16_swizzle(v128_load(table.as_ptr().cast()), (indices | Self::splat(0x8000)).0))
        }

        fn next_stack(self) -> Self { Self(u16x8_shuffle::<1, 2, 0, 1, 5, 6, 4, 5>(self.0, self.0)) }
        fn straddle(self, next: Self) -> Self { Self(u64x2_shuffle::<1, 2>(self.0, next.0)) }
    }
}
