//! Shapes and text on a plane, with y growing downwards: what SVG and PDF both write out.

use super::colour::Colour;
use crate::board::glyph::{Glyph, Shape, corners};
pub(super) use crate::board::glyph::{Point, Stroke, point};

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

    /// Whether its ends and corners are round when it is drawn with a solid line.
    pub(super) fn is_open(&self) -> bool {
        !matches!(self.0.last(), Some(Segment::Close))
    }

    pub(super) fn loops(loops: Vec<Vec<Point>>) -> Self {
        loops.into_iter().map(Self::polygon).collect()
    }

    pub(super) fn rectangle(centre: Point, width: f32, height: f32) -> Self {
        Self::polygon(corners(centre, width, height))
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only books use it"))]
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

    pub(super) fn glyph(&mut self, glyph: Glyph) {
        let path = match glyph.shape {
            Shape::Text { centre, size, text } => {
                return self.text(
                    text,
                    centre,
                    Type::new(size, glyph.fill.unwrap_or(Colour::BLACK)),
                );
            }
            Shape::Circle { centre, radius } => Path::circle(centre, radius),
            Shape::Path { lines, closed } => {
                let mut path = Path::loops(lines);
                path.0.retain(|segment| closed || !matches!(segment, Segment::Close));
                path
            }
        };
        self.shape(path, glyph.fill, glyph.stroke);
    }

    pub(super) fn recolour(&mut self, change: fn(Colour) -> Colour) {
        for mark in &mut self.0 {
            match mark {
                Mark::Shape { fill, stroke, .. } => {
                    let colours =
                        fill.iter_mut().chain(stroke.iter_mut().map(|stroke| &mut stroke.colour));
                    colours.for_each(|colour| *colour = change(*colour));
                }
                Mark::Text { set, .. } => set.colour = change(set.colour),
            }
        }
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
