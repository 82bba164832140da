//! Keeps a file's name or text from acting on the terminal that shows it.

use std::fmt::Write;

/// `text` with each control character that is not `allowed` spelt out, as JSON would spell it.
pub fn harmless(text: &str, allowed: &[char]) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol.is_control() && !allowed.contains(&symbol) {
            true => drop(write!(shown, "\\u{:04x}", u32::from(symbol))),
            false => shown.push(symbol),
        }
    }
    shown
}
