//! Putting the glyphs that a book uses into its PDF.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;
use ttf_parser::name_id::POST_SCRIPT_NAME;

use super::FontError;
use super::pdf::deflate;
use super::shape::Typeface;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one font that have been used.
pub(super) struct Subset {
    numbers: GlyphRemapper,
    /// By their numbers in the subset, from 1, each with the text that it first stood for.
    glyphs: Vec<(GlyphId, String)>,
}

impl Subset {
    pub(super) fn new() -> Self {
        Self { numbers: GlyphRemapper::new(), glyphs: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.glyphs.is_empty()
    }

    /// Adds a glyph. It returns the number by which a page refers to it, and whether a reader will
    /// take that number for `text`.
    pub(super) fn number(&mut self, id: GlyphId, text: &str) -> (u16, bool) {
        let number = self.numbers.remap(id.0);
        if usize::from(number) > self.glyphs.len() {
            self.glyphs.push((id, text.into()));
        }
        let known = self.glyphs.get(usize::from(number).wrapping_sub(1));
        (number, known.is_some_and(|(_, known)| known == text))
    }

    /// Writes the font's objects, and returns the one that pages name.
    pub(super) fn embed(
        &self,
        typeface: &Typeface,
        pdf: &mut Pdf,
        ids: &mut Ref,
    ) -> Result<Ref, FontError> {
        let program = subsetter::subset(typeface.bytes, 0, &self.numbers)
            .map_err(|error| FontError::Unreadable(error.to_string()))?;
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| ids.bump());
        let (face, name) = (&typeface.face, self.name(typeface));
        let (name, true_type) = (Name(name.as_bytes()), face.tables().glyf.is_some());
        let scaled = |units: i16| 1000.0 * typeface.ems(units);

        (pdf.type0_font(font).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut cid_font = pdf.cid_font(descendant);
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid_font
            .widths()
            .consecutive(1, self.glyphs.iter().map(|&(id, _)| 1000.0 * typeface.advance(id)));
        if true_type {
            cid_font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            cid_font.subtype(CidFontType::Type0);
        }
        cid_font.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let mut metrics = pdf.font_descriptor(descriptor);
        (metrics.name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(1000.0 * typeface.capital_height())
            // Required, though only used to imitate a font that is not embedded.
            .stem_v(80.0);
        if true_type {
            metrics.font_file2(file)
        } else {
            metrics.font_file3(file)
        };
        metrics.finish();

        let compressed = deflate(&program);
        let mut stream = pdf.stream(file, &compressed);
        stream.filter(Filter::FlateDecode);
        if true_type {
            stream.pair(Name(b"Length1"), program.len() as i32);
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut text = UnicodeCmap::<u16>::new(Name(b"Text"), IDENTITY);
        for ((_, letters), number) in self.glyphs.iter().zip(1..=u16::MAX) {
            text.pair_with_multiple(number, letters.chars());
        }
        pdf.cmap(to_unicode, &text.finish());
        Ok(font)
    }

    /// The font's own name, after the six capitals by which PDF tells one subset from another.
    fn name(&self, typeface: &Typeface) -> String {
        let mix =
            |hash: u32, (id, _): &(GlyphId, _)| hash.wrapping_mul(1_000_003) ^ u32::from(id.0);
        let hash = self.glyphs.iter().fold(typeface.place as u32 + 1, mix);
        let prefix = (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8));
        let own = typeface.face.names().into_iter().filter(|name| name.name_id == POST_SCRIPT_NAME);
        let own = own.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".into());
        prefix.chain(['+']).chain(own.chars().filter(char::is_ascii_graphic).take(100)).collect()
    }
}
