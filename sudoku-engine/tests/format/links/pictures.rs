use serde_json::{Value, json};
use sudoku_engine::format::ReadErrorKind::{NotUnderstood, Unsupported};
use sudoku_engine::format::{Field, Meaning};

use super::{OPEN, assert_refused, assert_rules, assert_solved, at, link, merged, open, rows};
use crate::{A, A_SOLVED, only};

/// The boxes of a grid that is `margin` cells in from the board's corner.
fn boxes(margin: usize) -> Value {
    let cell = |block: usize, it: usize| {
        json!([margin + block / 3 * 3 + it / 3, margin + block % 3 * 3 + it % 3])
    };
    (0..9).map(|block| Value::from_iter((0..9).map(|it| cell(block, it)))).collect()
}

fn picture(givens: &str, drawings: Value) -> String {
    link(merged(json!({"cells": rows(givens), "regions": boxes(0)}), drawings))
}

fn with_solution(rules: &str, drawings: Value) -> String {
    picture(OPEN, merged(json!({"metadata": {"rules": rules, "solution": A_SOLVED}}), drawings))
}

fn middles(cells: &str) -> Value {
    let middle = |cell: &Value| json!([0, 1].map(|it| cell[it].as_f64().unwrap() + 0.5));
    at(cells).as_array().unwrap().iter().map(middle).collect()
}

fn line(cells: &str, colour: &str) -> Value {
    json!({"wayPoints": middles(cells), "color": colour, "thickness": 10})
}

fn round(centre: [f32; 2], width: f32, fill: &str, text: &str) -> Value {
    json!({"center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#000", "text": text})
}

fn words(centre: [f32; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.3, "height": 0.3, "backgroundColor": "#fff", "text": text})
}

#[test]
fn drawings_with_one_usual_meaning_need_no_solution() {
    let arrow = |points: Value| json!({"wayPoints": points, "color": "#aaa", "headLength": 0.3});
    let record = only(picture(
        A,
        json!({
            "cages": [{"cells": at("11 12"), "value": 8}, {"cells": at("13 23")}, {"value": "title: Mixed"}, {}],
            "lines": [line("44 46", "#cccf"), line("45 54", "#cccf"), line("22 21", "#0000")],
            "arrows": [
                arrow(json!([[5.5, 3.9], [5.5, 5.5], [6.3, 4.7]])),
                arrow(json!([[-0.3, 2.3], [-0.05, 2.05]])),
            ],
            "underlays": [round([3.5, 5.5], 0.8, "#CFCFCF", ""), round([8.5, 0.5], 0.8, "#0003", "")],
            "overlays": [
                round([5.5, 3.5], 0.8, "#fff", ""),
                round([0.5, 8.0], 0.3, "#000", ""),
                round([0.5, 1.0], 0.3, "#fff", "2"),
                words([0.5, 3.0], "X"),
                words([1.0, 0.5], "^"),
                round([8.0, 8.0], 0.6, "#fff", ""),
                words([7.9, 8.0], "3 5"),
                words([8.1, 8.0], "9"),
                words([-0.5, 2.5], "9"),
            ],
        }),
    ));
    assert_solved(&record);
    assert_eq!((record.field(Field::Title), record.notes()), (Some("Mixed"), &[][..]));
    assert_rules(
        &record,
        json!({
            "cages": [{"cells": at("11 12"), "sum": 8}],
            "odd": at("91"),
            "clues": [
                {"rule": "distinct", "cells": at("13 23")},
                {"rule": "thermo", "cells": at("46 45 44")},
                {"rule": "thermo", "cells": at("45 54")},
                {"rule": "arrow", "bulb": at("64"), "cells": at("65 66 75")},
                {"rule": "little_killer", "cells": at("12 21"), "value": 9},
                {"rule": "ratio", "cells": at("18 19")},
                {"rule": "difference", "cells": at("11 12"), "value": 2},
                {"rule": "xv", "cells": at("13 14"), "value": 10},
                {"rule": "greater", "cells": at("21 11")},
                {"rule": "quadruple", "cells": at("88 89 98 99"), "digits": [3, 5, 9]},
            ],
        }),
    );
}

#[test]
fn a_guess_needs_both_the_stored_solution_and_uniqueness() {
    let green = |cells| json!({"lines": [line(cells, "#67f067")]});
    let record = only(with_solution("Green lines are German whispers.", green("45 46")));
    assert_rules(&record, json!({"clues": [{"rule": "whisper", "cells": at("45 46")}]}));
    assert!(record.notes()[0].ends_with("1 × green line (#67f067) as whisper:5"));

    assert_refused(
        &with_solution("German whispers.", green("17 18")),
        NotUnderstood,
        "more than one solution",
    );
    assert_refused(
        &with_solution("German whispers.", green("46 47")),
        NotUnderstood,
        "1 × green line",
    );
    assert_refused(&picture(OPEN, green("45 46")), NotUnderstood, "1 × green line");
}

#[test]
fn the_text_chooses_among_meanings_that_all_hold() {
    // The 1 and the 2 are a renban, and take turns at being odd and even.
    let lines = json!({"lines": [line("59 48", "#f067f0")]});
    for (text, rule) in [("Pink lines are parity lines.", "parity_line"), ("", "renban")] {
        let record = only(with_solution(
            text,
            merged(lines.clone(), json!({"cages": [{"cells": at("46"), "value": 1}]})),
        ));
        assert_eq!(record.puzzle().rules().clues()[0].rule.name(), rule);
    }
}

#[test]
fn strokes_that_meet_are_one_line() {
    let lines = [line("46 36", "#f067f0"), line("27 36", "#f067f0")];
    let record = only(with_solution("Renban", json!({"lines": lines})));
    assert_rules(&record, json!({"clues": [{"rule": "renban", "cells": at("27 36 46")}]}));
}

#[test]
fn the_caller_says_what_a_colour_means() {
    let link = picture(
        OPEN,
        json!({
            "lines": [line("45 46", "#ffa600ff"), line("11 12", "#34bbe6")],
            "overlays": [words([0.5, -0.5], "0")],
        }),
    );
    let record = open(
        &link,
        &["orange=renban", "#FFA600=whisper:4", "blue=nothing", "outside=sandwich"],
        false,
    );
    assert_rules(
        &record.unwrap(),
        json!({"clues": [
            {"rule": "whisper", "cells": at("45 46"), "value": 4},
            {"rule": "sandwich", "cells": at("11 12 13 14 15 16 17 18 19"), "value": 0},
        ]}),
    );
    let error = open(&link, &["orange=whisper", "outside=sandwich"], false).unwrap_err();
    assert!(error.cause().contains("understood: 1 × blue line (#34bbe6)."), "{error}");

    let knights =
        open(&picture(&".".repeat(81), json!({})), &["text=anti_knight+anti_king"], false);
    assert_eq!(knights.unwrap().puzzle().variant().to_string(), "3x3+anti_knight+anti_king");
    let wrong = open(
        &with_solution("", json!({"lines": [line("45 46", "#0f0")]})),
        &["green=renban"],
        true,
    );
    assert!(wrong.unwrap_err().cause().contains("breaks the renban"));
    for bad in
        ["green", "mauve=renban", "green=killer", "green=whisper:x", "text=thermo", "red=odd:1"]
    {
        assert!(bad.parse::<Meaning>().is_err(), "{bad}");
    }
}

#[test]
fn a_usual_meaning_that_the_solution_breaks_is_refused() {
    let dot = json!({"overlays": [round([0.5, 1.0], 0.3, "#000", "")], "metadata": {"solution": A_SOLVED}});
    assert_refused(
        &picture(A, dot),
        NotUnderstood,
        "black dot (#000000) that the stored solution breaks",
    );
}

#[test]
fn a_margin_is_cut_off_and_its_numbers_are_clues() {
    let framed = |line: &str| {
        let rows =
            line.as_bytes().chunks(9).map(|row| format!(".{}.", str::from_utf8(row).unwrap()));
        format!("{0}{1}{0}", ".".repeat(11), rows.collect::<String>())
    };
    let mut cells = rows(&framed(OPEN));
    cells[4][10] = json!({"value": "9"});
    let metadata =
        json!({"rules": ["Normal rules.", "Numbers are X-sums."], "solution": framed(A_SOLVED)});
    let record = only(link(json!({"cells": cells, "regions": boxes(1), "metadata": metadata})));
    let row = at("49 48 47 46 45 44 43 42 41");
    assert_rules(&record, json!({"clues": [{"rule": "x_sum", "cells": row, "value": 9}]}));

    let board = json!({"cells": rows(&framed(A)), "regions": [boxes(0)[0], boxes(2)[8]]});
    assert_refused(&link(board), Unsupported, "regions are not 11 areas");
}

#[test]
fn compact_text_is_the_same_object() {
    let text = "{id:'a',ce:[[{v:1},,,],[,,{v:1},],[,{v:1},,],[{v:4},,,]],\
        re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
        ca:[{ce:[],v:'title: Ann\\'s \"best\", {1}'}],metadata:{solution:1234341221434321},\
        l:[{wp:[[0.5,0.5],[0.5,3.5]],c:999999,th:20}],u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:999999,c1:#F}]}";
    let record = only(link(text));
    assert_eq!(record.field(Field::Title), Some("Ann's \"best\", {1}"));
    assert_rules(
        &record,
        json!({"size": 4, "clues": [{"rule": "thermo", "cells": at("11 12 13 14")}]}),
    );
    assert_refused(&link(text.replace("4321}", "4312}")), NotUnderstood, "stored solution breaks");
}
