//! The one drawing of a grid, measured in cells.

mod digits;
mod ground;
mod meta;
mod outline;
mod player;
mod step;

use super::colour::Colour;
use super::drawing::{Anchor, Drawing, Point, Type, point};
use super::glyphs::{Layout, Look, Spots};
use super::symbols::Symbol;
use super::text::{one_line, rough_width, wrap};
use super::{LineWeight, NoteStyle, Picture, Style, SymbolsError, Theme};
use crate::board::glyph::{Layer, Sketch, centre};
use crate::board::{Cell, Rules};
use crate::game::CellView;
use crate::words::{Catalogue, Join, message};

/// The room for the numbers of the rows and columns.
const COORDINATES: f32 = 0.5;
/// The room for the key to the symbols.
const KEY: f32 = 0.65;
/// The size of the type, and the room for each line, of the clues that are put in words.
const WORDING: f32 = 0.26;
const WORDING_LINE: f32 = 0.38;

/// A picture and a style that are known to suit each other.
pub(super) struct Plan<'a> {
    picture: &'a Picture,
    symbols: Vec<Symbol>,
    notes: NoteStyle,
    colour: bool,
    theme: Theme,
    coordinates: bool,
    lines: LineWeight,
    bold_givens: bool,
    /// The largest type for a symbol.
    pub(super) digit_size: f32,
    /// Whether to draw cages, marks and clues. A small answer grid reads better without them.
    clues: bool,
    /// The room for clues outside the grid.
    margin: f32,
    /// The lines below the grid, for the clues that only words can show.
    wording: Vec<String>,
    /// Whether to list the symbols below the grid, in order.
    pub(super) key: bool,
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        picture: &'a Picture,
        style: &Style,
        catalogue: &Catalogue,
    ) -> Result<Self, SymbolsError> {
        let rules = picture.puzzle.rules();
        let margin = if rules.clues().is_empty() {
            0.0
        } else {
            Layout::new(rules, Look::new(true, Theme::Light, 1.0)).out.margin
        };
        let fits = |line: &str| rough_width(line) * WORDING <= rules.side() as f32 + margin;
        let undrawn = message!("text", text = Join::Sentences.of(rules.undrawn()));
        let wording = wrap(&one_line(&catalogue.text(&undrawn)), fits);
        let mut symbols = picture.symbols_in(style).for_rules(rules)?;
        for symbol in symbols.iter_mut().filter(|_| style.theme == Theme::Dark) {
            // The theme will invert it back.
            if let Symbol::Disc(colour) = symbol {
                *colour = colour.inverted();
            }
        }
        Ok(Self {
            picture,
            symbols,
            notes: style.notes,
            colour: style.colour.unwrap_or(true),
            theme: style.theme,
            coordinates: style
                .coordinates
                .unwrap_or(picture.step.is_some() || rules.words_name_cells()),
            lines: style.lines.unwrap_or_default(),
            bold_givens: picture.bold_givens || style.bold_givens == Some(true),
            digit_size: 0.64,
            clues: true,
            margin,
            wording,
            key: false,
        })
    }

    /// The same with no cages, marks or clues.
    #[cfg(feature = "pdf")]
    pub(super) fn bare(self) -> Self {
        Self { clues: false, margin: 0.0, wording: Vec::new(), ..self }
    }

    /// The drawing's width and height, in cells.
    pub(super) fn extent(&self) -> Point {
        let width = self.picture.puzzle.side() as f32 + self.inset().y + self.margin;
        point(width, width + self.below())
    }

    /// The room for the key and the wording.
    fn below(&self) -> f32 {
        let lines = self.wording.len() as f32 + if self.wording.is_empty() { 0.0 } else { 0.3 };
        lines * WORDING_LINE + if self.key { KEY } else { 0.0 }
    }

    /// Where the grid's top left corner is in the drawing.
    pub(super) fn inset(&self) -> Point {
        let inset = self.margin + if self.coordinates { COORDINATES } else { 0.0 };
        point(inset, inset)
    }

    /// The drawing, with lines that suit a cell of `cell_side` points or pixels.
    pub(super) fn draw(&self, cell_side: f32) -> Drawing {
        let (picture, rules) = (self.picture, self.picture.puzzle.rules());
        let is_written =
            |(_, view): &(Cell, &CellView)| view.digit.is_some() || !view.notes.is_empty();
        let mut look = Look::new(self.colour, self.theme, cell_side).weighted(self.lines);
        (look.clues, look.tints) = (self.clues, self.colour && picture.step.is_none());
        look.regions = picture.meta.is_none();
        look.written =
            rules.cells().zip(&picture.cells).filter(is_written).map(|(cell, _)| cell).collect();
        let layout = Layout::new(rules, look);
        let mut painter = Painter {
            plan: self,
            rules,
            thin: look.thin,
            thick: look.thick,
            spots: Spots::new(rules.size(), layout.is_caged()),
            sketch: layout.out,
            backgrounds: Vec::new(),
            out: Drawing::default(),
        };
        painter.backgrounds();
        painter.cell_colours();
        [Layer::Tints, Layer::Lines, Layer::Grid]
            .into_iter()
            .for_each(|layer| painter.glyphs(layer));
        painter.borders();
        painter.step_frames();
        painter.blockers();
        [Layer::Cells, Layer::Marks].into_iter().for_each(|layer| painter.glyphs(layer));
        painter.links();
        painter.digits();
        painter.consequence_numbers();
        if self.coordinates {
            painter.coordinates();
        }
        if self.key {
            painter.key();
        }
        painter.wording();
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
    spots: Spots,
    /// The glyphs that are still to be painted.
    sketch: Sketch<'a>,
    /// Each cell's, in reading order, once they are painted.
    backgrounds: Vec<Colour>,
    out: Drawing,
}

impl Painter<'_> {
    fn ink(&self, colour: Colour) -> Colour {
        if self.plan.colour { colour } else { colour.to_grey() }
    }

    fn view(&self, cell: Cell) -> CellView {
        self.plan.picture.cells[cell.index(self.rules.side())]
    }

    fn coordinates(&mut self) {
        let set = Type::new(0.26, Colour::DARK_GREY);
        for line in 0..self.rules.side() {
            let (along, outside) = (line as f32 + 0.5, -0.55 * COORDINATES - self.plan.margin);
            self.out.text((line + 1).to_string(), point(along, outside), set);
            self.out.text((line + 1).to_string(), point(outside, along), set);
        }
    }

    fn wording(&mut self) {
        let plan = self.plan;
        let top = self.rules.side() as f32 + plan.margin + if plan.key { KEY } else { 0.0 };
        let set = Type::new(WORDING, Colour::BLACK).anchor(Anchor::Start);
        for (number, line) in (0..).zip(&plan.wording) {
            self.out.text(line, point(0.0, top + (number as f32 + 0.85) * WORDING_LINE), set);
        }
    }
}
