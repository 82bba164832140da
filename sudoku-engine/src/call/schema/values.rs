//! The schemas of the small values whose serde forms are written by hand.

use std::borrow::Cow;

use schemars::transform::transform_subschemas;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, Segments};
use crate::call::forms::{SeedForm, TableMessage, Unread};
use crate::game::{Key, Move};
use crate::logic::{Level, Score, Technique, TechniqueSet};
use crate::race::{
    Accepted, Command, CommandKind, Event, PersonId, Refusal, Reply, Request, TableView,
};

macro_rules! schemas {
    ($of:ident; $($type:ident $(as $name:ident)?: $description:literal { $($body:tt)* })+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                [$(stringify!($name),)? stringify!($type)][0].into()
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
    SeedForm as Seed: "A whole number below 2⁶⁴, its text, or 64 hexadecimal digits." {
        "anyOf": [{ "type": "integer", "minimum": 0 }, { "type": "string" }]
    }
    TableMessage: "What a table sends to a player." {
        "anyOf": [of.subschema_for::<TableView>(), of.subschema_for::<Event>(), of.subschema_for::<Reply>()]
    }
    Reply as TableReply: "A table's answer to the sender of a command." {
        "type": "object",
        "properties": {
            "type": { "const": "reply" },
            "version": { "type": "integer" },
            "seq": { "description": "The command's sequence number.", "type": ["integer", "null"] },
            "status": { "anyOf": [of.subschema_for::<Accepted>(), { "const": "refused" }] },
            "refusal": of.subschema_for::<Option<Refusal>>()
        },
        "required": ["type", "version", "seq", "status", "refusal"]
    }
    Request as TableRequest: "A command, with the numbers that make it safe to send again." {
        "type": "object",
        "properties": {
            "version": { "type": "integer" },
            "seq": { "description": "The sender's sequence number.", "type": "integer" },
            "race": { "description": "It is refused unless this is the latest race.", "type": "integer" },
            "offer": { "description": "It is refused unless this draw offer stands.", "type": "integer" }
        },
        "allOf": [of.subschema_for::<Command>()]
    }
    Command: "What a person asks of a table." {
        "anyOf": [moves(of), of.subschema_for::<TableCommand>(), {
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

/// The moves, left open to the fields that a request adds.
fn moves(generator: &mut SchemaGenerator) -> Schema {
    let mut moves = Move::json_schema(generator);
    transform_subschemas(
        &mut |one: &mut Schema| drop(one.remove("additionalProperties")),
        &mut moves,
    );
    moves
}

fn bare_commands() -> Vec<&'static str> {
    let is_bare = |command| !matches!(command, Command::Join { .. } | Command::Play(_));
    let kinds = CommandKind::ALL.iter().filter(|kind| kind.to_command().is_some_and(is_bare));
    kinds.map(|kind| kind.name()).collect()
}

impl<T: JsonSchema> JsonSchema for Unread<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Unread{}", T::schema_name()).into()
    }

    fn json_schema(of: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [of.subschema_for::<T>(), { "type": "string" }] })
    }
}
