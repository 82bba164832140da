//! Stored tables. The first line is a snapshot or a race log; each later one is a journal entry
//! or a command.

use sudoku_engine::race::{Phase, RaceClient, RaceLog, Table};

use super::{host, tried};
use crate::dice::Dice;
use crate::{mutate, samples};

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    if let Some(log) = tried("a log is read", RaceLog::from_json(first)) {
        assert_eq!(RaceLog::from_json(&log.to_json()).unwrap().replay(), log.replay());
    }
    let (journal, commands): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('{'));
    let table = match journal.is_empty() {
        true => Table::restore_connected(first, 0),
        false => Table::recover(first, journal, 0),
    };
    let Some(mut table) = tried("a table is restored", table) else { return };
    host::assert_restores(&mut table, 0);
    for who in table.people().to_vec() {
        RaceClient::new(&table.view(&who, 0), 0).unwrap();
    }

    let mut latest = 0;
    for (who, now, json) in commands.into_iter().filter_map(host::split).take(12) {
        _ = host::send(&mut table, who, json, now);
        latest = latest.max(now);
    }
    host::assert_restores(&mut table, latest);

    // However it was stored, a table that everyone has gone from ends up empty.
    let mut table = Table::restore(&table.save(latest), 0).unwrap();
    _ = table.tick(u64::MAX);
    assert!(table.people().is_empty() && table.phase() == Phase::Lobby, "{table:?}");
    host::assert_restores(&mut table, u64::MAX);
}

pub fn grow(input: &str, dice: &mut Dice) -> Option<String> {
    Some(mutate::with_line(input, host::invented_line(dice), dice))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    let tables = [("4", 100, false), ("4", 2, true), ("6", 100, true), ("4+twins+thermo", 9, true)];
    for (variant, history_cap, rich_marks) in tables {
        for calls in samples::scenarios("race") {
            let lines: Vec<_> = calls.iter().filter_map(host::line).collect();
            let mut table = host::open(variant, history_cap, rich_marks);
            for (done, line) in lines.iter().enumerate() {
                let (who, now, json) = host::split(line).unwrap();
                let snapshot = table.save(0);
                seeds.push(format!("{snapshot}\n{}", lines[done..].join("\n")));
                let outcomes = host::send(&mut table, who, json, now);
                let entries = outcomes.iter().filter_map(|outcome| outcome.journal_entry());
                seeds.push(entries.fold(snapshot, |text, entry| text + "\n" + &entry.to_json()));
                seeds.extend(table.log().map(RaceLog::to_json));
            }
        }
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
