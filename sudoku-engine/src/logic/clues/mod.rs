//! The techniques for clues. They see only relations, so each serves every rule.
//!
//! Levels rest on them, so those on the ladder are defined by what is true of a clue, and never by
//! how much a relation's own narrowing happens to find.

mod bounds;
mod fitting;
mod pieces;
mod telling;
#[cfg(test)]
mod tests;
mod ways;

use super::Technique;
use super::barren::Barren;
use super::board::Board;
use super::finds::{DONE, Finds, Flow};
use super::geometry::Geometry;
use super::mask::Mask;
use super::step::Reason;
use crate::board::relation::{Candidates, Part, Role, Sight};
use crate::board::{Cell, Digit, DigitSet, Rules};
use crate::words::{message, or};

/// A board with no geometry, so that all this is compiled once. A filled cell has its digit as its
/// one candidate.
struct Scene<'a> {
    rules: &'a Rules,
    values: &'a [u8],
    candidates: Candidates,
    /// For each cell, whether it has changed since the technique last looked.
    changed: Vec<bool>,
    dormant: &'a [bool],
}

/// A cell and some of its digits.
type Marks = (u16, u32);

/// The part of [`Finds`] that needs no geometry.
trait Report {
    fn remove(&mut self, gone: &[Marks], why: &mut dyn FnMut() -> Reason) -> Flow;
    fn place(&mut self, marks: Marks, why: &mut dyn FnMut() -> Reason) -> Flow;
    fn spend(&mut self, steps: u64) -> Flow;
    fn barren(&mut self) -> &mut Barren;
}

pub(super) fn find<G: Geometry>(
    technique: Technique,
    board: &Board<G>,
    finds: &mut Finds<G>,
) -> Flow {
    if G::IS_CLASSIC || board.rules.clues().is_empty() || finds.focus().is_empty() {
        return DONE;
    }
    if technique == Technique::CluePointing {
        return pointing(board, finds);
    }
    let digits = |cell| board.value(cell).map_or(board.marks(cell), DigitSet::from).bits();
    // A hole is in no clue and no house, so any one digit stands in for it.
    let digits = |cell| digits(cell) | u32::from(board.rules.is_hole_at(cell));
    let cells: Vec<u32> = (0..board.values().len()).map(digits).collect();
    if cells.contains(&0) {
        return DONE;
    }
    let mut scene = Scene {
        rules: board.rules,
        values: board.values(),
        changed: (0..cells.len()).map(|cell| finds.focus().has(cell)).collect(),
        candidates: Candidates::new(cells),
        dormant: board.dormant,
    };
    scene.find(technique, &mut (board, finds))
}

impl<'a> Scene<'a> {
    fn find(&mut self, technique: Technique, report: &mut dyn Report) -> Flow {
        match technique {
            Technique::ClueRemainder => fitting::remainder(self, report),
            Technique::ClueBounds => bounds::find(self, report),
            Technique::LongClue => fitting::narrowing(self, report),
            _ => fitting::by_ways(technique, self, report),
        }
    }

    /// The parts of each clue that is not dormant.
    fn clues(&self) -> impl Iterator<Item = (usize, &'a [Part])> + use<'a> {
        let dormant = self.dormant;
        self.rules.relations().by_clue().filter(move |&(clue, _)| dormant.get(clue) != Some(&true))
    }

    /// Their stated parts that may have something new to give, each with its place in its clue.
    fn stirred_parts(&self) -> Vec<(usize, &'a Part)> {
        let mut stirred = Vec::new();
        for (place, part) in self.clues().flat_map(|(_, parts)| parts.iter().enumerate()) {
            if part.role == Role::Stated && self.has_changed(&part.relation.cells) {
                stirred.push((place, part));
            }
        }
        stirred
    }

    fn has_changed(&self, cells: &[u16]) -> bool {
        cells.iter().any(|&cell| self.changed[usize::from(cell)])
    }

    fn sight(&self) -> &'a Sight {
        &self.rules.relations().sight
    }

    fn is_open(&self, cell: u16) -> bool {
        self.values[usize::from(cell)] == 0
    }

    fn cell(&self, cell: u16) -> Cell {
        Cell::from_index(cell.into(), self.rules.side())
    }
}

/// A digit goes from the cells that see all its places in a house, where a clue makes them see.
fn pointing<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for digit in board.digits() {
        for house in 0..board.geometry.houses().len() {
            let places = board.places_in(house, digit);
            if places.len() > 1 {
                let in_groups = board
                    .geometry
                    .groups_around(places)
                    .map(|group| board.geometry.groups()[group]);
                let seeing = in_groups
                    .fold(board.geometry.seeing_all(places), |seeing, group| seeing & !group);
                finds.remove(board, digit, seeing, || {
                    let (name, cells) = (board.group_name(house), or(board.named(places)));
                    let targets = crate::words::and(board.named(seeing & board.places(digit)));
                    Reason::new(message!("clue_pointing", house = name, digit, cells, targets))
                        .groups(board, [house])
                        .colour(board, places, digit)
                })?;
            }
        }
    }
    DONE
}

impl<G: Geometry> Report for (&Board<'_, G>, &mut Finds<G>) {
    fn remove(&mut self, gone: &[Marks], why: &mut dyn FnMut() -> Reason) -> Flow {
        let each = gone.iter().flat_map(|&(cell, digits)| {
            DigitSet::from_bits(digits).iter().map(move |digit| (digit, G::Set::only(cell.into())))
        });
        self.1.remove_each(self.0, each, why)
    }

    fn place(&mut self, (cell, digit): Marks, why: &mut dyn FnMut() -> Reason) -> Flow {
        self.1.place(self.0, cell.into(), Digit::from_index(digit.trailing_zeros() as usize), why)
    }

    fn spend(&mut self, steps: u64) -> Flow {
        self.1.spend(steps)
    }

    fn barren(&mut self) -> &mut Barren {
        &mut self.1.barren
    }
}
