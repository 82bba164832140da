//! Lengths on paper.

use std::str::FromStr;

use crate::names::excerpt;

const INCH: f32 = 72.0;
const MM: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 4] = [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("pt", 1.0)];
/// The sides of a page that PDF readers take, less those too small for any puzzle.
const SIDES: std::ops::RangeInclusive<f32> = INCH..=200.0 * INCH;

/// Why there is no such length or page.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MeasureError {
    /// The text is not a length.
    #[error("{0:?} is not a length: use a number and a unit, such as 15mm, 2cm, 0.5in or 36pt")]
    LengthSyntax(String),
    /// The text is not a page size.
    #[error(
        "{0:?} is not a page size: use a3, a4, a5, a6, b5, letter or legal, or a width and height such as 6x9in or 148x210mm"
    )]
    PageSyntax(String),
    /// A margin or a gutter is negative, infinite or not a number.
    #[error("a margin or a gutter must be a length of 0 or more")]
    LengthRange,
    /// A side of the page is too short or too long.
    #[error("each side of a page must be from 1 to 200 inches (26 to 5080 mm)")]
    PageRange,
}

/// A length on paper. As text it is a number and a unit: `15mm`, `2cm`, `0.5in` or `36pt`.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Length(pub(super) f32);

impl Length {
    /// So many millimetres.
    pub const fn mm(mm: f32) -> Self {
        Self(mm * MM)
    }

    /// So many inches.
    pub const fn inches(inches: f32) -> Self {
        Self(inches * INCH)
    }

    /// So many points, at 72 to the inch.
    pub const fn points(points: f32) -> Self {
        Self(points)
    }

    pub(super) fn check(self) -> Result<(), MeasureError> {
        if (0.0..f32::INFINITY).contains(&self.0) { Ok(()) } else { Err(MeasureError::LengthRange) }
    }
}

/// The text before the unit that ends `text`, and that unit in points.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

fn length(number: &str, unit: f32) -> Option<Length> {
    number.trim().parse().ok().map(|number: f32| Length(number * unit))
}

impl FromStr for Length {
    type Err = MeasureError;

    fn from_str(text: &str) -> Result<Self, MeasureError> {
        let lower = text.trim().to_ascii_lowercase();
        // Zero is the same in every unit.
        let parts = split_unit(&lower).or((lower == "0").then_some(("0", 1.0)));
        let length = parts.and_then(|(number, unit)| length(number, unit));
        let length = length.ok_or_else(|| MeasureError::LengthSyntax(excerpt(text)))?;
        length.check().map(|()| length)
    }
}

/// The width and height of a page.
///
/// As text it is `a3`, `a4`, `a5`, `a6`, `b5`, `letter` or `legal`, or any size, such as `6x9in`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PageSize {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl PageSize {
    /// 297 by 420 mm.
    pub const A3: Self = Self::mm(297.0, 420.0);
    /// 210 by 297 mm.
    pub const A4: Self = Self::mm(210.0, 297.0);
    /// 148 by 210 mm.
    pub const A5: Self = Self::mm(148.0, 210.0);
    /// 105 by 148 mm.
    pub const A6: Self = Self::mm(105.0, 148.0);
    /// 176 by 250 mm.
    pub const B5: Self = Self::mm(176.0, 250.0);
    /// 8½ by 11 inches.
    pub const LETTER: Self = Self::new(Length::inches(8.5), Length::inches(11.0));
    /// 8½ by 14 inches.
    pub const LEGAL: Self = Self::new(Length::inches(8.5), Length::inches(14.0));

    /// A page of any size. A book takes sides from 1 to 200 inches.
    pub const fn new(width: Length, height: Length) -> Self {
        Self { width: width.0, height: height.0 }
    }

    const fn mm(width: f32, height: f32) -> Self {
        Self::new(Length::mm(width), Length::mm(height))
    }

    pub(super) fn check(self) -> Result<(), MeasureError> {
        let usable = SIDES.contains(&self.width) && SIDES.contains(&self.height);
        if usable { Ok(()) } else { Err(MeasureError::PageRange) }
    }

    fn from_sides(text: &str) -> Option<Self> {
        let (sides, unit) = split_unit(text)?;
        let (width, height) = sides.split_once(['x', '×'])?;
        let (width, width_unit) = split_unit(width.trim()).unwrap_or((width, unit));
        Some(Self::new(length(width, width_unit)?, length(height, unit)?))
    }
}

impl FromStr for PageSize {
    type Err = MeasureError;

    fn from_str(text: &str) -> Result<Self, MeasureError> {
        let page = match text.trim().to_ascii_lowercase().as_str() {
            "a3" => Self::A3,
            "a4" => Self::A4,
            "a5" => Self::A5,
            "a6" => Self::A6,
            "b5" => Self::B5,
            "letter" => Self::LETTER,
            "legal" => Self::LEGAL,
            sides => {
                Self::from_sides(sides).ok_or_else(|| MeasureError::PageSyntax(excerpt(text)))?
            }
        };
        page.check().map(|()| page)
    }
}
