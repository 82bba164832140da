use serde_json::{Value, json};
use sudoku_engine::board::RulesError;
use sudoku_engine::{Puzzle, Rules, Variant};

#[test]
fn bad_rules_name_their_cause() {
    let cage = |cells: Value, sum: u32| json!({"size": 4, "cages": [{"cells": cells, "sum": sum}]});
    let row = json!([[0, 0], [0, 1], [0, 2], [0, 3]]);
    let cases = [
        (json!({"size": 3}), "must be from 4 to 25, not 3"),
        (json!({"size": 26}), "must be from 4 to 25, not 26"),
        (json!({"size": 7}), "a 7×7 grid cannot be cut into boxes"),
        (json!({"size": 6, "box": [2, 2]}), "a box of 2x2 does not fit"),
        (json!({"size": 6, "box": [1, 6]}), "a box of 1x6 does not fit"),
        (json!({"size": 9, "thermometers": []}), "unknown field `thermometers`"),
        (json!({"size": 4, "regions": [0, 1]}), "the regions cover 2 cells, but the grid has 16"),
        (
            json!({"size": 4, "regions": [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3]}),
            "region 2 has 3 cells",
        ),
        (json!({"size": 4, "extra_houses": [row, [[0, 0]]]}), "extra house 2 has 1 cells"),
        (json!({"size": 4, "extra_houses": vec![&row; 101]}), "more than 100 extra houses"),
        (cage(json!([[0, 0], [0, 4]]), 3), "r1c5, in cage 1, is off the 4×4 grid"),
        (cage(json!([[0, 0], [0, 0]]), 3), "cage 1 lists r1c1 twice"),
        (cage(json!([]), 0), "cage 1 has 0 cells"),
        (
            cage(json!([[0, 0], [0, 1]]), 8),
            "cage 1 cannot come to 8: the range for its cells is 3 to 7",
        ),
        (
            json!({"size": 4, "cages": [{"cells": [[0, 0]]}]}),
            "a cage needs either a sum or a product",
        ),
        (
            json!({"size": 4, "cages": [{"cells": [[0, 0]], "difference": 1}]}),
            "unknown field `difference`",
        ),
        (
            json!({"size": 4, "consecutive": [[[0, 0], [1, 1]]]}),
            "joins r1c1 and r2c2, which are not neighbours",
        ),
        (json!({"size": 4, "odd": [[255, 0]]}), "r256c1, in a limit, is off the 4×4 grid"),
        (
            json!({"size": 4, "pencil_marks": [{"cell": [0, 0], "digits": [5]}]}),
            "r1c1 is limited to 5",
        ),
        (
            json!({"size": 4, "segments": [{"cell": [0, 0], "lit": "ah"}]}),
            "\"ah\" is not a set of segments",
        ),
        (
            json!({"size": 12, "segments": [{"cell": [0, 0], "lit": "a"}]}),
            "the segments rule does not exist on a 12×12 grid",
        ),
        (
            json!({"size": 6, "magic_square": [0, 0]}),
            "the magic_square rule does not exist on a 6×6 grid",
        ),
        (
            json!({"size": 9, "magic_square": [7, 0]}),
            "r10c3, in the magic square, is off the 9×9 grid",
        ),
    ];
    for (rules, cause) in cases {
        let error =
            Puzzle::from_json(&json!({"rules": rules}).to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bad_puzzles_name_their_cause() {
    let cases = [
        ("123".into(), "3 cells do not make a grid"),
        ("12x4............".into(), "character 3 is 'x'"),
        ("....5...........".into(), "r2c1 holds 5, but a 4×4 grid has digits from 1 to 4"),
        (".".repeat(25), "a 5×5 grid cannot be cut into boxes"),
        ("https://sudokupad.app/scl".into(), "this is a link"),
        ("{}".into(), "a puzzle needs rules, givens or both"),
        (
            json!({"rules": {"size": 6}, "givens": ".".repeat(16)}).to_string(),
            "the givens are 4×4, but the rules are for 6×6",
        ),
        (format!("{{{}", " ".repeat(Puzzle::MAX_JSON_BYTES)), "longer than 1048576 bytes"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bad_variants_name_their_cause() {
    let cases = [
        ("9+fog", "unknown rule \"fog\"; expected one of: jigsaw,"),
        ("5+jigsaw+windows", "the windows rule does not exist on a 5×5 grid"),
        ("2x", "\"2x\" is not a size"),
        ("5x6", "from 4 to 25, not 30"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Variant>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_rule_that_is_named_but_not_laid_out_is_refused() {
    let needs_none = ["diagonal", "windows", "colour_groups", "consecutive"];
    for rule in crate::support::first_rules() {
        let built = Rules::builder(rule.name().parse().unwrap()).build();
        match needs_none.contains(&rule.name()) {
            true => assert!(built.unwrap().variant().has(rule)),
            false => assert_eq!(built, Err(RulesError::MissingLayout(rule))),
        }
    }
}
