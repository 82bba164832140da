//! Climbing the ladder with no explanations.

use super::board::Board;
use super::fill::fill_singles;
use super::finds::{Finds, Want};
use super::geometry::Geometry;
use super::mask::Mask;
use super::unseen::Unseen;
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
