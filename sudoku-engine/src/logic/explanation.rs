use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, with_geometry};
use super::mask::Mask;
use super::reserve::Reserve;
use super::{Contradiction, Level, Position, Step, Technique, TechniqueSet};
use crate::board::Puzzle;
use crate::names::schema_as;
use crate::solve::{Batch, Budget, SolveError, Solver, Stopped};
use crate::words::{Catalogue, message};

/// The steps through a puzzle, each by the simplest allowed technique that changes anything.
///
/// `Display` gives its [lines](Explanation::lines) in English.
/// The JSON form has `solved`, `level`, `counts` and `steps`, and `contradiction` if it ends in one.
#[derive(Clone, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    end: Position,
    contradiction: Option<Contradiction>,
}

impl Explanation {
    /// Its steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps each technique made, simplest first. Steps inside a what-if do not count.
    pub fn counts(&self) -> BTreeMap<Technique, usize> {
        let mut counts = BTreeMap::new();
        self.steps.iter().for_each(|step| *counts.entry(step.technique()).or_default() += 1);
        counts
    }

    /// The places in [`Explanation::steps`] of each technique's steps, simplest technique first.
    pub fn by_technique(&self) -> BTreeMap<Technique, Vec<usize>> {
        let mut lists: BTreeMap<Technique, Vec<usize>> = BTreeMap::new();
        for (place, step) in self.steps.iter().enumerate() {
            lists.entry(step.technique()).or_default().push(place);
        }
        lists
    }

    /// Another way to the same end.
    pub(super) fn with_steps(&self, steps: Vec<Step>) -> Self {
        Self { steps, end: self.end.clone(), contradiction: self.contradiction.clone() }
    }

    /// The level of its hardest step, or [`Level::Beyond`] if it stops short of the solution. With
    /// the whole ladder allowed, that is the puzzle's level.
    pub fn level(&self) -> Level {
        let hardest = self.steps.iter().map(|step| step.technique().level()).max();
        if self.is_solved() { hardest.unwrap_or(Level::Easy) } else { Level::Beyond }
    }

    /// Whether it reaches the solution. It may not, if some techniques were not allowed.
    pub fn is_solved(&self) -> bool {
        self.end.is_solved()
    }

    /// What shows that its position had no solution, if it stopped for that.
    pub fn contradiction(&self) -> Option<&Contradiction> {
        self.contradiction.as_ref()
    }

    /// A numbered line for each step, with the argument of a what-if indented below it.
    pub fn lines(&self, catalogue: &Catalogue) -> String {
        let steps = (1..)
            .zip(&self.steps)
            .map(|(number, step)| format!("{number}. {}\n", step.lines(catalogue)));
        let ending = self.contradiction.iter().map(|it| {
            catalogue.text(&message!("explanation-contradiction", contradiction = it.words()))
                + "\n"
        });
        steps.chain(ending).collect()
    }

    /// The position after its last step.
    pub fn end(&self) -> &Position {
        &self.end
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines(Catalogue::english()))
    }
}

/// It leaves out the steps, which spell out the solution.
impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Explanation({}, {} steps)", self.level(), self.steps.len())
    }
}

/// The steps through a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ExplanationForm<'a> {
    /// Whether they reach the solution.
    solved: bool,
    /// The level of the hardest, or `beyond` if they stop short.
    level: Level,
    /// How many steps each technique made.
    counts: BTreeMap<Technique, usize>,
    /// The steps, in order.
    steps: &'a [Step],
    /// What shows that the position had no solution, if they stop for that.
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<&'a Contradiction>,
}

schema_as!(Explanation, ExplanationForm);

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (solved, level, counts) = (self.is_solved(), self.level(), self.counts());
        let (steps, contradiction) = (self.steps(), self.contradiction());
        ExplanationForm { solved, level, counts, steps, contradiction }.serialize(serializer)
    }
}

impl Position {
    /// Takes the next step again and again, until the grid is full, `techniques` find nothing, or
    /// there is a contradiction.
    pub fn explain(
        &self,
        techniques: TechniqueSet,
        budget: &Budget,
    ) -> Result<Explanation, Stopped> {
        self.explain_until(techniques, budget, Reserve::for_explanation(None), |_| false)
    }

    /// Like [`Position::explain`], but it also ends at a step that `is_last`.
    pub(super) fn explain_until(
        &self,
        techniques: TechniqueSet,
        budget: &Budget,
        reserve: Reserve,
        is_last: fn(&Step) -> bool,
    ) -> Result<Explanation, Stopped> {
        with_geometry!(&AnyGeometry::new(self.rules()), geometry => {
            let mut board = self.board(geometry);
            let mut finds = Finds::new(Want::FirstStep, techniques, budget);
            finds.reserve = reserve;
            let mut steps = Vec::new();
            let mut contradiction = board.contradiction(board.everywhere());
            while !board.open().is_empty()
                && contradiction.is_none()
                && !steps.last().is_some_and(is_last)
                && let Some(step) = finds.first_step(&board)
            {
                let changed = board.apply(&step);
                // Steps keep every solution, so there is nothing to look for if one is known.
                if finds.reserve.known_solution().is_none() && board.contradiction(changed).is_some() {
                    // Of several, it names the one that the position itself does.
                    contradiction = board.contradiction(board.everywhere());
                }
                steps.push(step);
            }
            let end = Self::from_board(&board);
            finds.ran_in_full().map(|()| Explanation { steps, end, contradiction })
        })
    }
}

impl Solver {
    /// Proves that the puzzle has one solution, and goes as far towards it as `techniques` can.
    pub fn explain(
        &self,
        puzzle: &Puzzle,
        techniques: TechniqueSet,
    ) -> Result<Explanation, SolveError> {
        let reserve = Reserve::for_explanation(Some(self.solve(puzzle)?));
        let start = Position::new(puzzle).known_unique();
        Ok(start.explain_until(techniques, &self.budget, reserve, |_| false)?)
    }
}

impl Puzzle {
    /// The steps from its givens to its one solution.
    pub fn explain(&self) -> Result<Explanation, SolveError> {
        self.explain_with(TechniqueSet::ALL)
    }

    /// Like [`Puzzle::explain`], with only `techniques`. The explanation may stop short.
    pub fn explain_with(&self, techniques: TechniqueSet) -> Result<Explanation, SolveError> {
        Solver::new().explain(self, techniques)
    }
}

impl Batch {
    /// Explains puzzles of any rules.
    pub fn explain(
        &self,
        puzzles: &[Puzzle],
        techniques: TechniqueSet,
    ) -> Vec<Result<Explanation, SolveError>> {
        self.map(puzzles, |puzzle| self.solver.explain(puzzle, techniques))
    }
}
