//! What a screen needs to draw a sheet.

use serde::{Deserialize, Serialize};

use super::writing::Writing;
use super::{Colour, ColourSet, Controls, Mode, NoteColours, Settings, Sheet};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, Rules};
use crate::names::named_enum;

named_enum! {
    /// How a cell relates to the picked one, from the lightest shade to the darkest.
    #[derive(Default)]
    pub enum Shade as "shade" {
        /// It has nothing to do with it, or no cell is picked.
        #[default]
        None = "none",
        /// It shares a house or a cage with it, and with every other selected cell.
        Peer = "peer",
        /// It shows the same digit, or the held one.
        SameDigit = "same_digit",
        /// It is the picked cell, or another of the selection.
        Picked = "picked",
    }
}

/// All that there is to draw in one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CellView {
    /// The digit to draw: a given, a pen digit or, once it is shown, the answer.
    pub digit: Option<Digit>,
    /// The notes, or centre marks. A cell with a digit has none.
    pub notes: DigitSet,
    /// Whether the digit is a given.
    pub given: bool,
    /// Whether the digit breaks a rule.
    pub clash: bool,
    /// Its shading.
    pub shade: Shade,
    /// Whether the digit has been shown to be wrong.
    pub mistake: bool,
    /// Whether the hint on show points here.
    pub hinted: bool,
    /// Whether the digit is the answer, shown in a cell that was empty. Draw it in pencil.
    pub revealed: bool,
    /// Whether the digit is the answer, shown in place of a wrong one. Draw it in red.
    pub corrected: bool,
    /// The player's digit, in a corrected cell.
    pub wrong_digit: Option<Digit>,
    /// The corner marks. A cell with a digit has none.
    #[serde(default)]
    pub corner: DigitSet,
    /// The colours of its background.
    #[serde(default)]
    pub colours: ColourSet,
    /// The colours of its notes and corner marks.
    #[serde(default)]
    pub note_colours: NoteColours,
    /// The note or corner mark to highlight, because it matches the held or the picked digit.
    pub matched_note: Option<Digit>,
    /// Whether it is a hole between overlapping grids. Draw nothing there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hole: bool,
}

/// The small grid inside a cell on which each note has its own spot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NoteLayout {
    /// Its height, in spots.
    pub rows: u8,
    /// Its width, in spots.
    pub columns: u8,
}

impl NoteLayout {
    /// The squarest layout with a spot for each digit of a grid of side `size`.
    pub fn for_size(size: usize) -> Self {
        let size = size.clamp(1, MAX_SIZE) as u8;
        let columns = (size - 1).isqrt() + 1;
        Self { rows: size.div_ceil(columns), columns }
    }

    /// The row and the column of the spot for `digit`, from 0. Digits run in reading order.
    pub fn spot(self, digit: Digit) -> (u8, u8) {
        let (place, columns) = (digit.get() - 1, self.columns.max(1));
        (place / columns, place % columns)
    }
}

/// All that there is to draw of a sheet, in a solo game or in a race.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SheetView {
    /// The side of the board. With overlapping grids that is more than there are digits.
    pub size: usize,
    /// The cells, in reading order.
    pub cells: Vec<CellView>,
    /// How many of each digit are still to go, from digit 1. Draw a button for each, faded at zero.
    pub remaining: Vec<u8>,
    /// The share of the cells that began empty that hold a pen digit, rounded down.
    pub filled_percent: u8,
    /// Whether there is a move to undo.
    pub can_undo: bool,
    /// Whether there is a move to redo.
    pub can_redo: bool,
    /// The picked cell.
    pub pick: Option<Cell>,
    /// The cells that input goes to, the picked one among them.
    #[serde(default)]
    pub selection: CellSet,
    /// What a digit key writes.
    pub mode: Mode,
    /// The digit that each tap writes, with digit-first input.
    pub held_digit: Option<Digit>,
    /// The colour that the mode `note_colour` gives.
    #[serde(default)]
    pub colour: Colour,
    /// Where each note goes in its cell.
    pub note_layout: NoteLayout,
}

impl SheetView {
    /// The view of `cell`, or `None` if it is off the grid.
    pub fn cell(&self, cell: Cell) -> Option<&CellView> {
        self.cells.get(cell.index_in(self.size)?)
    }

    /// The cells that look different in `other`.
    pub fn difference(&self, other: &Self) -> CellSet {
        let pairs = Cell::all(self.size).zip(self.cells.iter().zip(&other.cells));
        pairs.filter_map(|(cell, (ours, theirs))| (ours != theirs).then_some(cell)).collect()
    }

    /// Shades the cells by the selection, and by the digits that they show.
    pub(super) fn shade(&mut self, sheet: &Sheet, settings: &Settings) {
        let (rules, size) = (sheet.puzzle().rules(), self.size);
        let lone = self.pick.filter(|&pick| self.selection == pick.into());
        if let Some(pick) = lone {
            for &peer in rules.peers_at(pick.index(size)) {
                self.cells[usize::from(peer)].shade = Shade::Peer;
            }
        } else {
            let peers = self.selection.iter().map(|cell| rules.peers(cell));
            for peer in peers.reduce(CellSet::intersection).unwrap_or_default() {
                self.cells[peer.index(size)].shade = Shade::Peer;
            }
        }
        if let Some(digit) =
            self.held_digit.filter(|_| self.mode != Mode::Colour).or(self.selected_digit())
        {
            for cell in &mut self.cells {
                if cell.digit == Some(digit) {
                    cell.shade = Shade::SameDigit;
                } else if settings.highlight_notes && (cell.notes | cell.corner).contains(digit) {
                    cell.matched_note = Some(digit);
                }
            }
        }
        for cell in &self.selection {
            self.cells[cell.index(size)].shade = Shade::Picked;
        }
    }

    /// The digit that every selected cell shows.
    fn selected_digit(&self) -> Option<Digit> {
        let digit = self.cell(self.pick?)?.digit?;
        let shows = |cell| self.cell(cell).is_some_and(|cell| cell.digit == Some(digit));
        self.selection.iter().all(shows).then_some(digit)
    }
}

impl Sheet {
    /// What to draw, with the selection and the mode of `controls`.
    pub fn view(&self, controls: &Controls) -> SheetView {
        self.view_with(controls, &self.settings)
    }

    /// Like [`Sheet::view`], with other settings for clashes and highlights.
    pub(crate) fn view_with(&self, controls: &Controls, settings: &Settings) -> SheetView {
        let mut view = self.unshaded_view(controls, settings);
        view.shade(self, settings);
        view
    }

    pub(super) fn unshaded_view(&self, controls: &Controls, settings: &Settings) -> SheetView {
        let rules = self.puzzle().rules();
        let plain = self.page.slots().iter().map(|slot| CellView {
            digit: slot.content.digit(),
            notes: slot.content.notes(),
            given: slot.given,
            clash: slot.clash & settings.show_clashes,
            ..CellView::default()
        });
        let mut cells: Vec<CellView> = plain.collect();
        if self.page.has_marks() || self.settings.auto_candidates {
            for (index, cell) in cells.iter_mut().enumerate() {
                let Writing { notes, marks, .. } = self.shown(index);
                (cell.notes, cell.corner) = (notes, marks.corner);
                (cell.colours, cell.note_colours) = (marks.colours, marks.note_colours);
            }
        }
        rules.holes().iter().for_each(|hole| cells[hole.index(rules.side())].hole = true);
        let is_on_grid = |&cell: &Cell| rules.frame().contains(cell);
        SheetView {
            size: rules.side(),
            cells,
            remaining: remaining(rules, self.digits()),
            filled_percent: self.filled_percent(),
            can_undo: self.undo_depth() > 0,
            can_redo: self.redo_depth() > 0,
            pick: controls.pick().filter(is_on_grid),
            selection: controls.selection().iter().filter(is_on_grid).collect(),
            mode: controls.mode(),
            held_digit: controls.held_digit(),
            colour: controls.colour(),
            note_layout: NoteLayout::for_size(rules.size()),
        }
    }
}

/// How many of each digit are still to go in `grid`, from digit 1. Among overlapping grids the total
/// may differ from digit to digit, so it is the number of boxes that lack it.
pub(super) fn remaining(rules: &Rules, grid: &Grid) -> Vec<u8> {
    if rules.variant().has_grids() {
        let mut lacking = vec![0_u8; rules.size()];
        for house in &rules.houses()[rules.boxes()] {
            let held = house.cells().iter().filter_map(|cell| grid.get(cell)).collect();
            for digit in DigitSet::full(rules.size()) - held {
                lacking[digit.index()] = lacking[digit.index()].saturating_add(1);
            }
        }
        return lacking;
    }
    let mut counts = [0_usize; MAX_SIZE + 1];
    grid.values().iter().for_each(|&value| counts[usize::from(value)] += 1);
    counts[1..=grid.size()].iter().map(|&count| grid.size().saturating_sub(count) as u8).collect()
}
