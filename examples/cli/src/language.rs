//! The language of hints, steps and books.

use std::path::PathBuf;

use clap::Args;
use sudoku_engine::words::{Catalogue, CatalogueError};

use crate::failure::{Failure, remark};
use crate::text_file;

#[derive(Args, Default, PartialEq)]
pub struct Language {
    /// The language of the words: en, es or ja, or any other with --catalogue [default: en]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
    /// A file of your own messages, in Fluent
    #[arg(long, value_name = "FILE")]
    pub catalogue: Option<PathBuf>,
}

impl Language {
    pub fn catalogue(&self) -> Result<Catalogue, Failure> {
        let language = self.language.as_deref().unwrap_or("en");
        let Some(path) = &self.catalogue else {
            return Catalogue::new(language).map_err(Failure::usage);
        };
        let source = text_file::open(path, Catalogue::MAX_BYTES)?;
        let catalogue = Catalogue::load(language, &source).map_err(|error| match error {
            CatalogueError::BadLanguage(_) => Failure::usage(error),
            _ => Failure::file(path, error),
        })?;
        if let missing @ [first, ..] = &catalogue.missing()[..] {
            let count = missing.len();
            remark(format_args!(
                "{}: {count} messages, such as {first}, stay in English",
                path.display()
            ));
        }
        Ok(catalogue)
    }
}
