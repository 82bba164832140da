//! A file for each puzzle and each answer, for a newspaper or a page that is laid out elsewhere.

use super::progress::Tally;
use super::shape::Typefaces;
use super::{Book, BookError, Part, entry};
use crate::names::named_enum;
use crate::render::canvas::Canvas;
use crate::render::draw::Plan;
use crate::render::{Picture, Style};

named_enum! {
    /// The format of an image's file.
    pub enum ImageFormat as "image format" {
        /// Vectors, with text in the viewer's font.
        Svg = "svg",
        /// Pixels, with text in the book's fonts. It needs the feature `png`.
        Png = "png",
    }
}

/// The file of one puzzle or answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// Such as `puzzle-007.png` or `answer-007.png`.
    pub name: String,
    /// What the puzzle's level is called, unless levels are off.
    pub level: Option<String>,
    /// The file itself.
    pub bytes: Vec<u8>,
}

impl Image {
    /// The most puzzles in one batch.
    pub const MAX_PUZZLES: usize = 1000;
    /// The greatest width and height of a PNG.
    pub const MAX_PIXELS: usize = 8192;
}

impl Book {
    /// The file of one picture, in the book's style, fonts and language.
    pub fn image(&self, picture: &Picture, format: ImageFormat) -> Result<Vec<u8>, BookError> {
        let style = self.grid_style();
        let canvas = Canvas::new(picture, &Plan::new(picture, &style, &self.catalogue)?, &style);
        file(&canvas, format, &style, &Typefaces::new(self)?)
    }

    /// An image of each puzzle, followed by one of its answer unless answers are off. They have the
    /// book's numbers, style, fonts and language, and take nothing from the design of its pages.
    pub fn images(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Picture>>,
        format: ImageFormat,
    ) -> Result<Vec<Image>, BookError> {
        self.check()?;
        let section = [Part::section(puzzles.into_iter().take(Image::MAX_PUZZLES + 1))];
        let count = match section[0].pictures().len() {
            0 => return Err(BookError::NoPuzzles),
            count if count > Image::MAX_PUZZLES => return Err(BookError::TooManyImages),
            count => count,
        };
        let (tally, typefaces, style) =
            (Tally::new(self, count), Typefaces::new(self)?, self.grid_style());
        let entries = entry::of_each(self, &section, &tally)?.swap_remove(0);
        // With as many digits in every number, the names sort in order.
        let digits = entries[count - 1].number.to_string().len().max(3);
        let mut images = Vec::new();
        for entry in entries {
            let answer = entry.answer().map(|answer| answer.title(&entry.picture.title));
            for (what, picture) in [("puzzle", Some(entry.picture)), ("answer", answer.as_ref())] {
                let Some(picture) = picture else { continue };
                let canvas =
                    Canvas::new(picture, &self.plan(picture, &style, what == "answer")?, &style);
                images.push(Image {
                    name: format!("{what}-{:0digits$}.{format}", entry.number),
                    level: entry.level_name(self).filter(|_| self.levels),
                    bytes: file(&canvas, format, &style, &typefaces)?,
                });
                tally.step()?;
            }
        }
        Ok(images)
    }
}

#[cfg_attr(not(feature = "png"), expect(unused_variables, reason = "only a PNG has fonts"))]
fn file(
    canvas: &Canvas,
    format: ImageFormat,
    style: &Style,
    typefaces: &Typefaces,
) -> Result<Vec<u8>, BookError> {
    match format {
        ImageFormat::Svg => Ok(canvas.to_svg(style).into_bytes()),
        #[cfg(feature = "png")]
        ImageFormat::Png => super::png::write(canvas, style.width, typefaces),
        #[cfg(not(feature = "png"))]
        ImageFormat::Png => Err(BookError::NoPng),
    }
}
