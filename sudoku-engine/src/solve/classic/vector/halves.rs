//! [`Boxes`] in two registers, for processors whose vectors have eight lanes.

use std::ops::{Add, BitAnd, BitOr, Sub};

use super::{Boxes, Vector};

/// Eight lanes: two bands of [`Boxes`].
pub(crate) trait Half: Vector {
    /// Gives each lane the byte at its index, which is below 16.
    fn look_up(table: [u8; 16], indices: Self) -> Self;
    /// Gives each box the lane of the next box along its band.
    fn next_stack(self) -> Self;
    /// The second band of `self`, then the first of `next`.
    fn straddle(self, next: Self) -> Self;
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Halves<H>(H, H);

/// Implements operators or methods by calling them on each half.
macro_rules! on_halves {
    ($($operator:ident::$method:ident),+) => {$(
        impl<H: Half> $operator for Halves<H> {
            type Output = Self;

            on_halves!($method(other));
        }
    )+};
    ($($method:ident($($other:ident)?)),+) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)?) -> Self {
            Self(self.0.$method($($other.0)?), self.1.$method($($other.1)?))
        }
    )+};
}

on_halves!(BitAnd::bitand, BitOr::bitor, Add::add, Sub::sub);

// SAFETY: two vectors of one type, in order, with no room for padding.
unsafe impl<H: Half> Vector for Halves<H> {
    on_halves!(without(other), min(other), equals(other), count_ones());

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(H::splat(value), H::splat(value))
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0.shl(bits), self.1.shl(bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.shr(bits), self.1.shr(bits))
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        self.0.equal_lanes(other.0) | self.1.equal_lanes(other.1) << 8
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        (self.0 | self.1).is_zero()
    }
}

impl<H: Half> Boxes for Halves<H> {
    #[inline(always)]
    fn look_up([first, second]: [[u8; 16]; 2], indices: Self) -> Self {
        Self(H::look_up(first, indices.0), H::look_up(second, indices.1))
    }

    #[inline(always)]
    fn other_stacks(self) -> [Self; 2] {
        let next = Self(self.0.next_stack(), self.1.next_stack());
        [next, Self(next.0.next_stack(), next.1.next_stack())]
    }

    #[inline(always)]
    fn other_bands(self) -> [Self; 2] {
        let middle = self.0.straddle(self.1);
        [Self(middle, self.0), Self(self.1, middle)]
    }
}
