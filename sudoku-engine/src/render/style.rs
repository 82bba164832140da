use serde::Deserialize;

use super::Symbols;
use crate::names::{named_enum, parsed, schema_as};

named_enum! {
    /// How notes and candidates are shown. Either way, each has its own spot in the cell.
    #[derive(Default)]
    pub enum NoteStyle as "note style" {
        /// As small copies of the digits' symbols.
        #[default]
        Digits = "digits",
        /// As dots.
        Dots = "dots",
    }
}

named_enum! {
    /// Whether an SVG or some glyphs are for a light screen or a dark one. A book is always light.
    #[derive(Default)]
    pub enum Theme as "theme" {
        /// Dark inks on white.
        #[default]
        Light = "light",
        /// Light inks on near black.
        Dark = "dark",
    }
}

named_enum! {
    /// How thick the lines of a grid are.
    #[derive(Default)]
    pub enum LineWeight as "line weight" {
        /// Two thirds of the usual.
        Light = "light",
        /// The usual.
        #[default]
        Normal = "normal",
        /// Nearly twice the usual, for large print or newsprint.
        Heavy = "heavy",
    }
}

impl LineWeight {
    pub(super) fn factor(self) -> f32 {
        match self {
            Self::Light => 0.67,
            Self::Normal => 1.0,
            Self::Heavy => 1.8,
        }
    }
}

/// How a [`Picture`](super::Picture) is drawn. It can be read from JSON or the like, whose keys are
/// the names of its options.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "StyleForm")]
#[must_use]
pub struct Style {
    pub(super) symbols: Symbols,
    pub(super) notes: NoteStyle,
    pub(super) colour: Option<bool>,
    pub(super) coordinates: Option<bool>,
    pub(super) width: Option<u16>,
    pub(super) theme: Theme,
    pub(super) is_clear: bool,
    pub(super) lines: Option<LineWeight>,
    pub(super) bold_givens: Option<bool>,
}

schema_as!(Style, StyleForm);

/// How a grid is drawn.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object")]
struct StyleForm {
    /// What stands for each digit: `digits`, `numbers`, `letters`, `colours`, a character for each,
    /// or words or `#rrggbb` colours with commas between them.
    #[serde(default, deserialize_with = "parsed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    symbols: Option<Symbols>,
    /// How notes and candidates are shown.
    notes: Option<NoteStyle>,
    /// Whether to use colour, or only black and greys.
    colour: Option<bool>,
    /// Whether to number the rows and columns. By default only the picture of a step does.
    coordinates: Option<bool>,
    /// How thick the lines are. By default they are heavy only in large print.
    lines: Option<LineWeight>,
    /// Whether the givens are bold. By default they are in large print, and among other digits.
    bold_givens: Option<bool>,
    /// The width of an SVG or a PNG in pixels. By default it follows from the grid's size.
    width: Option<u16>,
    /// Whether it is for a light screen or a dark one.
    theme: Option<Theme>,
    /// Whether to leave out an SVG's background.
    clear: Option<bool>,
}

impl From<StyleForm> for Style {
    fn from(form: StyleForm) -> Self {
        let style = Self {
            symbols: form.symbols.unwrap_or_default(),
            notes: form.notes.unwrap_or_default(),
            colour: form.colour,
            coordinates: form.coordinates,
            width: None,
            theme: form.theme.unwrap_or_default(),
            is_clear: form.clear.unwrap_or_default(),
            lines: form.lines,
            bold_givens: form.bold_givens,
        };
        style.width(form.width.unwrap_or_default())
    }
}

impl Style {
    /// The default style.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what stands for each digit.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Sets how notes and candidates are shown.
    pub fn notes(self, notes: NoteStyle) -> Self {
        Self { notes, ..self }
    }

    /// Chooses colour, or black and greys. By default an SVG is in colour and a book is not.
    /// Symbols that are colours keep them either way.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Numbers the rows and columns, or not. By default a picture has numbers only if
    /// it shows a step, or has a clue in words that names cells.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates: Some(coordinates), ..self }
    }

    /// Sets how thick the lines are. By default they are heavy only in large print.
    pub fn lines(self, weight: LineWeight) -> Self {
        Self { lines: Some(weight), ..self }
    }

    /// Sets the givens in bold, or not. By default they are bold in large print. Among other digits
    /// they always are.
    pub fn bold_givens(self, bold: bool) -> Self {
        Self { bold_givens: Some(bold), ..self }
    }

    /// Sets the theme.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Leaves out an SVG's background, or not, so that the page shows through.
    pub fn clear(self, is_clear: bool) -> Self {
        Self { is_clear, ..self }
    }

    /// Sets the width of an SVG or a PNG, in pixels. By default, and for 0, it follows from the grid's size.
    pub fn width(self, pixels: u16) -> Self {
        Self { width: Some(pixels).filter(|&pixels| pixels > 0), ..self }
    }
}
