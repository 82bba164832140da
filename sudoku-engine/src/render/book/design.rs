//! A whole book as data: what the call `book.pdf` takes, and what a book's file holds.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Book, Length, PageSize, Part};
use crate::logic::Level;
use crate::names::parsed;
use crate::render::Style;

/// A book as it is read from JSON, TOML or the like. Its keys are the names of [`Book`]'s options.
///
/// The engine opens no file, so the reader chooses what stands for some `Puzzles`, a `FontFile` and a
/// catalogue's `Words`, such as the names of files. Those are public fields, and
/// [`BookDesign::book`] has the rest.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
#[non_exhaustive]
pub struct BookDesign<Puzzles, FontFile, Words> {
    /// The puzzles of a book that has no `parts`.
    pub puzzles: Option<Puzzles>,
    /// Sections of puzzles and the publisher's own pages, in order.
    pub parts: Option<Vec<Part<Puzzles>>>,
    /// It has a page of its own, and heads the others.
    title: Option<String>,
    /// The line below the title.
    subtitle: Option<String>,
    /// The name at the foot of the title page.
    author: Option<String>,
    /// Whether a title page and the contents come first, as they do by default.
    front_matter: Option<bool>,
    /// Whether each kind of puzzle has its rules where it first appears. The default is that of
    /// `front_matter`.
    rules: Option<bool>,
    /// Whether words and digits are at least 16 points, with fewer grids on a page if need be.
    large_print: Option<bool>,
    /// A name such as `a5` or `letter`, or a size such as `6x9in`. The default is `a4`.
    #[serde(default, deserialize_with = "parsed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    page: Option<PageSize>,
    /// The blank edge on all four sides. The default is `15mm`.
    #[serde(default, deserialize_with = "parsed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    margin: Option<Length>,
    /// The extra margin for the binding, such as `0.25in`.
    #[serde(default, deserialize_with = "parsed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    gutter: Option<Length>,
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
    /// How its grids are drawn.
    pub style: Option<Style>,
    /// The language of its headings and instructions, such as `es`.
    pub language: Option<String>,
    /// Its headings and instructions, in words of your own.
    pub catalogue: Option<Words>,
    /// Fonts to try in order, before the built-in ones.
    pub fonts: Option<Vec<FontFile>>,
    /// Fonts to try before all others for bold text.
    pub bold_fonts: Option<Vec<FontFile>>,
    /// The most steps of work for solving and grading each puzzle.
    pub budget: Option<u64>,
}

impl<Puzzles, FontFile, Words> BookDesign<Puzzles, FontFile, Words> {
    /// A book with all that this says, but for its public fields.
    pub fn book(&self) -> Book {
        let usual = Book::new();
        let book = Book {
            front_matter: self.front_matter.unwrap_or(usual.front_matter),
            rules: self.rules,
            large_print: self.large_print.unwrap_or(usual.large_print),
            page: self.page.unwrap_or(usual.page),
            margin: self.margin.unwrap_or(usual.margin),
            gutter: self.gutter.unwrap_or(usual.gutter),
            per_page: self.per_page.unwrap_or(usual.per_page),
            first_number: self.first_number.unwrap_or(usual.first_number),
            levels: self.levels.unwrap_or(usual.levels),
            level_names: self.level_names.clone().unwrap_or_default(),
            sections: self.sections.unwrap_or(usual.sections),
            answers: self.answers.unwrap_or(usual.answers),
            answers_per_page: self.answers_per_page.unwrap_or(usual.answers_per_page),
            ..usual
        };
        book.title(self.title.as_deref().unwrap_or_default())
            .subtitle(self.subtitle.as_deref().unwrap_or_default())
            .author(self.author.as_deref().unwrap_or_default())
    }
}
