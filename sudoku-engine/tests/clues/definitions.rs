use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_engine::{Grid, Puzzle, RuleKind, Seed};

use crate::{at, puzzle};

/// ```text
/// 534 678 912
/// 672 195 348
/// 198 342 567
///
/// 859 761 423
/// 426 853 791
/// 713 924 856
///
/// 961 537 284
/// 287 419 635
/// 345 286 179
/// ```
pub const GRID: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const ROW: &str = "11 12 13 14 15 16 17 18 19";

/// A clue that the grid obeys, and changes to it that the grid does not.
pub fn examples() -> Vec<(Value, Value)> {
    let on = |rule: &str, good: &str, bad: &str| {
        (json!({"rule": rule, "cells": at(good)}), json!({"cells": at(bad)}))
    };
    let valued = |rule: &str, cells: &str, good: i32, bad: i32| {
        (json!({"rule": rule, "cells": at(cells), "value": good}), json!({"value": bad}))
    };
    let five = json!({"rule": "candidates", "cells": at("11"), "digits": [5]});
    let six = json!({"rule": "candidates", "cells": at("11"), "digits": [6]});
    vec![
        on("distinct", "11 22 33", "11 26"),
        (five.clone(), json!({"digits": [4, 6]})),
        valued("difference", "11 12", 2, 1),
        valued("ratio", "18 19", 2, 3),
        valued("xv", "13 14", 10, 5),
        on("greater", "11 12", "12 11"),
        on("maximum", "21 22 32", "22"),
        on("minimum", "31", "21"),
        (
            json!({"rule": "negative", "ratio": [9], "except": [at("24 25"), at("17 18"), at("31 32"), at("58 59"), at("85 86")]}),
            json!({"except": []}),
        ),
        (
            json!({"rule": "sum", "cells": at("11 12 11"), "weights": [2, -1, 1], "value": 12}),
            json!({"value": 13}),
        ),
        (
            json!({"rule": "equal_sum", "groups": [at("11 12"), at("16"), at("22 31")]}),
            json!({"groups": [at("11"), at("12")]}),
        ),
        (
            json!({"rule": "quadruple", "cells": at("13 14 23 24"), "digits": [1, 6]}),
            json!({"digits": [1, 1]}),
        ),
        (
            json!({"rule": "digit_count", "cells": at("11 26 12"), "digit": 5, "value": 2}),
            json!({"value": 1}),
        ),
        (
            json!({"rule": "clone", "groups": [at("11 12"), at("26 27")]}),
            json!({"groups": [at("11 12"), at("27 26")]}),
        ),
        on("counting_circles", "18 19 23", "18 19"),
        on("thermo", "12 13 14 15", "11 12"),
        on("slow_thermo", "12 11 26", "11 12"),
        (
            json!({"rule": "arrow", "bulb": at("19 18"), "cells": at("28 29")}),
            json!({"bulb": at("18")}),
        ),
        on("double_arrow", "11 12 13 23", "11 12 13"),
        on("between", "16 15 14 13", "12 11 13"),
        (
            json!({"rule": "lockout", "cells": at("12 23 32 22"), "value": 4}),
            json!({"cells": at("12 13 22")}),
        ),
        (json!({"rule": "whisper", "cells": at("31 32 23"), "value": 5}), json!({"loop": true})),
        on("renban", "11 12 13 14", "12 13 14"),
        on("nabner", "11 12 22", "11 12 13"),
        on("palindrome", "11 12 26", "11 12 13"),
        on("region_sum", "12 13 15", "12 13 14"),
        on("entropic", "11 12 22 13", "11 12 13"),
        valued("modular", "11 12 13", 3, 2),
        on("parity_line", "12 13 22", "11 12"),
        on("zipper", "12 15 13", "12 14 13"),
        valued("sum_line", "11 12 16", 8, 4),
        (
            json!({"rule": "sum_line", "cells": at("11 16 12"), "value": 8, "loop": true}),
            json!({"loop": false}),
        ),
        valued("little_killer", "13 22 31", 12, 11),
        valued("sandwich", ROW, 0, 2),
        valued("x_sum", ROW, 25, 18),
        valued("skyscraper", ROW, 5, 4),
        valued("numbered_room", ROW, 7, 5),
        on("column_index", "31", "11"),
        on("row_index", "55", "11"),
        (
            json!({"rule": "pair_table", "cells": at("11 12 13"), "pairs": "adjacent", "allowed": [[5, 3], [3, 4]]}),
            json!({"pairs": "all"}),
        ),
        (
            json!({"rule": "regex", "cells": at(ROW), "pattern": "5[^5]{2}(6|7)+.*2"}),
            json!({"pattern": "5[^5]{3}(6|8)+.*2"}),
        ),
        (json!({"rule": "any_of", "of": [six, five]}), json!({"of": [six]})),
        (json!({"rule": "all_of", "of": [five]}), json!({"of": [five, six]})),
    ]
}

#[test]
fn each_rule_allows_one_example_and_not_another() {
    let grid: Grid = GRID.parse().unwrap();
    let mut seen = BTreeSet::new();
    for (clue, change) in examples() {
        let mut broken = clue.clone();
        broken.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let rules = puzzle(9, json!([clue])).rules().clone();
        assert!(rules.is_solved_by(&grid), "{clue}");
        assert!(!puzzle(9, json!([broken])).rules().is_solved_by(&grid), "{broken}");
        seen.extend(rules.variant().rules());
    }
    let whole_grid = RuleKind::ALL.iter().filter(|rule| rule.has_clues() && !seen.contains(rule));
    let whole_grid: Vec<&str> = whole_grid.map(|rule| rule.name()).collect();
    assert_eq!(whole_grid, ["single_diagonal", "anti_knight", "anti_king", "non_consecutive"]);
}

#[test]
fn the_rules_of_the_whole_grid_leave_the_known_numbers_of_solutions() {
    let count = |size, clues| puzzle(size, clues).count_solutions(10_000).unwrap().get();
    assert_eq!(count(4, json!([{"rule": "anti_knight"}])), 24);
    assert_eq!(count(4, json!([{"rule": "anti_king"}])), 0);
    let diagonals = ["11 22 33 44", "14 23 32 41"]
        .map(|cells| json!({"rule": "single_diagonal", "cells": at(cells)}));
    assert_eq!(count(4, json!(diagonals)), 48);
    // The "miracle" rules.
    assert_eq!(
        count(
            9,
            json!([{"rule": "anti_knight"}, {"rule": "anti_king"}, {"rule": "non_consecutive"}])
        ),
        72
    );
}

#[test]
fn a_puzzle_with_clues_reads_back_and_stays_itself_when_turned() {
    for (clue, _) in examples() {
        let puzzle =
            Puzzle::new(puzzle(9, json!([clue])).rules().clone(), GRID.parse().unwrap()).unwrap();
        assert_eq!(puzzle.to_text().parse(), Ok(puzzle.clone()));
        for twin in (0..8).map(|index| puzzle.random_equivalent(Seed::from(1), index)) {
            assert!(twin.rules().is_solved_by(twin.givens()), "{clue}");
            assert_eq!(twin.variant(), puzzle.variant());
        }
    }
}

#[test]
fn sums_that_share_cells_are_solved() {
    let groups = [at("11 12 21"), at("11 12 33"), at("11 23 34")];
    let puzzle = puzzle(4, json!([{"rule": "equal_sum", "groups": groups}]));
    let every: Vec<_> = crate::puzzle(4, json!([])).solutions().map(Result::unwrap).collect();
    let expected = every.iter().filter(|grid| puzzle.is_solved_by(grid)).count();
    assert!(expected > 0);
    assert_eq!(puzzle.solutions().map(Result::unwrap).count(), expected);
}
