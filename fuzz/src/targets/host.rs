//! Sending commands to a table, as lines of the form `WHO NOW JSON`, and what must hold of it.

use serde_json::Value;
use sudoku_engine::Level;
use sudoku_engine::race::{Event, Outcome, RefusalKind, Reply, Table, TableView};
use sudoku_engine::solve::Cancel;

use super::tried;
use crate::dice::Dice;
use crate::invent;

pub fn split(line: &str) -> Option<(&str, u64, &str)> {
    let (who, rest) = line.split_once(' ')?;
    let (now, json) = rest.split_once(' ')?;
    Some((who, now.parse().ok()?, json))
}

/// The line for a call in a scenario, if it is a command.
pub fn line(call: &Value) -> Option<String> {
    let with = Some(&call["with"]).filter(|_| call["call"] == "table.handle")?;
    Some(format!("{} {} {}", with["who"].as_str()?, with["now"], with["command"]))
}

pub fn open(variant: &str, history_cap: usize, rich_marks: bool) -> Table {
    let options = Table::builder(Level::Easy).variant(variant.parse().unwrap()).seed(7.into());
    options.history_cap(history_cap).rich_marks(rich_marks).open("ann", 0).unwrap()
}

/// The line for an invented command.
pub fn invented_line(dice: &mut Dice) -> String {
    let command = invent::named(dice.one_of(&["Move", "Move", "TableRequestLike"]), dice);
    format!("{} {} {command}", dice.among(&["ann", "bo", "bo", "cy"]), dice.below(9) * 1000)
}

/// The outcomes of the deadlines that have passed, and then of the command.
pub fn send(table: &mut Table, who: &str, json: &str, now: u64) -> [Outcome; 2] {
    let slow_deals = Cancel::new();
    if table.level() != Level::Easy || table.variant().size() > 9 || !table.variant().is_plain() {
        slow_deals.cancel();
    }
    table.cancel_deals_with(&slow_deals);

    let passed = table.tick(now);
    let mut before = table.clone();
    let outcome = table.handle_json(who, json, now);
    tried("a command is accepted", outcome.result());
    // A failed deal uses up its try, so that the next may succeed.
    if outcome.result().is_err_and(|refusal| refusal.kind() != RefusalKind::DealFailed) {
        assert!(outcome.events().is_empty());
        assert_eq!(table.save(now), before.save(now), "a refused command changed the table");
    }
    assert_eq!(Reply::from_json(&outcome.reply().to_json()).as_ref(), Ok(outcome.reply()));
    for event in outcome.events().iter().map(|envelope| envelope.event()) {
        assert_eq!(Event::from_json(&event.to_json()).as_ref(), Ok(event));
    }
    [passed, outcome]
}

/// Whatever a table has come to, it can be stored and shown.
pub fn assert_restores(table: &mut Table, now: u64) {
    let snapshot = table.save(now);
    let restored = Table::restore_connected(&snapshot, 5);
    let mut restored = restored.unwrap_or_else(|error| panic!("{error}\n{snapshot}"));
    assert_eq!(restored.save(5), snapshot);
    let view = table.view("bo", now);
    assert_eq!(restored.view("bo", 5), view);
    assert_eq!(TableView::from_json(&view.to_json()), Ok(view));
}
