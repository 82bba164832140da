//! Where the givens are to be.

use std::fmt;
use std::str::FromStr;

use super::Shape;
use crate::board::{Grid, MAX_SIZE, Symmetry, Variant};
use crate::names::excerpt;

/// The cells of a puzzle that are to be givens.
///
/// As text it is the name of a [`Shape`], or a mark for each cell in reading order: `x` for a given
/// and `.` for none, with any spaces and line breaks between. A puzzle's own digits count as `x`,
/// and its `0` as `.`.
///
/// ```
/// use sudoku_engine::deal::Pattern;
///
/// let pattern: Pattern = "x..x .xx. .xx. x..x".parse()?;
/// assert_eq!(pattern, "1..4 .32. .14. 2..3".parse()?);
/// assert_eq!(pattern.to_string(), "x..x.xx..xx.x..x");
/// # Ok::<(), sudoku_engine::deal::PatternError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Pattern {
    is_given: Vec<bool>,
}

/// Why some text is not a pattern.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PatternError {
    /// It is neither marks nor a name.
    #[error(
        "unknown shape {0:?}; give x or . for each cell, or one of: {names}",
        names = Vec::from_iter(Shape::ALL.iter().map(|shape| shape.name())).join(", ")
    )]
    UnknownShape(String),
    /// Marks are numbered from 1.
    #[error("mark {place} of the pattern is {mark:?}: use x for a given and . for none")]
    #[non_exhaustive]
    Mark { place: usize, mark: char },
    /// The marks do not make a grid.
    #[error("the pattern has {0} marks, which make no grid: a 9×9 takes 81")]
    Length(usize),
}

impl Pattern {
    pub(super) fn of(is_given: Vec<bool>) -> Self {
        Self { is_given }
    }

    /// The side of the grid that it is for.
    pub fn size(&self) -> usize {
        self.is_given.len().isqrt()
    }

    /// The places of the givens in reading order.
    pub(super) fn cells(&self) -> Vec<usize> {
        (0..self.is_given.len()).filter(|&cell| self.is_given[cell]).collect()
    }

    /// The digits of `solution` that it keeps.
    pub(super) fn cut_from(&self, solution: &[u8]) -> Grid {
        let kept = solution.iter().zip(&self.is_given).map(|(digit, &is)| digit * u8::from(is));
        Grid::from_valid(self.size(), Vec::from_iter(kept))
    }

    pub(super) fn has(&self, symmetry: Symmetry) -> bool {
        symmetry.holds_for(&self.cut_from(&vec![1; self.is_given.len()]))
    }

    /// Two lines that could swap places in any solution, in words.
    pub(super) fn swappable_lines(&self, variant: Variant) -> Option<String> {
        let (boxes, size) = (variant.box_shape().filter(|_| variant.is_plain())?, self.size());
        let sides = [("rows", boxes.rows(), [size, 1]), ("columns", boxes.columns(), [1, size])];
        sides.into_iter().find_map(|(name, band, [across, along])| {
            let is_empty =
                |line: usize| (0..size).all(|at| !self.is_given[line * across + at * along]);
            let empty: Vec<usize> = (0..size).filter(|&line| is_empty(line)).collect();
            let pair = empty.windows(2).find(|pair| pair[0] / band == pair[1] / band)?;
            Some(format!("{name} {} and {}", pair[0] + 1, pair[1] + 1))
        })
    }
}

impl From<Shape> for Pattern {
    fn from(shape: Shape) -> Self {
        Self { is_given: shape.marks() }
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.chars().all(char::is_alphabetic)
            && text.chars().any(|mark| !matches!(mark, 'x' | 'X'))
        {
            let shape = text.parse::<Shape>().map(Self::from);
            return shape.map_err(|_| PatternError::UnknownShape(excerpt(text)));
        }
        let marks = (1..).zip(text.chars().filter(|mark| !mark.is_whitespace()));
        let is_given = marks.map(|(place, mark)| match mark {
            'x' | 'X' | '1'..='9' => Ok(true),
            '.' | '0' => Ok(false),
            _ => Err(PatternError::Mark { place, mark }),
        });
        let pattern = Self::of(is_given.collect::<Result<_, _>>()?);
        let (size, marks) = (pattern.size(), pattern.is_given.len());
        let is_grid = size * size == marks && (4..=MAX_SIZE).contains(&size);
        if is_grid { Ok(pattern) } else { Err(PatternError::Length(marks)) }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.is_given.iter().map(|&is| if is { 'x' } else { '.' })))
    }
}
