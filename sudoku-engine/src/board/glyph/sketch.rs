//! Where a rule puts its glyphs, and the figures that several rules share.

use std::collections::BTreeMap;

use super::{Glyph, Layer, Point, Rgb, Shape, Stroke, centre, point};
use crate::board::{Cell, CellSet, Clue, DigitSet, Frame, RuleKind};

/// How much room the first clue beside a line takes outside the grid, and each further one.
const MARGIN: f32 = 0.85;
const FURTHER: f32 = 0.7;

/// The look of a kind of line. Without colour, only its letter tells it from another.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(crate) colour: Rgb,
    pub(crate) letter: &'static str,
}

/// The rule and the clue that a glyph shows.
pub(crate) type Source = (Option<RuleKind>, Option<usize>);

pub(crate) struct Sketch<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) colour: bool,
    /// Whether a theme will swap light and dark.
    pub(crate) is_dark: bool,
    /// The width of the finest line.
    pub(crate) thin: f32,
    pub(crate) source: Source,
    pub(crate) glyphs: Vec<Glyph>,
    /// These three are laid out once all are known, because they make way for each other.
    pub(crate) shades: BTreeMap<Cell, Rgb>,
    pub(crate) cages: Vec<(CellSet, String, Source)>,
    pub(crate) printed: BTreeMap<Cell, DigitSet>,
    /// The room that is needed all round the grid.
    pub(crate) margin: f32,
    /// How many clues stand beside each end of each line.
    beside: BTreeMap<(Cell, (i8, i8)), u8>,
    letters: usize,
    /// How many characters are in each cell's lower left corner.
    noted: BTreeMap<Cell, usize>,
}

impl<'a> Sketch<'a> {
    pub(crate) fn new(frame: Frame<'a>, colour: bool, thin: f32) -> Self {
        Self {
            frame,
            colour,
            is_dark: false,
            thin,
            source: (None, None),
            glyphs: Vec::new(),
            shades: BTreeMap::new(),
            cages: Vec::new(),
            printed: BTreeMap::new(),
            margin: 0.0,
            beside: BTreeMap::new(),
            letters: 0,
            noted: BTreeMap::new(),
        }
    }

    pub(crate) fn add(
        &mut self,
        layer: Layer,
        shape: Shape,
        fill: Option<Rgb>,
        stroke: Option<Stroke>,
    ) {
        let (rule, clue) = self.source;
        if !matches!(&shape, Shape::Path { lines, .. } if lines.is_empty()) {
            self.glyphs.push(Glyph { layer, shape, fill, stroke, rule, clue });
        }
    }

    pub(crate) fn fill(&mut self, layer: Layer, shape: Shape, colour: Rgb) {
        self.add(layer, shape, Some(colour), None);
    }

    pub(crate) fn stroke(&mut self, layer: Layer, shape: Shape, stroke: Stroke) {
        self.add(layer, shape, None, Some(stroke));
    }

    pub(crate) fn text(
        &mut self,
        layer: Layer,
        centre: Point,
        size: f32,
        text: impl ToString,
        colour: Rgb,
    ) {
        let text = text.to_string();
        if !text.is_empty() {
            self.fill(layer, Shape::Text { centre, size, text }, colour);
        }
    }

    /// A fine black outline round white, on top of the grid.
    pub(crate) fn plate(&mut self, shape: Shape) {
        self.add(
            Layer::Marks,
            shape,
            Some(Rgb::WHITE),
            Some(Stroke::solid(Rgb::BLACK, 1.2 * self.thin)),
        );
    }

    pub(crate) fn shade(&mut self, cells: &[Cell], colour: Rgb) {
        for &cell in cells {
            let shade = self.shades.entry(cell).or_insert(colour);
            shade.0 = [0, 1, 2].map(|channel| shade.0[channel].min(colour.0[channel]));
        }
    }

    pub(crate) fn cage(&mut self, cells: &[Cell], label: String) {
        self.cages.push((cells.iter().copied().collect(), label, self.source));
    }

    pub(crate) fn print(&mut self, cell: Cell, digits: DigitSet) {
        *self.printed.entry(cell).or_insert(digits) &= digits;
    }

    /// A letter that nothing else has, for the lower left corners of cells that belong together.
    pub(crate) fn tie(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let letter =
            char::from(b'z' - (self.letters % 26) as u8).to_string().repeat(1 + self.letters / 26);
        self.letters += 1;
        cells.into_iter().for_each(|cell| self.corner_note(cell, &letter));
    }

    pub(crate) fn corner_note(&mut self, cell: Cell, text: &str) {
        let noted = self.noted.entry(cell).or_default();
        let right = 0.07 * (2 * *noted + text.len()) as f32;
        *noted += text.len();
        self.text(
            Layer::Marks,
            centre(cell) + point(right - 0.44, 0.35),
            0.2,
            text,
            Rgb::DARK_GREY,
        );
    }

    /// A line through the middles of `cells`.
    pub(crate) fn thread(&mut self, cells: &[Cell], stroke: Stroke) {
        self.stroke(Layer::Lines, Shape::line(cells.iter().copied().map(centre)), stroke);
    }

    /// A faint line, to help find the cells that some words name.
    pub(crate) fn trace(&mut self, cells: &[Cell]) {
        self.thread(cells, Stroke { dash: Some([0.1, 0.08]), ..Stroke::solid(Rgb::MARK, 0.09) });
    }

    /// A broad line in a rule's own colour. It shows its value unless that is the `usual` one.
    pub(crate) fn ribbon(&mut self, clue: &Clue, usual: Option<i32>) {
        let ink =
            clue.definition().about().ink.expect("a rule that is drawn as a ribbon has an ink");
        let cells = clue.around(1);
        self.thread(&cells, Stroke::solid(if self.colour { ink.colour } else { Rgb::MARK }, 0.2));
        let letter = if self.colour { "" } else { ink.letter };
        let value = clue.value.filter(|_| clue.value != usual).map(|value| value.to_string());
        self.tag(&cells, &(letter.to_owned() + &value.unwrap_or_default()));
    }

    /// A few characters on the first stretch of a line.
    pub(crate) fn tag(&mut self, cells: &[Cell], text: &str) {
        if !text.is_empty() {
            let at = middle(&cells[..cells.len().min(2)]);
            let at = if cells.len() == 1 { at + point(0.3, -0.33) } else { at };
            self.plate(Shape::rectangle(at, 0.1 + 0.14 * text.len() as f32, 0.25));
            self.text(Layer::Marks, at, 0.2, text, Rgb::BLACK);
        }
    }

    /// A circle in a cell, under the grid's digits.
    pub(crate) fn ring(&mut self, cell: Cell, colour: Rgb) {
        let circle = Shape::Circle { centre: centre(cell), radius: 0.39 };
        self.add(Layer::Lines, circle, Some(Rgb::WHITE), Some(Stroke::solid(colour, 0.045)));
    }

    /// Where a mark between two cells goes. If they do not touch, a line leads to it from each.
    pub(crate) fn between(&mut self, pair: &[Cell]) -> Point {
        if (centre(pair[0]) - centre(pair[1])).length() > 1.1 {
            let along = (centre(pair[1]) - centre(pair[0])).unit() * 0.33;
            let ends = [centre(pair[0]) + along, centre(pair[1]) - along];
            self.stroke(Layer::Marks, Shape::line(ends), Stroke::solid(Rgb::BLACK, self.thin));
        }
        middle(pair)
    }

    /// A dot between two cells. It shows its value unless that is the `usual` one.
    pub(crate) fn dot(&mut self, clue: &Clue, usual: i32, [fill, ink]: [Rgb; 2]) {
        // A black dot and a white one mean different things, so no theme may swap them.
        let (fill, ink) = if self.is_dark { (ink, fill) } else { (fill, ink) };
        let (centre, is_usual) = (self.between(&clue.cells), clue.number() == usual);
        let circle = Shape::Circle { centre, radius: if is_usual { 0.115 } else { 0.16 } };
        self.add(
            Layer::Marks,
            circle,
            Some(fill),
            Some(Stroke::solid(Rgb::BLACK, 1.2 * self.thin)),
        );
        self.text(
            Layer::Marks,
            centre,
            0.24,
            if is_usual { String::new() } else { clue.number().to_string() },
            ink,
        );
    }

    /// The number of a clue on a whole line, outside the grid and on the shape that `plate` makes.
    pub(crate) fn outside(&mut self, clue: &Clue, plate: Option<fn(Point) -> Shape>) {
        let (at, _) = self.place_outside(&clue.cells);
        plate.into_iter().for_each(|plate| self.plate(plate(at)));
        self.text(
            Layer::Marks,
            at,
            if plate.is_some() { 0.34 } else { 0.46 },
            clue.number(),
            Rgb::BLACK,
        );
    }

    /// A free place outside the grid before `cells`, and the way from there to them.
    pub(crate) fn place_outside(&mut self, cells: &[Cell]) -> (Point, Point) {
        let step = self.frame.crossing(cells).unwrap_or_default();
        let earlier = self.beside.entry((cells[0], step)).or_default();
        let further = FURTHER * f32::from(*earlier);
        *earlier = earlier.saturating_add(1);
        self.margin = self.margin.max(MARGIN + further);
        let inwards = point(step.1.into(), step.0.into());
        (centre(cells[0]) - inwards * (0.95 + further), inwards.unit())
    }
}

/// The mean of the cells' centres.
pub(crate) fn middle(cells: &[Cell]) -> Point {
    cells.iter().fold(point(0.0, 0.0), |sum, &cell| sum + centre(cell))
        * (cells.len() as f32).recip()
}
