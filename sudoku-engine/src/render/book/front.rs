//! The pages before the puzzles: the title, the contents and how to play.

use super::layout::Frame;
use super::pages::Part;
use super::typeset::Typefaces;
use super::{Book, Entry, words};
use crate::render::colour::Colour;
use crate::render::drawing::{Anchor, Drawing, Path, Stroke, Type, point};
use crate::words::message;

const DISPLAY_LEADING: f32 = 1.25;

/// The front matter, padded so that the puzzles start on a right-hand page.
pub(super) fn pages(
    book: &Book,
    typefaces: &Typefaces,
    entries: &[Entry],
    parts: &[Part],
) -> Vec<Drawing> {
    if book.title.is_empty() || !book.front_matter {
        return Vec::new();
    }
    let title = title_page(book, typefaces);
    let frame = Frame::new(book, 2);
    let mut flow =
        Flow { book, typefaces, pages: vec![title, Drawing::default()], frame, y: frame.top };
    if parts.len() > 1 {
        flow.heading(&book.say(message!("book-contents")));
        parts.iter().for_each(|part| flow.contents_line(part));
        flow.y += 3.0 * frame.em;
    }
    flow.heading(&book.say(message!("book-how_to_play")));
    let variants = entries.iter().map(|entry| entry.picture.puzzle.variant());
    for [name, text] in words::instructions(variants, &book.style) {
        flow.paragraph(&book.say(name), &book.say(text));
    }
    let mut pages = flow.pages;
    pages.resize(pages.len().next_multiple_of(2), Drawing::default());
    pages
}

fn title_page(book: &Book, typefaces: &Typefaces) -> Drawing {
    let frame = Frame::new(book, 1);
    let size = |ems: f32, colour| Type::new(ems * frame.em, colour);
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
        let first = frame.top + middle * frame.height - (lines.len() as f32 - 1.0) * leading / 2.0;
        for (number, line) in lines.into_iter().enumerate() {
            page.text(line, point(frame.middle(), first + number as f32 * leading), set);
        }
    }
    ornament(&mut page, frame);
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
fn ornament(page: &mut Drawing, frame: Frame) {
    let cell = 0.05 * frame.height.min(1.4 * frame.width);
    let middle = point(frame.middle(), frame.top + 0.65 * frame.height);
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

/// Text that runs down a page and on to the next.
struct Flow<'a> {
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    pages: Vec<Drawing>,
    frame: Frame,
    y: f32,
}

impl Flow<'_> {
    /// Starts a new page unless this one has `ems` left.
    fn need(&mut self, ems: f32) {
        if self.y + ems * self.frame.em > self.frame.bottom() && self.y > self.frame.top {
            self.pages.push(Drawing::default());
            self.frame = Frame::new(self.book, self.pages.len());
            self.y = self.frame.top;
        }
    }

    /// Takes `ems` of the page for a line, and returns the page and the line's middle.
    fn line(&mut self, ems: f32) -> (&mut Drawing, Frame, f32) {
        self.need(ems);
        self.y += ems * self.frame.em;
        let page = self.pages.last_mut().expect("a flow starts with a page");
        (page, self.frame, self.y - ems * self.frame.em / 2.0)
    }

    fn body_type(&self) -> Type {
        Type::new(1.1 * self.frame.em, Colour::BLACK).anchor(Anchor::Start)
    }

    fn heading(&mut self, text: &str) {
        self.need(9.0);
        let set = Type { size: 1.9 * self.frame.em, ..self.body_type().bold() };
        let (text, set) = self.typefaces.fitted(text, set, self.frame.width);
        let (page, frame, y) = self.line(3.4);
        page.text(text, point(frame.left, y), set);
    }

    fn contents_line(&mut self, part: &Part) {
        let (set, width) = (self.body_type(), self.frame.width);
        let (heading, heading_set) = self.typefaces.fitted(&part.heading, set.bold(), 0.38 * width);
        let range =
            words::range(part.entries[0].number, part.entries[part.entries.len() - 1].number);
        let (range, range_set) = self.typefaces.fitted(&self.book.say(range), set, 0.45 * width);
        let (page, frame, y) = self.line(2.3);
        page.text(heading, point(frame.left, y), heading_set);
        page.text(
            range,
            point(frame.left + 0.4 * width, y),
            Type { colour: Colour::DARK_GREY, ..range_set },
        );
        page.text(part.first_page.to_string(), point(frame.right(), y), set.anchor(Anchor::End));
        let (below, rule) = (y + 1.1 * frame.em, Stroke::solid(Colour::LIGHT_GREY, 0.4));
        page.stroke(Path::line(point(frame.left, below), point(frame.right(), below)), rule);
    }

    fn paragraph(&mut self, name: &str, text: &str) {
        const LEADING: f32 = 1.6;
        let set = self.body_type();
        let lines = |text, set| {
            self.typefaces
                .lines(text, set, self.frame.width)
                .into_iter()
                .map(move |line| (line, set))
        };
        let lines: Vec<_> = lines(name, set.bold()).chain(lines(text, set)).collect();
        self.need(lines.len() as f32 * LEADING);
        for (line, set) in lines {
            let (page, frame, y) = self.line(LEADING);
            page.text(line, point(frame.left, y), set);
        }
        self.y += 0.8 * self.frame.em;
    }
}
