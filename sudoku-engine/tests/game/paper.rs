//! A slow and plain model of a sheet with every kind of mark, which copies itself for each move.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_engine::game::{Colour, Mode, Settings};
use sudoku_engine::logic::{Position, Step};

use crate::*;

type Notes = BTreeSet<(Cell, Digit)>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Paper {
    /// Pen digits only.
    pub digits: BTreeMap<Cell, Digit>,
    pub notes: Notes,
    pub corner: Notes,
    pub hidden_notes: Notes,
    pub hidden_corner: Notes,
    pub struck: Notes,
    pub colours: BTreeSet<(Cell, Colour)>,
    pub note_colours: BTreeMap<(Cell, Digit), Colour>,
}

/// Writes on a paper under some settings.
pub struct Hand<'a> {
    pub puzzle: &'a Puzzle,
    pub settings: Settings,
    pub paper: Paper,
}

pub fn of(notes: &Notes, cell: Cell) -> DigitSet {
    notes.range((cell, digit(1))..=(cell, digit(25))).map(|note| note.1).collect()
}

fn set<T: Ord>(items: &mut BTreeSet<T>, item: T, on: bool) {
    _ = if on { items.insert(item) } else { items.remove(&item) };
}

/// Which way a toggle goes, and the cells that it changes.
fn toggled(cells: CellSet, has: impl Fn(Cell) -> Option<bool>) -> (bool, Vec<Cell>) {
    let on = cells.iter().any(|cell| has(cell) == Some(false));
    (on, cells.iter().filter(|&cell| has(cell) == Some(!on)).collect())
}

impl Hand<'_> {
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.givens().get(cell).or(self.paper.digits.get(&cell).copied())
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let (rules, none) = (self.puzzle.rules(), DigitSet::EMPTY);
        let seen = rules.peers(cell).iter().filter_map(|peer| self.digit(peer)).collect();
        if self.digit(cell).is_some() { none } else { rules.allowed(cell) - seen }
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        match self.settings.auto_candidates {
            true => self.candidates(cell) - of(&self.paper.struck, cell),
            false => of(&self.paper.notes, cell),
        }
    }

    /// What the player sees, as a paper with nothing hidden.
    pub fn shown(&self) -> Paper {
        let cells = self.puzzle.rules().cells();
        let notes: Notes =
            cells.flat_map(|cell| self.notes(cell).iter().map(move |note| (cell, note))).collect();
        let Paper { digits, corner, colours, mut note_colours, .. } = self.paper.clone();
        note_colours.retain(|note, _| notes.contains(note) || corner.contains(note));
        Paper { digits, notes, corner, colours, note_colours, ..Paper::default() }
    }

    pub fn play(&mut self, played: Move) {
        let is_open = |hand: &Self, cell| hand.digit(cell).is_none();
        match played {
            Move::Pen(cell, digit) => self.play(Move::PenAll(cell.into(), digit)),
            Move::PenAll(cells, digit) => {
                let is_own = |cell| self.puzzle.givens().get(cell).is_none();
                let (on, cells) =
                    toggled(cells, |cell| is_own(cell).then(|| self.digit(cell) == Some(digit)));
                cells.into_iter().for_each(|cell| self.write(cell, on.then_some(digit)));
            }
            Move::Pencil(cell, digit) if self.paper.digits.contains_key(&cell) => {
                self.write(cell, None);
                self.note(cell, digit, true);
            }
            Move::Pencil(cell, digit) => self.play(Move::Centre(cell.into(), digit)),
            Move::Centre(cells, digit) => {
                let fits = |cell| match self.settings.auto_candidates {
                    true => self.candidates(cell).contains(digit),
                    false => is_open(self, cell),
                };
                let (on, cells) =
                    toggled(cells, |cell| fits(cell).then(|| self.notes(cell).contains(digit)));
                cells.into_iter().for_each(|cell| self.note(cell, digit, on));
            }
            Move::Corner(cells, digit) => {
                let has = |cell| self.paper.corner.contains(&(cell, digit));
                let (on, cells) = toggled(cells, |cell| is_open(self, cell).then(|| has(cell)));
                for cell in cells {
                    set(&mut self.paper.corner, (cell, digit), on);
                    self.paper.hidden_corner.remove(&(cell, digit));
                    self.tidy(cell);
                }
            }
            Move::Colour(cells, colour) => {
                let colours = &mut self.paper.colours;
                let (on, cells) = toggled(cells, |cell| Some(colours.contains(&(cell, colour))));
                cells.into_iter().for_each(|cell| set(colours, (cell, colour), on));
            }
            Move::NoteColour(cells, digit, colour) => {
                let shows =
                    |cell| (self.notes(cell) | of(&self.paper.corner, cell)).contains(digit);
                let has = |cell| self.paper.note_colours.get(&(cell, digit)) == Some(&colour);
                let (on, cells) = toggled(cells, |cell| shows(cell).then(|| has(cell)));
                for cell in cells {
                    self.paper.note_colours.remove(&(cell, digit));
                    self.paper.note_colours.extend(on.then_some(((cell, digit), colour)));
                }
            }
            Move::Erase(cell) => {
                let has = |mode| self.has(cell, mode);
                let modes = match () {
                    () if has(Mode::Pen) => vec![Mode::Pen],
                    () if has(Mode::Pencil) || has(Mode::Corner) => {
                        vec![Mode::Pencil, Mode::Corner]
                    }
                    () => vec![Mode::Colour],
                };
                modes.into_iter().for_each(|mode| self.erase(cell, mode));
            }
            Move::EraseAll(cells, first) => {
                let modes = [first, Mode::Pen, Mode::Pencil, Mode::Corner, Mode::Colour];
                let used =
                    modes.into_iter().find(|&mode| cells.iter().any(|it| self.has(it, mode)));
                used.into_iter().for_each(|mode| cells.iter().for_each(|it| self.erase(it, mode)));
            }
            _ => unreachable!("the model of a game undoes and redoes"),
        }
    }

    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let peers = self.puzzle.rules().peers(cell);
        let Settings { remove_notes, keep_notes, .. } = self.settings;
        let Paper { digits, notes, corner, hidden_notes, hidden_corner, .. } = &mut self.paper;
        let old = digits.remove(&cell);
        digits.extend(digit.map(|digit| (cell, digit)));
        let is_taken = |&(at, note): &(Cell, Digit)| {
            at == cell || remove_notes && Some(note) == digit && peers.contains(at)
        };
        let is_back = |&(at, note): &(Cell, Digit)| {
            let hides = |peer| digits.get(&peer) == Some(&note);
            (at == cell || Some(note) == old && peers.contains(at))
                && !digits.contains_key(&at)
                && !(remove_notes && self.puzzle.rules().peers(at).iter().any(hides))
        };
        let mut touched = CellSet::from(cell);
        for (shown, hidden) in [(notes, hidden_notes), (corner, hidden_corner)] {
            let taken: Notes = shown.extract_if(.., is_taken).collect();
            touched.extend(taken.iter().map(|note| note.0));
            hidden.extend(taken.into_iter().filter(|_| keep_notes));
            shown.extend(hidden.extract_if(.., is_back));
        }
        touched.iter().for_each(|cell| self.tidy(cell));
    }

    fn note(&mut self, cell: Cell, digit: Digit, on: bool) {
        let (is_automatic, paper) = (self.settings.auto_candidates, &mut self.paper);
        let keeps_own = !is_automatic || !of(&paper.notes, cell).is_empty();
        set(&mut paper.notes, (cell, digit), on && keeps_own);
        set(&mut paper.struck, (cell, digit), is_automatic && !on);
        paper.hidden_notes.remove(&(cell, digit));
        self.tidy(cell);
    }

    fn has(&self, cell: Cell, mode: Mode) -> bool {
        let shown = self.notes(cell) | of(&self.paper.corner, cell);
        match mode {
            Mode::Pen => self.paper.digits.contains_key(&cell),
            Mode::Pencil if self.settings.auto_candidates => {
                self.notes(cell) != self.candidates(cell)
            }
            Mode::Pencil => !self.notes(cell).is_empty(),
            Mode::Corner => !of(&self.paper.corner, cell).is_empty(),
            Mode::Colour => self.paper.colours.iter().any(|&(at, _)| at == cell),
            _ => shown.iter().any(|note| self.paper.note_colours.contains_key(&(cell, note))),
        }
    }

    fn erase(&mut self, cell: Cell, mode: Mode) {
        if !self.has(cell, mode) {
            return;
        }
        let paper = &mut self.paper;
        let layers = match mode {
            Mode::Pen => return self.write(cell, None),
            Mode::Pencil => vec![&mut paper.notes, &mut paper.hidden_notes, &mut paper.struck],
            Mode::Corner => vec![&mut paper.corner, &mut paper.hidden_corner],
            Mode::Colour => return paper.colours.retain(|&(at, _)| at != cell),
            _ => return paper.note_colours.retain(|&(at, _), _| at != cell),
        };
        layers.into_iter().for_each(|layer| layer.retain(|&(at, _)| at != cell));
        self.tidy(cell);
    }

    pub fn fill_notes(&mut self) {
        for cell in self.puzzle.rules().cells() {
            if self.digit(cell).is_none() {
                self.list(cell);
                self.paper.struck.retain(|&(at, _)| at != cell);
                self.tidy(cell);
            }
        }
    }

    fn list(&mut self, cell: Cell) {
        let candidates = self.candidates(cell);
        let penned = Position::new(self.puzzle).candidates(cell) - candidates;
        for note in DigitSet::full(self.puzzle.size()) {
            let is_hidden = self.settings.keep_notes && penned.contains(note);
            set(&mut self.paper.notes, (cell, note), candidates.contains(note));
            set(&mut self.paper.hidden_notes, (cell, note), is_hidden);
        }
    }

    pub fn strike(&mut self, step: &Step, candidates: &[DigitSet]) {
        let all: Notes = step.eliminations().iter().map(|it| (it.cell, it.digit)).collect();
        for (cell, &candidates) in self.puzzle.rules().cells().zip(candidates) {
            let mut gone = of(&all, cell);
            if gone.is_empty() {
                continue;
            }
            if !self.settings.auto_candidates && of(&self.paper.notes, cell).is_subset(gone) {
                self.list(cell);
                gone |= self.candidates(cell) - candidates;
            }
            for note in gone.iter().map(|digit| (cell, digit)) {
                self.paper.notes.remove(&note);
                self.paper.corner.remove(&note);
                self.paper.struck.insert(note);
            }
            self.tidy(cell);
        }
    }

    /// A note that is gone for good takes its colour with it.
    pub fn tidy(&mut self, cell: Cell) {
        let Paper { notes, corner, hidden_notes, hidden_corner, struck, note_colours, .. } =
            &mut self.paper;
        note_colours.retain(|note, _| {
            note.0 != cell
                || [&*notes, corner, hidden_notes, hidden_corner].iter().any(|it| it.contains(note))
                || self.settings.auto_candidates && !struck.contains(note)
        });
    }
}
