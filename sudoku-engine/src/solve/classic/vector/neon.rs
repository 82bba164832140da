//! 128-bit vectors on 64-bit Arm, which always has them.

use std::arch::aarch64::*;

use super::{Backend, Lanes, Task, Vector, Words};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Neon>()
}

struct Neon;

impl Backend for Neon {
    type Lanes = U16x8;
    type Words = U32x8;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x8(uint16x8_t);

intrinsic!(U16x8: BitAnd::bitand = vandq_u16, BitOr::bitor = vorrq_u16);
intrinsic!(U16x8: Add::add = vaddq_u16, Sub::sub = vsubq_u16);

impl Vector for U16x8 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(vbicq_u16(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16))) }
        fn shr(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(-(bits as i16)))) }
    }
}

// SAFETY: a transparent wrapper of 128 plain bits.
unsafe impl Lanes for U16x8 {
    const WIDTH: usize = 8;

    intrinsic! {
        fn splat(value: u16) -> Self { Self(vdupq_n_u16(value)) }
        fn min(self, other: Self) -> Self { Self(vminq_u16(self.0, other.0)) }
        fn where_any(self, test: Self) -> Self { self & Self(vtstq_u16(test.0, test.0)) }
        fn count_ones(self) -> Self { Self(vreinterpretq_u16_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))) }
        fn transpose(block: &mut [Self; 8]) -> () { transpose_by_interleaving!(block, vzip1q_u16, vzip2q_u16) }

        fn equal_lanes(self, other: Self) -> u32 {
            let weights = vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr());
            vaddvq_u16(vandq_u16(vceqq_u16(self.0, other.0), weights)).into()
        }
    }
}

/// A register for each half.
#[derive(Clone, Copy)]
struct U32x8([uint32x4_t; 2]);

/// Defines functions that apply an intrinsic to both halves.
macro_rules! on_halves {
    ($($name:ident = $function:ident),+) => {$(
        #[inline]
        #[target_feature(enable = "neon")]
        fn $name(a: [uint32x4_t; 2], b: [uint32x4_t; 2]) -> [uint32x4_t; 2] {
            [$function(a[0], b[0]), $function(a[1], b[1])]
        }
    )+};
}

on_halves!(and = vandq_u32, or = vorrq_u32, add = vaddq_u32, sub = vsubq_u32);
on_halves!(clear = vbicq_u32, multiply = vmulq_u32);

intrinsic!(U32x8: BitAnd::bitand = and, BitOr::bitor = or, Add::add = add, Sub::sub = sub);

impl U32x8 {
    intrinsic! {
        fn shift(self, left: i32) -> Self {
            let left = vdupq_n_s32(left);
            Self([vshlq_u32(self.0[0], left), vshlq_u32(self.0[1], left)])
        }
    }
}

impl Vector for U32x8 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(clear(self.0, other.0)) }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.shift(bits as i32)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.shift(-(bits as i32))
    }
}

impl Words for U32x8 {
    intrinsic! {
        fn load(halves: [[u32; 4]; 2]) -> Self { Self(std::mem::transmute::<[[u32; 4]; 2], [uint32x4_t; 2]>(halves)) }
        fn store(self) -> [[u32; 4]; 2] { std::mem::transmute::<[uint32x4_t; 2], [[u32; 4]; 2]>(self.0) }
        fn times(self, factor: u32) -> Self { Self(multiply(self.0, [vdupq_n_u32(factor); 2])) }
        fn is_zero(self) -> bool { vmaxvq_u32(vorrq_u32(self.0[0], self.0[1])) == 0 }

        fn next_band(self) -> Self {
            let order = vld1q_u8([4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15].as_ptr());
            Self(self.0.map(|half| vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(half), order))))
        }
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline(always)]
    fn first_halves(self, other: Self) -> Self {
        Self([self.0[0], other.0[0]])
    }
}
