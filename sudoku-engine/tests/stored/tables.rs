//! Snapshots and journals, and the JSON forms of commands, replies, events, views and logs.

use std::collections::BTreeSet;

use serde_json::{Value, from_str, from_value, json};
use sudoku_engine::game::SheetView;
use sudoku_engine::race::{
    Command, Ending, Event, Phase, RaceClient, RaceLog, Reply, Table, TableView,
};

use crate::cells::{finishing_moves, history, with_brief_cells};
use crate::matching::{COMMANDS, difference};
use crate::transcript::{Line, OPENED_AT, Transcript, ask, version};

fn stored() -> Vec<Transcript> {
    Transcript::all_in("tables", 26)
}

fn open(file: &Transcript) -> Table {
    let table = Table::restore_connected(&file.saved, OPENED_AT);
    table.unwrap_or_else(|error| panic!("{}: {error}", file.name))
}

/// The files are older than the call layer, so this spells their calls as its requests.
fn call(table: &mut Table, line: &Line, opened_at: u64) -> Value {
    let (now, who) = (opened_at + line.now, line.who.as_str());
    let mut call = |name: &str, with| ask(table, &format!("table.{name}"), with).unwrap();
    match line.call.as_str() {
        "send" => {
            let command = line.with.to_string();
            sorted(call("handle", json!({"who": who, "command": command, "now": now})))
        }
        "tick" => sorted(call("tick", json!({"now": now}))),
        "next_deadline" => {
            json!(call("next_deadline", json!({})).as_u64().map(|at| at - opened_at))
        }
        "log" => call("log", json!({})),
        "view" | "brief_view" => {
            let mut view = call("view", json!({"who": who, "now": now}));
            let sheet = &mut view["you"]["sheet"];
            if line.call == "brief_view" && !sheet.is_null() {
                *sheet = with_brief_cells(sheet.take());
            }
            view
        }
        "history" => {
            let mut copy = table.clone();
            json!(history(sheet(&mut copy, who, now), |played| {
                copy.handle(who, played, now).result().unwrap();
                sheet(&mut copy, who, now)
            }))
        }
        "recover" => {
            let journal: Vec<String> = from_value(line.with.clone()).unwrap();
            *table = Table::recover(&table.save(opened_at), journal, now).unwrap();
            Value::Null
        }
        // For a refusal that depends on a limit or on the dealer.
        "read_reply" => parsed(&Reply::from_json(&line.with.to_string()).unwrap().to_json()),
        other => panic!("a table has no call {other}"),
    }
}

fn parsed(json: &str) -> Value {
    from_str(json).unwrap()
}

/// The outcome, with the audience of each event in order.
fn sorted(mut outcome: Value) -> Value {
    for envelope in outcome["events"].as_array_mut().unwrap() {
        envelope["to"].as_array_mut().unwrap().sort_by_key(|id| id.as_str().map(String::from));
    }
    outcome
}

fn sheet(table: &mut Table, who: &str, now: u64) -> SheetView {
    SheetView::clone(&table.view(who, now).you.sheet.unwrap())
}

/// The replies, events, views and logs that a line holds in full.
fn messages(line: &Line) -> Vec<&Value> {
    match line.call.as_str() {
        "send" | "tick" => {
            let events = line.gives["events"].as_array().unwrap().iter().map(|it| &it["event"]);
            events.chain([&line.gives["reply"]]).collect()
        }
        "view" | "log" | "read_reply" if !line.gives.is_null() => vec![&line.gives],
        _ => Vec::new(),
    }
}

#[test]
fn every_snapshot_opens_whole_and_the_table_sends_what_it_sent() {
    for file in stored() {
        let mut table = open(&file);
        file.replay(|line| call(&mut table, line, OPENED_AT));
    }
}

#[test]
fn every_snapshot_is_still_whole_once_it_is_saved_again() {
    for file in stored() {
        let mut table = Table::restore_connected(&open(&file).save(OPENED_AT), 5).unwrap();
        file.replay(|line| call(&mut table, line, 5));
    }
}

#[test]
fn every_message_is_still_read_in_full() {
    for file in stored() {
        for message in file.lines.iter().flat_map(messages) {
            let json = message.to_string();
            let again = match message["type"].as_str().unwrap() {
                "reply" => Reply::from_json(&json).map(|reply| reply.to_json()),
                "log" => RaceLog::from_json(&json).map(|log| log.to_json()),
                "view" => TableView::from_json(&json)
                    .and_then(|view| RaceClient::new(&view, 0))
                    .map(|mut client| client.table_view(0).to_json()),
                _ => Event::from_json(&json).map(|event| event.to_json()),
            };
            let again = again.unwrap_or_else(|error| panic!("{}: {error}: {json}", file.name));
            assert_eq!(difference(message, &parsed(&again)), None, "{}: {json}", file.name);
        }
    }
}

#[test]
fn every_restored_table_can_race_to_a_win() {
    for Transcript { name, saved, .. } in stored() {
        let mut table = Table::restore(&saved, 0).unwrap();
        assert_eq!(table.next_deadline(), Some(60_000), "{name}");
        let (before, now) = (table.view("", 0), 59_999);
        assert!(before.seats.iter().all(|seat| seat.away_ms == Some(0)), "{name}");

        let host = before.seats.iter().find(|seat| seat.host).unwrap();
        let mut send = |who: &str, command| {
            let result = table.handle(who, command, now).result();
            result.unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
        };
        before.seats.iter().for_each(|seat| send(&seat.id, Command::Reconnect));
        if before.phase == Phase::Lobby {
            before.seats.iter().for_each(|seat| send(&seat.id, Command::Ready));
            send(&host.id, Command::Start);
        } else if before.phase == Phase::Finished {
            send(&host.id, Command::PlayAgain);
        }

        let racing = table.view("", now);
        let winner = racing.seats.iter().rfind(|seat| seat.out.is_none()).unwrap();
        let solution = racing.puzzle().unwrap().solve().unwrap();
        for played in finishing_moves(&sheet(&mut table, &winner.id, now), &solution) {
            table.handle(&winner.id, played, now).result().unwrap();
        }
        let after = table.view("", now);
        let result = after.result.unwrap();
        assert_eq!((result.reason, result.winner.as_ref()), (Ending::Solved, Some(&winner.id)));
        assert_eq!((after.variant, after.solution), (before.variant, Some(solution)), "{name}");
        let booked = after.seats.iter().find(|seat| seat.id == winner.id).unwrap();
        assert_eq!(booked.score.wins, winner.score.wins + 1, "{name}");
        if let Some(log) = table.log().filter(|log| log.is_complete()) {
            assert_eq!(log.replay(), Ok(result), "{name}");
        }
    }
}

#[test]
fn the_files_have_every_message_of_the_first_release() {
    let files = stored();
    let lines = || files.iter().flat_map(|file| &file.lines);
    let applied = lines().filter(|line| line.gives["reply"]["status"] == "applied");
    let commands: BTreeSet<_> = applied.filter_map(|line| line.with["type"].as_str()).collect();
    assert!(commands.is_superset(&COMMANDS.split(' ').collect()));

    // Nineteen events, and the reply, the view and the log.
    let names = [
        ("/type", 22),
        ("/status", 4),
        ("/refusal/kind", 19),
        ("/phase", 3),
        ("/you/role", 4),
        ("/reason", 3),
        ("/result/reason", 4),
    ];
    for (field, count) in names {
        let found = lines().flat_map(messages).filter_map(|it| it.pointer(field)?.as_str());
        let found: BTreeSet<_> = found.collect();
        assert!(found.len() >= count, "{field}: {found:?}");
    }
}

#[test]
fn a_table_is_saved_as_the_version_that_it_was() {
    for file in stored() {
        assert_eq!(version(&open(&file).save(OPENED_AT)), version(&file.saved), "{}", file.name);
    }
}
