use std::fmt;
use std::sync::{Arc, OnceLock};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;

use super::shipped::SHIPPED;
use super::source::Wording;
use super::writer::Writer;
use super::{Message, source};
use crate::names::excerpt;
use crate::sorting::Sorting;

/// The wording of every message in one language, in [Fluent](https://projectfluent.org).
///
/// A message that it lacks, or cannot fill in, is given in English. Clones share one catalogue.
#[derive(Clone)]
pub struct Catalogue(Arc<Inner>);

struct Inner {
    language: String,
    plurals: Option<PluralRules>,
    wordings: FxHashMap<String, Wording>,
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
        let tag: LanguageIdentifier =
            language.parse().map_err(|_| CatalogueError::BadLanguage(excerpt(language)))?;
        let plurals = |tag| PluralRules::create(tag, PluralRuleType::CARDINAL).ok();
        let anywhere = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
        Ok(Self(Arc::new(Inner {
            language: tag.to_string(),
            plurals: plurals(tag).or_else(|| plurals(anywhere)),
            wordings: source::parse(source)?.into_iter().collect(),
            fallback,
            cells: vec![Default::default(); CACHED_SIDE],
        })))
    }

    /// Its language's tag.
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// Whether it is the one that the engine's text is already in.
    pub(crate) fn is_english(&self) -> bool {
        self.0.fallback.is_none()
    }

    /// The keys of the messages that it has no wording for in its own language.
    pub fn missing(&self) -> Vec<&'static str> {
        let own_language = place_of(self.language()).ok().map(Self::shipped_at);
        let has =
            |key: &&str| [self].into_iter().chain(own_language).any(|it| it.wording(key).is_some());
        let keys = Self::english().0.wordings.keys().map(String::as_str);
        let mut missing: Vec<_> = keys.filter(|key| !key.starts_with('-') && !has(key)).collect();
        missing.order();
        missing
    }

    /// `message` in its language. A key that no catalogue has stands for itself.
    pub fn text(&self, message: &Message) -> String {
        let mut writer = Writer::new(self);
        writer.message(message);
        writer.out
    }

    pub(super) fn with_fallbacks(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| it.0.fallback.as_ref())
    }

    pub(super) fn wording(&self, key: &str) -> Option<&Wording> {
        self.0.wordings.get(key)
    }

    pub(super) fn plural_category(&self, number: i64) -> &'static str {
        match self.0.plurals.as_ref().map(|rules| rules.select(number.unsigned_abs())) {
            Some(Ok(PluralCategory::ZERO)) => "zero",
            Some(Ok(PluralCategory::ONE)) => "one",
            Some(Ok(PluralCategory::TWO)) => "two",
            Some(Ok(PluralCategory::FEW)) => "few",
            Some(Ok(PluralCategory::MANY)) => "many",
            _ => "other",
        }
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
