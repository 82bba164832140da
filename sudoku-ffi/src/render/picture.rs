//! One grid, ready to be drawn.

use std::mem::MaybeUninit;

use sudoku_engine::Puzzle;
use sudoku_engine::game::SheetView;
use sudoku_engine::render::Picture;

use super::style::SudokuStyle;
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::game::sheet::SudokuSheet;
use crate::game::solo::SudokuGame;
use crate::grid::grid;
use crate::handle::{clone_handle, edit};
use crate::logic::position::SudokuPosition;
use crate::logic::step::SudokuStep;
use crate::pointers::{Array, Bytes, Masks, Text, TextBuffer, require};
use crate::puzzle::SudokuPuzzle;
use crate::race::client::SudokuRaceClient;
use crate::values::digit_sets;

/// One grid, ready to be drawn. Any number of threads may use it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuPicture(pub(crate) Picture);

/// `const SudokuPicture *const *`.
pub type PictureArray<'call> = Array<'call, Option<&'call SudokuPicture>>;

impl SudokuPicture {
    fn of_sheet(puzzle: &Puzzle, view: &SheetView) -> Fallible<Box<Self>> {
        Ok(Box::new(Self(Picture::sheet(puzzle.rules(), view).map_err(Failure::invalid)?)))
    }
}

/// A puzzle as it is set: its rules and its givens.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_new(
    puzzle: Option<&SudokuPuzzle>,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, picture);
        picture.write(Box::new(SudokuPicture(Picture::new(&puzzle.0))));
        Ok(())
    })
}

/// A puzzle with `digits` written in its empty cells: a player's progress, or the solution.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_from_progress(
    puzzle: Option<&SudokuPuzzle>,
    digits: Bytes,
    length: usize,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, picture);
        let made = Picture::progress(&puzzle.0, &grid(digits, length, "digits")?);
        picture.write(Box::new(SudokuPicture(made.map_err(Failure::invalid)?)));
        Ok(())
    })
}

/// A position's digits and candidates, with a step that was found in it. With a puzzle, only its
/// givens are shown as given.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_from_position(
    position: Option<&SudokuPosition>,
    step_or_null: Option<&SudokuStep>,
    puzzle_or_null: Option<&SudokuPuzzle>,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, picture);
        let made = match step_or_null {
            Some(step) => Picture::step(&position.0, step.source()?),
            None => Picture::position(&position.0),
        };
        let made = puzzle_or_null.iter().fold(made, |made, puzzle| made.givens(puzzle.0.givens()));
        picture.write(Box::new(SudokuPicture(made)));
        Ok(())
    })
}

/// What a solo player sees: digits, notes, clashes, shading and marks.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_from_game(
    game: Option<&mut SudokuGame>,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(game, picture);
        let view = game.0.view(0);
        picture.write(SudokuPicture::of_sheet(game.0.puzzle(), &view)?);
        Ok(())
    })
}

/// What a sheet's player sees.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_from_sheet(
    sheet: Option<&SudokuSheet>,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet, picture);
        picture.write(SudokuPicture::of_sheet(sheet.0.sheet().puzzle(), &sheet.0.view())?);
        Ok(())
    })
}

/// What a racer or a watcher sees. There is nothing to draw in the lobby.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_from_race_client(
    client: Option<&SudokuRaceClient>,
    picture: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, picture);
        let dealt = client.0.puzzle().zip(client.0.sheet_view());
        let (puzzle, view) = dealt.ok_or_else(|| Failure::invalid("no puzzle has been dealt"))?;
        picture.write(SudokuPicture::of_sheet(puzzle, &view)?);
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_clone(
    original: Option<&SudokuPicture>,
    copy: Option<&mut MaybeUninit<Box<SudokuPicture>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_free(picture: Option<Box<SudokuPicture>>) {
    drop(picture);
}

/// Sets the notes of each cell: bit d - 1 for digit d. Those of filled cells are not shown.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_set_notes(
    picture: Option<&mut SudokuPicture>,
    notes: Masks,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(picture);
        let notes = digit_sets(notes, length, "notes")?;
        picture.0 = picture.0.clone().notes(&notes).map_err(Failure::invalid)?;
        Ok(())
    })
}

/// Sets a title, shown above the grid.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_set_title(
    picture: Option<&mut SudokuPicture>,
    title: Text,
) -> SudokuStatus {
    guard(|| {
        require!(picture, title);
        edit(&mut picture.0, |picture| picture.title(title))
    })
}

/// Sets a caption, shown below the grid in an SVG.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_set_caption(
    picture: Option<&mut SudokuPicture>,
    caption: Text,
) -> SudokuStatus {
    guard(|| {
        require!(picture, caption);
        edit(&mut picture.0, |picture| picture.caption(caption))
    })
}

/// Writes the picture as an SVG document.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_picture_svg(
    picture: Option<&SudokuPicture>,
    style_or_null: Option<&SudokuStyle>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(picture);
        let svg = match style_or_null {
            Some(style) => picture.0.to_svg_with(&style.0).map_err(Failure::invalid)?,
            None => picture.0.to_svg(),
        };
        buffer.fill_text(capacity, needed_or_null, &svg)
    })
}
