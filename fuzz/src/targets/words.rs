//! Catalogues of words. The first line is a language's tag, and the rest is Fluent.

use serde_json::{Map, Value, json};
use sudoku_engine::words::{Catalogue, Message};

use super::tried;

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let (language, source) = text.split_once('\n').unwrap_or((&text, ""));
    let Some(catalogue) = tried("a catalogue is read", Catalogue::load(language, source)) else {
        return;
    };
    let variables: Vec<_> = source.split('$').skip(1).map(name_in).collect();
    let values = values();
    for (turn, key) in source.lines().map(name_in).filter(|key| !key.is_empty()).enumerate() {
        let values = values.iter().cycle().skip(turn + source.len() % values.len()).cloned();
        let args: Map<_, _> = variables.iter().map(|&name| name.into()).zip(values).collect();
        assert_says(&catalogue, json!({"key": key, "args": args}));
    }
    // These use the messages that word cells, houses and lists.
    assert_says(&catalogue, json!({"key": "text", "args": {"text": list("then", values)}}));
}

fn name_in(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
}

fn list(join: &str, items: impl IntoIterator<Item = Value>) -> Value {
    json!({"list": {"join": join, "items": Vec::from_iter(items)}})
}

fn values() -> Vec<Value> {
    let house =
        |kind, number, grid| json!({"house": {"kind": kind, "number": number, "grid": grid}});
    vec![
        json!({"number": 1}),
        json!({"number": i64::MIN}),
        json!({"digit": 2}),
        json!({"cell": [0, 255]}),
        json!({"text": "row"}),
        list("and", (0..3).map(|number| house("row", number, None))),
        list("or", [1, 255].map(|number| house("box", number, Some(json!({"key": "cell"}))))),
    ]
}

fn assert_says(catalogue: &Catalogue, message: Value) {
    let message: Message = serde_json::from_value(message).unwrap();
    let text = catalogue.text(&message);
    assert!(text.len() <= 2 * Catalogue::MAX_BYTES);
    assert_eq!(catalogue.text(&message), text, "it depends on what was said before");
}

pub fn seeds() -> Vec<Vec<u8>> {
    let odd = "a = { \"\\u00e9\\U01F600\" } { -t(k: 1.5) } { F($x) } { b.c }\n-t = { $k ->\n *[1] { a }\n }";
    let mut seeds = vec![format!("fr\n{odd}\nb =\n .c = {{{{ -1 }}}}\n### c")];
    for language in Catalogue::languages() {
        let lines: Vec<_> = Catalogue::source(language).unwrap().lines().collect();
        let entries: Vec<_> = lines.chunk_by(|_, next| next.starts_with(' ')).collect();
        seeds.extend(entries.chunks(8).map(|it| format!("{language}\n{}", it.concat().join("\n"))));
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
