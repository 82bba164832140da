//! Sheets in few characters, because the JSON of a view's cells is most of its length.

use serde_json::Value;
use sudoku_engine::game::{CellView, Move, Shade, SheetView};
use sudoku_engine::{Cell, Grid};

/// The JSON of a view, with a word for each cell in reading order.
pub fn with_brief_cells(mut view: Value) -> Value {
    let cells: Vec<CellView> = serde_json::from_value(view["cells"].take()).unwrap();
    view["cells"] = cells.iter().map(word).collect::<Vec<_>>().join(" ").into();
    view
}

/// The digit or `.`, the notes, and a sign for each mark. `hinted` depends on the choice of a hint.
fn word(cell: &CellView) -> String {
    let signs = [
        (cell.given, 'g'),
        (cell.clash, '!'),
        (cell.mistake, 'x'),
        (cell.revealed, 'r'),
        (cell.corrected, 'c'),
        (cell.shade == Shade::Peer, '-'),
        (cell.shade == Shade::SameDigit, '='),
        (cell.shade == Shade::Picked, '*'),
    ];
    std::iter::once(cell.digit.map_or('.', |digit| digit.to_char()))
        .chain(cell.notes.iter().map(|note| note.to_char()))
        .chain(signs.into_iter().filter_map(|(is_set, sign)| is_set.then_some(sign)))
        .chain(cell.wrong_digit.map(|digit| digit.to_char()))
        .chain(further_marks(cell).chars())
        .collect()
}

/// What only version 2 can hold, each after a sign of its own.
fn further_marks(cell: &CellView) -> String {
    let corner = cell.corner.iter().map(|digit| format!("^{digit}"));
    corner
        .chain(cell.colours.iter().map(|colour| format!("#{colour}")))
        .chain(cell.note_colours.iter().map(|(digit, colour)| format!("~{digit}{colour}")))
        .chain(cell.matched_note.map(|digit| format!("@{digit}")))
        .chain(cell.hole.then(|| "_".into()))
        .collect()
}

/// What each redo changes, and then each undo, until there are no more. `play` gives the new view.
pub fn history(mut view: SheetView, mut play: impl FnMut(Move) -> SheetView) -> Vec<String> {
    let mut changes = Vec::new();
    for (name, played) in [("redo", Move::Redo), ("undo", Move::Undo)] {
        while if played == Move::Redo { view.can_redo } else { view.can_undo } {
            let next = play(played);
            let told = |cell| format!(" {cell}:{}", word(next.cell(cell).unwrap()));
            let cells: String = view.difference(&next).iter().map(told).collect();
            assert!(!cells.is_empty(), "{name} did nothing");
            changes.push(format!("{name}{cells}"));
            view = next;
        }
    }
    changes
}

/// The moves that take a sheet to `solution`.
pub fn finishing_moves(view: &SheetView, solution: &Grid) -> Vec<Move> {
    let held = |cell: Cell| view.cell(cell).unwrap().digit;
    let lacking = solution.digits().filter(|&(cell, digit)| held(cell) != Some(digit));
    lacking.map(|(cell, digit)| Move::Pen(cell, digit)).collect()
}
