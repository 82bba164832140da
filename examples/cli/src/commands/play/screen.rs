//! A game as text, for a person.

use sudoku_engine::game::{CellView, GameStatus, GameView, SheetView, Statistics, Turn};
use sudoku_engine::words::Catalogue;
use sudoku_engine::{DigitSet, Puzzle};

use crate::draw::Drawing;
use crate::terminal::harmless;

pub fn screen(
    puzzle: &Puzzle,
    view: &GameView,
    catalogue: &Catalogue,
    is_terminal: bool,
) -> String {
    let state = match view.status {
        GameStatus::Playing if view.paused => "paused".into(),
        status => status.name().replace('_', " "),
    };
    let mistakes = match (view.mistakes_made, view.settings.mistake_limit) {
        (0, None) => String::new(),
        (made, None) => format!(", mistakes {made}"),
        (made, Some(limit)) => format!(", mistakes {made} of {limit}"),
    };
    let panel =
        format!("{}% filled, {}, {state}{mistakes}", view.filled_percent, time(view.elapsed_ms));
    let hint = view.hint.as_ref().map(|hint| harmless(&catalogue.text(&hint.words), &[]));
    [grid(puzzle, view, is_terminal), panel].into_iter().chain(hint).collect::<Vec<_>>().join("\n")
}

pub fn grid(puzzle: &Puzzle, view: &SheetView, is_terminal: bool) -> String {
    let texts = view.cells.iter().map(cell).collect();
    Drawing { puzzle, texts, is_numbered: true, is_terminal }.to_text()
}

pub fn log(turns: &[Turn]) -> String {
    let line = |(number, turn): (usize, &Turn)| {
        let written =
            turn.digits.iter().filter_map(|it| Some(format!(" {}={}", it.cell, it.after?)));
        let kind = turn.kind.name().replace('_', "-");
        format!("{number:>3} {:>6} {kind}{}", time(turn.elapsed_ms), written.collect::<String>())
    };
    turns.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub fn statistics(statistics: &Statistics) -> String {
    let Statistics { moves, undos, pauses, help_used: help, .. } = statistics;
    let mut lines = vec![
        format!("moves {moves}, undos {undos}, pauses {pauses}"),
        format!("hints {}, checks {}, note fills {}", help.hints, help.checks, help.note_fills),
    ];
    lines.extend(statistics.mistakes.map(|mistakes| format!("mistakes {mistakes}")));
    let slowest = statistics.placements.iter().max_by_key(|placed| placed.took_ms);
    lines.extend(
        slowest.map(|it| format!("slowest {} in {}, {}", it.digit, it.cell, time(it.took_ms))),
    );
    lines.join("\n")
}

fn time(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

fn cell(cell: &CellView) -> String {
    let within = |open: char, digits: DigitSet, close: char| match digits.is_empty() {
        true => String::new(),
        false => format!("{open}{digits}{close}"),
    };
    let written = match cell.digit {
        Some(digit) if cell.mistake || cell.corrected => format!("{digit}*"),
        Some(digit) if cell.clash => format!("{digit}!"),
        Some(digit) => digit.to_string(),
        None if (cell.notes | cell.corner).is_empty() => ".".into(),
        None => within('[', cell.corner, ']') + &within('(', cell.notes, ')'),
    };
    cell.colours.iter().fold(written, |text, colour| format!("{text}#{colour}"))
}
