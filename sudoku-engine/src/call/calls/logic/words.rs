//! Words in other languages.

use std::collections::BTreeMap;

use crate::board::RuleKind;
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Object};
use crate::logic::{Level, Technique};
use crate::sorting::inserted;
use crate::words::{Catalogue, CatalogueError, Message};

impl Subject for Catalogue {
    const KIND: &str = "catalogue";
}

requests! {
    /// A language, and any messages of your own.
    #[cfg_attr(feature = "schema", schemars(rename = "CatalogueOptions"))]
    pub(in crate::call) struct CatalogueForm {
        /// A tag such as `es` or `pt-BR`.
        language: String,
        /// Your own messages, in Fluent. The engine's stand in for those that it lacks.
        source: Option<String>,
    }

    pub(super) struct Say {
        words: Message,
    }

    pub(super) struct Translate {
        value: serde_json::Value,
    }
}

replies! {
    /// What the engine's names mean, by name.
    pub(super) struct Glossary {
        techniques: BTreeMap<&'static str, Term>,
        rules: BTreeMap<&'static str, Term>,
        levels: BTreeMap<&'static str, Term>,
    }

    /// A technique, a rule or a level, for people.
    pub(super) struct Term {
        /// Its name as a heading.
        title: String,
        /// A paragraph about it.
        description: String,
    }
}

impl CatalogueForm {
    /// The catalogue of a call that takes a `language` of the engine's, or a `catalogue`.
    #[cfg(any(feature = "formats", feature = "pdf"))]
    pub(in crate::call) fn either(
        language: Option<String>,
        own: Option<Self>,
    ) -> Answer<Catalogue> {
        match (language, own) {
            (None, None) => Ok(Catalogue::default()),
            (Some(language), None) => Catalogue::new(&language).at("language"),
            (None, Some(own)) => own.read().at("catalogue"),
            (Some(_), Some(_)) => {
                Err(crate::call::CallError::bad_request("the `catalogue` has its own")
                    .at("language"))
            }
        }
    }

    fn read(self) -> Answer<Catalogue> {
        let catalogue = match self.source {
            Some(source) => Catalogue::load(&self.language, &source),
            None => Catalogue::new(&self.language),
        };
        let is_source =
            matches!(catalogue, Err(CatalogueError::TooLong | CatalogueError::Syntax { .. }));
        catalogue.at(if is_source { "source" } else { "language" })
    }
}

pub(super) fn new(with: CatalogueForm, session: &mut Session) -> Answer<Object> {
    Ok(session.keep(with.read()?))
}

pub(super) fn text(catalogue: &mut Catalogue, with: Say, _: &mut Session) -> Answer<String> {
    Ok(catalogue.text(&with.words))
}

pub(super) fn translate(
    on: &mut Catalogue,
    mut with: Translate,
    _: &mut Session,
) -> Answer<serde_json::Value> {
    on.translate(&mut with.value);
    Ok(with.value)
}

pub(super) fn glossary(catalogue: &mut Catalogue, _: Nothing, _: &mut Session) -> Answer<Glossary> {
    let term = |name, title, description| {
        (name, Term { title: catalogue.text(&title), description: catalogue.text(&description) })
    };
    let techniques = Technique::ALL.iter().map(|it| term(it.name(), it.words(), it.description()));
    let rules = RuleKind::ALL.iter().map(|it| term(it.name(), it.words(), it.description()));
    let levels = Level::ALL.iter().map(|it| term(it.name(), it.words(), it.description()));
    Ok(Glossary {
        techniques: inserted(techniques),
        rules: inserted(rules),
        levels: inserted(levels),
    })
}

pub(super) fn missing(
    catalogue: &mut Catalogue,
    _: Nothing,
    _: &mut Session,
) -> Answer<Vec<&'static str>> {
    Ok(catalogue.missing())
}

pub(super) fn languages(
    _: Nothing,
    _: &mut Session,
) -> Answer<BTreeMap<&'static str, &'static str>> {
    let with_source = |language| Ok((language, Catalogue::source(language)?));
    let sources: Answer<Vec<_>> = Catalogue::languages().into_iter().map(with_source).collect();
    sources.map(inserted)
}
