//! A word hidden in the solution.

use std::fmt;
use std::str::FromStr;

use crate::board::{BoxShape, Cell, Grid, MAX_SIZE};
use crate::deal::draft::{Draft, Miss, require};
use crate::names::named_enum;
use crate::random::Random;

named_enum! {
    /// Where a solution spells its word.
    #[derive(Default)]
    pub enum WordPlace as "place for a word" {
        /// Along a row that has the fewest givens.
        #[default]
        Row = "row",
        /// From the top left corner to the bottom right.
        Diagonal = "diagonal",
    }
}

/// The word of a word sudoku, which has a different letter for each digit, and its place.
///
/// The puzzle is still made of digits. They stand for the [letters](Word::letters) in alphabetical
/// order, so that a list of those does not give the word away.
///
/// ```
/// use sudoku_engine::deal::Word;
/// use sudoku_engine::{Dealer, Level, Seed};
///
/// let word: Word = "Wordplays".parse()?;
/// assert_eq!(word.letters(), "ADLOPRSWY");
/// let deal = Dealer::new(Level::Easy).word(word.clone()).deal(Seed::from(7), 0)?;
/// let first = word.cells_in(deal.solution()).unwrap()[0];
/// assert_eq!(deal.solution().get(first).unwrap().get(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Word {
    spelling: Vec<char>,
    pub(super) place: WordPlace,
}

/// Why some text cannot be hidden in a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// It has something other than letters and spaces.
    #[error("the word has {0:?}, which is not a letter by itself")]
    NotALetter(char),
    /// A house has each letter once.
    #[error("the word has {0} twice, and a sudoku needs every letter to differ")]
    Repeated(char),
    /// No grid has so many digits.
    #[error("the word must have a letter for each digit, from 4 to {MAX_SIZE}, and it has {0}")]
    Length(usize),
}

impl Word {
    /// The same word, to be hidden in `place`.
    #[must_use]
    pub fn placed(self, place: WordPlace) -> Self {
        Self { place, ..self }
    }

    /// The side of the grid that it is for.
    pub fn size(&self) -> usize {
        self.spelling.len()
    }

    /// What the digits stand for, from 1 up: its letters as capitals, in the order of Unicode.
    pub fn letters(&self) -> String {
        let mut letters = self.spelling.clone();
        letters.sort_unstable();
        String::from_iter(letters)
    }

    /// The cells in which `solution` spells it, if it does in the word's place.
    pub fn cells_in(&self, solution: &Grid) -> Option<Vec<Cell>> {
        let (size, values) = (self.size(), self.values());
        let spells = |line: &Vec<usize>| line.iter().map(|&at| &solution.values()[at]).eq(&values);
        let line = self.lines().into_iter().filter(|_| solution.size() == size).find(spells)?;
        Some(line.into_iter().map(|cell| Cell::from_index(cell, size)).collect())
    }

    /// Renames the digits of `draft` so that they spell it, along a line that gives little away.
    pub(super) fn hide_in(&self, draft: &mut Draft, random: &mut Random) -> Result<(), Miss> {
        let givens = draft.givens.values();
        let shown = |line: &Vec<usize>| line.iter().filter(|&&cell| givens[cell] != 0).count();
        let mut lines = self.lines();
        random.shuffle(&mut lines);
        let line = lines.into_iter().min_by_key(shown).ok_or(Miss::Unfit)?;
        require(shown(&line) * self.size() <= draft.givens.filled())?;
        let mut names = [0; MAX_SIZE + 1];
        for (cell, value) in line.into_iter().zip(self.values()) {
            names[usize::from(draft.solution.values()[cell])] = value;
        }
        require(!names[1..=self.size()].contains(&0))?;
        for grid in [&mut draft.givens, &mut draft.solution] {
            grid.values_mut().iter_mut().for_each(|value| *value = names[usize::from(*value)]);
        }
        Ok(())
    }

    /// The word in digits.
    fn values(&self) -> Vec<u8> {
        let rank = |letter| self.spelling.iter().filter(|&other| other <= letter).count() as u8;
        self.spelling.iter().map(rank).collect()
    }

    /// The lines that could hold it, as places in reading order.
    fn lines(&self) -> Vec<Vec<usize>> {
        let size = self.size();
        let line = |first: usize, step| (first..).step_by(step).take(size).collect();
        match self.place {
            WordPlace::Row => (0..size).map(|row| line(row * size, 1)).collect(),
            WordPlace::Diagonal => vec![line(0, size + 1)],
        }
    }
}

/// A plain `solution` with its columns reordered so that its diagonal has every digit, if it can be.
pub(super) fn with_full_diagonal(solution: &Grid, boxes: BoxShape) -> Option<Grid> {
    /// A large grid has many such orders, and another grid is cheaper than a long search.
    const MOST_STEPS: usize = 100_000;
    let (size, width, values) = (solution.size(), boxes.columns(), solution.values());
    // The columns chosen so far, and the first that has yet to be tried after them.
    let (mut order, mut untried) = (Vec::<usize>::new(), 0);
    for _ in 0..MOST_STEPS {
        let row = order.len();
        if row == size {
            let moved = (0..size * size).map(|at| values[at / size * size + order[at % size]]);
            return Some(Grid::from_valid(size, Vec::from_iter(moved)));
        }
        let fits = |&column: &usize| {
            order.iter().enumerate().all(|(earlier, &other)| {
                other != column
                    && (other / width == column / width) == (earlier / width == row / width)
                    && values[earlier * size + other] != values[row * size + column]
            })
        };
        match (untried..size).find(fits) {
            Some(column) => {
                order.push(column);
                untried = 0;
            }
            None => untried = order.pop()? + 1,
        }
    }
    None
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let mut spelling = Vec::new();
        let letters = text.chars().filter(|symbol| !symbol.is_whitespace());
        if !(4..=MAX_SIZE).contains(&letters.clone().count()) {
            return Err(WordError::Length(letters.count()));
        }
        for letter in letters {
            // The capital of ß is two letters, so it stays as it is.
            let capital = Some(letter.to_uppercase()).filter(|capital| capital.len() == 1);
            let letter = capital.and_then(|mut capital| capital.next()).unwrap_or(letter);
            if !letter.is_alphabetic() {
                return Err(WordError::NotALetter(letter));
            } else if spelling.contains(&letter) {
                return Err(WordError::Repeated(letter));
            }
            spelling.push(letter);
        }
        Ok(Self { spelling, place: WordPlace::default() })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(&self.spelling))
    }
}
