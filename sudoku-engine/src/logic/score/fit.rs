//! Fits the score to outside data, reports how well it predicts what it was not fitted to, and
//! checks that the result is the model in use:
//!
//! ```text
//! SUDOKU_CORPUS=… cargo test -p sudoku-engine --lib score::fit -- --ignored --nocapture
//! ```

use std::path::Path;

use super::model::{HARD_MEASURES, Model, Sight, hard_measures};
use super::walk::Walk;
use crate::board::Grid;
use crate::solve::Budget;

const FOLDS: usize = 10;

/// A few mean times are many times the rest, so the fit takes none as longer than this.
const LONGEST_MINUTES: f64 = 16.0;

/// A puzzle's walk, with its mean time in seconds or its rating.
struct Sample {
    walk: Walk,
    label: f64,
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_data_gives_the_model_in_use_and_it_predicts_well() {
    let (timed, rated) = (read("human/solve-times.txt"), read("levels/se-rated.txt"));
    // The file is sorted by rating, so alternate lines make two like halves.
    let [taught, held_out] = [0, 1].map(|half| Vec::from_iter(rated.iter().skip(half).step_by(2)));

    let model = fit(&Vec::from_iter(&timed), &taught);
    let mut predictions = Vec::new();
    for fold in 0..FOLDS {
        let part = |is_held| {
            let samples = timed.iter().enumerate();
            samples
                .filter_map(move |(at, sample)| ((at % FOLDS == fold) == is_held).then_some(sample))
        };
        let model = fit(&Vec::from_iter(part(false)), &taught);
        predictions.extend(part(true).map(|sample| (model.points(&sample.walk), sample.label)));
    }
    let with_times = spearman(&predictions);
    let with_ratings = spearman(&Vec::from_iter(
        held_out.iter().map(|sample| (model.points(&sample.walk), sample.label)),
    ));

    println!("{model:#?}");
    println!("Spearman with {} mean times, cross-validated: {with_times:.3}", timed.len());
    println!("Spearman with {} ratings held out: {with_ratings:.3}", held_out.len());
    assert_eq!(model, Model::V1);
    assert!(with_times >= 0.68 && with_ratings >= 0.85);
}

/// Lines of a puzzle, and last its label.
fn read(name: &str) -> Vec<Sample> {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the outside data");
    let text = std::fs::read_to_string(Path::new(&folder).join(name)).expect(name);
    let sample = |line: &str| {
        let givens: Grid = line.split(' ').next()?.parse().ok()?;
        let walk = Walk::through(givens.values(), &Budget::default()).ok()?;
        Some(Sample { walk, label: line.rsplit(' ').next()?.parse().ok()? })
    };
    text.lines().map(|line| sample(line).expect(line)).collect()
}

fn fit(timed: &[&Sample], rated: &[&Sample]) -> Model {
    let times: Vec<f64> =
        timed.iter().map(|sample| (sample.label / 60.0).min(LONGEST_MINUTES).log2()).collect();
    let fit_search = |sight: Sight| {
        let rows = Vec::from_iter(timed.iter().map(|sample| [1.0, sight.search(&sample.walk)]));
        let (search, error) = least_squares(&rows, &times);
        (Model { sight, search, hard: [0.0; HARD_MEASURES] }, error)
    };
    let (model, _) = sights().map(fit_search).min_by(|a, b| a.1.total_cmp(&b.1)).expect("a sight");

    // The hard measures explain what the search leaves of a rating, at a point for a point. The
    // last column takes up the offset between the two scales, and is dropped.
    let row = |sample: &&Sample| -> [f64; HARD_MEASURES + 1] {
        let measures = hard_measures(&sample.walk);
        std::array::from_fn(|column| measures.get(column).copied().unwrap_or(1.0))
    };
    let left = Vec::from_iter(rated.iter().map(|sample| sample.label - model.points(&sample.walk)));
    let (weights, _) = least_squares(&Vec::from_iter(rated.iter().map(row)), &left);
    Model { hard: std::array::from_fn(|measure| weights[measure]), ..model }
}

/// The values of [`Sight`] to choose among.
fn sights() -> impl Iterator<Item = Sight> {
    [0.25, 0.5].into_iter().flat_map(|line_single| {
        [0.05, 0.2].into_iter().flat_map(move |naked_single| {
            [0.4, 0.8].map(|other| Sight { line_single, naked_single, other })
        })
    })
}

/// The weights, to three decimals, that bring `rows` closest to `targets`, and the squared error.
fn least_squares<const N: usize>(rows: &[[f64; N]], targets: &[f64]) -> ([f64; N], f64) {
    let mut equations = [([0.0; N], 0.0); N];
    for (row, target) in rows.iter().zip(targets) {
        for ((left, right), value) in equations.iter_mut().zip(row) {
            left.iter_mut().zip(row).for_each(|(sum, other)| *sum += value * other);
            *right += value * target;
        }
    }
    for pivot in 0..N {
        let (pivot_left, pivot_right) = equations[pivot];
        for (_, (left, right)) in equations.iter_mut().enumerate().filter(|(at, _)| *at != pivot) {
            let factor = left[pivot] / pivot_left[pivot];
            left.iter_mut().zip(pivot_left).for_each(|(value, other)| *value -= factor * other);
            *right -= factor * pivot_right;
        }
    }
    let weights: [f64; N] = std::array::from_fn(|at| equations[at].1 / equations[at].0[at]);
    let miss = |(row, target): (&[f64; N], &f64)| {
        (row.iter().zip(weights).map(|(value, weight)| value * weight).sum::<f64>() - target)
            .powi(2)
    };
    (weights.map(|weight| (weight * 1e3).round() / 1e3), rows.iter().zip(targets).map(miss).sum())
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let (xs, ys) = (centred_ranks(&xs), centred_ranks(&ys));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

/// Twice each value's distance from the middle rank. Ties share their mean rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}
