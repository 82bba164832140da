use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{BoxShape, Cell, Clash, Grid, GridError, RuleKind, Rules, Variant, VariantError};
use crate::keyed;

/// Rules and givens. It may have any number of solutions, and its givens may clash.
///
/// It prints as the line of its givens. Parsing takes such a line, for a plain grid with the usual
/// boxes or for a samurai, or the JSON form, which holds any rules; [`Puzzle::to_text`] writes
/// whichever is needed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
}

/// Why some input is not a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The givens are not a grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The grid's size has no plain variant.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The givens and the rules differ in size.
    #[error("the givens are {givens}×{givens}, but the rules are for {rules}×{rules}")]
    #[non_exhaustive]
    Size {
        /// The side of the givens.
        givens: usize,
        /// The side of the rules.
        rules: usize,
    },
    /// The JSON form is damaged, too long, or has rules that are not valid.
    #[error("bad puzzle JSON: {0}")]
    Json(String),
    /// The text is a link, which only the reader of files opens.
    #[error("this is a link: open it with the reader of files")]
    Link,
}

impl Puzzle {
    /// The most bytes of JSON that [`Puzzle::from_json`] reads.
    pub const MAX_JSON_BYTES: usize = 1 << 20;

    /// A puzzle with these rules and givens.
    pub fn new(rules: Rules, givens: Grid) -> Result<Self, PuzzleError> {
        if givens.size() != rules.side() {
            return Err(PuzzleError::Size { givens: givens.size(), rules: rules.side() });
        }
        rules.check_digits(&givens)?;
        Ok(Self { rules, givens })
    }

    /// A puzzle with only rows, columns and the usual boxes for the size of `givens`.
    pub fn plain(givens: Grid) -> Result<Self, PuzzleError> {
        Ok(Self { rules: Rules::plain(BoxShape::for_size(givens.size())?), givens })
    }

    /// The puzzle of a grid whose rules nobody has stated: a plain one, unless it is a samurai.
    pub(crate) fn unstated(givens: Grid) -> Result<Self, PuzzleError> {
        match samurai_for(&givens) {
            Some(rules) => Ok(Self { rules, givens }),
            None => Self::plain(givens),
        }
    }

    /// For givens that the engine made for these rules.
    pub(crate) fn from_valid(rules: Rules, givens: Grid) -> Self {
        debug_assert_eq!(rules.side(), givens.size());
        Self { rules, givens }
    }

    /// For a packed row whose values are at most 9.
    pub(crate) fn from_classic_row(row: &[u8; 81]) -> Self {
        Self::from_valid(Rules::classic(), Grid::from_valid(9, *row))
    }

    /// Reads the JSON form.
    pub fn from_json(json: &str) -> Result<Self, PuzzleError> {
        if json.len() > Self::MAX_JSON_BYTES {
            return Err(PuzzleError::Json(format!(
                "it is longer than {} bytes",
                Self::MAX_JSON_BYTES
            )));
        }
        keyed::parse(json).map_err(PuzzleError::Json)
    }

    /// The JSON form, on one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a puzzle has only strings, numbers and arrays")
    }

    /// One line of text that parses back to this puzzle: the givens if they say it all, or else
    /// the JSON form.
    pub fn to_text(&self) -> String {
        if Variant::new(self.size()) == Ok(self.variant()) && samurai_for(&self.givens).is_none() {
            self.givens.to_string()
        } else {
            self.to_json()
        }
    }

    /// Its layout.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its given digits.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its size, box shape and kinds of rule.
    pub fn variant(&self) -> Variant {
        self.rules.variant()
    }

    /// The side of a grid, which is also the largest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.rules.size()
    }

    /// The side of the whole board, which is that of the givens.
    #[inline]
    pub fn side(&self) -> usize {
        self.givens.size()
    }

    /// The first two givens that clash, if any do.
    pub fn clash(&self) -> Option<Clash> {
        self.rules.first_clash(&self.givens)
    }

    /// Whether `grid` is full, keeps the givens and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        self.rules.is_solved_by(grid)
            && self.givens.digits().all(|(cell, given)| grid.get(cell) == Some(given))
    }

    /// The givens as a packed row for the classic batch calls, or `None` for any other puzzle.
    #[inline]
    pub fn as_classic_row(&self) -> Option<&[u8; 81]> {
        self.givens.values().try_into().ok().filter(|_| self.rules.is_classic())
    }
}

/// The rules of a samurai, if `givens` fit one and are enough for one. As a plain 21×21 they would
/// not be a puzzle, because the digits past 9 could swap places. Fewer may be a draft of either, and
/// stay the plain grid that the first release stored in the same way.
fn samurai_for(givens: &Grid) -> Option<Rules> {
    // One solution takes 17 givens, and a corner grid can get only 9 from the centre one.
    const FEWEST_BY_GRID: [usize; 5] = [8, 8, 1, 8, 8];
    let rules = (givens.size() == 21).then(Rules::samurai)?;
    let has_enough = |(&corner, fewest): (&Cell, usize)| {
        givens.digits().filter(|(cell, _)| cell.is_in_grid(corner, 9)).count() >= fewest
    };
    let fits = rules.check_digits(givens).is_ok();
    (fits && rules.grids().iter().zip(FEWEST_BY_GRID).all(has_enough)).then_some(rules)
}

impl Rules {
    pub(crate) fn samurai() -> Self {
        static SHARED: OnceLock<Rules> = OnceLock::new();
        let build = || Self::builder(Variant::CLASSIC.with(RuleKind::Samurai).ok()?).build().ok();
        SHARED.get_or_init(|| build().expect("a samurai fits the board")).clone()
    }
}

/// The puzzle with no givens.
impl From<Rules> for Puzzle {
    fn from(rules: Rules) -> Self {
        let givens = Grid::empty(rules.side());
        Self::from_valid(rules, givens)
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if text.trim_start().starts_with('{') {
            return Self::from_json(text);
        }
        match text.parse() {
            Err(_) if text.contains("://") => Err(PuzzleError::Link),
            givens => Self::unstated(givens?),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.givens, f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({}, {})", self.variant(), self.givens)
    }
}
