mod book_file;
mod design;
mod manuscript;
mod press;

use std::path::Path;

use clap::Args;
use sudoku_engine::render::{Book, BookError, Part};

use self::book_file::{BookFile, Inputs};
use self::manuscript::Choice;
pub use self::manuscript::Manuscript;
pub use self::press::Press;
use self::press::Product;
use crate::failure::{Failure, Outcome};
use crate::input::{Entry, Input};
use crate::options::Global;
use crate::same_file::refuse_the_output;

#[derive(Args)]
#[command(after_help = "\
A PDF is a book of all the puzzles, and an SVG or a PNG is one puzzle. An input that ends in .toml
describes a book: its design, its sections and the publisher's own pages. If any puzzle cannot be
printed, nothing is written. Puzzles that repeat an earlier one, even in disguise, get a warning.

Examples:
  sudoku print puzzles.txt -o book.pdf
  sudoku print puzzles.txt --title \"Rainy Day\" --sections --page 6x9in --gutter 6mm -o book.pdf
  sudoku deal --level easy --size 6 --count 12 | sudoku print --symbols colours --per-page 6 -o children.pdf
  sudoku deal --level hard --count 7 | sudoku print --folder week --to png --grey
  sudoku print .1....2..3....3. --show candidates --notes dots -o puzzle.svg")]
pub struct Print {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    press: Press,
}

impl Print {
    pub fn run(&self, global: &Global) -> Outcome {
        let product = self.press.product(global)?;
        let is_book_file =
            |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        match (self.input.paths().find(is_book_file), product) {
            (None, _) => {
                let entries: Vec<Entry> = self.input.open(global)?.take(product.enough()).collect();
                let manuscript = self.choice.manuscript(&entries, &self.press.solver())?;
                self.press.run(product, &manuscript, global)
            }
            (Some(path), Product::Book) if self.input.paths().count() == 1 => {
                self.described(path, global)
            }
            (Some(path), Product::Book) => {
                Err(Failure::file(path, "it describes a PDF, and takes no other input"))
            }
            (Some(path), _) => {
                Err(Failure::file(path, "it describes a PDF, so --to and --folder do not apply"))
            }
        }
    }

    fn described(&self, path: &Path, global: &Global) -> Outcome {
        refuse_the_output(path, global)?;
        let mut file = BookFile::read(path)?;
        let (book, mut whole) = (self.press.design(Some(&file))?, Manuscript::default());
        let contents = (file.design.puzzles.take(), file.design.parts.take());
        let mut read = |inputs| {
            let section = match inputs {
                Inputs::Sudoku(inputs) => {
                    let puzzles = self.input.open_others(&file.arguments(inputs), global)?;
                    let entries: Vec<Entry> = puzzles.take(Product::Book.enough()).collect();
                    self.choice.manuscript(&entries, &self.press.solver())?
                }
                Inputs::Meta(input) => Manuscript::of_meta(&file.arguments(vec![input]), global)?,
            };
            whole.places.extend(section.places);
            whole.pictures.extend_from_slice(&section.pictures);
            match whole.pictures.len() {
                ..=Book::MAX_PUZZLES => Ok(section.pictures),
                _ => Err(Failure::file(path, BookError::TooManyPuzzles)),
            }
        };
        let parts = match contents {
            (Some(inputs), None) => vec![Part::section(read(inputs)?)],
            (None, Some(parts)) => parts
                .into_iter()
                .map(|part| part.with_pictures(&mut read))
                .collect::<Result<_, _>>()?,
            _ => return Err(Failure::file(path, "a book needs either puzzles or [[parts]]")),
        };
        press::bind(book, parts, &whole, global)
    }
}
