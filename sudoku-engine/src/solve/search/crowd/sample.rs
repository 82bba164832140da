//! Estimating a count by going down the tree a level at a time, with only so many of each level's
//! positions. Each of those stands for the ones that were dropped, so the estimate has no bias.

use super::heat::Heat;
use super::lanes::LANES;
use super::program::Program;
use super::worker::Worker;
use crate::board::Puzzle;
use crate::board::relation::Candidates;
use crate::random::Random;
use crate::solve::search::learner::Learner;
use crate::solve::search::model::{Model, Strength};
use crate::solve::search::{WORK_IN_A_STEP, candidates_of};
use crate::solve::{Meter, Solver, Stopped};

pub(crate) struct Sampler {
    program: Program,
    worker: Worker,
    /// Positions that guess at the same cells are more alike in what lies below them.
    heat: Heat,
}

impl Sampler {
    /// It gives `None` if the puzzle plainly has no solution.
    pub(crate) fn new(puzzle: &Puzzle, solver: &Solver) -> Option<Self> {
        let mut root = Some(candidates_of(puzzle)).filter(|root| !root.contains(&0))?;
        let model = Model::new(puzzle.rules(), Strength::Implied, &root);
        let mut learner = Learner::new(&model, root.clone());
        learner.take_in(&model, &mut root)?;
        let program = Program::new(&model, &root);
        let heat = Heat::new(&model, learner.heat());
        Some(Self { worker: Worker::new(&program, heat.clone(), solver.kernel), program, heat })
    }

    /// The logarithm, to base 10, of one estimate.
    pub(crate) fn sample(
        &mut self,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<f64, Stopped> {
        let Self { program, worker, heat } = self;
        let (numbering, stride) = (&program.numbering, program.numbering.stride());
        worker.push(numbering.row(&numbering.root), 1.0);
        // The total is in units of what one position now stands for.
        let (mut total, mut log_weight) = (0.0, 0.0);
        while !worker.stack.is_empty() {
            let before = worker.sweeper.work;
            worker.step(program);
            worker.heat.clone_from(heat);
            meter.spend((worker.sweeper.work - before) / program.speed() / WORK_IN_A_STEP + 1)?;
            let solutions = worker.solutions.chunks_exact(stride);
            total += solutions.filter(|row| keeps_what_is_left_out(program, row)).count() as f64;
            worker.solutions.clear();

            let count = worker.stack.len() / stride;
            for kept in 0..if count > LANES { LANES } else { 0 } {
                let chosen = kept + random.below(count - kept);
                (0..stride).for_each(|word| {
                    worker.stack.swap(kept * stride + word, chosen * stride + word)
                });
            }
            worker.stack.truncate(LANES * stride);
            let thinning = (count as f64 / LANES as f64).max(1.0);
            (total, log_weight) = (total / thinning, log_weight + thinning.log10());
        }
        Ok(log_weight + total.log10())
    }
}

fn keeps_what_is_left_out(program: &Program, row: &[u64]) -> bool {
    program.left_out.iter().all(|relation| {
        let mut candidates = Candidates::default();
        program.numbering.read(row, &mut candidates.cells);
        relation.narrow(&mut candidates, None).is_ok()
    })
}
