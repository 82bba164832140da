use serde_json::{Value, json};
use sudoku_engine::format::{self, Field, Format, Record, Writer};
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Dealer, Level, Puzzle};

use super::{OPEN, assert_refused, assert_rules, assert_solved, at, link, open, unpacked};
use crate::{A_SOLVED, only};

const LINKS: [Format; 2] = [Format::Fpuzzles, Format::SudokuPad];

fn clues() -> Value {
    json!({"size": 9, "clues": [
        {"rule": "thermo", "cells": at("46 45 44")},
        {"rule": "ratio", "cells": at("18 19")},
        {"rule": "whisper", "cells": at("45 46")},
    ]})
}

fn record() -> Record {
    let puzzle = Puzzle::from_json(&json!({"rules": clues(), "givens": OPEN}).to_string()).unwrap();
    Record::new(puzzle).with_field(Field::Title, "Monday").with_field(Field::Author, "Ann")
}

/// The object of a link, as someone else's editor would save it again.
fn unsealed(record: &Record, format: Format) -> Value {
    let mut object = unpacked(&format::to_string([record], format).unwrap());
    object.as_object_mut().unwrap().remove("sudoku_rs").unwrap();
    object
}

#[test]
fn a_link_has_all_that_a_player_needs() {
    let [keyed, drawn] = LINKS.map(|format| unsealed(&record(), format));
    let words = json!(record().puzzle().rules().words().to_string());
    assert_eq!(
        [&keyed["title"], &keyed["author"], &keyed["ruleset"]],
        [&json!("Monday"), &json!("Ann"), &words]
    );
    assert_eq!(
        keyed["solution"].as_array().unwrap().iter().map(Value::to_string).collect::<String>(),
        A_SOLVED
    );
    assert_eq!(keyed["thermometer"], json!([{"lines": [["R4C6", "R4C5", "R4C4"]]}]));
    assert_eq!(keyed["line"][0]["lines"], keyed["whispers"][0]["lines"]);
    assert_eq!(
        drawn["metadata"],
        json!({"title": "Monday", "author": "Ann", "rules": words, "solution": A_SOLVED})
    );
    for object in [keyed, drawn] {
        assert_rules(&only(link(object)), clues());
    }
}

#[test]
fn a_full_grid_of_givens_reads_back_even_if_they_clash() {
    let record = Record::new("1134341221434321".parse().unwrap());
    for format in LINKS {
        assert_eq!(only(format::to_string([&record], format).unwrap()).puzzle(), record.puzzle());
    }
}

#[test]
fn dealt_puzzles_of_the_first_rules_read_back_the_same() {
    for variant in [
        "5+jigsaw",
        "3x2+diagonal+killer",
        "4+windows",
        "6+colour_groups",
        "4+product",
        "6+consecutive+odd_even",
        "6+pencil_marks",
        "6+segments",
        "magic_square",
        "6+extra_houses",
        "12",
    ] {
        let dealt = Dealer::new(Level::Easy).variant(variant.parse().unwrap()).deal(1.into(), 0);
        let record = Record::new(dealt.unwrap().into_puzzle());
        for format in LINKS {
            let back = only(format::to_string([&record], format).unwrap());
            assert!(back == record && back.notes().is_empty(), "{variant} {format}");
        }
        if !["product", "consecutive", "segments", "magic"].iter().any(|it| variant.contains(it)) {
            let keyed = only(link(unsealed(&record, Format::Fpuzzles)));
            assert_eq!(keyed.puzzle(), record.puzzle(), "{variant}");
        }
    }
}

#[test]
fn our_copy_of_the_rules_does_not_outlast_an_edit() {
    let mut object = unpacked(&format::to_string([&record()], Format::Fpuzzles).unwrap());
    (object["whispers"], object["line"]) = (json!([]), json!([]));
    assert_refused(&link(&object), format::ReadErrorKind::NotUnderstood, "more than one solution");
    assert_eq!(open(&link(&object), &[], true).unwrap().puzzle().rules().clues().len(), 2);
}

#[test]
fn links_that_were_written_before_still_read_exactly() {
    for link in include_str!("../files/own-links.txt").lines() {
        let back = only(link);
        assert_solved(&back);
        assert!(back == record() && back.notes().is_empty());
    }
}

#[test]
#[cfg(feature = "languages")]
fn the_rules_are_stated_in_the_writers_language() {
    let mut writer =
        Writer::new(Vec::new(), Format::SudokuPad).catalogue(Catalogue::new("es").unwrap());
    writer.write(&record()).unwrap();
    let link = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(unpacked(&link)["metadata"]["rules"].as_str().unwrap().contains("Termómetro"));
    assert_eq!(only(link), record());
}

#[test]
fn what_a_page_cannot_show_is_refused() {
    let row = at("11 12 13 14");
    let stacked =
        ["x_sum", "skyscraper"].map(|rule| json!({"rule": rule, "cells": row, "value": 1}));
    for (rules, formats) in [
        (json!({"size": 4, "grids": [[0, 0], [2, 2]]}), &LINKS[..]),
        (json!({"size": 4, "clues": stacked}), &[Format::Fpuzzles]),
    ] {
        let record = Record::new(Puzzle::from_json(&json!({"rules": rules}).to_string()).unwrap());
        for &format in formats {
            let error = format::to_string([&record], format).unwrap_err();
            assert!(matches!(error, format::WriteError::Unsupported { .. }), "{error}");
        }
    }
}
