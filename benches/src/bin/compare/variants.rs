//! Published variants, beside the Interactive Sudoku Solver.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use sudoku_engine::{Puzzle, Seed};

use crate::timing::{quantile, thread_time};

/// Each side's time is the least of this many runs, or of fewer once they have taken so long.
const RUNS: usize = 5;
const ENOUGH_MS: f64 = 400.0;

struct Timed {
    set: String,
    theirs: f64,
    /// As it was published, and then in three disguises.
    ours: [f64; 4],
}

/// `runner` is given a file of puzzles, and prints a line of JSON for each, with its `solution` and
/// the `ms` that ISS took to set it up, solve it and prove it unique.
pub fn variants(corpus: &Path, runner: &Path) -> Result<(), Box<dyn Error>> {
    let path = corpus.join("variants/published.jsonl");
    let theirs = String::from_utf8(Command::new(runner).arg(&path).output()?.stdout)?;
    let published = std::fs::read_to_string(&path)?;
    if theirs.lines().count() != published.lines().count() {
        return Err("ISS did not answer every puzzle".into());
    }
    let mut times = Vec::new();
    for (entry, theirs) in published.lines().zip(theirs.lines()) {
        let (entry, theirs): (Value, Value) = (entry.parse()?, theirs.parse()?);
        let puzzle = Puzzle::from_json(&entry["puzzle"].to_string())?;
        assert_eq!(entry["solution"], puzzle.solve()?.to_string(), "{}", entry["id"]);
        assert_eq!(entry["solution"], theirs["solution"], "{}", entry["id"]);
        let disguised = |index| {
            if index == 0 { puzzle.clone() } else { puzzle.random_equivalent(Seed::from(1), index) }
        };
        times.push(Timed {
            set: entry["id"].as_str().and_then(|id| id.split('/').next()).ok_or("no id")?.into(),
            theirs: theirs["ms"].as_f64().ok_or("no ms")?,
            ours: [0, 1, 2, 3].map(|index| milliseconds(&disguised(index))),
        });
    }
    print_table(&times);
    Ok(())
}

/// The rules are built afresh each time, since that is part of the job.
fn milliseconds(puzzle: &Puzzle) -> f64 {
    let mut times = Vec::new();
    while times.len() < RUNS && times.iter().sum::<f64>() < ENOUGH_MS {
        let (rules, givens) = (puzzle.rules().to_builder(), puzzle.givens().clone());
        let solve =
            || Puzzle::new(rules.build().expect("rules"), givens).expect("a puzzle").solve();
        let (seconds, solution) = thread_time(solve);
        assert!(solution.is_ok_and(|grid| puzzle.is_solved_by(&grid)));
        times.push(1e3 * seconds);
    }
    quantile(times, 0.0)
}

fn print_table(times: &[Timed]) {
    println!(
        "\n| Set | Puzzles | ISS, s | Ours, s | Total ratio | Median ratio | Slow | Ours in disguise, s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for set in ["ctc", "iss", "hard", "fpuzzles", "multi", "all"] {
        let times: Vec<_> = times.iter().filter(|it| it.set == set || set == "all").collect();
        let total =
            |time: &dyn Fn(&Timed) -> f64| times.iter().map(|it| time(it)).sum::<f64>() / 1e3;
        let (theirs, ours) = (total(&|it| it.theirs), total(&|it| it.ours[0]));
        let median = quantile(times.iter().map(|it| it.theirs / it.ours[0]).collect(), 0.5);
        let slow = times.iter().filter(|it| it.ours[0] > f64::max(10.0, 2.0 * it.theirs)).count();
        let [a, b, c] = [1, 2, 3].map(|disguise| total(&|it| it.ours[disguise]));
        let (count, ratio) = (times.len(), theirs / ours);
        println!(
            "| `{set}` | {count} | {theirs:.3} | {ours:.3} | {ratio:.1}× | {median:.1}× | {slow} | {a:.3}, {b:.3}, {c:.3} |"
        );
    }
}
