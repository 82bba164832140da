//! The looks at clues that are known to find nothing.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::pieces::Piece;
use super::{Marks, Scene};

/// Each is the hash of a [`look`]. Candidates outside a piece only ever dwindle, so a look that
/// found nothing will find nothing again.
pub(in crate::logic) type Barren = HashSet<u64, BuildHasherDefault<Mixer>>;

/// Stands for a piece and its candidates, less those that are `gone`. It is even. One more stands
/// for the same, with a look for locks too.
pub(super) fn look(scene: &Scene, piece: &Piece, gone: &[Marks]) -> u64 {
    let mut mixer = Mixer::default();
    let house = piece.house.iter().flat_map(|house| house.indices()).map(|&cell| cell.into());
    for number in
        piece.clues.iter().copied().chain([piece.part, piece.relations.len()]).chain(house)
    {
        mixer.write_u64(number as u64);
    }
    for &cell in &piece.cells {
        let lost = gone.iter().find(|marks| marks.0 == cell).map_or(0, |marks| marks.1);
        mixer.write_u64(u64::from(cell) << 32 | u64::from(scene.candidates.get(cell) & !lost));
    }
    mixer.finish() & !1
}

/// The standard hasher would take longer than most looks do.
#[derive(Clone, Default)]
pub(in crate::logic) struct Mixer(u64);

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
