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
fn clues_are_in_the_help_and_are_dealt() {
    let help = sudoku("deal --help", "").out;
    assert!(help.contains("thermo") && help.contains("full_kropki") && !help.contains("regex"));
    let dealt = sudoku("deal --size 6 --variant kropki,arrow --level hard --seed 1", "").out;
    assert!(["arrow", "difference", "ratio"].iter().all(|rule| dealt.contains(rule)), "{dealt}");
    assert_eq!(sudoku("grade", dealt).lines(), ["hard"]);
    let refused = sudoku("deal --variant sandwich --level easy", "");
    assert!(refused.status == 2 && refused.err.contains("the easiest are medium"), "{refused:?}");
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
