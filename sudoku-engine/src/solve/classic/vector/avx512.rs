//! 512-bit lanes on x86-64. One puzzle has no use for more than 256 bits, so the boxes are AVX2's,
//! compiled here with twice the registers and with three-input logic.

use std::arch::x86_64::*;

use super::{Backend, Lanes, Task, Vector, avx2};

pub(crate) fn is_supported() -> bool {
    avx2::is_supported()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,popcnt")]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Avx512>()
}

struct Avx512;

impl Backend for Avx512 {
    type Lanes = U16x32;
    type Boxes = avx2::U16x16;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x32(__m512i);

intrinsic!(U16x32: BitAnd::bitand = _mm512_and_si512, BitOr::bitor = _mm512_or_si512);
intrinsic!(U16x32: Add::add = _mm512_add_epi16, Sub::sub = _mm512_sub_epi16);

// SAFETY: a transparent wrapper of 512 plain bits.
unsafe impl Vector for U16x32 {
    intrinsic! {
        fn splat(value: u16) -> Self { Self(_mm512_set1_epi16(value as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu16(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm512_movm_epi16(self.equal_lanes(other))) }
        fn equal_lanes(self, other: Self) -> u32 { _mm512_cmpeq_epi16_mask(self.0, other.0) }

        fn count_ones(self) -> Self {
            let table = _mm512_broadcast_i32x4(avx2::nibble_counts());
            Self(_mm512_shuffle_epi8(table, (self & Self::splat(15)).0)) + Self(_mm512_shuffle_epi8(table, self.shr(4).0))
        }

        fn if_solved(self) -> Self {
            // Any spare candidates make a shift that is longer than the cell.
            Self(_mm512_srlv_epi16(self.0, self.spare().0))
        }
    }
}

impl Lanes for U16x32 {
    intrinsic! {
        fn transpose(block: &mut [Self; 8]) -> () {
            transpose_by_interleaving!(block, _mm512_unpacklo_epi16, _mm512_unpackhi_epi16)
        }
    }
}
