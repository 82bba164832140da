use serde_json::{Value, json};
use sudoku_engine::format::Field;
use sudoku_engine::format::ReadErrorKind::{NotUnderstood, Unsupported};

use super::{assert_refused, assert_rules, at, merged};
use crate::only;

fn maker(more: Value, mut constraints: Value) -> String {
    let regions: Vec<usize> = (0..36).map(|cell| cell / 12 * 2 + cell % 6 / 3).collect();
    constraints
        .as_array_mut()
        .unwrap()
        .extend([json!({"type": 0}), json!({"type": 1, "regions": regions})]);
    let mut cells = vec![json!({}); 36];
    (cells[0], cells[1]) = (json!({"given": true, "value": 2}), json!({"value": 3}));
    let puzzle =
        json!({"name": "Six", "type": "sudoku", "cells": cells, "constraints": constraints});
    let object = json!({"formatVersion": "1.5.0", "puzzle": merged(puzzle, more)}).to_string();
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(&*object)
    )
}

#[test]
fn each_type_is_its_rule() {
    let record = only(maker(
        json!({}),
        json!([
            {"type": 10},
            {"type": 13, "disabled": true},
            {"type": 100, "cells": [7]},
            {"type": 200, "clues": [{"edge": 13, "value": 1}], "negative": [1], "overrideNegativeRatios": true},
            {"type": 201, "clues": [{"edge": 8, "value": 2}], "negative": [3]},
            {"type": 300, "slow": true, "thermometers": [[30, 31]]},
            {"type": 301, "cages": [{"cells": [4, 5], "value": 7}, {"cells": [10, 16], "value": 0}]},
            {"type": 303, "clues": [{"corner": 8, "digits": [2]}]},
            {"type": 304, "cages": [{"cells": [24, 25], "value": "15"}]},
            {"type": 401, "lines": [[20, 21]], "minDifference": 2},
            {"type": 404, "lines": [[2, 3, 8]], "singleRegionTotals": true},
            {"type": 406, "lines": [[26, 27]], "groups": [84, 42]},
            {"type": 408, "bulbsWithArrows": [{"bulbCells": [35], "arrows": [[35, 34, 33]]}]},
            {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 7}]},
            {"type": 503, "clues": [{"outerCell": 57, "value": 2}]},
        ]),
    ));
    assert_eq!((record.field(Field::Title), record.puzzle().givens().filled()), (Some("Six"), 1));
    assert_rules(
        &record,
        json!({"size": 6, "even": at("22"), "cages": [{"cells": at("15 16"), "sum": 7}], "clues": [
            {"rule": "single_diagonal", "cells": at("11 22 33 44 55 66")},
            {"rule": "difference", "cells": at("21 22")},
            {"rule": "ratio", "cells": at("13 23")},
            {"rule": "negative", "difference": [1], "except": [at("21 22")]},
            {"rule": "negative", "ratio": [3], "except": [at("21 22"), at("13 23")]},
            {"rule": "slow_thermo", "cells": at("61 62")},
            {"rule": "distinct", "cells": at("25 35")},
            {"rule": "quadruple", "cells": at("11 12 21 22"), "digits": [2]},
            {"rule": "digit_count", "cells": at("51 52"), "digit": 5, "value": 1},
            {"rule": "whisper", "cells": at("43 44"), "value": 2},
            {"rule": "equal_sum", "groups": [at("13 23"), at("14")]},
            {"rule": "parity_line", "cells": at("53 54")},
            {"rule": "arrow", "bulb": at("66"), "cells": at("65 64")},
            {"rule": "little_killer", "cells": at("12 21"), "value": 7},
            {"rule": "skyscraper", "cells": at("61 51 41 31 21 11"), "value": 2},
        ]}),
    );
}

#[test]
fn what_it_cannot_read_is_named() {
    for (constraint, words) in [
        (json!({"type": 1000, "definition": {"name": "Snakes"}}), "\"Snakes\", which is a program"),
        (json!({"type": 405, "lines": [[0, 1, 2]]}), "sequence lines"),
        (json!({"type": 777}), "type 777"),
        (json!({"type": 2002, "name": "Suns", "symbols": [[0.5, 0.5]]}), "1 × symbol of \"Suns\""),
    ] {
        assert_refused(&maker(json!({}), json!([constraint])), NotUnderstood, words);
    }
    assert_refused(&maker(json!({"type": "custom"}), json!([])), NotUnderstood, "not houses");
    assert_refused(&maker(json!({"maxDigit": 9}), json!([])), Unsupported, "from 1 to 9");
}
