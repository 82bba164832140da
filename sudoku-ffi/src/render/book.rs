//! Books as PDF.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use sudoku_engine::render::{Book, BookError, Font, Picture};
use sudoku_engine::solve::Stopped;

use super::picture::{PictureArray, SudokuPicture};
use super::style::SudokuStyle;
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::handle::{clone_handle, edit};
use crate::pointers::{ByteBuffer, Bytes, Text, parse, require};
use crate::progress::{SudokuProgressFunction, watcher};
use crate::solver::SudokuSolver;

/// The options of a PDF book, which are checked against each other when it is made. Any number of
/// threads may use it at once, while none changes it. The `sudoku_book_` calls are in a library
/// built with the `pdf` feature, as it is by default.
#[derive(Debug)]
pub struct SudokuBook {
    design: Book,
    /// The last PDF and its pictures, if the buffer was too short for it.
    undelivered: Mutex<Option<(Vec<Picture>, Vec<u8>)>>,
}

impl SudokuBook {
    fn new(design: Book) -> Self {
        Self { design, undelivered: Mutex::default() }
    }

    fn edit(&mut self, set: impl FnOnce(Book) -> Book) -> Fallible {
        self.undelivered = Mutex::default();
        edit(&mut self.design, set)
    }
}

impl Clone for SudokuBook {
    fn clone(&self) -> Self {
        Self::new(self.design.clone())
    }
}

impl From<BookError> for Failure {
    fn from(error: BookError) -> Self {
        match error {
            BookError::Puzzle { cause, .. } => Self::new(Self::from(cause).status, error),
            BookError::Cancelled => Self::new(Self::from(Stopped::Cancelled).status, error),
            _ => Self::invalid(error),
        }
    }
}

/// Makes the options of an untitled A4 book: two puzzles a page, with their levels and answers.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_new(book: Option<&mut MaybeUninit<Box<SudokuBook>>>) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.write(Box::new(SudokuBook::new(Book::new())));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_clone(
    original: Option<&SudokuBook>,
    copy: Option<&mut MaybeUninit<Box<SudokuBook>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_free(book: Option<Box<SudokuBook>>) {
    drop(book);
}

/// Sets the title, which has a page of its own and heads the others.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_title(
    book: Option<&mut SudokuBook>,
    title: Text,
) -> SudokuStatus {
    guard(|| {
        require!(book, title);
        book.edit(|book| book.title(title))
    })
}

/// Sets the line below the title.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_subtitle(
    book: Option<&mut SudokuBook>,
    subtitle: Text,
) -> SudokuStatus {
    guard(|| {
        require!(book, subtitle);
        book.edit(|book| book.subtitle(subtitle))
    })
}

/// Sets the name at the foot of the title page.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_author(
    book: Option<&mut SudokuBook>,
    author: Text,
) -> SudokuStatus {
    guard(|| {
        require!(book, author);
        book.edit(|book| book.author(author))
    })
}

/// Sets whether a book with a title opens with a title page, its contents and its rules. It does by
/// default.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_front_matter(
    book: Option<&mut SudokuBook>,
    front_matter: bool,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.front_matter(front_matter))
    })
}

/// Sets the size of the pages: a name such as "a5" or "letter", or "6x9in" or "148x210mm".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_page(book: Option<&mut SudokuBook>, page: Text) -> SudokuStatus {
    guard(|| {
        require!(book, page);
        let page = parse(page)?;
        book.edit(|book| book.page(page))
    })
}

/// Sets the blank edge on all four sides: "15mm", which is the default, "2cm", "0.5in" or "36pt".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_margin(
    book: Option<&mut SudokuBook>,
    margin: Text,
) -> SudokuStatus {
    guard(|| {
        require!(book, margin);
        let margin = parse(margin)?;
        book.edit(|book| book.margin(margin))
    })
}

/// Sets the extra margin for the binding, in the same units.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_gutter(
    book: Option<&mut SudokuBook>,
    gutter: Text,
) -> SudokuStatus {
    guard(|| {
        require!(book, gutter);
        let gutter = parse(gutter)?;
        book.edit(|book| book.gutter(gutter))
    })
}

/// Sets how many puzzles go on a page: 1, 2, 4 or 6.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_per_page(
    book: Option<&mut SudokuBook>,
    per_page: u32,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        if !Book::PER_PAGE.contains(&(per_page as usize)) {
            return Err(Failure::range(
                "per_page",
                per_page,
                format!("one of {:?}", Book::PER_PAGE),
            ));
        }
        book.edit(|book| book.per_page(per_page as usize))
    })
}

/// Sets the number of the first puzzle, as for a later volume.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_first_number(
    book: Option<&mut SudokuBook>,
    first_number: u32,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.first_number(first_number))
    })
}

/// Sets whether each puzzle is labelled with its level, as it is by default.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_levels(
    book: Option<&mut SudokuBook>,
    levels: bool,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.levels(levels))
    })
}

/// Sets whether puzzles are gathered into a section for each level, easiest first.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_sections(
    book: Option<&mut SudokuBook>,
    sections: bool,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.sections(sections))
    })
}

/// Sets whether the book ends with an answer key, as it does by default.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_answers(
    book: Option<&mut SudokuBook>,
    answers: bool,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.answers(answers))
    })
}

/// Sets how the grids are drawn.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_style(
    book: Option<&mut SudokuBook>,
    style: Option<&SudokuStyle>,
) -> SudokuStatus {
    guard(|| {
        require!(book, style);
        book.edit(|book| book.style(style.0.clone()))
    })
}

/// Sets the budget for solving and grading each puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_solver(
    book: Option<&mut SudokuBook>,
    solver: Option<&SudokuSolver>,
) -> SudokuStatus {
    guard(|| {
        require!(book, solver);
        book.edit(|book| book.solver(solver.solver.clone()))
    })
}

/// Adds the font in the bytes of a .ttf or .otf file, to be tried before the built-in ones. A bold
/// one is tried first for headings.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_add_font(
    book: Option<&mut SudokuBook>,
    font: Bytes,
    length: usize,
    bold: bool,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        let font = Font::new(font.slice(length, "font")?).map_err(Failure::invalid)?;
        book.edit(|book| if bold { book.bold_font(font) } else { book.font(font) })
    })
}

/// Sets the function that hears how many puzzles are done, or with NULL takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_set_progress(
    book: Option<&mut SudokuBook>,
    progress_or_null: SudokuProgressFunction,
    context_or_null: *mut c_void,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        book.edit(|book| book.on_progress(watcher(progress_or_null, context_or_null)))
    })
}

/// Writes the book of these pictures as a PDF. The same input gives the same bytes. If the buffer is
/// too short, the handle keeps the PDF for the next call, so asking for its length first costs nothing.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_book_pdf(
    book: Option<&SudokuBook>,
    pictures: PictureArray,
    count: usize,
    buffer: ByteBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(book);
        let pictures = pictures.handles(count, "pictures")?;
        let pictures = Vec::from_iter(pictures.into_iter().map(|it: &SudokuPicture| it.0.clone()));
        let undelivered = || book.undelivered.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = undelivered().take().filter(|(kept, _)| *kept == pictures);
        let pdf = match kept {
            Some((_, pdf)) => pdf,
            None => book.design.pdf(pictures.iter().cloned())?,
        };
        let filled = buffer.fill(capacity, needed_or_null, &pdf);
        filled.inspect_err(|_| *undelivered() = Some((pictures, pdf)))
    })
}
