//! Giving a hint away a little at a time.

use serde::Serialize;

use super::{Hint, HintKind};
use crate::board::{CellSet, DigitSet, House, HouseKind, Rules};
use crate::logic::{Step, Technique};
use crate::names::named_enum;
use crate::words::{Join, Message, Value, and, message};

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
    /// Which sort of hint it is.
    pub kind: HintKind,
    /// What to say, in English.
    pub text: String,
    /// The same as a key and arguments, for any language.
    pub words: Message,
    /// The houses that it names.
    pub houses: Vec<House>,
    /// The cells to highlight.
    pub cells: CellSet,
    /// The hardest technique, from the second stage.
    pub technique: Option<Technique>,
    /// The steps to draw, at the last stage.
    pub steps: Vec<Step>,
    /// For each of those steps, every cell's candidates as they stand before it, in reading order.
    pub candidates: Vec<Vec<DigitSet>>,
}

impl Hint {
    /// What to show at `stage`. `rules` are those of the hint's puzzle.
    pub fn view(&self, stage: HintStage, rules: &Rules) -> HintView {
        let (words, houses, cells) = match (self, stage) {
            (Self::Stuck, _) => (message!("hint-stuck"), Vec::new(), CellSet::EMPTY),
            (&Self::WrongDigit { cell, .. }, HintStage::Where) => {
                let Area { place, houses, cells } = Area::around(cell.into(), rules);
                (message!("hint-wrong_digit-where", place), houses, cells)
            }
            (&Self::WrongDigit { cell, .. }, HintStage::Technique) => {
                (message!("hint-wrong_digit-cell", cell), Vec::new(), cell.into())
            }
            (&Self::WrongDigit { cell, digit }, HintStage::Step) => {
                (message!("hint-wrong_digit", cell, digit), Vec::new(), cell.into())
            }
            (&Self::MissingNote { cell, .. }, HintStage::Where) => {
                let Area { place, houses, cells } = Area::around(cell.into(), rules);
                (message!("hint-missing_note-where", place), houses, cells)
            }
            (&Self::MissingNote { cell, .. }, HintStage::Technique) => {
                (message!("hint-missing_note-cell", cell), Vec::new(), cell.into())
            }
            (&Self::MissingNote { cell, digit }, HintStage::Step) => {
                (message!("hint-missing_note", cell, digit), Vec::new(), cell.into())
            }
            (Self::Placement { steps, .. } | Self::Elimination { steps, .. }, HintStage::Step) => {
                let sentences = Join::Sentences.of(steps.iter().map(Step::words));
                let houses = once_each(steps.iter().flat_map(named_houses)).into_iter().cloned();
                let cells = steps.iter().flat_map(|step| step.cells().iter()).chain(self.targets());
                (message!("hint-steps", steps = sentences), houses.collect(), cells.collect())
            }
            (Self::Placement { steps, .. } | Self::Elimination { steps, .. }, HintStage::Where) => {
                let Area { place, houses, cells } = Area::to_begin(&steps[0], rules);
                (message!("hint-where", place), houses, cells)
            }
            (
                Self::Placement { steps, .. } | Self::Elimination { steps, .. },
                HintStage::Technique,
            ) => {
                let Area { place, houses, cells } = Area::to_begin(&steps[0], rules);
                let used = once_each(steps.iter().map(Step::technique));
                let techniques = Join::Then.of(used.into_iter().map(Technique::words));
                (message!("hint-technique", place, techniques), houses, cells)
            }
        };
        let is_whole = stage == HintStage::Step;
        HintView {
            stage,
            kind: self.kind(),
            text: words.to_string(),
            words,
            houses,
            cells,
            technique: self.technique().filter(|_| stage >= HintStage::Technique),
            steps: if is_whole { self.steps().to_vec() } else { Vec::new() },
            candidates: if is_whole { self.candidates().to_vec() } else { Vec::new() },
        }
    }

    /// The cells that its last step changes.
    fn targets(&self) -> CellSet {
        let last = self.steps().last().into_iter();
        last.flat_map(|step| step.placements().iter().chain(step.eliminations()))
            .map(|it| it.cell)
            .collect()
    }
}

/// An implied house is named by those that leave it over.
fn named_houses(step: &Step) -> impl Iterator<Item = &House> {
    let drawn = step.houses().iter().filter(|house| house.kind() != HouseKind::Implied);
    drawn.chain(step.added()).chain(step.taken())
}

fn once_each<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

/// A part of the grid to look at.
struct Area {
    place: Value,
    houses: Vec<House>,
    cells: CellSet,
}

impl Area {
    /// The most houses that a player is sent to at once.
    const MOST_HOUSES: usize = 3;

    /// The leading houses of `step`, such as a fish's base lines, or else its cage, or else a box.
    fn to_begin(step: &Step, rules: &Rules) -> Self {
        let leading =
            step.houses().chunk_by(|a, b| a.kind() == b.kind()).next().unwrap_or_default();
        match (step.supposition(), leading, step.cages()) {
            (Some(supposition), ..) => Self::around(supposition.candidate().cell.into(), rules),
            (_, [implied], _) if implied.kind() == HouseKind::Implied => Self {
                place: message!(
                    "hint-left_over",
                    added = and(step.added()),
                    taken = and(step.taken())
                )
                .into(),
                houses: named_houses(step).cloned().collect(),
                cells: *implied.cells(),
            },
            (_, [], [cage, ..]) => Self {
                place: message!("cage", cell = cage.cells()[0]).into(),
                houses: Vec::new(),
                cells: cage.cells().iter().copied().collect(),
            },
            _ if (1..=Self::MOST_HOUSES).contains(&leading.len()) => Self::of(leading.to_vec()),
            _ => Self::around(*step.cells(), rules),
        }
    }

    /// The first box, or jigsaw's region, with the most of `cells`.
    fn around(cells: CellSet, rules: &Rules) -> Self {
        let regions = rules.houses()[rules.boxes()].iter();
        let fullest = regions.rev().max_by_key(|region| (*region.cells() & cells).len());
        Self::of(fullest.into_iter().cloned().collect())
    }

    fn of(houses: Vec<House>) -> Self {
        let cells = houses.iter().flat_map(|house| house.cells().iter()).collect();
        Self { place: and(&houses), houses, cells }
    }
}
