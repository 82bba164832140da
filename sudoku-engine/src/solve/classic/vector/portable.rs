//! Plain arrays, for any processor. The compiler vectorises them where it can.

use std::ops::{Add, BitAnd, BitOr, Sub};

use super::halves::{Half, Halves};
use super::{Backend, Lanes, Task, Vector};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable<8>>()
}

/// The backend with `WIDTH` lanes.
pub(crate) struct Portable<const WIDTH: usize>;

impl<const WIDTH: usize> Backend for Portable<WIDTH> {
    type Lanes = Array<WIDTH>;
    type Boxes = Halves<Array<8>>;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Array<const N: usize>([u16; N]);

impl<const N: usize> Array<N> {
    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for index in 0..N {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    #[inline]
    fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |element, _| change(element))
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = $function:ident),+) => {$(
        impl<const N: usize> $operator for Array<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self { self.zip(other, u16::$function) }
        }
    )+};
}

operators!(BitAnd::bitand = bitand, BitOr::bitor = bitor);
operators!(Add::add = wrapping_add, Sub::sub = wrapping_sub);

// SAFETY: a transparent wrapper of `[u16; N]`.
unsafe impl<const N: usize> Vector for Array<N> {
    #[inline]
    fn splat(value: u16) -> Self {
        Self([value; N])
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline]
    fn shl(self, bits: u32) -> Self {
        self.map(|lane| lane << bits)
    }

    #[inline]
    fn shr(self, bits: u32) -> Self {
        self.map(|lane| lane >> bits)
    }

    /// Signed, because that is the one that every x86-64 processor has.
    #[inline]
    fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| (a as i16).min(b as i16) as u16)
    }

    #[inline]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| u16::from(a == b).wrapping_neg())
    }

    #[inline]
    fn equal_lanes(self, other: Self) -> u32 {
        (0..N).fold(0, |lanes, lane| lanes | u32::from(self.0[lane] == other.0[lane]) << lane)
    }

    #[inline]
    fn count_ones(self) -> Self {
        self.map(|lane| lane.count_ones() as u16)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0 == [0; N]
    }
}

impl<const N: usize> Lanes for Array<N> {
    #[inline]
    fn transpose(block: &mut [Self; 8]) {
        let rows = *block;
        for (row, vector) in block.iter_mut().enumerate() {
            vector.0 = std::array::from_fn(|lane| rows[lane % 8].0[lane / 8 * 8 + row]);
        }
    }
}

impl Half for Array<8> {
    #[inline]
    fn look_up(table: [u8; 16], indices: Self) -> Self {
        indices.map(|index| table[usize::from(index % 16)].into())
    }

    #[inline]
    fn next_stack(self) -> Self {
        let [a, b, c, _, d, e, f, _] = self.0;
        Self([b, c, a, b, e, f, d, e])
    }

    #[inline]
    fn straddle(self, next: Self) -> Self {
        let ([.., a, b, c, d], [e, f, g, h, ..]) = (self.0, next.0);
        Self([a, b, c, d, e, f, g, h])
    }
}
