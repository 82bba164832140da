//! The pages that have no puzzles, each drawn from the top left corner of its frame.

use super::layout::Frame;
use super::prose::Prose;
use super::shape::Typefaces;
use super::{Book, words};
use crate::render::colour::Colour;
use crate::render::drawing::{Anchor, Drawing, Path, Point, Stroke, Type, point};
use crate::words::message;

const DISPLAY_LEADING: f32 = 1.25;

pub(super) fn title_page(book: &Book, typefaces: &Typefaces) -> Drawing {
    let frame = Frame::new(book, 1);
    let size = |ems: f32, colour| Type { colour, ..frame.type_of(ems) };
    // Each text, its type, and its middle and greatest height as shares of the page.
    let blocks = [
        (&book.title, size(4.4, Colour::BLACK).bold(), 0.27, 0.24),
        (&book.subtitle, size(1.8, Colour::DARK_GREY), 0.45, 0.11),
        (&book.author, size(1.5, Colour::BLACK), 0.88, 0.12),
    ];
    let mut page = Drawing::default();
    for (text, set, middle, share) in blocks {
        let (lines, set) = display_lines(typefaces, text, set, frame, share * frame.height);
        let leading = DISPLAY_LEADING * set.size;
        let first = middle * frame.height - (lines.len() as f32 - 1.0) * leading / 2.0;
        for (number, line) in lines.into_iter().enumerate() {
            page.text(line, point(frame.width / 2.0, first + number as f32 * leading), set);
        }
    }
    let cell = 0.05 * frame.height.min(1.4 * frame.width);
    ornament(&mut page, point(frame.width / 2.0, 0.65 * frame.height), cell);
    page
}

/// Breaks `text` into lines of about equal length, in type small enough to keep within `height`.
fn display_lines(
    typefaces: &Typefaces,
    text: &str,
    mut set: Type,
    frame: Frame,
    height: f32,
) -> (Vec<String>, Type) {
    // A catalogue's headings can be of any length.
    let text = text.char_indices().nth(Book::MAX_TEXT_CHARS).map_or(text, |(end, _)| &text[..end]);
    let mut width = 0.9 * frame.width;
    let words_fit = |set, width| text.split(' ').all(|word| typefaces.width(word, set) <= width);
    let count = |set, width| typefaces.lines(text, set, width).len();
    // A word is broken only when keeping it whole would make the type too small.
    while count(set, width) as f32 * DISPLAY_LEADING * set.size > height
        || !words_fit(set, width) && set.size > 2.0 * frame.em
    {
        set.size *= 0.94;
    }
    let lines = count(set, width);
    while lines > 1 && count(set, 0.96 * width) == lines && words_fit(set, 0.96 * width) {
        width *= 0.96;
    }
    (typefaces.lines(text, set, width), set)
}

/// One box of a grid, with its diagonal filled in.
fn ornament(page: &mut Drawing, middle: Point, cell: f32) {
    let fills = [Colour::BLACK, Colour::WHITE, Colour::SHADE];
    for (row, column) in (0..3).flat_map(|row| (0..3).map(move |column| (row, column))) {
        let at = middle + point(column as f32 - 1.0, row as f32 - 1.0) * cell;
        let (fill, rim) =
            (fills[usize::abs_diff(row, column)], Stroke::solid(Colour::BLACK, cell / 50.0));
        page.shape(Path::rectangle(at, cell, cell), Some(fill), Some(rim));
    }
    page.stroke(
        Path::rectangle(middle, 3.0 * cell, 3.0 * cell),
        Stroke::solid(Colour::BLACK, cell / 16.0),
    );
}

/// Small print that ends at the foot of its page, with its lines as they were given.
pub(super) fn copyright(mut prose: Prose, text: &str) -> Vec<Drawing> {
    let (frame, set) = (prose.frame, prose.frame.type_of(0.95).anchor(Anchor::Start));
    for line in text.lines() {
        if line.trim().is_empty() { prose.space(1.0) } else { prose.lines(line, set) }
    }
    let top = (frame.height - prose.height()).max(0.0);
    let lowered = |drawing| {
        let mut page = Drawing::default();
        page.place(drawing, point(0.0, top), 1.0);
        page
    };
    prose.pages(frame.height).into_iter().map(lowered).collect()
}

/// The top of a section's opening page: its title, and which puzzles it has.
pub(super) fn opening(prose: &mut Prose, title: &str, range: &str) {
    let frame = prose.frame;
    let (mut sign, cell) = (Drawing::default(), (1.5 * frame.em).min(frame.width / 4.0));
    ornament(&mut sign, point(frame.width / 2.0, 1.6 * cell), cell);
    prose.space(0.12 * frame.height / frame.em);
    prose.row(sign, 3.2 * cell, true);
    prose.space(2.0);
    let large = frame.type_of(3.2).bold();
    let (lines, set) = display_lines(prose.typefaces, title, large, frame, 0.3 * frame.height);
    lines.iter().for_each(|line| prose.lines(line, set));
    prose.lines(range, Type { colour: Colour::DARK_GREY, ..frame.type_of(1.3) });
    prose.space(3.0);
}

/// A line of the contents.
pub(super) struct Listed {
    pub(super) heading: String,
    /// The numbers of its first and last puzzles.
    pub(super) puzzles: Option<(u64, u64)>,
    pub(super) page: usize,
}

pub(super) fn contents(book: &Book, mut prose: Prose, lines: &[Listed]) -> Vec<Drawing> {
    let (typefaces, set) = (prose.typefaces, prose.body_type());
    let Frame { width, em, .. } = prose.frame;
    let (bold, grey) = (set.bold(), Type { colour: Colour::DARK_GREY, ..set });
    let range =
        |line: &Listed| line.puzzles.map(|(first, last)| book.say(words::range(first, last)));
    let room = width - typefaces.width("00000", set);
    let widest = lines.iter().filter_map(range).map(|range| typefaces.width(&range, set));
    let column = (0.55 * width).min(room - widest.fold(0.0, f32::max));
    let has_column = (lines.iter().filter(|line| line.puzzles.is_some()))
        .all(|line| typefaces.width(&line.heading, bold) + em <= column);

    prose.heading(&book.say(message!("book-contents")));
    for line in lines {
        let (mut row, leading) = (Drawing::default(), 1.4 * set.size);
        let mut y = 0.55 * em - leading / 2.0;
        for heading in typefaces.lines(&line.heading, bold, room) {
            y += leading;
            row.text(heading, point(0.0, y), bold);
        }
        let level = y;
        if let Some(range) = range(line) {
            let (range, grey) = typefaces.fitted(&range, grey, room);
            y += if has_column { 0.0 } else { leading };
            row.text(range, point(if has_column { column } else { 0.0 }, y), grey);
        }
        row.text(line.page.to_string(), point(width, level), set.anchor(Anchor::End));
        let below = y + leading / 2.0 + 0.55 * em;
        let rule = Path::line(point(0.2, below), point(width - 0.2, below));
        row.stroke(rule, Stroke::solid(Colour::LIGHT_GREY, 0.4));
        prose.row(row, below, false);
    }
    let height = prose.frame.text_height();
    prose.pages(height)
}
