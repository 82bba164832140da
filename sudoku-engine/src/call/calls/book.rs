//! Books, as PDF.

use super::logic::words::CatalogueForm;
use super::picture::StyleForm;
use crate::board::Puzzle;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::call::{ErrorKind, Session};
use crate::render::{Book, Font, Picture};

calls! {
    /// Makes a book of puzzles. The PDF is the reply's bytes.
    "book.pdf": pdf,
}

requests! {
    struct Design {
        puzzles: Vec<Unread<Puzzle>>,
        /// It has a page of its own, and heads the others.
        title: Option<String>,
        /// The line below the title.
        subtitle: Option<String>,
        /// The name at the foot of the title page.
        author: Option<String>,
        /// Whether a title page, the rules and the contents come first, as they do by default.
        front_matter: Option<bool>,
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
        /// Whether the puzzles are sorted into a section for each level.
        sections: Option<bool>,
        /// Whether the book ends with the answers, as it does by default.
        answers: Option<bool>,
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

fn pdf(with: Design, session: &mut Session) -> Answer {
    let mut book = Book::new()
        .solver(session.solver(with.budget))
        .style(with.style.unwrap_or_default().read()?)
        .maybe(
            with.catalogue.map(CatalogueForm::read).transpose().at("catalogue")?,
            Book::catalogue,
        )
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
        .maybe(with.answers, Book::answers);
    let mut bytes = &*session.bytes_in;
    book = fonts(with.fonts, &mut bytes).at("fonts")?.into_iter().fold(book, Book::font);
    book = fonts(with.bold_fonts, &mut bytes)
        .at("bold_fonts")?
        .into_iter()
        .fold(book, Book::bold_font);
    let pictures = with.puzzles.iter().enumerate().map(|(place, puzzle)| {
        Ok(Picture::new(&puzzle.text().parse().at(&format!("puzzles[{place}]"))?))
    });
    session.bytes_out = book.pdf(pictures.collect::<Answer<Vec<_>>>()?)?;
    Ok(())
}
