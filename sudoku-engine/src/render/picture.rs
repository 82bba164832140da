use super::text::one_line;
use super::{Style, Symbols};
use crate::board::{Cell, Digit, DigitSet, Grid, Puzzle, Rules};
use crate::game::{CellView, SheetView};
use crate::logic::{Position, Step};
use crate::meta::{Border, MetaPuzzle};
use crate::solve::SolveError;
use crate::transform::{Repeat, Repeats};

/// One grid and all that is to be shown on it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Picture {
    pub(super) puzzle: Puzzle,
    /// In reading order.
    pub(super) cells: Vec<CellView>,
    /// Whether the givens must stand out from other digits.
    pub(super) bold_givens: bool,
    pub(super) step: Option<Step>,
    /// A meta-sudoku and the borders that a player has added. `puzzle` then has only its givens.
    pub(super) meta: Option<(MetaPuzzle, Vec<Border>)>,
    pub(super) symbols: Option<Symbols>,
    pub(super) title: String,
    pub(super) caption: String,
}

/// Why some digits cannot be shown on a grid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PictureError {
    /// They are for a grid of another size.
    #[error("there are {cells} cells to draw on a {size}×{size} grid")]
    #[non_exhaustive]
    Size { cells: usize, size: usize },
    /// One is too large for the grid.
    #[error("{cell} holds {digit}, but a {size}×{size} grid has digits from 1 to {size}")]
    #[non_exhaustive]
    Digit { cell: Cell, digit: Digit, size: usize },
    /// One is in a hole between overlapping grids.
    #[error("{0} holds a digit, but is in none of the grids")]
    Hole(Cell),
}

impl Picture {
    /// The most characters of a title or a caption that are shown. The rest become an ellipsis.
    pub const MAX_TEXT_CHARS: usize = 2000;

    /// A puzzle as it is set: its rules and its givens.
    pub fn new(puzzle: &Puzzle) -> Self {
        let view = |&value| CellView {
            digit: Digit::new(value),
            given: value != 0,
            ..CellView::default()
        };
        Self {
            puzzle: puzzle.clone(),
            cells: puzzle.givens().values().iter().map(view).collect(),
            bold_givens: false,
            step: None,
            meta: None,
            symbols: None,
            title: String::new(),
            caption: String::new(),
        }
    }

    /// A puzzle with `digits` written in its empty cells: a player's progress, or the solution.
    pub fn progress(puzzle: &Puzzle, digits: &Grid) -> Result<Self, PictureError> {
        if digits.size() != puzzle.side() {
            return Err(PictureError::Size { cells: digits.values().len(), size: puzzle.side() });
        }
        check(
            digits.values().iter().map(|&value| Digit::new(value).into_iter().collect()),
            puzzle.rules(),
        )?;
        let mut picture = Self { bold_givens: true, ..Self::new(puzzle) };
        for (view, &value) in picture.cells.iter_mut().zip(digits.values()) {
            view.digit = view.digit.or(Digit::new(value));
        }
        Ok(picture)
    }

    /// A position's digits and candidates. A position does not know which of its digits were
    /// given: [`Picture::givens`] says.
    pub fn position(position: &Position) -> Self {
        let rules = position.rules();
        let mut picture = Self::new(&Puzzle::from_valid(rules.clone(), position.digits().clone()));
        for (cell, view) in rules.cells().zip(&mut picture.cells) {
            view.notes = position.candidates(cell);
        }
        picture
    }

    /// A step, shown on the position in which it was found.
    pub fn step(position: &Position, step: &Step) -> Self {
        Self { step: Some(step.clone()), ..Self::position(position) }
    }

    /// What a player sees, in a solo game or a race: digits, notes, corner marks, colours, clashes,
    /// shading, and any hinted, revealed or corrected cells. A [`GameView`](crate::game::GameView) dereferences to
    /// the view that this takes.
    pub fn sheet(rules: &Rules, view: &SheetView) -> Result<Self, PictureError> {
        let digits = view.cells.iter().map(|shown| {
            (shown.notes | shown.corner)
                .iter()
                .chain(shown.digit)
                .chain(shown.wrong_digit)
                .collect::<DigitSet>()
        });
        check(digits, rules)?;
        let blank = Puzzle::from_valid(rules.clone(), Grid::empty(rules.side()));
        Ok(Self { cells: view.cells.clone(), ..Self::new(&blank) }.with_givens_of_cells())
    }

    /// A meta-sudoku, with any borders that a player has `drawn`.
    pub fn meta(puzzle: &MetaPuzzle, drawn: &[Border]) -> Self {
        Self { meta: Some((puzzle.clone(), drawn.into())), ..Self::new(&puzzle.without_regions()) }
    }

    /// Sets the notes: a set for each cell in reading order. Those of filled cells are not shown.
    pub fn notes(mut self, notes: &[DigitSet]) -> Result<Self, PictureError> {
        check(notes.iter().copied(), self.puzzle.rules())?;
        self.cells.iter_mut().zip(notes).for_each(|(view, &notes)| view.notes = notes);
        Ok(self)
    }

    /// Shows only the digits that are also in `givens` as given, and the rest as written in.
    pub fn givens(mut self, givens: &Grid) -> Self {
        for (cell, view) in self.puzzle.rules().cells().zip(&mut self.cells) {
            view.given = view.digit.is_some() && view.digit == givens.get(cell);
        }
        self.with_givens_of_cells()
    }

    /// Gives it symbols of its own in place of the style's, as each word sudoku of a book needs.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    pub(super) fn symbols_in<'a>(&'a self, style: &'a Style) -> &'a Symbols {
        self.symbols.as_ref().unwrap_or(&style.symbols)
    }

    /// Sets a title, shown above the grid.
    pub fn title(self, title: &str) -> Self {
        Self { title: shortened(title), ..self }
    }

    /// Sets a caption, shown below the grid in an SVG. A step's sentence makes a good one.
    pub fn caption(self, caption: &str) -> Self {
        Self { caption: shortened(caption), ..self }
    }

    /// For each of `pictures`, the earlier one whose puzzle it repeats, as it was or in disguise.
    pub fn repeats<'a>(pictures: impl IntoIterator<Item = &'a Self>) -> Vec<Option<Repeat>> {
        let mut seen = Repeats::new();
        let mut note = |picture: &Self| {
            let sudoku = picture.sudoku();
            seen.note(sudoku.as_ref().unwrap_or(&picture.puzzle)).filter(|_| sudoku.is_ok())
        };
        pictures.into_iter().map(&mut note).collect()
    }

    /// Its puzzle, or the jigsaw that its meta-sudoku leads to.
    pub(super) fn sudoku(&self) -> Result<Puzzle, SolveError> {
        match &self.meta {
            Some((meta, _)) => Ok(meta.solve()?.puzzle()),
            None => Ok(self.puzzle.clone()),
        }
    }

    fn with_givens_of_cells(self) -> Self {
        let given = |view: &CellView| view.digit.filter(|_| view.given).map_or(0, Digit::get);
        let givens =
            Grid::from_valid(self.puzzle.side(), Vec::from_iter(self.cells.iter().map(given)));
        let puzzle = Puzzle::from_valid(self.puzzle.rules().clone(), givens);
        Self { puzzle, bold_givens: true, ..self }
    }

    /// What a screen reader says in place of the picture.
    pub(super) fn description(&self) -> String {
        match &self.step {
            _ if !self.title.is_empty() => self.title.clone(),
            Some(step) => one_line(&format!("{}: {step}", step.technique().title())),
            None if self.puzzle.variant().has_grids() => {
                format!(
                    "A sudoku of {1} overlapping {0}×{0} grids",
                    self.puzzle.size(),
                    self.puzzle.rules().grids().len()
                )
            }
            None if self.meta.is_some() => "A meta-sudoku".into(),
            None => format!("A {0}×{0} sudoku", self.puzzle.size()),
        }
    }
}

impl From<&Puzzle> for Picture {
    fn from(puzzle: &Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl From<&MetaPuzzle> for Picture {
    fn from(puzzle: &MetaPuzzle) -> Self {
        Self::meta(puzzle, &[])
    }
}

impl From<Puzzle> for Picture {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(&puzzle)
    }
}

/// Checks that there is a set for each cell, with only the grid's digits.
fn check(sets: impl ExactSizeIterator<Item = DigitSet>, rules: &Rules) -> Result<(), PictureError> {
    if sets.len() != rules.cell_count() {
        return Err(PictureError::Size { cells: sets.len(), size: rules.side() });
    }
    let size = rules.size();
    let misfit = rules.cells().zip(sets).find_map(|(cell, digits)| {
        if !digits.is_empty() && rules.frame().is_hole(cell) {
            return Some(PictureError::Hole(cell));
        }
        let digit = (digits - DigitSet::full(size)).iter().next()?;
        Some(PictureError::Digit { cell, digit, size })
    });
    misfit.map_or(Ok(()), Err)
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(Picture::MAX_TEXT_CHARS) {
        Some((end, _)) => one_line(&text[..end]) + "…",
        None => one_line(text),
    }
}
