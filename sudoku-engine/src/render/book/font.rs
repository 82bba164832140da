use std::fmt;
use std::sync::Arc;

use ttf_parser::{Face, Permissions};

/// A TrueType or OpenType font for a book. Cloning is cheap.
#[derive(Clone)]
pub struct Font(pub(super) Arc<[u8]>);

/// Why a font cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// It is damaged, or is not a font.
    #[error("this is not a readable TrueType or OpenType font: {0}")]
    Unreadable(String),
    /// It has only bitmaps, as many emoji fonts do, or outlines of a kind that PDF does not take.
    #[error("the font has no TrueType or CFF outlines, so it cannot go in a PDF")]
    NoOutlines,
    /// Its makers have marked it as not to be embedded.
    #[error("the font's licence flags forbid embedding it")]
    NotEmbeddable,
    /// It is larger than [`Font::MAX_BYTES`].
    #[error("the font is larger than {} bytes", Font::MAX_BYTES)]
    TooLarge,
}

impl Font {
    /// The size of the largest font file.
    pub const MAX_BYTES: usize = 128 << 20;

    /// The font in the bytes of a `.ttf` or `.otf` file, or the first in a `.ttc`.
    pub fn new(bytes: &[u8]) -> Result<Self, FontError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(FontError::TooLarge);
        }
        let face = parse(bytes)?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(FontError::NoOutlines);
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(FontError::NotEmbeddable);
        }
        Ok(Self(bytes.into()))
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<Face<'_>, FontError> {
    Face::parse(bytes, 0).map_err(|error| FontError::Unreadable(error.to_string()))
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.0.len())
    }
}
