//! Sparing a technique the totals that have not changed.

use super::Technique;
use super::mask::Mask;

/// These weigh one total or clue at a time, and find nothing new in one whose cells have not changed.
const ON_TOTALS: [Technique; 12] = [
    Technique::CageRemainder,
    Technique::CageCombination,
    Technique::CageLock,
    Technique::HouseSum,
    Technique::HiddenCage,
    Technique::WideHiddenCage,
    Technique::ClueRemainder,
    Technique::ClueBounds,
    Technique::ClueCombination,
    Technique::ClueLock,
    Technique::WholeClue,
    Technique::ClueAndHouse,
];

/// For each technique [on totals](ON_TOTALS), the cells that have changed since it last looked.
pub(super) struct Unseen<Set>([Set; ON_TOTALS.len()]);

impl<Set: Mask> Unseen<Set> {
    pub(super) fn new() -> Self {
        Self([Set::EMPTY; ON_TOTALS.len()])
    }

    #[inline]
    pub(super) fn add(&mut self, changed: Set) {
        self.0.iter_mut().for_each(|unseen| *unseen |= changed);
    }

    /// Says that `technique` has not finished with `cells` after all.
    pub(super) fn put_back(&mut self, technique: Technique, cells: Set) {
        let unseen = ON_TOTALS.iter().zip(&mut self.0).filter(|(it, _)| **it == technique);
        unseen.for_each(|(_, unseen)| *unseen |= cells);
    }

    /// The cells that `technique` must look at now.
    #[inline]
    pub(super) fn take(&mut self, technique: Technique) -> Set {
        let place = ON_TOTALS.iter().position(|&on_totals| on_totals == technique);
        place.map_or(!Set::EMPTY, |place| std::mem::replace(&mut self.0[place], Set::EMPTY))
    }
}
