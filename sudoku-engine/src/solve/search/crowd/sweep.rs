//! Drawing the consequences in every lane at once.

use super::circuit::Signal;
use super::lanes::Lanes;
use super::program::Program;

/// A step runs in every sweep while it ends one lane for each so much of its cost. Narrowing a lane
/// is worth a part of ending it.
const COST_PER_LANE: f32 = 50.0;
const NARROWING: f32 = 0.1;
/// The share of the sweeps in which even an idle step runs, if it is stated and if it is implied.
const LEAST_STATED: f32 = 0.25;
const LEAST_IMPLIED: f32 = 0.02;
/// What a step is first taken to do, and how much each run then counts.
const FIRST_PROFIT: f32 = 100.0;
const RECENCY: f32 = 0.1;

/// A step that narrows few lanes for its cost is run in only some sweeps.
#[derive(Clone, Copy)]
pub(super) struct Record {
    /// The positions that it has ended, since that was last asked.
    pub(super) ended: u32,
    /// What it lately did in one run.
    profit: f32,
    /// It runs each time that this comes to 1.
    credit: f32,
}

/// The lanes, and all that is needed to narrow them.
pub(super) struct Sweeper {
    pub(super) facts: Vec<Lanes>,
    pub(super) alive: Lanes,
    /// The live lanes from which more may follow.
    pub(super) unsettled: Lanes,
    /// For each choice, the lanes in which it has been made while they lived.
    pub(super) made: Vec<Lanes>,
    /// For each step.
    pub(super) records: Vec<Record>,
    signals: Vec<Signal>,
    /// A measure of the time taken, in units of about a nanosecond.
    pub(super) work: u64,
}

impl Sweeper {
    pub(super) fn new(program: &Program) -> Self {
        let gates = program.steps.iter().flat_map(|step| &step.circuit).map(|it| it.gates).max();
        Self {
            facts: vec![Lanes::ALL; program.facts],
            alive: Lanes::NONE,
            unsettled: Lanes::NONE,
            made: vec![Lanes::NONE; program.choices.len()],
            records: vec![
                Record { ended: 0, profit: FIRST_PROFIT, credit: 0.0 };
                program.steps.len()
            ],
            signals: vec![Signal::NONE; gates.unwrap_or(0)],
            work: 0,
        }
    }

    /// Makes every choice that is forced, and runs each step that is due, or every stated one.
    #[inline(always)]
    pub(super) fn sweep(&mut self, program: &Program, is_thorough: bool) {
        let (mut alive, mut changed) = (self.alive, Lanes::NONE);
        let (facts, _) = self.facts.as_chunks_mut::<2>();
        for (choice, made) in self.made.iter_mut().enumerate() {
            let candidates = program.choices.get(choice);
            // With its length known, a choice stays in registers.
            let [met, narrowed] = match candidates.len() {
                2 => choose(&candidates[..2], facts),
                3 => choose(&candidates[..3], facts),
                4 => choose(&candidates[..4], facts),
                5 => choose(&candidates[..5], facts),
                6 => choose(&candidates[..6], facts),
                7 => choose(&candidates[..7], facts),
                8 => choose(&candidates[..8], facts),
                9 => choose(&candidates[..9], facts),
                _ => choose(candidates, facts),
            };
            (alive, changed) = (alive & met, changed | narrowed);
            *made |= narrowed & alive;
        }
        self.work += program.cost_of_choices as u64;

        for (step, record) in program.steps.iter().zip(&mut self.records) {
            if step.is_implied || !is_thorough {
                let least = if step.is_implied { LEAST_IMPLIED } else { LEAST_STATED };
                record.credit +=
                    (record.profit * COST_PER_LANE / step.cost as f32).clamp(least, 1.0);
                if record.credit < 1.0 {
                    continue;
                }
                record.credit -= 1.0;
            }
            let [met, narrowed] = match &step.circuit {
                Some(circuit) => circuit.run(&mut self.facts, &mut self.signals),
                None => [Lanes::ALL, Lanes::NONE],
            };
            let narrowed = narrowed | step.needs.run(&mut self.facts);
            let ended = (alive & !met).count();
            let profit = ended as f32 + (alive & narrowed).count() as f32 * NARROWING;
            record.profit += (profit - record.profit) * RECENCY;
            record.ended += ended as u32;
            (alive, changed) = (alive & met, changed | narrowed);
            self.work += step.cost as u64;
        }
        (self.alive, self.unsettled) = (alive, alive & changed);
    }
}

/// Exactly one of `candidates` is right. Gives the lanes where one can be, and those that changed.
#[inline(always)]
fn choose(candidates: &[u16], facts: &mut [[Lanes; 2]]) -> [Lanes; 2] {
    let (mut once, mut twice) = (Lanes::NONE, Lanes::NONE);
    let (mut untaken, mut met) = (Lanes::ALL, Lanes::ALL);
    for &candidate in candidates {
        let [right, wrong] = facts[usize::from(candidate)];
        twice |= once & right;
        once |= right;
        met &= untaken | wrong;
        untaken &= wrong;
    }
    for &candidate in candidates {
        let [right, wrong] = &mut facts[usize::from(candidate)];
        *right &= untaken | !*wrong;
        *wrong &= twice | !*right;
    }
    [met & once, twice ^ untaken]
}
