//! What the keys of a JSON object mean: its puzzles, its rules, details, or something unknown.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::heading::{self, Details, PUZZLE_NAMES};
use super::{envelope, json, line, marks};
use crate::board::{Grid, Puzzle, Rules};
use crate::format::error::Fault;
use crate::format::record::Origin;
use crate::format::{MAX_RECORD_BYTES, ReadErrorKind, Record};
use crate::keyed;
use crate::names::excerpt;
use crate::solve::{Budget, Solver};

const MOST_COPIED_BYTES: usize = 16 * MAX_RECORD_BYTES;
/// A key with this many items may say which of a grid's digits are its givens.
const FEWEST_MARKED_CELLS: usize = 16;

/// Keys whose arrays, objects and switches are known not to be rules.
const NOT_RULES: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "solved",
    "tags",
    "techniques",
    "steps",
    "metadata",
    "meta",
    "completed",
    "unique",
    "minimal",
    "valid",
    "counts",
    "exact",
    "needed",
    "word",
    "rating",
    "backdoors",
    "redundant",
    "conflict",
    "estimate",
    "statistics",
    "statements",
    "glyphs",
    "success",
    "ok",
];

type Read = Result<Record, Fault>;

struct Entry<'a> {
    name: &'a str,
    /// The name as [`heading::key`] spells it.
    key: String,
    value: &'a Value,
}

/// The entries of an object that have not been given a meaning yet.
struct Entries<'a>(Vec<Entry<'a>>);

impl<'a> Entries<'a> {
    fn take(&mut self, is_wanted: impl Fn(&Entry) -> bool) -> Option<Entry<'a>> {
        self.0.iter().position(is_wanted).map(|place| self.0.remove(place))
    }

    fn take_puzzles(&mut self) -> Option<Entry<'a>> {
        PUZZLE_NAMES
            .iter()
            .find_map(|name| self.take(|it| it.key == *name && !it.value.is_number()))
    }

    /// The puzzles under `entry`. If that is a solution, its puzzle is under another key.
    fn read(&mut self, entry: &Entry) -> Vec<Read> {
        let mut found = json::records(entry.value);
        if let [Ok(full)] = &found[..]
            && full.is_full()
            && let Some(puzzle) = self.take(|it| is_puzzle_of(full, it.value))
        {
            return vec![json::cells(puzzle.value)];
        }
        if found.len() > 1
            && found.iter().all(Result::is_err)
            && !envelope::holds_puzzles(entry.value)
        {
            let cause =
                format!("{:?} is a list, but not of puzzles, rows or digits", excerpt(entry.name));
            found = vec![Err(Fault::unsupported(cause))];
        }
        found
    }

    /// The puzzles under keys that are not a puzzle's usual names, if there are any.
    fn read_envelope(&mut self) -> Option<Vec<Read>> {
        if let [Entry { name, key, value: Value::Array(_) | Value::Object(_) }] = &self.0[..]
            && envelope::field(name).is_none()
            && !names_a_rule(key)
        {
            return self.0.pop().map(|only| self.read(&only));
        }
        let is_open = |it: &&Entry| {
            !NOT_RULES.contains(&it.key.as_str())
                && !names_a_rule(&it.key)
                && heading::field_named(&it.key).is_none()
        };
        let holders =
            envelope::holders(self.0.iter().filter(is_open).map(|it| (it.name, it.value)));
        let names: BTreeSet<&str> = holders.iter().map(|&(name, _)| name).collect();
        self.0.retain(|it| !names.contains(it.name));
        let read = |&(name, value): &(&str, &Value)| {
            let fields =
                envelope::field(name).map(|field| (field, excerpt(name))).into_iter().collect();
            let details = Details { fields, ..Details::default() };
            json::records(value).into_iter().map(move |found| found.map(|it| details.add_to(it)))
        };
        (!holders.is_empty()).then(|| holders.iter().flat_map(read).collect())
    }

    /// What the entries say in words, and one that may be a rule unless the puzzle needs none.
    fn details(&self, has_rules: bool) -> Result<(Details, Option<&Entry<'a>>), Fault> {
        let (mut details, mut doubt) = (Details::default(), None);
        for entry @ Entry { key, value, .. } in &self.0 {
            let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
            details.is_called_classic |= heading::says_classic(key, &text);
            match heading::field_named(key) {
                _ if text.is_empty() => {}
                Some(field) => drop(details.fields.insert(field, text)),
                None if !may_be_rule(key, value, &text) => {}
                None if has_rules
                    || value.is_string()
                    || names_a_rule(key)
                    || json::leaves(value) >= FEWEST_MARKED_CELLS
                    || value.as_object().is_some_and(|it| {
                        it.keys().any(|name| names_a_rule(&heading::key(name)))
                    }) =>
                {
                    return Err(unknown(entry));
                }
                None => doubt = Some(entry),
            }
        }
        Ok((details, doubt))
    }
}

/// The puzzles of `object`, or why none of them can be trusted.
pub(super) fn records(object: &Map<String, Value>) -> Result<Vec<Read>, Fault> {
    let entries = object.iter().filter(|(_, value)| !value.is_null());
    let mut entries = Entries(
        entries.map(|(name, value)| Entry { name, key: heading::key(name), value }).collect(),
    );
    let rules = entries.take(|it| it.key == "rules" && it.value.is_object());
    let progress = entries.take(|it| it.key == "progress" && !it.value.is_number());
    let candidates = entries.take(|it| it.key == "candidates");

    let found = match (&rules, entries.take_puzzles()) {
        (Some(rules), givens) => Some(vec![with_rules(rules.value, givens.map(|it| it.value))]),
        (None, Some(puzzles)) => match envelope::rows(object, puzzles.value) {
            Some(rows) => return Ok(rows.iter().flat_map(json::records).collect()),
            None => Some(entries.read(&puzzles)),
        },
        (None, None) => entries.read_envelope(),
    };
    let (details, doubt) = entries.details(rules.is_some())?;
    let Some(found) = found else {
        let reported = entries.take(|it| it.key == "error").and_then(|it| it.value.as_str());
        return Err(Fault::damaged(match reported.map(excerpt) {
            Some(error) => format!("the object has an error in place of a puzzle: {error:?}"),
            None => "the object has no \"givens\", \"puzzle\" or \"rules\"".into(),
        }));
    };
    // Each puzzle of a list gets its own copy of what is said about the list.
    if found.len() * details.fields.values().map(String::len).sum::<usize>() > MOST_COPIED_BYTES {
        let cause = format!(
            "the text about the list, repeated for each puzzle, is more than {MOST_COPIED_BYTES} bytes"
        );
        return Err(Fault::new(ReadErrorKind::TooLarge, cause));
    }
    let complete = |mut record: Record| {
        if let Some(entry) = doubt.filter(|_| !needs_no_more_rules(&record)) {
            return Err(unknown(entry));
        }
        if let Some(progress) = &progress {
            record = record.with_progress(&json::grid(progress.value)?)?;
        }
        if let Some(candidates) = &candidates {
            let bad = |cause| Fault::damaged(format_args!("bad candidates: {cause}"));
            record = record.with_candidates(keyed::read(candidates.value).map_err(bad)?)?;
        }
        Ok(details.add_to(record))
    };
    Ok(found.into_iter().map(|record| record.and_then(complete)).collect())
}

/// A puzzle without one of its rules is another puzzle, so a layout or a switch that is not known
/// is in doubt. Other words and numbers are only remarks.
fn may_be_rule(key: &str, value: &Value, text: &str) -> bool {
    let has_content = match value {
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        Value::Bool(on) => *on,
        _ => return heading::is_rule(key, text),
    };
    has_content && !NOT_RULES.contains(&key)
}

/// A variant's givens do not have one solution until its rules are added.
fn needs_no_more_rules(record: &Record) -> bool {
    let solver = Solver::new().budget(Budget::steps(marks::UNIQUENESS_STEPS));
    !record.is_full() && solver.solve(record.puzzle()).is_ok()
}

fn is_puzzle_of(solution: &Record, value: &Value) -> bool {
    match value {
        Value::String(text) => line::is_puzzle_of(solution, text),
        _ => json::cells(value).is_ok_and(|puzzle| solution.completes(&puzzle)),
    }
}

fn unknown(entry: &Entry) -> Fault {
    Fault::unsupported(format_args!(
        "the key {:?} may be a rule, and is not one that can be read here",
        excerpt(entry.name)
    ))
}

fn names_a_rule(key: &str) -> bool {
    heading::is_rule(key, "yes") || heading::variant_in(key).is_some()
}

fn with_rules(rules: &Value, givens: Option<&Value>) -> Read {
    let rules: Rules = keyed::read(rules).map_err(|cause| match cause {
        cause if cause.starts_with("unknown") => {
            Fault::unsupported(format_args!("bad rules: {cause}"))
        }
        cause => Fault::damaged(format_args!("bad rules: {cause}")),
    })?;
    // Holes are often written otherwise than blanks, which on one large grid would be ambiguous.
    let line = givens.and_then(Value::as_str).filter(|_| rules.variant().has_grids());
    let givens = match line.and_then(|line| line.parse().ok()) {
        Some(givens) => givens,
        None => givens.map_or_else(|| Ok(Grid::empty(rules.side())), json::grid)?,
    };
    let mut record = Record::new(Puzzle::new(rules, givens)?);
    record.origin = Origin::Rules;
    Ok(record)
}
