//! The rating, beside skfr's approximation of it.

use std::path::Path;
use std::process::{Command, Stdio};

use sudoku_engine::Puzzle;

use crate::timing::{child_time, interleave, thread_time};

pub fn rating(corpus: &Path, skfr: &Path) -> Result<(), String> {
    let failed = |error: std::io::Error| error.to_string();
    let text = std::fs::read_to_string(corpus.join("levels/se-1.2.1.txt")).map_err(failed)?;
    let (lines, expected): (Vec<&str>, Vec<&str>) =
        text.lines().filter_map(|line| line.split_once(' ')).unzip();
    let puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().expect("a puzzle")).collect();
    let (folder, skfr) =
        (tempfile::tempdir().map_err(failed)?, skfr.canonicalize().map_err(failed)?);
    std::fs::write(folder.path().join("puzzles.txt"), lines.join("\n") + "\n").map_err(failed)?;

    let rate_all =
        || Vec::from_iter(puzzles.iter().map(|it| it.rate().expect("a rating").to_string()));
    let run_skfr = || {
        let mut command = Command::new(&skfr);
        command.arg("-ipuzzles").current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().expect("skfr starts");
    };
    let pairs = interleave(|| thread_time(rate_all).0, || child_time(run_skfr));

    let theirs = std::fs::read_to_string(folder.path().join("puzzles_rat.txt")).map_err(failed)?;
    let theirs =
        theirs.lines().filter_map(|line| Some(line.split_once("ED=")?.1.trim().to_owned()));
    println!("\n| Rating | Puzzles a second | Times as fast as skfr | Equal to Sudoku Explainer |");
    println!("|---|--:|--:|--:|");
    for (name, seconds, ratio, ratings) in [
        ("Ours", pairs.our_seconds, pairs.ratio, rate_all()),
        ("skfr", pairs.their_seconds, 1.0, theirs.collect()),
    ] {
        let equal = ratings.iter().zip(&expected).filter(|(found, right)| found == *right).count();
        let (rate, all) = (puzzles.len() as f64 / seconds, puzzles.len());
        println!("| {name} | {rate:.0} | {ratio:.1} | {equal} of {all} |");
    }
    Ok(())
}
