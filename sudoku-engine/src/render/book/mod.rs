//! Books of puzzles, as vector PDF.

mod embed;
mod error;
mod font;
mod front;
mod layout;
mod measure;
mod pages;
mod pdf;
mod typeset;
mod words;

pub use error::BookError;
pub use font::{Font, FontError};
pub use measure::{Length, MeasureError, PageSize};

use super::text::one_line;
use super::{Picture, Style};
use crate::logic::Level;
use crate::solve::Solver;
use crate::words::Catalogue;

/// The design of a book. [`Book::pdf`] fills it with puzzles.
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
    page: PageSize,
    margin: Length,
    gutter: Length,
    per_page: usize,
    first_number: u32,
    levels: bool,
    sections: bool,
    answers: bool,
    style: Style,
    fonts: Vec<Font>,
    bold_fonts: Vec<Font>,
    solver: Solver,
    catalogue: Catalogue,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            front_matter: true,
            page: PageSize::A4,
            margin: Length::mm(15.0),
            gutter: Length::mm(0.0),
            per_page: 2,
            first_number: 1,
            levels: true,
            sections: false,
            answers: true,
            style: Style::new(),
            fonts: Vec::new(),
            bold_fonts: Vec::new(),
            solver: Solver::new(),
            catalogue: Catalogue::default(),
        }
    }
}

impl Book {
    /// How many puzzles can go on a page.
    pub const PER_PAGE: &[usize] = &[1, 2, 4, 6];
    /// The most puzzles in a book.
    pub const MAX_PUZZLES: usize = 10_000;
    /// The most characters in the title, the subtitle or the author's name.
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

    /// Whether a book with a title opens with a title page, its contents and the rules of its
    /// puzzles. It does by default; a handout is better without.
    pub fn front_matter(self, front_matter: bool) -> Self {
        Self { front_matter, ..self }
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

    /// Whether puzzles are gathered into a section for each level, easiest first, before they are
    /// numbered. Each section starts on a new page and keeps its puzzles' order.
    pub fn sections(self, sections: bool) -> Self {
        Self { sections, ..self }
    }

    /// Whether the book ends with an answer key, as it does by default.
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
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

    /// The book of these puzzles, or of these [`Picture`]s, which can have titles and notes. The
    /// same input gives the same bytes.
    ///
    /// Each puzzle must have exactly one solution, unless levels, sections and answers are all off.
    pub fn pdf(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Picture>>,
    ) -> Result<Vec<u8>, BookError> {
        self.check()?;
        let pictures: Vec<Picture> =
            puzzles.into_iter().take(Self::MAX_PUZZLES + 1).map(Into::into).collect();
        match pictures.len() {
            0 => return Err(BookError::NoPuzzles),
            count if count > Self::MAX_PUZZLES => return Err(BookError::TooManyPuzzles),
            _ => {}
        }
        let entries = (1..).zip(pictures).map(|(place, picture)| self.entry(place, picture));
        let mut entries = entries.collect::<Result<Vec<_>, _>>()?;
        if self.sections {
            entries.sort_by_key(|entry| entry.level);
        }
        (self.first_number.into()..).zip(&mut entries).for_each(|(n, entry)| entry.number = n);
        pages::write(self, &entries)
    }

    fn check(&self) -> Result<(), BookError> {
        if !Self::PER_PAGE.contains(&self.per_page) {
            return Err(BookError::PerPage(self.per_page));
        }
        let texts =
            [("title", &self.title), ("subtitle", &self.subtitle), ("author", &self.author)];
        if let Some((what, _)) =
            texts.iter().find(|(_, t)| t.chars().count() > Self::MAX_TEXT_CHARS)
        {
            return Err(BookError::TextTooLong { what });
        }
        self.page.check()?;
        Ok([self.margin, self.gutter].into_iter().try_for_each(Length::check)?)
    }

    fn check_cancelled(&self) -> Result<(), BookError> {
        if self.solver.budget.is_cancelled() { Err(BookError::Cancelled) } else { Ok(()) }
    }

    fn entry(&self, place: usize, picture: Picture) -> Result<Entry, BookError> {
        self.check_cancelled()?;
        let (puzzle, unsolved) = (&picture.puzzle, |cause| BookError::Puzzle { place, cause });
        let level = (self.levels || self.sections).then(|| self.solver.grade(puzzle));
        let level = level.transpose().map_err(unsolved)?;
        let solution = self.answers.then(|| self.solver.solve(puzzle));
        let answer = solution.transpose().map_err(unsolved)?.map(|solution| {
            Picture::progress(puzzle, &solution).expect("a solution has its puzzle's size")
        });
        Ok(Entry { picture, answer, level, number: 0 })
    }
}

/// One puzzle of a book.
struct Entry {
    picture: Picture,
    answer: Option<Picture>,
    level: Option<Level>,
    number: u64,
}
