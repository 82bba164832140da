/// The bytes that choose one call's arguments. Zero chooses a good one, and so does running out.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound.max(1)
    }

    pub fn among<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn is_null(&mut self) -> bool {
        self.byte() >= 248
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        (0..self.below(128)).map(|_| self.byte()).collect()
    }

    /// Mostly small, but anything at all is possible.
    pub fn number(&mut self) -> u64 {
        match self.byte() {
            byte @ 0..128 => (byte % 5).into(),
            byte @ 128..208 => (byte - 128).into(),
            byte @ 208..224 => u64::MAX - u64::from(byte - 208),
            224..240 => (1_u64 << self.below(64)) - self.below(2) as u64,
            _ => u64::from_le_bytes(std::array::from_fn(|_| self.byte())),
        }
    }
}
