use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, from_value, json};
use sudoku_engine::call::{Calls, ErrorKind, Session};
use sudoku_engine::game::{CellView, Game, Move};
use sudoku_engine::race::Table;
use sudoku_engine::solve::Cancel;
use sudoku_engine::{Cell, Digit};

use crate::{SMALL, ask};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn a_call_acts_on_the_callers_own_object_and_one_that_it_makes_can_be_taken() {
    let (mut session, mut game) = (Session::new(), Game::new(SMALL.parse().unwrap()).unwrap());
    let hint = r#"{"call":"game.apply_hint","with":{"now":0}}"#;
    session.call_on(&mut game, hint, &[]).result().unwrap();
    assert_eq!(game.sheet().undo_depth(), 1);
    assert_eq!(session.call_on(&mut game, r#"{"call":"game.copy"}"#, &[]).result(), Ok("1"));
    assert!(session.call_on(&mut game, r#"{"call":"game.check","on":1}"#, &[]).result().is_err());

    assert!(session.take::<Table>(1).is_none());
    assert_eq!(session.take::<Game>(1).unwrap().save(0), game.save(0));
    assert!(session.take::<Game>(1).is_none());
}

#[test]
fn redraws_add_up_to_the_views_even_when_the_list_of_looks_starts_afresh() {
    let (mut session, mut game) = (Session::new(), Game::new(CLASSIC.parse().unwrap()).unwrap());
    let (mut known, mut fresh_starts) = (Vec::<CellView>::new(), 0);
    for turn in 1..5000_u32 {
        // A Gray code, so that each turn gives the cell a look that it has not had.
        let (bit, cell) = (turn.trailing_zeros() as u8, Cell::new(0, 2));
        let digit = Digit::new(bit % 9 + 1).unwrap();
        let played =
            if bit < 9 { Move::Pencil(cell, digit) } else { Move::Corner(cell.into(), digit) };
        game.play(played, 0).unwrap();

        let reply = session.call_on(&mut game, r#"{"call":"game.redraw","with":{"now":0}}"#, &[]);
        let mut redraw: Value = reply.result().unwrap().parse().unwrap();
        fresh_starts += usize::from(redraw["kept"] == 0);
        known.truncate(from_value(redraw["kept"].take()).unwrap());
        known.extend(from_value::<Vec<CellView>>(redraw["view"]["cells"].take()).unwrap());
        let looks: Vec<usize> = from_value(redraw["looks"].take()).unwrap();
        assert!(looks.iter().map(|&place| &known[place]).eq(&game.view(0).cells));
    }
    assert_eq!(fresh_starts, 2);
}

#[test]
fn a_flag_stops_calls_only_while_it_is_set() {
    let (mut session, cancel) = (Session::new(), Cancel::new());
    let table = json!({"host": "ann", "level": "easy", "variant": "4", "now": 0});
    ask(&mut session, &json!({"call": "table.new", "with": table}));
    let handle = |session: &mut Session, who, kind| {
        let with = json!({"who": who, "command": {"type": kind}, "now": 0});
        ask(session, &json!({"call": "table.handle", "on": 1, "with": with}))["gives"]["reply"]
            .take()
    };
    handle(&mut session, "bo", "join");
    handle(&mut session, "bo", "ready");

    cancel.cancel();
    session.set_cancel(Some(&cancel));
    assert_eq!(handle(&mut session, "ann", "start")["refusal"]["kind"], "deal_failed");
    let rows = session.call(r#"{"call":"rows.solve"}"#, &[0; 81]);
    assert_eq!((rows.result().unwrap_err().kind(), rows.bytes()), (ErrorKind::Cancelled, &[][..]));
    session.set_cancel(None);
    assert_eq!(handle(&mut session, "ann", "start")["status"], "applied");
}

#[test]
fn a_session_has_only_its_own_calls_and_reports_progress() {
    let (mut session, allowed) = (Session::with_calls(Calls::GAME), Arc::new(AtomicU64::new(0)));
    let seen = allowed.clone();
    session.set_progress(move |_, total| seen.store(total, Ordering::Relaxed));
    ask(&mut session, &json!({"call": "deal", "with": {"level": "easy", "attempts": 77}}));
    assert_eq!(allowed.load(Ordering::Relaxed), 77);
    assert_eq!(ask(&mut session, &json!({"call": "table.new"}))["error"]["kind"], "unknown_call");
    let sparse = |is: bool| json!({"call": "deal", "with": {"level": "easy", "sparse": is}});
    assert_eq!(ask(&mut session, &sparse(true))["error"]["kind"], "unknown_call");
    assert_eq!(ask(&mut session, &sparse(false))["gives"]["level"], "easy");
}
