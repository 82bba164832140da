//! Facts that fall once all of some others have.

use super::lanes::Lanes;
use super::numbering::{Fact, Numbering};
use crate::board::relation::{Chain, bits};
use crate::solve::search::model::Model;
use crate::sorting::Sorting;

#[derive(Default)]
pub(super) struct Needs {
    /// Lists of needy facts and of the ones that they need, in turn.
    facts: Vec<Fact>,
    lengths: Vec<[u16; 2]>,
}

impl Needs {
    pub(super) fn cost(&self) -> usize {
        self.facts.len() + 6 * self.lengths.len()
    }

    /// Narrows `facts`, and gives the lanes that changed.
    #[inline(always)]
    pub(super) fn run(&self, facts: &mut [Lanes]) -> Lanes {
        let (mut rest, mut changed) = (&self.facts[..], Lanes::NONE);
        for lengths in &self.lengths {
            let (needy, needed);
            (needy, rest) = rest.split_at(lengths[0].into());
            (needed, rest) = rest.split_at(lengths[1].into());
            let mut any = Lanes::NONE;
            for &fact in needed {
                any |= facts[usize::from(fact)];
            }
            for &fact in needy {
                changed |= facts[usize::from(fact)] & !any;
                facts[usize::from(fact)] &= any;
            }
        }
        changed
    }

    #[inline]
    fn add(&mut self, needy: impl Iterator<Item = Fact>, needed: impl Iterator<Item = Fact>) {
        let start = self.facts.len();
        needy.for_each(|fact| self.facts.push(fact));
        let middle = self.facts.len();
        if middle > start {
            needed.for_each(|fact| self.facts.push(fact));
            self.lengths.push([(middle - start) as u16, (self.facts.len() - middle) as u16]);
        }
    }

    /// A digit that is placed goes from the peers that share no house with it.
    pub(super) fn of_other_peers(model: &Model, numbering: &Numbering) -> Self {
        let (rules, mut needs, mut peers) = (&model.rules, Self::default(), Vec::new());
        let mut housemate_of = vec![u16::MAX; rules.cell_count()];
        for &cell in &numbering.open_cells {
            for &house in rules.houses_at(cell.into()) {
                let mates = rules.all_houses()[usize::from(house)].indices();
                mates.iter().for_each(|&mate| housemate_of[usize::from(mate)] = cell);
            }
            peers.clear();
            let others = model.peers(cell).iter().copied();
            peers.extend(others.filter(|&peer| housemate_of[usize::from(peer)] != cell));
            let own = bits(numbering.open(cell)).zip(numbering.of_cell(cell));
            for (digit, number) in own.filter(|_| !peers.is_empty()) {
                let others = peers.iter().filter_map(|&peer| numbering.may_hold(peer, digit));
                needs.add(others, std::iter::once(2 * number + 1));
            }
        }
        needs
    }

    /// Each digit needs a partner in the next cell, there and back.
    pub(super) fn of_chain(chain: &Chain, cells: &[u16], numbering: &Numbering) -> Self {
        let mut needs = Self::default();
        needs.facts.reserve(64 * cells.len());
        needs.lengths.reserve(16 * cells.len());
        for (link, pair) in cells.windows(2).enumerate() {
            needs.link([pair[1], pair[0]], |digit| chain.before(link, digit), numbering);
        }
        for (link, pair) in cells.windows(2).enumerate().rev() {
            needs.link([pair[0], pair[1]], |digit| chain.after(link, digit), numbering);
        }
        needs
    }

    fn link(
        &mut self,
        [cell, other]: [u16; 2],
        partners: impl Fn(u32) -> u32,
        numbering: &Numbering,
    ) {
        let facts = |cell, digits| bits(digits).filter_map(move |it| numbering.may_hold(cell, it));
        let all = numbering.root[usize::from(other)];
        let mut wants = bits(numbering.open(cell)).map(|it| (it, partners(it) & all)).peekable();
        while let Some((mut digits, needed)) = wants.next() {
            while let Some((digit, _)) = wants.next_if(|next| next.1 == needed) {
                digits |= digit;
            }
            if needed != all {
                self.add(facts(cell, digits), facts(other, needed));
            }
        }
    }

    /// Unless the cells can do `without` the digit, an onlooker holds it only if one of them that it
    /// does not see does. None of them is known to hold it.
    pub(super) fn lock(&mut self, around: &Onlookers, digit: u32, without: Option<Fact>) {
        let holds = |cell| around.numbering.may_hold(cell, digit);
        for alike in around.lookers.chunk_by(|a, b| a.0 == b.0) {
            let unseen = bits(alike[0].0).map(|at| around.cells[at.trailing_zeros() as usize]);
            let needed = unseen.filter_map(holds).chain(without);
            self.add(alike.iter().filter_map(|it| holds(it.1)), needed);
        }
    }
}

/// The open cells that see two or more of some other open cells.
pub(super) struct Onlookers<'a> {
    model: &'a Model,
    numbering: &'a Numbering,
    /// The cells that are seen.
    cells: Vec<u16>,
    /// Each with a bit for each of the cells that it does not see, and in the order of those.
    lookers: Vec<(u32, u16)>,
}

impl<'a> Onlookers<'a> {
    pub(super) const MOST_CELLS: usize = u32::BITS as usize;

    pub(super) fn new(model: &'a Model, numbering: &'a Numbering) -> Self {
        Self { model, numbering, cells: Vec::new(), lookers: Vec::new() }
    }

    /// Turns to these `cells`. It gives their digits that are worth a lock.
    pub(super) fn look_at(&mut self, cells: &[u16]) -> u32 {
        let (numbering, sight) = (self.numbering, self.model.sight());
        self.cells.clear();
        self.cells.extend(cells.iter().filter(|&&cell| numbering.open(cell) != 0));
        self.lookers.clear();
        let (mut open, mut placed, mut around) = (0, 0, 0);
        for &cell in cells {
            open |= numbering.open(cell);
            placed |= numbering.root[usize::from(cell)] ^ numbering.open(cell);
        }
        for looker in sight.seeing_two(&self.cells) {
            if numbering.open(looker) & open != 0 && !cells.contains(&looker) {
                let unseen = bits(!0).zip(&self.cells).filter(|it| !sight.sees(looker, *it.1));
                self.lookers.push((unseen.map(|(bit, _)| bit).sum(), looker));
                around |= numbering.open(looker);
            }
        }
        self.lookers.order();
        open & around & !placed
    }
}
