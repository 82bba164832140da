use std::fmt;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::shipped::SHIPPED;
use super::writer::Writer;
use super::{Message, source};
use crate::names::excerpt;

/// The wording of every message in one language, in [Fluent](https://projectfluent.org).
///
/// A message that it lacks, or cannot fill in, is given in English. Clones share one catalogue.
#[derive(Clone)]
pub struct Catalogue(Arc<Inner>);

struct Inner {
    language: String,
    keys: Vec<String>,
    bundle: FluentBundle<FluentResource>,
    fallback: Option<Catalogue>,
    /// The names of the cells, which are most of what is ever written, by row and column.
    cells: Vec<[OnceLock<String>; CACHED_SIDE]>,
}

const CACHED_SIDE: usize = 25;

/// Why there is no catalogue.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CatalogueError {
    /// No catalogue comes with the engine for this language.
    #[error("there is no catalogue for {0:?}; expected one of: {all}", all = Catalogue::languages().join(", "))]
    UnknownLanguage(String),
    /// This is not a language tag.
    #[error("{0:?} is not a language tag, such as fr or pt-BR")]
    BadLanguage(String),
    /// The text is longer than [`Catalogue::MAX_BYTES`].
    #[error("a catalogue has at most {} bytes", Catalogue::MAX_BYTES)]
    TooLong,
    /// The text is not Fluent.
    #[error("line {line} of the catalogue: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// Where, from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
}

impl Catalogue {
    /// The most text that a catalogue may have.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The one that everything prints with.
    pub fn english() -> &'static Self {
        Self::shipped_at(0)
    }

    /// The tags of the catalogues that come with the engine. All but English need the feature
    /// `languages`, and are model-translated.
    pub fn languages() -> Vec<&'static str> {
        SHIPPED.iter().map(|&(tag, _)| tag).collect()
    }

    /// The catalogue that comes with the engine for a language, such as `es` or `es-MX`.
    pub fn new(language: &str) -> Result<Self, CatalogueError> {
        Ok(Self::shipped_at(place_of(language)?).clone())
    }

    /// The Fluent text of a catalogue that comes with the engine, to start a translation from.
    pub fn source(language: &str) -> Result<&'static str, CatalogueError> {
        Ok(SHIPPED[place_of(language)?].1)
    }

    /// A catalogue of your own. What `source` lacks comes from the engine's catalogue for
    /// `language`, if there is one, so it can also reword a few messages.
    pub fn load(language: &str, source: &str) -> Result<Self, CatalogueError> {
        let fallback = Self::shipped_at(place_of(language).unwrap_or(0));
        Self::read(language, source, Some(fallback.clone()))
    }

    fn shipped_at(place: usize) -> &'static Self {
        static READ: [OnceLock<Catalogue>; SHIPPED.len()] = [const { OnceLock::new() }; _];
        READ[place].get_or_init(|| {
            let (language, source) = SHIPPED[place];
            let fallback = (place > 0).then(|| Self::english().clone());
            Self::read(language, source, fallback).expect("a test reads every catalogue")
        })
    }

    fn read(language: &str, source: &str, fallback: Option<Self>) -> Result<Self, CatalogueError> {
        let tag = language.parse().map_err(|_| CatalogueError::BadLanguage(excerpt(language)))?;
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Its marks for bidirectional text would show in terminals and in books.
        bundle.set_use_isolating(false);
        let mut keys = Vec::new();
        for resource in source::parse(source)? {
            keys.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let (language, cells) =
            (bundle.locales[0].to_string(), vec![Default::default(); CACHED_SIDE]);
        Ok(Self(Arc::new(Inner { language, keys, bundle, fallback, cells })))
    }

    /// Its language's tag.
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// The keys of the messages that it has no wording for in its own language.
    pub fn missing(&self) -> Vec<&'static str> {
        let own_language = place_of(self.language()).ok().map(Self::shipped_at);
        let has = |key: &&str| {
            [self].into_iter().chain(own_language).any(|it| it.0.bundle.has_message(key))
        };
        Self::english().0.keys.iter().map(String::as_str).filter(|key| !has(key)).collect()
    }

    /// `message` in its language. A key that no catalogue has stands for itself.
    pub fn text(&self, message: &Message) -> String {
        Writer::new(self).message(message)
    }

    /// The wording of `key`, or of its `attribute` if it has that, filled in.
    pub(super) fn fill(&self, key: &str, attribute: Option<&str>, args: &FluentArgs) -> String {
        let filled = |catalogue: &Self| {
            let (bundle, mut errors) = (&catalogue.0.bundle, Vec::new());
            let message = bundle.get_message(key)?;
            let pattern = attribute.and_then(|name| message.get_attribute(name));
            let pattern = pattern.map(|it| it.value()).or(message.value())?;
            let text = bundle.format_pattern(pattern, Some(args), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        };
        let mut catalogues = std::iter::successors(Some(self), |it| it.0.fallback.as_ref());
        catalogues.find_map(filled).unwrap_or_else(|| key.to_owned())
    }

    pub(super) fn has_attribute(&self, key: &str, attribute: &str) -> bool {
        let mut catalogues = std::iter::successors(Some(self), |it| it.0.fallback.as_ref());
        let message = catalogues.find_map(|it| it.0.bundle.get_message(key));
        message.is_some_and(|message| message.get_attribute(attribute).is_some())
    }

    pub(super) fn cell_name(&self, row: u8, column: u8) -> Option<&OnceLock<String>> {
        self.0.cells.get(usize::from(row))?.get(usize::from(column))
    }
}

/// Where the shipped catalogue for a tag is, whatever its region.
fn place_of(language: &str) -> Result<usize, CatalogueError> {
    let primary = language.split(['-', '_']).next().unwrap_or_default();
    let place = SHIPPED.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(primary));
    place.ok_or_else(|| CatalogueError::UnknownLanguage(excerpt(language)))
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::english().clone()
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalogue({})", self.language())
    }
}
