//! One use of a rule: a thermometer, a dot, a number outside the grid.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, RuleKind};
use crate::names::named_enum;

named_enum! {
    /// The pairs of its cells that a `pair_table` is about.
    pub enum Pairs as "kind of pairs" {
        /// Each cell and the next.
        Adjacent = "adjacent",
        /// Each cell and every later one.
        All = "all",
    }
}

/// One use of a rule. Each rule takes a few of the fields, and refuses the others.
///
/// Start from [`Clue::new`]. The cells and the number have builders, and any other field is assigned.
///
/// ```
/// use sudoku_engine::board::Clue;
/// use sudoku_engine::{Cell, RuleKind, Rules};
///
/// let mut arrow = Clue::new(RuleKind::Arrow).along([(4, 1), (4, 2)]);
/// arrow.bulb = vec![Cell::new(4, 0)];
/// let rules = Rules::builder("6".parse()?)
///     .clue(arrow)
///     .clue(Clue::new(RuleKind::Whisper).along([(0, 0), (1, 1), (2, 1)]).valued(3))
///     .clue(Clue::new(RuleKind::AntiKnight))
///     .build()?;
/// assert_eq!(rules.variant().to_string(), "2x3+anti_knight+arrow+whisper");
/// assert!(rules.peers(Cell::new(0, 0)).contains(Cell::new(2, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[must_use]
pub struct Clue {
    /// Its rule.
    pub rule: RuleKind,
    /// An arrow's circle: one cell, or two or three that are read as a number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bulb: Vec<Cell>,
    /// Its cells: along a line in drawing order, and inwards from a number outside the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// The groups of cells of an `equal_sum` or a `clone`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<Cell>>,
    /// The digit that a `digit_count` counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digit: Option<Digit>,
    /// Its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<i32>,
    /// Whether the line's last cell joins its first.
    #[serde(default, rename = "loop", skip_serializing_if = "std::ops::Not::not")]
    pub is_loop: bool,
    /// What each cell of a `sum` is multiplied by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weights: Vec<i32>,
    /// The digits of a `quadruple` or of `candidates`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<Digit>,
    /// The differences that a `negative` bars between neighbours.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub difference: Vec<i32>,
    /// The ratios that a `negative` bars.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratio: Vec<i32>,
    /// The sums that a `negative` bars.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sum: Vec<i32>,
    /// The neighbours that a `negative` leaves free.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<[Cell; 2]>,
    /// The pairs that a `pair_table` is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairs: Option<Pairs>,
    /// The digits that a `pair_table` allows in them, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowed: Vec<[Digit; 2]>,
    /// The pattern of a `regex`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub pattern: String,
    /// The clues of an `any_of` or an `all_of`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub of: Vec<Clue>,
}

impl Clue {
    /// The most clues that a puzzle can have, counting those inside others.
    pub const MAX_COUNT: usize = 2000;
    /// The most cells that one clue can list.
    pub const MAX_CELLS: usize = 625;
    /// How many levels of `any_of` and `all_of` can be around a clue.
    pub const MAX_NESTING: usize = 4;
    /// The most states of a pattern, with its repeats written out.
    pub const MAX_PATTERN_STATES: usize = 500;

    /// A clue with only its rule, to be checked by [`RulesBuilder::build`](super::RulesBuilder::build).
    pub fn new(rule: RuleKind) -> Self {
        Self {
            rule,
            bulb: Vec::new(),
            cells: Vec::new(),
            groups: Vec::new(),
            digit: None,
            value: None,
            is_loop: false,
            weights: Vec::new(),
            digits: Vec::new(),
            difference: Vec::new(),
            ratio: Vec::new(),
            sum: Vec::new(),
            except: Vec::new(),
            pairs: None,
            allowed: Vec::new(),
            pattern: String::new(),
            of: Vec::new(),
        }
    }

    /// Sets its cells.
    pub fn along(self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self { cells: cells.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets its number.
    pub fn valued(self, value: i32) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The number of a checked clue whose rule has one.
    pub(crate) fn number(&self) -> i32 {
        self.value.unwrap_or_default()
    }

    /// Its cells, and on a loop the first `overlap` of them again.
    pub(crate) fn around(&self, overlap: usize) -> Vec<Cell> {
        let again = self.cells.iter().take(if self.is_loop { overlap } else { 0 });
        self.cells.iter().chain(again).copied().collect()
    }

    /// The first and last of its two or more cells, and those between.
    pub(crate) fn ends_and_inner(&self) -> ([Cell; 2], &[Cell]) {
        let last = self.cells.len() - 1;
        ([self.cells[0], self.cells[last]], &self.cells[1..last])
    }

    /// The pairs of its cells that are equally far from its middle.
    pub(crate) fn mirrored_pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = self.cells.iter().zip(self.cells.iter().rev()).map(|(&a, &b)| [a, b]);
        pairs.take(self.cells.len() / 2)
    }

    /// Every cell that it lists, but for those of the clues inside it.
    pub(crate) fn listed_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let lists = self.groups.iter().flatten().chain(self.except.iter().flatten());
        self.bulb.iter().chain(&self.cells).chain(lists).copied()
    }

    /// The same clue with each of its cells moved.
    pub(crate) fn moved(&self, to: &impl Fn(Cell) -> Cell) -> Self {
        let mut clue = self.clone();
        let lists = clue.groups.iter_mut().flatten().chain(clue.except.iter_mut().flatten());
        clue.bulb.iter_mut().chain(&mut clue.cells).chain(lists).for_each(|cell| *cell = to(*cell));
        clue.of = self.of.iter().map(|inner| inner.moved(to)).collect();
        clue
    }
}
