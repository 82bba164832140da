//! The phrases that explanations are made of.

use std::fmt::Display;

use super::Step;
use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use crate::board::{Cell, DigitSet};

/// `a, b and c`.
pub(crate) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "and")
}

/// `a, b or c`.
pub(super) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "or")
}

fn list(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `r1c1 is 5`, or `r1c1 and r1c2 cannot be 5, and r2c2 cannot be 5 or 6`.
pub(super) fn conclusion(step: &Step) -> String {
    let mut losses: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for gone in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
        let digits: DigitSet = gone.iter().map(|candidate| candidate.digit).collect();
        match losses.iter_mut().find(|(lost, _)| *lost == digits) {
            Some((_, cells)) => cells.push(gone[0].cell),
            None => losses.push((digits, vec![gone[0].cell])),
        }
    }
    let placed = step.placements().iter().map(|new| format!("{} is {}", new.cell, new.digit));
    let lost =
        losses.iter().map(|(digits, cells)| format!("{} cannot be {}", and(cells), or(*digits)));
    placed.chain(lost).collect::<Vec<_>>().join(", and ")
}

impl<G: Geometry> Board<'_, G> {
    /// The cells of a set, to go in a list.
    pub(super) fn named(&self, cells: G::Set) -> impl Iterator<Item = Cell> {
        cells.cells().map(|cell| self.cell(cell))
    }

    /// `row 3`, or `the cage at r1c1`.
    pub(super) fn group_name(&self, group: usize) -> String {
        let (houses, cages) = (self.rules.houses(), self.rules.cages());
        match group.checked_sub(houses.len()).map(|cage| cages.get(cage)) {
            None => houses[group].to_string(),
            Some(Some(cage)) => format!("the cage at {}", cage.cells()[0]),
            Some(None) => "the magic square".into(),
        }
    }
}
