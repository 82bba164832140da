//! Generates `schema.json` from the table of calls.
//!
//! `$defs` has each call's request under its name, what it gives under `NAME.gives`, and the types
//! that they use. A type that is read more leniently than it is written has a second definition,
//! whose name ends in `Like`.

mod values;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::declare::Subject;
use super::forms::{Object, Unread};
use super::{CallError, Calls};
use crate::board::Puzzle;

const HEAD: &str = r#"
"$schema": "https://json-schema.org/draft/2020-12/schema",
"title": "Sudoku calls",
"description": "A request. The reply to the call NAME has either `gives`, as NAME.gives describes, or `error`, a CallError.",
"#;

/// Names that are clear within their modules, but not in the schema's one list.
const QUALIFIED: [(&str, &str); 8] = [
    ("Entries", "LogEntries"),
    ("FaultKind", "MetaFaultKind"),
    ("HintReason", "MetaHintReason"),
    ("Join", "ListJoin"),
    ("Pairs", "CluePairs"),
    ("PartKind", "BookPartKind"),
    ("SheetForm", "SheetMoves"),
    ("Version", "MessageVersion"),
];

/// The types so far: as they are read, and as they are written.
pub(super) struct Schemas {
    read: SchemaGenerator,
    written: SchemaGenerator,
}

/// The types of one call.
pub(super) struct Signature {
    on: Option<Schema>,
    with: Schema,
    gives: Schema,
}

impl Schemas {
    pub fn signature<With: JsonSchema, Gives: JsonSchema>(
        &mut self,
        on: Option<&str>,
    ) -> Signature {
        let on = on.map(|kind| {
            let mut schema = match kind {
                Puzzle::KIND => self.read.subschema_for::<Unread<Puzzle>>(),
                _ => self.read.subschema_for::<Object>(),
            };
            schema.insert("description".into(), format!("The {kind}.").into());
            schema
        });
        let (with, gives) =
            (With::json_schema(&mut self.read), self.written.subschema_for::<Gives>());
        Signature { on, with, gives }
    }
}

/// The text of `schema.json`.
pub fn generate() -> String {
    let settings = SchemaSettings::draft2020_12();
    let (read, written) = (settings.clone().for_deserialize(), settings.for_serialize());
    let mut schemas = Schemas { read: read.into(), written: written.into() };
    schemas.written.subschema_for::<CallError>();

    let (mut requests, mut replies) = (Map::new(), Map::new());
    for call in Calls::ALL.iter() {
        let (description, describe) = call.about;
        let Signature { on, with, gives } = describe(&mut schemas);
        replies.insert(format!("{}.gives", call.name), gives.into());
        let again = requests.insert(call.name.into(), request(call.name, description, on, with));
        assert!(again.is_none(), "two calls are named {}", call.name);
    }
    let each: Vec<_> =
        requests.keys().map(|name| json!({ "$ref": reference(name) }).to_string()).collect();

    requests.extend(schemas.read.take_definitions(true));
    replies.extend(schemas.written.take_definitions(true));
    for (name, qualified) in QUALIFIED {
        rename(&mut requests, name, qualified);
        rename(&mut replies, name, qualified);
    }
    let definitions = merge(requests, replies).into_iter().map(|(name, mut schema)| {
        visit(&mut schema, &tidy);
        format!("{name:?}: {schema}")
    });
    // A line for each definition keeps the file short, and shows in a diff which ones changed.
    let (each, definitions) = (each.join(",\n"), definitions.collect::<Vec<_>>().join(",\n"));
    format!("{{{HEAD}\"anyOf\": [\n{each}\n],\n\"$defs\": {{\n{definitions}\n}}\n}}\n")
}

fn tidy(object: &mut Map<String, Value>) {
    // The widths of Rust's integers are not formats that validators know.
    object.retain(|key, value| key != "format" || !value.is_string());
    if let Some(Value::String(description)) = object.get_mut("description") {
        *description = plain(description);
    }
}

fn request(name: &str, description: &str, on: Option<Schema>, with: Schema) -> Value {
    let keys = [("call", true), ("on", on.is_some()), ("with", with.get("required").is_some())];
    let required: Vec<_> = keys.iter().filter(|key| key.1).map(|key| key.0).collect();
    let mut properties = json!({ "call": { "const": name }, "with": with });
    if let Some(on) = on {
        properties["on"] = on.into();
    }
    json!({
        "description": description,
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}

fn reference(name: &str) -> String {
    format!("#/$defs/{name}")
}

/// Both sets of definitions as one. Renaming a type changes those that use it, so this repeats.
fn merge(mut read: Map<String, Value>, written: Map<String, Value>) -> Map<String, Value> {
    let differs =
        |(name, schema): &(&String, &Value)| written.get(*name).is_some_and(|it| it != *schema);
    while let Some(name) = read.iter().find(differs).map(|(name, _)| name.clone()) {
        rename(&mut read, &name, &format!("{name}Like"));
    }
    read.extend(written);
    read
}

/// Renames a definition, if there is one, and every reference to it.
fn rename(definitions: &mut Map<String, Value>, name: &str, renamed: &str) {
    let Some(schema) = definitions.remove(name) else { return };
    definitions.insert(renamed.into(), schema);
    for schema in definitions.values_mut() {
        visit(schema, &|object| {
            if let Some(target) = object.get_mut("$ref").filter(|it| **it == reference(name)) {
                *target = reference(renamed).into();
            }
        });
    }
}

/// Calls `change` on every object in `value`.
fn visit(value: &mut Value, change: &impl Fn(&mut Map<String, Value>)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, change)),
        Value::Object(object) => {
            change(object);
            object.values_mut().for_each(|item| visit(item, change));
        }
        _ => {}
    }
}

/// The first paragraph of a doc comment, on one line and without rustdoc's links.
fn plain(doc: &str) -> String {
    let paragraph = doc.split("\n\n").next().unwrap_or_default();
    let line = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut pieces = line.split("](");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some(start) = text.rfind('[') {
            text.remove(start);
        }
        text += piece.split_once(')').map_or(piece, |(_, rest)| rest);
    }
    text.replace("[`", "`").replace("`]", "`").replace("`None`", "Null")
}
