//! Turning text into glyphs: ordering it, choosing a font for each letter, and shaping.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use rustybuzz::{BufferFlags, Direction, Face, ShapePlan, UnicodeBuffer, shape_with_plan};
use ttf_parser::GlyphId;
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::font::parse;
use super::{Book, BookError, FontError};
use crate::names::excerpt;
use crate::render::drawing::{Anchor, Point, Type, point};

/// Texts of up to so many bytes, such as digits and totals, are shaped only once.
const SHORT: usize = 16;

/// One font of a book. Its measures are in ems.
pub(super) struct Typeface<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) face: Face<'a>,
    /// Its place in [`Typefaces::all`].
    pub(super) place: usize,
    is_for_bold_only: bool,
    plans: RefCell<HashMap<(Direction, rustybuzz::Script), ShapePlan>>,
}

/// A line of text as it is seen, from left to right.
pub(super) struct Line {
    pub(super) clusters: Vec<Cluster>,
    /// In ems.
    pub(super) width: f32,
}

/// One or more glyphs that together show some letters.
pub(super) struct Cluster {
    pub(super) typeface: usize,
    pub(super) text: String,
    pub(super) glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) id: GlyphId,
    pub(super) advance: f32,
    /// Rightwards and upwards.
    pub(super) offset: Point,
}

impl Typeface<'_> {
    pub(super) fn ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    pub(super) fn advance(&self, id: GlyphId) -> f32 {
        self.ems(self.face.glyph_hor_advance(id).unwrap_or(0))
    }

    pub(super) fn capital_height(&self) -> f32 {
        self.face.capital_height().filter(|&units| units > 0).map_or(0.714, |units| self.ems(units))
    }

    /// Whether it has a glyph for `symbol` that would not print as nothing.
    fn has(&self, symbol: char) -> bool {
        let visible = |id| symbol.is_whitespace() || self.face.glyph_bounding_box(id).is_some();
        is_invisible(symbol)
            || self.face.glyph_index(symbol).is_some_and(|id| id.0 != 0 && visible(id))
    }

    /// Shapes `text`, which has one script and one direction.
    fn shape(&self, text: &str, is_leftwards: bool) -> Vec<Cluster> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(if is_leftwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let (direction, script) = (buffer.direction(), buffer.script());
        let mut plans = self.plans.borrow_mut();
        let plan = (plans.entry((direction, script)))
            .or_insert_with(|| ShapePlan::new(&self.face, direction, Some(script), None, &[]));
        let shaped = shape_with_plan(&self.face, plan, buffer);

        let mut glyphs: Vec<_> =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        // A font's tables may ask for the box that stands for a missing glyph.
        glyphs.retain(|(info, _)| info.glyph_id != 0);
        let mut starts: Vec<usize> = glyphs.iter().map(|(info, _)| info.cluster as usize).collect();
        starts.sort_unstable();
        let cluster = |glyphs: &[(&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)]| {
            let start = glyphs[0].0.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let letters = text[start..end.copied().unwrap_or(text.len())].chars();
            let glyphs = glyphs.iter().map(|(info, at)| Glyph {
                id: GlyphId(info.glyph_id as u16),
                advance: self.ems(at.x_advance),
                offset: point(self.ems(at.x_offset), self.ems(at.y_offset)),
            });
            let text = letters.filter(|&symbol| !is_invisible(symbol)).collect();
            Cluster { typeface: self.place, text, glyphs: glyphs.collect() }
        };
        glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster).map(cluster).collect()
    }
}

/// The fonts of a book.
pub(super) struct Typefaces<'a> {
    /// In the order in which they are tried.
    pub(super) all: Vec<Typeface<'a>>,
    /// The size below which text is not shrunk to fit.
    pub(super) least_size: f32,
    /// Whether each font has a character, for those that were asked about.
    has: RefCell<HashMap<(usize, char), bool>>,
    /// Regular ones, and bold.
    short_lines: [RefCell<HashMap<String, Rc<Line>>>; 2],
}

impl<'a> Typefaces<'a> {
    pub(super) fn new(book: &'a Book) -> Result<Self, FontError> {
        let bold = book.bold_fonts.iter().map(|font| (&*font.0, true));
        let regular = book.fonts.iter().map(|font| (&*font.0, false));
        let built_in = [
            (notosans::BOLD_TTF, true),
            (notosans::REGULAR_TTF, false),
            (dejavu::sans::regular(), false),
        ];
        let typeface = |(place, (bytes, is_for_bold_only))| {
            let face = Face::from_face(parse(bytes)?);
            Ok(Typeface { bytes, face, place, is_for_bold_only, plans: RefCell::default() })
        };
        let all = bold.chain(regular).chain(built_in).enumerate().map(typeface);
        Ok(Self {
            all: all.collect::<Result<_, _>>()?,
            least_size: book.least_type(),
            has: RefCell::default(),
            short_lines: Default::default(),
        })
    }

    /// The glyphs of `text`, if the fonts have them all.
    pub(super) fn line(&self, text: &str, bold: bool) -> Result<Rc<Line>, BookError> {
        let known = &self.short_lines[usize::from(bold)];
        if let Some(line) = known.borrow().get(text) {
            return Ok(line.clone());
        }
        let missing = |symbol: char| {
            let word = text.split(' ').find(|word| word.contains(symbol));
            BookError::MissingGlyph { symbol, text: excerpt(word.unwrap_or(text)) }
        };
        let line = Rc::new(self.shape(text, bold).map_err(missing)?);
        if text.len() <= SHORT {
            known.borrow_mut().insert(text.into(), line.clone());
        }
        Ok(line)
    }

    /// The left end of the baseline of a `line` that is set at `at`.
    pub(super) fn start(&self, line: &Line, at: Point, set: Type) -> Point {
        let share = match set.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let first = line.clusters.first().map_or(0, |cluster| cluster.typeface);
        at + point(-share * line.width, self.all[first].capital_height() / 2.0) * set.size
    }

    /// The error is a character that no font has.
    fn shape(&self, text: &str, bold: bool) -> Result<Line, char> {
        let text: String = text.nfc().collect();
        let mut clusters = Vec::new();
        if !text.is_empty() {
            let directions = ParagraphBidiInfo::new(&text, None);
            let (levels, runs) = directions.visual_runs(0..text.len());
            for run in runs {
                let is_leftwards = levels[run.start].is_rtl();
                let mut pieces = self.pieces(&text[run], bold)?;
                if is_leftwards {
                    pieces.reverse();
                }
                for Piece { typeface, text, .. } in pieces {
                    clusters.extend(self.all[typeface].shape(&text, is_leftwards));
                }
            }
        }
        let width = clusters.iter().flat_map(|it| &it.glyphs).map(|glyph| glyph.advance).sum();
        Ok(Line { clusters, width })
    }

    /// Cuts `text` wherever its font or its script changes.
    fn pieces(&self, text: &str, bold: bool) -> Result<Vec<Piece>, char> {
        let symbols: Vec<char> = text.chars().collect();
        let mut pieces: Vec<Piece> = Vec::new();
        for letter in symbols.chunk_by(|_, &next| is_combining_mark(next) || is_invisible(next)) {
            // A font can place its own accents only.
            let whole = self.first_with(letter, bold);
            for &symbol in letter {
                let typeface = whole.or_else(|| self.first_with(&[symbol], bold)).ok_or(symbol)?;
                let script = Some(symbol.script())
                    .filter(|script| !matches!(script, Script::Common | Script::Inherited));
                let goes_on = |last: &Piece| {
                    last.typeface == typeface && script.zip(last.script).is_none_or(|(a, b)| a == b)
                };
                match pieces.last_mut().filter(|last| goes_on(last)) {
                    Some(last) => {
                        last.text.push(symbol);
                        last.script = last.script.or(script);
                    }
                    None => pieces.push(Piece { typeface, script, text: symbol.into() }),
                }
            }
        }
        Ok(pieces)
    }

    fn first_with(&self, symbols: &[char], bold: bool) -> Option<usize> {
        let mut known = self.has.borrow_mut();
        let mut has = |typeface: &Typeface, symbol| {
            *known.entry((typeface.place, symbol)).or_insert_with(|| typeface.has(symbol))
        };
        let mut tried = self.all.iter().filter(|typeface| bold || !typeface.is_for_bold_only);
        tried.find(|it| symbols.iter().all(|&symbol| has(it, symbol))).map(|it| it.place)
    }
}

struct Piece {
    typeface: usize,
    /// None while it has only what all scripts share, such as digits and spaces.
    script: Option<Script>,
    text: String,
}

/// Hints about breaking, joining and direction, and selectors of a variant form.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
