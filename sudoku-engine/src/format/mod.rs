//! Other programs' files: reading them as people really save them, and writing them.
//!
//! A [`Reader`] detects the format and streams [`Record`]s. A record that is damaged becomes a
//! [`ReadError`] in its place, and reading goes on. A [`Writer`] streams records out.
//!
//! ```
//! use sudoku_engine::format::{self, Field, Format, Reader};
//!
//! let file = "Grid 01\n.1..\n..2.\n.3..\n..3.\n\nGrid 02\n.1..\n..2..\n.3..\n..3.\n";
//! let mut reader = Reader::new(file.as_bytes());
//!
//! let record = reader.next().unwrap()?;
//! assert_eq!(record.field(Field::Title), Some("Grid 01"));
//! assert_eq!(format::to_string([&record], Format::Lines)?, ".1....2..3....3.\n");
//!
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 9: the row has 5 cells, and the grid's other rows have 4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod link;
mod packed;
mod read;
mod record;
mod solo;
mod write;

pub use error::{ProgressError, ReadError, ReadErrorKind, RecordError, WriteError};
pub use link::{Meaning, MeaningError};
pub use packed::row_to_line;
pub use read::Reader;
pub use record::{Field, Record};
pub use write::{Writer, to_string};

use crate::names::named_enum;

/// The most bytes in one line, CSV row, JSON record or XML element.
pub const MAX_RECORD_BYTES: usize = crate::Puzzle::MAX_JSON_BYTES;
/// How deeply the arrays and objects of one JSON record may nest.
pub const MAX_NESTING: usize = 16;

named_enum! {
    /// A kind of puzzle file. Every one can be read and written.
    pub enum Format as "format" {
        /// One puzzle a line. A puzzle with rules of its own is a line of JSON.
        Lines = "lines",
        /// One row a line, with or without borders, or a grid from a spreadsheet.
        Grid = "grid",
        /// A grid of each cell's candidates, as posted on forums.
        PencilMarks = "pencil_marks",
        /// One line with a place for every candidate of every cell.
        Sukaku = "sukaku",
        /// SudoCue and SadMan Sudoku's single puzzle, with tags such as `#A` for the author.
        Sdk = "sdk",
        /// SudoCue's collection: one classic puzzle a line, with `0` for a blank.
        Sdm = "sdm",
        /// SudoCue's game in progress, with candidates and the player's digits.
        Sdx = "sdx",
        /// Simple Sudoku's grid.
        Ss = "ss",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
        /// A table with a header, and one puzzle in each row.
        Csv = "csv",
        /// One JSON array of puzzles.
        Json = "json",
        /// JSON Lines: one JSON puzzle a line.
        JsonLines = "jsonl",
        /// The game IDs of Simon Tatham's Solo.
        Solo = "solo",
        /// One link to f-puzzles a line.
        Fpuzzles = "fpuzzles",
        /// One link to SudokuPad a line.
        SudokuPad = "sudokupad",
    }
}

/// Whether a spreadsheet would run `text` as a formula. An apostrophe before it keeps it text, so
/// text that already has apostrophes there needs one more to be read back unchanged.
fn needs_apostrophe(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}
