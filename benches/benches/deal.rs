//! Dealing at every classic level and for every rule, and solving dealt variants.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_engine::{Dealer, Level, Puzzle, RuleKind, Seed};

/// Deals differ widely in cost, so each measurement is of the same run of them.
const RUN: u64 = 20;

fn run_of(dealer: &Dealer) -> Vec<Puzzle> {
    let deal = |index| dealer.deal(Seed::from(1), index).expect("a plain request is met");
    (0..RUN).map(|index| deal(index).into_puzzle()).collect()
}

fn variants() -> impl Iterator<Item = (&'static str, Dealer)> {
    let names = RuleKind::ALL
        .iter()
        .filter(|rule| !rule.has_clues() && !rule.has_grids())
        .map(|rule| rule.name())
        .chain(["6", "12", "16"]);
    names.map(|name| (name, Dealer::new(Level::Medium).variant(name.parse().expect("a variant"))))
}

fn dealing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("deal");
    group.throughput(Throughput::Elements(RUN)).sample_size(10);
    let classic = Level::ALL.iter().map(|&level| (level.name(), Dealer::new(level)));
    for (name, dealer) in classic.chain(variants()) {
        group.bench_function(name, |bencher| bencher.iter(|| run_of(&dealer)));
    }
}

fn solving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve variant");
    group.throughput(Throughput::Elements(RUN));
    for (name, dealer) in variants() {
        let puzzles = run_of(&dealer);
        group.bench_function(name, |bencher| {
            bencher.iter(|| puzzles.iter().map(Puzzle::solve).collect::<Vec<_>>());
        });
    }
}

criterion_group!(benches, dealing, solving);
criterion_main!(benches);
