//! Race messages, each a line of the form `WHO NOW JSON`. If `WHO` is `>`, the JSON is a view, an
//! event or a reply for a client, and if it is `<`, it is that client's input, command or
//! settings. Anything else is a command for a table, which has no rich marks if the text starts with `-`.

use sudoku_engine::race::{Command, RaceClient, Table};
use sudoku_engine::render::Picture;

use super::{assert_draws, host, tried};
use crate::dice::Dice;
use crate::{invent, mutate, samples};

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut table = host::open("4", 6, !text.starts_with('-'));
    let (snapshot, mut journal) = (table.save(0), Vec::new());
    let mut follower = RaceClient::new(&table.view("ann", 0), 0).unwrap();
    // This one believes whatever it is sent.
    let mut dupe = follower.clone();
    let mut latest = 0;

    // The table has the last turn, so that every deadline that has passed is in its journal.
    let lines = text.lines().filter_map(host::split).take(60).chain([("ann", 0, "{}")]);
    for (who, now, json) in lines {
        latest = latest.max(now);
        match who {
            ">" => receive(&mut dupe, json, now),
            "<" => act(&mut dupe, json),
            _ => {
                for outcome in host::send(&mut table, who, json, latest) {
                    journal.extend(outcome.journal_entry().map(|entry| entry.to_json()));
                    for envelope in outcome.events().iter().filter(|one| one.is_for("ann")) {
                        follower.receive_event(envelope.event(), latest);
                        dupe.receive_event(envelope.event(), latest);
                    }
                }
            }
        }
    }

    assert_follows(&mut follower, &mut table, latest);
    assert_recovers(&mut table, &snapshot, &journal, latest);
    host::assert_restores(&mut table, latest);
    if let Some(log) = table.log().filter(|log| log.is_complete()) {
        assert_eq!(log.replay().as_ref(), Ok(log.result()));
    }
    if let Some((puzzle, view)) = dupe.puzzle().zip(dupe.sheet_view()) {
        let picture =
            Picture::sheet(puzzle.rules(), &view).expect("a client's sheet fits its puzzle");
        if text.contains("< ") {
            assert_draws(&picture);
        }
    }
}

fn receive(client: &mut RaceClient, json: &str, now: u64) {
    let before = client.table_view(now);
    let result = tried("a client reads a message", client.receive_json(json, now));
    let after = client.table_view(now);
    assert!(result.is_some() || after == before, "an unreadable message changed the client");
}

fn act(client: &mut RaceClient, json: &str) {
    let before = (client.sheet_view(), client.pending().len());
    let result = match (serde_json::from_str(json), serde_json::from_str::<Command>(json)) {
        (Ok(input), _) => client.input(input),
        (_, Ok(command)) => client.send(command),
        _ => {
            let settings = client.settings();
            return client.configure(settings.with_json(json).unwrap_or(settings));
        }
    };
    assert!(result.is_ok() || (client.sheet_view(), client.pending().len()) == before);
}

/// Events alone keep a client's view the same as the table's.
fn assert_follows(client: &mut RaceClient, table: &mut Table, now: u64) {
    let (mut expected, seen) = (table.view("ann", now), client.table_view(now));
    if expected.you.seat.is_some() && !client.needs_view() && seen.event == expected.event {
        // It has had no replies.
        expected.you.last_seq = seen.you.last_seq;
        assert_eq!(seen, expected);
    }
}

fn assert_recovers(table: &mut Table, snapshot: &str, journal: &[String], now: u64) {
    let mut recovered = Table::recover(snapshot, journal, 0).unwrap();
    let mut restored = Table::restore(&table.save(now), 0).unwrap();
    assert_eq!(recovered.people(), restored.people());
    for who in table.people() {
        let [one, other] = [&mut recovered, &mut restored].map(|table| table.view(who, 0));
        assert_eq!((one.event, one.you, one.result), (other.event, other.you, other.result));
    }
}

pub fn grow(input: &str, dice: &mut Dice) -> Option<String> {
    let line = match dice.one_in(2) {
        true => host::invented_line(dice),
        false => format!(
            "< 0 {}",
            invent::named(dice.one_of(&["Input", "Input", "Move", "SettingsChanges"]), dice)
        ),
    };
    Some(mutate::with_line(input, line, dice))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let play = "< 0 {\"type\":\"tap\",\"cell\":[0,1]}\n< 0 {\"type\":\"digit\",\"digit\":2}\n\
                < 0 {\"type\":\"pencil\",\"cell\":[0,2],\"digit\":3}\n< 0 {\"type\":\"offer_draw\"}\n";
    let mut seeds = Vec::new();
    for calls in samples::scenarios("race") {
        let lines: Vec<_> = calls.iter().filter_map(host::line).collect();
        let mut table = host::open("4", 6, true);
        for (done, line) in lines.iter().enumerate() {
            let (who, now, json) = host::split(line).unwrap();
            let view = format!("> 0 {}\n", table.view("ann", 0).to_json());
            let [_, outcome] = host::send(&mut table, who, json, now);
            let events = outcome.events().iter().map(|envelope| envelope.event().to_json());
            let sent: String = events
                .chain([outcome.reply().to_json()])
                .map(|one| format!("> {now} {one}\n"))
                .collect();
            seeds.push(format!("{view}{play}{sent}{play}"));
            seeds.push(format!("{}\n{play}{sent}", lines[..done].join("\n")));
            seeds.extend(["", "-\n"].map(|start| start.to_owned() + &lines[..=done].join("\n")));
        }
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
