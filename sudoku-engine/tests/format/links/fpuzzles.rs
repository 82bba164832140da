use serde_json::{Value, json};
use sudoku_engine::format::ReadErrorKind::{Damaged, NotUnderstood, Unsupported};

use super::{OPEN, assert_refused, assert_rules, assert_solved, at, fpuzzles, link, open, rows};
use crate::{A, A_SOLVED, only};

fn names(cells: &str) -> Value {
    cells.split(' ').map(|cell| format!("R{}C{}", &cell[..1], &cell[1..])).collect()
}

fn empty(keys: Value) -> String {
    fpuzzles(&".".repeat(81), keys)
}

#[test]
fn each_key_is_its_rule() {
    let record = only(empty(json!({
        "antiknight": true,
        "antiking": false,
        "diagonal+": true,
        "disjointgroups": true,
        "odd": [{"cell": "R1C1"}],
        "maximum": [{"cell": "R2C2"}, {"cell": "R2C3"}],
        "killercage": [{"cells": names("11 12"), "value": "9"}, {"cells": names("21 31")}],
        "thermometer": [{"lines": [names("55 56"), names("55 65")]}],
        "arrow": [{"cells": names("72 71"), "lines": [names("72 73 74")]}],
        "whispers": [{"lines": [names("88 89 99 88")], "value": "4"}],
        "renban": [{"lines": [names("81 82 81 91")]}],
        "xv": [{"cells": names("44 45"), "value": "v"}, {"cells": names("46 47")}],
        "quadruple": [{"cells": names("11 12 21 22"), "values": [1, "2"]}],
        "clone": [{"cells": names("13"), "cloneCells": names("64")}],
        "littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "8"}],
        "sandwichsum": [{"cell": "R2C10", "value": "0"}],
        "line": [{"lines": [names("88 89 99 88")], "outlineC": "#67F067", "fromConstraint": "Whispers"}],
        "palindrome": [],
    })));
    assert_rules(
        &record,
        json!({
            "colour_groups": true,
            "odd": at("11"),
            "cages": [{"cells": at("11 12"), "sum": 9}],
            "clues": [
                {"rule": "anti_knight"},
                {"rule": "single_diagonal", "cells": at("91 82 73 64 55 46 37 28 19")},
                {"rule": "maximum", "cells": at("22 23")},
                {"rule": "distinct", "cells": at("21 31")},
                {"rule": "thermo", "cells": at("55 56")},
                {"rule": "thermo", "cells": at("55 65")},
                {"rule": "arrow", "bulb": at("71 72"), "cells": at("73 74")},
                {"rule": "whisper", "cells": at("88 89 99"), "value": 4, "loop": true},
                {"rule": "renban", "cells": at("81 82 91")},
                {"rule": "xv", "cells": at("44 45"), "value": 5},
                {"rule": "quadruple", "cells": at("11 12 21 22"), "digits": [1, 2]},
                {"rule": "clone", "groups": [at("13"), at("64")]},
                {"rule": "little_killer", "cells": at("12 21"), "value": 8},
                {"rule": "sandwich", "cells": at("29 28 27 26 25 24 23 22 21"), "value": 0},
            ],
        }),
    );
    assert!(record.notes().is_empty());
}

#[test]
fn a_dot_of_either_colour_lifts_both_negatives_and_an_x_neither() {
    let record = only(empty(json!({
        "nonconsecutive": true,
        "negative": ["ratio", "xv"],
        "difference": [{"cells": names("11 12")}],
        "ratio": [{"cells": names("21 22"), "value": "3"}],
        "xv": [{"cells": names("31 32"), "value": "X"}],
    })));
    let dots = [at("11 12"), at("21 22")];
    assert_rules(
        &record,
        json!({"clues": [
            {"rule": "difference", "cells": dots[0]},
            {"rule": "ratio", "cells": dots[1], "value": 3},
            {"rule": "xv", "cells": at("31 32"), "value": 10},
            {"rule": "negative", "difference": [1], "except": dots},
            {"rule": "negative", "ratio": [3], "except": dots},
            {"rule": "negative", "sum": [5, 10], "except": [at("31 32")]},
        ]}),
    );
    assert_rules(
        &only(empty(json!({"nonconsecutive": true}))),
        json!({"clues": [{"rule": "non_consecutive"}]}),
    );
}

#[test]
fn a_cell_lists_only_what_is_unusual() {
    let mut grid = rows(&".".repeat(16));
    (grid[0][2], grid[1][1]) = (json!({"region": 0, "value": 3}), json!({"region": 1}));
    grid[3][3] = json!({"givenPencilMarks": [1, 2], "centerPencilMarks": [3]});
    let record = only(link(json!({"size": 4, "grid": grid})));
    assert_eq!(record.puzzle().givens().filled(), 0);
    assert_rules(
        &record,
        json!({
            "size": 4,
            "regions": [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3],
            "pencil_marks": [{"cell": [3, 3], "digits": [1, 2]}],
        }),
    );
    grid[0][0] = json!({"region": null});
    assert_refused(&link(json!({"size": 4, "grid": grid})), Unsupported, "regions are not 4 areas");
}

#[test]
fn a_rule_that_is_only_drawn_or_written_is_named_and_refused() {
    let line = json!([{"lines": [names("45 46")], "outlineC": "#67F067"}]);
    for (keys, words) in [
        (json!({"line": line}), "1 × green line (#67f067)"),
        (
            json!({"line": [{"lines": [names("45 46")], "outlineC": "#000", "fromConstraint": "New"}]}),
            "black line",
        ),
        (json!({"text": [{"cells": names("46"), "value": "?"}]}), "1 × text"),
        (json!({"cage": [{"cells": names("46"), "value": "1"}]}), "1 × cage with a number"),
        (
            json!({"killercage": [{"cells": names("46"), "value": "<2"}]}),
            "killercage without a plain number",
        ),
        (json!({"boxindexer": [{"cells": names("46")}]}), "\"boxindexer\""),
        (json!({"ruleset": "Normal sudoku rules apply. R4C6 is small."}), "\"R4C6 is small\""),
        (json!({"solution": A_SOLVED}), "more than one solution"),
    ] {
        let link = fpuzzles(OPEN, keys);
        assert_refused(&link, NotUnderstood, words);
        let part = open(&link, &[], true).unwrap();
        assert_eq!(part.puzzle().to_text(), OPEN);
        assert!(part.notes().concat().contains(words), "{:?}", part.notes());
    }
    // With no solution to say otherwise, a drawing is a rule even where the rest has one answer.
    assert_refused(&fpuzzles(A, json!({"line": line})), NotUnderstood, "green line");
    let unfinished = only(fpuzzles(OPEN, json!({"ruleset": "Normal sudoku rules apply."})));
    assert!(unfinished.notes().is_empty());
}

#[test]
fn a_drawing_that_the_stored_solution_proves_needless_is_noted() {
    let text = json!([{"cells": ["R0C1"], "value": "Happy birthday"}]);
    let record =
        only(fpuzzles(A, json!({"text": text, "solution": A_SOLVED, "fogofwar": ["R1C1"]})));
    assert_solved(&record);
    assert!(
        matches!(record.notes(), [fog, text] if fog.contains("fog") && text.contains("1 × text"))
    );
}

#[test]
fn a_stored_solution_is_always_tested() {
    let digits: Vec<u32> = A_SOLVED.chars().flat_map(|it| it.to_digit(10)).collect();
    let in_a_cage = json!([{"value": format!("solution: {A_SOLVED}")}]);
    let borrowed = json!([{"lines": [names("45 46")]}]);
    for (keys, words) in [
        (json!({"solution": digits, "palindrome": borrowed}), "breaks the palindrome at r4c5"),
        (
            json!({"cage": in_a_cage, "killercage": [{"cells": names("45 46"), "value": 6}]}),
            "cage or a mark at r4c5",
        ),
        (json!({"solution": A_SOLVED.replacen('5', "4", 1)}), "differs from the given in r1c1"),
        (
            json!({"solution": format!("{:?<81}", "??2")}),
            "differs from the solution of what was read in r1c3",
        ),
    ] {
        assert_refused(&fpuzzles(A, keys.clone()), Unsupported, words);
        assert!(open(&fpuzzles(A, keys), &[], true).is_err());
    }
}

#[test]
fn a_broken_object_is_refused() {
    for (keys, words) in [
        (json!({"odd": [{"cell": "A1"}]}), "\"A1\" in place of a cell"),
        (json!({"thermometer": {"lines": 1}}), "in place of a list"),
        (json!({"sandwichsum": [{"cell": "R0C0", "value": 3}]}), "a place beside the grid"),
    ] {
        assert_refused(&empty(keys), Damaged, words);
    }
    assert_refused(&empty(json!({"odd": [{"cell": "R1C10"}]})), Unsupported, "off its grid");
    assert_refused(&link(json!({"grid": [[{}, {}], [{}, {}]]})), Unsupported, "the grid is 2×2");
}
