//! 128-bit vectors in WebAssembly. A module that has them only loads where they are supported.
#![allow(unused_unsafe, reason = "these intrinsics are safe, and the macros are for any")]

use std::arch::wasm32::*;

use super::{Backend, Lanes, Task, Vector, Words};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Simd128>()
}

struct Simd128;

impl Backend for Simd128 {
    type Lanes = U16x8;
    type Words = U32x8;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x8(v128);

intrinsic!(U16x8: BitAnd::bitand = v128_and, BitOr::bitor = v128_or);
intrinsic!(U16x8: Add::add = u16x8_add, Sub::sub = u16x8_sub);

impl Vector for U16x8 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(u16x8_shl(self.0, bits)) }
        fn shr(self, bits: u32) -> Self { Self(u16x8_shr(self.0, bits)) }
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

// SAFETY: a transparent wrapper of 128 plain bits.
unsafe impl Lanes for U16x8 {
    const WIDTH: usize = 8;

    intrinsic! {
        fn splat(value: u16) -> Self { Self(u16x8_splat(value)) }
        fn min(self, other: Self) -> Self { Self(u16x8_min(self.0, other.0)) }
        fn where_any(self, test: Self) -> Self { self.without(Self(u16x8_eq(test.0, u16x8_splat(0)))) }
        fn equal_lanes(self, other: Self) -> u32 { u16x8_bitmask(u16x8_eq(self.0, other.0)).into() }
        fn count_ones(self) -> Self { Self(u8x16_popcnt(self.0)) }
        fn transpose(block: &mut [Self; 8]) -> () { transpose_by_interleaving!(block, low_halves, high_halves) }
    }
}

/// A register for each half.
#[derive(Clone, Copy)]
struct U32x8([v128; 2]);

/// Defines functions that apply an intrinsic to both halves.
macro_rules! on_halves {
    ($($name:ident = $function:ident),+) => {$(
        #[inline(always)]
        fn $name(a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
            [$function(a[0], b[0]), $function(a[1], b[1])]
        }
    )+};
}

on_halves!(and = v128_and, or = v128_or, add = u32x4_add, sub = u32x4_sub);
on_halves!(clear = v128_andnot, multiply = u32x4_mul);

intrinsic!(U32x8: BitAnd::bitand = and, BitOr::bitor = or, Add::add = add, Sub::sub = sub);

impl Vector for U32x8 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(clear(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self([u32x4_shl(self.0[0], bits), u32x4_shl(self.0[1], bits)]) }
        fn shr(self, bits: u32) -> Self { Self([u32x4_shr(self.0[0], bits), u32x4_shr(self.0[1], bits)]) }
    }
}

#[inline(always)]
fn next_band(half: v128) -> v128 {
    u32x4_shuffle::<1, 2, 0, 3>(half, half)
}

impl Words for U32x8 {
    intrinsic! {
        fn load(halves: [[u32; 4]; 2]) -> Self { Self(std::mem::transmute::<[[u32; 4]; 2], [v128; 2]>(halves)) }
        fn store(self) -> [[u32; 4]; 2] { std::mem::transmute::<[v128; 2], [[u32; 4]; 2]>(self.0) }
        fn times(self, factor: u32) -> Self { Self(multiply(self.0, [u32x4_splat(factor); 2])) }
        fn is_zero(self) -> bool { !v128_any_true(v128_or(self.0[0], self.0[1])) }
        fn next_band(self) -> Self { Self([next_band(self.0[0]), next_band(self.0[1])]) }
        fn swap_halves(self) -> Self { Self([self.0[1], self.0[0]]) }
        fn first_halves(self, other: Self) -> Self { Self([self.0[0], other.0[0]]) }
    }
}
