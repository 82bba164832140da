//! 256-bit vectors on x86-64.

use std::arch::x86_64::*;

use super::{Backend, Boxes, Lanes, Task, Vector};

pub(crate) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Avx2>()
}

struct Avx2;

impl Backend for Avx2 {
    type Lanes = U16x16;
    type Boxes = U16x16;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct U16x16(__m256i);

intrinsic!(U16x16: BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256);
intrinsic!(U16x16: Add::add = _mm256_add_epi16, Sub::sub = _mm256_sub_epi16);

// SAFETY: a transparent wrapper of 256 plain bits.
unsafe impl Vector for U16x16 {
    intrinsic! {
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
        fn where_any(self, test: Self) -> Self { Self(_mm256_sign_epi16(self.0, test.0)) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) == 1 }

        fn equal_lanes(self, other: Self) -> u32 {
            let equal = self.equals(other).0;
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(equal), _mm256_extracti128_si256::<1>(equal));
            _mm_movemask_epi8(bytes) as u32
        }

        fn count_ones(self) -> Self {
            let table = _mm256_broadcastsi128_si256(nibble_counts());
            Self(_mm256_shuffle_epi8(table, (self & Self::splat(15)).0)) + Self(_mm256_shuffle_epi8(table, self.shr(4).0))
        }
    }

    #[inline(always)]
    fn if_solved(self) -> Self {
        self.without(self.where_any(self.spare()))
    }

    #[inline(always)]
    fn keep_single(self, several: Self) -> Self {
        self.without(several.where_any(self.without(several)))
    }
}

impl Lanes for U16x16 {
    intrinsic! {
        fn transpose(block: &mut [Self; 8]) -> () {
            transpose_by_interleaving!(block, _mm256_unpacklo_epi16, _mm256_unpackhi_epi16)
        }
    }
}

/// Orders of four elements, read from the right.
const NEXT: i32 = 0b01_00_10_01;
const LAST: i32 = 0b10_01_00_10;

impl Boxes for U16x16 {
    intrinsic! {
        fn look_up(tables: [[u8; 16]; 2], indices: Self) -> Self {
            let tables = std::mem::transmute::<[[u8; 16]; 2], __m256i>(tables);
            Self(_mm256_shuffle_epi8(tables, (indices | Self::splat(0x8000)).0))
        }

        fn other_stacks(self) -> [Self; 2] {
            [
                Self(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))),
                Self(_mm256_shufflehi_epi16::<LAST>(_mm256_shufflelo_epi16::<LAST>(self.0))),
            ]
        }

        fn other_bands(self) -> [Self; 2] {
            [Self(_mm256_permute4x64_epi64::<NEXT>(self.0)), Self(_mm256_permute4x64_epi64::<LAST>(self.0))]
        }
    }
}

/// The number of bits set in each number from 0 to 15.
#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn nibble_counts() -> __m128i {
    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
}
