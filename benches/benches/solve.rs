//! Solving, grading and dealing classic puzzles, on puzzles that the engine deals itself.

use criterion::{Criterion, Throughput};
use sudoku_benches::puzzles::rows;
use sudoku_engine::deal::Dealer;
use sudoku_engine::solve::{Batch, Kernel, Method, Solver};
use sudoku_engine::{Level, Puzzle, Seed};

const PUZZLES: u64 = 1000;

fn solving_and_grading(criterion: &mut Criterion, level: Level) {
    let deals = Batch::new().deal(&Dealer::new(level), Seed::from(1), 0..PUZZLES);
    let puzzles: Vec<Puzzle> = deals.into_iter().map(|deal| deal.unwrap().into_puzzle()).collect();
    let rows = rows(&puzzles);
    let solve_each =
        |solver: &Solver| puzzles.iter().filter(|puzzle| solver.solve(puzzle).is_ok()).count();

    let mut group = criterion.benchmark_group(format!("classic/{level}"));
    group.throughput(Throughput::Elements(PUZZLES));
    for kernel in Kernel::available() {
        let solver = Solver::new().kernel(kernel).unwrap();
        let batch = Batch::new().threads(1).solver(solver.clone());
        group.bench_function(format!("solve/{kernel}"), |run| run.iter(|| solve_each(&solver)));
        group.bench_function(format!("solve_rows/{kernel}"), |run| {
            run.iter(|| batch.solve_rows(&rows))
        });
        group.bench_function(format!("grade_rows/{kernel}"), |run| {
            run.iter(|| batch.grade_rows(&rows))
        });
    }
    for method in [Method::DancingLinks, Method::Search] {
        let solver = Solver::new().method(method);
        group.bench_function(format!("solve/{method}"), |run| run.iter(|| solve_each(&solver)));
    }

    let (dealer, mut indices) = (Dealer::new(level), 0..);
    group.throughput(Throughput::Elements(1));
    group.bench_function("deal", |run| {
        run.iter(|| dealer.deal(Seed::from(1), indices.next().unwrap()))
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for &level in Level::ALL {
        solving_and_grading(&mut criterion, level);
    }
    criterion.final_summary();
}
