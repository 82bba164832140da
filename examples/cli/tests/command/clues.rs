use crate::sudoku;

const DOT: &str = r#"{"rules": {"size": 4, "clues": [{"rule": "greater", "cells": [[0, 0], [0, 1]]}, {"rule": "sum", "cells": [[3, 3]], "value": 1}]}, "givens": "..343412..434321"}"#;

#[test]
fn a_puzzle_with_clues_is_solved_stated_and_drawn() {
    assert_eq!(sudoku("solve", DOT).out, "2134341212434321\n");
    assert!(
        sudoku("rules", DOT)
            .out
            .contains("\nGreater than (r1c1, r1c2): r1c1 is larger than r1c2.\n")
    );
    assert!(sudoku("rules --brief --language es", DOT).out.ends_with("Suma: f4c4 = 1.\n"));
    assert!(sudoku("rules --glyphs", DOT).out.contains(r#""rule":"greater","clue":0"#));
    let svg = sudoku("print --to svg --theme dark --clear --language es", DOT).out;
    assert!(
        svg.contains("#ececec") && svg.contains("Suma: f4c4") && !svg.contains("<rect"),
        "{svg}"
    );
}

#[test]
fn a_format_that_cannot_hold_clues_refuses_them() {
    for format in ["lines", "csv", "jsonl", "solo", "sdk", "opensudoku", "grid"] {
        let written = sudoku(&format!("convert --to {format}"), DOT);
        assert!(
            written.status != 0 || sudoku("solve", &written.out).out == "2134341212434321\n",
            "{format}"
        );
    }
}
