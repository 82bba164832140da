//! 128-bit vectors on 64-bit Arm, which always has them.

use std::arch::aarch64::*;

use super::halves::{Half, Halves};
use super::{Backend, Lanes, Task, Vector};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Neon>()
}

struct Neon;

impl Backend for Neon {
    type Lanes = U16x8;
    type Boxes = Halves<U16x8>;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x8(uint16x8_t);

intrinsic!(U16x8: BitAnd::bitand = vandq_u16, BitOr::bitor = vorrq_u16);
intrinsic!(U16x8: Add::add = vaddq_u16, Sub::sub = vsubq_u16);

// SAFETY: a transparent wrapper of 128 plain bits.
unsafe impl Vector for U16x8 {
    intrinsic! {
        fn splat(value: u16) -> Self { Self(vdupq_n_u16(value)) }
        fn without(self, other: Self) -> Self { Self(vbicq_u16(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16))) }
        fn shr(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(-(bits as i16)))) }
        fn min(self, other: Self) -> Self { Self(vminq_u16(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(vceqq_u16(self.0, other.0)) }
        fn count_ones(self) -> Self { Self(vreinterpretq_u16_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))) }
        fn is_zero(self) -> bool { vmaxvq_u32(vreinterpretq_u32_u16(self.0)) == 0 }

        fn equal_lanes(self, other: Self) -> u32 {
            vaddvq_u16((self.equals(other) & Self::load(&[1, 2, 4, 8, 16, 32, 64, 128])).0).into()
        }
    }
}

impl Lanes for U16x8 {
    intrinsic! {
        fn transpose(block: &mut [Self; 8]) -> () { transpose_by_interleaving!(block, vzip1q_u16, vzip2q_u16) }
    }
}

impl Half for U16x8 {
    intrinsic! {
        fn look_up(table: [u8; 16], indices: Self) -> Self {
            let indices = vreinterpretq_u8_u16((indices | Self::splat(0x8000)).0);
            Self(vreinterpretq_u16_u8(vqtbl1q_u8(vld1q_u8(table.as_ptr()), indices)))
        }

        fn next_stack(self) -> Self {
            let order = vld1q_u8([2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11].as_ptr());
            Self(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), order)))
        }

        fn straddle(self, next: Self) -> Self { Self(vextq_u16::<4>(self.0, next.0)) }
    }
}
