//! Measuring text, and fitting it to a width.

use unicode_bidi::{Direction, get_base_direction};
use unicode_linebreak::linebreaks;
use unicode_normalization::char::is_combining_mark;

use super::shape::Typefaces;
use crate::render::drawing::Type;
use crate::render::text::rough_width;

/// No line has more bytes, so a longer text is known not to fit without being shaped.
const LONGEST_LINE: usize = 2000;

impl Typefaces<'_> {
    /// The width of `text`. What has no glyph is reported when it is drawn.
    pub(super) fn width(&self, text: &str, set: Type) -> f32 {
        self.line(text, set.bold).map_or_else(|_| rough_width(text), |line| line.width) * set.size
    }

    /// Breaks `text` into lines within `width`: where its script allows, or else inside a word.
    pub(super) fn lines(&self, text: &str, set: Type, width: f32) -> Vec<String> {
        let fits =
            |line: &str| line.len() <= LONGEST_LINE && self.width(line.trim_end(), set) <= width;
        // A break at a soft hyphen would need the hyphen shown.
        let breaks =
            linebreaks(text).map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\u{ad}'));
        let breaks: Vec<usize> = breaks.chain([text.len()]).collect();
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < text.len() {
            let later = breaks[breaks.partition_point(|&at| at <= start)..].iter().copied();
            let end = later.take_while(|&end| fits(&text[start..end])).last();
            let end = end.unwrap_or_else(|| start + longest_start(&text[start..], fits));
            lines.push(in_direction_of(text, text[start..end].trim_end()));
            start = text.len() - text[end..].trim_start_matches(' ').len();
        }
        lines
    }

    /// `text` within `width`: in smaller type if that is enough, or else cut short as well.
    pub(super) fn fitted(&self, text: &str, set: Type, width: f32) -> (String, Type) {
        let smallest = (0.75 * set.size).max(self.least_size).min(set.size);
        let size = set.size * (width / self.width(text, set).max(width));
        if size >= smallest {
            return (text.to_owned(), Type { size, ..set });
        }
        let set = Type { size: smallest, ..set };
        let kept = longest_start(text, |start| self.width(&format!("{start}…"), set) <= width);
        (format!("{}…", text[..kept].trim_end()), set)
    }
}

pub(super) fn is_leftwards(text: &str) -> bool {
    get_base_direction(text) == Direction::Rtl
}

/// How many bytes of `text` fit. It is at least one letter, with its accents.
fn longest_start(text: &str, fits: impl Fn(&str) -> bool) -> usize {
    let letters = text.char_indices().skip(1).filter(|&(_, symbol)| !is_combining_mark(symbol));
    let ends = letters.map(|(at, _)| at).chain([text.len()]);
    let mut ends = ends.take_while(|&end| end <= LONGEST_LINE).peekable();
    let first = ends.peek().copied().unwrap_or(text.floor_char_boundary(LONGEST_LINE));
    let ends: Vec<usize> = ends.collect();
    ends[..ends.partition_point(|&end| fits(&text[..end]))].last().copied().unwrap_or(first)
}

/// A line that starts in another script must still run the way that its paragraph does.
fn in_direction_of(paragraph: &str, line: &str) -> String {
    match (is_leftwards(paragraph), is_leftwards(line)) {
        (true, false) => format!("\u{200f}{line}"),
        (false, true) => format!("\u{200e}{line}"),
        _ => line.to_owned(),
    }
}
