//! Bytes as they were saved, turned into UTF-8 with `\n` at the end of every line.

use std::borrow::Cow;

/// The most empty lines in a row that are counted in a file whose lines end with CR alone.
const MOST_RETURNS: usize = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that cannot be decoded until more arrive.
    held: Vec<u8>,
    /// How many carriage returns came last. Only the first has been passed on.
    returns: usize,
}

impl Decoder {
    /// Adds the text of `bytes` to `text`. No bytes means the end of the input.
    pub(super) fn push(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        if self.encoding == Some(Encoding::Utf8) {
            return self.push_utf8(bytes, text);
        }
        let ended = bytes.is_empty();
        let mut held = std::mem::take(&mut self.held);
        held.extend_from_slice(bytes);
        if self.encoding.is_none()
            && let Some((encoding, mark)) = detect(&held, ended)
        {
            self.encoding = Some(encoding);
            held.drain(..mark);
        }
        match self.encoding {
            None => self.held = held,
            Some(Encoding::Utf8) => self.push_utf8(&held, text),
            Some(Encoding::Utf16 { big_endian }) => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let mut units: Vec<u16> = held.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|unit| !ended && (0xd800..0xdc00).contains(unit));
                self.push_utf8(String::from_utf16_lossy(&units).as_bytes(), text);
                self.held = held.split_off(2 * units.len());
            }
        }
    }

    fn push_utf8(&mut self, mut bytes: &[u8], text: &mut Vec<u8>) {
        while let Some(&byte) = bytes.first() {
            let taken = match (byte, self.returns) {
                (b'\r', _) => {
                    text.extend((self.returns == 0).then_some(b'\n'));
                    self.returns = (self.returns + 1).min(MOST_RETURNS);
                    1
                }
                // A file that was converted twice has CR CR LF, which is still one line end.
                (b'\n', 1..) => {
                    self.returns = 0;
                    1
                }
                _ => {
                    let empty_lines = std::mem::take(&mut self.returns).saturating_sub(1);
                    text.resize(text.len() + empty_lines, b'\n');
                    let end = memchr::memchr(b'\r', bytes).unwrap_or(bytes.len());
                    text.extend_from_slice(&bytes[..end]);
                    end
                }
            };
            bytes = &bytes[taken..];
        }
    }
}

/// The encoding and the length of its byte-order mark, or `None` if it is too soon to say.
fn detect(start: &[u8], ended: bool) -> Option<(Encoding, usize)> {
    Some(match start {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
        [0xff, 0xfe, ..] => (Encoding::Utf16 { big_endian: false }, 2),
        [0xfe, 0xff, ..] => (Encoding::Utf16 { big_endian: true }, 2),
        [1..=0x7f, 0, ..] => (Encoding::Utf16 { big_endian: false }, 0),
        [0, 1..=0x7f, ..] => (Encoding::Utf16 { big_endian: true }, 0),
        [] | [_] | [0xef, 0xbb] if !ended => return None,
        _ => (Encoding::Utf8, 0),
    })
}

/// `bytes` as UTF-8 if they are that, and otherwise as Windows-1252, which older programs write.
pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let windows = |&byte: &u8| match byte {
        0x80..0xa0 => FROM_0X80.chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), Cow::Borrowed)
}
