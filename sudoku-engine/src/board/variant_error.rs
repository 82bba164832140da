use super::{Cell, MAX_SIZE, MIN_SIZE, RuleKind, Variant};
use crate::UnknownName;

/// Why there is no such variant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The size is not supported.
    #[error("a grid's side must be from {MIN_SIZE} to {MAX_SIZE}, not {0}")]
    Size(usize),
    /// A box has too few rows or columns, or does not match the size.
    #[error(
        "a box of {rows}x{columns} does not fit: it needs at least 2 rows, 2 columns and one cell for each digit"
    )]
    #[non_exhaustive]
    Box {
        /// Its rows.
        rows: usize,
        /// Its columns.
        columns: usize,
    },
    /// The size is prime, so only a jigsaw can have it.
    #[error("a {0}×{0} grid cannot be cut into boxes; it can be a jigsaw")]
    NoBoxes(usize),
    /// The rule does not exist at this size.
    #[error("the {rule} rule does not exist on a {size}×{size} grid")]
    #[non_exhaustive]
    RuleAtSize {
        /// The rule.
        rule: RuleKind,
        /// The grid's side.
        size: usize,
    },
    /// There are no grids, or too many.
    #[error("a board has from 1 to {most} grids, not {0}", most = Variant::MAX_GRIDS)]
    GridCount(usize),
    /// A grid reaches past the largest board.
    #[error(
        "a {size}×{size} grid at {corner} reaches past the largest board, {MAX_SIZE}×{MAX_SIZE}"
    )]
    #[non_exhaustive]
    GridOffBoard {
        /// Its top left cell.
        corner: Cell,
        /// Its side.
        size: usize,
    },
    /// Two grids have one top left cell.
    #[error("the grid at {0} is listed twice")]
    RepeatedGrid(Cell),
    /// Two rules each say where the grids or their boxes are.
    #[error("the {0} and {1} rules cannot be combined")]
    Conflict(RuleKind, RuleKind),
    /// The text has a grid's top left cell that cannot be read.
    #[error("{0:?} is not a grid's top left cell, as in grids:r1c1:r7c7")]
    Corner(String),
    /// The text has no readable size.
    #[error("{0:?} is not a size such as 9, or a box's rows and columns such as 2x3")]
    Syntax(String),
    /// The text names a rule that the engine does not have.
    #[error(transparent)]
    UnknownRule(#[from] UnknownName),
}
