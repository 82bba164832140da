use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Catalogue, Value};

type Name = Cow<'static, str>;
/// Shared, because a message is copied into each one that quotes it.
type Args = Option<Arc<[(Name, Value)]>>;

/// Something to say: the key of a sentence or a phrase, and the facts that it states.
///
/// It prints in English. Keys and arguments belong to the wording, so a later release may add to
/// them; a front end that meets a key that it does not know can show the English.
#[derive(Debug, Clone, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Words"))]
pub struct Message {
    /// Its name in a catalogue.
    key: Name,
    /// Its arguments, by name.
    #[serde(default, serialize_with = "write_args", deserialize_with = "read_args")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Value>"))]
    args: Args,
}

/// A [`Message`] from its key and arguments: `message!("result-is", cell, digit = five)`. A test
/// reads these calls to check the catalogues, so the key is always a literal.
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::with_args($key, [$((
            stringify!($name).into(),
            $crate::words::Value::from(message!(@value $name $($value)?)),
        )),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use message;

impl Message {
    /// The message with this key and no arguments.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: None }
    }

    #[inline]
    pub(crate) fn with_args<const N: usize>(key: &'static str, args: [(Name, Value); N]) -> Self {
        Self { key: key.into(), args: (N > 0).then(|| args.into()) }
    }

    /// The title of one of a family of named things, whose key is `technique-x_wing` or the like.
    pub(crate) fn title(family: &str, name: &str) -> Self {
        Self::new([family, "-", name].concat())
    }

    /// The paragraph that goes with a [title](Message::title).
    pub(crate) fn description(family: &str, name: &str) -> Self {
        Self::new([family, "-", name, "-description"].concat())
    }

    /// The same for one of the family that its key names.
    pub(crate) fn for_member(self, name: &str) -> Self {
        Self { key: Self::title(&self.key, name).key, ..self }
    }

    /// Text that no catalogue changes.
    pub(crate) fn verbatim(text: impl Into<String>) -> Self {
        message!("text", text = text.into())
    }

    /// Its name in a catalogue.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its arguments, with their names.
    pub fn args(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.args.as_deref().unwrap_or_default().iter().map(|(name, value)| (&**name, value))
    }

    /// The argument with this name.
    pub fn arg(&self, name: &str) -> Option<&Value> {
        self.args().find_map(|(other, value)| (other == name).then_some(value))
    }
}

/// The order of the arguments does not count, since JSON need not keep it.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        (self.key(), self.args().count()) == (other.key(), other.args().count())
            && self.args().all(|(name, value)| other.arg(name) == Some(value))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalogue::english().text(self))
    }
}

fn write_args<S: Serializer>(args: &Args, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map(args.as_deref().unwrap_or_default().iter().map(|(name, value)| (name, value)))
}

fn read_args<'de, D: Deserializer<'de>>(source: D) -> Result<Args, D::Error> {
    BTreeMap::<Name, Value>::deserialize(source).map(|args| Some(args.into_iter().collect()))
}
