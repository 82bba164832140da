//! How grids are drawn.

use std::mem::MaybeUninit;

use sudoku_engine::render::Style;

use crate::failure::{Failure, SudokuStatus, guard};
use crate::handle::{clone_handle, edit};
use crate::pointers::{Text, parse, require};

/// How grids are drawn. Any number of threads may use it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuStyle(pub(crate) Style);

/// Makes the default style.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_new(
    style: Option<&mut MaybeUninit<Box<SudokuStyle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(style);
        style.write(Box::new(SudokuStyle(Style::new())));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_clone(
    original: Option<&SudokuStyle>,
    copy: Option<&mut MaybeUninit<Box<SudokuStyle>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_free(style: Option<Box<SudokuStyle>>) {
    drop(style);
}

/// Sets what stands for each digit: "digits", "numbers", "letters" or "colours", or the symbols
/// themselves, one character each or with commas between, as in "do,re,mi,#ff8800".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_set_symbols(
    style: Option<&mut SudokuStyle>,
    symbols: Text,
) -> SudokuStatus {
    guard(|| {
        require!(style, symbols);
        let symbols = parse(symbols)?;
        edit(&mut style.0, |style| style.symbols(symbols))
    })
}

/// Sets how notes are shown: "digits" or "dots".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_set_notes(
    style: Option<&mut SudokuStyle>,
    notes: Text,
) -> SudokuStatus {
    guard(|| {
        require!(style, notes);
        let notes = parse(notes)?;
        edit(&mut style.0, |style| style.notes(notes))
    })
}

/// Chooses colour, or black and greys. By default an SVG is in colour and a book is not.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_set_colour(
    style: Option<&mut SudokuStyle>,
    colour: bool,
) -> SudokuStatus {
    guard(|| {
        require!(style);
        edit(&mut style.0, |style| style.colour(colour))
    })
}

/// Numbers the rows and columns, or not. By default only the picture of a step has numbers.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_set_coordinates(
    style: Option<&mut SudokuStyle>,
    coordinates: bool,
) -> SudokuStatus {
    guard(|| {
        require!(style);
        edit(&mut style.0, |style| style.coordinates(coordinates))
    })
}

/// Sets an SVG's width, up to 65,535 pixels. By default, and for 0, it follows from the grid's
/// size.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_style_set_width(
    style: Option<&mut SudokuStyle>,
    pixels: u32,
) -> SudokuStatus {
    guard(|| {
        require!(style);
        let width =
            u16::try_from(pixels).map_err(|_| Failure::range("pixels", pixels, "at most 65535"))?;
        edit(&mut style.0, |style| style.width(width))
    })
}
