//! What the schema of each release promised, the schema of this one still does.
//!
//! Each `schema-*.json` is a release's schema without its descriptions. Never edit one: a release
//! that adds to the calls adds a file.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::{fs, ptr};

use serde_json::Value;
use sudoku_engine::call::JSON_SCHEMA;

use crate::files;

/// One of the alternatives that a schema allows, with its references followed.
#[derive(Clone, Default)]
struct Form<'a> {
    kind: Option<&'a Value>,
    constant: Option<&'a Value>,
    /// The schemas of its fields, or of its items.
    parts: BTreeMap<String, &'a Value>,
    required: BTreeSet<&'a str>,
    /// Its least and greatest value or length, by keyword.
    bounds: BTreeMap<&'static str, f64>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl<'a> Form<'a> {
    /// What `schema` says by itself, of whichever type.
    fn plain(schema: &'a Value) -> Self {
        let fields = schema["properties"].as_object().into_iter().flatten();
        let places = list(&schema["prefixItems"]).iter().enumerate();
        let each = ["items", "additionalProperties"].map(|key| &schema[key]).into_iter();
        let bounds = ["minimum", "maximum", "minItems", "maxItems"].into_iter();
        Self {
            kind: None,
            constant: schema.get("const"),
            parts: (fields.map(|(name, field)| (name.clone(), field)))
                .chain(places.map(|(place, item)| (place.to_string(), item)))
                .chain(each.filter(|it| it.is_object()).map(|it| ("*".into(), it)))
                .collect(),
            required: list(&schema["required"]).iter().filter_map(Value::as_str).collect(),
            bounds: bounds.filter_map(|key| Some((key, schema[key].as_f64()?))).collect(),
        }
    }

    fn and(mut self, other: &Self) -> Self {
        (self.kind, self.constant) = (self.kind.or(other.kind), self.constant.or(other.constant));
        self.parts.extend(other.parts.clone());
        self.required.extend(&other.required);
        self.bounds.extend(&other.bounds);
        self
    }

    /// What tells it from the other alternatives: its type, its name or its tag.
    fn label(&self) -> String {
        let tags = self.parts.values().filter_map(|part| part.get("const"));
        let words = self.constant.or(self.kind).into_iter().chain(tags);
        words.map(Value::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn forms<'a>(root: &'a Value, schema: &'a Value) -> Vec<Form<'a>> {
    let kinds = schema.get("type").map(|it| it.as_array().map_or(vec![it], Vec::from_iter));
    let any_of = |key| list(&schema[key]).iter().flat_map(|one| forms(root, one)).collect();
    let mut choices: Vec<Vec<Form>> = vec![
        kinds.into_iter().flatten().map(|it| Form { kind: Some(it), ..Form::default() }).collect(),
        list(&schema["enum"])
            .iter()
            .map(|it| Form { constant: Some(it), ..Form::default() })
            .collect(),
        any_of("oneOf"),
        any_of("anyOf"),
    ];
    let target = schema["$ref"].as_str().map(|place| root.pointer(&place[1..]).unwrap());
    choices.extend(list(&schema["allOf"]).iter().chain(target).map(|one| forms(root, one)));
    let choices = choices.iter().filter(|choice| !choice.is_empty());
    choices.fold(vec![Form::plain(schema)], |so_far, choice| {
        so_far.iter().flat_map(|form| choice.iter().map(|one| form.clone().and(one))).collect()
    })
}

struct Comparison<'a> {
    roots: [&'a Value; 2],
    /// Requests may come to allow more, but replies may not come to say less.
    is_request: bool,
    seen: HashSet<[*const Value; 2]>,
    breaks: Vec<String>,
}

impl<'a> Comparison<'a> {
    fn compare(&mut self, old: &'a Value, new: &'a Value, place: &str) {
        if !self.seen.insert([old, new].map(ptr::from_ref)) {
            return;
        }
        let (olds, news) = (forms(self.roots[0], old), forms(self.roots[1], new));
        let labels: Vec<String> = news.iter().map(Form::label).collect();
        for old in &olds {
            let label = old.label();
            let shared =
                |new: &&Form| new.parts.keys().filter(|it| old.parts.contains_key(*it)).count();
            let alike = news.iter().zip(&labels).filter(|it| *it.1 == label).map(|it| it.0);
            match alike.max_by_key(shared) {
                Some(new) => self.compare_forms(old, new, place),
                None => self.breaks.push(format!("{place} lost {label}")),
            }
        }
        if !self.is_request && news.iter().any(|new| olds.iter().all(|old| old.kind != new.kind)) {
            self.breaks.push(format!("{place} may be of another type"));
        }
    }

    fn compare_forms(&mut self, old: &Form<'a>, new: &Form<'a>, place: &str) {
        for (name, part) in &old.parts {
            match new.parts.get(name) {
                Some(kept) => self.compare(part, kept, &format!("{place}.{name}")),
                None => self.breaks.push(format!("{place} lost {name}")),
            }
        }
        if !self.is_request {
            let optional = old.required.difference(&new.required);
            return self.breaks.extend(optional.map(|name| format!("{place} may lack {name}")));
        }
        let needed = new.required.difference(&old.required);
        self.breaks.extend(needed.map(|name| format!("{place} now needs {name}")));
        for (key, bound) in &new.bounds {
            let is_wider =
                |old: &f64| if key.starts_with("min") { bound <= old } else { bound >= old };
            if !old.bounds.get(key).is_some_and(is_wider) {
                self.breaks.push(format!("{place} has a tighter {key}"));
            }
        }
    }
}

/// How `new` falls short of `old`. The names of the types within are not promised.
fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let [mut requests, mut replies] = [true, false].map(|is_request| Comparison {
        roots: [old, new],
        is_request,
        seen: HashSet::new(),
        breaks: Vec::new(),
    });
    for (name, schema) in old["$defs"].as_object().unwrap() {
        let comparison = match name {
            _ if name == "CallError" || name.ends_with(".gives") => &mut replies,
            _ if name.starts_with(char::is_lowercase) => &mut requests,
            _ => continue,
        };
        match new["$defs"].get(name) {
            Some(kept) => comparison.compare(schema, kept, name),
            None => comparison.breaks.push(format!("{name} is gone")),
        }
    }
    [requests.breaks, replies.breaks].concat()
}

#[test]
fn every_call_takes_and_gives_what_it_did() {
    let (current, releases) = (JSON_SCHEMA.parse().unwrap(), files("json"));
    assert!(!releases.is_empty());
    for path in releases {
        let promised = fs::read_to_string(&path).unwrap().parse().unwrap();
        assert_eq!(breaks(&promised, &current), [""; 0], "{}", path.display());
    }
}

#[test]
fn additions_keep_the_promise_and_removals_and_changes_break_it() {
    let old = r##"{"$defs": {
        "go": {"type": "object", "required": ["to"], "properties": {
            "to": {"$ref": "#/$defs/Way"}, "far": {"type": ["integer", "null"], "maximum": 9}}},
        "go.gives": {"type": "object", "required": ["steps"], "properties": {
            "steps": {"type": "array", "items": {"$ref": "#/$defs/go.gives"}}}},
        "CallError": {"oneOf": [{"type": "string", "const": "lost"}]},
        "Way": {"type": "string", "enum": ["up", "down"]}}}"##;
    let after = |from, to| {
        assert!(old.contains(from), "{from}");
        breaks(&old.parse().unwrap(), &old.replace(from, to).parse().unwrap())
    };
    for (from, to) in [
        ("Way", "Direction"),
        (r#""up""#, r#""up", "left""#),
        (r#""far":"#, r#""fast": {"type": "boolean"}, "far":"#),
        (r#""steps": {"#, r#""time": {"type": "integer"}, "steps": {"#),
        (r#""lost"}"#, r#""lost"}, {"type": "string", "const": "late"}"#),
        (r#"["to"]"#, "[]"),
        ("9", "10"),
    ] {
        assert_eq!(after(from, to), [""; 0], "{to}");
    }
    for (from, to, broken) in [
        (r#""go":"#, r#""walk":"#, "go is gone"),
        (r#""far""#, r#""distance""#, "go lost far"),
        (r#""up", "#, "", r#"go.to lost "up""#),
        (r#", "null""#, "", r#"go.far lost "null""#),
        (r#"["to"]"#, r#"["to", "far"]"#, "go now needs far"),
        ("9", "8", "go.far has a tighter maximum"),
        (r#"["steps"]"#, "[]", "go.gives may lack steps"),
        (r#""array""#, r#"["array", "null"]"#, "go.gives.steps may be of another type"),
        ("lost", "astray", r#"CallError lost "lost""#),
    ] {
        assert!(after(from, to).iter().any(|it| it == broken), "{:?}", after(from, to));
    }
}
