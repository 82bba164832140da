use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use super::{MAX_NAME_CHARS, Refusal, RefusalKind};
use crate::names::serde_as_text;
use crate::words::message;

/// A person's public id. Everyone at the table sees it, so it is not a credential.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(Arc<str>);

impl PersonId {
    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Refuses an id or a display name that is blank, too long or has a control character.
pub(super) fn check_name(what: &'static str, text: &str) -> Result<(), Refusal> {
    let fault = if text.chars().nth(MAX_NAME_CHARS).is_some() {
        message!("refusal-bad_name-long", what, characters = MAX_NAME_CHARS)
    } else if text.trim().is_empty() {
        message!("refusal-bad_name-blank", what)
    } else if let Some(place) = text.chars().position(char::is_control) {
        message!("refusal-bad_name-control", what, position = place + 1)
    } else {
        return Ok(());
    };
    Err(Refusal::new(RefusalKind::BadName, fault))
}

impl FromStr for PersonId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        check_name("id", text).map(|()| Self(text.into()))
    }
}

serde_as_text!(PersonId);

impl Deref for PersonId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for PersonId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl PartialEq<str> for PersonId {
    fn eq(&self, other: &str) -> bool {
        *self.0 == *other
    }
}

impl PartialEq<&str> for PersonId {
    fn eq(&self, other: &&str) -> bool {
        *self.0 == **other
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
