//! Climbing the ladder with no explanations.

use super::board::Board;
use super::finds::{Finds, Want};
use super::geometry::Geometry;
use super::mask::Mask;
use super::{Level, Technique, TechniqueSet};
use crate::solve::{Budget, Stopped};

/// Uses the lowest rung that changes anything until the cells of `goal` are filled, and returns
/// the highest level that it used; or `None` if it gets stuck.
pub(super) fn climb<G: Geometry>(
    board: &mut Board<G>,
    techniques: TechniqueSet,
    goal: G::Set,
    budget: &Budget,
) -> Result<Option<Level>, Stopped> {
    climb_with(board, &mut Finds::new(Want::Changes, techniques, budget), goal)
}

/// The same with the techniques, the budget and the memory of `finds`.
pub(super) fn climb_with<G: Geometry>(
    board: &mut Board<G>,
    finds: &mut Finds<G>,
    goal: G::Set,
) -> Result<Option<Level>, Stopped> {
    let techniques = finds.allowed();
    let singles = TechniqueSet::from(Technique::HiddenSingle).with(Technique::NakedSingle);
    let has_singles = (singles - techniques).is_empty();
    let rungs = if has_singles { techniques - singles } else { techniques };
    let (mut level, mut changed) = (Level::Easy, board.open());
    let mut unseen = Unseen::new();
    loop {
        if has_singles {
            changed |= fill_singles(board, changed, goal);
        }
        if !board.open().meets(goal) {
            return Ok(Some(level));
        }
        unseen.add(changed);
        let rung = rungs.iter().find(|&technique| {
            finds.focus_on(unseen.take(technique));
            finds.search(board, technique)
        });
        let Some(rung) = rung else {
            return finds.ran_in_full().and(Ok(None));
        };
        level = level.max(rung.level());
        changed = finds.apply_changes(board);
        if changed.is_empty() {
            return Ok(None);
        }
    }
}

/// Places singles until none is left or `goal` is filled, and returns the cells whose candidates
/// changed. Only houses with a `changed` cell can have a new one.
pub(super) fn fill_singles<G: Geometry>(
    board: &mut Board<G>,
    mut changed: G::Set,
    goal: G::Set,
) -> G::Set {
    let mut all_changed = G::Set::EMPTY;
    while !changed.is_empty() && board.open().meets(goal) {
        let mut unchecked = std::mem::replace(&mut changed, G::Set::EMPTY);
        let [naked, ..] = board.cells_by_count();
        for cell in naked.cells() {
            if let Some(digit) = board.marks(cell).single() {
                changed |= board.place(cell, digit);
            }
        }
        if changed.is_empty() {
            for (house, &cells) in board.geometry.houses().iter().enumerate() {
                if cells.meets(unchecked) {
                    for digit in board.lone_digits(house) {
                        if let Some(cell) = (board.places(digit) & cells).first() {
                            changed |= board.place(cell, digit);
                        }
                    }
                    unchecked |= changed;
                }
            }
        } else {
            // Naked singles are the cheaper to find, so the houses wait until those run out.
            changed |= unchecked;
        }
        all_changed |= changed;
    }
    all_changed
}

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
