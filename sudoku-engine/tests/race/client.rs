use serde_json::{Value, json};
use sudoku_engine::game::{Game, Input, Key, Modifiers, Move};
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Outcome, RaceClient, ReadError, RefusalKind, Request, TableView};
use sudoku_engine::{Cell, Digit};

use crate::scene::{Dice, JOIN, Scene};

fn client(scene: &mut Scene, who: &str) -> RaceClient {
    RaceClient::new(&scene.view(who), scene.now).unwrap()
}

/// Gives Bo's client its events, as JSON.
fn hear(client: &mut RaceClient, outcome: &Outcome) {
    for envelope in outcome.events().iter().filter(|envelope| envelope.is_for("bo")) {
        client.receive_json(&envelope.event().to_json(), 0).unwrap();
    }
}

/// Takes a request of Bo's to the table, and the answers back.
fn round_trip(scene: &mut Scene, client: &mut RaceClient, request: &Request) {
    let outcome = scene.table.handle_json("bo", &request.to_json(), scene.now);
    client.receive_json(&outcome.reply().to_json(), 0).unwrap();
    hear(client, &outcome);
}

fn digit_at(client: &RaceClient, cell: Cell) -> Option<Digit> {
    client.sheet_view().unwrap().cell(cell).unwrap().digit
}

#[test]
fn its_cells_are_those_of_a_solo_game_given_the_same_input() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let mut solo = Game::new(bo.puzzle().unwrap().clone()).unwrap();
    let (mut dice, mut in_flight) = (Dice::new(1), Vec::new());
    for _ in 0..1_000 {
        let input = if dice.one_in(3) {
            Input::Tap(Cell::new(dice.below(9) as u8, dice.below(9) as u8))
        } else {
            let key = Key::from_name(dice.pick(&["1", "2", "7", "n", "z", "z", "left", "delete"]));
            let (ctrl, shift) = (Modifiers::CTRL, Modifiers::SHIFT);
            Input::Key(key, dice.pick(&[Modifiers::NONE, shift, ctrl, ctrl | shift]))
        };
        in_flight.extend(bo.input(input).unwrap());
        solo.input(input, 0).unwrap();
        if dice.one_in(8) {
            in_flight.drain(..).for_each(|request| round_trip(&mut scene, &mut bo, &request));
        }
        assert_eq!(bo.sheet_view().unwrap(), *solo.view(0));
    }
    assert!(scene.view("bo").you.sheet.unwrap().revision() > 50);
}

#[test]
fn requests_carry_the_sequence_race_and_offer_numbers() {
    let mut scene = Scene::racing(3);
    let played = scene.right(0);
    scene.apply("bo", Request::new(played).with_seq(41));
    let mut bo = client(&mut scene, "bo");
    assert_eq!(bo.send(AcceptDraw).unwrap_err().kind(), RefusalKind::NoOffer);
    hear(&mut bo, &scene.send("ann", OfferDraw));
    let expected = Request::new(AcceptDraw).with_seq(42).with_race(1).with_offer(1);
    assert_eq!(bo.send(AcceptDraw), Ok(Some(expected)));
}

#[test]
fn a_move_shows_at_once_and_is_taken_back_if_refused() {
    let mut scene = Scene::racing(3);
    let mut bo = client(&mut scene, "bo");
    let (cell, digit) = scene.answers()[0];
    let request = bo.send(Move::Pen(cell, digit)).unwrap().unwrap();
    assert_eq!(digit_at(&bo, cell), Some(digit));

    scene.apply("bo", Disconnect);
    round_trip(&mut scene, &mut bo, &request);
    assert_eq!((digit_at(&bo, cell), bo.pending().len()), (None, 0));
}

#[test]
fn a_move_that_is_too_late_for_the_race_is_taken_back_when_it_ends() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let (cell, digit) = scene.answers()[0];
    bo.send(Move::Pen(cell, digit)).unwrap();
    hear(&mut bo, &scene.send("ann", Resign));
    assert_eq!(digit_at(&bo, cell), None);
    assert_eq!(bo.send(Move::Pen(cell, digit)).unwrap_err().kind(), RefusalKind::WrongPhase);
}

#[test]
fn after_a_reconnect_what_was_applied_is_dropped_and_the_rest_is_sent_again() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let requests = [0, 1].map(|nth| bo.send(scene.right(nth)).unwrap().unwrap());
    scene.apply("bo", requests[0].clone());
    scene.apply("bo", Disconnect);
    let shown = bo.sheet_view();

    let reconnect = bo.send(Reconnect).unwrap().unwrap();
    assert_eq!(reconnect.seq(), None);
    scene.apply("bo", reconnect);
    bo.receive_json(&scene.view("bo").to_json(), 0).unwrap();
    assert_eq!((bo.sheet_view(), bo.pending().collect::<Vec<_>>()), (shown, vec![&requests[1]]));
    round_trip(&mut scene, &mut bo, &requests[1]);
    assert_eq!(bo.table_view(0), scene.view("bo"));
}

#[test]
fn a_new_client_can_undo_at_once_what_an_old_one_wrote() {
    let mut scene = Scene::racing(2);
    let (cell, digit) = scene.answers()[0];
    scene.apply("bo", Move::Pen(cell, digit));
    let mut bo = client(&mut scene, "bo");
    assert!(bo.send(Move::Undo).unwrap().is_some());
    assert_eq!((digit_at(&bo, cell), bo.send(Move::Undo)), (None, Ok(None)));
}

#[test]
fn repeated_events_are_ignored_and_a_missed_one_asks_for_a_view() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let (first, second) = (scene.right(0), scene.right(1));
    let outcome = scene.send("bo", first);
    hear(&mut bo, &outcome);
    hear(&mut bo, &outcome);
    assert_eq!((bo.table_view(0), bo.needs_view()), (scene.view("bo"), false));

    scene.apply("ann", first);
    hear(&mut bo, &scene.send("ann", second));
    assert!(bo.needs_view());
    bo.receive_view(&scene.view("bo"), 0).unwrap();
    assert!(!bo.needs_view());
}

#[test]
fn its_clocks_run_between_messages_on_the_players_own_time() {
    let mut scene = Scene::racing(2);
    scene.at(2_000).apply("ann", Disconnect);
    let mut bo = RaceClient::new(&scene.view("bo"), 900_000).unwrap();
    let view = bo.table_view(910_000);
    assert_eq!((view.elapsed_ms, view.seats[0].countdown_ms), (Some(12_000), Some(50_000)));
}

#[test]
fn a_watcher_has_the_givens_and_cannot_write() {
    let mut scene = Scene::racing(2);
    scene.apply("ed", JOIN);
    let mut ed = client(&mut scene, "ed");
    assert_eq!(ed.sheet_view(), client(&mut scene, "ann").sheet_view());
    assert_eq!(ed.send(scene.right(0)).unwrap_err().kind(), RefusalKind::NotSeated);
    assert_eq!(client(&mut Scene::lobby(1), "ann").sheet_view(), None);
}

#[test]
fn a_bad_message_is_an_error_and_changes_nothing() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let broken_history = scene.view("bo").to_json().replace(r#""moves":"""#, r#""moves":"x""#);
    assert!(TableView::from_json(&broken_history).is_ok());
    for bad in [&scene.view("ann").to_json(), &broken_history, "{}", r#"{"type": "news"}"#] {
        assert!(bo.receive_json(bad, 0).is_err(), "{bad}");
    }
    assert_eq!(bo.table_view(0), scene.view("bo"));
}

/// `json` with a key that this release lacks in every object but the puzzle's rules and a move.
fn with_new_keys(json: &str) -> String {
    fn add(value: &mut Value) {
        match value {
            Value::Object(map) => {
                let is_closed = |key: &str| ["puzzle", "rules", "variant", "move"].contains(&key);
                map.iter_mut().filter(|(key, _)| !is_closed(key)).for_each(|(_, it)| add(it));
                map.insert("novelty".into(), json!([1]));
            }
            Value::Array(items) => items.iter_mut().for_each(add),
            _ => {}
        }
    }
    let mut value = serde_json::from_str(json).unwrap();
    add(&mut value);
    value.to_string()
}

#[test]
fn a_later_releases_keys_and_commands_are_passed_over() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    scene.apply("ann", OfferDraw);
    let view = scene.view("bo").to_json().replace(r#""allowed":["#, r#""allowed":["chat","#);
    bo.receive_json(&with_new_keys(&view), 0).unwrap();
    assert_eq!(TableView::from_json(&view), Ok(scene.view("bo")));

    for command in [Play(scene.right(0)), Resign] {
        let outcome = scene.send("bo", bo.send(command).unwrap().unwrap());
        let events = outcome.events().iter().map(|envelope| envelope.event().to_json());
        for message in events.chain([outcome.reply().to_json()]) {
            bo.receive_json(&with_new_keys(&message), 0).unwrap();
        }
    }
    assert_eq!((bo.table_view(0), bo.pending().len()), (scene.view("bo"), 0));
}

#[test]
fn a_later_releases_event_asks_for_a_view_unless_it_is_private_or_old() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let last = scene.view("bo").event;
    let event = |version, number| {
        json!({"version": version, "number": number, "at": 0, "type": "cheered"}).to_string()
    };
    assert!(matches!(bo.receive_json(&event(2, last + 1), 0), Err(ReadError::Version { .. })));
    for (number, needs_view) in [(last, false), (last + 1, true), (last, true)] {
        bo.receive_json(&event(1, number), 0).unwrap();
        assert_eq!(bo.needs_view(), needs_view);
    }
}

#[test]
fn a_later_releases_refusal_takes_the_move_back() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let (cell, digit) = scene.answers()[0];
    bo.send(Move::Pen(cell, digit)).unwrap();
    let mut reply = json!({"type": "reply", "version": 1, "seq": 1, "status": "refused"});
    assert!(bo.receive_json(&reply.to_string(), 0).is_err());
    reply["refusal"] = json!({"kind": "too_fast", "message": "slow down"});
    bo.receive_json(&reply.to_string(), 0).unwrap();
    assert_eq!((digit_at(&bo, cell), bo.pending().len()), (None, 0));
}

fn pending_numbers(client: &RaceClient) -> Vec<u64> {
    client.pending().map(|request| request.seq().unwrap()).collect()
}

/// Has Bo's client write in the first `N` empty cells, and returns the cells and the requests.
fn write_ahead<const N: usize>(scene: &mut Scene, bo: &mut RaceClient) -> [(Cell, Request); N] {
    let answers = scene.answers();
    std::array::from_fn(|nth| {
        let (cell, digit) = answers[nth];
        (cell, bo.send(Move::Pen(cell, digit)).unwrap().unwrap())
    })
}

#[test]
fn a_reply_that_overtakes_a_request_takes_that_one_back() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let [(lost, _), (applied, request), (waiting, _)] = write_ahead(&mut scene, &mut bo);
    let outcome = scene.send("bo", request);
    assert_eq!(outcome.reply().seq(), Some(2));
    bo.receive_reply(outcome.reply());
    assert_eq!((pending_numbers(&bo), bo.needs_view()), (vec![2, 3], true));
    let shown = [lost, applied, waiting].map(|cell| digit_at(&bo, cell).is_some());
    assert_eq!(shown, [false, true, true]);
}

#[test]
fn an_event_settles_its_own_number_whatever_was_sent_under_it() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let [(replaced, _), (waiting, _)] = write_ahead(&mut scene, &mut bo);
    let from_another_device = Request::new(scene.right(5)).with_seq(1);
    hear(&mut bo, &scene.send("bo", from_another_device));
    assert_eq!(pending_numbers(&bo), [2]);
    let shown = [replaced, waiting, scene.answers()[5].0].map(|it| digit_at(&bo, it).is_some());
    assert_eq!(shown, [false, true, true]);
}

#[test]
fn of_two_equal_moves_an_event_confirms_the_one_with_its_number() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let [_] = write_ahead(&mut scene, &mut bo);
    let [(cell, again)] = write_ahead(&mut scene, &mut bo);
    hear(&mut bo, &scene.send("bo", again));
    assert_eq!((bo.pending().len(), digit_at(&bo, cell).is_some()), (0, true));
}

#[test]
fn events_alone_take_a_client_through_a_race_and_keep_its_clock_up() {
    let mut scene = Scene::lobby(2).ready();
    let mut bo = client(&mut scene, "bo");
    for (now, command) in [(5_000, Start), (6_000, Resign), (7_000, ChangeSettings)] {
        hear(&mut bo, &scene.at(now).send("ann", command));
        assert_eq!(bo.table_view(0), scene.view("bo"));
    }
}

#[test]
fn a_new_view_keeps_the_pick() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    bo.input(Input::Tap(Cell::new(2, 3))).unwrap();
    bo.receive_view(&scene.view("bo"), 0).unwrap();
    assert_eq!(bo.controls().pick(), Some(Cell::new(2, 3)));
}

#[test]
fn the_view_of_a_new_race_drops_the_pick() {
    let mut scene = Scene::finished(2);
    let mut bo = client(&mut scene, "bo");
    bo.input(Input::Tap(Cell::new(2, 3))).unwrap();
    scene.apply("ann", PlayAgain);
    bo.receive_view(&scene.view("bo"), 0).unwrap();
    assert_eq!(bo.controls().pick(), None);
}

#[test]
fn a_move_in_a_race_that_it_never_saw_start_asks_for_a_view() {
    let mut scene = Scene::finished(2);
    let mut bo = client(&mut scene, "bo");
    scene.apply("ann", PlayAgain);
    let note = Move::Pencil(scene.answers()[0].0, Digit::new(1).unwrap());
    hear(&mut bo, &scene.send("bo", note));
    assert!(bo.needs_view());
}

#[test]
fn a_new_view_does_not_reuse_the_number_of_a_pending_request() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let [_] = write_ahead(&mut scene, &mut bo);
    bo.receive_view(&scene.view("bo"), 0).unwrap();
    let [_] = write_ahead(&mut scene, &mut bo);
    assert_eq!(pending_numbers(&bo), [1, 2]);
}

#[test]
fn a_missed_move_of_ones_own_asks_for_a_view() {
    let mut scene = Scene::racing(2);
    let mut bo = client(&mut scene, "bo");
    let note = Move::Pencil(scene.answers()[0].0, Digit::new(1).unwrap());
    scene.apply("bo", note);
    hear(&mut bo, &scene.send("bo", note));
    assert!(bo.needs_view());
}
