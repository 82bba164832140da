//! What a screen needs to draw a sheet, and what an input changed on it.

use std::mem::MaybeUninit;

use sudoku_engine::game::{CellView, Change, SheetView};

use crate::arena::{self, Arena, publish};
use crate::failure::Fallible;
use crate::pointers::put;
use crate::values::{SudokuCell, SudokuCells, digit_value};

/// What a digit key writes: one of the `SUDOKU_MODE_` values.
pub type SudokuMode = i32;
/// The cell's digit.
pub const SUDOKU_MODE_PEN: SudokuMode = 0;
/// A note.
pub const SUDOKU_MODE_PENCIL: SudokuMode = 1;
/// A corner mark.
pub const SUDOKU_MODE_CORNER: SudokuMode = 2;
/// The colour with that number, on the cell.
pub const SUDOKU_MODE_COLOUR: SudokuMode = 3;
/// The chosen colour, on that note.
pub const SUDOKU_MODE_NOTE_COLOUR: SudokuMode = 4;

/// How a cell relates to the picked one: one of the `SUDOKU_SHADE_` values.
pub type SudokuShade = i32;
/// Not at all, or no cell is picked.
pub const SUDOKU_SHADE_NONE: SudokuShade = 0;
/// It shares a house or a cage with it. Shade it lightly.
pub const SUDOKU_SHADE_PEER: SudokuShade = 1;
/// It shows the same digit. Shade it darker.
pub const SUDOKU_SHADE_SAME_DIGIT: SudokuShade = 2;
/// It is the picked cell, or another of the selection.
pub const SUDOKU_SHADE_PICKED: SudokuShade = 3;

/// All that there is to draw in one cell. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCellView {
    /// The notes: bit d - 1 for digit d.
    pub notes: u32,
    /// Its shading.
    pub shade: SudokuShade,
    /// A given, a pen digit or, once it is shown, the answer. 0 if there is none.
    pub digit: u8,
    /// The player's digit in a corrected cell, or else 0.
    pub wrong_digit: u8,
    /// Whether the digit is a given.
    pub given: bool,
    /// Whether the digit breaks a rule. Draw it in red.
    pub clash: bool,
    /// Whether the digit has been shown to be wrong.
    pub mistake: bool,
    /// Whether the hint on show points here.
    pub hinted: bool,
    /// Whether the digit is the answer, in a cell that was empty. Draw it in pencil.
    pub revealed: bool,
    /// Whether the digit is the answer, in place of a wrong one. Draw it in red.
    pub corrected: bool,
    /// The corner marks: bit d - 1 for digit d.
    pub corner: u32,
    /// The colours of its background: bit c - 1 for colour c, from 1 to 9.
    pub colours: u16,
    /// The note or corner mark to highlight, or 0.
    pub matched_note: u8,
    /// Whether it is a hole between overlapping grids. Draw nothing there.
    pub hole: bool,
}

/// All that there is to draw of a sheet, in a solo game or in a race.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuSheetView {
    /// The side of the board.
    pub size: u32,
    /// The `size * size` cells, in reading order.
    pub cells: *const SudokuCellView,
    /// How many of digit d are still to go, at d - 1. Fade its button at 0.
    pub remaining: *const u8,
    /// Pen digits over the cells that began empty, rounded down.
    pub filled_percent: u32,
    /// Whether there is a move to undo.
    pub can_undo: bool,
    /// Whether there is a move to redo.
    pub can_redo: bool,
    /// The picked cell, or NULL.
    pub pick: *const SudokuCell,
    /// What a digit key writes.
    pub mode: SudokuMode,
    /// The height of the small grid of notes in a cell.
    pub note_rows: u32,
    /// Its width. Notes have fixed spots on it, in reading order from digit 1.
    pub note_columns: u32,
    /// The cells that input goes to, the picked one among them.
    pub selection: SudokuCells,
    /// The digit that each tap writes, with digit-first input. Or 0.
    pub held_digit: u8,
    /// The colour that `SUDOKU_MODE_NOTE_COLOUR` gives.
    pub colour: u8,
    /// The colour of note d in cell i, or 0, at `i * size + d - 1`. NULL if no note has one.
    pub note_colours: *const u8,
    /// The largest digit. It is `size`, unless the board is of overlapping grids.
    pub digit_count: u32,
}

/// What an input changed, so that a front end can animate or redraw only that.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuChange {
    /// Whether the sheet changed. Picking, and input with no effect, are not moves.
    pub is_move: bool,
    /// Every cell that must be drawn again.
    pub cells: SudokuCells,
    /// The cell whose pen digit changed; of several, the last. Or NULL.
    pub written: *const SudokuCell,
    /// The digit that it held, or 0.
    pub digit_before: u8,
    /// The digit that it holds now, or 0.
    pub digit_after: u8,
    /// The cells whose notes, corner marks or colours changed.
    pub notes: SudokuCells,
    /// The cells that began or ceased to clash.
    pub clashes: SudokuCells,
    /// The cells whose pen digits changed.
    pub digits: SudokuCells,
}

impl From<&CellView> for SudokuCellView {
    fn from(cell: &CellView) -> Self {
        Self {
            notes: cell.notes.bits(),
            shade: cell.shade as SudokuShade,
            digit: digit_value(cell.digit),
            wrong_digit: digit_value(cell.wrong_digit),
            given: cell.given,
            clash: cell.clash,
            mistake: cell.mistake,
            hinted: cell.hinted,
            revealed: cell.revealed,
            corrected: cell.corrected,
            corner: cell.corner.bits(),
            colours: cell.colours.bits(),
            matched_note: digit_value(cell.matched_note),
            hole: cell.hole,
        }
    }
}

impl SudokuSheetView {
    pub(crate) fn new(view: &SheetView, arena: &Arena) -> Self {
        // A program from before overlapping grids reads `size` of these.
        let mut remaining = view.remaining.clone();
        remaining.resize(view.size, 0);
        Self {
            size: view.size as u32,
            cells: arena.array(view.cells.iter().map(SudokuCellView::from)),
            remaining: arena.array(remaining),
            filled_percent: view.filled_percent.into(),
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            pick: arena.optional(view.pick.map(SudokuCell::from)),
            mode: view.mode as SudokuMode,
            note_rows: view.note_layout.rows.into(),
            note_columns: view.note_layout.columns.into(),
            selection: SudokuCells::new(view.selection, arena),
            held_digit: digit_value(view.held_digit),
            colour: view.colour.get(),
            note_colours: arena.array(note_colours(view)),
            digit_count: view.remaining.len() as u32,
        }
    }
}

fn note_colours(view: &SheetView) -> Vec<u8> {
    let mut colours = Vec::new();
    for (index, cell) in view.cells.iter().enumerate() {
        for (digit, colour) in cell.note_colours.iter() {
            colours.resize(view.cells.len() * view.size, 0);
            colours[index * view.size + usize::from(digit.get() - 1)] = colour.get();
        }
    }
    colours
}

/// Gives the caller the change, if it wants it.
pub(crate) fn report(
    change: &Change,
    output: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> Fallible {
    let record = |arena: &Arena| SudokuChange {
        is_move: change.is_move(),
        cells: SudokuCells::new(change.cells(), arena),
        written: arena.optional(change.digit.map(|digit| digit.cell.into())),
        digit_before: digit_value(change.digit.and_then(|digit| digit.before)),
        digit_after: digit_value(change.digit.and_then(|digit| digit.after)),
        notes: SudokuCells::new(change.notes, arena),
        clashes: SudokuCells::new(change.clashes, arena),
        digits: SudokuCells::new(change.digits, arena),
    };
    put(output, || publish(record));
    Ok(())
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_change_free(change: *mut SudokuChange) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(change) }
}
