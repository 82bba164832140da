//! A game as text, for a person.

use sudoku_engine::Puzzle;
use sudoku_engine::game::{CellView, GameStatus, GameView};

use crate::draw::Drawing;

pub fn screen(puzzle: &Puzzle, view: &GameView, is_terminal: bool) -> String {
    let texts = view.cells.iter().map(cell).collect();
    let grid = Drawing { puzzle, texts, is_numbered: true, is_terminal }.to_text();
    let state = match view.status {
        GameStatus::Playing if view.paused => "paused".into(),
        status => status.name().replace('_', " "),
    };
    let (minutes, seconds) = (view.elapsed_ms / 60_000, view.elapsed_ms / 1000 % 60);
    let panel = format!("{}% filled, {minutes}:{seconds:02}, {state}", view.filled_percent);
    let hint = view.hint.as_ref().map(|hint| hint.text.clone());
    [grid, panel].into_iter().chain(hint).collect::<Vec<_>>().join("\n")
}

fn cell(cell: &CellView) -> String {
    match cell.digit {
        Some(digit) if cell.mistake || cell.corrected => format!("{digit}*"),
        Some(digit) if cell.clash => format!("{digit}!"),
        Some(digit) => digit.to_string(),
        None if cell.notes.is_empty() => ".".into(),
        None => format!("({})", cell.notes.iter().map(|note| note.to_char()).collect::<String>()),
    }
}
