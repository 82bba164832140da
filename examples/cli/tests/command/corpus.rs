use std::fs;
use std::path::PathBuf;

use crate::{Run, command, finish};

/// Runs `subcommand` on a file of outside data, and gives the file's text too.
fn on_file(subcommand: &str, name: &str) -> (Run, String) {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the outside data");
    let path = PathBuf::from(folder).join(name);
    (finish(command(subcommand).arg(&path), ""), fs::read_to_string(path).unwrap())
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn levels_and_counts_are_those_in_the_files() {
    let (run, file) = on_file("grade", "levels/levels.txt");
    assert!(run.lines().into_iter().eq(file.lines().map(|line| &line[82..])));
    let (run, file) = on_file("count", "levels/counts.txt");
    assert!(run.lines().into_iter().eq(file.lines().map(|line| line.split(':').nth(1).unwrap())));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_17_clue_puzzle_gets_its_own_solution() {
    let (run, file) = on_file("solve", "speed/17-clue.txt");
    assert_eq!(run.lines().len(), 49_158);
    for (solution, puzzle) in run.out.lines().zip(file.lines()) {
        assert!(solution.len() == 81 && !solution.contains('.'));
        assert!(
            solution
                .chars()
                .zip(puzzle.chars())
                .all(|(digit, given)| given == '.' || given == digit)
        );
    }
}
