//! The native side of `sudoku-js/bench/compare.js`.
//!
//! For each line of its input it does a task once, and prints the seconds of CPU time that it took,
//! so that the two can take turns. `tdoku FILE` solves the file's packed rows, and `deal COUNT`
//! deals Expert puzzles.

#[allow(dead_code, reason = "only tdoku is needed here")]
#[path = "compare/peers.rs"]
mod peers;

use std::path::PathBuf;

use peers::Tdoku;
use sudoku_benches::clock::thread_time;
use sudoku_engine::{Dealer, Level, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let library = std::env::var_os("TDOKU_LIB").ok_or("set TDOKU_LIB to tdoku's shared library")?;
    let tdoku = Tdoku::load(&PathBuf::from(library))?;
    for line in std::io::stdin().lines() {
        let (seconds, ()) = match line?.split_once(' ') {
            Some(("tdoku", file)) => {
                let rows = std::fs::read(file)?;
                let lines: Vec<_> = rows.as_chunks().0.iter().map(Tdoku::line).collect();
                thread_time(|| assert!(lines.iter().all(|line| tdoku.count(line, 2) == 1)))
            }
            Some(("deal", count)) => {
                let (dealer, count) = (Dealer::new(Level::Expert), count.parse()?);
                thread_time(|| assert!((0..count).all(|at| dealer.deal(Seed::from(1), at).is_ok())))
            }
            _ => return Err("expected `tdoku FILE` or `deal COUNT`".into()),
        };
        println!("{seconds}");
    }
    Ok(())
}
