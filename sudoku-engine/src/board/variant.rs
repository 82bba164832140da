use std::fmt;
use std::str::FromStr;

use super::{MAX_SIZE, MIN_SIZE, RuleKind};
use crate::UnknownName;
use crate::names::excerpt;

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
    /// The text has no readable size.
    #[error("{0:?} is not a size such as 9, or a box's rows and columns such as 2x3")]
    Syntax(String),
    /// The text names a rule that the engine does not have.
    #[error(transparent)]
    UnknownRule(#[from] UnknownName),
}

/// The rows and columns of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: u8,
    columns: u8,
}

impl BoxShape {
    /// A box of `rows` by `columns`.
    pub fn new(rows: usize, columns: usize) -> Result<Self, VariantError> {
        if rows < 2 || columns < 2 {
            return Err(VariantError::Box { rows, columns });
        }
        check_size(rows.saturating_mul(columns))?;
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The usual box for a size: as square as can be, and no taller than it is wide.
    pub fn for_size(size: usize) -> Result<Self, VariantError> {
        check_size(size)?;
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows));
        rows.map_or(Err(VariantError::NoBoxes(size)), |rows| Self::new(rows, size / rows))
    }

    /// How many rows a box has.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many columns a box has.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The side of the grid, which is the number of cells in a box.
    pub const fn size(self) -> usize {
        self.rows() * self.columns()
    }
}

fn check_size(size: usize) -> Result<(), VariantError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(()) } else { Err(VariantError::Size(size)) }
}

/// A kind of puzzle: a size, a box shape and kinds of rule. Dealers and tables take one.
///
/// As text it is a size or a box shape, then its rules, joined by `+`. The size may be left out
/// for 9×9.
///
/// ```
/// use sudoku_engine::{RuleKind, Variant};
///
/// assert_eq!("classic".parse(), Ok(Variant::CLASSIC));
/// assert_eq!("killer".parse(), Variant::CLASSIC.with(RuleKind::Killer));
/// assert_eq!("6+diagonal".parse::<Variant>()?.to_string(), "2x3+diagonal");
/// assert_eq!("5+jigsaw".parse(), Variant::jigsaw(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    size: u8,
    /// `None` exactly when it is a jigsaw.
    box_shape: Option<BoxShape>,
    /// A bit for each [`RuleKind`].
    rules: u128,
}

const _: () = assert!(RuleKind::ALL.len() <= u128::BITS as usize, "each rule needs a bit");

impl Variant {
    /// 9×9 with 3×3 boxes and no other rule.
    pub const CLASSIC: Self = Self::boxed(BoxShape { rows: 3, columns: 3 });

    /// A plain grid of side `size`, with its usual boxes.
    pub fn new(size: usize) -> Result<Self, VariantError> {
        BoxShape::for_size(size).map(Self::boxed)
    }

    /// A plain grid with boxes of this shape.
    pub const fn boxed(shape: BoxShape) -> Self {
        Self { size: shape.size() as u8, box_shape: Some(shape), rules: 0 }
    }

    /// A grid of side `size` with irregular regions.
    pub fn jigsaw(size: usize) -> Result<Self, VariantError> {
        check_size(size)?;
        Ok(Self { size: size as u8, box_shape: None, rules: 1 << RuleKind::Jigsaw as u32 })
    }

    /// This variant with one more kind of rule.
    pub fn with(self, rule: RuleKind) -> Result<Self, VariantError> {
        let size = self.size();
        let exists = match rule {
            RuleKind::Windows | RuleKind::ColourGroups => self.tile().is_some(),
            RuleKind::Segments => size <= 9,
            RuleKind::MagicSquare => size == 9,
            _ => true,
        };
        if !exists {
            return Err(VariantError::RuleAtSize { rule, size });
        }
        let box_shape = self.box_shape.filter(|_| rule != RuleKind::Jigsaw);
        Ok(Self { box_shape, rules: self.rules | 1 << rule as u32, ..self })
    }

    /// The side of a grid, which is also the largest digit.
    #[inline]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The side of the whole board.
    #[inline]
    pub const fn side(self) -> usize {
        self.size as usize
    }

    /// The shape of a box, or `None` for a jigsaw.
    pub const fn box_shape(self) -> Option<BoxShape> {
        self.box_shape
    }

    /// Whether it has this kind of rule.
    #[inline]
    pub const fn has(self, rule: RuleKind) -> bool {
        self.rules >> rule as u32 & 1 == 1
    }

    /// Whether it has no rule but these. Ask this rather than for the rules that would spoil
    /// something, so that a rule which nobody thought of gets the careful answer.
    pub(crate) fn has_only(self, rules: &[RuleKind]) -> bool {
        self.rules & !rules.iter().fold(0, |bits, &rule| bits | 1 << rule as u32) == 0
    }

    /// Whether houses are all its rules.
    pub(crate) fn has_only_houses(self) -> bool {
        use RuleKind::{ColourGroups, Diagonal, ExtraHouses, Jigsaw, Windows};
        self.has_only(&[Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses])
    }

    /// What is left of it for the dealer, which makes no clues.
    pub(crate) fn without_clues(self) -> Self {
        let kept = self.rules().filter(|rule| !rule.has_clues());
        Self { rules: kept.fold(0, |bits, rule| bits | 1 << rule as u32), ..self }
    }

    pub(crate) const fn has_cages(self) -> bool {
        self.has(RuleKind::Killer) || self.has(RuleKind::Product)
    }

    /// Its kinds of rule.
    pub fn rules(self) -> impl Iterator<Item = RuleKind> + Clone {
        RuleKind::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// Whether it has only rows, columns and boxes.
    pub const fn is_plain(self) -> bool {
        self.rules == 0
    }

    /// As a message names it: `9×9 killer`. Its own text names the box, as in `3x3+killer`.
    pub(crate) fn in_words(self) -> String {
        let rules: Vec<&str> = self.rules().map(RuleKind::name).collect();
        format!("{0}×{0} {1}", self.size, rules.join("+")).trim_end().into()
    }

    /// The shape that lays out windows and colour groups: a jigsaw borrows its size's usual box.
    pub(crate) fn tile(self) -> Option<BoxShape> {
        self.box_shape.or_else(|| BoxShape::for_size(self.size()).ok())
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let mut words = text.split('+').map(str::trim).peekable();
        let shape = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        words.next_if(|word| word.eq_ignore_ascii_case("classic"));
        let rules = words.map(str::parse).collect::<Result<Vec<RuleKind>, _>>()?;
        let shape = shape.unwrap_or("9");
        let number =
            |digits: &str| digits.parse().map_err(|_| VariantError::Syntax(excerpt(shape)));
        let plain = match shape.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => match (number(rows)?, number(columns)?) {
                // No box is 6x6 or larger, so this can only be the grid's own size.
                (side, other) if side == other && side > 5 => {
                    return format!("{side}{}", &text.trim()[shape.len()..]).parse();
                }
                (rows, columns) => Self::boxed(BoxShape::new(rows, columns)?),
            },
            None if rules.contains(&RuleKind::Jigsaw) => Self::jigsaw(number(shape)?)?,
            None => Self::new(number(shape)?)?,
        };
        rules.into_iter().try_fold(plain, Self::with)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.box_shape {
            Some(shape) => write!(f, "{}x{}", shape.rows, shape.columns)?,
            None => write!(f, "{}", self.size)?,
        }
        self.rules().try_for_each(|rule| write!(f, "+{rule}"))
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}
