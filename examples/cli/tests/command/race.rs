use serde_json::{Value, json};
use sudoku_engine::race::Table;
use sudoku_engine::{Level, Seed};

use crate::{Talk, command, sudoku};

pub const TABLE: &str = "race ann --size 4 --seed 1";

pub fn handle(who: &str, command: Value) -> String {
    format!("{}\n", json!({"type": "handle", "who": who, "command": command}))
}

/// The three lines that start a race between Ann and Bo.
pub fn start() -> [String; 3] {
    [("bo", "join"), ("bo", "ready"), ("ann", "start")]
        .map(|(who, kind)| handle(who, json!({"type": kind})))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_whole_race_gives_the_librarys_replies_events_and_log() {
    let builder = Table::builder(Level::Easy).variant("4".parse().unwrap()).seed(Seed::from(1));
    let mut table = builder.open("ann", 0).unwrap();
    let mut talk = Talk::new(&mut command(&format!("{TABLE} --now 0")));
    assert_eq!(parsed(&talk.hear())["line"], 0);
    let mut now = 0;
    let mut send = |table: &mut Table, who: &str, command: Value| {
        now += 10;
        let outcome = table.handle_json(who, &command.to_string(), now);
        let line = json!({"type": "handle", "who": who, "command": command, "now": now});
        let answer = parsed(&talk.ask(&format!("{line}\n")));
        let events = outcome.events().iter();
        let events = events.map(|sent| json!({"to": sent.to(), "event": sent.event()}));
        assert_eq!(answer["events"], events.collect::<Value>());
        assert_eq!(answer["reply"], json!(outcome.reply()));
    };
    for (who, kind) in [("bo", "join"), ("ann", "start"), ("bo", "ready"), ("ann", "start")] {
        send(&mut table, who, json!({"type": kind}));
    }
    for (cell, digit) in table.view("bo", 0).puzzle().unwrap().solve().unwrap().digits() {
        send(&mut table, "bo", json!({"type": "pen", "cell": cell, "digit": digit}));
    }
    let view = parsed(&talk.ask("{\"type\": \"view\", \"who\": \"ann\"}\n"));
    assert_eq!(view["view"], json!(table.view("ann", now)));
    assert_eq!(view["view"]["result"]["winner"], "bo");
    assert_eq!(parsed(&talk.ask("{\"type\": \"log\"}\n"))["log"], json!(table.log()));
    assert_eq!(parsed(&talk.ask("{\"type\": \"save\"}\n"))["snapshot"], table.save(now));
}

#[test]
fn a_deadline_that_has_passed_gives_its_events_with_any_answer() {
    let away = start().concat() + &handle("bo", json!({"type": "disconnect"}));
    for kind in [r#""tick""#, r#""log""#, r#""save""#, r#""view", "who": "ann""#] {
        let input = format!("{away}{{\"type\": {kind}, \"now\": 60000}}");
        let answers = sudoku(&format!("{TABLE} --now 0"), input).json();
        assert_eq!(answers[4]["next_deadline"], 60_000);
        assert_eq!(answers[5]["events"][0]["event"]["reason"], "forfeited", "{kind}");
    }
}

#[test]
fn a_players_nonsense_is_refused_and_the_servers_is_an_error() {
    let players = handle("bo", json!("not json")) + &handle("bo", json!({"type": "fly"}));
    let run = sudoku(TABLE, players + &handle("bo", json!(r#"{"type": "join"}"#)));
    assert_eq!(run.lines().len(), 4);
    let answers = run.json();
    assert!(answers[1..3].iter().all(|answer| answer["reply"]["refusal"]["kind"] == "malformed"));
    assert_eq!(answers[3]["reply"]["status"], "applied");

    let run = sudoku(TABLE, "{\"type\": \"view\"}\n{\"type\": \"tick\"}\n");
    assert!(run.status == 1 && run.err.starts_with("sudoku: line 1: "), "{run:?}");
    assert!(run.json()[1]["error"].as_str().unwrap().contains("who"));
    assert_eq!(run.json()[2]["line"], 2);
}

#[test]
fn the_options_reach_the_table() {
    let options = "--level hard --size 6 --host-name Ann --history-cap 7 --no-log --seed 1";
    let resign = handle("bo", json!({"type": "resign"}));
    let input = start().concat() + &resign + r#"{"type": "view", "who": "bo"}"# + "\n";
    let answers = sudoku(&format!("race ann {options}"), input + r#"{"type": "log"}"#).json();
    assert_eq!(answers[3]["events"][0]["event"]["history_cap"], 7);
    let view = &answers[5]["view"];
    assert_eq!((&view["level"], &view["variant"]["size"]), (&json!("hard"), &json!(6)));
    assert_eq!((&view["phase"], &view["seats"][0]["name"]), (&json!("finished"), &json!("Ann")));
    assert_eq!(answers[6].get("log"), Some(&Value::Null));

    let picky = "race ann --level beyond --size 6 --seed 1 --deal-attempts 1";
    let refused = &sudoku(picky, start().concat()).json()[3];
    assert_eq!(refused["reply"]["refusal"]["kind"], "deal_failed");
}

#[test]
fn a_table_can_have_a_puzzle_and_rich_marks() {
    let corner = handle("bo", json!({"type": "corner", "cells": [[0, 0]], "digit": 2}));
    let table = "race ann --puzzle .1....2..3....3. --rich-marks";
    let answers = sudoku(table, start().concat() + &corner).json();
    assert_eq!(answers[3]["events"][0]["event"]["puzzle"]["givens"], ".1....2..3....3.");
    assert_eq!(answers[4]["reply"]["status"], "applied");
}
