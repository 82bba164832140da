//! The TOML file that describes a book.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use sudoku_engine::Puzzle;
use sudoku_engine::render::{BookDesign, Style, Theme};

use super::design::Fonts;
use crate::failure::Failure;
use crate::language::Language;
use crate::text_file;

const MAX_BYTES: usize = 16 << 20;

pub struct BookFile {
    /// What the call `book.pdf` takes, with the names of files in place of their contents.
    pub design: BookDesign<Inputs, PathBuf, PathBuf>,
    /// Where the files that it names are looked for.
    folder: PathBuf,
}

impl BookFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = text_file::open(path, MAX_BYTES)?;
        let design = toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = text_file::line_after(before);
            Failure::file(path, format_args!("line {line}: {}", error.message()))
        })?;
        let file = Self { design, folder: path.parent().unwrap_or(path).into() };
        if file.design.budget.is_some() {
            return Err(Failure::file(path, "the budget is not part of a book: use --budget"));
        }
        if file.style() != file.style().theme(Theme::Light).clear(false).width(0) {
            return Err(Failure::file(path, "theme, clear and width are for an SVG or a PNG"));
        }
        Ok(file)
    }

    pub fn style(&self) -> Style {
        self.design.style.clone().unwrap_or_default()
    }

    pub fn fonts(&self) -> Fonts {
        let found = |paths: &Option<Vec<PathBuf>>| {
            paths.iter().flatten().map(|path| self.folder.join(path)).collect()
        };
        Fonts { font: found(&self.design.fonts), bold_font: found(&self.design.bold_fonts) }
    }

    pub fn language(&self) -> Language {
        let catalogue = self.design.catalogue.as_ref().map(|path| self.folder.join(path));
        Language { language: self.design.language.clone(), catalogue }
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
