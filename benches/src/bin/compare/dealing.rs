//! Grading and dealing, beside the `sudoku` crate.

use std::collections::HashSet;

use sudoku_benches::puzzles::rows;
use sudoku_engine::deal::Dealer;
use sudoku_engine::solve::Batch;
use sudoku_engine::{Level, Puzzle, Seed};

use crate::peers::SudokuCrate;
use crate::timing::{interleave, per_second, quantile, thread_time};

const DEALS_A_RUN: usize = 400;

pub fn grading(puzzles: &[Puzzle], peer: &SudokuCrate) {
    let (rows, batch) = (rows(puzzles), Batch::new().threads(1));
    let levels = batch.grade_rows(&rows).levels;
    let theirs = || {
        let (seconds, finished) =
            thread_time(|| rows.iter().map(|row| (peer.finishes)(row)).collect::<Vec<_>>());
        // It has no colouring, so it finishes only some Expert puzzles.
        let agrees = |(level, finished): (&Option<Level>, bool)| {
            *level == Some(Level::Expert) || finished == (*level < Some(Level::Beyond))
        };
        assert!(levels.iter().all(Option::is_some) && levels.iter().zip(finished).all(agrees));
        seconds
    };
    let in_a_batch = interleave(|| thread_time(|| batch.grade_rows(&rows)).0, theirs);
    let alone = interleave(
        || thread_time(|| puzzles.iter().map(Puzzle::grade).collect::<Vec<_>>()).0,
        theirs,
    );
    println!(
        "\n| Grading the minimal set | Puzzles a second | Times as fast as `StrategySolver` |\n|---|--:|--:|"
    );
    for (label, pairs) in [("Batch", in_a_batch), ("One puzzle a call", alone)] {
        println!(
            "| {label} | {} | {:.1} |",
            per_second(rows.len(), pairs.our_seconds),
            pairs.ratio
        );
    }
    let seconds = thread_time(|| puzzles.iter().map(Puzzle::symmetry).collect::<Vec<_>>()).0;
    println!("\n`symmetry` takes {:.2} µs.", seconds / puzzles.len() as f64 * 1e6);
}

pub fn dealing(peer: &SudokuCrate) {
    println!(
        "\n| Dealing | Puzzles a second | Times as fast as `generate()` | 99th percentile, in mean `generate()` times | Mean givens |"
    );
    println!("|---|--:|--:|--:|--:|");
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let dealer = Dealer::new(level);
        let (mut times, mut deals) = (Vec::new(), Vec::new());
        let ours = || {
            for _ in 0..DEALS_A_RUN {
                let (seconds, deal) =
                    thread_time(|| dealer.deal(Seed::from(1), deals.len() as u64));
                times.push(seconds);
                deals.push(deal.expect("a classic level can be dealt"));
            }
            times.iter().rev().take(DEALS_A_RUN).sum()
        };
        let pairs = interleave(ours, || {
            thread_time(|| (0..DEALS_A_RUN).for_each(|_| (peer.generate)(&mut [0; 81]))).0
        });

        assert!(deals.iter().all(|deal| deal.puzzle().grade() == Ok(level)));
        assert_eq!(
            deals.iter().map(|deal| deal.solution()).collect::<HashSet<_>>().len(),
            deals.len()
        );
        let givens = deals.iter().map(|deal| deal.puzzle().givens().filled()).sum::<usize>() as f64
            / deals.len() as f64;
        let tail = quantile(times, 0.99) / (pairs.their_seconds / DEALS_A_RUN as f64);
        println!(
            "| {level} | {} | {:.2} | {tail:.1} | {givens:.1} |",
            per_second(DEALS_A_RUN, pairs.our_seconds),
            pairs.ratio
        );
    }
}
