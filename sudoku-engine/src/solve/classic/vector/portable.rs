//! Plain arrays, for any processor. The compiler vectorises them where it can.

use std::ops::{Add, BitAnd, BitOr, Sub};

use super::{Backend, Lanes, Task, Vector, Words};

pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable<8>>()
}

/// The backend with `WIDTH` lanes.
pub(crate) struct Portable<const WIDTH: usize>;

impl<const WIDTH: usize> Backend for Portable<WIDTH> {
    type Lanes = Array<u16, WIDTH>;
    type Words = Array<u32, 8>;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Array<T, const N: usize>([T; N]);

impl<T: Copy, const N: usize> Array<T, N> {
    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        for index in 0..N {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    #[inline]
    fn map(self, change: impl Fn(T) -> T) -> Self {
        self.zip(self, |element, _| change(element))
    }
}

macro_rules! vector {
    ($element:ty) => {
        vector!($element: BitAnd::bitand = bitand, BitOr::bitor = bitor, Add::add = wrapping_add, Sub::sub = wrapping_sub);

        impl<const N: usize> Vector for Array<$element, N> {
            #[inline]
            fn without(self, other: Self) -> Self { self.zip(other, |a, b| a & !b) }
            #[inline]
            fn shl(self, bits: u32) -> Self { self.map(|element| element << bits) }
            #[inline]
            fn shr(self, bits: u32) -> Self { self.map(|element| element >> bits) }
        }
    };
    ($element:ty: $($operator:ident::$method:ident = $function:ident),+) => {$(
        impl<const N: usize> $operator for Array<$element, N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self { self.zip(other, <$element>::$function) }
        }
    )+};
}

vector!(u16);
vector!(u32);

// SAFETY: a transparent wrapper of `[u16; N]`.
unsafe impl<const N: usize> Lanes for Array<u16, N> {
    const WIDTH: usize = N;

    #[inline]
    fn splat(value: u16) -> Self {
        Self([value; N])
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        self.zip(other, Ord::min)
    }

    #[inline]
    fn where_any(self, test: Self) -> Self {
        self.zip(test, |lane, test| if test == 0 { 0 } else { lane })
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
    fn transpose(block: &mut [Self; 8]) {
        let rows = *block;
        for (row, vector) in block.iter_mut().enumerate() {
            vector.0 = std::array::from_fn(|lane| rows[lane % 8].0[lane / 8 * 8 + row]);
        }
    }
}

impl Words for Array<u32, 8> {
    #[inline]
    fn load([[a, b, c, d], [e, f, g, h]]: [[u32; 4]; 2]) -> Self {
        Self([a, b, c, d, e, f, g, h])
    }

    #[inline]
    fn store(self) -> [[u32; 4]; 2] {
        let [a, b, c, d, e, f, g, h] = self.0;
        [[a, b, c, d], [e, f, g, h]]
    }

    #[inline]
    fn times(self, factor: u32) -> Self {
        self.map(|word| word.wrapping_mul(factor))
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, u32::bitor) == 0
    }

    #[inline]
    fn next_band(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([b, c, a, d, f, g, e, h])
    }

    #[inline]
    fn swap_halves(self) -> Self {
        let [first, second] = self.store();
        Self::load([second, first])
    }

    #[inline]
    fn first_halves(self, other: Self) -> Self {
        Self::load([self.store()[0], other.store()[0]])
    }
}
