//! OpenSudoku's XML. The first record describes the collection, and a game has an attribute for
//! each field in which it differs, which the app passes over.

use quick_xml::escape::escape;

use super::{printable_lines, suggests_a_variant};
use crate::format::record::Fields;
use crate::format::{Field, Record};

/// The elements that describe a collection.
const ELEMENTS: [(Field, &str); 8] = [
    (Field::Title, "name"),
    (Field::Author, "author"),
    (Field::Description, "description"),
    (Field::Comment, "comment"),
    (Field::Date, "created"),
    (Field::Source, "source"),
    (Field::Level, "level"),
    (Field::Url, "sourceURL"),
];

/// XML cannot hold these, even escaped.
const NOT_IN_XML: [char; 2] = ['\u{fffe}', '\u{ffff}'];

pub(super) fn opening(fields: &Fields) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");
    for (field, name) in ELEMENTS {
        if let Some(text) = fields.get(&field) {
            xml += &format!("  <{name}>{}</{name}>\n", escaped(text));
        }
    }
    xml
}

pub(super) fn game(data: &str, record: &Record, shared: &Fields) -> String {
    let mut xml = format!("  <game data=\"{data}\"");
    for &field in Field::ALL {
        let is_shared = ELEMENTS.iter().any(|&(other, _)| other == field);
        if record.field(field) != shared.get(&field).filter(|_| is_shared).map(String::as_str) {
            xml += &format!(" {field}=\"{}\"", escaped(record.field(field).unwrap_or_default()));
        }
    }
    let as_read =
        |text: &str| Vec::from_iter(printable_lines(&text.replace(NOT_IN_XML, ""))).join(" ");
    if record.fields().any(|(_, text)| suggests_a_variant(&as_read(text))) {
        xml += " variant=\"classic\"";
    }
    xml + " />\n"
}

fn escaped(text: &str) -> String {
    let text = text.replace(NOT_IN_XML, "");
    let lines = printable_lines(&text).map(|line| escape(&line).replace('\t', "&#9;"));
    lines.collect::<Vec<_>>().join("&#10;")
}
