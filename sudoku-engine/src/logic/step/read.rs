//! Reading a step back from its JSON form.

use serde::Deserialize;
use serde::de::Error as _;
use serde_json::Error;

use super::reason::Wording;
use super::{Blocker, Candidate, Contradiction, Link, Node, Reason, Step, Supposition};
use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, Frame, House, HouseKind, Rules};
use crate::logic::Technique;
use crate::names::one_line_cause;
use crate::words::{Message, Value};

/// Some JSON is not a step, or is a step for other rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("cannot read the step: {0}")]
pub struct StepError(String);

#[derive(Deserialize)]
struct StepForm {
    technique: Technique,
    text: String,
    houses: Vec<HouseForm>,
    cages: Vec<Cage>,
    cells: CellSet,
    digits: DigitSet,
    colours: Vec<Vec<Candidate>>,
    links: Vec<LinkForm>,
    supposition: Option<SuppositionForm>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    // The first release wrote none of the rest.
    words: Option<Message>,
    #[serde(default)]
    clues: Vec<usize>,
    #[serde(default)]
    chains: Vec<Vec<Node>>,
    #[serde(default)]
    blockers: Vec<Blocker>,
    #[serde(default)]
    combinations: Vec<Vec<Digit>>,
    #[serde(default)]
    added: Vec<HouseForm>,
    #[serde(default)]
    taken: Vec<HouseForm>,
}

#[derive(Deserialize)]
struct HouseForm {
    kind: HouseKind,
    number: usize,
    grid: Option<Cell>,
}

#[derive(Deserialize)]
struct LinkForm {
    from: Candidate,
    to: Candidate,
    strong: bool,
}

#[derive(Deserialize)]
struct SuppositionForm {
    candidate: Candidate,
    steps: Vec<StepForm>,
    contradiction: ContradictionForm,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ContradictionForm {
    NoDigit { cell: Cell },
    NoPlace { house: HouseForm, digit: Digit },
    BrokenRule { cell: Cell },
}

impl Step {
    /// Reads the JSON form of a step that was found under `rules`, so that it can be drawn or
    /// applied elsewhere. It must fit the grid; its reasoning is taken on trust.
    pub fn from_json(json: &str, rules: &Rules) -> Result<Self, StepError> {
        let step = serde_json::from_str(json).and_then(|form: StepForm| form.read(rules));
        step.map_err(|error| StepError(one_line_cause(error)))
    }
}

impl StepForm {
    fn read(self, rules: &Rules) -> Result<Step, Error> {
        self.check_fit(rules.frame())?;
        if let Some(clue) = self.clues.iter().find(|&&clue| clue >= rules.clues().len()) {
            return Err(Error::custom(format_args!("the rules have no clue at place {clue}")));
        }
        let find = |houses: &[HouseForm]| {
            houses.iter().map(|house| house.find(rules)).collect::<Result<_, _>>()
        };
        let words = self.words.unwrap_or_else(|| Message::verbatim(self.text));
        let wording = match (words.key(), words.arg("reason")) {
            ("step", Some(Value::Words(premise))) => Wording::Premise(premise.clone()),
            _ => Wording::Whole(words),
        };
        let link = |form: &LinkForm| Link { from: form.from, to: form.to, strong: form.strong };
        let reason = Reason {
            wording,
            houses: find(&self.houses)?,
            cages: self.cages,
            clues: self.clues,
            cells: self.cells,
            digits: self.digits,
            colours: self.colours,
            links: self.links.iter().map(link).collect(),
            chains: self.chains,
            blockers: self.blockers,
            combinations: self.combinations,
            added: find(&self.added)?,
            taken: find(&self.taken)?,
            supposition: self.supposition.map(|it| it.read(rules).map(Box::new)).transpose()?,
        };
        Ok(reason.conclude(self.technique, self.placements, self.eliminations))
    }

    fn check_fit(&self, frame: Frame) -> Result<(), Error> {
        let candidates = (self.colours.iter().flatten())
            .chain(self.links.iter().flat_map(|link| [&link.from, &link.to]))
            .chain(self.supposition.iter().map(|supposition| &supposition.candidate))
            .chain(self.placements.iter().chain(&self.eliminations));
        let mut cells = (candidates.clone().map(|candidate| candidate.cell))
            .chain(self.cages.iter().flat_map(Cage::cells).copied())
            .chain(self.blockers.iter().flat_map(|it| it.blocks.iter().chain([it.cell])))
            .chain(self.chains.iter().flatten().flat_map(|node| node.cells | node.set))
            .chain(self.cells.iter());
        let digits = (candidates.map(|candidate| candidate.digit))
            .chain(self.blockers.iter().map(|blocker| blocker.digit))
            .chain(self.chains.iter().flatten().map(|node| node.digit))
            .chain(self.combinations.iter().flatten().copied());
        let digits = self.digits | digits.collect::<DigitSet>();
        if cells.all(|cell| frame.contains(cell))
            && digits.is_subset(DigitSet::full(frame.digits()))
        {
            return Ok(());
        }
        Err(Error::custom(format_args!("the step does not fit a {0}×{0} grid", frame.side())))
    }
}

impl HouseForm {
    fn find(&self, rules: &Rules) -> Result<House, Error> {
        let mut houses = rules.houses().iter().chain(rules.implied_houses());
        let house = houses.find(|house| {
            (house.kind(), house.number(), house.grid()) == (self.kind, self.number, self.grid)
        });
        house
            .cloned()
            .ok_or_else(|| Error::custom(format_args!("the rules lack the step's {}", self.kind)))
    }
}

impl SuppositionForm {
    fn read(self, rules: &Rules) -> Result<Supposition, Error> {
        let steps =
            self.steps.into_iter().map(|step| step.read(rules)).collect::<Result<_, _>>()?;
        let contradiction = match self.contradiction {
            ContradictionForm::NoDigit { cell } => Contradiction::NoDigit(cell),
            ContradictionForm::NoPlace { house, digit } => {
                Contradiction::NoPlace(house.find(rules)?, digit)
            }
            ContradictionForm::BrokenRule { cell } => Contradiction::BrokenRule(cell),
        };
        Ok(Supposition { candidate: self.candidate, steps, contradiction })
    }
}
