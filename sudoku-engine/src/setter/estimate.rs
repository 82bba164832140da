//! How many solutions there are, when they are too many to count.

use std::fmt;

use serde::Serialize;

use crate::Seed;
use crate::board::Puzzle;
use crate::random::Random;
use crate::solve::search::Sampler;
use crate::solve::{Solver, Stopped};

/// So many solutions are counted before any estimate is made.
const FEW_SOLUTIONS: u64 = 1000;

/// A number of solutions. It prints as `288`, as `6.7e21 ±2%`, or as `1000+`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Estimate {
    /// They were few enough to count.
    Exactly {
        /// How many there are.
        count: u64,
    },
    /// They were sampled.
    #[non_exhaustive]
    About {
        /// The logarithm of the estimate, which can itself be too large for a number.
        log10: f64,
        /// Its standard error, as a share of the estimate. Above about 0.3 it rests on a few lucky
        /// samples, and the error is not to be trusted either.
        error: f64,
    },
    /// They are too many to count, and too scattered for any sample to have met one.
    AtLeast {
        /// How many were counted.
        count: u64,
    },
}

impl Estimate {
    /// The samples that give an error of a few percent on a 9×9 with few rules.
    pub const DEFAULT_SAMPLES: u32 = 32;
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly { count } => write!(f, "{count}"),
            Self::AtLeast { count } => write!(f, "{count}+"),
            Self::About { log10, error } => {
                // What would be rounded to 10.0 belongs to the next power.
                let power = (log10 - 0.995f64.log10()).floor();
                write!(
                    f,
                    "{:.1}e{power} ±{:.0}%",
                    10f64.powf(log10 - power),
                    (100.0 * error).ceil()
                )
            }
        }
    }
}

impl Solver {
    /// Estimates the number of solutions from so many `samples` of the tree, and no fewer than two.
    /// Four times as many halve the error. What a seed gives may change between versions.
    pub fn estimate_solutions(
        &self,
        puzzle: &Puzzle,
        samples: u32,
        seed: Seed,
    ) -> Result<Estimate, Stopped> {
        let meter = &mut self.budget.meter();
        let count = self.count_with(puzzle, FEW_SOLUTIONS, meter)?;
        let sampler = (count == FEW_SOLUTIONS).then(|| Sampler::new(puzzle, self)).flatten();
        let Some(mut sampler) = sampler else { return Ok(Estimate::Exactly { count }) };
        let (mut logs, mut random) = (Vec::new(), Random::new(seed, 0));
        for _ in 0..samples.max(2) {
            logs.push(sampler.sample(&mut random, meter)?);
        }
        let top = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        if top == f64::NEG_INFINITY {
            return Ok(Estimate::AtLeast { count });
        }
        let (scaled, samples) = (logs.iter().map(|log| 10f64.powf(log - top)), logs.len() as f64);
        let mean = scaled.clone().sum::<f64>() / samples;
        let variance = scaled.map(|it| (it - mean).powi(2)).sum::<f64>() / (samples - 1.0);
        Ok(Estimate::About { log10: top + mean.log10(), error: (variance / samples).sqrt() / mean })
    }
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn an_estimate_prints_with_one_digit_before_the_point() {
        let shown = |log10| Estimate::About { log10, error: 0.012 }.to_string();
        assert_eq!([21.824, 3.9999].map(shown), ["6.7e21 ±2%", "1.0e4 ±2%"]);
    }
}
