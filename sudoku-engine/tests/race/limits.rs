use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{
    Accepted, Command, MAX_COMMAND_BYTES, MAX_NAME_CHARS, MAX_REMEMBERED, MAX_WATCHERS,
    RefusalKind, ReplayError, Table,
};

use crate::scene::{JOIN, Scene, options, unseat};

#[test]
fn watchers_past_the_limit_are_refused() {
    let mut scene = Scene::lobby(4);
    (0..MAX_WATCHERS).for_each(|number| drop(scene.apply(&format!("w{number}"), JOIN)));
    assert_eq!(scene.refused("ed", JOIN), RefusalKind::TooManyWatchers);
    assert_eq!(scene.refused("ann", unseat("bo")), RefusalKind::TooManyWatchers);
    scene.apply("bo", Leave);
    scene.apply("ed", JOIN);
}

#[test]
fn ids_and_names_are_limited_in_characters_and_must_be_printable() {
    let mut scene = Scene::lobby(1);
    let longest = "é".repeat(MAX_NAME_CHARS);
    for bad in [format!("{longest}e"), String::new(), "  ".into(), "a\nb".into()] {
        assert_eq!(scene.refused(&bad, JOIN), RefusalKind::BadName);
        assert_eq!(scene.refused("bo", Command::join(&bad)), RefusalKind::BadName);
        assert!(options().open(&bad, 0).is_err());
        assert!(options().host_name(&bad).open("ann", 0).is_err());
    }
    scene.apply(&longest, Command::join("<b>\"Bo\"</b>"));
    assert_eq!(scene.seat(&longest).name, "<b>\"Bo\"</b>");
}

#[test]
fn a_command_past_the_length_limit_is_refused() {
    let mut table = Scene::lobby(2).table;
    let longest = format!("{:MAX_COMMAND_BYTES$}", r#"{"type": "ready"}"#);
    let refusal = table.handle_json("bo", &format!("{longest} "), 0).result().unwrap_err();
    assert_eq!(refusal.kind(), RefusalKind::TooLong);
    assert_eq!(table.handle_json("bo", &longest, 0).result(), Ok(Accepted::Applied));
}

#[test]
fn past_the_history_cap_old_undo_steps_go_and_the_log_is_incomplete() {
    let mut scene = Scene::lobby_with(options().history_cap(5), 2).started();
    for nth in 0..8 {
        let played = scene.right(nth);
        scene.apply("ann", played);
    }
    scene.table = Table::restore(&scene.table.save(0), 0).unwrap();
    scene.apply("ann", Reconnect);
    (0..5).for_each(|_| drop(scene.apply("ann", Move::Undo)));
    assert_eq!(scene.ignored("ann", Move::Undo), Accepted::Unchanged);

    scene.solve("ann");
    let log = scene.table.log().unwrap();
    assert_eq!((log.is_complete(), log.entries().len()), (false, 5));
    assert_eq!(log.replay(), Err(ReplayError::Incomplete));
}

#[test]
fn only_the_longest_gone_are_forgotten() {
    let mut scene = Scene::finished(3);
    scene.apply("bo", Leave);
    scene.apply("cy", Leave);
    for number in 1..MAX_REMEMBERED {
        let who = number.to_string();
        scene.apply(&who, JOIN);
        scene.apply(&who, Leave);
    }
    scene.apply("bo", JOIN);
    scene.apply("cy", JOIN);
    assert_eq!(["ann", "bo", "cy"].map(|who| scene.score(who)), [(1, 0, 0), (0, 0, 0), (0, 0, 1)]);
}

#[test]
fn the_order_of_leaving_follows_the_last_visit_and_survives_a_restore() {
    let mut scene = Scene::finished(3);
    scene.apply("bo", Leave);
    scene.apply("cy", Leave);
    scene.table = Table::restore_connected(&scene.table.save(0), 0).unwrap();
    let departed = |scene: &mut Scene| {
        let snapshot: serde_json::Value = scene.table.save(0).parse().unwrap();
        snapshot["records"]["departed"].to_string()
    };
    assert_eq!(departed(&mut scene), r#"["bo","cy"]"#);
    scene.apply("bo", JOIN);
    assert_eq!(departed(&mut scene), r#"["cy"]"#);
    scene.apply("bo", Leave);
    assert_eq!(departed(&mut scene), r#"["cy","bo"]"#);
}

#[test]
fn a_snapshot_with_too_many_watchers_is_refused() {
    let mut scene = Scene::lobby(4);
    scene.apply("ed", JOIN);
    let mut snapshot: serde_json::Value = scene.table.save(0).parse().unwrap();
    let watchers = snapshot["room"]["watchers"].as_array_mut().unwrap();
    for number in 0..MAX_WATCHERS {
        watchers.push(watchers[0].clone());
        watchers[number + 1]["id"] = number.to_string().into();
    }
    let error = Table::restore(&snapshot.to_string(), 0).unwrap_err().to_string();
    assert!(error.contains("more watchers than"), "{error}");
}
