//! Books as PDF, and batches of images.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::logic::words::CatalogueForm;
use super::picture::marked;
use crate::board::{DigitSet, Grid, Puzzle};
use crate::call::declare::read;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::call::{ErrorKind, Session};
use crate::logic::Level;
use crate::meta::MetaPuzzle;
use crate::render::{Book, BookDesign, BookError, Font, ImageFormat, Part, Picture, Style};
use crate::transform::Repeat;

calls! {
    /// Makes a book of puzzles, or of parts. The request's bytes are the font files, whose lengths
    /// are in `fonts` and then `bold_fonts`, and the reply's bytes are the PDF.
    "book.pdf": pdf,
    /// Draws each puzzle and then its answer. The reply's bytes are the files, one after another.
    "book.images": images,
    /// The puzzles that repeat an earlier one, as it was or in disguise.
    "book.repeats": repeats,
}

type Puzzles = Vec<Unread<Printable>>;
type FontLengths = Option<Vec<usize>>;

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

/// A puzzle, a meta-sudoku, or a puzzle with more to show.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged, inline))]
#[expect(dead_code, reason = "it only describes what `picture` reads")]
enum Printable {
    Plain(Puzzle),
    Meta(MetaPuzzle),
    Labelled(Labelled),
}

requests! {
    /// A puzzle in a book, with more than its givens.
    #[cfg_attr(feature = "schema", schemars(rename = "BookPicture"))]
    struct Labelled {
        puzzle: Unread<Puzzle>,
        /// Digits to write in its empty cells: a player's progress, or the solution.
        digits: Option<Grid>,
        /// The notes of each cell, in reading order.
        notes: Option<Vec<DigitSet>>,
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
    }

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
        /// Your own names for levels, such as `{"expert": "Fiendish"}`.
        #[cfg_attr(feature = "schema", schemars(with = "Option<BTreeMap<String, String>>"))]
        level_names: Option<BTreeMap<Level, String>>,
        /// Whether each puzzle is followed by its answer, as it is by default.
        answers: Option<bool>,
        style: Option<Style>,
        /// The language of any words, such as `es`.
        language: Option<String>,
        /// Words of your own, as `catalogue.new` takes them.
        catalogue: Option<CatalogueForm>,
        /// The lengths of font files at the start of the request's bytes. They are tried in order.
        fonts: FontLengths,
        /// The lengths of the font files after those, for bold text.
        bold_fonts: FontLengths,
        /// The most steps of work for solving and grading each puzzle.
        budget: Option<u64>,
    }
}

/// Takes fonts of these `lengths` from the start of `bytes`.
fn fonts(lengths: FontLengths, bytes: &mut &[u8]) -> Answer<Vec<Font>> {
    let too_few = || ErrorKind::BadRequest.because("the request's bytes end within a font");
    let font = |length| Ok(Font::new(bytes.split_off(..length).ok_or_else(too_few)?)?);
    lengths.into_iter().flatten().map(font).collect()
}

fn picture(text: &str) -> Answer<Picture> {
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).unwrap_or_default();
    if keys.contains_key("borders") {
        return Ok(Picture::meta(&text.parse()?, &[]));
    }
    if !keys.contains_key("puzzle") {
        return Ok(Picture::new(&text.parse()?));
    }
    let Labelled { puzzle, digits, notes, title, caption } = read(text)?;
    Ok(marked(&puzzle.text().parse()?, digits, notes)?
        .maybe(title.as_deref(), Picture::title)
        .maybe(caption.as_deref(), Picture::caption))
}

fn pictures(puzzles: &[Unread<Printable>], field: &str) -> Answer<Vec<Picture>> {
    let puzzles = puzzles.iter().take(Book::MAX_PUZZLES + 1).enumerate();
    puzzles.map(|(at, puzzle)| picture(&puzzle.text()).at(&format!("{field}[{at}]"))).collect()
}

/// `book` with the fonts in the request's bytes, and the session's watcher.
fn equipped(book: Book, [regular, bold]: [FontLengths; 2], session: &Session) -> Answer<Book> {
    let mut bytes = &*session.bytes_in;
    let book = fonts(regular, &mut bytes).at("fonts")?.into_iter().fold(book, Book::font);
    let book = fonts(bold, &mut bytes).at("bold_fonts")?.into_iter().fold(book, Book::bold_font);
    if !bytes.is_empty() {
        let cause = format_args!("no length covers the request's last {} bytes", bytes.len());
        return Err(ErrorKind::BadRequest.because(cause).at("fonts"));
    }
    Ok(book.maybe(session.progress.clone(), |book, watcher| {
        book.on_progress(move |done, total| watcher(done, total))
    }))
}

fn pdf(with: BookDesign<Puzzles, usize, CatalogueForm>, session: &mut Session) -> Answer {
    let book = equipped(with.book(), [with.fonts, with.bold_fonts], session)?
        .style(with.style.unwrap_or_default())
        .catalogue(CatalogueForm::either(with.language, with.catalogue)?)
        .solver(session.solver(with.budget));
    session.bytes_out = match (with.puzzles, with.parts) {
        (Some(puzzles), None) => book.pdf(pictures(&puzzles, "puzzles")?)?,
        (None, Some(parts)) => {
            let drawn = |(at, part): (usize, Part<Puzzles>)| {
                part.with_pictures(|puzzles| pictures(&puzzles, &format!("parts[{at}].puzzles")))
            };
            book.pdf_of(parts.into_iter().enumerate().map(drawn).collect::<Answer<Vec<_>>>()?)?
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
    let names = with.level_names.into_iter().flatten();
    let book = names.fold(Book::new(), |book, (level, name)| book.level_name(level, &name));
    let book = equipped(book, [with.fonts, with.bold_fonts], session)?
        .style(with.style.unwrap_or_default())
        .catalogue(CatalogueForm::either(with.language, with.catalogue)?)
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
