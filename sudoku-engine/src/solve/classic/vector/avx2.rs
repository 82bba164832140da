//! 256-bit vectors on x86-64.

use std::arch::x86_64::*;

use super::{Backend, Lanes, Task, Vector, Words};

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
    type Words = U32x8;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct U16x16(__m256i);

intrinsic!(U16x16: BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256);
intrinsic!(U16x16: Add::add = _mm256_add_epi16, Sub::sub = _mm256_sub_epi16);

impl Vector for U16x16 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
    }
}

// SAFETY: a transparent wrapper of 256 plain bits.
unsafe impl Lanes for U16x16 {
    const WIDTH: usize = 16;

    intrinsic! {
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn where_any(self, test: Self) -> Self { Self(_mm256_sign_epi16(self.0, test.0)) }

        fn equal_lanes(self, other: Self) -> u32 {
            let equal = _mm256_cmpeq_epi16(self.0, other.0);
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(equal), _mm256_extracti128_si256::<1>(equal));
            _mm_movemask_epi8(bytes) as u32
        }

        fn count_ones(self) -> Self {
            let table = _mm256_broadcastsi128_si256(nibble_counts());
            Self(_mm256_shuffle_epi8(table, (self & Self::splat(15)).0)) + Self(_mm256_shuffle_epi8(table, self.shr(4).0))
        }

        fn transpose(block: &mut [Self; 8]) -> () {
            transpose_by_interleaving!(block, _mm256_unpacklo_epi16, _mm256_unpackhi_epi16)
        }
    }
}

/// The number of bits set in each number from 0 to 15.
#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn nibble_counts() -> __m128i {
    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
}

#[derive(Clone, Copy)]
pub(super) struct U32x8(__m256i);

intrinsic!(U32x8: BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256);
intrinsic!(U32x8: Add::add = _mm256_add_epi32, Sub::sub = _mm256_sub_epi32);

impl Vector for U32x8 {
    intrinsic! {
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
    }
}

impl Words for U32x8 {
    intrinsic! {
        fn load(halves: [[u32; 4]; 2]) -> Self { Self(std::mem::transmute::<[[u32; 4]; 2], __m256i>(halves)) }
        fn store(self) -> [[u32; 4]; 2] { std::mem::transmute::<__m256i, [[u32; 4]; 2]>(self.0) }
        fn times(self, factor: u32) -> Self { Self(_mm256_mullo_epi32(self.0, _mm256_set1_epi32(factor as i32))) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) == 1 }
        fn next_band(self) -> Self { Self(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)) }
        fn swap_halves(self) -> Self { Self(_mm256_permute2x128_si256::<0x01>(self.0, self.0)) }
        fn first_halves(self, other: Self) -> Self { Self(_mm256_permute2x128_si256::<0x20>(self.0, other.0)) }
    }
}
