use super::{Blocker, Candidate, Link, Node, Step, Supposition};
use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::words::Message;

/// The pattern behind a step: all of it but its conclusion.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::logic) struct Reason {
    pub(super) wording: Wording,
    pub(super) houses: Vec<House>,
    pub(super) cages: Vec<Cage>,
    pub(super) clues: Vec<usize>,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) colours: Vec<Vec<Candidate>>,
    pub(super) links: Vec<Link>,
    pub(super) chains: Vec<Vec<Node>>,
    pub(super) blockers: Vec<Blocker>,
    pub(super) combinations: Vec<Vec<Digit>>,
    pub(super) added: Vec<House>,
    pub(super) taken: Vec<House>,
    pub(super) supposition: Option<Box<Supposition>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Wording {
    /// All that comes before ", so r1c1 is 5." or ", so r1c1 cannot be 5."
    Premise(Message),
    /// That of a step that was stored with its conclusion written in.
    Whole(Message),
}

impl Reason {
    /// `premise` starts a sentence that goes on ", so r1c1 is 5." or ", so r1c1 cannot be 5."
    pub fn new(premise: Message) -> Self {
        Self {
            wording: Wording::Premise(premise),
            houses: Vec::new(),
            cages: Vec::new(),
            clues: Vec::new(),
            cells: CellSet::EMPTY,
            digits: DigitSet::EMPTY,
            colours: Vec::new(),
            links: Vec::new(),
            chains: Vec::new(),
            blockers: Vec::new(),
            combinations: Vec::new(),
            added: Vec::new(),
            taken: Vec::new(),
            supposition: None,
        }
    }

    /// For a step that nobody will read.
    pub fn blank() -> Self {
        Self::new(Message::new(""))
    }

    pub fn house(mut self, house: &House) -> Self {
        if !self.houses.contains(house) {
            self.houses.push(house.clone());
        }
        self
    }

    pub fn cage(mut self, cage: &Cage) -> Self {
        self.cages.push(cage.clone());
        self
    }

    pub fn clues(self, clues: &[usize]) -> Self {
        Self { clues: clues.into(), ..self }
    }

    pub fn at(mut self, cells: impl Iterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Adds the houses and cages with these numbers as groups.
    pub fn groups<G: Geometry>(
        self,
        board: &Board<G>,
        groups: impl IntoIterator<Item = usize>,
    ) -> Self {
        let (houses, cages) = (board.rules.houses(), board.rules.cages());
        groups.into_iter().fold(self, |reason, group| match group.checked_sub(houses.len()) {
            None => reason.house(&houses[group]),
            Some(cage) => cages.get(cage).into_iter().fold(reason, Self::cage),
        })
    }

    pub fn cells<G: Geometry>(mut self, board: &Board<G>, cells: G::Set) -> Self {
        self.cells.extend(cells.cells().map(|cell| board.cell(cell)));
        self
    }

    pub fn digits(mut self, digits: impl Into<DigitSet>) -> Self {
        self.digits |= digits.into();
        self
    }

    /// Gives the next colour to the candidates of `digits` in `cells`.
    pub fn colour<G: Geometry>(
        self,
        board: &Board<G>,
        cells: G::Set,
        digits: impl Into<DigitSet>,
    ) -> Self {
        self.colour_each(board.candidates(cells, digits.into()))
    }

    /// Gives the next colour to `candidates`, whose cells and digits join the pattern.
    pub fn colour_each(mut self, candidates: Vec<Candidate>) -> Self {
        if candidates.is_empty() && !self.clues.is_empty() {
            return self;
        }
        self.cells.extend(candidates.iter().map(|candidate| candidate.cell));
        self.digits.extend(candidates.iter().map(|candidate| candidate.digit));
        self.colours.push(candidates);
        self
    }

    pub fn link(mut self, from: Candidate, to: Candidate, strong: bool) -> Self {
        self.links.push(Link { from, to, strong });
        self
    }

    /// Links `nodes` in order, strongly and weakly by turns, and colours them by turns.
    pub fn chain(self, nodes: &[Candidate]) -> Self {
        let side = |first| nodes.iter().skip(first).step_by(2).copied().collect();
        let coloured = self.colour_each(side(0)).colour_each(side(1));
        let links = nodes.windows(2).enumerate();
        links
            .fold(coloured, |reason, (number, ends)| reason.link(ends[0], ends[1], number % 2 == 0))
    }

    /// Says that the `digit` in `cell` keeps that digit out of `blocked`.
    pub fn blocker<G: Geometry>(
        mut self,
        board: &Board<G>,
        cell: usize,
        digit: Digit,
        blocked: G::Set,
    ) -> Self {
        self.blockers.push(Blocker {
            cell: board.cell(cell),
            digit,
            blocks: board.named(blocked).collect(),
        });
        self
    }

    pub fn combinations(self, combinations: Vec<Vec<Digit>>) -> Self {
        Self { combinations, ..self }
    }

    /// Says which houses are added and taken away to leave an implied one.
    pub fn derived(self, added: &[&House], taken: &[&House]) -> Self {
        let [added, taken] = [added, taken].map(|houses| houses.iter().copied().cloned().collect());
        Self { added, taken, ..self }
    }

    pub fn supposing(self, supposition: Supposition) -> Self {
        Self { supposition: Some(Box::new(supposition)), ..self }
    }

    pub fn conclude(
        self,
        technique: Technique,
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
    ) -> Step {
        Step { technique, reason: self, placements, eliminations }
    }
}
