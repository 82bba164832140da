//! Building the circuit of a relation.

use rustc_hash::FxHashMap;

use super::circuit::{Circuit, FALSE, Gate, TRUE};
use super::numbering::Numbering;
use crate::board::MAX_SIZE;
use crate::board::relation::{Automaton, Candidates, Chain, Count, Kind, Relation, Sight, bits};

/// The circuit would have more wires than it may.
pub(super) struct TooLarge;

pub(super) type Wired<T = Gate> = Result<T, TooLarge>;

/// Cells that all differ, and a gate for each set of digits that they may hold.
pub(super) struct Holding {
    pub(super) cells: Vec<u16>,
    pub(super) sets: Vec<(u32, Gate)>,
}

/// Each tree that it builds for a relation has a candidate of every open cell of that relation.
pub(super) struct Wiring<'a> {
    numbering: &'a Numbering,
    sight: &'a Sight,
    pub(super) circuit: Circuit,
    /// What may still be spent: one for each wire, and for each gate that is tried.
    pub(super) room: usize,
    /// The candidates, under the cases that it is within.
    pub(super) candidates: Candidates,
    pub(super) is_in_case: bool,
    /// For each cell of the relation, what turns the numbers of its candidates into their gates.
    offsets: Vec<Option<Gate>>,
    /// The gates for a cell's holding one of several digits.
    unions: FxHashMap<(u16, u32), Gate>,
    pub(super) holdings: Vec<Holding>,
}

impl<'a> Wiring<'a> {
    pub(super) fn new(numbering: &'a Numbering, sight: &'a Sight) -> Self {
        Self {
            numbering,
            sight,
            circuit: Circuit::default(),
            room: 0,
            candidates: Candidates::new(numbering.root.clone()),
            is_in_case: false,
            offsets: vec![None; numbering.root.len()],
            unions: FxHashMap::default(),
            holdings: Vec::new(),
        }
    }

    /// `room` is less than the number of gates that there can be.
    pub(super) fn build(&mut self, relation: &Relation, room: usize) -> Wired<Circuit> {
        let mut inputs = Vec::with_capacity(9 * relation.cells.len());
        relation.cells.iter().for_each(|&cell| self.offsets[usize::from(cell)] = None);
        for &cell in &relation.cells {
            self.offsets[usize::from(cell)].get_or_insert_with(|| {
                let (first, own) = (2 + inputs.len() as Gate, self.numbering.of_cell(cell));
                inputs.extend(own.clone().map(|candidate| 2 * candidate));
                first.wrapping_sub(own.start)
            });
        }
        let mut narrowed = inputs.len();
        if counts(relation) {
            inputs.extend_from_within(..);
            inputs[narrowed..].iter_mut().for_each(|fact| *fact += 1);
            // A case that does not count says nothing of these.
            narrowed *= if matches!(relation.kind, Kind::Count(_)) { 2 } else { 1 };
        }
        self.room = room;
        self.spend(inputs.len())?;
        let (gates, wires) = (2 + inputs.len(), Vec::with_capacity(256));
        self.circuit = Circuit { inputs, narrowed, gates, wires, ..Circuit::default() };
        self.unions.clear();
        self.holdings.clear();
        self.circuit.last = self.relation(relation)?;
        Ok(std::mem::take(&mut self.circuit))
    }

    #[inline]
    pub(super) fn spend(&mut self, room: usize) -> Wired<()> {
        self.room = self.room.checked_sub(room).ok_or(TooLarge)?;
        Ok(())
    }

    /// A gate that is true if both of one of the `pairs` are.
    #[inline]
    pub(super) fn either(&mut self, pairs: impl IntoIterator<Item = [Gate; 2]>) -> Wired {
        let (gate, wires) = (self.circuit.gates as Gate, &mut self.circuit.wires);
        let before = wires.len();
        for [a, b] in pairs {
            if a != FALSE && b != FALSE {
                wires.push([gate, a, b]);
            }
        }
        let count = wires.len() - before;
        let gate = match wires[before..] {
            [] => FALSE,
            [[_, TRUE, only] | [_, only, TRUE]] => {
                wires.pop();
                only
            }
            _ => {
                self.circuit.gates += 1;
                gate
            }
        };
        self.spend(count.max(1)).map(|()| gate)
    }

    pub(super) fn both(&mut self, a: Gate, b: Gate) -> Wired {
        self.either([[a, b]])
    }

    /// That `cell` holds `digit`.
    #[inline]
    pub(super) fn holds(&self, cell: u16, digit: u32) -> Gate {
        if self.candidates.get(cell) & digit == 0 {
            return FALSE;
        }
        let input = self.numbering.number(cell, digit).zip(self.offsets[usize::from(cell)]);
        input.map_or(TRUE, |(number, offset)| number.wrapping_add(offset))
    }

    /// That `cell` does not hold `digit`. Only a circuit that counts can say so.
    fn lacks(&self, cell: u16, digit: u32) -> Gate {
        match self.holds(cell, digit) {
            FALSE => TRUE,
            TRUE => FALSE,
            input => input + (self.circuit.inputs.len() / 2) as Gate,
        }
    }

    /// That `cell` holds one of `digits`.
    pub(super) fn among(&mut self, cell: u16, digits: u32) -> Wired {
        let digits = digits & self.candidates.get(cell);
        if digits & digits.wrapping_sub(1) == 0 {
            return Ok(self.holds(cell, digits));
        }
        if let Some(&gate) = self.unions.get(&(cell, digits)) {
            return Ok(gate);
        }
        let mut inputs = [[FALSE, TRUE]; MAX_SIZE];
        let count = inputs
            .iter_mut()
            .zip(bits(digits))
            .map(|(input, digit)| input[0] = self.holds(cell, digit))
            .count();
        let gate = self.either(inputs[..count].iter().copied())?;
        self.unions.insert((cell, digits), gate);
        Ok(gate)
    }

    /// That each of `cells` holds one of `digits`.
    pub(super) fn all_among(&mut self, cells: &[u16], digits: u32) -> Wired {
        if cells.iter().any(|&cell| self.candidates.get(cell) & digits == 0) {
            return self.spend(1).map(|()| FALSE);
        }
        cells.iter().try_fold(TRUE, |all, &cell| {
            let own = self.among(cell, digits)?;
            self.both(all, own)
        })
    }

    fn relation(&mut self, relation: &Relation) -> Wired {
        let cells = &relation.cells[..];
        match &relation.kind {
            Kind::Among(digits) => self.all_among(cells, *digits),
            Kind::Apart => self.apart(cells),
            Kind::Chain(chain) => self.chain(chain, cells),
            Kind::Sum(sum) => self.sum(sum, cells),
            Kind::Sets(sets) | Kind::Product(_, sets) => {
                let gates = self.holding(cells, sets)?;
                self.either(gates.into_iter().map(|(_, gate)| [gate, TRUE]))
            }
            Kind::Count(count) => self.count(count, cells),
            Kind::Automaton(automaton) => self.automaton(automaton, cells),
            Kind::AnyOf(cases) => self.any_of(cases, cells),
        }
    }

    fn apart(&mut self, cells: &[u16]) -> Wired {
        let mut all = self.all_among(cells, !0)?;
        for (place, &cell) in cells.iter().enumerate() {
            for &other in cells[..place].iter().filter(|&&other| !self.sight.sees(cell, other)) {
                let mut pairs = Vec::new();
                for digit in bits(self.candidates.get(cell)) {
                    pairs.push([self.holds(cell, digit), self.among(other, !digit)?]);
                }
                let differ = self.either(pairs)?;
                all = self.both(all, differ)?;
            }
        }
        Ok(all)
    }

    fn chain(&mut self, chain: &Chain, cells: &[u16]) -> Wired {
        let mut reached = vec![(0, TRUE)];
        for (place, &cell) in cells.iter().enumerate() {
            let mut next = Vec::new();
            for digit in bits(self.candidates.get(cell)) {
                let (before, own) = (
                    place.checked_sub(1).map(|link| chain.before(link, digit)),
                    self.holds(cell, digit),
                );
                let fits =
                    reached.iter().filter(|it| before.is_none_or(|before| before & it.0 != 0));
                next.push((digit, self.either(fits.map(|it| [it.1, own]))?));
            }
            reached = next;
        }
        self.either(reached.into_iter().map(|(_, gate)| [gate, TRUE]))
    }

    /// A node's gate says that the rest of the cells lead from it to the end.
    fn automaton(&mut self, automaton: &Automaton, cells: &[u16]) -> Wired {
        self.spend(automaton.edges() / 8)?;
        let (mut reached, mut gates) = (vec![false; automaton.nodes], vec![FALSE; automaton.nodes]);
        reached[..automaton.starts].fill(true);
        for (place, &cell) in cells.iter().enumerate() {
            for edge in automaton.layer(place) {
                reached[edge.to as usize] |=
                    reached[edge.from as usize] && edge.digits & self.candidates.get(cell) != 0;
            }
        }
        automaton.layer(cells.len() - 1).iter().for_each(|edge| gates[edge.to as usize] = TRUE);
        let mut pairs = Vec::new();
        for (place, &cell) in cells.iter().enumerate().rev() {
            let nodes = automaton.layer(place).chunk_by(|a, b| a.from == b.from);
            for edges in nodes.filter(|edges| reached[edges[0].from as usize]) {
                for edge in edges.iter().filter(|edge| gates[edge.to as usize] != FALSE) {
                    pairs.push([gates[edge.to as usize], self.among(cell, edge.digits)?]);
                }
                gates[edges[0].from as usize] = self.either(pairs.drain(..))?;
            }
        }
        self.either(gates[..automaton.starts].iter().map(|&gate| [gate, TRUE]))
    }

    /// Each digit is counted on its own, and the counts add up to the number of cells.
    fn count(&mut self, count: &Count, cells: &[u16]) -> Wired {
        let most = cells.len();
        let any_times = !u64::MAX.unbounded_shl(most as u32 + 1);
        let (mut totals, mut free) = (vec![TRUE], 0);
        for (digit, &times) in bits(!0).zip(&count.times) {
            if times & any_times == any_times {
                free |= digit;
                continue;
            }
            let limit = (u64::BITS - times.leading_zeros()) as usize;
            let mut counts = vec![TRUE];
            for house in count.fewest_houses(cells, |cell| self.candidates.get(cell) & digit != 0) {
                let mut inside = vec![TRUE];
                for cell in house {
                    let own = [self.lacks(cell, digit), self.holds(cell, digit)];
                    inside = self.added(&inside, &own, 0..2)?;
                }
                counts = self.added(&counts, &inside, 0..limit)?;
            }
            (0..)
                .zip(&mut counts)
                .filter(|(at, _)| times >> at & 1 == 0)
                .for_each(|it| *it.1 = FALSE);
            totals = self.added(&totals, &counts, 0..most + 1)?;
        }
        // Each cell that may hold a digit which is not counted is then left out or adds one.
        let mut spare = vec![TRUE];
        for &cell in cells.iter().filter(|_| free != 0) {
            let lacks: Vec<_> = bits(free).map(|digit| [self.lacks(cell, digit), TRUE]).collect();
            let any = self.either(lacks.into_iter().chain([[TRUE; 2]]))?;
            let own = [any, self.among(cell, free).and_then(|own| self.both(own, any))?];
            spare = self.added(&spare, &own, 0..most + 1)?;
        }
        Ok(self.added(&totals, &spare, most..most + 1)?.first().copied().unwrap_or(FALSE))
    }

    /// For each of `sums`, that two numbers make it. Each has a gate for each value from 0.
    #[inline]
    pub(super) fn added(
        &mut self,
        first: &[Gate],
        second: &[Gate],
        sums: std::ops::Range<usize>,
    ) -> Wired<Vec<Gate>> {
        let end = sums.end.min((first.len() + second.len()).saturating_sub(1));
        let mut gates = Vec::with_capacity(end.saturating_sub(sums.start));
        for sum in sums.start..end {
            let parts = (sum + 1).saturating_sub(first.len())..second.len().min(sum + 1);
            self.spend(parts.len() / 16)?;
            gates.push(self.either(parts.map(|part| [first[sum - part], second[part]]))?);
        }
        Ok(gates)
    }

    fn any_of(&mut self, cases: &[Vec<Relation>], cells: &[u16]) -> Wired {
        let (changes, was_in_case) =
            (self.candidates.changes.len(), std::mem::replace(&mut self.is_in_case, true));
        let wire = |case: &Vec<Relation>| {
            let gate = self.case(case, cells);
            self.candidates.undo_to(changes);
            Ok([gate?, TRUE])
        };
        let pairs: Wired<Vec<_>> = cases.iter().map(wire).collect();
        self.is_in_case = was_in_case;
        self.either(pairs?)
    }

    fn case(&mut self, case: &[Relation], cells: &[u16]) -> Wired {
        // A list of digits is met by narrowing alone, and so are peers that must differ.
        let is_met = |relation: &&Relation| match relation.kind {
            Kind::Among(_) => true,
            Kind::Apart => self.sight.groups(relation.cells.clone()).len() == 1,
            _ => false,
        };
        let (met, rest): (Vec<_>, Vec<_>) = case.iter().partition(is_met);
        if met.iter().any(|relation| relation.narrow(&mut self.candidates, None).is_err()) {
            return Ok(FALSE);
        }
        let is_apart = |cell: &u16| !rest.iter().any(|relation| relation.cells.contains(cell));
        let others =
            self.all_among(&cells.iter().copied().filter(is_apart).collect::<Vec<_>>(), !0)?;
        rest.iter().try_fold(others, |all, relation| {
            let own = if all == FALSE { FALSE } else { self.relation(relation)? };
            self.both(all, own)
        })
    }
}

fn counts(relation: &Relation) -> bool {
    match &relation.kind {
        Kind::AnyOf(cases) => cases.iter().flatten().any(counts),
        kind => matches!(kind, Kind::Count(_)),
    }
}
