//! The inks and tints of a picture. All are opaque, because transparency upsets printers.

pub(super) use crate::board::glyph::Rgb as Colour;
use crate::board::glyph::rgb;

impl Colour {
    pub(super) const LIGHT_GREY: Self = rgb(0xbdbdbd);

    pub(super) const PEN: Self = rgb(0x1d55c4);
    pub(super) const WRONG: Self = rgb(0xcf2027);
    pub(super) const RIGHT: Self = rgb(0x12803c);
    pub(super) const LINK: Self = rgb(0x6a35b8);
    pub(super) const HOUSE_FRAME: Self = rgb(0x3f7fe0);

    pub(super) const PEER_TINT: Self = rgb(0xe9f0fa);
    pub(super) const SAME_DIGIT_TINT: Self = rgb(0xc7daf4);
    pub(super) const PICKED_TINT: Self = rgb(0xa6c8f7);
    pub(super) const WRONG_TINT: Self = rgb(0xfbdcdc);
    pub(super) const RIGHT_TINT: Self = rgb(0xd5f2dc);
    pub(super) const FOCUS_TINT: Self = rgb(0xfff2bd);
    pub(super) const HOUSE_TINT: Self = rgb(0xdfebfb);
    pub(super) const OTHER_HOUSE_TINT: Self = rgb(0xefe8f8);
    pub(super) const CAGE_TINT: Self = rgb(0xffe9d2);
    pub(super) const MAGIC_TINT: Self = rgb(0xfbeed5);

    /// Behind the candidates of a step's pattern, one for each of its colours.
    pub(super) const BADGES: [Self; 4] =
        [rgb(0x86c3ff), rgb(0xffb454), rgb(0xd3b0ff), rgb(0x86e0cf)];

    /// A player's nine colours, each light enough to read a digit on.
    pub(super) const PLAYERS: [Self; 9] = [
        rgb(0xffb3b3),
        rgb(0xffd199),
        rgb(0xfff08a),
        rgb(0xb5e8a0),
        rgb(0x99e6dc),
        rgb(0xa3ccff),
        rgb(0xcfb8ff),
        rgb(0xffbfea),
        rgb(0xcccccc),
    ];

    /// The inks of cages that overlap, one for each layer.
    pub(super) const CAGES: [Self; 4] = [Self::BLACK, rgb(0xb4410e), rgb(0x0d7480), rgb(0x8a2fa8)];

    /// One for each digit. The earlier ones are the easiest to tell apart and to name.
    pub(super) const DIGITS: [Self; 25] = {
        const CODES: [u32; 25] = [
            0xe02b2b, 0x1f5fd6, 0xffd91a, 0x23a042, 0xff8a1c, 0x8a3ec2, 0x7fd8f5, 0xffa6cf,
            0x7d4a22, 0x1c1c1c, 0xb4e33d, 0x9c9c9c, 0x0b8583, 0xe62fc0, 0x14246e, 0xfff3c4,
            0x7c1230, 0xa8f2cb, 0x7f8114, 0xcdb6f7, 0xd8ae78, 0x0f4d25, 0xfa8072, 0x5b7c99,
            0xffffff,
        ];
        let mut colours = [Self::BLACK; 25];
        let mut index = 0;
        while index < 25 {
            colours[index] = rgb(CODES[index]);
            index += 1;
        }
        colours
    };

    /// A pale colour for house `number` of several.
    pub(super) fn tint(number: usize) -> Self {
        let pale = |channel: u8| 255 - (255 - channel) / 4;
        Self(Self::DIGITS[number % Self::DIGITS.len()].0.map(pale))
    }

    /// Reads `#rrggbb`.
    pub(super) fn from_code(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        digits.chars().try_fold(0, |code, digit| Some(code << 4 | digit.to_digit(16)?)).map(rgb)
    }

    /// This ink printed over `other`.
    pub(super) fn over(self, other: Self) -> Self {
        Self([0, 1, 2].map(|at| (u16::from(self.0[at]) * u16::from(other.0[at]) / 255) as u8))
    }

    /// The same hue, as dark as this is light.
    pub(super) fn inverted(self) -> Self {
        let (low, high) =
            (self.0.into_iter().min().unwrap_or(0), self.0.into_iter().max().unwrap_or(0));
        Self(self.0.map(|channel| 255 - high + (channel - low)))
    }

    /// Its place in the dark theme, whose paper is not quite black.
    pub(super) fn in_the_dark(self) -> Self {
        Self(self.inverted().0.map(|channel| 26 + (u16::from(channel) * 210 / 255) as u8))
    }

    /// The grey that is as light as this.
    pub(super) fn to_grey(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        Self([((30 * red + 59 * green + 11 * blue) / 100) as u8; 3])
    }
}
