//! Every language has every message that the engine asks for, and uses no argument that it lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use sudoku_engine::board::HouseKind;
use sudoku_engine::words::{Catalogue, Join};
use sudoku_engine::{Level, RuleKind, Technique};

type Names = BTreeSet<String>;

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        None => sources(&path),
        Some(end) if end == "rs" => vec![fs::read_to_string(path).unwrap()],
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// The key and the names of the arguments of the `message!` whose key starts `text`.
fn call(text: &str) -> Option<(String, Names)> {
    let (key, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut depth, mut outermost) = (0, String::new());
    for symbol in rest.chars() {
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
        match depth {
            ..0 => break,
            0 => outermost.push(symbol),
            _ => {}
        }
    }
    let names = outermost.split(',').map(|part| part.split('=').next().unwrap().trim());
    let names = names.filter(|name| !name.is_empty());
    Some((key.into(), names.flat_map(|name| [name.into(), format!("{name}_count")]).collect()))
}

/// Each key that the engine uses, with the arguments that it always gives.
fn asked_for() -> BTreeMap<String, Names> {
    let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Names>();
    let titled = (Technique::ALL.iter().map(|it| [it.words(), it.description()]))
        .chain(Level::ALL.iter().map(|it| [it.words(), it.description()]))
        .chain(RuleKind::ALL.iter().map(|it| [it.words(), it.description()]));
    let mut asked: BTreeMap<String, Names> =
        (titled.flatten())
            .map(|message| {
                (message.key().into(), message.args().map(|(name, _)| name.into()).collect())
            })
            .chain(HouseKind::ALL.iter().map(|kind| {
                (format!("house-{kind}"), names(&["number", "numbers", "first", "last"]))
            }))
            .chain(Join::ALL.iter().map(|join| (format!("list-{join}"), names(&["count", "next"]))))
            .chain([("cell".into(), names(&["row", "column"]))])
            .chain([("grid-houses".into(), names(&["houses", "grid"]))])
            .collect();
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for (key, args) in code.split("message!(").skip(1).filter_map(call) {
            asked.entry(key).or_insert(args.clone()).retain(|name| args.contains(name));
        }
    }
    let of_clues = asked.remove("clue").unwrap();
    let with_clues = RuleKind::ALL.iter().filter(|rule| rule.has_clues());
    asked.extend(with_clues.map(|rule| (format!("clue-{rule}"), of_clues.clone())));
    asked
}

/// The arguments that a message uses, and the other messages and terms.
#[derive(Default)]
struct Uses {
    args: Names,
    messages: Names,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.args.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::TermReference { id, .. } => {
                _ = self.messages.insert(format!("-{}", id.name))
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, .. } => {
                panic!("there is no function {}", id.name)
            }
            _ => {}
        }
    }
}

fn entries(source: &str) -> BTreeMap<String, Uses> {
    let mut entries = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let (key, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
            Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
            _ => continue,
        };
        let mut uses = Uses::default();
        value.iter().chain(attributes.iter().map(|it| &it.value)).for_each(|it| uses.pattern(it));
        assert!(entries.insert(key.clone(), uses).is_none(), "{key} is there twice");
    }
    entries
}

fn faults(source: &str, asked: &BTreeMap<String, Names>) -> Vec<String> {
    let entries = entries(source);
    let (mut faults, mut unused) = (Vec::new(), entries.keys().collect::<BTreeSet<_>>());
    for (key, given) in asked {
        let mut reached = vec![key];
        while let Some(next) = reached.pop() {
            let Some(uses) = entries.get(next) else {
                faults.push(format!("{next} is missing"));
                continue;
            };
            unused.remove(next);
            faults.extend(uses.args.difference(given).map(|arg| format!("{key} has no ${arg}")));
            reached.extend(&uses.messages);
        }
    }
    faults.extend(unused.into_iter().map(|key| format!("{key} is never used")));
    faults
}

#[test]
fn every_language_has_just_the_messages_and_arguments_that_the_engine_gives() {
    let asked = asked_for();
    assert_eq!(Catalogue::languages(), ["en", "es", "ja"]);
    for language in Catalogue::languages() {
        assert_eq!(faults(Catalogue::source(language).unwrap(), &asked), [""; 0], "in {language}");
        assert_eq!(Catalogue::new(language).unwrap().missing(), [""; 0], "in {language}");
    }
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let source = (Catalogue::source("en").unwrap())
        .replace("hint-stuck =", "hint-stack =")
        .replace("sees = { $cell }", "sees = { $call }");
    let expected = ["hint-stuck is missing", "sees has no $call", "hint-stack is never used"];
    assert_eq!(faults(&source, &asked_for()), expected);
}

#[test]
fn a_techniques_title_is_its_english_words() {
    for technique in Technique::ALL {
        assert_eq!(technique.words().to_string(), technique.title());
    }
}
