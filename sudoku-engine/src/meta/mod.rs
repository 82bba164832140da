//! Meta-sudoku, Wei-Hwa Huang's puzzle of finishing a jigsaw sudoku's borders.
//!
//! A 5×5 grid has some givens and some borders. The player draws the rest, so that they make five
//! pentominoes, no two of one shape, and leave a jigsaw sudoku with exactly one solution.
//!
//! ```
//! use sudoku_engine::Seed;
//! use sudoku_engine::meta::MetaPuzzle;
//!
//! let puzzle = MetaPuzzle::deal(Seed::from(7), 0);
//! let mut drawn = Vec::new();
//! while let Some(hint) = puzzle.hint(&drawn)? {
//!     drawn.push(hint.border);
//! }
//! assert!(puzzle.check(&drawn).is_empty());
//! assert!(puzzle.solve()?.puzzle().solve()?.is_full());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod border;
mod check;
mod deal;
mod hint;
mod tiling;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use self::border::Border;
use self::border::Borders;
pub use self::check::{Fault, FaultKind};
pub use self::hint::{Hint, HintReason};
use self::tiling::{Givens, Tiling};
use crate::board::{Cell, Grid, Puzzle, Rules, Variant};
use crate::keyed;
use crate::solve::SolveError;
use crate::words::{Message, message};

const SIDE: usize = 5;
const CELLS: usize = SIDE * SIDE;

/// Givens and some borders. It may have any number of solutions, and a proper one has one.
///
/// Its text is its JSON: `{"givens": "25 characters", "borders": [[[0, 0], [0, 1]]]}`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MetaPuzzleData"))]
#[serde(try_from = "Form")]
pub struct MetaPuzzle {
    givens: Grid,
    /// In reading order.
    borders: Vec<Border>,
}

/// The givens of a meta-sudoku, and the borders that are drawn.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields, expecting = "an object with givens and borders")]
struct Form {
    givens: Grid,
    borders: Vec<Border>,
}

/// Why some input is not a meta-sudoku.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MetaError {
    /// The givens are not 5×5.
    #[error("a meta-sudoku has 25 cells, not {0}")]
    Cells(usize),
    /// Two cells have no side in common.
    #[error("there is no border between {0} and {1}: they must share a side within the 5×5 grid")]
    Border(Cell, Cell),
    /// The JSON form is damaged or too long.
    #[error("bad meta-sudoku JSON: {0}")]
    Json(String),
}

/// One way to finish the borders.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MetaSolution {
    /// The number of each cell's region, from 0 in reading order.
    regions: [u8; CELLS],
    /// The one solution of that jigsaw sudoku.
    solution: Grid,
    #[serde(skip)]
    givens: Grid,
}

impl MetaPuzzle {
    /// The puzzle with these 5×5 givens and these borders, in any order.
    pub fn new(givens: Grid, borders: impl IntoIterator<Item = Border>) -> Result<Self, MetaError> {
        if givens.size() != SIDE {
            return Err(MetaError::Cells(givens.values().len()));
        }
        Ok(Self { givens, borders: Borders::from_iter(borders).iter().collect() })
    }

    /// Its given digits.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The borders that it comes with, in reading order.
    pub fn borders(&self) -> &[Border] {
        &self.borders
    }

    /// What it asks of a player.
    pub fn description() -> Message {
        message!("meta-description")
    }

    /// Every way to finish the borders. There are never more than 856.
    pub fn solutions(&self) -> Vec<MetaSolution> {
        let (givens, borders) = (Givens::new(&self.givens), self.with(&[]));
        let solution = |tiling: &Tiling| {
            let solution = tiling.solve(&givens).ok()?;
            Some(MetaSolution { regions: tiling.regions, solution, givens: self.givens.clone() })
        };
        Tiling::with(borders).filter_map(solution).collect()
    }

    /// The one way to finish the borders.
    pub fn solve(&self) -> Result<MetaSolution, SolveError> {
        match <[_; 1]>::try_from(self.solutions()) {
            Ok([only]) => Ok(only),
            Err(solutions) if solutions.is_empty() => Err(SolveError::NoSolution),
            Err(_) => Err(SolveError::MultipleSolutions),
        }
    }

    /// Its own borders, and those that a player has `drawn`.
    fn with(&self, drawn: &[Border]) -> Borders {
        self.borders.iter().chain(drawn).copied().collect()
    }

    /// Its givens under rules that tell nothing: each region is a row.
    pub(crate) fn without_regions(&self) -> Puzzle {
        jigsaw(std::array::from_fn(|cell| (cell / SIDE) as u8), &self.givens)
    }
}

impl MetaSolution {
    /// The number of each cell's region, from 0 in reading order.
    pub fn regions(&self) -> &[u8] {
        &self.regions
    }

    /// All the borders between its regions, in reading order.
    pub fn borders(&self) -> Vec<Border> {
        Borders::between(&self.regions).iter().collect()
    }

    /// The digits that solve its jigsaw sudoku.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// That jigsaw sudoku, to be played like any other.
    pub fn puzzle(&self) -> Puzzle {
        jigsaw(self.regions, &self.givens)
    }
}

fn jigsaw(regions: [u8; CELLS], givens: &Grid) -> Puzzle {
    let variant = Variant::jigsaw(SIDE).expect("a jigsaw can be 5×5");
    let rules = Rules::builder(variant).regions(regions).build();
    Puzzle::from_valid(rules.expect("each region has five cells"), givens.clone())
}

impl TryFrom<Form> for MetaPuzzle {
    type Error = MetaError;

    fn try_from(form: Form) -> Result<Self, MetaError> {
        Self::new(form.givens, form.borders)
    }
}

impl FromStr for MetaPuzzle {
    type Err = MetaError;

    fn from_str(json: &str) -> Result<Self, MetaError> {
        match json.len() {
            ..=Puzzle::MAX_JSON_BYTES => keyed::parse(json),
            _ => Err(format!("it is longer than {} bytes", Puzzle::MAX_JSON_BYTES)),
        }
        .map_err(MetaError::Json)
    }
}

impl fmt::Display for MetaPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
