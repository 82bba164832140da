//! The looks at clues that are known to find nothing.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

/// Each look is kept as its hash. Candidates outside a piece only ever dwindle, so a look that
/// found nothing will find nothing again.
pub(super) type Barren = HashSet<u64, BuildHasherDefault<Mixer>>;

/// The standard hasher would take longer than most looks do.
#[derive(Clone, Default)]
pub(super) struct Mixer(u64);

impl Hasher for Mixer {
    fn write_u64(&mut self, number: u64) {
        let mixed = (self.0 ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 29;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
