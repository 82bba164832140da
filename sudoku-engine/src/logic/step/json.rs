//! The JSON form of a step. Houses and cages carry their cells, so that it can be drawn alone.

use serde::{Serialize, Serializer};

use super::{Candidate, Contradiction, Link, Step, Supposition};
use crate::board::{Cage, CageTarget, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Level, Technique};

#[derive(Serialize)]
struct StepForm<'a> {
    technique: Technique,
    title: &'static str,
    level: Level,
    text: String,
    houses: Vec<HouseForm<'a>>,
    cages: Vec<CageForm<'a>>,
    cells: &'a CellSet,
    digits: DigitSet,
    colours: &'a [Vec<Candidate>],
    links: &'a [Link],
    supposition: Option<&'a Supposition>,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
}

#[derive(Serialize)]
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

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ContradictionForm<'a> {
    NoDigit { cell: Cell },
    NoPlace { house: HouseForm<'a>, digit: Digit },
    BrokenRule { cell: Cell },
}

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

impl Serialize for Contradiction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = match *self {
            Self::NoDigit(cell) => ContradictionForm::NoDigit { cell },
            Self::NoPlace(ref house, digit) => {
                ContradictionForm::NoPlace { house: house.into(), digit }
            }
            Self::BrokenRule(cell) => ContradictionForm::BrokenRule { cell },
        };
        form.serialize(serializer)
    }
}
