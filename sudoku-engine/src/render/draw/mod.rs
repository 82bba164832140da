//! The one drawing of a grid, measured in cells.

mod cages;
mod digits;
mod houses;
mod marks;
mod outline;
mod player;
mod step;

use super::colour::Colour;
use super::drawing::{Drawing, Point, Type, point};
use super::symbols::Symbol;
use super::{NoteStyle, Picture, Style, SymbolsError};
use crate::board::{Cell, Rules};
use crate::game::CellView;

/// The room for the numbers of the rows and columns.
const COORDINATES: f32 = 0.5;
/// The room for the key to the symbols.
const KEY: f32 = 0.65;

/// A picture and a style that are known to suit each other.
pub(super) struct Plan<'a> {
    picture: &'a Picture,
    symbols: Vec<Symbol>,
    notes: NoteStyle,
    colour: bool,
    coordinates: bool,
    /// Whether to draw cages and marks. A small answer grid reads better without them.
    pub(super) clues: bool,
    /// Whether to list the symbols below the grid, in order.
    pub(super) key: bool,
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        picture: &'a Picture,
        style: &Style,
        colour: bool,
    ) -> Result<Self, SymbolsError> {
        Ok(Self {
            picture,
            symbols: style.symbols.for_rules(picture.puzzle.rules())?,
            notes: style.notes,
            colour,
            coordinates: style.coordinates.unwrap_or(picture.step.is_some()),
            clues: true,
            key: false,
        })
    }

    /// The drawing's width and height, in cells.
    pub(super) fn side(&self) -> f32 {
        self.picture.puzzle.size() as f32 + self.inset().y + if self.key { KEY } else { 0.0 }
    }

    /// Where the grid's top left corner is in the drawing.
    pub(super) fn inset(&self) -> Point {
        let inset = if self.coordinates { COORDINATES } else { 0.0 };
        point(if self.key { inset + KEY / 2.0 } else { inset }, inset)
    }

    /// The drawing, with lines that suit a cell of `cell_side` points or pixels: a small grid's
    /// still print, and a large grid's do not turn to bars.
    pub(super) fn draw(&self, cell_side: f32) -> Drawing {
        let rules = self.picture.puzzle.rules();
        let mut painter = Painter {
            plan: self,
            rules,
            thin: (cell_side / 54.0).clamp(0.35, 1.0) / cell_side,
            thick: (cell_side / 14.0).clamp(1.1, 3.0) / cell_side,
            small_print: (6.5 / cell_side).clamp(0.245, 0.31),
            caged: self.clues && !rules.cages().is_empty(),
            backgrounds: Vec::new(),
            out: Drawing::default(),
        };
        painter.backgrounds();
        painter.cell_colours();
        painter.patterns();
        painter.lines();
        painter.step_frames();
        painter.blockers();
        if self.clues {
            painter.limits();
            painter.cages();
            painter.consecutive_marks();
        }
        painter.links();
        painter.digits();
        painter.consequence_numbers();
        if self.coordinates {
            painter.coordinates();
        }
        if self.key {
            painter.key();
        }
        let mut drawing = Drawing::default();
        drawing.place(painter.out, self.inset(), 1.0);
        drawing
    }
}

/// Paints the layers of one grid, whose top left corner is the origin.
struct Painter<'a> {
    plan: &'a Plan<'a>,
    rules: &'a Rules,
    thin: f32,
    thick: f32,
    /// The size of a cage's total, which takes more of a smaller cell.
    small_print: f32,
    /// Whether cages take some of each cell's room.
    caged: bool,
    /// Each cell's, in reading order, once they are painted.
    backgrounds: Vec<Colour>,
    out: Drawing,
}

impl Painter<'_> {
    fn ink(&self, colour: Colour) -> Colour {
        if self.plan.colour { colour } else { colour.to_grey() }
    }

    fn view(&self, cell: Cell) -> CellView {
        self.plan.picture.cells[cell.index(self.rules.size())]
    }

    fn coordinates(&mut self) {
        let set = Type::new(0.26, Colour::DARK_GREY);
        for line in 0..self.rules.size() {
            let (along, outside) = (line as f32 + 0.5, -0.55 * COORDINATES);
            self.out.text((line + 1).to_string(), point(along, outside), set);
            self.out.text((line + 1).to_string(), point(outside, along), set);
        }
    }
}

fn centre(cell: Cell) -> Point {
    point(f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5)
}

/// A short name for thing `number` of several: a to z, then aa and so on.
fn tag(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    if number < 26 { last.into() } else { format!("{}{last}", tag(number / 26 - 1)) }
}
