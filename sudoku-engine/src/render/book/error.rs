use super::{Book, FontError, Image, MeasureError};
use crate::render::SymbolsError;
use crate::solve::SolveError;

/// Why there is no book.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BookError {
    /// There is nothing to print.
    #[error("a book needs at least one puzzle")]
    NoPuzzles,
    /// There is too much to print.
    #[error("a book can have at most {} puzzles", Book::MAX_PUZZLES)]
    TooManyPuzzles,
    /// A puzzle has no level or no answer. Its place in the input is counted from 1.
    #[error("puzzle {place} of the input cannot be printed with a level or an answer: {cause}")]
    #[non_exhaustive]
    Puzzle { place: usize, cause: SolveError },
    /// The solver's budget was cancelled.
    #[error("the book was cancelled")]
    Cancelled,
    /// There is no such layout.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// There is no such layout of answers.
    #[error("a page holds 1, 2, 4, 6, 9 or 12 answers, not {0}")]
    AnswersPerPage(usize),
    /// A part is not as its kind should be. Its place is counted from 1.
    #[error("part {place} of the book: {cause}")]
    #[non_exhaustive]
    Part { place: usize, cause: String },
    /// There are too many puzzles for a batch of images.
    #[error("a batch of images can have at most {} puzzles", Image::MAX_PUZZLES)]
    TooManyImages,
    /// A PNG would be too large.
    #[error("a PNG can be at most {} pixels wide and high", Image::MAX_PIXELS)]
    TooManyPixels,
    /// The build lacks the feature `png`.
    #[error("the engine was built without its png feature")]
    NoPng,
    /// The title, the subtitle, the author's name or the name of a level is too long.
    #[error("the {what} has more than {limit} characters", limit = Book::MAX_TEXT_CHARS)]
    #[non_exhaustive]
    TextTooLong { what: &'static str },
    /// The page, the margin or the gutter is not a usable length.
    #[error(transparent)]
    Measure(#[from] MeasureError),
    /// The cells would be too small to write in.
    #[error(
        "{size}×{size} grids do not fit {per_page} to a page: use a larger page, smaller margins or fewer puzzles a page"
    )]
    #[non_exhaustive]
    NoRoom { size: usize, per_page: usize },
    /// Even one to a page, the digits would be too small for large print.
    #[error(
        "a board {side} cells wide does not fit in large print: use a larger page or smaller margins"
    )]
    #[non_exhaustive]
    NoRoomForLargePrint { side: usize },
    /// The style's symbols do not suit a puzzle.
    #[error(transparent)]
    Symbols(#[from] SymbolsError),
    /// No font has a character of some text.
    #[error("no font has a glyph for {symbol:?} (U+{:04X}) in {text:?}: add a font that does", u32::from(*symbol))]
    #[non_exhaustive]
    MissingGlyph { symbol: char, text: String },
    /// No longer given, since every script is shaped.
    #[error(
        "{0:?} is in a script that runs right to left or joins its letters, which a book cannot set"
    )]
    ComplexScript(String),
    /// A font cannot be embedded.
    #[error(transparent)]
    Font(#[from] FontError),
}
