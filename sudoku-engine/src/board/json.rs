//! The JSON forms of variants, rules and puzzles. A field that is not known is refused by name,
//! because it may be a rule, and a puzzle without one of its rules is another puzzle.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    BoxShape, Cage, CageTarget, Cell, Clue, DigitSet, Grid, Limit, Puzzle, RuleKind, Rules,
    RulesError, Segments, Variant, VariantError,
};
use crate::names::schema_as;

/// A kind of puzzle: a size and some rules, with no layout.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "VariantParts"))]
#[serde(deny_unknown_fields)]
struct VariantForm {
    /// The side of a grid.
    size: usize,
    /// The rows and columns of a box. A jigsaw has none.
    #[serde(rename = "box", default)]
    box_shape: Option<(usize, usize)>,
    /// The rules beyond rows, columns and boxes.
    #[serde(default)]
    rules: Vec<RuleKind>,
    /// The top left cells of overlapping grids, unless one of the rules names them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    grids: Vec<Cell>,
}

impl From<Variant> for VariantForm {
    fn from(variant: Variant) -> Self {
        let box_shape = variant.box_shape().map(|shape| (shape.rows(), shape.columns()));
        let is_unnamed = variant.has(RuleKind::Grids) && variant.has_grids();
        let grids = if is_unnamed { variant.grids().to_vec() } else { Vec::new() };
        Self { size: variant.size(), box_shape, rules: variant.rules().collect(), grids }
    }
}

impl VariantForm {
    fn check(self) -> Result<Variant, VariantError> {
        let plain = match self.box_shape {
            Some((rows, columns)) if rows.checked_mul(columns) != Some(self.size) => {
                return Err(VariantError::Box { rows, columns });
            }
            Some((rows, columns)) => Variant::boxed(BoxShape::new(rows, columns)?),
            None if self.rules.contains(&RuleKind::Jigsaw) => Variant::jigsaw(self.size)?,
            None => Variant::new(self.size)?,
        };
        self.rules.into_iter().try_fold(plain, Variant::with)?.with_listed_grids(&self.grids)
    }
}

/// A kind of puzzle, as text such as `6+killer` or as its parts.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "it only describes what `Variant` reads")]
enum EitherForm {
    #[schemars(skip_serializing)]
    Text(String),
    Parts(VariantForm),
}

schema_as!(Variant, EitherForm);

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        VariantForm::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct TextOrObject;

        impl<'de> Visitor<'de> for TextOrObject {
            type Value = Variant;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(
                    "a variant, such as \"6+killer\" or {\"size\": 6, \"rules\": [\"killer\"]}",
                )
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Variant, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Variant, M::Error> {
                VariantForm::deserialize(MapAccessDeserializer::new(map))?
                    .check()
                    .map_err(Error::custom)
            }
        }

        source.deserialize_any(TextOrObject)
    }
}

/// All that a puzzle asks, apart from its givens.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct RulesForm {
    /// The side of a grid.
    size: usize,
    /// The rows and columns of a box.
    #[serde(rename = "box", default, skip_serializing_if = "Option::is_none")]
    box_shape: Option<(usize, usize)>,
    /// The top left cells of overlapping grids. The board is the smallest square from `[0, 0]` that
    /// holds them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    grids: Vec<Cell>,
    /// A jigsaw's region for each cell, in reading order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<u8>>,
    /// Whether the two long diagonals are houses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonal: bool,
    /// Whether the windows between the boxes are houses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    windows: bool,
    /// Whether the cells at one place in each box are a house.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    colour_groups: bool,
    /// Other sets of cells that hold each digit once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extra_houses: Vec<Vec<Cell>>,
    /// Sets of cells with a total, and no digit twice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<Cage>,
    /// All the pairs of neighbours that differ by one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    consecutive: Option<Vec<(Cell, Cell)>>,
    /// The cells that hold odd digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    odd: Vec<Cell>,
    /// The cells that hold even digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    even: Vec<Cell>,
    /// Cells that hold one of some digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pencil_marks: Vec<PencilMarksForm>,
    /// Cells whose digit lights some segments of a seven-segment display.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    segments: Vec<SegmentsForm>,
    /// The top left cell of a 3×3 magic square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    magic_square: Option<Cell>,
    /// Thermometers, dots, arrows and every other kind of clue.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Clue>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PencilMarks"))]
#[serde(deny_unknown_fields)]
struct PencilMarksForm {
    cell: Cell,
    digits: DigitSet,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LitSegments"))]
#[serde(deny_unknown_fields)]
struct SegmentsForm {
    cell: Cell,
    lit: Segments,
}

impl From<&Rules> for RulesForm {
    fn from(rules: &Rules) -> Self {
        let (layout, variant) = (rules.layout(), rules.variant());
        let mut form = Self {
            size: variant.size(),
            box_shape: VariantForm::from(variant).box_shape,
            grids: if variant.has_grids() { variant.grids().to_vec() } else { Vec::new() },
            regions: layout.regions.clone(),
            diagonal: variant.has(RuleKind::Diagonal),
            windows: variant.has(RuleKind::Windows),
            colour_groups: variant.has(RuleKind::ColourGroups),
            extra_houses: layout.houses.clone(),
            cages: layout.cages.clone(),
            consecutive: variant.has(RuleKind::Consecutive).then(|| layout.marks.clone()),
            odd: Vec::new(),
            even: Vec::new(),
            pencil_marks: Vec::new(),
            segments: Vec::new(),
            magic_square: layout.magic_square,
            clues: layout.clues.clone(),
        };
        for &(cell, limit) in &layout.limits {
            match limit {
                Limit::Odd => form.odd.push(cell),
                Limit::Even => form.even.push(cell),
                Limit::Digits(digits) => form.pencil_marks.push(PencilMarksForm { cell, digits }),
                Limit::Segments(lit) => form.segments.push(SegmentsForm { cell, lit }),
            }
        }
        form
    }
}

impl RulesForm {
    fn check(self) -> Result<Rules, RulesError> {
        let named = [
            (RuleKind::Jigsaw, self.regions.is_some() && self.box_shape.is_none()),
            (RuleKind::Diagonal, self.diagonal),
            (RuleKind::Windows, self.windows),
            (RuleKind::ColourGroups, self.colour_groups),
            (RuleKind::Consecutive, self.consecutive.is_some()),
        ];
        let rules =
            named.into_iter().filter_map(|(rule, present)| present.then_some(rule)).collect();
        let mut layout = Rules::builder(
            VariantForm { size: self.size, box_shape: self.box_shape, rules, grids: self.grids }
                .check()?,
        );
        layout.regions = self.regions;
        layout.houses = self.extra_houses;
        layout.cages = self.cages;
        layout.clues = self.clues;
        layout.magic_square = self.magic_square;
        layout.limits = (self.odd.into_iter().map(|cell| (cell, Limit::Odd)))
            .chain(self.even.into_iter().map(|cell| (cell, Limit::Even)))
            .chain(
                self.pencil_marks.into_iter().map(|form| (form.cell, Limit::Digits(form.digits))),
            )
            .chain(self.segments.into_iter().map(|form| (form.cell, Limit::Segments(form.lit))))
            .collect();
        self.consecutive
            .into_iter()
            .flatten()
            .fold(layout, |layout, (a, b)| layout.consecutive(a, b))
            .build()
    }
}

schema_as!(Rules, RulesForm);

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulesForm::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        RulesForm::deserialize(source)?.check().map_err(Error::custom)
    }
}

/// Cells with no digit twice, and either a sum or a product.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct CageForm {
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    product: Option<u64>,
}

schema_as!(Cage, CageForm);

impl Serialize for Cage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sum, product) = match self.target() {
            CageTarget::Sum(sum) => (Some(sum), None),
            CageTarget::Product(product) => (None, Some(product)),
        };
        CageForm { cells: self.cells().to_vec(), sum, product }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cage {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match CageForm::deserialize(source)? {
            CageForm { cells, sum: Some(sum), product: None } => {
                Ok(Self::new(cells, CageTarget::Sum(sum)))
            }
            CageForm { cells, sum: None, product: Some(product) } => {
                Ok(Self::new(cells, CageTarget::Product(product)))
            }
            _ => Err(Error::custom("a cage needs either a sum or a product")),
        }
    }
}

/// Rules and givens. Givens alone are a plain puzzle of their size.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PuzzleForm {
    rules: Option<Rules>,
    givens: Option<Grid>,
}

schema_as!(Puzzle, PuzzleForm);

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleForm { rules: Some(self.rules().clone()), givens: Some(self.givens().clone()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match PuzzleForm::deserialize(source)? {
            PuzzleForm { rules: Some(rules), givens } => {
                let givens = givens.unwrap_or_else(|| Grid::empty(rules.side()));
                Self::new(rules, givens).map_err(Error::custom)
            }
            PuzzleForm { givens: Some(givens), .. } => {
                Self::unstated(givens).map_err(Error::custom)
            }
            _ => Err(Error::custom("a puzzle needs rules, givens or both")),
        }
    }
}
