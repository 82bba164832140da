//! What is written on a sheet now, with its clashes kept up to date.

use super::writing::{Marks, Patch, Writing};
use super::{Change, DigitChange};
use crate::board::{Cell, Digit, DigitSet, Grid, Puzzle, Rules};

/// A pen digit or some notes. A cell never holds both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Content(u32);

impl Content {
    pub(super) const EMPTY: Self = Self(0);
    const DIGIT_SHIFT: u32 = 25;

    pub(super) fn pen(digit: Digit) -> Self {
        Self(u32::from(digit.get()) << Self::DIGIT_SHIFT)
    }

    pub(super) fn pencil(notes: DigitSet) -> Self {
        Self(notes.bits())
    }

    fn value(self) -> u8 {
        (self.0 >> Self::DIGIT_SHIFT) as u8
    }

    pub(super) fn digit(self) -> Option<Digit> {
        Digit::new(self.value())
    }

    pub(super) fn notes(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub(super) content: Content,
    /// How many peers hold this cell's digit.
    twins: u16,
    pub(super) given: bool,
    pub(super) clash: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Page {
    rules: Rules,
    digits: Grid,
    slots: Box<[Slot]>,
    /// For each cell, or empty while no cell has any, so that a plain game pays nothing for them.
    marks: Vec<Marks>,
    marked: u16,
    began_empty: u16,
    empty: u16,
    clashing: u16,
    /// Whether a digit can clash without having a twin.
    has_other_rules: bool,
}

impl Page {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (rules, givens) = (puzzle.rules().clone(), puzzle.givens());
        let blank = Slot { content: Content::EMPTY, twins: 0, given: false, clash: false };
        let mut page = Self {
            digits: Grid::empty(rules.side()),
            slots: vec![blank; rules.cell_count()].into(),
            marks: Vec::new(),
            marked: 0,
            began_empty: (rules.live_count() - givens.filled()) as u16,
            empty: rules.live_count() as u16,
            clashing: 0,
            has_other_rules: !rules.is_exact_cover() || !rules.limits().is_empty(),
            rules,
        };
        let mut unused = Change::default();
        for (cell, digit) in givens.digits() {
            let index = cell.index(givens.size());
            page.write(index, Content::pen(digit), &mut unused);
            page.slots[index].given = true;
        }
        page
    }

    #[inline]
    pub(super) fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub(super) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub(super) fn began_empty(&self) -> usize {
        self.began_empty.into()
    }

    pub(super) fn empty(&self) -> usize {
        self.empty.into()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.empty == 0 && self.clashing == 0
    }

    /// The digits that the cell's limits allow and none of its peers holds.
    pub(super) fn candidates(&self, index: usize) -> DigitSet {
        let peers = self.rules.peers_at(index).iter();
        let taken = peers.filter_map(|&peer| self.slots[usize::from(peer)].content.digit());
        self.rules.allowed_at(index) - taken.collect()
    }

    pub(super) fn is_open(&self, index: usize) -> bool {
        self.slots[index].content.value() == 0 && !self.rules.is_hole_at(index)
    }

    #[inline]
    pub(super) fn has_marks(&self) -> bool {
        self.marked > 0
    }

    #[inline]
    pub(super) fn writing(&self, index: usize) -> Writing {
        let Slot { content, given, .. } = self.slots[index];
        let marks = self.marks.get(index).copied().unwrap_or_default();
        Writing { digit: content.digit().filter(|_| !given), notes: content.notes(), marks }
    }

    pub(super) fn writings(&self) -> impl Iterator<Item = Writing> + '_ {
        (0..self.slots.len()).map(|index| self.writing(index))
    }

    /// The digits that a cell has as either kind of note, and those that a pen digit hides there.
    #[inline]
    pub(super) fn noted_and_hidden(&self, index: usize) -> (DigitSet, DigitSet) {
        let notes = self.slots[index].content.notes();
        self.marks.get(index).map_or((notes, DigitSet::EMPTY), |marks| {
            (notes | marks.corner, marks.hidden_notes | marks.hidden_corner)
        })
    }

    /// As much of a cell's writing as the player sees.
    pub(super) fn shown(&self, index: usize, auto_candidates: bool) -> Writing {
        let Writing { digit, notes, marks } = self.writing(index);
        let (notes, corner) = match self.is_open(index) {
            true if auto_candidates => (self.candidates(index) - marks.struck, marks.corner),
            true => (notes, marks.corner),
            false => Default::default(),
        };
        let note_colours = marks.note_colours.within(notes | corner);
        let marks = Marks { corner, colours: marks.colours, note_colours, ..Marks::default() };
        Writing { digit, notes, marks }
    }

    /// Like [`Page::write`], for all of a cell's writing.
    pub(super) fn put(&mut self, index: usize, writing: Writing, change: &mut Change) {
        if !self.slots[index].given {
            let content = writing.digit.map_or(Content::pencil(writing.notes), Content::pen);
            self.write(index, content, change);
        }
        let (old, blank) = (self.marks.get(index).copied().unwrap_or_default(), Marks::default());
        if old != writing.marks {
            change.notes.insert(self.cell(index));
            self.marked = self.marked + u16::from(old == blank) - u16::from(writing.marks == blank);
            self.marks.resize(self.slots.len(), blank);
            self.marks[index] = writing.marks;
            if self.marked == 0 {
                self.marks.clear();
            }
        }
    }

    /// Writes `patch`, and returns what it overwrote.
    pub(super) fn trade(&mut self, mut patch: Patch, change: &mut Change) -> Patch {
        for (index, writing) in &mut patch {
            let index = usize::from(*index);
            let new = std::mem::replace(writing, self.writing(index));
            self.put(index, new, change);
        }
        patch
    }

    /// Puts `content` in a cell, and adds all that comes of it to `change`.
    #[inline]
    pub(super) fn write(&mut self, index: usize, content: Content, change: &mut Change) {
        let old = std::mem::replace(&mut self.slots[index].content, content);
        let cell = self.cell(index);
        if old.notes() != content.notes() {
            change.notes.insert(cell);
        }
        if old.value() != content.value() {
            change.digit = Some(DigitChange { cell, before: old.digit(), after: content.digit() });
            change.digits.insert(cell);
            self.replace_digit(index, old.value(), content.value(), change);
        }
    }

    fn replace_digit(&mut self, index: usize, old: u8, new: u8, change: &mut Change) {
        self.digits.values_mut()[index] = new;
        self.empty = self.empty + u16::from(new == 0) - u16::from(old == 0);

        let Self { rules, digits, slots, clashing, has_other_rules, .. } = self;
        let (side, values) = (digits.size(), digits.values());
        let mut refresh = |index: usize, slot: &mut Slot| {
            let cell = Cell::from_index(index, side);
            let clash = slot.twins > 0 || *has_other_rules && rules.breaks_other_rule(digits, cell);
            if clash != slot.clash {
                slot.clash = clash;
                *clashing = if clash { *clashing + 1 } else { *clashing - 1 };
                // A move on several cells can make a clash and then end it.
                match change.clashes.contains(cell) {
                    true => change.clashes.remove(cell),
                    false => change.clashes.insert(cell),
                }
            }
        };

        // No cell holds u8::MAX, so empty peers are never taken for twins.
        let [old, new] = [old, new].map(|value| if value == 0 { u8::MAX } else { value });
        let mut twins = 0;
        for &peer in rules.peers_at(index) {
            let (peer, value) = (usize::from(peer), values[usize::from(peer)]);
            if (value == old) | (value == new) {
                let slot = &mut slots[peer];
                slot.twins = slot.twins + u16::from(value == new) - u16::from(value == old);
                twins += u16::from(value == new);
                refresh(peer, slot);
            }
        }
        slots[index].twins = twins;
        refresh(index, &mut slots[index]);
        if *has_other_rules {
            for other in rules.bound_to(index) {
                refresh(other, &mut slots[other]);
            }
        }
    }

    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::from_index(index, self.digits.size())
    }
}
