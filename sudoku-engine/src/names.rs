//! Enums that have one name in text, in JSON and in every binding.

/// A word that names nothing of the kind asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {word:?}; expected one of: {}", expected.join(", "))]
pub struct UnknownName {
    kind: &'static str,
    word: String,
    expected: &'static [&'static str],
}

/// How much of a wrong word an error repeats.
const QUOTED_CHARS: usize = 40;

/// The start of `text`, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

/// The message of another crate's parser, which may repeat any amount of its input, as one line
/// with no control characters. A long one keeps its end, which says what was expected and where.
pub(crate) fn one_line_cause(error: impl std::fmt::Display) -> String {
    const HEAD: usize = 100;
    const TAIL: usize = 1000;
    let message = error.to_string();
    let count = message.chars().count();
    let mut line = String::new();
    for (place, symbol) in message.chars().enumerate() {
        match symbol {
            _ if place >= HEAD && place + TAIL < count => {
                line.extend((place == HEAD).then_some('…'))
            }
            _ if symbol.is_control() => line.extend(symbol.escape_debug()),
            _ => line.push(symbol),
        }
    }
    line
}

/// Finds `word` among `names`, whatever its case and whether it has hyphens, spaces or underscores.
pub(crate) fn position(
    kind: &'static str,
    names: &'static [&'static str],
    word: &str,
) -> Result<usize, UnknownName> {
    let fold =
        |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
    names
        .iter()
        .position(|name| name.bytes().eq(word.bytes().map(fold)))
        .ok_or_else(|| UnknownName { kind, word: excerpt(word), expected: names })
}

/// Reads an optional field whose value is written as its text.
pub(crate) fn parsed<
    'de,
    T: std::str::FromStr<Err: std::fmt::Display>,
    D: serde::Deserializer<'de>,
>(
    source: D,
) -> Result<Option<T>, D::Error> {
    let text: Option<String> = serde::Deserialize::deserialize(source)?;
    text.map(|text| text.parse()).transpose().map_err(serde::de::Error::custom)
}

/// Declares a non-exhaustive enum with `ALL`, `name`, `Display`, `FromStr` and serde forms.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident as $kind:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $vis enum $type {
            $(
                $(#[$variant_meta])*
                #[cfg_attr(feature = "schema", schemars(rename = $name))]
                $variant,
            )+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used in text, in JSON and in the bindings.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::names::position($kind, &[$($name),+], word).map(|index| Self::ALL[index])
            }
        }

        $crate::names::serde_as_text!($type);
    };
}

/// Makes a type's JSON form the string of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                <String as ::serde::Deserialize>::deserialize(source)?
                    .parse()
                    .map_err(::serde::de::Error::custom)
            }
        }
    };
}

/// Gives a type the JSON Schema of the form through which its serde impls go.
macro_rules! schema_as {
    ($type:ident, $form:ty) => {
        #[cfg(feature = "schema")]
        impl ::schemars::JsonSchema for $type {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut ::schemars::SchemaGenerator) -> ::schemars::Schema {
                <$form>::json_schema(generator)
            }
        }
    };
}

pub(crate) use {named_enum, schema_as, serde_as_text};
