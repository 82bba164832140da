//! Parsers for the values of options.

use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

/// Parses `24-28`, one number, or a range with an end left out.
pub fn range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    least: T,
    most: T,
) -> Result<(T, T), String> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    let end =
        |text: &str, open| if text.is_empty() { Some(open) } else { text.trim().parse().ok() };
    match end(from, least).zip(end(to, most)).filter(|_| !matches!(text, "" | "-")) {
        Some((from, to)) if from <= to => Ok((from, to)),
        _ => Err("expected a number, or a range from low to high such as 24-28".into()),
    }
}

/// Parses one of the engine's names as the engine does, and lists them in the help.
#[derive(Clone)]
pub struct Named<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T> TypedValueParser for Named<T>
where
    T: FromStr<Err: Display> + Copy + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |word: &str| word.parse::<T>().map_err(|error| error.to_string());
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&value| self.1(value).into())))
    }
}

macro_rules! named {
    ($type:ty) => {
        $crate::values::Named(<$type>::ALL, <$type>::name)
    };
}

pub(crate) use named;
