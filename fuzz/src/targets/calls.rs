//! Requests to one session, a line each. Any number in `on` stands for the newest object of the
//! call's family.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sudoku_engine::call::Session;
use sudoku_engine::game::Game;
use sudoku_engine::race::Table;

use super::{host, requests, saves};
use crate::dice::Dice;
use crate::{invent, mutate, samples};

/// For each family of objects, the call that shows all of one.
const SHOWN_BY: [(&str, &str); 5] = [
    ("game", "save"),
    ("table", "save"),
    ("sheet", "view"),
    ("position", "view"),
    ("client", "sheet_view"),
];

pub fn run(input: &[u8]) {
    let (mut session, mut newest, mut now) = (Session::new(), BTreeMap::new(), 0);
    for line in String::from_utf8_lossy(input).lines().take(40) {
        let Ok(mut request) = line.parse::<Value>() else {
            _ = session.call(line, &[]).result().inspect_err(super::assert_plain);
            continue;
        };
        let call = request["call"].as_str().unwrap_or_default().to_owned();
        let subject = newest.get(family(&call)).copied().filter(|_| request["on"].is_u64());
        subject.iter().for_each(|number| request["on"] = json!(number));
        now = now.max(request["with"]["now"].as_u64().unwrap_or(0));

        let before = subject.and_then(|number| copy(&mut session, family(&call), number));
        match requests::ask(&mut session, None, request).result().map(str::parse::<u64>) {
            Ok(Ok(number)) => newest.extend(family_made(&call).map(|made| (made.into(), number))),
            Ok(Err(_)) => {}
            Err(_) => {
                let mut show = |number| show(&mut session, family(&call), number, now);
                let shown = before.zip(subject).map(|(copy, object)| [show(copy), show(object)]);
                assert!(shown.is_none_or(|[before, after]| before == after), "{line} changed it");
            }
        }
    }
    assert_stored_whole(session, &newest, now);
}

fn family(call: &str) -> &str {
    call.split('.').next().unwrap_or_default()
}

fn family_made(call: &str) -> Option<&str> {
    match call.split_once('.')? {
        (_, "sheet") => Some("sheet"),
        (family, "new" | "copy" | "load" | "restore" | "restore_connected") => Some(family),
        _ => None,
    }
}

fn copy(session: &mut Session, family: &str, number: u64) -> Option<u64> {
    let request = json!({"call": format!("{family}.copy"), "on": number});
    session.call(&request.to_string(), &[]).result().ok()?.parse().ok()
}

fn show(session: &mut Session, family: &str, number: u64, now: u64) -> String {
    let (_, verb) = SHOWN_BY.iter().find(|(other, _)| *other == family).expect("it has a row");
    let with = if *verb == "save" { json!({"now": now}) } else { json!({}) };
    let request = json!({"call": format!("{family}.{verb}"), "on": number, "with": with});
    session.call(&request.to_string(), &[]).result().unwrap().into()
}

fn assert_stored_whole(mut session: Session, newest: &BTreeMap<String, u64>, now: u64) {
    for &number in newest.values() {
        session.take::<Game>(number).iter_mut().for_each(|game| saves::assert_sound(game, now));
        session.take::<Table>(number).iter_mut().for_each(|it| host::assert_restores(it, now));
    }
}

/// Adds a request of the same family as one that is there, or an argument to that one.
pub fn grow(input: &str, dice: &mut Dice) -> Option<String> {
    let line = dice.one_of(&input.split('\n').collect::<Vec<_>>());
    let mut request: Value = line.parse().ok()?;
    let call = invent::calls().find(|&call| request["call"] == call)?;
    let kin: Vec<_> = invent::calls().filter(|other| family(other) == family(call)).collect();
    if request["on"].is_u64() || family_made(call).is_some() && dice.one_in(2) {
        return Some(mutate::with_line(input, invent::named(dice.one_of(&kin), dice), dice));
    }
    let mut other = invent::named(call, dice);
    match (request["with"].as_object_mut(), other["with"].as_object_mut()) {
        (Some(with), Some(more)) if !dice.one_in(3) => with.append(more),
        _ => request = invent::named(dice.one_of(&kin), dice),
    }
    Some(input.replacen(line, &request.to_string(), 1))
}

pub fn seeds() -> Vec<Vec<u8>> {
    seeds_of(|family| family != "book")
}

/// Books are a target of their own, since they are too slow to win a share of a run.
pub fn book_seeds() -> Vec<Vec<u8>> {
    seeds_of(|family| family == "book")
}

fn seeds_of(is_wanted: fn(&str) -> bool) -> Vec<Vec<u8>> {
    let dice = &mut Dice(0);
    let invented = invent::calls().flat_map(|call| [call; 4]).map(|call| invent::named(call, dice));
    let files = samples::pinned_requests().into_iter().chain([invented.collect()]);
    let (mut seeds, mut makers) = (Vec::new(), BTreeMap::new());
    for requests in files.chain(samples::scenarios("")) {
        let mut so_far: BTreeMap<String, String> = makers.clone();
        for mut request in requests {
            let call = request["call"].as_str().unwrap().to_owned();
            if family(&call) == "rows" && request["bytes"].is_null() {
                request["bytes"] = samples::row(&call).into();
            }
            let lines = so_far.entry(family(&call).into()).or_default();
            *lines = match request["on"].is_u64() {
                true if lines.lines().count() < 12 => format!("{lines}\n{request}"),
                true => format!("{}\n{request}", lines.lines().next().unwrap()),
                false => request.to_string(),
            };
            if call.ends_with(".new") {
                makers.entry(family(&call).into()).or_insert(lines.clone());
            }
            seeds.extend(is_wanted(family(&call)).then(|| lines.clone().into_bytes()));
        }
    }
    seeds
}
