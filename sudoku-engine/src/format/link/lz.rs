//! Expanding lz-string, whose output can grow with the square of its input. The `lz-str` crate has
//! no cap on that, so it is used only to compress.

use std::ops::Range;

use crate::format::error::Fault;
use crate::format::{MAX_RECORD_BYTES, ReadErrorKind};

const END: usize = 2;
/// The codes below this say what comes next, and the others are phrases.
const FIRST_PHRASE: usize = 3;

/// The six bits that a character stands for, in any of the alphabets that links use.
fn sextet(byte: u8) -> Option<u8> {
    Some(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

struct Bits<'a> {
    payload: &'a [u8],
    taken: usize,
}

impl Bits<'_> {
    fn number(&mut self, width: u32) -> Result<usize, Fault> {
        (0..width).try_fold(0, |number, place| {
            let sextet = self.payload.get(self.taken / 6).copied().and_then(sextet);
            let bit =
                sextet.ok_or_else(|| self.damage("is cut short"))? >> (5 - self.taken % 6) & 1;
            self.taken += 1;
            Ok(number | usize::from(bit) << place)
        })
    }

    fn damage(&self, what: &str) -> Fault {
        Fault::damaged(format_args!(
            "the link {what} after {} characters of its puzzle: copy it again, whole and on one line",
            self.taken / 6
        ))
    }
}

/// The text that `payload` starts with, and what follows its last character.
pub(super) fn expand(payload: &str) -> Result<(String, &str), Fault> {
    let mut bits = Bits { payload: payload.as_bytes(), taken: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Every phrase has been written already, so it is kept as a place in the output.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let codes = FIRST_PHRASE + phrases.len() + usize::from(previous.is_some());
        let width = (codes - 1).ilog2() + 1;
        let start = units.len();
        match bits.number(width)? {
            END => break,
            kind @ ..END => {
                units.push(bits.number(8 << kind)? as u16);
                phrases.push(start..start + 1);
            }
            code => match (phrases.get(code - FIRST_PHRASE), &previous) {
                (Some(phrase), _) => units.extend_from_within(phrase.clone()),
                (None, Some(previous)) if code < codes => {
                    units.extend_from_within(previous.clone());
                    units.push(units[previous.start]);
                }
                _ => return Err(bits.damage("is damaged")),
            },
        }
        if units.len() > MAX_RECORD_BYTES {
            let cause = format_args!("the link expands to more than {MAX_RECORD_BYTES} characters");
            return Err(Fault::new(ReadErrorKind::TooLarge, cause));
        }
        phrases.extend(previous.replace(start..units.len()).map(|it| it.start..start + 1));
    }
    Ok((String::from_utf16_lossy(&units), &payload[bits.taken.div_ceil(6)..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_expands_what_another_implementation_compresses() {
        assert_eq!(expand("N4IgHiBcDMC+Q===").unwrap().0, r#"{"x":3}"#);
        let mut text = String::new();
        for step in 0..400_usize {
            let packed = [lz_str::compress_to_base64, lz_str::compress_to_encoded_uri_component];
            assert_eq!(expand(&packed[step % 2](text.as_str())).unwrap().0, text);
            text.push_str(["a", "aaaa", "é", "数", "🧩", "ab", "{"][step * step % 11 % 7]);
        }
    }
}
