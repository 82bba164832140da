//! A setter's tools, and the size and progress of a search.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::{command, sudoku};

const OPEN: &str = "12....1.........";
const BROKEN: &str = "12....1....2..3.";

#[test]
fn true_candidates_are_laid_out_as_a_grid() {
    assert_eq!(sudoku("candidates", OPEN).lines()[..2], ["1   2   34  34", "34  34  1   2"]);
    assert_eq!(sudoku("candidates", BROKEN).lines(), [". . . ."; 4]);
    let counted = sudoku("candidates --limit 7", OPEN);
    assert!(counted.lines()[0].split_whitespace().eq(["1:7+", "2:7+", "3:6,4:6", "3:6,4:6"]));
    let json = &sudoku("candidates --json --limit 7", OPEN).json()[0];
    assert_eq!([&json["candidates"][2], &json["counts"][2]], [&json!([3, 4]), &json!([6, 6])]);
}

#[test]
fn spare_parts_and_conflicts_are_named() {
    let puzzles = format!("12..............\n123434..........\n{BROKEN}\n");
    let redundant = [
        "minimal",
        "given r1c1, given r1c2, given r1c3, given r1c4, given r2c1, given r2c2",
        "none",
    ];
    assert_eq!(sudoku("redundant", &puzzles).lines(), redundant);
    let conflicts = ["solvable", "solvable", "given r1c2, given r2c3, given r3c4"];
    assert_eq!(sudoku("conflict", &puzzles).lines(), conflicts);
}

#[test]
fn a_count_is_estimated_and_a_search_is_measured() {
    assert_eq!(sudoku("estimate", OPEN).lines(), ["12"]);
    assert!(sudoku("estimate --samples 8", ".".repeat(36)).lines()[0].contains("e7 ±"));
    let json = &sudoku("statistics --json --limit 100 --search-threads 2", OPEN).json()[0];
    assert_eq!(json["statistics"]["solutions"], 12);
}

#[test]
fn a_long_count_says_how_far_it_has_come() {
    let endless = format!("count --limit {0} --budget {0} {1}", u64::MAX, ".".repeat(81));
    let mut child = command(&endless).spawn().unwrap();
    let remark = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let remark = remark.unwrap().unwrap();
    assert!(
        remark.starts_with("sudoku: still searching: ") && !remark.contains(" 0 solutions"),
        "{remark}"
    );
}
