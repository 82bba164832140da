//! Colours as editors write them, and as setters name them.

use serde_json::Value;

use crate::board::glyph::Rgb;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

impl Hue {
    pub(super) const ALL: &[Self] = {
        use Hue::*;
        &[White, Grey, Black, Red, Orange, Yellow, Green, Teal, Blue, Purple]
    };

    /// Its own name, and then others for colours that fall in it.
    pub(super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::White => &["white"],
            Self::Grey => &["grey", "gray"],
            Self::Black => &["black"],
            Self::Red => &["red"],
            Self::Orange => &["orange", "peach", "brown"],
            Self::Yellow => &["yellow", "gold"],
            Self::Green => &["green", "lime"],
            Self::Teal => &["teal", "cyan", "turquoise"],
            Self::Blue => &["blue"],
            Self::Purple => &["purple", "pink", "magenta", "violet", "lavender"],
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|hue| hue.names().contains(&name))
    }

    pub(super) fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.0.map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let spread = most - least;
        if spread < 20 {
            return match most {
                ..64 => Self::Black,
                250.. if spread < 6 => Self::White,
                _ => Self::Grey,
            };
        }
        let degrees = match most {
            _ if most == red => 60 * (green - blue) / spread,
            _ if most == green => 120 + 60 * (blue - red) / spread,
            _ => 240 + 60 * (red - green) / spread,
        };
        match degrees.rem_euclid(360) {
            15..44 => Self::Orange,
            44..70 => Self::Yellow,
            70..160 => Self::Green,
            160..188 => Self::Teal,
            188..248 => Self::Blue,
            248..345 => Self::Purple,
            _ => Self::Red,
        }
    }
}

/// A colour of 3, 4, 6 or 8 hex digits as it looks on white, and its opacity.
pub(super) fn from_hex(text: &str) -> Option<(Rgb, u8)> {
    let digits = text.strip_prefix('#')?.chars().map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    let channels: Vec<u32> = match digits.len() {
        3 | 4 => digits.iter().map(|digit| 17 * digit).collect(),
        6 | 8 => digits.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect(),
        _ => return None,
    };
    let opacity = channels.get(3).copied().unwrap_or(255);
    let on_white = |place: usize| (255 - (255 - channels[place]) * opacity / 255) as u8;
    Some((Rgb([0, 1, 2].map(on_white)), opacity as u8))
}

/// The colour that `value` is, unless nothing of it shows. One that cannot be read is still there.
pub(in crate::format::link) fn colour(value: &Value) -> Option<Rgb> {
    match value.as_str()?.trim() {
        "" | "none" | "transparent" => None,
        "white" => Some(Rgb::WHITE),
        "black" => Some(Rgb::BLACK),
        text => from_hex(text)
            .map_or(Some(Rgb::GREY), |(colour, opacity)| (opacity > 0).then_some(colour)),
    }
}

/// Whether two colours could be shades of one.
pub(super) fn are_alike(a: Rgb, b: Rgb) -> bool {
    Hue::of(a) == Hue::of(b) || a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) < 40)
}
