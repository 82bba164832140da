//! Reads the outside data on variants, for the tests and for the benchmark.

use serde_json::{Value, json};
use sudoku_engine::{Grid, Puzzle};

/// The puzzle of one line of `variants/puzzles.jsonl`.
pub fn puzzle_of(entry: &Value) -> Puzzle {
    let size = entry["size"].as_u64().unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let at = |cell: u64| json!([cell / size, cell % size]);
    let cells = |cells: &Value| {
        list(cells).iter().map(|cell| at(cell.as_u64().unwrap())).collect::<Value>()
    };
    let region_of =
        |cell| list(&entry["regions"]).iter().position(|cells| list(cells).contains(&json!(cell)));
    let cage = |cage: &Value| json!({"sum": cage["sum"], "cells": cells(&cage["cells"])});
    let marks = |(cell, digits): (&String, &Value)| json!({"cell": at(cell.parse().unwrap()), "digits": digits});
    let rules = json!({
        "size": size,
        "regions": (0..size * size).map(region_of).collect::<Vec<_>>(),
        "extra_houses": list(&entry["houses"]).iter().map(cells).collect::<Value>(),
        "cages": list(&entry["cages"]).iter().map(cage).collect::<Value>(),
        "pencil_marks": entry["allowed"].as_object().unwrap().iter().map(marks).collect::<Value>(),
    });
    Puzzle::new(serde_json::from_value(rules).unwrap(), grid_of(&entry["givens"])).unwrap()
}

/// The grid of an array of values.
pub fn grid_of(values: &Value) -> Grid {
    Grid::from_values(serde_json::from_value::<Vec<u8>>(values.clone()).unwrap()).unwrap()
}
