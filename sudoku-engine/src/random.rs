//! Randomness that is the same on every platform and in every version.
//!
//! Only raw ChaCha words are used: the sampling and shuffling in `rand` change between its versions.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::names::excerpt;

/// The 256 bits from which random choices are made. `Debug` does not show them.
///
/// As text it is a decimal number below 2⁶⁴, or 64 hexadecimal digits.
///
/// ```
/// use sudoku_engine::Seed;
///
/// assert_eq!("7".parse(), Ok(Seed::from(7)));
/// assert_eq!(format!("{:?}", Seed::from(7)), "Seed(..)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

/// Why there is no seed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// The text is not a seed.
    #[error(
        "{0:?} is not a seed: use a number from 0 to 18446744073709551615, or 64 hexadecimal digits"
    )]
    Syntax(String),
    /// The system gave no random bytes, or the `entropy` feature is off.
    #[error("no random seed is available: {0}")]
    NoEntropy(String),
}

impl Seed {
    /// The seed with these bytes.
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// Its bytes.
    pub const fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// A seed from the operating system. It fails in a build without the `entropy` feature.
    pub fn random() -> Result<Self, SeedError> {
        #[cfg(feature = "entropy")]
        {
            use rand::TryRng;
            let mut bytes = [0; 32];
            rand::rngs::SysRng
                .try_fill_bytes(&mut bytes)
                .map_err(|error| SeedError::NoEntropy(error.to_string()))?;
            Ok(Self(bytes))
        }
        #[cfg(not(feature = "entropy"))]
        Err(SeedError::NoEntropy("the engine was built without its entropy feature".into()))
    }

    /// The text that parses back to this seed.
    pub fn to_text(self) -> String {
        match self.0.split_first_chunk() {
            Some((&low, high)) if high.iter().all(|&byte| byte == 0) => {
                u64::from_le_bytes(low).to_string()
            }
            _ => self.0.iter().map(|byte| format!("{byte:02x}")).collect(),
        }
    }
}

/// The number fills the first eight bytes, least significant first, and the rest are zero.
impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let bad = || SeedError::Syntax(excerpt(text));
        if text.len() != 64 {
            return text.parse::<u64>().map(Self::from).map_err(|_| bad());
        }
        let mut bytes = [0; 32];
        for (place, symbol) in text.chars().enumerate() {
            bytes[place / 2] = bytes[place / 2] << 4 | symbol.to_digit(16).ok_or_else(bad)? as u8;
        }
        Ok(Self(bytes))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// One of a seed's 2⁶⁴ independent streams of random choices.
#[derive(Clone)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) const PARTS: usize = 1 << 24;

    pub(crate) fn new(seed: Seed, stream: u64) -> Self {
        let mut words = ChaCha8Rng::from_seed(seed.0);
        words.set_stream(stream);
        Self(words)
    }

    /// Skips to one of the stream's [parts](Random::PARTS). Each has 2⁴⁴ words, so none runs into the next.
    pub(crate) fn part(mut self, part: u32) -> Self {
        self.0.set_word_pos(u128::from(part) << 44);
        self
    }

    /// A stream of its own for each `name`, which has no zero byte.
    pub(crate) fn fork(self, name: &str) -> Self {
        name.as_bytes().chunks(32).fold(self, |mut random, chunk| {
            let mut key = [0; 32];
            random.0.fill_bytes(&mut key);
            key.iter_mut().zip(chunk).for_each(|(key, byte)| *key ^= byte);
            Self(ChaCha8Rng::from_seed(key))
        })
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`. The bias is at most `bound` in 2³², too small to matter here.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.word()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fork_depends_on_its_name_and_on_its_stream() {
        let word = |stream, name| Random::new(Seed::from(1), stream).fork(name).word();
        let words = [word(0, "thermo"), word(0, "arrow"), word(1, "thermo")];
        assert_eq!(words, [141_901_621, 2_801_614_952, 1_852_044_916]);
    }
}
