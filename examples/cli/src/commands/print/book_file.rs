//! The TOML file that describes a book.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use sudoku_engine::render::{Book, Length, LineWeight, NoteStyle, PageSize, Part, Style, Symbols};
use sudoku_engine::{Level, Puzzle};

use super::design::{Fonts, Optionally};
use crate::failure::Failure;
use crate::language::Language;

const MAX_BYTES: usize = 16 << 20;

/// Its keys are those of the call `book.pdf`, with the names of files in place of their contents.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BookFile {
    title: Option<String>,
    subtitle: Option<String>,
    author: Option<String>,
    front_matter: Option<bool>,
    rules: Option<bool>,
    large_print: Option<bool>,
    page: Option<Parsed<PageSize>>,
    margin: Option<Parsed<Length>>,
    gutter: Option<Parsed<Length>>,
    per_page: Option<usize>,
    first_number: Option<u32>,
    levels: Option<bool>,
    level_names: BTreeMap<Level, String>,
    sections: Option<bool>,
    answers: Option<bool>,
    answers_per_page: Option<usize>,
    language: Option<String>,
    catalogue: Option<PathBuf>,
    fonts: Vec<PathBuf>,
    bold_fonts: Vec<PathBuf>,
    style: StyleTable,
    pub parts: Vec<Part<Inputs>>,
    /// Where the files that it names are looked for.
    #[serde(skip)]
    folder: PathBuf,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct StyleTable {
    symbols: Option<Parsed<Symbols>>,
    notes: Option<NoteStyle>,
    colour: Option<bool>,
    coordinates: Option<bool>,
    lines: Option<LineWeight>,
    bold_givens: Option<bool>,
}

impl BookFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text =
            File::open(path).and_then(|file| io::read_to_string(file.take(MAX_BYTES as u64 + 1)));
        let text = text.map_err(|error| Failure::file(path, error))?;
        if text.len() > MAX_BYTES {
            return Err(Failure::file(path, format_args!("it is longer than {MAX_BYTES} bytes")));
        }
        let file: Self = toml::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            Failure::file(path, format_args!("line {line}: {}", error.message()))
        })?;
        if file.parts.is_empty() {
            return Err(Failure::file(path, "a book needs [[parts]], and puzzles in one of them"));
        }
        Ok(Self { folder: path.parent().unwrap_or(path).into(), ..file })
    }

    pub fn over(&self, book: Book) -> Book {
        let names = self.level_names.iter();
        (names.fold(book, |book, (level, name)| book.level_name(*level, name)))
            .maybe(self.title.as_deref(), Book::title)
            .maybe(self.subtitle.as_deref(), Book::subtitle)
            .maybe(self.author.as_deref(), Book::author)
            .maybe(self.front_matter, Book::front_matter)
            .maybe(self.rules, Book::rules)
            .maybe(self.large_print, Book::large_print)
            .maybe(self.page.map(|it| it.0), Book::page)
            .maybe(self.margin.map(|it| it.0), Book::margin)
            .maybe(self.gutter.map(|it| it.0), Book::gutter)
            .maybe(self.per_page, Book::per_page)
            .maybe(self.first_number, Book::first_number)
            .maybe(self.levels, Book::levels)
            .maybe(self.sections, Book::sections)
            .maybe(self.answers, Book::answers)
            .maybe(self.answers_per_page, Book::answers_per_page)
    }

    pub fn style(&self) -> Style {
        let table = &self.style;
        (Style::new().maybe(table.symbols.clone().map(|it| it.0), Style::symbols))
            .maybe(table.notes, Style::notes)
            .maybe(table.colour, Style::colour)
            .maybe(table.coordinates, Style::coordinates)
            .maybe(table.lines, Style::lines)
            .maybe(table.bold_givens, Style::bold_givens)
    }

    pub fn fonts(&self) -> Fonts {
        let found = |paths: &[PathBuf]| paths.iter().map(|path| self.folder.join(path)).collect();
        Fonts { font: found(&self.fonts), bold_font: found(&self.bold_fonts) }
    }

    pub fn language(&self) -> Language {
        let catalogue = self.catalogue.as_ref().map(|path| self.folder.join(path));
        Language { language: self.language.clone(), catalogue }
    }

    /// A section's `inputs`, as the command would be given them.
    pub fn arguments(&self, inputs: Vec<String>) -> Vec<OsString> {
        let argument = |input: String| match input.parse::<Puzzle>() {
            Ok(_) if !self.folder.join(&input).exists() => input.into(),
            _ => self.folder.join(input).into(),
        };
        inputs.into_iter().map(argument).collect()
    }
}

/// A value that is written as its text.
#[derive(Clone, Copy)]
struct Parsed<T>(T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map(Self).map_err(D::Error::custom)
    }
}

pub enum Inputs {
    /// One or more files, or puzzles themselves.
    Sudoku(Vec<String>),
    /// A file of meta-sudoku.
    Meta(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MetaTable {
    meta: String,
}

impl<'de> Deserialize<'de> for Inputs {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct OneOrMore;

        impl<'de> Visitor<'de> for OneOrMore {
            type Value = Inputs;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("the name of a file, or a list of files or puzzles")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Inputs, E> {
                Ok(Inputs::Sudoku(vec![text.into()]))
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Inputs, A::Error> {
                Ok(Inputs::Meta(MetaTable::deserialize(MapAccessDeserializer::new(table))?.meta))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Inputs, A::Error> {
                let inputs: Vec<String> = std::iter::from_fn(|| items.next_element().transpose())
                    .collect::<Result<_, _>>()?;
                if inputs.is_empty() {
                    Err(A::Error::invalid_length(0, &self))
                } else {
                    Ok(Inputs::Sudoku(inputs))
                }
            }
        }

        source.deserialize_any(OneOrMore)
    }
}
