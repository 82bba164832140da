//! What each technique looks at: part of a clue, a whole one, or clues together with a house.

use std::borrow::Cow;

use super::Scene;
use crate::board::relation::{Kind, Part, Relation, Role};
use crate::board::{DigitSet, House};
use crate::logic::Technique;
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
        Self { clues, house, relations, cells }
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

    /// Each link of each line and each other relation, whose number of empty cells is `wanted`.
    pub(super) fn parts(&self, wanted: impl Fn(&[u16], usize) -> bool) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        for part in self.rules.relations().parts.iter().filter(|part| part.role == Role::Stated) {
            let (clue, relation) = (part.clue.unwrap_or_default(), &part.relation);
            let is_wanted = |cells: &[u16]| {
                let open = self.open_cells(cells).count();
                open > 0 && wanted(cells, open)
            };
            let mut add = |relation| pieces.push(Piece::new(vec![clue], None, vec![relation]));
            match &relation.kind {
                Kind::Chain(chain) if relation.cells.len() > 2 => {
                    let links =
                        relation.cells.windows(2).enumerate().filter(|(_, pair)| is_wanted(pair));
                    links.for_each(|(link, pair)| add(Cow::Owned(chain.link(link, pair))));
                }
                Kind::Among(_) => {
                    let cells = relation.cells.chunks(1).filter(|cell| is_wanted(cell));
                    cells.for_each(|cell| {
                        add(Cow::Owned(Relation {
                            cells: cell.into(),
                            kind: relation.kind.clone(),
                        }))
                    });
                }
                _ if is_wanted(&relation.cells) => add(Cow::Borrowed(relation)),
                _ => {}
            }
        }
        pieces
    }

    pub(super) fn pieces(&self, technique: Technique) -> Vec<Piece<'a>> {
        let relations = self.rules.relations();
        let within =
            |most| move |piece: &Piece| (2..=most).contains(&self.open_cells(&piece.cells).count());
        let meets = |house: &House, part: &Part| {
            self.open_cells(&part.relation.cells).any(|cell| house.indices().contains(&cell))
        };
        let houses = self.rules.houses().iter();
        match technique {
            Technique::WholeClue => {
                let wholes = relations.by_clue().map(|(_, parts)| Piece::of_parts(parts, None));
                let wholes = wholes.chain(self.groups_of_clues()).filter(within(MOST_IN_CLUE));
                let is_wide =
                    |cells: &[u16], open| open <= MOST_IN_CLUE && !self.is_narrow(cells, open);
                wholes.chain(self.parts(is_wide)).collect()
            }
            Technique::ClueAndHouse => {
                let clues = relations
                    .by_clue()
                    .filter(|(_, parts)| within(MOST_IN_CLUE)(&Piece::of_parts(*parts, None)));
                let pairs = clues.flat_map(|(_, parts)| {
                    let met = houses
                        .clone()
                        .filter(move |house| parts.iter().any(|part| meets(house, part)));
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
            _ => self.parts(|cells, open| open > 1 && self.is_narrow(cells, open)),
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
