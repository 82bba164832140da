//! Pictures of puzzles, games and steps as SVG, and with the `pdf` feature, books.
//!
//! A [`Picture`] says what to show and a [`Style`] says how. SVG and PDF share one drawing, so they
//! show every rule in the same way.
//!
//! ```
//! use sudoku_engine::Puzzle;
//! use sudoku_engine::render::{Picture, Style};
//!
//! let puzzle: Puzzle = ".1....2..3....3.".parse()?;
//! assert!(Picture::new(&puzzle).to_svg().starts_with("<svg"));
//!
//! let style = Style::new().symbols("♠♥♦♣".parse()?);
//! let answer = Picture::progress(&puzzle, &puzzle.solve()?)?.title("Suits");
//! assert_eq!(answer.to_svg_with(&style)?.matches('♣').count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pdf")]
mod book;
mod canvas;
mod colour;
mod draw;
mod drawing;
mod glyphs;
mod picture;
mod style;
mod svg;
mod symbols;
mod text;

#[cfg(feature = "pdf")]
pub use book::{
    Book, BookDesign, BookError, Font, FontError, Image, ImageFormat, Length, MeasureError,
    PageSize, Part,
};
pub use glyphs::Glyphs;
pub use picture::{Picture, PictureError};
pub use style::{LineWeight, NoteStyle, Style, Theme};
pub use symbols::{Symbols, SymbolsError};

pub use crate::board::glyph::{Glyph, Layer, Point, Rgb, Shape, Stroke};
