//! A picture as an SVG document.
//!
//! It has no ids, classes or style sheet, so any number can be put in one web page or notebook.

use std::fmt::{self, Display, Formatter};

use super::canvas::Canvas;
use super::draw::Plan;
use super::drawing::{Anchor, Mark, Path, Point, Segment};
use super::{Picture, Style, SymbolsError};
use crate::words::Catalogue;

/// The default width is held to this, so that the largest grids fit a screen.
const WIDEST: f32 = 1000.0;
const FONTS: &str = "'Noto Sans','Segoe UI','Helvetica Neue',Arial,sans-serif";
/// Half the height of a capital in those fonts, in ems.
const HALF_CAPITAL: f32 = 0.357;

impl Picture {
    /// The picture as an SVG document, in the default style.
    pub fn to_svg(&self) -> String {
        self.to_svg_with(&Style::new()).expect("the default symbols suit every grid")
    }

    /// The picture as an SVG document. It fails only if `style` has too few symbols for the grid.
    pub fn to_svg_with(&self, style: &Style) -> Result<String, SymbolsError> {
        self.to_svg_in(style, Catalogue::english())
    }

    /// The same, with the clues that only words can show in the language of `catalogue`.
    pub fn to_svg_in(&self, style: &Style, catalogue: &Catalogue) -> Result<String, SymbolsError> {
        Ok(Canvas::new(self, &Plan::new(self, style, catalogue)?, style).to_svg(style))
    }
}

impl Canvas {
    pub(super) fn to_svg(&self, style: &Style) -> String {
        let width = style.width.map_or(self.extent.x.min(WIDEST), f32::from);
        Document { canvas: self, width }.to_string()
    }
}

struct Document<'a> {
    canvas: &'a Canvas,
    width: f32,
}

impl Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Canvas { drawing, paper, extent: Point { x, y }, description } = self.canvas;
        let [width, height, x, y] = [self.width, self.width * y / x, *x, *y].map(Number);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        write!(f, r#" viewBox="0 0 {x} {y}" role="img" font-family="{FONTS}""#)?;
        writeln!(f, r#" text-anchor="middle" fill="none">"#)?;
        writeln!(f, "<title>{}</title>", Escaped(description))?;
        if let Some(paper) = paper {
            writeln!(f, r#"<rect width="{x}" height="{y}" fill="{paper}"/>"#)?;
        }
        drawing.0.iter().try_for_each(|mark| write_mark(f, mark))?;
        writeln!(f, "</svg>")
    }
}

fn write_mark(f: &mut Formatter<'_>, mark: &Mark) -> fmt::Result {
    match mark {
        Mark::Shape { path, fill, stroke } => {
            f.write_str(r#"<path d=""#)?;
            write_path(f, path)?;
            f.write_str("\"")?;
            if let Some(fill) = fill {
                write!(f, r#" fill="{fill}""#)?;
            }
            if let Some(stroke) = stroke {
                write!(
                    f,
                    r#" stroke="{}" stroke-width="{}""#,
                    stroke.colour,
                    Number(stroke.width)
                )?;
                match stroke.dash.map(|dash| dash.map(Number)) {
                    Some([dash, gap]) => write!(f, r#" stroke-dasharray="{dash} {gap}""#)?,
                    None if path.is_open() => {
                        f.write_str(r#" stroke-linecap="round" stroke-linejoin="round""#)?
                    }
                    None => {}
                }
            }
            f.write_str("/>\n")
        }
        Mark::Text { text, at, set } => {
            let [x, y, size] = [at.x, at.y + HALF_CAPITAL * set.size, set.size].map(Number);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, set.colour)?;
            if set.bold {
                f.write_str(r#" font-weight="bold""#)?;
            }
            f.write_str(match set.anchor {
                Anchor::Start => r#" text-anchor="start""#,
                Anchor::Middle => "",
                Anchor::End => r#" text-anchor="end""#,
            })?;
            writeln!(f, ">{}</text>", Escaped(text))
        }
    }
}

fn write_path(f: &mut Formatter<'_>, path: &Path) -> fmt::Result {
    path.0.iter().try_for_each(|segment| match *segment {
        Segment::Move(to) => write!(f, "M{}", Pair(to)),
        Segment::Line(to) => write!(f, "L{}", Pair(to)),
        Segment::Curve([a, b, to]) => write!(f, "C{} {} {}", Pair(a), Pair(b), Pair(to)),
        Segment::Close => f.write_str("Z"),
    })
}

/// Prints to a tenth, which is finer than can be seen.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, tenths) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
        match tenths % 10 {
            0 => write!(f, "{sign}{}", tenths / 10),
            tenth => write!(f, "{sign}{}.{tenth}", tenths / 10),
        }
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.0.x), Number(self.0.y))
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => symbol.fmt(f),
        })
    }
}
