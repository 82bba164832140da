//! How a call is declared: a struct of arguments, a function, and a row that names them.
//!
//! The function is `fn(Arguments, &mut Session)`, or `fn(&mut Subject, Arguments, &mut Session)` if
//! the call is made on an object. Its types are all that the schema needs.

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Answer;
use super::{CallError, ErrorKind, Session};
use crate::board::Puzzle;

/// Declares structs of arguments. They refuse a field that they do not know, which may be a typo.
macro_rules! requests {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident { $($fields:tt)* })+) => {$(
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, expecting = "an object")]
        $(#[$meta])*
        $vis struct $name { $($fields)* }
    )+};
}

/// Declares structs that calls give.
macro_rules! replies {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident { $($fields:tt)* })+) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$meta])*
        $vis struct $name { $($fields)* }
    )+};
}

/// Declares a file's `CALLS`: for each, its documentation, its name and its function.
macro_rules! calls {
    ($($(#[doc = $doc:literal])+ $name:literal: $function:expr,)+) => {
        pub(super) const CALLS: &[$crate::call::declare::Call] = &[$({
            use $crate::call::declare::{Call, Function};
            Call {
                name: $name,
                run: |subject, with, session| Function::run($function, subject, with, session),
                #[cfg(feature = "schema")]
                about: (concat!($($doc, "\n"),+), |schemas| Function::describe($function, schemas)),
            }
        }),+];
    };
}

/// One row of the table of calls.
pub(super) struct Call {
    pub name: &'static str,
    /// Takes the subject and the JSON of the arguments, and returns the JSON of what it gives.
    pub run: fn(Option<&mut dyn Any>, &str, &mut Session) -> Answer<String>,
    #[cfg(feature = "schema")]
    pub about: (&'static str, fn(&mut super::schema::Schemas) -> super::schema::Signature),
}

/// A kind of object on which calls are made.
pub(super) trait Subject: Any + Send + Clone {
    /// Its name in errors and in the schema.
    const KIND: &str;
}

impl Subject for Puzzle {
    const KIND: &str = "puzzle";
}

#[cfg(feature = "schema")]
pub(super) use schemars::JsonSchema as Described;

/// Stands for `JsonSchema` in a build without it.
#[cfg(not(feature = "schema"))]
pub(super) trait Described {}

#[cfg(not(feature = "schema"))]
impl<T> Described for T {}

/// A function that can be a call. `Shape` only tells the two impls apart.
pub(super) trait Function<Shape> {
    fn run(self, on: Option<&mut dyn Any>, with: &str, session: &mut Session) -> Answer<String>;

    #[cfg(feature = "schema")]
    fn describe(self, schemas: &mut super::schema::Schemas) -> super::schema::Signature;
}

impl<F, With, Gives> Function<(With, Gives)> for F
where
    F: Fn(With, &mut Session) -> Answer<Gives>,
    With: DeserializeOwned + Described,
    Gives: Serialize + Described,
{
    fn run(self, on: Option<&mut dyn Any>, with: &str, session: &mut Session) -> Answer<String> {
        if on.is_some() {
            return Err(ErrorKind::BadRequest.because("this call is made on nothing").at("on"));
        }
        self(read(with)?, session).map(|gives| write(&gives))
    }

    #[cfg(feature = "schema")]
    fn describe(self, schemas: &mut super::schema::Schemas) -> super::schema::Signature {
        schemas.signature::<With, Gives>(None)
    }
}

impl<F, On, With, Gives> Function<(On, With, Gives)> for F
where
    F: Fn(&mut On, With, &mut Session) -> Answer<Gives>,
    On: Subject,
    With: DeserializeOwned + Described,
    Gives: Serialize + Described,
{
    fn run(self, on: Option<&mut dyn Any>, with: &str, session: &mut Session) -> Answer<String> {
        let subject = on.and_then(|on| on.downcast_mut()).ok_or_else(|| needs(On::KIND))?;
        self(subject, read(with)?, session).map(|gives| write(&gives))
    }

    #[cfg(feature = "schema")]
    fn describe(self, schemas: &mut super::schema::Schemas) -> super::schema::Signature {
        schemas.signature::<With, Gives>(Some(On::KIND))
    }
}

fn needs(kind: &str) -> CallError {
    ErrorKind::BadRequest.because(format_args!("this call must be made on a {kind}")).at("on")
}

/// Reads one JSON object. An error names its field.
pub(super) fn read<'json, T: serde::Deserialize<'json>>(json: &'json str) -> Answer<T> {
    // serde would fill a struct from an array, in the order of fields that may be added to.
    if json.trim_start().starts_with('[') {
        return Err(ErrorKind::BadRequest.because("expected an object, not an array"));
    }
    let mut source = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut source).map_err(CallError::unreadable)?;
    source.end().map_err(|error| ErrorKind::BadRequest.because(error))?;
    Ok(value)
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key in these forms is a string")
}
