//! Moves on many cells, with every kind of mark and under any settings.

use std::collections::VecDeque;

use super::page::Page;
use super::writing::Writing;
use super::{Change, Colour, ColourSet, Mode, NoteColours, Settings};
use crate::board::{CellSet, Digit, DigitSet, MAX_SIZE, Rules};

const EVERY_DIGIT: DigitSet = DigitSet::full(MAX_SIZE);

/// Cells, each as its place in reading order.
pub(super) trait Places: Iterator<Item = usize> + Clone {}

impl<T: Iterator<Item = usize> + Clone> Places for T {}

/// One move in the making. It writes on the page, and keeps what it overwrote.
pub(super) struct Edit<'a> {
    pub(super) page: &'a mut Page,
    pub(super) rules: &'a Rules,
    pub(super) settings: Settings,
    pub(super) change: &'a mut Change,
    /// What each changed cell held before the move.
    pub(super) before: &'a mut VecDeque<(u16, Writing)>,
    pub(super) touched: CellSet,
}

impl Edit<'_> {
    pub(super) fn update(&mut self, index: usize, update: impl FnOnce(&mut Writing)) {
        let old = self.page.writing(index);
        let mut new = old;
        update(&mut new);
        if new == old {
            return;
        }
        let cell = self.page.cell(index);
        if !self.touched.contains(cell) {
            self.touched.insert(cell);
            self.before.push_back((index as u16, old));
        }
        self.page.put(index, new, self.change);
    }

    /// Like [`Edit::update`], and a note that goes takes its colour with it.
    pub(super) fn renote(&mut self, index: usize, update: impl FnOnce(&mut Writing)) {
        let is_automatic = self.settings.auto_candidates;
        self.update(index, |cell| {
            update(cell);
            let marks = &mut cell.marks;
            let noted = cell.notes | marks.corner | marks.hidden_notes | marks.hidden_corner;
            let kept = if is_automatic { noted | (EVERY_DIGIT - marks.struck) } else { noted };
            marks.note_colours = marks.note_colours.within(kept);
        });
    }

    fn shown(&self, index: usize) -> Writing {
        self.page.shown(index, self.settings.auto_candidates)
    }

    /// Adds something to each of `cells` that can take it, unless they all have it: then takes it
    /// away. `has` is `None` for a cell that cannot take it.
    fn toggle(
        &mut self,
        cells: impl Places,
        has: impl Fn(&Self, usize) -> Option<bool>,
        set: impl Fn(&mut Self, usize, bool),
    ) {
        let on = cells.clone().any(|index| has(self, index) == Some(false));
        for index in cells {
            if has(self, index) == Some(!on) {
                set(self, index, on);
            }
        }
    }

    pub(super) fn pen(&mut self, cells: impl Places, digit: Digit) {
        let has = |edit: &Self, index: usize| {
            let slot = edit.page.slots()[index];
            (!slot.given).then_some(slot.content.digit() == Some(digit))
        };
        self.toggle(cells, has, |edit, index, on| edit.write(index, on.then_some(digit)));
    }

    /// Writes or clears the digit of a cell that is not a given.
    pub(super) fn write(&mut self, index: usize, digit: Option<Digit>) {
        let (old, keeps) = (self.page.writing(index).digit, self.settings.keep_notes);
        self.renote(index, |cell| {
            take_notes(cell, EVERY_DIGIT, keeps);
            cell.digit = digit;
        });
        if digit.is_none() {
            self.give_back(index, EVERY_DIGIT);
        }
        let freed = DigitSet::from_iter(old);
        let barred = DigitSet::from_iter(digit.filter(|_| self.settings.remove_notes));
        for peer in self.rules.peers_at(index).iter().map(|&peer| usize::from(peer)) {
            let (noted, hidden) = self.page.noted_and_hidden(peer);
            if !(hidden & freed).is_empty() {
                self.give_back(peer, freed);
            }
            if !(noted & barred).is_empty() {
                self.renote(peer, |cell| take_notes(cell, barred, keeps));
            }
        }
    }

    /// Shows again those of `digits` that are hidden in a cell, and that no pen digit still hides.
    fn give_back(&mut self, index: usize, digits: DigitSet) {
        if !self.page.is_open(index) || self.page.noted_and_hidden(index).1.is_empty() {
            return;
        }
        let free =
            if self.settings.remove_notes { digits - self.penned_by_peers(index) } else { digits };
        self.update(index, |Writing { notes, marks, .. }| {
            *notes |= marks.hidden_notes & free;
            marks.corner |= marks.hidden_corner & free;
            marks.hidden_notes -= free;
            marks.hidden_corner -= free;
        });
    }

    fn penned_by_peers(&self, index: usize) -> DigitSet {
        let peers = self.rules.peers_at(index).iter();
        let slots = peers.map(|&peer| self.page.slots()[usize::from(peer)]);
        slots.filter(|slot| !slot.given).filter_map(|slot| slot.content.digit()).collect()
    }

    /// Toggles a note in one cell, where it replaces a pen digit.
    pub(super) fn pencil(&mut self, index: usize, digit: Digit) {
        if self.page.writing(index).digit.is_none() {
            return self.centre([index].into_iter(), digit);
        }
        self.write(index, None);
        self.set_note(index, digit, true);
    }

    pub(super) fn centre(&mut self, cells: impl Places, digit: Digit) {
        let has = |edit: &Self, index| {
            let fits =
                !edit.settings.auto_candidates || edit.page.candidates(index).contains(digit);
            (fits && edit.page.is_open(index)).then(|| edit.shown(index).notes.contains(digit))
        };
        self.toggle(cells, has, |edit, index, on| edit.set_note(index, digit, on));
    }

    /// The player's own notes wait behind automatic candidates, and are kept in step with them.
    fn set_note(&mut self, index: usize, digit: Digit, on: bool) {
        let is_automatic = self.settings.auto_candidates;
        self.renote(index, |Writing { notes, marks, .. }| {
            set(notes, digit, on && !(is_automatic && notes.is_empty()));
            set(&mut marks.struck, digit, is_automatic && !on);
            marks.hidden_notes.remove(digit);
        });
    }

    pub(super) fn corner(&mut self, cells: impl Places, digit: Digit) {
        let has = |edit: &Self, index| {
            edit.page.is_open(index).then(|| edit.page.writing(index).marks.corner.contains(digit))
        };
        self.toggle(cells, has, |edit, index, on| {
            edit.renote(index, |Writing { marks, .. }| {
                set(&mut marks.corner, digit, on);
                marks.hidden_corner.remove(digit);
            });
        });
    }

    pub(super) fn colour(&mut self, cells: impl Places, colour: Colour) {
        let has =
            |edit: &Self, index| Some(edit.page.writing(index).marks.colours.contains(colour));
        self.toggle(cells, has, |edit, index, on| {
            edit.update(index, |cell| cell.marks.colours.set(colour, on));
        });
    }

    pub(super) fn note_colour(&mut self, cells: impl Places, digit: Digit, colour: Colour) {
        let has = |edit: &Self, index| {
            let Writing { notes, marks, .. } = edit.shown(index);
            let is_noted = (notes | marks.corner).contains(digit);
            is_noted.then(|| marks.note_colours.get(digit) == Some(colour))
        };
        self.toggle(cells, has, |edit, index, on| {
            edit.update(index, |cell| cell.marks.note_colours.set(digit, on.then_some(colour)));
        });
    }

    /// Clears the digit; without one, both kinds of note; without those, the colours.
    pub(super) fn erase(&mut self, index: usize) {
        let layers = [&[Mode::Pen][..], &[Mode::Pencil, Mode::Corner], &[Mode::Colour]];
        let is_used = |layers: &&[Mode]| layers.iter().any(|&layer| self.has_layer(index, layer));
        for &layer in layers.into_iter().find(is_used).unwrap_or_default() {
            self.clear_layer(index, layer);
        }
    }

    /// Clears what `first` writes or, if the cells have none of that, the first kind that they have.
    pub(super) fn clear(&mut self, cells: impl Places, first: Mode) {
        let layers = [first, Mode::Pen, Mode::Pencil, Mode::Corner, Mode::Colour];
        let is_used = |&layer: &Mode| cells.clone().any(|index| self.has_layer(index, layer));
        if let Some(layer) = layers.into_iter().find(is_used) {
            cells.for_each(|index| self.clear_layer(index, layer));
        }
    }

    fn has_layer(&self, index: usize, layer: Mode) -> bool {
        let Writing { digit, notes, marks } = self.shown(index);
        match layer {
            Mode::Pen => digit.is_some(),
            // Automatic candidates cannot be erased, but the strikes among them can.
            Mode::Pencil if self.settings.auto_candidates => {
                self.page.is_open(index) && notes != self.page.candidates(index)
            }
            Mode::Pencil => !notes.is_empty(),
            Mode::Corner => !marks.corner.is_empty(),
            Mode::Colour => !marks.colours.is_empty(),
            Mode::NoteColour => !marks.note_colours.digits().is_empty(),
        }
    }

    fn clear_layer(&mut self, index: usize, layer: Mode) {
        const NONE: DigitSet = DigitSet::EMPTY;
        if !self.has_layer(index, layer) {
            return;
        }
        match layer {
            Mode::Pen => self.write(index, None),
            Mode::Pencil => self.renote(index, |Writing { notes, marks, .. }| {
                (*notes, marks.hidden_notes, marks.struck) = (NONE, NONE, NONE);
            }),
            Mode::Corner => self.renote(index, |Writing { marks, .. }| {
                (marks.corner, marks.hidden_corner) = (NONE, NONE);
            }),
            Mode::Colour => self.update(index, |cell| cell.marks.colours = ColourSet::default()),
            Mode::NoteColour => {
                self.update(index, |cell| cell.marks.note_colours = NoteColours::default());
            }
        }
    }

    pub(super) fn fill_notes(&mut self) {
        for index in 0..self.rules.cell_count() {
            if self.page.is_open(index) {
                self.list_candidates(index);
                self.renote(index, |cell| cell.marks.struck = DigitSet::EMPTY);
            }
        }
    }

    /// Notes every candidate of an empty cell. A pen digit that may yet go only hides its note.
    pub(super) fn list_candidates(&mut self, index: usize) {
        let candidates = self.page.candidates(index);
        let mut hidden = DigitSet::EMPTY;
        if self.settings.keep_notes {
            let peers = self.rules.peers_at(index).iter();
            let slots = peers.map(|&peer| self.page.slots()[usize::from(peer)]);
            let givens = slots.filter(|slot| slot.given).filter_map(|slot| slot.content.digit());
            hidden = self.rules.allowed_at(index) - candidates - givens.collect();
        }
        self.renote(index, |cell| (cell.notes, cell.marks.hidden_notes) = (candidates, hidden));
    }

    /// Makes every cell hold what it does in `cells`.
    pub(super) fn restore(&mut self, cells: &[Writing]) {
        for (index, &writing) in cells.iter().enumerate() {
            self.update(index, |cell| *cell = writing);
        }
    }
}

fn set(digits: &mut DigitSet, digit: Digit, on: bool) {
    if on { digits.insert(digit) } else { digits.remove(digit) }
}

fn take_notes(Writing { notes, marks, .. }: &mut Writing, digits: DigitSet, keeps: bool) {
    if keeps {
        marks.hidden_notes |= *notes & digits;
        marks.hidden_corner |= marks.corner & digits;
    }
    *notes -= digits;
    marks.corner -= digits;
}
