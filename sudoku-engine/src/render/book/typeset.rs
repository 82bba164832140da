//! Turning text into glyphs: choosing a font for each character, kerning, and measuring.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};
use unicode_normalization::UnicodeNormalization;

use super::font::parse;
use super::{Book, BookError, FontError};
use crate::names::excerpt;
use crate::render::drawing::Type;
use crate::render::text::wrap;

/// One font of a book. Its measures are in ems.
pub(super) struct Typeface<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) face: Face<'a>,
    /// The lookups of its `kern` feature.
    kerning: BTreeSet<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// Its place in [`Typefaces::all`].
    pub(super) typeface: usize,
    pub(super) id: GlyphId,
    pub(super) symbol: char,
    pub(super) advance: f32,
    /// The adjustment to the space after it.
    pub(super) kern: f32,
}

impl<'a> Typeface<'a> {
    fn new(bytes: &'a [u8]) -> Result<Self, FontError> {
        let face = parse(bytes)?;
        let features = face.tables().gpos.into_iter().flat_map(|table| table.features);
        let kerning = features.filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
        let kerning = kerning.flat_map(|feature| feature.lookup_indices).collect();
        Ok(Self { bytes, face, kerning })
    }

    pub(super) fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub(super) fn advance(&self, id: GlyphId) -> f32 {
        self.ems(self.face.glyph_hor_advance(id).unwrap_or(0))
    }

    pub(super) fn capital_height(&self) -> f32 {
        self.face.capital_height().filter(|&units| units > 0).map_or(0.714, |units| self.ems(units))
    }

    /// The glyph for `symbol`, unless it would print as nothing.
    fn find(&self, symbol: char) -> Option<GlyphId> {
        let visible = |id| symbol.is_whitespace() || self.face.glyph_bounding_box(id).is_some();
        self.face.glyph_index(symbol).filter(|&id| id.0 != 0 && visible(id))
    }

    /// Only ever tightens, so that text is no wider than it was measured to be.
    fn kern(&self, left: GlyphId, right: GlyphId) -> f32 {
        let adjustment = |subtable| {
            let PositioningSubtable::Pair(pairs) = subtable else { return None };
            let place = pairs.coverage().get(left)?;
            let (first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(place)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(self.ems(first.x_advance.min(0)))
        };
        let lookups =
            self.kerning.iter().filter_map(|&at| self.face.tables().gpos?.lookups.get(at));
        lookups.filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment)).sum()
    }
}

/// The fonts of a book.
pub(super) struct Typefaces<'a> {
    /// In the order that bold text tries them.
    pub(super) all: Vec<Typeface<'a>>,
    /// Those of `all` that other text tries.
    regular: Vec<usize>,
    found: RefCell<HashMap<(char, bool), Option<Glyph>>>,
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
        let fonts: Vec<(&[u8], bool)> = bold.chain(regular).chain(built_in).collect();
        Ok(Self {
            all: fonts.iter().map(|(bytes, _)| Typeface::new(bytes)).collect::<Result<_, _>>()?,
            regular: (0..fonts.len()).filter(|&place| !fonts[place].1).collect(),
            found: RefCell::default(),
        })
    }

    fn glyph(&self, symbol: char, bold: bool) -> Option<Glyph> {
        *self.found.borrow_mut().entry((symbol, bold)).or_insert_with(|| {
            let mut tried =
                (0..self.all.len()).filter(|place| bold || self.regular.contains(place));
            tried.find_map(|typeface| {
                let id = self.all[typeface].find(symbol)?;
                Some(Glyph {
                    typeface,
                    id,
                    symbol,
                    advance: self.all[typeface].advance(id),
                    kern: 0.0,
                })
            })
        })
    }

    /// The glyphs of `text`, if it can be set correctly.
    pub(super) fn glyphs(&self, text: &str, bold: bool) -> Result<Vec<Glyph>, BookError> {
        if text.chars().nth(1).is_some() && text.chars().any(is_complex) {
            return Err(BookError::ComplexScript(excerpt(text)));
        }
        let glyph = |symbol| {
            let missing = || BookError::MissingGlyph { symbol, text: excerpt(text) };
            self.glyph(symbol, bold).ok_or_else(missing)
        };
        let mut glyphs = shown(text).map(glyph).collect::<Result<Vec<_>, _>>()?;
        for next in 1..glyphs.len() {
            let (left, right) = (glyphs[next - 1], glyphs[next]);
            if left.typeface == right.typeface {
                glyphs[next - 1].kern = self.all[left.typeface].kern(left.id, right.id);
            }
        }
        Ok(glyphs)
    }

    /// The width of `text`, before kerning. What has no glyph is reported when it is drawn.
    pub(super) fn width(&self, text: &str, set: Type) -> f32 {
        let glyphs = shown(text).filter_map(|symbol| self.glyph(symbol, set.bold));
        glyphs.map(|glyph| glyph.advance).sum::<f32>() * set.size
    }

    pub(super) fn lines(&self, text: &str, set: Type, width: f32) -> Vec<String> {
        wrap(text, |line| self.width(line, set) <= width)
    }

    /// `text` within `width`: in smaller type if that is enough, or else cut short as well.
    pub(super) fn fitted(&self, text: &str, set: Type, width: f32) -> (String, Type) {
        const SMALLEST: f32 = 0.75;
        let scale = width / self.width(text, set).max(width);
        if scale >= SMALLEST {
            return (text.to_owned(), Type { size: set.size * scale, ..set });
        }
        let set = Type { size: set.size * SMALLEST, ..set };
        let first_line = self.lines(text, set, width - self.width("…", set)).swap_remove(0);
        (first_line + "…", set)
    }
}

/// The characters to set. A letter and its accents become one, since only that has them in place.
fn shown(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_invisible(symbol)).nfc()
}

/// Hints about breaking and joining, and selectors of a variant form.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
}

/// Hebrew, Arabic and their kin, and the scripts of South and South-East Asia.
fn is_complex(symbol: char) -> bool {
    !symbol.is_numeric()
        && matches!(symbol, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
