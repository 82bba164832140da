//! The schemas of the small values whose serde forms are written by hand.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, Segments};
use crate::game::{Key, Move};
use crate::logic::{Level, Score, Technique, TechniqueSet};
use crate::race::{Command, CommandKind, PersonId};

macro_rules! schemas {
    ($of:ident; $($type:ident: $description:literal { $($body:tt)* })+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            #[allow(unused_variables, reason = "only some schemas refer to others")]
            fn json_schema($of: &mut SchemaGenerator) -> Schema {
                json_schema!({ "description": $description, $($body)* })
            }
        }
    )+};
}

schemas! { of;
    Cell: "A place on a grid: its row and its column, each counted from 0." {
        "type": "array",
        "prefixItems": [{ "type": "integer", "minimum": 0 }, { "type": "integer", "minimum": 0 }],
        "minItems": 2,
        "maxItems": 2
    }
    CellSet: "Cells, in reading order." { "type": "array", "items": of.subschema_for::<Cell>() }
    Digit: "A digit, from 1 to the grid's side." {
        "type": "integer", "minimum": 1, "maximum": MAX_SIZE
    }
    DigitSet: "Digits, lowest first." { "type": "array", "items": of.subschema_for::<Digit>() }
    Grid: "A character for each cell, in reading order: 1 to 9, then letters, or `.` for none." {
        "type": "string"
    }
    Segments: "Some of the letters `a` to `g`, for the segments of a display." { "type": "string" }
    Key: "One character, or a key's name. A browser's `key` and `code` values both work." {
        "type": "string"
    }
    Score: "How much effort a classic puzzle takes a person." { "type": "number" }
    TechniqueSet: "Techniques, simplest first." {
        "type": "array", "items": of.subschema_for::<Technique>()
    }
    PersonId: "A person's public id." { "type": "string" }
    Command: "What a person asks of a table." {
        "anyOf": [of.subschema_for::<Move>(), of.subschema_for::<TableCommand>(), {
            "type": "object",
            "properties": { "type": { "enum": bare_commands() } },
            "required": ["type"]
        }]
    }
}

/// The commands that have arguments and are not moves.
#[derive(JsonSchema)]
#[schemars(inline, tag = "type", rename_all = "snake_case")]
#[expect(dead_code, reason = "it only describes what `Command` reads")]
enum TableCommand {
    Join { name: Option<String> },
    Unseat { id: PersonId },
    SetLevel { level: Level },
}

fn bare_commands() -> Vec<&'static str> {
    let is_bare = |command| !matches!(command, Command::Join { .. } | Command::Play(_));
    let kinds = CommandKind::ALL.iter().filter(|kind| kind.to_command().is_some_and(is_bare));
    kinds.map(|kind| kind.name()).collect()
}
