//! Being away, deadlines, and who is host.

use sudoku_engine::race::Command::*;
use sudoku_engine::race::{
    Accepted, Command, CommandKind, Ending, Exit, Phase, RefusalKind, Table,
};

use crate::scene::{JOIN, Scene, names, unseat};

#[test]
fn a_racer_who_is_back_after_59_999_ms_is_still_in_with_their_sheet() {
    let mut scene = Scene::racing(2);
    let played = scene.right(0);
    scene.apply("bo", played);
    let sheet = scene.view("bo").you.sheet;
    scene.at(1_000).apply("bo", Disconnect);
    let seat = scene.at(60_999).seat("bo");
    assert_eq!((seat.away_ms, seat.countdown_ms), (Some(59_999), Some(1)));
    assert_eq!(scene.apply("bo", Reconnect), ["reconnected"]);
    assert_eq!((scene.view("bo").you.sheet, scene.table.next_deadline()), (sheet, None));
}

#[test]
fn at_60_000_ms_a_racer_forfeits_and_returns_out_but_seated() {
    let mut scene = Scene::racing(3);
    scene.at(1_000).apply("bo", Disconnect);
    assert_eq!(scene.table.next_deadline(), Some(61_000));
    assert_eq!(scene.at(61_000).apply("bo", Reconnect), ["went_out", "reconnected"]);
    assert_eq!(scene.seat("bo").out, Some(Exit::Forfeited));
    let played = scene.right(0);
    assert_eq!(scene.refused("bo", played), RefusalKind::Out);
}

#[test]
fn a_second_disconnect_does_not_extend_the_deadline_but_a_return_does() {
    let mut scene = Scene::racing(2);
    scene.apply("bo", Disconnect);
    assert_eq!(scene.at(30_000).ignored("bo", Disconnect), Accepted::Unchanged);
    assert_eq!(scene.table.next_deadline(), Some(60_000));
    scene.apply("bo", Reconnect);
    scene.apply("bo", Disconnect);
    assert_eq!(scene.table.next_deadline(), Some(90_000));
}

#[test]
fn someone_away_can_only_reconnect_or_leave() {
    let mut scene = Scene::racing(3);
    scene.apply("bo", Disconnect);
    for command in [Play(scene.right(0)), Resign, OfferDraw, Ready, Sit, PlayAgain] {
        assert_eq!(scene.refused("bo", command), RefusalKind::Away);
    }
    let allowed = [CommandKind::Join, CommandKind::Leave, CommandKind::Reconnect];
    assert_eq!(scene.view("bo").you.allowed, allowed);
    assert_eq!(scene.apply("bo", Leave), ["went_out", "left"]);
}

#[test]
fn join_from_someone_at_the_table_is_a_reconnect() {
    let mut scene = Scene::racing(2);
    assert_eq!(scene.ignored("bo", JOIN), Accepted::Unchanged);
    scene.apply("bo", Disconnect);
    assert_eq!(scene.apply("bo", Command::join("Another")), ["reconnected"]);
    assert_eq!((scene.seat("bo").name, scene.watching().len()), ("bo".into(), 0));
}

#[test]
fn passed_deadlines_are_applied_in_order_and_their_events_survive_a_refusal() {
    let mut scene = Scene::racing(2);
    scene.at(10).apply("bo", Disconnect);
    scene.at(11).apply("ann", Disconnect);
    let outcome = scene.at(100_000).send("ann", Resign);
    assert_eq!(outcome.result().unwrap_err().kind(), RefusalKind::Away);
    assert_eq!(names(outcome.events()), ["went_out", "finished"]);
    assert_eq!(outcome.events()[1].event().at(), 60_010);
    assert_eq!(scene.ending(), (Ending::LastOneLeft, vec!["won", "lost"]));
}

#[test]
fn the_events_of_a_deadline_survive_bad_json_a_view_and_a_save() {
    let mut away = Scene::racing(2);
    away.apply("bo", Disconnect);
    let outcome = away.clone().table.handle_json("ann", "{", 60_000);
    assert_eq!(names(outcome.events()), ["went_out", "finished"]);

    assert_eq!(away.at(60_005).phase(), Phase::Finished);
    away.table.save(60_005);
    assert_eq!(away.table.next_deadline(), Some(60_005), "the events are due at once");
    assert_eq!(away.tick(), ["went_out", "finished"]);
    assert_eq!(away.table.tick(60_005).result(), Ok(Accepted::Unchanged));
}

#[test]
fn equal_deadlines_are_one_step_and_abandoning_books_only_earlier_losses() {
    let mut scene = Scene::racing(3);
    scene.apply("cy", Resign);
    scene.apply("ann", Disconnect);
    scene.apply("bo", Disconnect);
    assert_eq!(scene.at(60_000).tick(), ["went_out", "went_out", "finished"]);
    assert_eq!(scene.ending(), (Ending::Abandoned, vec!["unscored", "unscored", "lost"]));
    assert_eq!((scene.score("ann"), scene.score("cy")), ((0, 0, 0), (0, 0, 1)));
}

#[test]
fn in_the_lobby_someone_away_loses_their_seat_or_place_at_60_000_ms() {
    let mut scene = Scene::lobby(3);
    scene.apply("ann", unseat("cy"));
    scene.apply("bo", Disconnect);
    scene.apply("cy", Disconnect);
    assert!(scene.at(59_999).tick().is_empty());
    assert_eq!(scene.at(60_000).tick(), ["left", "left"]);
    assert_eq!(scene.table.people(), ["ann"]);
    assert_eq!(scene.refused("bo", Reconnect), RefusalKind::NotAtTable);
}

#[test]
fn nobody_loses_their_seat_or_place_until_60_s_after_the_race() {
    let mut scene = Scene::racing(3);
    scene.apply("ed", JOIN);
    scene.apply("ed", Disconnect);
    scene.apply("cy", Disconnect);
    assert_eq!(scene.at(500_000).tick(), ["went_out"]);
    assert_eq!((scene.table.next_deadline(), scene.seat("cy").countdown_ms), (None, None));
    scene.apply("bo", Resign);
    scene.at(510_000).apply("bo", Disconnect);
    scene.apply("ann", ChangeSettings);
    assert!(scene.at(559_999).tick().is_empty());
    assert_eq!(scene.at(560_000).tick(), ["left", "left"]);
    assert_eq!(scene.table.next_deadline(), Some(570_000));
}

#[test]
fn when_the_host_leaves_in_any_phase_the_longest_seated_takes_over() {
    // Bo has the second seat, but has had it for less time than Cy has had the third.
    let mut lobby = Scene::lobby(4);
    lobby.apply("ann", unseat("bo"));
    lobby.apply("bo", Sit);
    let racing = lobby.clone().started();
    let mut finished = racing.clone();
    finished.solve("di");
    for mut scene in [lobby.ready(), racing, finished] {
        let phase = scene.phase();
        scene.apply("ann", Leave);
        assert_eq!((scene.host().unwrap(), scene.phase()), ("cy".into(), phase));
        assert!(!scene.seat("cy").ready);
    }
}

#[test]
fn those_who_time_out_together_do_not_become_host_on_the_way() {
    let mut scene = Scene::lobby(3);
    scene.apply("ann", Disconnect);
    scene.apply("bo", Disconnect);
    assert_eq!(scene.at(60_000).tick(), ["left", "left", "host_changed"]);
    assert_eq!(scene.host().unwrap(), "cy");
}

#[test]
fn when_the_last_seat_empties_the_next_to_sit_is_host_of_a_lobby() {
    let mut scene = Scene::finished(2);
    scene.apply("ed", JOIN);
    scene.apply("ann", Leave);
    assert_eq!(scene.apply("bo", Leave), ["left", "returned_to_lobby"]);
    assert_eq!((scene.host(), scene.public().givens), (None, None));
    assert_eq!(scene.clone().apply("ed", Sit), ["sat", "host_changed"]);
    scene.apply("flo", JOIN);
    assert_eq!(scene.host().unwrap(), "flo");
}

#[test]
fn an_earlier_now_counts_as_the_latest_seen() {
    let mut scene = Scene::racing(2);
    scene.at(5_000).view("ann");
    scene.at(10).apply("bo", Disconnect);
    assert_eq!(
        (scene.table.next_deadline(), scene.public().elapsed_ms),
        (Some(65_000), Some(5_000))
    );
}

#[test]
fn a_stray_time_stops_the_clock_only_until_a_restore() {
    let mut scene = Scene::racing(2);
    scene.at(u64::MAX).apply("bo", Disconnect);
    assert!(scene.tick().is_empty());
    assert_eq!((scene.public().at, scene.table.next_deadline()), (1 << 48, None));

    scene.table = Table::restore(&scene.table.save(u64::MAX), 0).unwrap();
    scene.at(0).apply("ann", Reconnect);
    assert_eq!((scene.phase(), scene.table.next_deadline()), (Phase::Racing, Some(60_000)));
    scene.at(60_000).tick();
    assert_eq!(scene.phase(), Phase::Finished);
}

#[test]
fn a_deadline_after_the_clock_stops_is_not_asked_for() {
    let last = (1 << 48) - 60_000;
    for (now, deadline) in [(last, Some(1 << 48)), (last + 1, None)] {
        let mut scene = Scene::racing(2);
        scene.at(now).apply("bo", Disconnect);
        assert_eq!(scene.table.next_deadline(), deadline);
    }
}
