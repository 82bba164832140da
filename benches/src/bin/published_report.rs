//! Solves and explains every puzzle on one grid in the file of published variants that is named as
//! the argument. It fails on a wrong answer or step. A line for each puzzle goes to standard error.

use std::error::Error;

use serde_json::Value;
use sudoku_benches::clock::thread_time;
use sudoku_engine::logic::{Candidate, Step};
use sudoku_engine::{Grid, Puzzle, Technique};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of variants/published.jsonl")?;
    let (mut times, mut solved, mut explained, mut plain, mut searched) = (Vec::new(), 0, 0, 0, 0);
    for line in std::fs::read_to_string(path)?.lines() {
        let entry: Value = serde_json::from_str(line)?;
        if entry["puzzle"]["rules"].get("grids").is_some() {
            continue;
        }
        let (id, puzzle) = (&entry["id"], Puzzle::from_json(&entry["puzzle"].to_string())?);
        let solution: Grid = entry["solution"].as_str().ok_or("no solution")?.parse()?;
        let (seconds, found) = thread_time(|| puzzle.solve());
        assert!(found.iter().all(|found| *found == solution), "{id}");
        times.push(seconds);
        solved += usize::from(found.is_ok());

        let (explaining, path) = thread_time(|| puzzle.explain());
        assert!(path.iter().flat_map(|it| it.steps()).all(|it| is_true(it, &solution)), "{id}");
        let counts = path.ok().filter(|path| path.is_solved()).map(|path| path.counts());
        let resorts = counts
            .map(|it| [Technique::WhatIf, Technique::Search].map(|last| it.contains_key(&last)));
        explained += usize::from(resorts.is_some());
        plain += usize::from(resorts == Some([false, false]));
        searched += usize::from(resorts.is_some_and(|[_, search]| search));
        eprintln!("{id} {} {seconds:.4} {explaining:.3} {resorts:?}", found.is_ok());
    }
    times.sort_by(f64::total_cmp);
    let (count, total) = (times.len(), times.iter().sum::<f64>());
    let [median, high, slowest] = [50, 99, 100].map(|percent| times[(count - 1) * percent / 100]);
    println!("{solved} of {count} solved in {total:.0} s");
    println!("median {median:.4} s, 99% within {high:.2} s, the slowest {slowest:.1} s");
    println!("{explained} explained: {plain} with no what-if, and {searched} with a search");
    Ok(())
}

fn is_true(step: &Step, solution: &Grid) -> bool {
    let holds = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    step.placements().iter().all(holds) && !step.eliminations().iter().any(holds)
}
