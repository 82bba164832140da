//! Reading JSON so that an error names the key where it is, such as `rules.cages[0].sum`.

use serde::{Deserialize, Deserializer};

use crate::names::{excerpt, one_line_cause};

/// The value in `source`, or one line that says what is wrong and under which key.
pub(crate) fn read<'de, T: Deserialize<'de>>(source: impl Deserializer<'de>) -> Result<T, String> {
    serde_path_to_error::deserialize(source).map_err(|error| match &*error.path().to_string() {
        // The whole value, and a key of it that could not be read.
        "." | "?" => one_line_cause(error.inner()),
        path => one_line_cause(format!("{}, in {}", error.inner(), excerpt(path))),
    })
}

/// Like [`read`], for a text that is one JSON value and nothing else.
pub(crate) fn parse<'de, T: Deserialize<'de>>(json: &'de str) -> Result<T, String> {
    let mut source = serde_json::Deserializer::from_str(json);
    let value = read(&mut source)?;
    source.end().map(|()| value).map_err(one_line_cause)
}
