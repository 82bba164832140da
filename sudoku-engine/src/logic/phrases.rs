//! The phrases that explanations share.

use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use super::{Candidate, Level, Technique};
use crate::board::{Cell, Digit, DigitSet};
use crate::words::{Join, Message, Value, and, message, or};

impl Technique {
    /// Its [title](Technique::title), for any language.
    pub fn words(self) -> Message {
        Message::title("technique", self.name())
    }

    /// A paragraph that teaches it.
    pub fn description(self) -> Message {
        Message::description("technique", self.name())
    }
}

impl Level {
    /// Its name as a heading: `Beyond Expert`.
    pub fn words(self) -> Message {
        Message::title("level", self.name())
    }

    /// What a puzzle of this level asks of a player.
    pub fn description(self) -> Message {
        Message::description("level", self.name())
    }
}

/// `r1c1 is 5`, or `r1c1 and r1c2 cannot be 5, and r2c2 cannot be 5 or 6`.
pub(super) fn result(placements: &[Candidate], eliminations: &[Candidate]) -> Value {
    let mut losses: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for gone in eliminations.chunk_by(|a, b| a.cell == b.cell) {
        let digits: DigitSet = gone.iter().map(|candidate| candidate.digit).collect();
        match losses.iter_mut().find(|(lost, _)| *lost == digits) {
            Some((_, cells)) => cells.push(gone[0].cell),
            None => losses.push((digits, vec![gone[0].cell])),
        }
    }
    let placed = placements.iter().map(|new| is(new.cell, new.digit));
    let lost = losses
        .into_iter()
        .map(|(digits, cells)| message!("result-cannot", cells = and(cells), digits = or(digits)));
    let mut results: Vec<Message> = placed.chain(lost).collect();
    if results.len() == 1 { results.remove(0).into() } else { Join::Clauses.of(results) }
}

/// `r1c1 is 5`.
pub(super) fn is(cell: Cell, digit: Digit) -> Message {
    message!("result-is", cell, digit)
}

impl<G: Geometry> Board<'_, G> {
    /// The cells of a set, to go in a list.
    pub(super) fn named(&self, cells: G::Set) -> impl Iterator<Item = Cell> {
        cells.cells().map(|cell| self.cell(cell))
    }

    /// `r1c1 and r1c2`: those of `cells` that have any of `digits` to lose.
    pub(super) fn targets(&self, cells: G::Set, digits: impl Into<DigitSet>) -> Value {
        let digits = digits.into();
        let losing = cells.cells().take_while(|&cell| cell < self.geometry.cell_count());
        let losing = losing.filter(|&cell| !(self.marks(cell) & digits).is_empty());
        and(losing.map(|cell| self.cell(cell)))
    }

    /// `row 3`, or `the cage at r1c1`.
    pub(super) fn group_name(&self, group: usize) -> Value {
        let (houses, cages) = (self.rules.houses(), self.rules.cages());
        match group.checked_sub(houses.len()).map(|cage| cages.get(cage)) {
            None => (&houses[group]).into(),
            Some(Some(cage)) => message!("cage", cell = cage.cells()[0]).into(),
            Some(None) => message!("magic_square").into(),
        }
    }

    /// Why two cells that see each other cannot hold the same digit: the group that they share.
    pub(super) fn shared_group(&self, a: usize, b: usize) -> Value {
        let group = self.geometry.groups_around(G::Set::of([a, b])).next();
        group.map_or_else(|| message!("sight").into(), |group| self.group_name(group))
    }
}
