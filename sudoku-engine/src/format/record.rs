use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::link::Draft;
use super::{ProgressError, RecordError};
use crate::board::{DigitSet, Grid, Puzzle};
use crate::logic::Position;
use crate::names::named_enum;
use crate::solve::Solver;

named_enum! {
    /// Something that a file says about a puzzle.
    pub enum Field as "field" {
        /// Its name, or the name of its collection.
        Title = "title",
        /// Who made it.
        Author = "author",
        /// A description.
        Description = "description",
        /// A remark, or whatever follows the puzzle on its line.
        Comment = "comment",
        /// When it was made or published, as the file writes it.
        Date = "date",
        /// Where it came from.
        Source = "source",
        /// A web address.
        Url = "url",
        /// The level that the file claims, which need not be this engine's.
        Level = "level",
        /// The rating that the file claims.
        Rating = "rating",
        /// Its identifier, or whatever comes before the puzzle on its line.
        Id = "id",
    }
}

/// What a file says about a puzzle, in words.
pub(super) type Fields = BTreeMap<Field, String>;

/// How much a record's source said about its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// It spelt them out.
    Rules,
    /// It had only givens.
    Givens,
    /// It had only candidates, which may be a player's work or the puzzle itself.
    PencilMarks,
    /// It had only candidates, which the solution must obey.
    Sukaku,
}

/// One puzzle of a file, with all that the file says about it.
///
/// Its JSON form is the puzzle's, with a key for each [`Field`] it has, `progress` and
/// `candidates`. Records are equal whatever lines they came from, and whatever their notes.
#[derive(Debug, Clone)]
pub struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) fields: Fields,
    pub(super) line: Option<u64>,
    pub(super) origin: Origin,
    /// Whether its file says that it has no other rules, whatever its title may suggest.
    pub(super) is_called_classic: bool,
    /// The rest of a link, until the reader settles it.
    pub(super) draft: Option<Box<Draft>>,
    pub(super) notes: Vec<String>,
    progress: Option<Grid>,
    candidates: Option<Vec<DigitSet>>,
}

impl Record {
    /// A record of `puzzle` and nothing else.
    pub fn new(puzzle: Puzzle) -> Self {
        let (fields, origin, is_called_classic) = (Fields::new(), Origin::Givens, false);
        Self {
            puzzle,
            fields,
            line: None,
            origin,
            is_called_classic,
            draft: None,
            notes: Vec::new(),
            progress: None,
            candidates: None,
        }
    }

    /// Sets a field. Space around the text is dropped, and empty text removes the field.
    #[must_use]
    pub fn with_field(mut self, field: Field, text: &str) -> Self {
        match text.trim() {
            "" => self.fields.remove(&field),
            text => self.fields.insert(field, text.into()),
        };
        self
    }

    /// Sets the player's digits. `digits` may repeat the givens.
    pub fn with_progress(mut self, digits: &Grid) -> Result<Self, RecordError> {
        self.check_size(digits.values().len())?;
        self.puzzle.rules().check_digits(digits)?;
        let mut progress = digits.clone();
        for (cell, given) in self.puzzle.givens().digits() {
            if digits.get(cell).is_some_and(|digit| digit != given) {
                return Err(RecordError::OverGiven(cell));
            }
            progress.values_mut()[cell.index(digits.size())] = 0;
        }
        self.progress = (progress.filled() > 0).then_some(progress);
        match self.candidates.take() {
            Some(candidates) => self.with_candidates(candidates),
            None => Ok(self),
        }
    }

    /// Sets each cell's candidates, in reading order. Those of filled cells and holes are dropped.
    pub fn with_candidates(mut self, mut candidates: Vec<DigitSet>) -> Result<Self, RecordError> {
        self.check_size(candidates.len())?;
        let (size, digits) = (self.puzzle.size(), self.digits());
        for (cell, set) in self.puzzle.rules().cells().zip(&mut candidates) {
            if let Some(digit) = (*set - DigitSet::full(size)).iter().next() {
                return Err(RecordError::Candidate { cell, digit, size });
            }
            if digits.get(cell).is_some() || self.puzzle.rules().frame().is_hole(cell) {
                *set = DigitSet::EMPTY;
            }
        }
        self.candidates = candidates.iter().any(|set| !set.is_empty()).then_some(candidates);
        Ok(self)
    }

    /// Whether its givens are a full grid, which suggests that the puzzle is elsewhere.
    pub(super) fn is_full(&self) -> bool {
        self.puzzle.rules().is_filled(self.puzzle.givens())
    }

    /// Whether this is `other` with its blanks filled in.
    pub(super) fn completes(&self, other: &Self) -> bool {
        let (full, part) = (self.puzzle.givens(), other.puzzle.givens());
        self.is_full()
            && full.size() == part.size()
            && (1..full.filled()).contains(&part.filled())
            && part.digits().all(|(cell, digit)| full.get(cell) == Some(digit))
    }

    fn check_size(&self, cells: usize) -> Result<(), RecordError> {
        let size = self.puzzle.side();
        if cells == size * size { Ok(()) } else { Err(RecordError::Size { cells, size }) }
    }

    /// The rules and the givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rules and the givens, without the rest.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The line of its file where it starts, from 1, if it was read from one.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// One thing that the file says about it.
    pub fn field(&self, field: Field) -> Option<&str> {
        self.fields.get(&field).map(String::as_str)
    }

    /// Everything that the file says about it in words.
    pub fn fields(&self) -> impl Iterator<Item = (Field, &str)> {
        self.fields.iter().map(|(&field, text)| (field, text.as_str()))
    }

    /// What the reader guessed or left out of a link, in words that its user should see.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The digits that a player has written, without the givens, if there are any.
    pub fn progress(&self) -> Option<&Grid> {
        self.progress.as_ref()
    }

    /// The givens and the player's digits together.
    pub fn digits(&self) -> Grid {
        let mut digits = self.puzzle.givens().clone();
        let written = self.progress.iter().flat_map(|progress| progress.values());
        digits.values_mut().iter_mut().zip(written).for_each(|(value, digit)| *value |= digit);
        digits
    }

    /// Each cell's candidates in reading order, if the file has any. A cell that is filled, or for
    /// which the file has none, has the empty set.
    pub fn candidates(&self) -> Option<&[DigitSet]> {
        self.candidates.as_deref()
    }

    /// Where the player stands, ready to be explained. It proves that the puzzle has one solution,
    /// and that the player's digits and candidates have not left it.
    pub fn position(&self, solver: &Solver) -> Result<Position, ProgressError> {
        let (solution, digits) = (solver.solve(&self.puzzle)?, self.digits());
        let mut position = Position::new(&self.puzzle);
        for (cell, answer) in solution.digits() {
            let noted = self.candidates().map(|sets| sets[cell.index(digits.size())]);
            match (digits.get(cell), noted.filter(|set| !set.is_empty())) {
                (Some(digit), _) if digit != answer => return Err(ProgressError::WrongDigit(cell)),
                (Some(digit), _) => _ = position.place(cell, digit),
                (None, Some(set)) if !set.contains(answer) => {
                    return Err(ProgressError::MissingCandidate(cell));
                }
                (None, Some(set)) => {
                    for digit in position.candidates(cell) - set {
                        position.eliminate(cell, digit);
                    }
                }
                (None, None) => {}
            }
        }
        Ok(position.known_unique())
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, &self.fields, &self.progress, &self.candidates)
            == (&other.puzzle, &other.fields, &other.progress, &other.candidates)
    }
}

impl Eq for Record {}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Form<'a> {
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            #[serde(flatten)]
            fields: &'a Fields,
            #[serde(skip_serializing_if = "Option::is_none")]
            progress: Option<&'a Grid>,
            #[serde(skip_serializing_if = "Option::is_none")]
            candidates: Option<&'a [DigitSet]>,
        }

        let (progress, candidates) = (self.progress(), self.candidates());
        Form { puzzle: &self.puzzle, fields: &self.fields, progress, candidates }
            .serialize(serializer)
    }
}

/// The digits that each cell of `puzzle` could hold, going only by its limits and by the `digits`
/// in its peers.
pub(super) fn open_candidates(puzzle: &Puzzle, digits: &Grid) -> Vec<DigitSet> {
    let rules = puzzle.rules();
    let seen = |cell| rules.peers(cell).iter().filter_map(|peer| digits.get(peer)).collect();
    rules.cells().map(|cell| rules.allowed(cell) - seen(cell)).collect()
}
