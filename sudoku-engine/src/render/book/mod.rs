//! Books of puzzles, as vector PDF.

mod chapter;
mod design;
mod embed;
mod entry;
mod error;
mod font;
mod front;
mod images;
mod layout;
mod measure;
mod pages;
mod part;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod progress;
mod prose;
mod shape;
mod typeset;
mod words;

use std::collections::BTreeMap;

pub use design::BookDesign;
pub use error::BookError;
pub use font::{Font, FontError};
pub use images::{Image, ImageFormat};
pub use measure::{Length, MeasureError, PageSize};
pub use part::Part;

use self::progress::Tally;
use super::text::one_line;
use super::{Picture, Style};
use crate::logic::Level;
use crate::solve::{Solver, Watcher};
use crate::words::Catalogue;

/// The design of a book. [`Book::pdf`] fills it with puzzles, and [`Book::pdf_of`] with [`Part`]s.
///
/// ```
/// use sudoku_engine::Puzzle;
/// use sudoku_engine::render::{Book, Length};
///
/// let puzzles: Vec<Puzzle> = vec![".1....2..3....3.".parse()?];
/// let book = Book::new().title("First Steps").page("6x9in".parse()?).gutter(Length::mm(6.0));
/// assert!(book.per_page(2).pdf(&puzzles)?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Book {
    title: String,
    subtitle: String,
    author: String,
    front_matter: bool,
    rules: Option<bool>,
    large_print: bool,
    page: PageSize,
    margin: Length,
    gutter: Length,
    per_page: usize,
    first_number: u32,
    levels: bool,
    level_names: BTreeMap<Level, String>,
    sections: bool,
    answers: bool,
    answers_per_page: usize,
    style: Style,
    fonts: Vec<Font>,
    bold_fonts: Vec<Font>,
    solver: Solver,
    catalogue: Catalogue,
    watcher: Option<Watcher>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            front_matter: true,
            rules: None,
            large_print: false,
            page: PageSize::A4,
            margin: Length::mm(15.0),
            gutter: Length::mm(0.0),
            per_page: 2,
            first_number: 1,
            levels: true,
            level_names: BTreeMap::new(),
            sections: false,
            answers: true,
            answers_per_page: 12,
            style: Style::new(),
            fonts: Vec::new(),
            bold_fonts: Vec::new(),
            solver: Solver::new(),
            catalogue: Catalogue::default(),
            watcher: None,
        }
    }
}

impl Book {
    /// How many puzzles can go on a page.
    pub const PER_PAGE: &[usize] = &[1, 2, 4, 6];
    /// How many answers can go on a page.
    pub const ANSWERS_PER_PAGE: &[usize] = &[1, 2, 4, 6, 9, 12];
    /// The most parts in a book.
    pub const MAX_PARTS: usize = 1000;
    /// The most puzzles in a book.
    pub const MAX_PUZZLES: usize = 10_000;
    /// The most characters in a title, the subtitle, the author's name or the name of a level.
    pub const MAX_TEXT_CHARS: usize = 200;

    /// An untitled A4 book: two puzzles a page, numbered from 1, with their levels and answers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the title, which has a page of its own and heads the others.
    pub fn title(self, title: &str) -> Self {
        Self { title: one_line(title), ..self }
    }

    /// Sets the line below the title.
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: one_line(subtitle), ..self }
    }

    /// Sets the name at the foot of the title page.
    pub fn author(self, author: &str) -> Self {
        Self { author: one_line(author), ..self }
    }

    /// Whether a book with a title opens with a title page and its contents. It does by default; a
    /// handout is better without.
    pub fn front_matter(self, front_matter: bool) -> Self {
        Self { front_matter, ..self }
    }

    /// Whether each kind of puzzle has its rules where it first appears. By default it does, unless
    /// the front matter is turned off.
    pub fn rules(self, rules: bool) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Whether words and digits are at least 16 points, with bold givens and heavy lines unless the
    /// style says otherwise. A page then has fewer puzzles and answers where that takes it.
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Sets the size of the pages.
    pub fn page(self, page: PageSize) -> Self {
        Self { page, ..self }
    }

    /// Sets the blank edge on all four sides, 15 mm by default. Nothing is printed in it.
    pub fn margin(self, margin: Length) -> Self {
        Self { margin, ..self }
    }

    /// Sets the extra margin for the binding: on the left of odd pages, and the right of even ones.
    pub fn gutter(self, gutter: Length) -> Self {
        Self { gutter, ..self }
    }

    /// Sets how many puzzles go on a page: 1, 2, 4 or 6.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// Sets the number of the first puzzle, as for a later volume.
    pub fn first_number(self, first_number: u32) -> Self {
        Self { first_number, ..self }
    }

    /// Whether each puzzle is labelled with its level, as it is by default.
    pub fn levels(self, levels: bool) -> Self {
        Self { levels, ..self }
    }

    /// Gives a level a name of your own, such as Fiendish.
    pub fn level_name(mut self, level: Level, name: &str) -> Self {
        self.level_names.insert(level, name.into());
        self
    }

    /// Whether puzzles are gathered into a section for each level, easiest first, before they are
    /// numbered. Each section starts on a new page and keeps its puzzles' order. A [`Part`] with a
    /// title of its own is only sorted.
    pub fn sections(self, sections: bool) -> Self {
        Self { sections, ..self }
    }

    /// Whether the book ends with an answer key, as it does by default.
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Sets the most answers on a page, and so their size: 1, 2, 4, 6, 9 or 12, the default. An
    /// answer whose cells would be too small to read takes the room of several.
    pub fn answers_per_page(self, answers_per_page: usize) -> Self {
        Self { answers_per_page, ..self }
    }

    /// Sets how the grids are drawn.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets the language of its headings and instructions. Japanese also needs a [font](Book::font).
    pub fn catalogue(self, catalogue: Catalogue) -> Self {
        Self { catalogue, ..self }
    }

    /// Adds a font. Each character is set in the first font that has it: those added here, in
    /// order, and then the built-in Noto Sans and DejaVu Sans.
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// Adds a font that is tried before all others for headings and other bold text.
    pub fn bold_font(mut self, font: Font) -> Self {
        self.bold_fonts.push(font);
        self
    }

    /// Sets the budget for solving and grading each puzzle. Cancelling it stops the whole book.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Tells `watcher` how many puzzles' worth of the work is done, and how many there are.
    pub fn on_progress(self, watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Watcher::new(watcher)), ..self }
    }

    /// The book of these puzzles, or of these [`Picture`]s, which can have titles and notes. The
    /// same input gives the same bytes.
    ///
    /// Each puzzle must have exactly one solution, unless levels, sections and answers are all off.
    pub fn pdf(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Picture>>,
    ) -> Result<Vec<u8>, BookError> {
        let section = Part::section(puzzles);
        if section.pictures().is_empty() {
            self.check()?;
            return Err(BookError::NoPuzzles);
        }
        self.pdf_of([section])
    }

    /// The book of these parts, in order. The contents come before the first that they list, and
    /// the answers after the last section.
    pub fn pdf_of(&self, parts: impl IntoIterator<Item = Part>) -> Result<Vec<u8>, BookError> {
        self.check()?;
        let parts = part::checked(parts)?;
        let tally = Tally::new(self, parts.iter().map(|part| part.pictures().len()).sum());
        let entries = entry::of_each(self, &parts, &tally)?;
        pages::write(self, &parts, &entries, &tally)
    }

    fn check(&self) -> Result<(), BookError> {
        if !Self::PER_PAGE.contains(&self.per_page) {
            return Err(BookError::PerPage(self.per_page));
        }
        if !Self::ANSWERS_PER_PAGE.contains(&self.answers_per_page) {
            return Err(BookError::AnswersPerPage(self.answers_per_page));
        }
        check_text("title", &self.title)?;
        check_text("subtitle", &self.subtitle)?;
        check_text("author", &self.author)?;
        self.level_names.values().try_for_each(|name| check_text("name of a level", name))?;
        self.page.check()?;
        Ok([self.margin, self.gutter].into_iter().try_for_each(Length::check)?)
    }
}

fn check_text(what: &'static str, text: &str) -> Result<(), BookError> {
    match text.chars().nth(Book::MAX_TEXT_CHARS) {
        Some(_) => Err(BookError::TextTooLong { what }),
        None => Ok(()),
    }
}
