//! Other people's text: making it safe to set, and fitting it to a width.

/// `text` on one line, with no character that XML or a font cannot hold.
pub(super) fn one_line(text: &str) -> String {
    let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{feff}');
    let breaks = |c: char| c.is_whitespace() && c != '\u{a0}';
    let words = text.split(|c| unprintable(c) || breaks(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// A generous guess at the width of `text` in ems, for where the font is not known.
pub(super) fn rough_width(text: &str) -> f32 {
    let width = |symbol| match symbol {
        ' ' | ',' | '.' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.3,
        '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{fe0f}' => 0.0,
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.0,
        _ if char::is_uppercase(symbol) => 0.72,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

/// Breaks `text` into lines for which `fits` holds: at spaces, or inside a word that has to be.
pub(super) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for symbol in text.chars() {
        line.push(symbol);
        let last = line.len() - symbol.len_utf8();
        if symbol != ' ' && last > 0 && !fits(&line) {
            let rest = line.split_off(line.rfind(' ').map_or(last, |space| space + 1));
            lines.push(line.trim_end().to_owned());
            line = rest;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}
