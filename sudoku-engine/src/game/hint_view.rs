//! Giving a hint away a little at a time.

use serde::Serialize;

use super::Hint;
use crate::board::{Cell, CellSet, House, Rules};
use crate::logic::{Step, Technique};
use crate::names::named_enum;

named_enum! {
    /// How much of a hint is on show.
    pub enum HintStage as "hint stage" {
        /// Where to look.
        Where = "where",
        /// Which technique to use there.
        Technique = "technique",
        /// The whole reasoning.
        Step = "step",
    }
}

impl HintStage {
    pub(super) fn next(self) -> Self {
        if self == Self::Where { Self::Technique } else { Self::Step }
    }
}

/// One stage of a hint. It has nothing that a later stage gives away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HintView {
    /// The stage.
    pub stage: HintStage,
    /// What to say.
    pub text: String,
    /// The cells to highlight.
    pub cells: CellSet,
    /// The hardest technique, from the second stage.
    pub technique: Option<Technique>,
    /// The steps to draw, at the last stage.
    pub steps: Vec<Step>,
}

impl Hint {
    /// What to show at `stage`. `rules` are those of the hint's puzzle.
    pub fn view(&self, stage: HintStage, rules: &Rules) -> HintView {
        let (text, cells) = match (self, stage) {
            (Self::Stuck, _) => ("No known technique applies here.".into(), CellSet::EMPTY),
            (&Self::WrongDigit { cell, .. }, HintStage::Where) => {
                let (place, cells) = area(region_of(cell, rules).into_iter());
                (format!("There is a wrong digit in {place}."), cells)
            }
            (&Self::WrongDigit { cell, .. }, HintStage::Technique) => {
                (format!("The digit in {cell} is wrong."), cell.into())
            }
            (&Self::WrongDigit { cell, digit }, HintStage::Step) => {
                (format!("The {digit} in {cell} is wrong, so erase it."), cell.into())
            }
            (Self::Placement { cell, steps, .. }, HintStage::Step) => {
                let sentences: Vec<String> = steps.iter().map(Step::to_string).collect();
                let patterns = steps.iter().flat_map(|step| step.cells().iter());
                (sentences.join(" "), patterns.chain([*cell]).collect())
            }
            (Self::Placement { cell, steps, .. }, _) => {
                let (place, cells) = where_to_begin(&steps[0], *cell, rules);
                let mut titles: Vec<_> =
                    steps.iter().map(|step| step.technique().title()).collect();
                titles.dedup();
                match stage {
                    HintStage::Where => (format!("Look at {place}."), cells),
                    _ => (format!("Look at {place}: {}.", titles.join(", then ")), cells),
                }
            }
        };
        HintView {
            stage,
            text,
            cells,
            technique: self.technique().filter(|_| stage >= HintStage::Technique),
            steps: if stage == HintStage::Step { self.steps().to_vec() } else { Vec::new() },
        }
    }
}

/// A step that names no house or cage, such as a naked single, is placed by its cells' boxes.
fn where_to_begin(step: &Step, placed: Cell, rules: &Rules) -> (String, CellSet) {
    match (step.houses(), step.cages()) {
        ([], [cage, ..]) => {
            (format!("the cage at {}", cage.cells()[0]), cage.cells().iter().copied().collect())
        }
        ([], []) => {
            let pattern = if step.cells().is_empty() { placed.into() } else { *step.cells() };
            area(regions(rules).filter(|region| !region.cells().is_disjoint(&pattern)))
        }
        (houses, _) => area(houses.iter()),
    }
}

/// The boxes, or a jigsaw's regions.
fn regions(rules: &Rules) -> impl Iterator<Item = &House> {
    rules.houses().iter().skip(2 * rules.size()).take(rules.size())
}

fn region_of(cell: Cell, rules: &Rules) -> Option<&House> {
    regions(rules).find(|region| region.contains(cell))
}

/// `row 3 and box 2`, and their cells.
fn area<'a>(houses: impl Iterator<Item = &'a House> + 'a) -> (String, CellSet) {
    let houses: Vec<&House> = houses.collect();
    let cells = houses.iter().flat_map(|house| house.cells().iter()).collect();
    (crate::logic::words::and(houses), cells)
}
