use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Message;
use crate::names::named_enum;

/// An argument of a message. Its JSON form is an object with one key, such as `{"cell": [0, 2]}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WordsValue"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Value {
    /// A count, a total or the like.
    Number(i64),
    /// A digit, from 1. Those past 9 are written as letters.
    Digit(u8),
    /// A cell's row and column, each from 0.
    Cell(u8, u8),
    /// A house.
    #[non_exhaustive]
    House {
        /// The name of its kind, such as `row`.
        kind: Cow<'static, str>,
        /// Its place among the houses of that kind, from 0.
        number: u8,
        /// Among overlapping grids, the one in which it has that place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grid: Option<Box<Message>>,
    },
    /// Text that is the same in every language, such as a person's name.
    Text(Cow<'static, str>),
    /// Another message.
    Words(Message),
    /// Several values. A catalogue also gets their number, as the argument's name and `_count`.
    List {
        /// What stands between them.
        join: Join,
        /// The values, in order.
        items: Vec<Value>,
    },
}

named_enum! {
    /// What stands between the items of a list.
    pub enum Join as "join" {
        /// `a, b and c`.
        And = "and",
        /// `a, b or c`.
        Or = "or",
        /// `a, b, c`.
        Commas = "commas",
        /// `a, and b`, for items that may have lists in them.
        Clauses = "clauses",
        /// `a, then b`.
        Then = "then",
        /// Whole sentences.
        Sentences = "sentences",
        /// `a+b`.
        Plus = "plus",
        /// `a×b`.
        Times = "times",
    }
}

impl Join {
    pub(crate) fn of(self, items: impl IntoIterator<Item: Into<Value>>) -> Value {
        Value::List { join: self, items: items.into_iter().map(Into::into).collect() }
    }
}

pub(crate) fn and(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::And.of(items)
}

pub(crate) fn or(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Or.of(items)
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Words(message)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// A catalogue can choose its wording by such a word: `{ $state -> [away] … }`.
impl From<&'static str> for Value {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number((number as u64).min(i64::MAX as u64) as i64)
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize);

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}
