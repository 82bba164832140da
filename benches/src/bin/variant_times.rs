//! The slowest puzzles to solve and prove unique, in the file of variants named as the argument.

#[path = "../../../sudoku-engine/tests/support/variant_corpus.rs"]
mod variant_corpus;

use std::error::Error;

use serde_json::Value;
use sudoku_benches::clock::thread_time;
use variant_corpus::{grid_of, puzzle_of};

const SHOWN: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of variants/puzzles.jsonl")?;
    let mut times = Vec::new();
    for line in std::fs::read_to_string(path)?.lines() {
        let entry: Value = serde_json::from_str(line)?;
        let puzzle = puzzle_of(&entry);
        let (seconds, solution) = thread_time(|| puzzle.solve());
        assert_eq!(solution?, grid_of(&entry["solution"]), "{}", entry["name"]);
        times.push((seconds, puzzle.size(), entry["name"].as_str().unwrap_or_default().to_owned()));
    }
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("| Puzzle | Size | Seconds |\n|---|---|---|");
    for (seconds, size, name) in times.iter().take(SHOWN) {
        println!("| {name} | {size} | {seconds:.2} |");
    }
    let rest: Vec<f64> = times.iter().skip(SHOWN).map(|time| time.0).collect();
    println!("| The other {} together | | {:.2} |", rest.len(), rest.iter().sum::<f64>());
    Ok(())
}
