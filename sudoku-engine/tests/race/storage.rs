//! Snapshots, journals and logs.

use serde_json::{Value, json};
use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Command, Ending, Phase, RaceLog, ReadError, ReplayError, Table};
use sudoku_engine::solve::Cancel;

use crate::scene::{JOIN, Scene, options};

/// A race with moves, an undo, a watcher, someone away, a draw offer, and an earlier race's log.
fn busy_race() -> Scene {
    let mut scene = Scene::finished(3);
    scene.apply("ann", PlayAgain);
    scene.apply("ed", JOIN);
    for played in [scene.right(0), scene.wrong(1), Move::Undo] {
        scene.apply("bo", played);
    }
    scene.apply("ann", OfferDraw);
    scene.at(1_000).apply("cy", Disconnect);
    scene.at(50_000);
    scene
}

#[test]
fn a_restored_table_is_whole_with_everyone_away_for_a_fresh_minute() {
    for new_now in [0, 7, 9_000_000_000] {
        let mut before = busy_race();
        let table = Table::restore(&before.table.save(50_000), new_now).unwrap();
        let mut after = Scene { table, now: new_now };
        assert_eq!(after.table.next_deadline(), Some(new_now + 60_000));
        assert_eq!(after.table.log(), before.table.log());

        let (old, new) = (before.view("bo"), after.view("bo"));
        assert!(new.seats.iter().all(|seat| seat.away_ms == Some(0)));
        assert_eq!(new.watchers[0].away_ms, Some(0));
        assert_eq!((new.elapsed_ms, new.draw_offer), (Some(50_000), old.draw_offer));
        assert_eq!((new.you.sheet, new.givens), (old.you.sheet, old.givens));

        after.at(new_now + 59_999).apply("bo", Reconnect);
        after.apply("bo", Move::Redo);
        assert_eq!(after.at(new_now + 60_000).ending().0, Ending::LastOneLeft);
    }
}

#[test]
fn a_restored_table_deals_what_the_original_would() {
    let mut original = Scene::finished(2);
    let mut restored = Scene { table: Table::restore(&original.table.save(0), 0).unwrap(), now: 0 };
    restored.apply("ann", Reconnect);
    restored.apply("ann", PlayAgain);
    original.apply("ann", PlayAgain);
    assert_eq!(restored.public().givens, original.public().givens);
}

#[test]
fn a_damaged_snapshot_is_refused_with_its_cause() {
    let saved = busy_race().table.save(50_000);
    let damage = [
        ("/secrets/solution", json!("1".repeat(81)), "does not solve"),
        ("/secrets/sheets", json!([]), "one sheet"),
        ("/secrets", json!(null), "come together"),
        ("/room/host", json!("ed"), "host is not seated"),
        ("/room/seated/0/seat", json!(4), "no seat"),
        ("/room/seated/0/id", json!("bo"), "twice"),
        ("/room/watchers/0/name", json!("a\nb"), "control character"),
        ("/room/race/racers/0/name", json!(" "), "blank"),
        ("/room/seated/0/score/wins", json!(9), "score"),
        ("/room/race/racers/0/filled_percent", json!(99), "progress"),
        ("/room/race/offer/by", json!("ed"), "offer"),
        ("/deck/seed", json!("seven"), "seed"),
        ("/deck/dealer_version", json!(99), "version 99"),
        ("/format", json!("sudoku-game"), "expected `sudoku-table`"),
    ];
    for (path, value, cause) in damage {
        let mut snapshot: Value = serde_json::from_str(&saved).unwrap();
        *snapshot.pointer_mut(path).unwrap() = value;
        let error = Table::restore(&snapshot.to_string(), 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
    assert!(matches!(Table::restore(&saved[..saved.len() / 2], 0), Err(ReadError::Damaged { .. })));
    let newer = Table::restore(r#"{"shape": "new", "version": 3}"#, 0);
    assert!(matches!(newer, Err(ReadError::Version { found: 3, .. })));
}

fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (0..3).map(|place| place.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let below = children.iter().flat_map(|(key, child)| pointers(child, &format!("{path}/{key}")));
    below.chain([path.to_owned()]).collect()
}

#[test]
fn no_edit_of_a_snapshot_makes_a_table_that_panics() {
    let original: Value = serde_json::from_str(&busy_race().table.save(50_000)).unwrap();
    let junk =
        [json!(null), json!(0), json!(3), json!(u64::MAX), json!("ed"), json!([]), json!("left")];
    let mut opened = 0;
    for path in pointers(&original, "") {
        for value in &junk {
            let mut snapshot = original.clone();
            *snapshot.pointer_mut(&path).unwrap() = value.clone();
            let Ok(mut table) = Table::restore(&snapshot.to_string(), 0) else { continue };
            opened += 1;
            let _ = table.log().map(RaceLog::replay);
            for command in [JOIN, Play(Move::Redo), AcceptDraw, Resign, PlayAgain, Leave] {
                for who in ["ann", "bo", "ed"] {
                    let _ = table.handle(who, command.clone(), 1);
                }
            }
            table.view("cy", u64::MAX);
        }
    }
    assert!(opened > 50);
}

#[test]
fn a_snapshot_with_a_time_in_its_future_is_refused() {
    let original: Value = serde_json::from_str(&busy_race().table.save(50_000)).unwrap();
    let time = original["time"].as_u64().unwrap();
    for path in ["/room/ended_at", "/room/race/started_at", "/room/seated/0/away_since"] {
        let restore = |dated: u64| {
            let mut snapshot = original.clone();
            *snapshot.pointer_mut(path).unwrap() = dated.into();
            Table::restore(&snapshot.to_string(), 0)
        };
        assert!(restore(time).is_ok(), "{path}");
        let error = restore(time + 1).unwrap_err().to_string();
        assert!(error.contains("dated after"), "{path}: {error}");
    }
}

fn journal_of(scene: &mut Scene, commands: &[(&str, Command)]) -> Vec<String> {
    let entry = |(who, command): &(&str, Command)| {
        scene.now += 10;
        scene.send(who, command.clone()).journal_entry().unwrap().to_json()
    };
    commands.iter().map(entry).collect()
}

#[test]
fn a_snapshot_and_its_journal_recover_every_accepted_command() {
    let mut scene = Scene::lobby(2);
    let early = scene.table.save(0);
    let mut journal = journal_of(&mut scene, &[("bo", Ready), ("ann", Start)]);
    let later = scene.table.save(scene.now);
    let moves =
        [("bo", Play(scene.right(0))), ("bo", Play(scene.right(1))), ("bo", Play(Move::Undo))];
    journal.extend(journal_of(&mut scene, &moves));
    assert!(journal[2].len() < 120, "a move is one short line: {}", journal[2]);

    let expected = Table::restore(&scene.table.save(scene.now), 5).unwrap().save(5);
    for snapshot in [early, later] {
        assert_eq!(Table::recover(&snapshot, &journal, 5).unwrap().save(5), expected);
    }
}

#[test]
fn a_journal_with_a_gap_or_a_cut_line_is_refused() {
    let mut scene = Scene::lobby(2);
    let snapshot = scene.table.save(0);
    let journal = journal_of(&mut scene, &[("bo", Ready), ("ann", Start)]);
    let gap = Table::recover(&snapshot, &journal[1..], 0).unwrap_err();
    assert_eq!(gap.to_string(), "bad journal: entry 3: entry 2 is missing");
    assert!(Table::recover(&snapshot, [&journal[0][..20]], 0).is_err());
}

#[test]
fn a_journal_cannot_deal_a_full_grid() {
    let mut scene = Scene::lobby(2).ready();
    let snapshot = scene.table.save(0);
    let mut entry: Value = journal_of(&mut scene, &[("ann", Start)])[0].parse().unwrap();
    entry["dealt"]["puzzle"]["givens"] = entry["dealt"]["solution"].clone();
    let error = Table::recover(&snapshot, [entry.to_string()], 0).unwrap_err().to_string();
    assert!(error.contains("no empty cell"), "{error}");
}

#[test]
fn a_restored_table_lists_its_people_in_the_same_order() {
    let mut scene = Scene::lobby(3);
    scene.apply("ann", crate::scene::unseat("bo"));
    let restored = Table::restore(&scene.table.save(0), 0).unwrap();
    assert_eq!(restored.people(), scene.table.people());
}

#[test]
fn a_log_with_a_bad_name_does_not_replay() {
    let mut log: Value = Scene::finished(2).table.log().unwrap().to_json().parse().unwrap();
    log["racers"][0]["name"] = json!("a\nb");
    let error = RaceLog::from_json(&log.to_string()).unwrap().replay().unwrap_err();
    assert!(error.to_string().contains("name"), "{error}");
}

#[test]
fn the_log_is_timed_and_replays_to_the_same_result() {
    let mut scene = busy_race();
    scene.table = Table::restore(&scene.table.save(50_000), 50_000).unwrap();
    scene.at(70_000).apply("bo", Reconnect);
    scene.at(110_000).tick();

    let log = RaceLog::from_json(&scene.table.log().unwrap().to_json()).unwrap();
    assert_eq!(Some(&log), scene.table.log());
    let last = log.entries().last().unwrap();
    assert_eq!((last.elapsed_ms(), last.command()), (70_000, Reconnect));
    assert_eq!(log.racers()[last.racer()].id, "bo");
    assert_eq!(log.replay().ok(), scene.public().result);
}

#[test]
fn replaying_works_the_result_out_from_the_entries() {
    let log: Value =
        serde_json::from_str(&Scene::finished(2).table.log().unwrap().to_json()).unwrap();
    let replay_with = |path: &str, value| {
        let mut altered = log.clone();
        *altered.pointer_mut(path).unwrap() = value;
        RaceLog::from_json(&altered.to_string()).unwrap().replay()
    };
    assert_eq!(replay_with("/result/winner", json!("bo")).unwrap().winner.unwrap(), "ann");
    let unfinished = replay_with("/entries/0/racer", json!(1));
    assert_eq!(unfinished, Err(ReplayError::Damaged("the race does not end".into())));
    let refused = replay_with("/entries/0/command", json!({"type": "accept_draw"}));
    assert!(matches!(refused, Err(ReplayError::Refused { entry: 1, .. })));
}

#[test]
fn the_log_can_be_turned_off() {
    let mut scene = Scene::lobby_with(options().log(false), 2).started();
    scene.solve("ann");
    assert_eq!(scene.table.log(), None);
}

#[test]
fn a_log_has_its_races_number() {
    let mut scene = busy_race();
    scene.apply("bo", Leave);
    scene.apply("ann", Resign);
    assert_eq!(scene.table.log().unwrap().race(), 2);
}

#[test]
fn a_stored_solution_must_keep_both_the_rules_and_the_givens() {
    let mut scene = Scene::racing(2);
    let saved = scene.table.save(0);
    let puzzle = scene.public().puzzle().unwrap();
    let solution = puzzle.solve().unwrap().to_string();
    let unfinished = puzzle.givens().to_string().replace('.', "1");
    let relabelled = solution.replace('1', "x").replace('2', "1").replace('x', "2");
    for false_solution in [unfinished, relabelled] {
        let error = Table::restore(&saved.replace(&solution, &false_solution), 0).unwrap_err();
        assert!(error.to_string().contains("does not solve"), "{error}");
    }
}

#[test]
fn the_journal_has_the_deal_and_each_deadline_that_passes() {
    let mut scene = Scene::lobby(2).ready();
    let snapshot = scene.table.save(0);
    let mut journal = journal_of(&mut scene, &[("ann", Start), ("bo", Disconnect)]);
    assert!(journal[0].contains(&scene.public().givens.unwrap().to_string()));
    journal.push(scene.table.tick(61_000).journal_entry().unwrap().to_json());
    assert_eq!(Table::recover(&snapshot, &journal, 0).unwrap().phase(), Phase::Finished);
}

#[test]
fn a_failed_deal_is_journalled_so_that_its_randomness_is_not_used_again() {
    let mut scene = Scene::lobby(2).ready();
    let snapshot = scene.table.save(0);
    let cancel = Cancel::new();
    cancel.cancel();
    scene.table.cancel_deals_with(&cancel);
    let entry = scene.send("ann", Start).journal_entry().unwrap().to_json();

    let mut recovered = Scene { table: Table::recover(&snapshot, [entry], 0).unwrap(), now: 0 };
    recovered.apply("ann", Reconnect);
    recovered.apply("bo", Reconnect);
    recovered.apply("ann", Start);
    let mut second_race = Scene::finished(2);
    second_race.apply("ann", PlayAgain);
    assert_eq!(recovered.public().givens, second_race.public().givens);
}

#[test]
fn a_restored_table_keeps_its_options_and_numbers_its_journal_on() {
    let variant = "4".parse().unwrap();
    let mut scene = Scene::lobby_with(options().variant(variant).log(false), 2).ready();
    scene.table = Table::restore_connected(&scene.table.save(0), 0).unwrap();
    assert_eq!(scene.send("ann", Start).journal_entry().unwrap().number(), 3);
    scene.apply("bo", Resign);
    assert_eq!((scene.table.variant(), scene.table.log()), (variant, None));
}

#[test]
fn a_snapshot_that_lists_a_racer_twice_is_refused() {
    let mut snapshot: Value = serde_json::from_str(&Scene::racing(3).table.save(0)).unwrap();
    snapshot["room"]["race"]["racers"][1]["id"] = json!("ann");
    let error = Table::restore(&snapshot.to_string(), 0).unwrap_err();
    assert!(error.to_string().contains("different racers"), "{error}");
}

#[test]
fn only_a_snapshot_with_nobody_seated_may_lack_a_host() {
    let (mut seated, mut empty) = (Scene::lobby(2), Scene::lobby(1));
    empty.apply("ann", Leave);
    let restore_with = |scene: &mut Scene, host| {
        let mut snapshot: Value = serde_json::from_str(&scene.table.save(0)).unwrap();
        snapshot["room"]["host"] = host;
        Table::restore(&snapshot.to_string(), 0).is_ok()
    };
    assert!(restore_with(&mut empty, json!(null)));
    assert!(!restore_with(&mut empty, json!("ann")) && !restore_with(&mut seated, json!(null)));
}
