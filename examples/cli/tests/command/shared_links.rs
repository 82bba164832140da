use crate::sudoku;

const DOT: &str = r#"{"rules": {"size": 4, "clues": [{"rule": "greater", "cells": [[0, 0], [0, 1]]}]}, "givens": "..343412..434321"}"#;

#[test]
fn a_link_is_one_step_from_a_puzzle_and_back() {
    for (format, site) in
        [("fpuzzles", "https://www.f-puzzles.com/"), ("sudokupad", "https://sudokupad.app/")]
    {
        let link = sudoku(&format!("convert --to {format}"), DOT).out;
        assert!(link.starts_with(site), "{link}");
        assert_eq!(sudoku("solve", &link).out, "2134341212434321\n");
        for subcommand in ["solve", "explain", "play", "print --to svg"] {
            let run = sudoku(&format!("{subcommand} {}", link.trim()), "");
            assert!(run.status == 0 && !run.out.is_empty(), "{subcommand}: {}", run.err);
        }
    }
}

#[test]
fn what_is_left_out_of_a_link_is_said() {
    let text = ".Shape~4x4.~R1C1_1.DutchFlatmates";
    let refused = sudoku(&format!("count {text}"), "");
    assert!(refused.status == 1 && refused.err.contains("\"DutchFlatmates\""), "{}", refused.err);
    let partial = sudoku(&format!("count --partial {text}"), "");
    assert_eq!((partial.status, partial.out.as_str()), (0, "72\n"));
    assert!(partial.err.contains("line 1: it has rules that cannot be read"), "{}", partial.err);

    let short = sudoku("solve https://sudokupad.app/abc123", "");
    assert!(short.status == 1 && short.err.contains("needs the network"), "{}", short.err);
    assert_eq!(sudoku("solve --meaning green=blue", DOT).status, 2);
}
