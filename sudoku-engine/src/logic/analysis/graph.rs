//! The nodes of chains, and their links. A node says that a digit is in one of some cells: a single
//! candidate, a *group* where two houses cross, or its places in an almost locked set.

use std::ops::ControlFlow::{self, Continue};

use super::Analysis;
use super::Report;
use crate::board::{Cell, Digit, DigitSet, Lists, Rules};
use crate::logic::Candidate;
use crate::logic::mask::Mask;
use crate::sorting::Sorting;

/// Past 9×9, the most cells in a set and the most sets. No person would find larger ones.
const MOST_CELLS: usize = 4;
const MOST_SETS: usize = 2000;

/// A node's number. The single candidates come first, in reading order.
pub(in crate::logic) type Id = u16;

/// Why one of two nodes is true.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::logic) enum Bond {
    /// They are all the places of a digit in this house.
    House(u16),
    /// They are two digits of this set, which can go without only one.
    Set(u16),
}

/// Candidates of which one is true.
pub(in crate::logic) struct Stem {
    /// If they are not those of a cell.
    pub house: Option<usize>,
    pub nodes: Vec<Id>,
}

pub(in crate::logic) struct Graph {
    pub rules: Rules,
    pub singles: usize,
    pub digits: Vec<Digit>,
    cells: Lists,
    /// For each node, those that are false if it is true.
    pub weak: Vec<Vec<Id>>,
    /// For each node, those that are true if it is false, by the smallest sets first.
    pub strong: Vec<Vec<(Id, Bond)>>,
    /// Each almost locked set's nodes, one for each digit. A cell with two candidates is one.
    sets: Lists,
    pub stems: Vec<Stem>,
}

impl Graph {
    pub fn new<S: Mask>(
        at: &Analysis<S>,
        with_sets: bool,
        report: &mut Report,
    ) -> ControlFlow<(), Self> {
        let mut nodes = Nodes::new(at);
        let (singles, mut stems) = (nodes.all.len(), Vec::new());
        for cell in at.open.cells() {
            let nodes = at.marks[cell].iter().map(|digit| nodes.single(cell, digit)).collect();
            stems.push(Stem { house: None, nodes });
        }
        for (house, &cells) in at.houses.iter().enumerate() {
            report.spend_on_sets(at.size() * (10 + at.overlaps[house].len().pow(2)))?;
            for digit in at.marks_in(cells) {
                let places = cells & at.places(digit);
                nodes.link_house(at, house, digit, places);
                let nodes = places.cells().map(|cell| nodes.single(cell, digit)).collect();
                stems.push(Stem { house: Some(house), nodes });
            }
        }
        let mut sets = Lists::with_capacity(0, 0);
        for (number, (cells, digits)) in (0..).zip(almost_locked_sets(at, with_sets, report)?) {
            sets.push(digits.iter().map(|digit| nodes.id(digit, cells & at.places(digit))));
            let ids = sets.get(number.into());
            for &from in ids {
                let others = ids.iter().filter(|&&to| to != from);
                nodes.strong[usize::from(from)].extend(others.map(|&to| (to, Bond::Set(number))));
            }
        }
        let weak =
            Vec::from_iter(nodes.all.iter().map(|&(digit, cells)| nodes.rivals(at, digit, cells)));
        report.spend_on_sets(4 * weak.iter().map(Vec::len).sum::<usize>())?;
        let mut cells = Lists::with_capacity(weak.len(), 0);
        nodes.all.iter().for_each(|(_, set)| cells.push(set.cells().map(|cell| cell as u16)));
        let (rules, digits) = (at.rules.clone(), nodes.all.iter().map(|node| node.0).collect());
        Continue(Self { rules, singles, digits, cells, weak, strong: nodes.strong, sets, stems })
    }

    pub fn len(&self) -> usize {
        self.digits.len()
    }

    pub fn is_single(&self, node: Id) -> bool {
        usize::from(node) < self.singles
    }

    pub fn digit(&self, node: Id) -> Digit {
        self.digits[usize::from(node)]
    }

    pub fn cells(&self, node: Id) -> impl ExactSizeIterator<Item = Cell> {
        let cell = |&cell: &u16| Cell::from_index(cell.into(), self.rules.side());
        self.cells.get(node.into()).iter().map(cell)
    }

    pub fn candidates(&self, node: Id) -> impl Iterator<Item = Candidate> {
        self.cells(node).map(move |cell| Candidate { cell, digit: self.digit(node) })
    }

    /// The nodes of the set in which a link lies, if it does.
    pub fn set(&self, bond: Bond) -> &[Id] {
        match bond {
            Bond::Set(set) => self.sets.get(set.into()),
            Bond::House(_) => &[],
        }
    }

    /// The single candidates that are false if any one of `nodes` is true.
    pub fn ruled_out(&self, nodes: &[Id]) -> impl Iterator<Item = Id> {
        let by_all =
            |it: &Id| nodes[1..].iter().all(|&node| self.weak[usize::from(node)].contains(it));
        let by_first = self.weak[usize::from(nodes[0])].iter().copied();
        by_first.filter(|&it| self.is_single(it)).filter(by_all)
    }
}

/// The nodes so far.
struct Nodes<S> {
    all: Vec<(Digit, S)>,
    /// For each cell, the number of its first candidate, and its candidates.
    firsts: Vec<(Id, DigitSet)>,
    /// For each single candidate, the larger nodes that begin with it.
    larger: Vec<Vec<Id>>,
    strong: Vec<Vec<(Id, Bond)>>,
}

impl<S: Mask> Nodes<S> {
    fn new(at: &Analysis<S>) -> Self {
        let (mut all, mut firsts) = (Vec::new(), Vec::new());
        for (cell, &digits) in at.marks.iter().enumerate() {
            firsts.push((all.len() as Id, digits));
            all.extend(digits.iter().map(|digit| (digit, S::only(cell))));
        }
        Self {
            larger: vec![Vec::new(); all.len()],
            strong: vec![Vec::new(); all.len()],
            all,
            firsts,
        }
    }

    fn single(&self, cell: usize, digit: Digit) -> Id {
        let (first, digits) = self.firsts[cell];
        first + (digits & DigitSet::from_bits((1 << digit.index()) - 1)).len() as Id
    }

    fn id(&mut self, digit: Digit, cells: S) -> Id {
        let single = self.single(cells.first().expect("a node has a cell"), digit);
        let mut known = self.larger[usize::from(single)].iter().copied().chain([single]);
        known.find(|&node| self.all[usize::from(node)].1 == cells).unwrap_or_else(|| {
            self.larger[usize::from(single)].push(self.all.len() as Id);
            self.all.push((digit, cells));
            self.strong.push(Vec::new());
            self.all.len() as Id - 1
        })
    }

    /// Links each two nodes into which the `places` of a digit in a house can be split.
    fn link_house(&mut self, at: &Analysis<S>, house: usize, digit: Digit, places: S) {
        let crossings = || at.overlaps[house].iter().map(|&other| at.houses[other] & places);
        let first = places.first().map(S::only).filter(|_| places.len() == 2);
        for part in first.into_iter().chain(crossings().filter(|part| part.len() > 1)) {
            let rest = places & !part;
            let is_node = rest.len() == 1 || crossings().any(|group| rest.is_within(group));
            // Rules with very many houses could otherwise use up the numbers that the sets need.
            if is_node && !rest.is_empty() && self.all.len() < usize::from(Id::MAX / 2) {
                let [a, b] = [part, rest].map(|cells| self.id(digit, cells));
                if self.strong[usize::from(a)].iter().all(|&(known, _)| known != b) {
                    self.strong[usize::from(a)].push((b, Bond::House(house as u16)));
                    self.strong[usize::from(b)].push((a, Bond::House(house as u16)));
                }
            }
        }
    }

    fn rivals(&self, at: &Analysis<S>, digit: Digit, cells: S) -> Vec<Id> {
        let (seeing, mut rivals) =
            (at.seeing_all(cells) & at.places(digit), Vec::with_capacity(32));
        if let Some(cell) = cells.single() {
            rivals.extend(
                (at.marks[cell] - digit.into()).iter().map(|other| self.single(cell, other)),
            );
        }
        for single in seeing.cells().map(|cell| self.single(cell, digit)) {
            let is_seen = |&&node: &&Id| self.all[usize::from(node)].1.is_within(seeing);
            rivals.push(single);
            rivals.extend(self.larger[usize::from(single)].iter().filter(is_seen));
        }
        rivals
    }
}

/// The cells with two candidates, and perhaps all the larger almost locked sets, smallest first.
fn almost_locked_sets<S: Mask>(
    at: &Analysis<S>,
    with_larger: bool,
    report: &mut Report,
) -> ControlFlow<(), Vec<(S, DigitSet)>> {
    let pairs = at.cells_with_up_to(2).cells();
    let mut sets = Vec::from_iter(pairs.map(|cell| (S::only(cell), at.marks[cell])));
    let most = if at.size() <= 9 { at.size() - 1 } else { MOST_CELLS };
    for (house, &all) in at.houses.iter().enumerate().filter(|_| with_larger) {
        let mut tried = 0;
        at.subsets(all & at.open, [most, most + 1], &mut |cells, count, digits| {
            let is_earlier = |&other: &usize| other < house && cells.is_within(at.houses[other]);
            if count > 1 && digits.len() == count + 1 && !at.overlaps[house].iter().any(is_earlier)
            {
                sets.push((cells, digits));
            }
            tried += 1;
        });
        report.spend_on_sets(4 * tried)?;
    }
    sets.order_by_key(|(_, digits)| digits.len());
    sets.truncate(MOST_SETS);
    Continue(sets)
}
