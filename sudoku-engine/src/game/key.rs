//! The keyboard.

use serde::{Deserialize, Serialize};

/// A key. Its JSON form is its name, as [`Key::from_name`] reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum Key {
    /// The key with this character on it, in either case. Shift+1 is `Char('1')` with
    /// [`Modifiers::SHIFT`], whatever symbol that types.
    Char(char),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Delete.
    Delete,
    /// Backspace.
    Backspace,
    /// Escape.
    Escape,
    /// Any other key. It does nothing.
    Other,
}

const NAMES: [(&str, Key); 8] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("delete", Key::Delete),
    ("backspace", Key::Backspace),
    ("escape", Key::Escape),
    ("space", Key::Char(' ')),
];

impl Key {
    /// The key called `name`: one character, or `left`, `right`, `up`, `down`, `delete`,
    /// `backspace`, `escape` or `space` in any case. A browser's `key` and `code` values work too
    /// (`ArrowLeft`, `Digit5`, `Numpad5`, `KeyN`). Any other name is [`Key::Other`].
    pub fn from_name(name: &str) -> Self {
        let prefixes = ["Arrow", "Digit", "Numpad", "Key"];
        let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
        let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        named.map(|&(_, key)| key).or(name.parse().ok().map(Self::Char)).unwrap_or(Self::Other)
    }
}

impl From<char> for Key {
    fn from(symbol: char) -> Self {
        Self::Char(symbol)
    }
}

impl From<String> for Key {
    fn from(name: String) -> Self {
        Self::from_name(&name)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        match key {
            Key::Char(symbol) => symbol.into(),
            _ => NAMES
                .iter()
                .find(|(_, named)| *named == key)
                .map_or("other", |named| named.0)
                .into(),
        }
    }
}

/// The modifier keys that are held down. Combine them with `|`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modifiers(u8);

impl Modifiers {
    /// None of them.
    pub const NONE: Self = Self(0);
    /// Shift.
    pub const SHIFT: Self = Self(1);
    /// Ctrl.
    pub const CTRL: Self = Self(2);
    /// ⌘, or the Windows key.
    pub const META: Self = Self(4);
    /// Alt or Option.
    pub const ALT: Self = Self(8);

    /// These modifiers, and `others` too if they are `held`.
    #[must_use]
    pub const fn with(self, others: Self, held: bool) -> Self {
        if held { Self(self.0 | others.0) } else { self }
    }

    /// Whether any of `others` is held.
    pub const fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

impl std::ops::BitOr for Modifiers {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        self.with(others, true)
    }
}
