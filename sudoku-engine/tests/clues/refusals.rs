use serde_json::{Value, json};
use sudoku_engine::board::Clue;

use crate::{at, try_puzzle};

fn refusal(clues: Value) -> String {
    try_puzzle(9, clues).unwrap_err()
}

#[test]
fn a_bad_clue_is_refused_with_its_place_and_cause() {
    let cases = [
        (json!({"rule": "thermo"}), "(thermo): it needs `cells`"),
        (json!({"rule": "thermo", "cells": at("11")}), "it needs at least 2 cells, not 1"),
        (json!({"rule": "thermo", "cells": at("11 12 11")}), "it lists r1c1 twice"),
        (json!({"rule": "thermo", "cells": [[0, 8], [0, 9]]}), "r1c10 is off the 9×9 grid"),
        (json!({"rule": "thermo", "cells": at("11 12"), "value": 3}), "this rule takes no `value`"),
        (
            json!({"rule": "nabner", "cells": at("11 12 13 14 15 16")}),
            "there are digits for only 5",
        ),
        (json!({"rule": "killer", "cells": at("11 12")}), "has a field of its own"),
        (json!({"rule": "xv", "cells": at("11 12")}), "it needs `value`"),
        (
            json!({"rule": "ratio", "cells": at("11 12"), "value": 1}),
            "`value` must be from 2 to 9, not 1",
        ),
        (json!({"rule": "arrow", "bulb": at("11"), "cells": at("11 12")}), "it lists r1c1 twice"),
        (
            json!({"rule": "whisper", "cells": at("11 12"), "loop": true}),
            "a loop needs at least 3 cells",
        ),
        (json!({"rule": "sandwich", "cells": at("11 12 13"), "value": 0}), "a whole row or column"),
        (json!({"rule": "little_killer", "cells": at("22 33"), "value": 5}), "a whole diagonal"),
        (
            json!({"rule": "quadruple", "cells": at("11 12"), "digits": [10]}),
            "it has a 10, but the digits run from 1 to 9",
        ),
        (
            json!({"rule": "sum", "cells": at("11 12"), "weights": [1], "value": 5}),
            "1 `weights` for 2 cells",
        ),
        (
            json!({"rule": "negative", "sum": [5], "except": [at("11 22")]}),
            "r1c1 and r2c2, in `except`, are not neighbours",
        ),
        (
            json!({"rule": "regex", "cells": at("11"), "pattern": "1(2"}),
            "at character 4 of its pattern, expected `)`",
        ),
        (
            json!({"rule": "regex", "cells": at("11"), "pattern": "*1"}),
            "at character 1 of its pattern, expected a digit",
        ),
    ];
    for (clue, cause) in cases {
        let error = refusal(json!([{"rule": "anti_king"}, clue]));
        assert!(error.contains("clue 2 (") && error.contains(cause), "{error}");
    }
    let inner =
        refusal(json!([{"rule": "any_of", "of": [{"rule": "anti_king"}, {"rule": "greater"}]}]));
    assert!(inner.contains("clue 1.2 (greater): it needs `cells`"), "{inner}");
    let unknown = refusal(json!([{"rule": "thermo", "colour": 1}]));
    assert!(unknown.contains("`colour`") && unknown.contains("rules.clues[0]"), "{unknown}");
}

#[test]
fn each_limit_is_met_exactly() {
    let dots = |count| json!(vec![json!({"rule": "greater", "cells": at("11 12")}); count]);
    assert!(try_puzzle(9, dots(Clue::MAX_COUNT)).is_ok());
    assert!(refusal(dots(Clue::MAX_COUNT + 1)).contains("more than 2000 clues"));
    assert!(
        refusal(json!([{"rule": "all_of", "of": dots(Clue::MAX_COUNT)}]))
            .contains("more than 2000 clues")
    );

    let nested =
        |depth| (0..depth).fold(dots(1), |inner, _| json!([{"rule": "any_of", "of": inner}]));
    assert!(try_puzzle(9, nested(Clue::MAX_NESTING)).is_ok());
    assert!(refusal(nested(Clue::MAX_NESTING + 1)).contains("inside more than 4 other clues"));

    let pattern =
        |pattern: &str| json!([{"rule": "regex", "cells": at("11 12"), "pattern": pattern}]);
    assert!(try_puzzle(9, pattern(".{0,500}")).is_ok());
    for long in [".{0,501}", "((1{99}){99}){99}", "(){99999999999999999999}"] {
        assert!(refusal(pattern(long)).contains("more than 500 states"), "{long}");
    }
    assert!(refusal(pattern(&"(".repeat(99))).contains("more than 32 deep"));

    let path = |count| json!([{"rule": "whisper", "cells": (0..count).map(|step| [0, step % 2]).collect::<Vec<_>>()}]);
    assert!(try_puzzle(9, path(Clue::MAX_CELLS)).is_ok());
    assert!(refusal(path(Clue::MAX_CELLS + 1)).contains("more than 625 cells"));
    assert!(
        refusal(json!(vec![json!({"rule": "non_consecutive"}); 500]))
            .contains("past a size of 2000000")
    );
}
