//! Drawings gathered by their look, each as the cells that it touches.

use super::colour::Hue;
use super::{Picture, Shape, lines};
use crate::board::glyph::{Point, Rgb, point};
use crate::board::{Cell, CellSet, Digit};
use crate::format::link::values::{cell_at, digit_in, line_from};

/// How far a mark may be from the middle, side or corner of a cell, and still be on it.
const NEAR: f32 = 0.12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Cage,
    BlankCage,
    Dot,
    Letter,
    Sign,
    Quadruple,
    Thermo,
    Arrow,
    SlantedArrow,
    Diagonal,
    Line,
    RingedLine,
    DiamondLine,
    Number,
    Disc,
    Square,
    Ring,
    Shading,
}

impl Sort {
    fn name(self) -> &'static str {
        match self {
            Self::Cage => "cage with a number",
            Self::BlankCage => "cage with no number",
            Self::Dot => "dot",
            Self::Letter => "X or V",
            Self::Sign => "greater-than sign",
            Self::Quadruple => "circle of digits",
            Self::Thermo => "line with a bulb",
            Self::Arrow => "arrow",
            Self::SlantedArrow => "slanted arrow outside the grid",
            Self::Diagonal => "diagonal",
            Self::Line => "line",
            Self::RingedLine => "line between circles",
            Self::DiamondLine => "line between diamonds",
            Self::Number => "number outside the grid",
            Self::Disc => "disc",
            Self::Square => "square",
            Self::Ring => "circle",
            Self::Shading => "shaded cell",
        }
    }
}

/// One drawing, with what a clue could take from it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Item {
    pub(super) cells: Vec<Cell>,
    pub(super) bulb: Vec<Cell>,
    pub(super) value: Option<i32>,
    pub(super) digits: Vec<Digit>,
}

impl Item {
    pub(super) fn on(cells: impl Into<Vec<Cell>>, value: Option<i32>) -> Self {
        Self { cells: cells.into(), value, ..Self::default() }
    }
}

/// Drawings that look alike, and so mean the same.
#[derive(Debug)]
pub(super) struct Figure {
    pub(super) sort: Sort,
    pub(super) colour: Option<Rgb>,
    pub(super) items: Vec<Item>,
}

impl Figure {
    pub(super) fn hue(&self) -> Option<Hue> {
        self.colour.map(Hue::of)
    }

    pub(super) fn name(&self) -> String {
        format!("{} × {}", self.items.len(), coloured(self.sort.name(), self.colour))
    }
}

pub(super) fn coloured(name: &str, colour: Option<Rgb>) -> String {
    colour.map_or(name.into(), |colour| format!("{} {name} ({colour})", Hue::of(colour).names()[0]))
}

/// A picture as it is being taken apart.
pub(super) struct Scene<'a> {
    pub(super) size: usize,
    /// The shapes that can be seen, each with whether some figure has taken it.
    pub(super) shapes: Vec<(&'a Shape, bool)>,
    pub(super) figures: Vec<Figure>,
    /// What each drawing that is no figure is called.
    pub(super) others: Vec<String>,
}

impl<'a> Scene<'a> {
    pub(super) fn of(picture: &'a Picture, size: usize) -> Self {
        let seen = picture.shapes.iter().filter(|it| it.ink().is_some() || !it.text.is_empty());
        let shapes = seen.map(|shape| (shape, false)).collect();
        let mut scene = Self { size, shapes, figures: Vec::new(), others: picture.others.clone() };
        for cage in picture.outlines.iter().filter(|cage| !cage.cells.is_empty()) {
            match (cage.label.as_str(), number(&cage.label)) {
                ("", _) => scene.add(Sort::BlankCage, None, Item::on(&cage.cells[..], None)),
                (_, Some(total @ 1..)) => {
                    scene.add(Sort::Cage, None, Item::on(&cage.cells[..], Some(total)))
                }
                _ => scene.others.push("cage with another label than a total".into()),
            }
        }
        lines::read(&picture.strokes, &mut scene);
        scene.quadruples();
        for (shape, _) in std::mem::take(&mut scene.shapes).into_iter().filter(|it| !it.1) {
            match scene.mark(shape) {
                Some((sort, colour, item)) => scene.add(sort, colour, item),
                None if shape.text.is_empty() => scene.others.push(coloured("shape", shape.ink())),
                None => scene.others.push("text".into()),
            }
        }
        scene
    }

    pub(super) fn add(&mut self, sort: Sort, colour: Option<Rgb>, item: Item) {
        match self.figures.iter_mut().find(|it| (it.sort, it.colour) == (sort, colour)) {
            Some(figure) if figure.items.contains(&item) => {}
            Some(figure) => figure.items.push(item),
            None => self.figures.push(Figure { sort, colour, items: vec![item] }),
        }
    }

    /// Takes every shape that is wanted, whether or not it has been taken before.
    pub(super) fn take(&mut self, is_wanted: impl Fn(&Shape) -> bool) -> Vec<&'a Shape> {
        let wanted = self.shapes.iter_mut().filter(|(shape, _)| is_wanted(shape));
        wanted
            .map(|(shape, is_taken)| {
                *is_taken = true;
                *shape
            })
            .collect()
    }

    /// The cells that have a wanted shape of about their size in them.
    pub(super) fn seats(&self, is_wanted: impl Fn(&Shape) -> bool) -> CellSet {
        let wanted = self.shapes.iter().filter(|(shape, _)| is_wanted(shape));
        wanted.filter_map(|(shape, _)| shape.seat(self.size)).collect()
    }

    /// The one, two or four cells whose middle, side or corner is at `at`.
    pub(super) fn touched(&self, at: Point) -> Option<Vec<Cell>> {
        let around = |length: f32| {
            let halves = (2.0 * length).round();
            let (first, last) = ((halves as i32 - 1).div_euclid(2), (halves as i32).div_euclid(2));
            ((length - halves / 2.0).abs() <= NEAR).then_some(first..=last)
        };
        let (rows, columns) = (around(at.y)?, around(at.x)?);
        let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        places.map(|place| cell_at(place, self.size)).collect()
    }

    /// Circles on corners, whose digits may be texts of their own.
    fn quadruples(&mut self) {
        let is_circle =
            |it: &Shape| it.is_round && it.ink().is_some() && (0.4..0.9).contains(&it.width);
        let circles: Vec<_> =
            self.shapes.iter().filter(|it| !it.1 && is_circle(it.0)).map(|it| it.0).collect();
        for circle in circles {
            let Some(cells) = self.touched(circle.centre).filter(|cells| cells.len() == 4) else {
                continue;
            };
            let is_inside = |shape: &Shape| (shape.centre - circle.centre).length() < 0.3;
            let inside =
                self.shapes.iter().filter(|(shape, is_taken)| !is_taken && is_inside(shape));
            // A question mark only holds the place of a digit.
            let is_gap = |it: char| it.is_whitespace() || ",?".contains(it);
            let words = inside.flat_map(|(shape, _)| shape.text.split(is_gap));
            let symbols = words.flat_map(|word| word.split_inclusive(|_| self.size < 10));
            let digits: Option<Vec<_>> =
                symbols.map(|symbol| digit_in(symbol, self.size)).collect();
            if let Some(digits) = digits.filter(|digits| !digits.is_empty()) {
                self.take(is_inside);
                self.add(Sort::Quadruple, None, Item { digits, ..Item::on(cells, None) });
            }
        }
    }

    /// What a shape is that belongs to no line.
    fn mark(&self, shape: &Shape) -> Option<(Sort, Option<Rgb>, Item)> {
        if let Some(line) = line_from(place(shape.centre), self.size) {
            return Some((Sort::Number, None, Item::on(line, Some(number(&shape.text)?))));
        }
        let cells = self.touched(shape.centre)?;
        let is_small = shape.width < 0.5 && (shape.width - shape.height).abs() < 0.05;
        let is_dot = is_small && shape.is_round && shape.ink().is_some();
        Some(match (&cells[..], shape.text.as_str()) {
            ([_, _], "X" | "x") => (Sort::Letter, None, Item::on(cells, Some(10))),
            ([_, _], "V") => (Sort::Letter, None, Item::on(cells, Some(5))),
            ([_, _], text) if is_dot && (text.is_empty() || number(text).is_some()) => {
                (Sort::Dot, shape.fill.or(Some(Rgb::WHITE)), Item::on(cells, number(text)))
            }
            ([_, _], sign) => {
                let quarters = [">", "v", "<", "^"].iter().position(|it| *it == sign)?;
                let turn = (90.0 * quarters as f32 + shape.angle).to_radians();
                (Sort::Sign, None, self.sign(shape.centre, point(turn.cos(), turn.sin()))?)
            }
            ([_], "")
                if (0.5..1.1).contains(&shape.width)
                    && (shape.width - shape.height).abs() < 0.05 =>
            {
                let sort = match (shape.is_round, shape.tint()) {
                    (true, None) => Sort::Ring,
                    (true, _) => Sort::Disc,
                    (false, Some(_)) if shape.width > 0.95 => Sort::Shading,
                    (false, Some(_)) if shape.angle % 90.0 == 0.0 => Sort::Square,
                    _ => return None,
                };
                (sort, shape.ink(), Item::on(cells, None))
            }
            _ => return None,
        })
    }

    /// The cells of a sign on the side `at`, which points along a unit vector at the smaller.
    pub(super) fn sign(&self, at: Point, towards: Point) -> Option<Item> {
        let ends = [self.touched(at - towards * 0.5)?, self.touched(at + towards * 0.5)?].concat();
        (ends.len() == 2).then(|| Item::on(ends, None))
    }
}

/// The row and the column that a point is in.
pub(super) fn place(at: Point) -> (i32, i32) {
    (at.y.floor() as i32, at.x.floor() as i32)
}

pub(super) fn number(text: &str) -> Option<i32> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
}
