use super::{Cell, Digit, RuleKind, VariantError};

/// Why a layout is not a valid set of rules. Regions, houses and cages are numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum RulesError {
    /// The size, the box or a rule does not exist.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// A rule is named, but its layout is missing.
    #[error("the {0} rule needs a layout, and none was given")]
    MissingLayout(RuleKind),
    /// A cell is not on the grid.
    #[error("{cell}, in {part}, is off the {size}×{size} grid")]
    #[non_exhaustive]
    OffGrid { cell: Cell, part: String, size: usize },
    /// A cell is in a hole between overlapping grids.
    #[error("{cell}, in {part}, is in none of the grids")]
    #[non_exhaustive]
    Hole { cell: Cell, part: String },
    /// A house or a cage lists a cell twice.
    #[error("{part} lists {cell} twice")]
    #[non_exhaustive]
    RepeatedCell { cell: Cell, part: String },
    /// The region map does not have one entry for each cell.
    #[error("the regions cover {cells} cells, but the grid has {expected}")]
    #[non_exhaustive]
    RegionMap { cells: usize, expected: usize },
    /// A region or a house does not have one cell for each digit, or a cage has none or too many.
    #[error("{part} has {cells} cells, on a grid with {size} digits")]
    #[non_exhaustive]
    PartSize { part: String, cells: usize, size: usize },
    /// A cage's target is out of the reach of its cells.
    #[error("cage {cage} cannot come to {target}: the range for its cells is {least} to {most}")]
    #[non_exhaustive]
    CageTarget { cage: usize, target: u64, least: u64, most: u64 },
    /// A consecutive mark is not on an edge.
    #[error("a consecutive mark joins {0} and {1}, which are not neighbours")]
    NotNeighbours(Cell, Cell),
    /// A limit names a digit that the grid does not have.
    #[error("{cell} is limited to {digit}, but the digits run from 1 to {size}")]
    #[non_exhaustive]
    LimitDigit { cell: Cell, digit: Digit, size: usize },
    /// Segments are misspelt.
    #[error("{0:?} is not a set of segments: use the letters a to g")]
    SegmentLetters(String),
    /// A clue is not valid. `path` is its place among the clues, from 0, and then within each
    /// `any_of` or `all_of` around it.
    #[error("clue {} ({rule}): {cause}", from_one(path))]
    #[non_exhaustive]
    Clue { path: Vec<usize>, rule: RuleKind, cause: String },
    /// There are more of something than the engine takes.
    #[error("there are more than {limit} {what}")]
    #[non_exhaustive]
    TooMany { what: &'static str, limit: usize },
}

fn from_one(path: &[usize]) -> String {
    path.iter().map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(".")
}
