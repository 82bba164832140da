//! Books as PDF, and batches of images.

use std::collections::BTreeMap;

use super::logic::words::CatalogueForm;
use super::picture::StyleForm;
use crate::board::Puzzle;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::call::{ErrorKind, Session};
use crate::logic::Level;
use crate::render::{Book, BookError, Font, ImageFormat, Part, Picture};
use crate::transform::Repeat;

calls! {
    /// Makes a book of puzzles, or of parts. The PDF is the reply's bytes.
    "book.pdf": pdf,
    /// Draws each puzzle and then its answer. The reply's bytes are the files, one after another.
    "book.images": images,
    /// The puzzles that repeat an earlier one, as it was or in disguise.
    "book.repeats": repeats,
}

/// Each may also be the text of a meta-sudoku.
type Puzzles = Vec<Unread<Puzzle>>;

replies! {
    /// One file of a batch.
    struct ImageFile {
        /// Such as `puzzle-007.png` or `answer-007.png`.
        name: String,
        /// What the puzzle's level is called, unless levels are off.
        level: Option<String>,
        /// How many of the reply's bytes it has.
        length: usize,
    }

    /// A puzzle that has come before.
    struct RepeatedPuzzle {
        /// Its place among the puzzles, from 0.
        place: usize,
        /// The place of the one that it repeats.
        earlier: usize,
        /// Whether they are the very same, and not just equivalent.
        is_identical: bool,
    }
}

requests! {
    struct Listed {
        puzzles: Puzzles,
    }

    struct Series {
        puzzles: Puzzles,
        format: ImageFormat,
        /// The number of the first puzzle.
        first_number: Option<u32>,
        /// Whether each puzzle's level is found, as it is by default.
        levels: Option<bool>,
        /// Whether each puzzle is followed by its answer, as it is by default.
        answers: Option<bool>,
        style: Option<StyleForm>,
        /// The language of any words, as `catalogue.new` takes it.
        catalogue: Option<CatalogueForm>,
        /// The lengths of font files at the start of the request's bytes. They are tried in order.
        fonts: Option<Vec<usize>>,
        /// The lengths of the font files after those, for bold text.
        bold_fonts: Option<Vec<usize>>,
        /// The most steps of work for solving and grading each puzzle.
        budget: Option<u64>,
    }

    struct Design {
        /// The puzzles of a book that has no `parts`. Any may be the text of a meta-sudoku.
        puzzles: Option<Puzzles>,
        /// Sections of puzzles and the publisher's own pages, in order.
        parts: Option<Vec<Part<Puzzles>>>,
        /// It has a page of its own, and heads the others.
        title: Option<String>,
        /// The line below the title.
        subtitle: Option<String>,
        /// The name at the foot of the title page.
        author: Option<String>,
        /// Whether a title page and the contents come first, as they do by default.
        front_matter: Option<bool>,
        /// Whether each kind of puzzle has its rules where it first appears. The default is that
        /// of `front_matter`.
        rules: Option<bool>,
        /// Whether words and digits are at least 16 points, with fewer grids on a page if need be.
        large_print: Option<bool>,
        /// A name such as `a5` or `letter`, or a size such as `6x9in`. The default is `a4`.
        page: Option<String>,
        /// The blank edge on all four sides. The default is `15mm`.
        margin: Option<String>,
        /// The extra margin for the binding, such as `0.25in`.
        gutter: Option<String>,
        /// How many puzzles go on a page: 1, 2, 4 or 6. The default is 2.
        per_page: Option<usize>,
        /// The number of the first puzzle.
        first_number: Option<u32>,
        /// Whether each puzzle is labelled with its level, as it is by default.
        levels: Option<bool>,
        /// Your own names for levels, such as `{"expert": "Fiendish"}`.
        #[cfg_attr(feature = "schema", schemars(with = "Option<BTreeMap<String, String>>"))]
        level_names: Option<BTreeMap<Level, String>>,
        /// Whether the puzzles are sorted into a section for each level.
        sections: Option<bool>,
        /// Whether the book ends with the answers, as it does by default.
        answers: Option<bool>,
        /// The most answers on a page: 1, 2, 4, 6, 9 or 12, the default.
        answers_per_page: Option<usize>,
        style: Option<StyleForm>,
        /// The language of its headings and instructions, as `catalogue.new` takes it.
        catalogue: Option<CatalogueForm>,
        /// The lengths of font files at the start of the request's bytes. They are tried in order.
        fonts: Option<Vec<usize>>,
        /// The lengths of the font files after those, for bold text.
        bold_fonts: Option<Vec<usize>>,
        /// The most steps of work for solving and grading each puzzle.
        budget: Option<u64>,
    }
}

/// Takes fonts of these `lengths` from the start of `bytes`.
fn fonts(lengths: Option<Vec<usize>>, bytes: &mut &[u8]) -> Answer<Vec<Font>> {
    let too_few = || ErrorKind::BadRequest.because("the request's bytes end within a font");
    let font = |length| Ok(Font::new(bytes.split_off(..length).ok_or_else(too_few)?)?);
    lengths.into_iter().flatten().map(font).collect()
}

fn pictures(puzzles: &[Unread<Puzzle>], field: &str) -> Answer<Vec<Picture>> {
    let picture = |text: &str, field: &str| match text.parse::<Puzzle>() {
        Err(_) if text.contains("\"borders\"") => Ok(Picture::meta(&text.parse().at(field)?, &[])),
        puzzle => Ok(Picture::new(&puzzle.at(field)?)),
    };
    let puzzles = puzzles.iter().take(Book::MAX_PUZZLES + 1).enumerate();
    puzzles.map(|(at, puzzle)| picture(&puzzle.text(), &format!("{field}[{at}]"))).collect()
}

/// A book with what its pages and its images have in common.
fn book(
    style: Option<StyleForm>,
    catalogue: Option<CatalogueForm>,
    [regular, bold]: [Option<Vec<usize>>; 2],
    session: &Session,
) -> Answer<Book> {
    let mut bytes = &*session.bytes_in;
    let book = (Book::new().style(style.unwrap_or_default().read()?))
        .maybe(catalogue.map(CatalogueForm::read).transpose().at("catalogue")?, Book::catalogue)
        .maybe(session.progress.clone(), |book, watcher| {
            book.on_progress(move |done, total| watcher(done, total))
        });
    let book = fonts(regular, &mut bytes).at("fonts")?.into_iter().fold(book, Book::font);
    Ok(fonts(bold, &mut bytes).at("bold_fonts")?.into_iter().fold(book, Book::bold_font))
}

fn pdf(with: Design, session: &mut Session) -> Answer {
    let book = book(with.style, with.catalogue, [with.fonts, with.bold_fonts], session)?;
    let names = with.level_names.into_iter().flatten();
    let book = (names.fold(book, |book, (level, name)| book.level_name(level, &name)))
        .solver(session.solver(with.budget))
        .maybe(with.title.as_deref(), Book::title)
        .maybe(with.subtitle.as_deref(), Book::subtitle)
        .maybe(with.author.as_deref(), Book::author)
        .maybe(with.front_matter, Book::front_matter)
        .maybe(with.page.map(|text| text.parse()).transpose().at("page")?, Book::page)
        .maybe(with.margin.map(|text| text.parse()).transpose().at("margin")?, Book::margin)
        .maybe(with.gutter.map(|text| text.parse()).transpose().at("gutter")?, Book::gutter)
        .maybe(with.per_page, Book::per_page)
        .maybe(with.first_number, Book::first_number)
        .maybe(with.levels, Book::levels)
        .maybe(with.sections, Book::sections)
        .maybe(with.rules, Book::rules)
        .maybe(with.large_print, Book::large_print)
        .maybe(with.answers, Book::answers)
        .maybe(with.answers_per_page, Book::answers_per_page);
    session.bytes_out = match (with.puzzles, with.parts) {
        (Some(puzzles), None) => book.pdf(pictures(&puzzles, "puzzles")?)?,
        (None, Some(parts)) => {
            let read = |(at, part): (usize, Part<Puzzles>)| {
                part.with_pictures(|puzzles| pictures(&puzzles, &format!("parts[{at}].puzzles")))
            };
            book.pdf_of(parts.into_iter().enumerate().map(read).collect::<Answer<Vec<_>>>()?)?
        }
        _ => {
            return Err(ErrorKind::BadRequest
                .because("expected either `puzzles` or `parts`")
                .at("puzzles"));
        }
    };
    Ok(())
}

fn images(with: Series, session: &mut Session) -> Answer<Vec<ImageFile>> {
    let book = book(with.style, with.catalogue, [with.fonts, with.bold_fonts], session)?
        .solver(session.solver(with.budget))
        .maybe(with.first_number, Book::first_number)
        .maybe(with.levels, Book::levels)
        .maybe(with.answers, Book::answers);
    let images = book.images(pictures(&with.puzzles, "puzzles")?, with.format)?;
    let files = images.into_iter().map(|image| {
        session.bytes_out.extend_from_slice(&image.bytes);
        ImageFile { name: image.name, level: image.level, length: image.bytes.len() }
    });
    Ok(files.collect())
}

fn repeats(with: Listed, _: &mut Session) -> Answer<Vec<RepeatedPuzzle>> {
    if with.puzzles.len() > Book::MAX_PUZZLES {
        return Err(BookError::TooManyPuzzles).at("puzzles");
    }
    let repeats = Picture::repeats(&pictures(&with.puzzles, "puzzles")?).into_iter().enumerate();
    let repeated = |(place, repeat): (usize, Option<Repeat>)| {
        repeat.map(|it| RepeatedPuzzle {
            place,
            earlier: it.earlier,
            is_identical: it.is_identical,
        })
    };
    Ok(repeats.filter_map(repeated).collect())
}
