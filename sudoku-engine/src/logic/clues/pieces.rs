//! What each technique looks at: part of a clue, a whole one, or clues together with a house.

use std::borrow::Cow;

use super::Scene;
use crate::board::relation::{Kind, Part, Relation};
use crate::board::{DigitSet, House};
use crate::logic::{Level, Technique};
use crate::sorting::Sorting;

/// The most empty cells of a part at Medium, unless they all see each other.
const MOST_IN_PART: usize = 5;
/// The most that do see each other.
const MOST_IN_GROUP: usize = 9;
const MOST_IN_CLUE: usize = 10;
/// The most empty cells of a house and its clues together.
const MOST_WITH_HOUSE: usize = 14;
const MOST_IN_CLUSTER: usize = 26;

/// Some relations that are weighed together.
pub(super) struct Piece<'a> {
    /// The places of their clues among the puzzle's.
    pub(super) clues: Vec<usize>,
    /// For a part, its place among those of its clue.
    pub(super) part: usize,
    pub(super) house: Option<&'a House>,
    pub(super) relations: Vec<Cow<'a, Relation>>,
    /// Theirs, each once, and in the order of the first relation.
    pub(super) cells: Vec<u16>,
}

impl<'a> Piece<'a> {
    fn new(
        clues: Vec<usize>,
        house: Option<&'a House>,
        mut relations: Vec<Cow<'a, Relation>>,
    ) -> Self {
        relations.extend(house.map(|house| {
            let kind = Kind::Sets(vec![DigitSet::full(house.indices().len()).bits()]);
            Cow::Owned(Relation { cells: house.indices().into(), kind })
        }));
        let mut cells = Vec::new();
        for cell in relations.iter().flat_map(|relation| &relation.cells) {
            if !cells.contains(cell) {
                cells.push(*cell);
            }
        }
        Self { clues, part: 0, house, relations, cells }
    }

    fn of_parts(parts: impl IntoIterator<Item = &'a Part>, house: Option<&'a House>) -> Self {
        let (mut clues, relations): (Vec<_>, _) =
            parts.into_iter().map(|part| (part.clue, Cow::Borrowed(&part.relation))).unzip();
        clues.dedup();
        Self::new(clues.into_iter().flatten().collect(), house, relations)
    }
}

impl<'a> Scene<'a> {
    pub(super) fn open_cells(&self, cells: &[u16]) -> impl Iterator<Item = u16> + Clone {
        cells.iter().copied().filter(|&cell| self.is_open(cell))
    }

    /// Each link of each line and each other relation, that is of a size for `technique`.
    pub(super) fn parts(&mut self, technique: Technique) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        for (place, Part { clue, relation, .. }) in self.stirred_parts() {
            let width = match relation.kind {
                Kind::Chain(_) => 2,
                Kind::Among(_) => 1,
                _ => relation.cells.len(),
            };
            for (start, cells) in relation.cells.windows(width).enumerate() {
                if !self.has_changed(cells) || !self.suits(technique, cells) {
                    continue;
                }
                let part = match &relation.kind {
                    _ if width == relation.cells.len() => Cow::Borrowed(relation),
                    Kind::Chain(chain) => Cow::Owned(chain.link(start, cells)),
                    kind => Cow::Owned(Relation { cells: cells.into(), kind: kind.clone() }),
                };
                if !self.is_idle_link(&part, technique == Technique::ClueLock) {
                    let piece = Piece::new(vec![clue.unwrap_or_default()], None, vec![part]);
                    pieces.push(Piece { part: place, ..piece });
                }
            }
        }
        pieces
    }

    fn suits(&self, technique: Technique, cells: &[u16]) -> bool {
        let open = self.open_cells(cells).count();
        match technique {
            Technique::ClueRemainder => open == 1,
            Technique::WholeClue => open <= MOST_IN_CLUE && !self.is_narrow(cells, open),
            _ => open > 1 && self.is_narrow(cells, open),
        }
    }

    /// Whether it is a link with nothing to give, as most are. Its own narrowing is exact, but finds
    /// the locks only of two cells that each have a choice.
    fn is_idle_link(&mut self, relation: &Relation, for_locks: bool) -> bool {
        let (Kind::Chain(_), &[first, second]) = (&relation.kind, &relation.cells[..]) else {
            return false;
        };
        let has_choice = |cell| !self.candidates.get(cell).is_power_of_two();
        if first == second || for_locks && !(has_choice(first) && has_choice(second)) {
            return false;
        }
        let sight = for_locks.then_some(self.sight());
        let is_idle = relation.narrow(&mut self.candidates, sight).is_ok()
            && self.candidates.changes.is_empty();
        self.candidates.undo_to(0);
        is_idle
    }

    pub(super) fn pieces(&mut self, technique: Technique) -> Vec<Piece<'a>> {
        let mut pieces = self.larger_pieces(technique);
        if technique.level() < Level::Expert {
            pieces.append(&mut self.parts(technique));
        }
        pieces
    }

    fn larger_pieces(&self, technique: Technique) -> Vec<Piece<'a>> {
        let relations = self.rules.relations();
        let within =
            |most| move |piece: &Piece| (2..=most).contains(&self.open_cells(&piece.cells).count());
        let meets = |house: &House, part: &Part| {
            self.open_cells(&part.relation.cells).any(|cell| house.indices().contains(&cell))
        };
        let has_changed =
            |parts: &[Part]| parts.iter().any(|it| self.has_changed(&it.relation.cells));
        let houses = self.rules.houses().iter();
        match technique {
            Technique::WholeClue => {
                let stirred = self.clues().filter(|(_, parts)| has_changed(parts));
                let wholes = stirred.map(|(_, parts)| Piece::of_parts(parts, None));
                wholes.chain(self.groups_of_clues()).filter(within(MOST_IN_CLUE)).collect()
            }
            Technique::ClueAndHouse => {
                let clues = self
                    .clues()
                    .filter(|(_, parts)| within(MOST_IN_CLUE)(&Piece::of_parts(*parts, None)));
                let pairs = clues.flat_map(|(_, parts)| {
                    let met = houses.clone().filter(move |house| {
                        parts.iter().any(|part| meets(house, part))
                            && (has_changed(parts) || self.has_changed(house.indices()))
                    });
                    met.map(move |house| Piece::of_parts(parts, Some(house)))
                });
                pairs.filter(within(MOST_WITH_HOUSE)).collect()
            }
            Technique::ClueCluster => {
                let cluster = |house| {
                    let is_short = |part: &&Part| {
                        matches!(part.relation.kind, Kind::Chain(_))
                            || self.open_cells(&part.relation.cells).count() <= MOST_IN_CLUE
                    };
                    let parts =
                        relations.parts.iter().filter(|part| meets(house, part)).filter(is_short);
                    Piece::of_parts(parts, Some(house))
                };
                let mut clusters: Vec<Piece> = houses
                    .map(cluster)
                    .filter(|piece| !piece.clues.is_empty())
                    .filter(within(MOST_IN_CLUSTER))
                    .collect();
                clusters.order_by_key(|piece| self.open_cells(&piece.cells).count());
                clusters
            }
            _ => Vec::new(),
        }
    }

    fn is_narrow(&self, cells: &[u16], open: usize) -> bool {
        let sees_all = |cell| {
            self.open_cells(cells).all(|other| other == cell || self.sight().sees(cell, other))
        };
        open <= MOST_IN_PART || open <= MOST_IN_GROUP && self.open_cells(cells).all(sees_all)
    }

    /// The clues that say only that some cells differ, and so have no relation.
    fn groups_of_clues(&self) -> Vec<Piece<'a>> {
        let (frame, mut pieces) = (self.rules.frame(), Vec::new());
        for (number, clue) in self.rules.clues().iter().enumerate() {
            let rule = clue.definition();
            if rule.house().is_some() && clue.cells.len() < frame.digits() {
                let cells = clue.cells.iter().map(|&cell| frame.place(cell)).collect();
                pieces.push(Piece::new(
                    vec![number],
                    None,
                    vec![Cow::Owned(Relation { cells, kind: Kind::Apart })],
                ));
            }
        }
        pieces
    }
}
