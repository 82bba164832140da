//! What the JSON forms share: the version, and errors in reading them.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::names::{one_line_cause, schema_as};

/// The `version` of commands, replies, events, views and logs.
pub const JSON_VERSION: u64 = 1;

/// The JSON Schema of the commands, replies, events, views and logs of this release. A later one
/// may send more than it allows.
pub const JSON_SCHEMA: &str = include_str!("schema.json");

/// Why some JSON cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is in a version of the form that this engine does not have.
    #[error("the {what} has version {found}, but this engine reads up to version {newest}")]
    #[non_exhaustive]
    Version {
        /// What was being read.
        what: &'static str,
        /// Its version.
        found: u64,
        /// The newest version that this engine has.
        newest: u64,
    },
    /// It is cut off, is not of the right shape, or describes something impossible.
    #[error("bad {what}: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// What was being read.
        what: &'static str,
        /// What is wrong, and where.
        cause: String,
    },
}

/// A `version` field: it writes the current version, and reads no other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Version;

schema_as!(Version, u64);

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(JSON_VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match u64::deserialize(source)? {
            JSON_VERSION => Ok(Self),
            found => Err(Error::custom(format_args!("version {found} is not {JSON_VERSION}"))),
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<T, ReadError> {
    read_up_to::<T, JSON_VERSION>(what, json)
}

/// Reads a form whose versions run from 1 to `NEWEST`.
pub(super) fn read_up_to<T: DeserializeOwned, const NEWEST: u64>(
    what: &'static str,
    json: &str,
) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // Another version may fail in any way, and then its version is the cause to name.
    serde_json::from_str(json).map_err(|error| match serde_json::from_str(json) {
        Ok(Header { version: found }) if !(1..=NEWEST).contains(&found) => {
            ReadError::Version { what, found, newest: NEWEST }
        }
        _ => ReadError::Damaged { what, cause: one_line_cause(error) },
    })
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key in these forms is a string")
}

/// Adds the `type` that serde writes for a tagged struct, which schemars leaves out.
#[cfg(feature = "schema")]
pub(super) fn tag(name: &'static str) -> impl FnMut(&mut schemars::Schema) {
    move |schema| {
        let object = schema.ensure_object();
        object["properties"]["type"] = serde_json::json!({ "const": name });
        object["required"].as_array_mut().expect("it has a version").push("type".into());
    }
}

/// Gives a type `to_json` and `from_json`.
macro_rules! json_methods {
    ($type:ty, $what:literal) => {
        impl $type {
            /// The JSON form, on one line.
            pub fn to_json(&self) -> String {
                $crate::race::wire::write(self)
            }

            /// Reads the JSON form.
            pub fn from_json(json: &str) -> Result<Self, $crate::race::ReadError> {
                $crate::race::wire::read($what, json)
            }
        }
    };
}

pub(super) use json_methods;
