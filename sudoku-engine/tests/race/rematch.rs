//! Play again, Change settings, and the score.

use sudoku_engine::Level;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{CommandKind, Exit, Phase, RefusalKind, Request};

use crate::scene::{JOIN, Scene};

#[test]
fn any_player_can_have_a_new_puzzle_dealt_at_once_at_the_same_level() {
    let mut scene = Scene::finished(3);
    let before = scene.public();
    scene.apply("ed", JOIN);
    assert_eq!(scene.refused("ed", PlayAgain), RefusalKind::NotSeated);
    assert_eq!(scene.apply("cy", PlayAgain), ["started"]);
    let view = scene.view("ann");
    assert_eq!((view.phase, view.race, view.level), (Phase::Racing, 2, Level::Easy));
    assert_ne!(view.givens, before.givens);
    assert_eq!((view.you.sheet.unwrap().filled_percent, view.solution), (0, None));
    assert_eq!(scene.watching(), ["ed"]);
}

#[test]
fn each_player_moves_to_the_next_occupied_seat_and_keeps_their_score() {
    let mut scene = Scene::finished(4);
    scene.apply("bo", Leave);
    scene.apply("ann", PlayAgain);
    assert_eq!(["di", "ann", "cy"].map(|who| scene.seat(who).seat), [0, 2, 3]);
    assert_eq!((scene.score("ann"), scene.host().unwrap()), ((1, 0, 0), "ann".into()));
}

#[test]
fn two_presses_for_the_same_race_deal_once() {
    let mut scene = Scene::finished(2);
    let press = Request::new(PlayAgain).with_race(1);
    scene.apply("ann", press.clone());
    assert_eq!(scene.refused("bo", PlayAgain), RefusalKind::WrongPhase);
    assert_eq!(scene.refused("bo", press.clone()), RefusalKind::StaleRace);
    scene.apply("ann", Resign);
    assert_eq!(scene.refused("bo", press), RefusalKind::StaleRace);
}

fn finished_with_ann_away_since_zero(players: usize) -> Scene {
    let mut scene = Scene::racing(players);
    scene.apply("ann", Disconnect);
    scene.at(30_000).solve("bo");
    scene
}

#[test]
fn someone_away_for_59_999_ms_is_dealt_in_with_their_deadline_running_on() {
    let mut scene = finished_with_ann_away_since_zero(3);
    assert_eq!(scene.at(59_999).apply("bo", PlayAgain), ["started"]);
    assert_eq!(scene.at(60_000).seat("ann").out, Some(Exit::Forfeited));
    let log = {
        scene.apply("cy", Resign);
        scene.table.log().unwrap()
    };
    assert_eq!(log.replay().as_ref(), Ok(log.result()));
}

#[test]
fn someone_away_for_60_000_ms_loses_their_seat_instead() {
    let mut scene = finished_with_ann_away_since_zero(3);
    assert_eq!(scene.at(60_000).apply("cy", PlayAgain), ["left", "host_changed", "started"]);
    assert_eq!(
        (scene.seated(), scene.host().unwrap()),
        (vec!["cy".into(), "bo".into()], "bo".into())
    );
}

#[test]
fn play_again_needs_two_and_a_refusal_costs_nobody_their_seat() {
    let mut scene = finished_with_ann_away_since_zero(2);
    assert!(scene.at(59_999).view("bo").allows(CommandKind::PlayAgain));
    assert!(!scene.at(60_000).view("bo").allows(CommandKind::PlayAgain));
    assert_eq!(scene.refused("bo", PlayAgain), RefusalKind::TooFewPlayers);
}

#[test]
fn change_settings_returns_to_a_lobby_with_ready_cleared_and_seats_open() {
    assert_eq!(Scene::racing(2).refused("ann", ChangeSettings), RefusalKind::WrongPhase);
    let mut scene = Scene::finished(2);
    scene.apply("ed", JOIN);
    assert_eq!(scene.refused("bo", ChangeSettings), RefusalKind::NotHost);
    assert_eq!(scene.refused("ann", SetLevel(Level::Hard)), RefusalKind::WrongPhase);
    scene.apply("ann", ChangeSettings);

    let view = scene.view("bo");
    assert_eq!(
        (view.phase, view.givens, view.result, view.you.sheet),
        (Phase::Lobby, None, None, None)
    );
    assert!(view.seats.iter().all(|seat| !seat.ready && seat.filled_percent == 0));
    assert_eq!(scene.refused("bo", PlayAgain), RefusalKind::WrongPhase);
    scene.apply("ann", SetLevel(Level::Medium));
    scene.apply("ed", Sit);
    assert_eq!(["ann", "bo", "ed"].map(|who| scene.score(who)), [(1, 0, 0), (0, 0, 1), (0, 0, 0)]);
}

#[test]
fn the_score_follows_the_person_who_rejoins_and_not_their_old_seat() {
    let mut scene = Scene::finished(2);
    scene.apply("ann", ChangeSettings);
    scene.apply("ann", Leave);
    scene.apply("ed", JOIN);
    scene.apply("ann", JOIN);
    assert_eq!(scene.seated(), ["ed", "bo", "ann"]);
    assert_eq!((scene.score("ed"), scene.score("ann")), ((0, 0, 0), (1, 0, 0)));
}
