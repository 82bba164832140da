//! Shapes and text on a plane, with y growing downwards: what SVG and PDF both write out.

use std::ops::{Add, Mul, Sub};

use super::colour::Colour;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with a length of 1.
    pub(super) fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// A quarter turn clockwise.
    pub(super) fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, then its end.
    Curve([Point; 3]),
    Close,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Path(pub(super) Vec<Segment>);

impl Path {
    pub(super) fn line(from: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    pub(super) fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut corners = corners.into_iter();
        let start = corners.next().map(Segment::Move);
        Self(start.into_iter().chain(corners.map(Segment::Line)).chain([Segment::Close]).collect())
    }

    pub(super) fn rectangle(centre: Point, width: f32, height: f32) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self::polygon(corners.map(|(x, y)| centre + point(x * width, y * height)))
    }

    pub(super) fn circle(centre: Point, radius: f32) -> Self {
        /// How far along its tangents the control points of a quarter circle lie.
        const HANDLE: f32 = 0.5523;
        let mut from = point(radius, 0.0);
        let mut segments = vec![Segment::Move(centre + from)];
        for _ in 0..4 {
            let to = from.turned();
            let points = [from + to * HANDLE, to + from * HANDLE, to];
            segments.push(Segment::Curve(points.map(|offset| centre + offset)));
            from = to;
        }
        segments.push(Segment::Close);
        Self(segments)
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

/// How a path is outlined. Solid lines have square caps, so that they meet in clean corners.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stroke {
    pub(super) colour: Colour,
    pub(super) width: f32,
    /// The lengths of a dash and of a gap.
    pub(super) dash: Option<[f32; 2]>,
}

impl Stroke {
    pub(super) fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// How a line of text is set.
#[derive(Debug, Clone, Copy)]
pub(super) struct Type {
    pub(super) size: f32,
    pub(super) colour: Colour,
    pub(super) bold: bool,
    pub(super) anchor: Anchor,
}

impl Type {
    pub(super) fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, bold: false, anchor: Anchor::Middle }
    }

    pub(super) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(super) fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Mark {
    Shape {
        path: Path,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// `at` is level with the middle of the capitals, so that a digit centres on it in any font.
    Text {
        text: String,
        at: Point,
        set: Type,
    },
}

/// Marks in the order that they are painted.
#[derive(Debug, Clone, Default)]
pub(super) struct Drawing(pub(super) Vec<Mark>);

impl Drawing {
    pub(super) fn shape(&mut self, path: Path, fill: Option<Colour>, stroke: Option<Stroke>) {
        if !path.0.is_empty() {
            self.0.push(Mark::Shape { path, fill, stroke });
        }
    }

    pub(super) fn fill(&mut self, path: Path, colour: Colour) {
        self.shape(path, Some(colour), None);
    }

    pub(super) fn stroke(&mut self, path: Path, stroke: Stroke) {
        self.shape(path, None, Some(stroke));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, at: Point, set: Type) {
        self.0.push(Mark::Text { text: text.into(), at, set });
    }

    /// Paints `other` on top, enlarged by `scale` and with its origin at `origin`.
    pub(super) fn place(&mut self, other: Self, origin: Point, scale: f32) {
        let moved = |at: &mut Point| *at = origin + *at * scale;
        for mut mark in other.0 {
            match &mut mark {
                Mark::Shape { path, stroke, .. } => {
                    for segment in &mut path.0 {
                        match segment {
                            Segment::Move(at) | Segment::Line(at) => moved(at),
                            Segment::Curve(points) => points.iter_mut().for_each(moved),
                            Segment::Close => {}
                        }
                    }
                    if let Some(stroke) = stroke {
                        stroke.width *= scale;
                        stroke.dash = stroke.dash.map(|dash| dash.map(|length| length * scale));
                    }
                }
                Mark::Text { at, set, .. } => {
                    moved(at);
                    set.size *= scale;
                }
            }
            self.0.push(mark);
        }
    }
}
