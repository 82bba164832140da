//! Ratios from interleaved pairs of runs, which hold still on a machine whose speed drifts.

use std::time::Instant;

pub use sudoku_benches::clock::{child_time, thread_time};

pub const PAIRS: usize = 7;

pub fn wall_time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The medians of some pairs of runs.
pub struct Pairs {
    /// How many times faster ours was.
    pub ratio: f64,
    pub our_seconds: f64,
    pub their_seconds: f64,
}

/// Runs the two in turn. Each returns the seconds that it took.
pub fn interleave(mut ours: impl FnMut() -> f64, mut theirs: impl FnMut() -> f64) -> Pairs {
    let pairs: Vec<(f64, f64)> = (0..PAIRS).map(|_| (ours(), theirs())).collect();
    let median = |figure: fn(&(f64, f64)) -> f64| quantile(pairs.iter().map(figure).collect(), 0.5);
    Pairs {
        ratio: median(|pair| pair.1 / pair.0),
        our_seconds: median(|pair| pair.0),
        their_seconds: median(|pair| pair.1),
    }
}

pub fn quantile(mut figures: Vec<f64>, share: f64) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() as f64 * share) as usize]
}

/// A rate to three figures, as in `1.23M`.
pub fn per_second(count: usize, seconds: f64) -> String {
    let rate = count as f64 / seconds;
    let (scaled, unit) = if rate >= 1e6 { (rate / 1e6, "M") } else { (rate / 1e3, "k") };
    let decimals = (2.0 - scaled.log10().floor()).max(0.0) as usize;
    format!("{scaled:.decimals$}{unit}")
}
