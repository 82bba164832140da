//! Catalogues that a caller brings.

use serde_json::json;
use sudoku_engine::words::{Catalogue, CatalogueError, Message};
use sudoku_engine::{Level, Puzzle};

fn last_step() -> Message {
    ".143342143121234".parse::<Puzzle>().unwrap().explain().unwrap().steps()[0].words()
}

#[test]
fn what_a_catalogue_lacks_or_cannot_fill_in_is_given_in_english() {
    let source = "step = { $reason }, donc { $result }.\ncell = L{ $row }C{ $column }\n\
                  result-is = { $cellule } vaut { $digit }\n";
    let french = Catalogue::load("fr", source).unwrap();
    assert_eq!(
        french.text(&last_step()),
        "In box 1, only L1C1 is empty and only 2 is missing, donc L1C1 is 2."
    );
    assert!(french.missing().contains(&"hint-stuck") && !french.missing().contains(&"step"));
    assert_eq!(french.text(&Message::new("from-a-later-release")), "from-a-later-release");
}

#[test]
fn a_few_messages_can_be_laid_over_a_shipped_language() {
    let mexican = Catalogue::load("es-MX", "level-easy = Sencillo").unwrap();
    assert_eq!(
        [Level::Easy, Level::Hard].map(|it| mexican.text(&it.words())),
        ["Sencillo", "Difícil"]
    );
    assert_eq!((mexican.language(), mexican.missing().len()), ("es-MX", 0));
}

#[test]
fn a_file_as_an_editor_saves_it_reads_like_a_clean_one() {
    for line_end in ["\r\n", "\r"] {
        let saved = format!("\u{feff}{}", Catalogue::source("es").unwrap().replace('\n', line_end));
        let (loaded, clean) =
            (Catalogue::load("gl", &saved).unwrap(), Catalogue::new("es").unwrap());
        assert_eq!(
            (loaded.text(&last_step()), loaded.missing().len()),
            (clean.text(&last_step()), 0)
        );
    }
}

#[test]
fn a_bad_catalogue_is_refused_with_its_place() {
    let error = |language, source: &str| Catalogue::load(language, source).unwrap_err().to_string();
    assert!(error("fr", "a = b\n\n# note\nstep = { $reason\nc = d\n").starts_with("line 4 of"));
    assert!(error("fr", "a = b\nno equals sign\n").starts_with("line 2 of"));
    assert!(error("fr", &format!("a = {}", "{".repeat(100_000))).contains("brackets"));
    assert!(error("fr", &format!("a = {{ {}", "F(\n".repeat(100_000))).starts_with("line 1 of"));
    assert!(error("not a tag", "").contains("not a language tag"));
    let long = "#".repeat(Catalogue::MAX_BYTES + 1);
    assert_eq!(Catalogue::load("fr", &long).unwrap_err(), CatalogueError::TooLong);
    assert!(Catalogue::new("fr").unwrap_err().to_string().ends_with("one of: en, es, ja"));
}

#[test]
fn a_message_that_doubles_at_each_level_is_cut_short() {
    let nest = |inner, _| json!({"key": "fish", "args": {"bases": {"number": 1}, "digit": {"digit": 1}, "covers": {"words": inner}}});
    let message: Message =
        serde_json::from_value((0..40).fold(json!({"key": "sight"}), nest)).unwrap();
    assert!(message.to_string().len() < 3 << 20);
}

#[test]
fn an_escape_that_runs_into_any_character_is_a_syntax_error() {
    for escape in [r"\ué", r"\u00é", r"\U01F60😀", r"\é"] {
        let error = Catalogue::load("fr", &format!("a = b\nc = {{ \"{escape}\" }}")).unwrap_err();
        assert!(error.to_string().contains("line 2"), "{error}");
    }
}

#[test]
fn a_long_wording_that_is_used_very_often_is_cut_short() {
    let often = format!("a = {}\nb = {}\n", "{c}{b}".repeat(25), "{c}".repeat(50));
    let source = format!("{often}c = {{ \"{}\" ->\n *[other] x\n}}", "y".repeat(1_000_000));
    let text = Catalogue::load("fr", &source).unwrap().text(&Message::new("a"));
    assert_eq!(text, "x".repeat(134));
}

#[test]
fn plurals_terms_and_references_work_as_fluent_says() {
    let source = r#"
-cell = { $case ->
    [dative] komórce
   *[other] komórka
}
    .gender = feminine
count = { $cells_count ->
    [0] nic
    [one] jedna { -cell }
    [few] kilka
   *[many] wiele
}
    .where = w { -cell(case: "dative") }
test = { count }, { count.where }{ -cell.gender ->
    [feminine] { "\u0021" }
   *[other] ?
}
loop = { loop }
hint-stuck = { loop }
"#;
    let polish = Catalogue::load("pl-PL", source).unwrap();
    let text = |count| {
        let cells = json!({"list": {"join": "and", "items": vec![json!({"cell": [0, 0]}); count]}});
        polish.text(
            &serde_json::from_value(json!({"key": "test", "args": {"cells": cells}})).unwrap(),
        )
    };
    let counted = ["nic", "jedna komórka", "kilka", "wiele", "kilka"];
    assert_eq!([0, 1, 3, 12, 22].map(text), counted.map(|count| format!("{count}, w komórce!")));
    assert_eq!(polish.text(&Message::new("hint-stuck")), "No known technique applies here.");
}
