//! The arguments and values that several families of calls share.

use std::borrow::Cow;
use std::marker::PhantomData;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::declare::Subject;
use super::error::{Answer, At};
use super::{ErrorKind, MAX_COUNT, Session};
use crate::Seed;
use crate::game::Settings;
use crate::names::schema_as;

requests! {
    pub(super) struct Nothing {}

    pub(super) struct Now {
        /// The time in milliseconds, on any clock.
        pub now: u64,
    }

    pub(super) struct Within {
        /// The most steps of work. The default is enough for any published puzzle.
        pub budget: Option<u64>,
    }

    pub(super) struct Searching {
        /// The most steps of work. The default is enough for any published puzzle.
        pub budget: Option<u64>,
        /// The most threads for a search that proves long: 1 by default, or 0 for one for each core.
        pub threads: Option<usize>,
    }
}

/// Some of the settings. Those that are left out stay as they are.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct SettingsChanges(serde_json::Map<String, serde_json::Value>);

schema_as!(SettingsChanges, Settings);

impl SettingsChanges {
    pub fn made_to(self, settings: Settings) -> Answer<Settings> {
        settings.with_fields(self.0).at("settings")
    }
}

/// The number of an object that the session keeps until it is freed.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ObjectNumber"))]
pub(super) struct Object(pub u64);

/// The function of every `copy` call.
pub(super) fn copy<T: Subject>(
    object: &mut T,
    _: Nothing,
    session: &mut Session,
) -> Answer<Object> {
    Ok(session.keep(object.clone()))
}

/// A `T` as JSON, or a string that holds it. It is left for `T`'s own reader, which has its limits
/// and its kinds of error.
#[derive(Deserialize)]
#[serde(transparent, bound = "")]
pub(super) struct Unread<T>(Box<RawValue>, #[serde(skip)] PhantomData<T>);

impl<T> Unread<T> {
    pub fn text(&self) -> Cow<'_, str> {
        text_of(&self.0)
    }
}

/// What a JSON string holds, or any other JSON as it is.
pub(super) fn text_of(json: &RawValue) -> Cow<'_, str> {
    let string = json.get().starts_with('"').then(|| serde_json::from_str(json.get()).ok());
    string.flatten().map_or(Cow::Borrowed(json.get()), Cow::Owned)
}

/// A seed, as a number or as its text.
pub(super) struct SeedForm(pub Seed);

impl SeedForm {
    /// The seed that was given, or a fresh one.
    pub fn or_random(seed: Option<Self>) -> Answer<Seed> {
        Ok(seed.map_or_else(Seed::random, |seed| Ok(seed.0))?)
    }
}

impl<'de> Deserialize<'de> for SeedForm {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct NumberOrText;

        impl Visitor<'_> for NumberOrText {
            type Value = Seed;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a whole number from 0, or 64 hexadecimal digits")
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Seed, E> {
                Ok(number.into())
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Seed, E> {
                text.parse().map_err(E::custom)
            }
        }

        source.deserialize_any(NumberOrText).map(Self)
    }
}

/// Refuses to give more than [`MAX_COUNT`] things at once.
pub(super) fn check_count(count: u64) -> Answer<u64> {
    let cause = format_args!("one call gives at most {MAX_COUNT}, not {count}");
    if count <= MAX_COUNT { Ok(count) } else { Err(ErrorKind::InvalidArgument.because(cause)) }
}

/// Applies a builder's setter if its option was given.
pub(super) trait Optionally: Sized {
    fn maybe<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Optionally for Builder {}

/// Stands for a view, an event or a reply.
pub(super) enum TableMessage {}
