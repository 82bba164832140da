//! Grading, explaining and scoring dealt puzzles.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

fn dealt(dealer: &Dealer, count: u64) -> Vec<Puzzle> {
    let deal =
        |index| dealer.deal(Seed::from(1), index).expect("an ordinary request").into_puzzle();
    (0..count).map(deal).collect()
}

fn measure<R>(
    criterion: &mut Criterion,
    name: &str,
    puzzles: &[Puzzle],
    work: impl Fn(&Puzzle) -> R,
) {
    let mut group = criterion.benchmark_group("logic");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| puzzles.iter().for_each(|puzzle| drop(black_box(work(puzzle)))));
    });
}

fn classic(criterion: &mut Criterion) {
    for &level in Level::ALL {
        let puzzles = dealt(&Dealer::new(level), 100);
        measure(criterion, &format!("explain {level}"), &puzzles, Puzzle::explain);
        measure(criterion, &format!("score {level}"), &puzzles, Puzzle::score);
    }
    let puzzles = dealt(&Dealer::new(Level::Expert), 100);
    measure(criterion, "all steps", &puzzles, |puzzle| {
        Position::new(puzzle)
            .all_steps(TechniqueSet::LADDER, &Budget::default())
            .expect("it needs no what-if")
    });
}

fn variants(criterion: &mut Criterion) {
    for variant in ["6", "jigsaw", "killer", "16"] {
        let dealer = Dealer::new(Level::Medium).variant(variant.parse().expect("a variant"));
        measure(criterion, &format!("grade {variant}"), &dealt(&dealer, 20), Puzzle::grade);
    }
}

criterion_group!(benches, classic, variants);
criterion_main!(benches);
