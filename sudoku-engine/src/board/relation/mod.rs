//! The few kinds of relation between cells to which every rule lowers itself.
//!
//! The search, clashes and the techniques for clues see only these. Cells are places in reading
//! order, and candidates are masks with bit *d* − 1 for digit *d*.

mod any_of;
mod automaton;
mod candidates;
mod chain;
mod count;
mod group;
mod lowering;
mod sets;
mod sight;
mod sum;
mod totals;

pub(crate) use self::automaton::{Automaton, Machine};
pub(crate) use self::candidates::{
    Candidates, Impossible, Narrowed, bits, digits_between, largest, smallest,
};
pub(crate) use self::chain::{Chain, Table};
pub(crate) use self::count::Count;
pub(crate) use self::lowering::{Lowering, Part, Role, TooIntricate};
pub(crate) use self::sight::Sight;
pub(crate) use self::sum::{Side, Sum};

#[derive(Debug, Clone)]
pub(crate) struct Relation {
    /// In an order that the kind gives meaning to. A chain may come back to a cell.
    pub(crate) cells: Vec<u16>,
    pub(crate) kind: Kind,
}

#[derive(Debug, Clone)]
pub(crate) enum Kind {
    /// Each cell holds one of these digits.
    Among(u32),
    /// The cells all differ. Outside a choice, such cells are simply peers.
    Apart,
    /// Each cell and the next are a pair of a table.
    Chain(Chain),
    /// Some sums are equal.
    Sum(Sum),
    /// Cells that all differ hold one of these sets of digits.
    Sets(Vec<u32>),
    /// Cells that all differ multiply to a number, which these sets of digits do.
    Product(u64, Vec<u32>),
    /// Each digit appears an allowed number of times.
    Count(Count),
    /// The digits, in order, are a word that a machine accepts.
    Automaton(Automaton),
    /// All the relations of at least one case hold.
    AnyOf(Vec<Vec<Relation>>),
}

impl Relation {
    /// Takes away candidates that cannot be part of it. It keeps every one that can, and once all
    /// its cells are down to one digit it fails exactly when they break it.
    ///
    /// It takes for granted that peers differ. With `sight`, a digit that its cells cannot do
    /// without also goes from the cells that see all its places.
    #[inline]
    pub(crate) fn narrow(&self, candidates: &mut Candidates, sight: Option<&Sight>) -> Narrowed {
        let cells = &self.cells[..];
        match &self.kind {
            Kind::Among(digits) => {
                cells.iter().try_for_each(|&cell| candidates.keep(cell, *digits))
            }
            Kind::Apart => sets::narrow_apart(cells, candidates),
            Kind::Chain(chain) => chain.narrow(cells, candidates, sight),
            Kind::Sum(sum) => sum.narrow(cells, candidates, sight),
            Kind::Sets(sets) => sets::narrow(sets, cells, candidates, sight),
            Kind::Product(product, sets) => {
                sets::narrow_product(*product, sets, cells, candidates, sight)
            }
            Kind::Count(count) => count.narrow(cells, candidates, sight),
            Kind::Automaton(automaton) => automaton.narrow(cells, candidates),
            Kind::AnyOf(cases) => any_of::narrow(cases, cells, candidates),
        }
    }

    /// About how long it takes to narrow, where looking at one cell is 1.
    pub(crate) fn cost(&self) -> u32 {
        let cells = self.cells.len() as u32;
        match &self.kind {
            Kind::Among(_) | Kind::Apart => cells,
            Kind::Chain(_) => 4 * cells,
            Kind::Sum(_) => 10 * cells,
            Kind::Sets(sets) | Kind::Product(_, sets) => cells * (4 + sets.len() as u32 / 2),
            Kind::Count(_) => 60 + 10 * cells,
            Kind::Automaton(automaton) => automaton.edges() as u32,
            Kind::AnyOf(cases) => cases.iter().flatten().map(|it| it.cost() / 2).sum(),
        }
    }

    /// Whether it is impossible with these candidates, and the one digit of `cell` has a part in
    /// that. All the digits do, but on a chain, where only the nearest ones can.
    pub(crate) fn blames(&self, cell: u16, candidates: impl Fn(u16) -> u32) -> bool {
        if let Kind::Chain(chain) = &self.kind {
            return chain.strands(&self.cells, cell, candidates);
        }
        let mut all = vec![0; self.cells.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        self.cells.iter().for_each(|&cell| all[usize::from(cell)] = candidates(cell));
        self.narrow(&mut Candidates::new(all), None).is_err()
    }
}
