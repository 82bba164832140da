use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, MAX_SIZE, MIN_SIZE};
use crate::names::serde_as_text;

/// A square of cells, each empty or holding a digit. It knows no rules, so its digits may clash.
///
/// Its text and JSON form is the *line*: one character for each cell in reading order, `1` to `9`
/// and then `A` to `P`, with `.` for a blank. `0`, `_` and `*` are read as blanks too.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: u8,
    values: Box<[u8]>,
}

/// Why some cells do not make a grid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The number of cells is not the square of a supported size.
    #[error(
        "{0} cells do not make a grid: a 9×9 has 81, and sides run from {MIN_SIZE} to {MAX_SIZE}"
    )]
    Length(usize),
    /// A character is neither a digit nor a blank.
    #[error("character {position} is {symbol:?}, which is neither a digit nor a blank")]
    #[non_exhaustive]
    Symbol {
        /// Its place in the line, from 1.
        position: usize,
        /// The character.
        symbol: char,
    },
    /// A digit is too large for the grid.
    #[error("{cell} holds {value}, but a {size}×{size} grid has digits from 1 to {size}")]
    #[non_exhaustive]
    Digit {
        /// Where it is.
        cell: Cell,
        /// Its value.
        value: u8,
        /// The grid's side.
        size: usize,
    },
    /// A cell is not on the grid.
    #[error("{cell} is off the {size}×{size} grid")]
    #[non_exhaustive]
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The grid's side.
        size: usize,
    },
    /// A digit is in a hole between overlapping grids.
    #[error("{0} holds a digit, but is in none of the grids")]
    Hole(Cell),
}

impl Grid {
    /// The grid with these values in reading order, 0 for a blank. Their number gives the size.
    pub fn from_values(values: impl Into<Vec<u8>>) -> Result<Self, GridError> {
        let values: Vec<u8> = values.into();
        let size = values.len().isqrt();
        if size * size != values.len() || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(GridError::Length(values.len()));
        }
        // The maximum vectorises, where a search that can stop early does not.
        let value = values.iter().copied().fold(0, u8::max);
        if usize::from(value) > size {
            let index = values.iter().position(|&other| other == value).unwrap_or_default();
            return Err(GridError::Digit { cell: Cell::from_index(index, size), value, size });
        }
        Ok(Self::from_valid(size, values))
    }

    /// For values that the engine made itself.
    pub(crate) fn from_valid(size: usize, values: impl Into<Box<[u8]>>) -> Self {
        let values = values.into();
        debug_assert!(
            values.len() == size * size && values.iter().all(|&v| usize::from(v) <= size)
        );
        Self { size: size as u8, values }
    }

    pub(crate) fn empty(size: usize) -> Self {
        Self::from_valid(size, vec![0; size * size])
    }

    /// The length of a side. Unless it is a board of overlapping grids, that is the largest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Every cell's value in reading order, 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values
    }

    /// The digit in `cell`, or `None` if it is empty or off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index_in(self.size())?])
    }

    /// Writes `digit` in `cell`, or empties it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), GridError> {
        let (size, value) = (self.size(), digit.map_or(0, Digit::get));
        let index = cell.index_in(size).ok_or(GridError::OffGrid { cell, size })?;
        if value > self.size {
            return Err(GridError::Digit { cell, value, size });
        }
        self.values[index] = value;
        Ok(())
    }

    /// The filled cells and their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all(self.size())
            .zip(&self.values)
            .filter_map(|(cell, &value)| Some((cell, Digit::new(value)?)))
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// Whether every cell holds a digit. For a board with holes, ask [`Rules::is_filled`](super::Rules::is_filled).
    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    /// Reads a line. White space around it is ignored.
    fn from_str(line: &str) -> Result<Self, GridError> {
        let line = line.trim();
        if line.len() > 4 * MAX_SIZE * MAX_SIZE {
            return Err(GridError::Length(line.chars().count()));
        }
        let mut values = Vec::with_capacity(line.len());
        for symbol in line.chars() {
            values.push(match (symbol, Digit::from_char(symbol)) {
                (_, Some(digit)) => digit.get(),
                ('.' | '0' | '_' | '*', _) => 0,
                _ => return Err(GridError::Symbol { position: values.len() + 1, symbol }),
            });
        }
        Self::from_values(values)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols =
            self.values.iter().map(|&value| Digit::new(value).map_or('.', Digit::to_char));
        f.write_str(&symbols.collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

serde_as_text!(Grid);
