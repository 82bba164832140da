//! The options that say how a book and its grids look.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use sudoku_engine::Level;
use sudoku_engine::render::{
    Book, Font, Length, LineWeight, NoteStyle, PageSize, Style, Symbols, Theme,
};

use crate::failure::Failure;
use crate::values::named;

#[derive(Args)]
#[command(next_help_heading = "Style")]
pub struct Look {
    /// digits, numbers, letters or colours; or your own, such as ♠♥♦♣ or do,re,mi,#ff8800 [default: digits]
    #[arg(long)]
    symbols: Option<Symbols>,
    /// How to show notes and candidates [default: digits]
    #[arg(long, value_parser = named!(NoteStyle))]
    notes: Option<NoteStyle>,
    /// How thick the lines are [default: normal, or heavy in large print]
    #[arg(long, value_name = "WEIGHT", value_parser = named!(LineWeight))]
    lines: Option<LineWeight>,
    /// Set the givens in bold
    #[arg(long)]
    bold_givens: bool,
    /// Use colour [default for an image]
    #[arg(long, alias = "color", conflicts_with = "grey")]
    colour: bool,
    /// Use only black and greys [default for a PDF]
    #[arg(long, alias = "gray")]
    grey: bool,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    /// The colours of an image
    #[arg(long, default_value_t, value_parser = named!(Theme))]
    pub theme: Theme,
    /// Give an image no background
    #[arg(long)]
    pub clear: bool,
    /// The width of an image
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(1..))]
    pub width: Option<u16>,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Book")]
pub struct Pages {
    /// The line below the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// The name at the foot of the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// a3, a4, a5, a6, b5, letter or legal; or any size, such as 6x9in or 297x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,
    /// The blank edge on all four sides, in mm, cm, in or pt [default: 15mm]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// The extra margin on the side of the binding [default: 0]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 2]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The most answers on a page: 1, 2, 4, 6, 9 or 12 [default: 12]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Gather the puzzles into a section for each level, easiest first
    #[arg(long)]
    sections: bool,
    /// Words and digits of at least 16 points, with fewer grids on a page if that takes it
    #[arg(long)]
    large_print: bool,
    /// Leave out the title page, the contents and how to play
    #[arg(long)]
    no_front_matter: bool,
    /// Say how to play each kind of puzzle where it first appears, even with --no-front-matter
    #[arg(long, conflicts_with = "no_rules")]
    rules: bool,
    /// Do not say how to play
    #[arg(long)]
    no_rules: bool,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Book or folder")]
pub struct Series {
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// Your own name for a level, such as expert=Fiendish; may be repeated
    #[arg(long, value_name = "LEVEL=NAME", value_parser = level_name)]
    level_name: Vec<(Level, String)>,
    /// Do not label each puzzle with its level
    #[arg(long)]
    no_levels: bool,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Fonts of a PDF or a PNG")]
pub struct Fonts {
    /// A TrueType or OpenType font to try before the built-in ones; may be repeated
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    /// A font to try first for bold text; may be repeated
    #[arg(long, value_name = "FILE")]
    pub bold_font: Vec<PathBuf>,
}

/// Applies a builder's setter only if its option was given, so that a book's file has the say
/// otherwise.
pub trait Optionally: Sized {
    fn maybe<T>(self, option: Option<T>, set: impl FnMut(Self, T) -> Self) -> Self {
        option.into_iter().fold(self, set)
    }
}

impl<Builder> Optionally for Builder {}

impl Look {
    pub fn over(&self, style: Style) -> Style {
        (style.theme(self.theme).clear(self.clear))
            .maybe(self.symbols.clone(), Style::symbols)
            .maybe(self.notes, Style::notes)
            .maybe(self.lines, Style::lines)
            .maybe(self.bold_givens.then_some(true), Style::bold_givens)
            .maybe(self.coordinates.then_some(true), Style::coordinates)
            .maybe(self.width, Style::width)
            .maybe((self.colour || self.grey).then_some(self.colour), Style::colour)
    }
}

impl Pages {
    pub fn over(&self, book: Book) -> Book {
        (book.maybe(self.subtitle.as_deref(), Book::subtitle))
            .maybe(self.author.as_deref(), Book::author)
            .maybe(self.page, Book::page)
            .maybe(self.margin, Book::margin)
            .maybe(self.gutter, Book::gutter)
            .maybe(self.per_page, Book::per_page)
            .maybe(self.answers_per_page, Book::answers_per_page)
            .maybe(self.sections.then_some(true), Book::sections)
            .maybe(self.large_print.then_some(true), Book::large_print)
            .maybe(self.no_front_matter.then_some(false), Book::front_matter)
            .maybe((self.rules || self.no_rules).then_some(self.rules), Book::rules)
    }
}

impl Series {
    pub fn over(&self, book: Book) -> Book {
        let names = self.level_name.iter();
        (names.fold(book, |book, (level, name)| book.level_name(*level, name)))
            .maybe(self.first_number, Book::first_number)
            .maybe(self.no_levels.then_some(false), Book::levels)
            .maybe(self.no_answers.then_some(false), Book::answers)
    }
}

impl Fonts {
    pub fn over(&self, mut book: Book) -> Result<Book, Failure> {
        for path in &self.font {
            book = book.font(font(path)?);
        }
        for path in &self.bold_font {
            book = book.bold_font(font(path)?);
        }
        Ok(book)
    }
}

fn level_name(text: &str) -> Result<(Level, String), String> {
    let (level, name) =
        text.split_once('=').ok_or("expected a level and a name, as in easy=Gentle")?;
    Ok((level.trim().parse().map_err(|error| format!("{error}"))?, name.into()))
}

fn font(path: &Path) -> Result<Font, Failure> {
    let read = || -> Result<Font, Box<dyn std::error::Error>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(Font::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Font::new(&bytes)?)
    };
    read().map_err(|error| Failure::file(path, error))
}
