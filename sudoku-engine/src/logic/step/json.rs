//! The JSON form of a step. Houses and cages carry their cells, so that it can be drawn alone.

use serde::{Serialize, Serializer};

use super::{Candidate, Contradiction, Link, Step, Supposition};
use crate::board::{Cage, CageTarget, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Level, Technique};
use crate::names::schema_as;

/// One deduction, as data to draw and as a sentence to read.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StepForm<'a> {
    /// The technique that found it.
    technique: Technique,
    /// The technique's name, for people.
    title: &'static str,
    /// The technique's level.
    level: Level,
    /// The deduction as a sentence.
    text: String,
    /// The houses to look at.
    houses: Vec<HouseForm<'a>>,
    /// The cages to look at.
    cages: Vec<CageForm<'a>>,
    /// The cells that make the pattern.
    cells: &'a CellSet,
    /// The digits that make the pattern.
    digits: DigitSet,
    /// The candidates that make the pattern, in up to four colours.
    colours: &'a [Vec<Candidate>],
    /// The links of its chain, in order.
    links: &'a [Link],
    /// For a what-if, what was supposed and where that led.
    supposition: Option<&'a Supposition>,
    /// The digits that it places.
    placements: &'a [Candidate],
    /// The candidates that it removes.
    eliminations: &'a [Candidate],
}

/// A set of cells that holds each digit once.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "House"))]
struct HouseForm<'a> {
    kind: HouseKind,
    number: usize,
    cells: &'a CellSet,
}

impl<'a> From<&'a House> for HouseForm<'a> {
    fn from(house: &'a House) -> Self {
        Self { kind: house.kind(), number: house.number(), cells: house.cells() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "StepCage"))]
#[serde(untagged)]
enum CageForm<'a> {
    Sum { cells: &'a [Cell], sum: u32 },
    Product { cells: &'a [Cell], product: u64 },
}

impl<'a> From<&'a Cage> for CageForm<'a> {
    fn from(cage: &'a Cage) -> Self {
        match cage.target() {
            CageTarget::Sum(sum) => Self::Sum { cells: cage.cells(), sum },
            CageTarget::Product(product) => Self::Product { cells: cage.cells(), product },
        }
    }
}

/// What shows that a supposition is false.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ContradictionForm<'a> {
    NoDigit { cell: Cell },
    NoPlace { house: HouseForm<'a>, digit: Digit },
    BrokenRule { cell: Cell },
}

/// What shows that a supposition is false, or that a position has no solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WordedContradiction<'a> {
    #[serde(flatten)]
    form: ContradictionForm<'a>,
    /// The same in words.
    text: String,
}

schema_as!(Step, StepForm);

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = StepForm {
            technique: self.technique,
            title: self.technique.title(),
            level: self.technique.level(),
            text: self.to_string(),
            houses: self.houses().iter().map(HouseForm::from).collect(),
            cages: self.cages().iter().map(CageForm::from).collect(),
            cells: self.cells(),
            digits: self.digits(),
            colours: self.colours(),
            links: self.links(),
            supposition: self.supposition(),
            placements: self.placements(),
            eliminations: self.eliminations(),
        };
        form.serialize(serializer)
    }
}

schema_as!(Contradiction, WordedContradiction);

impl Serialize for Contradiction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = match *self {
            Self::NoDigit(cell) => ContradictionForm::NoDigit { cell },
            Self::NoPlace(ref house, digit) => {
                ContradictionForm::NoPlace { house: house.into(), digit }
            }
            Self::BrokenRule(cell) => ContradictionForm::BrokenRule { cell },
        };
        WordedContradiction { form, text: self.to_string() }.serialize(serializer)
    }
}
