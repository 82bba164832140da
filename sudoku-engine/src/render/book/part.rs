//! What a publisher puts in a book: sections of puzzles, and pages of their own.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Book, BookError, check_text};
use crate::logic::Level;
use crate::names::named_enum;
use crate::render::Picture;

named_enum! {
    pub(super) enum PartKind as "type of part" {
        /// Puzzles. With a title or text, they open with a page for those.
        Section = "section",
        /// Paragraphs, under any title.
        Text = "text",
        /// Small print at the foot of a page.
        Copyright = "copyright",
        /// An empty page.
        Blank = "blank",
    }
}

/// One part of a book, which starts on a new page: a section of puzzles, or the publisher's own
/// pages.
///
/// It can also be read from a file, whose `Puzzles` may be anything, such as the names of other
/// files, until [`Part::with_pictures`] replaces them.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "BookPart"))]
#[cfg_attr(
    feature = "schema",
    schemars(description = "One part of a book, which starts on a new page.")
)]
#[serde(deny_unknown_fields, expecting = "a part of a book")]
#[must_use]
pub struct Part<Puzzles = Vec<Picture>> {
    /// By default it is a section if it has puzzles, and otherwise text.
    #[serde(rename = "type")]
    kind: Option<PartKind>,
    /// Its heading, which the contents list.
    title: Option<String>,
    /// Paragraphs, with an empty line between them.
    text: Option<String>,
    /// A section's puzzles.
    puzzles: Option<Puzzles>,
    /// How many of them go on a page, in place of the book's number.
    pub(super) per_page: Option<usize>,
    /// Names for their levels, in place of the book's.
    #[cfg_attr(feature = "schema", schemars(with = "Option<BTreeMap<String, String>>"))]
    pub(super) level_names: Option<BTreeMap<Level, String>>,
    /// Symbols in place of the style's: one set for all its puzzles, or one for each.
    symbols: Option<Vec<String>>,
}

impl Part {
    /// The most characters of a part's text.
    pub const MAX_TEXT_CHARS: usize = 50_000;

    fn new(kind: PartKind) -> Self {
        let kind = Some(kind);
        Self {
            kind,
            title: None,
            text: None,
            puzzles: None,
            per_page: None,
            level_names: None,
            symbols: None,
        }
    }

    /// A section of these puzzles or pictures. With a title or text, it opens with a page for those.
    pub fn section(puzzles: impl IntoIterator<Item = impl Into<Picture>>) -> Self {
        let pictures = puzzles.into_iter().take(Book::MAX_PUZZLES + 1).map(Into::into);
        Self { puzzles: Some(pictures.collect()), ..Self::new(PartKind::Section) }
    }

    /// As many pages as `text` takes, such as an introduction. Empty lines part its paragraphs.
    pub fn pages(text: &str) -> Self {
        Self::new(PartKind::Text).text(text)
    }

    /// Small print at the foot of a page. Its lines are kept as they are.
    pub fn copyright(text: &str) -> Self {
        Self::new(PartKind::Copyright).text(text)
    }

    /// An empty page.
    pub fn blank() -> Self {
        Self::new(PartKind::Blank)
    }

    /// Sets the heading of a section or of pages, which the contents list.
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets its paragraphs, with an empty line between them.
    pub fn text(self, text: &str) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// Sets how many of a section's puzzles go on a page, in place of the book's number.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Gives a level a name of its own within a section.
    pub fn level_name(mut self, level: Level, name: &str) -> Self {
        self.level_names.get_or_insert_default().insert(level, name.into());
        self
    }

    pub(super) fn kind(&self) -> PartKind {
        self.kind.unwrap_or(if self.puzzles.is_some() { PartKind::Section } else { PartKind::Text })
    }

    pub(super) fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or_default().trim()
    }

    pub(super) fn body(&self) -> &str {
        self.text.as_deref().unwrap_or_default().trim()
    }

    pub(super) fn pictures(&self) -> &[Picture] {
        self.puzzles.as_deref().unwrap_or_default()
    }

    /// Gives each picture its set of `symbols`.
    fn share_out_symbols(&mut self) -> Result<(), String> {
        let (Some(sets), Some(pictures)) = (&self.symbols, &mut self.puzzles) else {
            return Ok(());
        };
        if ![1, pictures.len()].contains(&sets.len()) {
            return Err(format!(
                "there are {} sets of symbols for {} puzzles",
                sets.len(),
                pictures.len()
            ));
        }
        for (picture, set) in pictures.iter_mut().zip(sets.iter().cycle()) {
            picture.symbols = Some(set.parse().map_err(|error| format!("{error}"))?);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        let has_puzzle_fields = self.puzzles.is_some()
            || self.per_page.is_some()
            || self.level_names.is_some()
            || self.symbols.is_some();
        let (has_title, has_text) = (!self.heading().is_empty(), !self.body().is_empty());
        match self.kind() {
            PartKind::Section if self.pictures().is_empty() => Err("a section needs puzzles"),
            PartKind::Section => Ok(()),
            _ if has_puzzle_fields => {
                Err("only a section takes puzzles, per_page, level_names or symbols")
            }
            PartKind::Text if !has_title && !has_text => Err("it needs puzzles, a title or text"),
            PartKind::Copyright if has_title || !has_text => {
                Err("a copyright page takes text, and no title")
            }
            PartKind::Blank if has_title || has_text => Err("a blank page takes no title or text"),
            _ => Ok(()),
        }?;
        if self.body().chars().nth(Self::MAX_TEXT_CHARS).is_some() {
            return Err(format!("the text has more than {} characters", Self::MAX_TEXT_CHARS));
        }
        if let Some(count) = self.per_page.filter(|count| !Book::PER_PAGE.contains(count)) {
            return Err(BookError::PerPage(count).to_string());
        }
        let names = self.level_names.iter().flatten().map(|(_, name)| ("name of a level", &**name));
        (names.chain([("title", self.heading())]))
            .try_for_each(|(what, text)| check_text(what, text).map_err(|error| error.to_string()))
    }
}

impl<Puzzles> Part<Puzzles> {
    /// The same part, with the pictures that `read` makes of its puzzles if it has any.
    pub fn with_pictures<E>(
        self,
        read: impl FnOnce(Puzzles) -> Result<Vec<Picture>, E>,
    ) -> Result<Part, E> {
        let Self { kind, title, text, puzzles, per_page, level_names, symbols } = self;
        Ok(Part {
            kind,
            title,
            text,
            puzzles: puzzles.map(read).transpose()?,
            per_page,
            level_names,
            symbols,
        })
    }
}

/// The parts, if they make a book.
pub(super) fn checked(parts: impl IntoIterator<Item = Part>) -> Result<Vec<Part>, BookError> {
    let (mut checked, mut puzzles) = (Vec::new(), 0);
    for (place, mut part) in (1..).zip(parts) {
        let fault = |cause| BookError::Part { place, cause };
        if place > Book::MAX_PARTS {
            return Err(fault(format!("a book can have at most {} parts", Book::MAX_PARTS)));
        }
        part.check().and_then(|()| part.share_out_symbols()).map_err(fault)?;
        puzzles += part.pictures().len();
        if puzzles > Book::MAX_PUZZLES {
            return Err(BookError::TooManyPuzzles);
        }
        checked.push(part);
    }
    if puzzles == 0 { Err(BookError::NoPuzzles) } else { Ok(checked) }
}
