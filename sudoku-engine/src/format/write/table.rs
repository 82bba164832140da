//! CSV: the puzzle, every field, and a player's work.

use super::printable_lines;
use crate::format::{Field, Record, needs_apostrophe};

pub(in crate::format) fn csv_header() -> String {
    let names: Vec<&str> = Field::ALL.iter().map(|field| field.name()).collect();
    format!("puzzle,{},progress,candidates\n", names.join(","))
}

pub(super) fn row(record: &Record) -> String {
    let candidates = record.candidates().map(|sets| {
        let words =
            sets.iter().map(|set| if set.is_empty() { ".".into() } else { set.to_string() });
        words.collect::<Vec<String>>().join(" ")
    });
    let cells: Vec<String> = [record.puzzle().to_text()]
        .into_iter()
        .chain(Field::ALL.iter().map(|&field| record.field(field).unwrap_or_default().into()))
        .chain(
            [record.progress().map(ToString::to_string), candidates].map(Option::unwrap_or_default),
        )
        .map(|text| cell(&text))
        .collect();
    cells.join(",") + "\n"
}

fn cell(text: &str) -> String {
    let mut text = printable_lines(text).collect::<Vec<_>>().join("\n");
    if needs_apostrophe(&text) {
        text.insert(0, '\'');
    }
    // Some spreadsheets split at semicolons and tabs as well.
    if text.contains([',', ';', '\t', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
