//! A set of the numbers that some cells may add up to.

/// The numbers from `least` to `most`, but for some gaps. Gaps are known only in a short range, so
/// a set may have numbers that the cells cannot make, and never lacks one that they can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) least: i32,
    pub(super) most: i32,
    /// Bit *i* is set if `least` + *i* is missing. There are none at or past `most`.
    gaps: u64,
}

impl Totals {
    #[inline]
    pub(super) fn between(least: i32, most: i32) -> Self {
        Self { least, most, gaps: 0 }
    }

    /// The numbers `start` + *i* for each bit *i*.
    #[inline]
    pub(super) fn of_bits(start: i32, bits: u64) -> Option<Self> {
        let (low, high) = (bits.trailing_zeros(), bits.checked_ilog2()?);
        let gaps = !(bits >> low) & ((1 << (high - low)) - 1);
        Some(Self { least: start + low as i32, most: start + high as i32, gaps })
    }

    /// Bit *i* for each `start` + *i* that it has.
    #[inline]
    pub(super) fn bits_from(self, start: i32) -> u64 {
        let (low, high) = (self.least - start, self.most - start);
        if high < 0 || low > 63 {
            return 0;
        }
        let range = !0 << low.max(0) & !0 >> (63 - high.min(63));
        let gaps =
            if low < 0 { self.gaps.unbounded_shr(low.unsigned_abs()) } else { self.gaps << low };
        range & !gaps
    }

    #[inline]
    pub(super) fn shifted(self, by: i32) -> Self {
        Self { least: self.least + by, most: self.most + by, ..self }
    }

    #[inline]
    pub(super) fn intersection(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        if self.gaps | other.gaps == 0 || most - least > 63 {
            return (least <= most).then(|| Self::between(least, most));
        }
        Self::of_bits(least, self.bits_from(least) & other.bits_from(least))
    }

    /// Each of its numbers plus each of the other's.
    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        let (least, most) = (self.least + other.least, self.most + other.most);
        if self.gaps | other.gaps == 0 || most - least > 63 {
            return Self::between(least, most);
        }
        let (mine, mut theirs) = (self.bits_from(self.least), other.bits_from(other.least));
        let mut sums = 0;
        while theirs != 0 {
            sums |= mine << theirs.trailing_zeros();
            theirs &= theirs - 1;
        }
        Self { least, most, gaps: !sums & ((1 << (most - least)) - 1) }
    }

    #[inline]
    pub(super) fn negated(self) -> Self {
        let span = self.most - self.least;
        let gaps = if span > 63 { 0 } else { self.gaps.reverse_bits() >> (63 - span) };
        Self { least: -self.most, most: -self.least, gaps }
    }

    /// Each of its numbers times a `weight` above 0.
    #[inline]
    pub(super) fn times(self, weight: i32) -> Self {
        if weight == 1 { self } else { Self::between(self.least * weight, self.most * weight) }
    }

    /// The numbers that `weight` takes into it. The range may be empty.
    #[inline]
    pub(super) fn over(self, weight: i32) -> Self {
        match weight {
            1 => self,
            _ => Self::between(-(-self.least).div_euclid(weight), self.most.div_euclid(weight)),
        }
    }
}
