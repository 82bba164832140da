//! The JSON form of a step. Houses and cages carry their cells, so that it can be drawn alone.

use serde::{Serialize, Serializer};

use super::{Blocker, Candidate, Contradiction, Link, Node, Step, Supposition};
use crate::board::{Cage, CageTarget, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Level, Technique};
use crate::names::schema_as;
use crate::words::{Catalogue, Message};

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
    /// The same as a key and arguments, for any language.
    words: Message,
    /// The houses to look at.
    houses: &'a [House],
    /// The cages to look at.
    cages: Vec<CageForm<'a>>,
    /// The clues to look at, by their places among those of the rules.
    clues: &'a [usize],
    /// The cells that make the pattern.
    cells: &'a CellSet,
    /// The digits that make the pattern.
    digits: DigitSet,
    /// The candidates that make the pattern, in up to four colours.
    colours: &'a [Vec<Candidate>],
    /// The links of its chain, in order.
    links: &'a [Link],
    /// For chains that may pass through groups or sets, their nodes. A link then stands for two of these.
    #[serde(skip_serializing_if = "Option::is_none")]
    chains: Option<&'a [Vec<Node>]>,
    /// Its chain in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    /// For a single, the digits that rule out its other cells or its other digits.
    blockers: &'a [Blocker],
    /// For a total, the ways in which its empty cells can make up the rest, unless they are many.
    combinations: &'a [Vec<Digit>],
    /// For an implied house, the houses to add up.
    added: &'a [House],
    /// For an implied house, the houses to take away.
    taken: &'a [House],
    /// For a what-if, what was supposed and where that led.
    supposition: Option<&'a Supposition>,
    /// The digits that it places.
    placements: &'a [Candidate],
    /// The candidates that it removes.
    eliminations: &'a [Candidate],
}

/// A set of cells that holds each digit once.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct HouseForm<'a> {
    kind: HouseKind,
    number: usize,
    /// Among overlapping grids, the top left cell of the one in which it has that number.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Cell>,
    cells: &'a CellSet,
}

schema_as!(House, HouseForm);

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        HouseForm {
            kind: self.kind(),
            number: self.number(),
            grid: self.grid(),
            cells: self.cells(),
        }
        .serialize(serializer)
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
    NoPlace { house: &'a House, digit: Digit },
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
    /// The same as a key and arguments, for any language.
    words: Message,
}

schema_as!(Step, StepForm);

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = self.words();
        let form = StepForm {
            technique: self.technique,
            title: self.technique.title(),
            level: self.technique.level(),
            text: Catalogue::english().text(&words),
            words,
            houses: self.houses(),
            cages: self.cages().iter().map(CageForm::from).collect(),
            clues: &self.reason.clues,
            cells: self.cells(),
            digits: self.digits(),
            colours: self.colours(),
            links: self.links(),
            chains: Some(self.chains()).filter(|chains| !chains.is_empty()),
            eureka: self.eureka(),
            blockers: self.blockers(),
            combinations: self.combinations(),
            added: self.added(),
            taken: self.taken(),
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
            Self::NoPlace(ref house, digit) => ContradictionForm::NoPlace { house, digit },
            Self::BrokenRule(cell) => ContradictionForm::BrokenRule { cell },
        };
        WordedContradiction { form, text: self.to_string(), words: self.words() }
            .serialize(serializer)
    }
}
