//! The Rust side of `benches/python/compare.py`.
//!
//! For each line `TASK THREADS FILE` of its input it does the task once on the file's packed rows,
//! and prints the seconds that it took. So the two languages can take turns on the same puzzles.

use std::hint::black_box;
use std::time::Instant;

use sudoku_engine::solve::Batch;
use sudoku_engine::{Dealer, Grid, Level, Puzzle, Seed};

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let [task, threads, file] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err(format!("expected TASK THREADS FILE, not {line:?}").into());
        };
        let bytes = std::fs::read(file)?;
        let (rows, batch) = (bytes.as_chunks::<81>().0, Batch::new().threads(threads.parse()?));
        let taken = match task {
            "solve_many" => seconds(|| batch.solve_rows(rows)),
            "grade_many" => seconds(|| batch.grade_rows(rows)),
            "deal_many" => {
                let dealer = Dealer::new(Level::Hard);
                seconds(|| batch.deal(&dealer, Seed::from(1), 0..rows.len() as u64))
            }
            "solve" => {
                let puzzle = |row: &[u8; 81]| Puzzle::plain(Grid::from_values(*row)?);
                let puzzles = rows.iter().map(puzzle).collect::<Result<Vec<_>, _>>()?;
                seconds(|| puzzles.iter().for_each(|puzzle| drop(black_box(puzzle.solve()))))
            }
            _ => return Err(format!("there is no task {task:?}").into()),
        };
        println!("{taken}");
    }
    Ok(())
}
