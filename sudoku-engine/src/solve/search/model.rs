//! A puzzle's rules as a list of constraints, cheapest first.

use super::implied;
use crate::board::relation::{Relation, Role, Sight};
use crate::board::{Lists, Rules};
use crate::sorting::Sorting;

/// How many of the constraints that follow from the stated ones are in a model. They prune much
/// more, but take longer to set up than an easy puzzle takes to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strength {
    Stated,
    Implied,
}

/// Constraints are numbered: first each house, in which every digit has a place, and then the
/// relations.
pub(super) struct Model {
    pub(super) strength: Strength,
    pub(super) rules: Rules,
    /// Where they are more than the rules' own, the cells that must differ.
    peers: Option<(Lists, Sight)>,
    implied: Vec<Relation>,
    /// For each relation, its place among the rules' parts and then the implied ones.
    order: Vec<u32>,
    /// For each relation, about how long it takes to narrow.
    pub(super) costs: Vec<u32>,
    /// For each cell, the constraints on it as some words of a bit set.
    watchers: Vec<(u32, u64)>,
    watcher_starts: Vec<u32>,
}

impl Model {
    pub(super) fn new(rules: &Rules, strength: Strength, cells: &[u32]) -> Self {
        let peers = implied::peers(rules).map(|lists| {
            let sight = Sight::new((0..lists.len()).map(|cell| lists.get(cell)));
            (lists, sight)
        });
        let sight = peers.as_ref().map_or(&rules.relations().sight, |(_, sight)| sight);
        let implied = if strength == Strength::Implied {
            super::linear::relations(rules, sight, cells)
        } else {
            Vec::new()
        };
        let stated = rules.relations().parts.iter().map(|part| &part.relation);
        let mut ranked: Vec<(u32, u32)> =
            stated.chain(&implied).map(Relation::cost).zip(0..).collect();
        ranked.order();
        // Past nine digits, sums have no tables.
        let dearer = rules.size().div_ceil(9) as u32;
        let (costs, order) = ranked.into_iter().map(|(cost, place)| (cost * dearer, place)).unzip();
        let (watchers, watcher_starts) = (Vec::new(), Vec::new());
        let mut model = Self {
            strength,
            rules: rules.clone(),
            peers,
            implied,
            order,
            costs,
            watchers,
            watcher_starts,
        };
        model.index_watchers();
        model
    }

    #[inline]
    pub(super) fn houses(&self) -> usize {
        self.rules.all_houses().len()
    }

    pub(super) fn constraints(&self) -> usize {
        self.houses() + self.order.len()
    }

    /// The relation that is this constraint, unless it is a house.
    #[inline]
    pub(super) fn relation(&self, constraint: usize) -> Option<&Relation> {
        let (place, parts) = (
            self.order[constraint.checked_sub(self.houses())?] as usize,
            &self.rules.relations().parts,
        );
        Some(
            parts
                .get(place)
                .map_or_else(|| &self.implied[place - parts.len()], |part| &part.relation),
        )
    }

    /// Each relation, and whether it only follows from the others.
    pub(super) fn relations(&self) -> impl Iterator<Item = (&Relation, bool)> {
        let parts = self.rules.relations().parts.iter();
        let stated = parts.map(|part| (&part.relation, part.role == Role::Implied));
        stated.chain(self.implied.iter().map(|relation| (relation, true)))
    }

    #[inline]
    pub(super) fn cells_of(&self, constraint: usize) -> &[u16] {
        self.relation(constraint)
            .map_or_else(|| self.rules.all_houses()[constraint].indices(), |it| &it.cells)
    }

    #[inline]
    pub(super) fn peers(&self, cell: u16) -> &[u16] {
        self.peers
            .as_ref()
            .map_or_else(|| self.rules.peers_at(cell.into()), |(lists, _)| lists.get(cell.into()))
    }

    #[inline]
    pub(super) fn sight(&self) -> &Sight {
        self.peers.as_ref().map_or_else(|| &self.rules.relations().sight, |(_, sight)| sight)
    }

    #[inline]
    pub(super) fn watchers(&self, cell: u16) -> &[(u32, u64)] {
        let cell = usize::from(cell);
        &self.watchers[self.watcher_starts[cell] as usize..self.watcher_starts[cell + 1] as usize]
    }

    fn index_watchers(&mut self) {
        let (cells, words) = (self.rules.cell_count(), self.constraints().div_ceil(64));
        let mut sets = vec![0u64; cells * words];
        for constraint in 0..self.constraints() {
            for &cell in self.cells_of(constraint) {
                sets[usize::from(cell) * words + constraint / 64] |= 1 << (constraint % 64);
            }
        }
        self.watchers.reserve(cells * words.min(4));
        self.watcher_starts.push(0);
        for set in sets.chunks_exact(words) {
            self.watchers.extend((0..).zip(set.iter().copied()).filter(|&(_, word)| word != 0));
            self.watcher_starts.push(self.watchers.len() as u32);
        }
    }
}
