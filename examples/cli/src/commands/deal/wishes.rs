//! The options that take a search of their own.

use std::error::Error;
use std::fs::File;

use clap::Args;
use serde::Serialize;
use sudoku_engine::deal::{PathWidth, Pattern, PatternError, Shape, Word, WordPlace};
use sudoku_engine::{Cell, Dealer, Grid, Level, Puzzle, Variant};

use crate::draw::{self, Drawing};
use crate::failure::remark;
use crate::options::Global;
use crate::text_file;
use crate::values::{named, range};

const MAX_PATTERN_BYTES: usize = 64 << 10;

#[derive(Args)]
pub struct Wishes {
    /// Design the path: singles, then one step of the technique or the level, then singles
    #[arg(long)]
    crafted: bool,
    /// A crafted puzzle with this many such steps, from 1 to 4
    #[arg(long, value_name = "N")]
    key_steps: Option<usize>,
    /// A crafted puzzle with few singles to choose from at a time, or many
    #[arg(long, value_name = "WIDTH", value_parser = named!(PathWidth))]
    path: Option<PathWidth>,
    #[arg(long, value_name = "MASK", help = pattern_help(), value_parser = pattern)]
    pattern: Option<Pattern>,
    /// Swap givens for others until there are very few: as --givens says, or at most 20
    #[arg(long)]
    sparse: bool,
    /// The range of Sudoku Explainer's rating, such as 7-7.5 or 9.0- (see sudoku rate)
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = |text: &str| range(text, 0.0, f64::INFINITY))]
    rating: Option<(f64, f64)>,
    /// Hide a word that has a different letter for each digit; the digits stand for its letters in alphabetical order
    #[arg(long)]
    word: Option<Word>,
    /// Where the solution spells the word
    #[arg(long, value_name = "PLACE", requires = "word", default_value_t, value_parser = named!(WordPlace))]
    word_in: WordPlace,
}

fn pattern_help() -> String {
    let names: Vec<&str> = Shape::ALL.iter().map(|shape| shape.name()).collect();
    format!(
        "The cells of the givens: x or . for each cell, a file of those, or one of: {}",
        names.join(", ")
    )
}

/// A pattern itself, or else the name of a file that has one.
fn pattern(argument: &str) -> Result<Pattern, Box<dyn Error + Send + Sync>> {
    argument.parse().or_else(|error: PatternError| match File::open(argument) {
        Ok(file) => Ok(text_file::read(file, MAX_PATTERN_BYTES)?.parse()?),
        Err(_) => Err(error.into()),
    })
}

#[derive(Serialize)]
pub struct HiddenWord {
    letters: String,
    cells: Vec<Cell>,
}

impl Wishes {
    pub fn add_to(&self, dealer: Dealer) -> Dealer {
        let dealer = dealer.crafted(self.crafted).sparse(self.sparse);
        let dealer = self.key_steps.into_iter().fold(dealer, Dealer::key_steps);
        let dealer = self.path.into_iter().fold(dealer, Dealer::path);
        let dealer = self.pattern.clone().into_iter().fold(dealer, Dealer::pattern);
        let dealer = self.rating.iter().fold(dealer, |dealer, &(a, b)| dealer.rating(a..=b));
        self.word().into_iter().fold(dealer, Dealer::word)
    }

    /// The plain grid of the pattern's or the word's size.
    pub fn variant(&self) -> Option<Variant> {
        let size = self.pattern.as_ref().map(Pattern::size).or(self.word.as_ref().map(Word::size));
        Variant::new(size?).ok()
    }

    /// The level that suits the rating.
    pub fn level(&self) -> Option<Level> {
        self.rating.map(|(least, most)| Dealer::for_rating(least..=most).level())
    }

    /// The options that make a puzzle hard to find, each with whether it was given.
    pub fn given(&self) -> [(&'static str, bool); 5] {
        [
            ("--crafted", self.crafted),
            ("--key-steps", self.key_steps.is_some()),
            ("--path", self.path.is_some()),
            ("--pattern", self.pattern.is_some()),
            ("--rating", self.rating.is_some()),
        ]
    }

    /// Says what the digits stand for, where the results do not.
    pub fn tell_letters(&self, global: &Global) {
        if let Some(letters) = self.word.as_ref().map(Word::letters).filter(|_| !global.json) {
            remark(format_args!("the digits stand for letters: print with --symbols {letters}"));
        }
    }

    pub fn hidden_in(&self, solution: &Grid) -> Option<HiddenWord> {
        let word = self.word()?;
        Some(HiddenWord { letters: word.letters(), cells: word.cells_in(solution)? })
    }

    fn word(&self) -> Option<Word> {
        self.word.clone().map(|word| word.placed(self.word_in))
    }
}

impl HiddenWord {
    /// Like [`draw::puzzle`], with letters in the grid.
    pub fn draw(&self, puzzle: &Puzzle) -> String {
        if !draw::shows_all_rules(puzzle) {
            return puzzle.to_text();
        }
        let symbols: Vec<char> = std::iter::once('.').chain(self.letters.chars()).collect();
        let values = puzzle.givens().values().iter();
        let texts = values.map(|&value| symbols[usize::from(value)].to_string()).collect();
        let grid = Drawing { puzzle, texts, is_numbered: false, is_terminal: true }.to_text();
        format!("{grid}\n{}", puzzle.to_text())
    }
}
