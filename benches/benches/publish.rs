//! Canonical forms, equivalents, minimising, pictures and books.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::array::from_fn;
use std::hint::black_box;
use std::path::PathBuf;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_benches::puzzles::{Row, rows, shuffled_sample};
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::render::{Book, Picture};
use sudoku_engine::solve::{Batch, Budget};
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

const COUNT: usize = 200;

fn dealt() -> Vec<Puzzle> {
    let dealer = Dealer::new(Level::Easy);
    let deal = |index| dealer.deal(Seed::from(1), index).expect("an easy puzzle").into_puzzle();
    (0..COUNT as u64).map(deal).collect()
}

fn canonical(criterion: &mut Criterion) {
    let batch = Batch::new().threads(1);
    let puzzles = rows(&dealt());
    let mut solutions = batch.solve_rows(&puzzles).solutions;
    solutions.truncate(10);
    let pattern = |value: fn(usize, usize) -> usize| -> Vec<Row> {
        vec![from_fn(|index| value(index / 9, index % 9) as u8)]
    };
    let mut sets = vec![
        ("dealt", puzzles),
        ("full grids", solutions),
        ("empty grid", pattern(|_, _| 0)),
        ("most regular solution", pattern(|row, column| (row * 3 + row / 3 + column) % 9 + 1)),
        ("most regular clashes", pattern(|row, column| 1 + usize::from(row == column))),
    ];
    match std::env::var_os("SUDOKU_CORPUS").map(PathBuf::from) {
        Some(corpus) => sets.extend(["17-clue", "minimal", "easy36"].map(|name| {
            let sample = shuffled_sample(&corpus.join(format!("speed/{name}.txt")), 2000);
            (name, rows(&sample.expect("the corpus has this set")))
        })),
        None => eprintln!("NOT RUN: the sets of outside data. SUDOKU_CORPUS is not set."),
    }
    let mut group = criterion.benchmark_group("canonical");
    for (name, rows) in sets {
        group.throughput(Throughput::Elements(rows.len() as u64));
        group.bench_function(name, |bencher| bencher.iter(|| batch.canonical_rows(&rows)));
    }
}

/// Times `work` on each of some dealt puzzles.
fn each<R>(criterion: &mut Criterion, name: &str, work: impl Fn(&Puzzle) -> R) {
    let puzzles = dealt();
    let mut group = criterion.benchmark_group("each puzzle");
    group.throughput(Throughput::Elements(COUNT as u64)).bench_function(name, |bencher| {
        bencher.iter(|| puzzles.iter().for_each(|puzzle| drop(black_box(work(puzzle)))));
    });
}

fn transforms(criterion: &mut Criterion) {
    each(criterion, "equivalent", |puzzle| puzzle.random_equivalent(Seed::from(2), 0));
    each(criterion, "minimise", Puzzle::minimise);
}

fn pictures(criterion: &mut Criterion) {
    each(criterion, "svg", |puzzle| Picture::new(puzzle).to_svg());
    each(criterion, "svg of a step", |puzzle| {
        let position = Position::new(puzzle);
        position
            .next_step(TechniqueSet::LADDER, &Budget::default())
            .expect("it needs no what-if")
            .map(|step| Picture::step(&position, &step).to_svg())
    });

    let (puzzles, book) = (dealt(), Book::new().title("Sudoku").sections(true));
    let pdf = || book.pdf(&puzzles).expect("dealt puzzles make a book");
    println!("a book of {COUNT} puzzles has {} bytes", pdf().len());
    criterion.bench_function(&format!("book of {COUNT}"), |bencher| bencher.iter(pdf));
}

criterion_group!(benches, canonical, transforms, pictures);
criterion_main!(benches);
