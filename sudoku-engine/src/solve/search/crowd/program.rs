//! A puzzle's rules as steps that take no branch on what a position holds.

use super::circuit::Circuit;
use super::needs::{Needs, Onlookers};
use super::numbering::{Fact, Numbering};
use super::wiring::{Holding, Wiring};
use crate::board::Lists;
use crate::board::relation::{Kind, Relation, bits};
use crate::solve::search::model::{Model, Strength};

/// The most wires in the circuit of a stated relation, of an implied one, and in all.
const STATED_ROOM: usize = 30_000;
const IMPLIED_ROOM: usize = 4000;
const WHOLE_ROOM: usize = 1_000_000;
/// Cells with more sets of digits than this seldom come to need one digit.
const MOST_SETS_TO_LOCK: usize = 16;
/// The facts of more candidates than this do not fit the nearest caches.
const MOST_CACHED: usize = 4096;

pub(super) struct Step {
    pub(super) circuit: Option<Circuit>,
    pub(super) needs: Needs,
    /// The cells to blame when its circuit fails.
    pub(super) cells: Vec<u16>,
    /// Whether a grid that passes the others passes it too.
    pub(super) is_implied: bool,
    pub(super) cost: usize,
}

pub(super) struct Program {
    pub(super) numbering: Numbering,
    /// Candidates of which exactly one is right: those of each open cell, and then those of each
    /// digit in each house.
    pub(super) choices: Lists,
    /// For each choice, a number that does not depend on the root. A cell's is the cell.
    pub(super) names: Vec<u32>,
    /// What it takes to look at every choice.
    pub(super) cost_of_choices: usize,
    pub(super) steps: Vec<Step>,
    /// How many there are, with the circuits' own.
    pub(super) facts: usize,
    /// The stated relations that are too large to have a step.
    pub(super) left_out: Vec<Relation>,
}

impl Program {
    /// The consequences of `root` have been drawn.
    pub(super) fn new(model: &Model, root: &[u32]) -> Self {
        let numbering = Numbering::new(root, model.rules.size());
        let (choices, names) = choices(model, &numbering);
        let mut builder = Builder {
            onlookers: Onlookers::new(model, &numbering),
            steps: Vec::new(),
            // Positions come and go 64 candidates at a time.
            facts: 128 * (numbering.stride() - 1),
        };
        builder.push(None, Needs::of_other_peers(model, &numbering), &[], false);
        let (mut wiring, mut room) = (Wiring::new(&numbering, model.sight()), WHOLE_ROOM);
        let mut left_out = Vec::new();
        for (relation, is_implied) in model.relations() {
            let cells = &relation.cells[..];
            match &relation.kind {
                _ if cells.iter().all(|&cell| numbering.open(cell) == 0) => {}
                Kind::Among(_) => {}
                Kind::Chain(chain) => {
                    builder.push(None, Needs::of_chain(chain, cells, &numbering), &[], is_implied);
                }
                _ => {
                    let allowed = room.min(if is_implied { IMPLIED_ROOM } else { STATED_ROOM });
                    match wiring.build(relation, allowed) {
                        Ok(circuit) => builder.circuit(circuit, relation, &wiring, is_implied),
                        Err(_) => left_out.extend((!is_implied).then(|| relation.clone())),
                    }
                    room -= allowed - wiring.room;
                }
            }
        }
        for house in model.rules.all_houses().iter().filter(|_| model.strength == Strength::Implied)
        {
            let mut needs = Needs::default();
            builder.lock_required(house.indices(), !0, &mut needs);
            builder.push(None, needs, &[], true);
        }
        let Builder { steps, facts, .. } = builder;
        let cost_of_choices = (0..choices.len()).map(|at| 3 * choices.get(at).len() + 4).sum();
        Self { numbering, choices, names, cost_of_choices, steps, facts, left_out }
    }

    /// How much of its work takes as long as one unit of the learner's.
    pub(super) fn speed(&self) -> u64 {
        if self.numbering.candidates() > MOST_CACHED { 3 } else { 6 }
    }

    /// What it takes to run all of it once.
    pub(super) fn cost(&self) -> usize {
        self.cost_of_choices + self.steps.iter().map(|step| step.cost).sum::<usize>()
    }
}

fn choices(model: &Model, numbering: &Numbering) -> (Lists, Vec<u32>) {
    let (cells, digits) = (numbering.root.len(), model.rules.size());
    let mut choices = Lists::with_capacity(4 * cells, 4 * numbering.candidates());
    let mut names = Vec::with_capacity(4 * cells);
    for &cell in &numbering.open_cells {
        choices.push(numbering.of_cell(cell));
        names.push(cell.into());
    }
    for (number, house) in model.rules.all_houses().iter().map(|it| it.indices()).enumerate() {
        for digit in bits(house.iter().fold(0, |all, &cell| all | numbering.open(cell))) {
            choices.push(house.iter().filter_map(|&cell| numbering.number(cell, digit)));
            names.push((cells + number * digits) as u32 + digit.trailing_zeros());
        }
    }
    (choices, names)
}

struct Builder<'a> {
    onlookers: Onlookers<'a>,
    steps: Vec<Step>,
    facts: usize,
}

impl Builder<'_> {
    fn push(&mut self, circuit: Option<Circuit>, needs: Needs, cells: &[u16], is_implied: bool) {
        let cost = circuit.as_ref().map_or(0, Circuit::cost) + needs.cost();
        if cost > 0 {
            self.steps.push(Step {
                circuit,
                needs,
                cells: cells.into(),
                is_implied,
                cost: cost + 20,
            });
        }
    }

    fn circuit(&mut self, mut circuit: Circuit, of: &Relation, wiring: &Wiring, is_implied: bool) {
        let mut needs = Needs::default();
        for holding in wiring.holdings.iter().filter(|it| it.sets.len() <= MOST_SETS_TO_LOCK) {
            self.lock_holding(holding, &mut circuit, &mut needs);
        }
        if let Kind::Count(count) = &of.kind {
            let required = bits(!0).zip(&count.times).filter(|(_, times)| *times & 1 == 0);
            self.lock_required(&of.cells, required.map(|(digit, _)| digit).sum(), &mut needs);
        }
        self.push(Some(circuit), needs, &of.cells, is_implied);
    }

    /// Each of `digits` is among `cells`.
    fn lock_required(&mut self, cells: &[u16], digits: u32, needs: &mut Needs) {
        if cells.len() <= Onlookers::MOST_CELLS {
            for digit in bits(self.onlookers.look_at(cells) & digits) {
                needs.lock(&self.onlookers, digit, None);
            }
        }
    }

    /// A digit is among the cells once every set without it has gone.
    fn lock_holding(&mut self, holding: &Holding, circuit: &mut Circuit, needs: &mut Needs) {
        let lacked = holding.sets.iter().fold(0, |all, (set, _)| all | !set);
        let held = holding.sets.iter().fold(0, |all, (set, _)| all | set);
        for digit in bits(self.onlookers.look_at(&holding.cells) & held) {
            let Ok(without) = Fact::try_from(self.facts) else { return };
            let lacking = holding.sets.iter().filter(|(set, _)| set & digit == 0);
            circuit.outputs.extend(lacking.map(|&(_, gate)| (without, gate)));
            self.facts += usize::from(lacked & digit != 0);
            needs.lock(&self.onlookers, digit, (lacked & digit != 0).then_some(without));
        }
    }
}
