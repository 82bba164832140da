use std::collections::HashSet;

use serde_json::{Value, json};
use sudoku_engine::render::{Glyphs, Layer, Picture, Shape, Style, Theme};
use sudoku_engine::{Puzzle, RuleKind};

use crate::read::Svg;

fn puzzle(clues: Value) -> Puzzle {
    Puzzle::from_json(&json!({"rules": {"size": 6, "clues": clues}}).to_string()).unwrap()
}

/// A clue of each rule, on the same cells wherever the rule allows.
fn one_of(rule: RuleKind) -> Puzzle {
    let line = json!([[0, 0], [0, 1], [1, 2]]);
    let [row, diagonal] =
        [0, 1].map(|slope| (0..6).map(|at| json!([slope * at, at])).collect::<Value>());
    let inner = json!([{"rule": "greater", "cells": [[3, 3], [3, 4]]}]);
    let mut choices = vec![
        json!({}),
        json!({"sum": [5]}),
        json!({"of": inner}),
        json!({"groups": [[[0, 0]], [[1, 3]]]}),
        json!({"cells": line, "bulb": [[1, 0]]}),
        json!({"cells": line, "digits": [1]}),
        json!({"cells": line, "digit": 1, "value": 1}),
        json!({"cells": line, "pattern": "1.."}),
        json!({"cells": line, "pairs": "all", "allowed": [[1, 2]]}),
    ];
    for cells in [line.clone(), json!([[0, 0], [0, 1]]), row, diagonal] {
        choices.extend([json!({"cells": cells}), json!({"cells": cells, "value": 6})]);
    }
    let valid = choices.into_iter().find_map(|mut clue| {
        clue["rule"] = json!(rule);
        Puzzle::from_json(&json!({"rules": {"size": 6, "clues": [clue]}}).to_string()).ok()
    });
    valid.unwrap_or_else(|| panic!("no clue suits {rule}"))
}

#[test]
fn each_rule_with_clues_looks_like_no_other_with_colour_or_without() {
    let puzzles = RuleKind::ALL.iter().filter(|rule| rule.has_clues()).map(|&rule| one_of(rule));
    let pictures: Vec<Picture> = puzzles.chain([puzzle(json!([]))]).map(Picture::from).collect();
    for colour in [true, false] {
        let drawn =
            pictures.iter().map(|picture| picture.to_svg_with(&Style::new().colour(colour)));
        assert_eq!(drawn.map(Result::unwrap).collect::<HashSet<_>>().len(), pictures.len());
    }
}

#[test]
fn outside_clues_stand_in_a_margin_and_make_way_for_each_other() {
    let column: Vec<[u8; 2]> = (0..6).rev().map(|row| [row, 2]).collect();
    let clue = |rule, value| json!({"rule": rule, "cells": column, "value": value});
    let puzzle = puzzle(json!([clue("sandwich", 7), clue("x_sum", 12)]));
    let svg = Svg::of(&Picture::new(&puzzle), 6);
    let [near, far] = &svg.texts[..] else { panic!("there are not two numbers") };
    assert_eq!([&near.text, &far.text], ["7", "12"]);
    assert!(
        (near.middle.0 - 2.5).abs() < 0.01
            && near.middle.1 > 6.2
            && far.middle.1 > near.middle.1 + 0.6
    );
    assert!(Glyphs::new(puzzle.rules(), &Style::new()).margin > far.middle.1 - 6.0 + 0.3);
}

#[test]
fn a_clue_that_no_glyph_can_show_is_put_in_words_below() {
    let svg = Svg::of(&Picture::new(&puzzle(json!([{"rule": "anti_king"}]))), 6);
    let text: Vec<&str> = svg.texts.iter().map(|text| &*text.text).collect();
    assert_eq!(text.join(" "), "Anti-king: cells that touch at a corner differ.");
    assert!(svg.texts.iter().all(|text| text.middle.1 > 6.0));
}

#[test]
fn glyphs_cover_the_grid_and_the_first_rules_too() {
    let rules = json!({"size": 4, "windows": true, "cages": [{"cells": [[0, 0], [0, 1]], "sum": 3}],
        "pencil_marks": [{"cell": [3, 3], "digits": [2]}], "clues": [{"rule": "thermo", "cells": [[2, 0], [3, 0]]}]});
    let glyphs = Glyphs::new(&serde_json::from_value(rules).unwrap(), &Style::new()).glyphs;
    assert!(glyphs.is_sorted_by_key(|glyph| glyph.layer));
    let texts = glyphs.iter().filter_map(|glyph| match &glyph.shape {
        Shape::Text { text, .. } => Some((&**text, glyph.layer, glyph.rule)),
        _ => None,
    });
    assert!(texts.eq([("3", Layer::Cells, Some(RuleKind::Killer)), ("2", Layer::Notes, None)]));
    assert_eq!(
        [Layer::Shading, Layer::Grid]
            .map(|layer| glyphs.iter().filter(|it| it.layer == layer).count()),
        [1, 2]
    );
    assert_eq!(
        json!(glyphs.iter().rfind(|glyph| glyph.clue == Some(0))).to_string(),
        json!({"layer": "lines", "shape": {"type": "circle", "centre": [0.5, 2.5], "radius": 0.39f32},
            "fill": "#d2d2d2", "stroke": null, "rule": "thermo", "clue": 0}).to_string()
    );
}

#[test]
fn the_dark_theme_is_light_on_dark_and_a_clear_picture_has_no_background() {
    let picture = Picture::new(&crate::puzzle(crate::CLASSIC));
    let dark = picture.to_svg_with(&Style::new().theme(Theme::Dark)).unwrap();
    assert!(
        dark.contains(r##"fill="#1a1a1a"/>"##) && dark.contains(r##"fill="#ececec">5<"##),
        "{dark}"
    );
    assert!(
        dark.contains("<rect")
            && !picture.to_svg_with(&Style::new().clear(true)).unwrap().contains("<rect")
    );
}

#[test]
fn a_total_is_legible_at_the_width_of_a_phone() {
    let killer = json!({"size": 9, "cages": [{"cells": [[0, 0], [0, 1]], "sum": 17}]});
    let rules = serde_json::from_value(killer).unwrap();
    let size_of_total = |style: Style| {
        Glyphs::new(&rules, &style).glyphs.iter().find_map(|glyph| match glyph.shape {
            Shape::Text { size, .. } => Some(size),
            _ => None,
        })
    };
    assert!(size_of_total(Style::new().width(300)).unwrap() * 300.0 / 9.0 > 10.9);
    assert_eq!(size_of_total(Style::new().width(900)), size_of_total(Style::new()));
}

#[test]
fn a_black_dot_is_black_in_the_dark_too() {
    let dots = ["ratio", "difference"].map(|rule| json!({"rule": rule, "cells": [[0, 0], [0, 1]]}));
    let glyphs = Glyphs::new(puzzle(json!(dots)).rules(), &Style::new().theme(Theme::Dark)).glyphs;
    let fills = glyphs
        .iter()
        .filter(|glyph| glyph.clue.is_some())
        .map(|glyph| glyph.fill.unwrap().to_string());
    assert!(fills.eq(["#1a1a1a", "#ececec"]));
}
