use serde_json::{Value, json};
use sudoku_engine::{Dealer, Grid, Level, Puzzle, Seed, Variant};

use crate::rules;

#[test]
fn every_rule_survives_json_and_text() {
    for kind in
        crate::support::first_rules().map(|rule| rule.name()).chain(["9", "3x2", "12", "5+jigsaw"])
    {
        let variant: Variant = kind.parse().unwrap();
        let puzzle =
            Dealer::new(Level::Easy).variant(variant).deal(Seed::from(1), 0).unwrap().into_puzzle();
        assert_eq!(Puzzle::from_json(&puzzle.to_json()).as_ref(), Ok(&puzzle));
        assert_eq!(puzzle.to_text().parse().as_ref(), Ok(&puzzle));
        assert_eq!(puzzle.rules().to_builder().build().as_ref(), Ok(puzzle.rules()));
        assert_eq!(variant.to_string().parse(), Ok(variant));
        assert_eq!(serde_json::from_value::<Variant>(json!(variant)).unwrap(), variant);
        assert_eq!(serde_json::from_value::<Variant>(json!(kind)).unwrap(), variant);
    }
}

#[test]
fn the_json_form_is_as_documented() {
    let form = json!({
        "rules": {
            "size": 9,
            "box": [3, 3],
            "diagonal": true,
            "windows": true,
            "colour_groups": true,
            "extra_houses": [[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7], [1, 8]]],
            "cages": [{"cells": [[0, 0], [0, 1]], "sum": 3}, {"cells": [[0, 1], [1, 1]], "product": 8}],
            "consecutive": [[[0, 0], [0, 1]]],
            "odd": [[2, 2]],
            "even": [[3, 3]],
            "pencil_marks": [{"cell": [4, 4], "digits": [1, 5]}],
            "segments": [{"cell": [5, 5], "lit": "ag"}],
            "magic_square": [6, 6],
        },
        "givens": format!("{:.<81}", 1),
    });
    let puzzle = Puzzle::from_json(&form.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&puzzle.to_json()).unwrap(), form);
    assert_eq!(puzzle.variant().rules().count(), crate::support::first_rules().count() - 1);
}

#[test]
fn equal_rules_are_equal_however_they_are_written() {
    let diagonals = json!([[[3, 0], [2, 1], [1, 2], [0, 3]], [[0, 0], [1, 1], [2, 2], [3, 3]]]);
    assert_eq!(
        rules(json!({"size": 4, "extra_houses": diagonals})),
        rules(json!({"size": 4, "diagonal": true}))
    );
    let boxes = [3, 3, 2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 1, 1, 0, 0];
    assert_eq!(
        rules(json!({"size": 4, "box": [2, 2], "regions": boxes})),
        rules(json!({"size": 4}))
    );
    assert_ne!(rules(json!({"size": 4, "consecutive": []})), rules(json!({"size": 4})));
}

#[test]
fn a_line_takes_any_blank_and_letters_in_either_case() {
    let grid: Grid = format!(" 0_*.aG{}\n", ".".repeat(250)).parse().unwrap();
    assert_eq!(grid.values()[..6], [0, 0, 0, 0, 10, 16]);
    assert!(grid.to_string().starts_with("....AG."));
}

#[test]
fn a_wrong_type_or_value_names_its_key() {
    let cage = |cells, sum| json!({"size": 4, "cages": [{"cells": cells, "sum": sum}]});
    for (form, key) in [
        (json!({"rules": cage(json!([[0, 0]]), json!(3.0))}), "rules.cages[0].sum"),
        (json!({"rules": cage(json!([[0, -1]]), json!(3))}), "rules.cages[0].cells[0][1]"),
        (json!({"rules": {"size": "4"}}), "rules.size"),
        (json!({"rules": {"size": 4, "diagonal": 1}}), "rules.diagonal"),
        (json!({"givens": "123"}), "givens"),
    ] {
        let error = Puzzle::from_json(&form.to_string()).unwrap_err().to_string();
        assert!(error.ends_with(&format!(", in {key}")), "{error}");
    }
    assert!(Puzzle::from_json(r#"{"rules": {"size": 4}} 1"#).is_err());
}
