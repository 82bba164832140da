use sudoku_engine::Level;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Accepted, Command, CommandKind, Phase, RefusalKind, Role, Table};

use crate::scene::{JOIN, Scene, options, unseat};

#[test]
fn the_creator_is_seated_as_host_and_sets_the_level() {
    let view = Table::new("ann", Level::Hard, 5).unwrap().view("ann", 5);
    assert_eq!((view.phase, view.level, view.you.role), (Phase::Lobby, Level::Hard, Role::Host));
    assert_eq!((view.seats.len(), view.seats[0].host, view.you.seat), (1, true, Some(0)));
}

#[test]
fn a_display_name_defaults_to_the_id_and_gives_no_rights() {
    let mut scene = Scene::lobby_with(options().host_name("Ann B."), 2);
    scene.apply("cy", Command::join("ann"));
    let names = ["ann", "bo", "cy"].map(|who| scene.seat(who).name);
    assert_eq!(names, ["Ann B.", "bo", "ann"]);
    assert_eq!(scene.refused("cy", Start), RefusalKind::NotHost);
}

#[test]
fn newcomers_take_free_seats_and_then_watch() {
    let mut scene = Scene::lobby(4);
    scene.apply("ed", JOIN);
    assert_eq!((scene.seated().len(), scene.view("ed").you.role), (4, Role::Watcher));
    assert_eq!(scene.refused("ed", Sit), RefusalKind::NoFreeSeat);

    scene.apply("bo", Leave);
    assert_eq!(scene.watching(), ["ed"]);
    scene.apply("ed", Sit);
    assert_eq!(scene.seated(), ["ann", "ed", "cy", "di"]);
    assert_eq!(scene.ignored("ed", Sit), Accepted::Unchanged);
}

#[test]
fn outside_the_lobby_newcomers_watch_though_seats_are_free() {
    for mut scene in [Scene::racing(2), Scene::finished(2)] {
        scene.apply("ed", JOIN);
        assert_eq!(scene.watching(), ["ed"]);
        assert_eq!(scene.refused("ed", Sit), RefusalKind::WrongPhase);
    }
}

#[test]
fn a_stranger_can_only_join() {
    let mut scene = Scene::lobby(2);
    for command in [Sit, Ready, Leave, Reconnect, Disconnect] {
        assert_eq!(scene.refused("ed", command), RefusalKind::NotAtTable);
    }
    let you = scene.view("ed").you;
    assert_eq!((you.role, you.allowed), (Role::Absent, vec![CommandKind::Join]));
}

#[test]
fn ready_is_seen_by_the_host_and_can_be_taken_back() {
    let mut scene = Scene::lobby(2);
    scene.apply("bo", Ready);
    assert!(scene.view("ann").seats[1].ready);
    assert_eq!(scene.ignored("bo", Ready), Accepted::Unchanged);
    assert_eq!(scene.ignored("ann", Ready), Accepted::Unchanged);
    scene.apply("bo", Unready);
    assert_eq!(scene.refused("ann", Start), RefusalKind::NotReady);
}

#[test]
fn start_needs_the_host_and_a_friend_and_every_friend_ready_and_connected() {
    assert_eq!(Scene::lobby(1).refused("ann", Start), RefusalKind::TooFewPlayers);
    let mut scene = Scene::lobby(3);
    scene.apply("bo", Ready);
    assert_eq!(scene.send("ann", Start).result().unwrap_err().to_string(), "cy is not ready");
    scene.apply("cy", Ready);
    scene.apply("cy", Disconnect);
    assert_eq!(scene.send("ann", Start).result().unwrap_err().to_string(), "cy is away");
    assert!(!scene.view("ann").allows(CommandKind::Start));
    scene.apply("cy", Reconnect);
    assert_eq!(scene.refused("bo", Start), RefusalKind::NotHost);
    assert!(scene.view("ann").allows(CommandKind::Start));
    assert_eq!(scene.apply("ann", Start), ["started"]);
    assert_eq!(scene.refused("ann", Start), RefusalKind::WrongPhase);
}

#[test]
fn changing_the_level_clears_ready_and_keeping_it_does_not() {
    let mut scene = Scene::lobby(2).ready();
    assert_eq!(scene.refused("bo", SetLevel(Level::Hard)), RefusalKind::NotHost);
    assert_eq!(scene.ignored("ann", SetLevel(Level::Easy)), Accepted::Unchanged);
    scene.apply("ann", SetLevel(Level::Medium));
    assert!(!scene.seat("bo").ready);
    assert_eq!(scene.started().public().puzzle().unwrap().grade(), Ok(Level::Medium));
}

#[test]
fn the_host_may_unseat_a_friend_in_the_lobby_who_then_watches() {
    let mut scene = Scene::lobby(3).ready();
    assert_eq!(scene.refused("bo", unseat("cy")), RefusalKind::NotHost);
    scene.apply("ann", unseat("cy"));
    assert_eq!(scene.watching(), ["cy"]);
    assert_eq!(scene.refused("cy", Ready), RefusalKind::NotSeated);
    for target in ["ann", "cy", "nobody"] {
        assert_eq!(scene.refused("ann", unseat(target)), RefusalKind::NoSuchFriend);
    }
    scene.apply("cy", Sit);
    assert!(!scene.seat("cy").ready);
    assert_eq!(Scene::racing(3).refused("ann", unseat("cy")), RefusalKind::WrongPhase);
}

#[test]
fn a_failed_deal_is_refused_and_the_next_try_uses_fresh_randomness() {
    let picky = |seed: u64| Table::builder(Level::Hard).seed(seed.into()).deal_attempts(1);
    let failures = (0..4).map(|seed| {
        let mut scene = Scene::lobby_with(picky(seed), 2).ready();
        let lobby = scene.view("bo");
        (0..5_000).position(|_| {
            let outcome = scene.send("ann", Start);
            let Err(refusal) = outcome.result() else { return true };
            assert_eq!((refusal.kind(), outcome.events()), (RefusalKind::DealFailed, &[][..]));
            assert_eq!(scene.view("bo"), lobby);
            false
        })
    });
    assert!(failures.map(|count| count.expect("some try deals")).sum::<usize>() > 0);
}

#[test]
fn a_level_that_the_variant_cannot_have_is_refused_at_once() {
    let small = "4".parse().unwrap();
    assert!(Table::builder(Level::Expert).variant(small).open("ann", 0).is_err());
    let mut scene = Scene::lobby_with(options().variant(small), 2);
    assert_eq!(scene.refused("ann", SetLevel(Level::Expert)), RefusalKind::DealFailed);
}

#[test]
fn a_cancelled_deal_is_refused() {
    let mut scene = Scene::lobby(2).ready();
    let cancel = sudoku_engine::solve::Cancel::new();
    scene.table.cancel_deals_with(&cancel);
    cancel.cancel();
    assert_eq!(scene.send("ann", Start).result().unwrap_err().kind(), RefusalKind::DealFailed);
}
