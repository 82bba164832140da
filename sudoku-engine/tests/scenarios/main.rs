//! Games and races kept as data. The C and Python tests run the same files, so that all three
//! languages are known to give the same results.
//!
//! Each line of a `.jsonl` file here is one `call`, made at `now` by `who` `with` an argument, and
//! what it `gives`. `Scene::call` defines the calls. After a deliberate change to the engine,
//! `python sudoku-py/tests/scenarios.py` records the results again.

use std::fs;
use std::path::Path;

use serde_json::{Value, from_str, from_value, json, to_value};
use sudoku_engine::game::{Game, GameError};
use sudoku_engine::race::{Outcome, Table};

#[derive(Default)]
struct Scene {
    game: Option<Game>,
    table: Option<Table>,
}

impl Scene {
    fn call(&mut self, line: &Value) -> Value {
        let (call, with) = (line["call"].as_str().unwrap(), &line["with"]);
        let (now, who) = (line["now"].as_u64().unwrap(), line["who"].as_str().unwrap_or(""));
        match call.split_once('.').unwrap() {
            ("game", "new") => {
                self.game = Some(Game::new(with.as_str().unwrap().parse().unwrap()).unwrap());
                Value::Null
            }
            ("table", "new") => {
                let text = |name: &str| with[name].as_str().unwrap();
                let options = Table::builder(text("level").parse().unwrap())
                    .variant(text("variant").parse().unwrap())
                    .seed(text("seed").parse().unwrap());
                self.table = Some(options.open(who, now).unwrap());
                Value::Null
            }
            ("game", call) => call_game(self.game.as_mut().unwrap(), call, with, now),
            (_, call) => call_table(self.table.as_mut().unwrap(), call, who, with, now),
        }
    }
}

fn call_game(game: &mut Game, call: &str, with: &Value, now: u64) -> Value {
    match call {
        "input" => return verdict(game.input(from_value(with.clone()).unwrap(), now)),
        "hint" => return verdict(game.hint()),
        "apply_hint" => return verdict(game.apply_hint(now)),
        "check" => return verdict(game.check()),
        "fill_notes" => return verdict(game.fill_notes(now)),
        "show_answer" => return verdict(game.show_answer(now)),
        "view" => return to_value(game.view(now)).unwrap(),
        "pause" => game.pause(now),
        "resume" => game.resume(now),
        // Saves at `now`, and loads on a new clock that shows `with`.
        "reload" => *game = Game::load(&game.save(now), with.as_u64().unwrap()).unwrap(),
        _ => panic!("there is no call game.{call}"),
    }
    Value::Null
}

fn verdict<T>(result: Result<T, GameError>) -> Value {
    json!(if result.is_ok() { "ok" } else { "error" })
}

fn call_table(table: &mut Table, call: &str, who: &str, with: &Value, now: u64) -> Value {
    match call {
        "handle" => outcome(&table.handle_json(who, &with.to_string(), now)),
        "tick" => outcome(&table.tick(now)),
        "next_deadline" => json!(table.next_deadline()),
        "view" => from_str(&table.view(who, now).to_json()).unwrap(),
        "log" => json!(table.log()),
        "reload" => {
            *table = Table::restore(&table.save(now), with.as_u64().unwrap()).unwrap();
            Value::Null
        }
        _ => panic!("there is no call table.{call}"),
    }
}

fn outcome(outcome: &Outcome) -> Value {
    let events = outcome.events().iter().map(|it| json!({"to": it.to(), "event": it.event()}));
    json!({"reply": outcome.reply(), "events": events.collect::<Vec<_>>()})
}

#[test]
fn every_call_gives_what_is_recorded() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().unwrap() == "jsonl").collect();
    assert!(!files.is_empty());
    for path in files {
        let mut scene = Scene::default();
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            let line: Value = from_str(line).unwrap();
            assert_eq!(scene.call(&line), line["gives"], "{}:{number}", path.display());
        }
    }
}
