//! Sharing the puzzles and their answers out among pages, and drawing those pages.

use super::layout::{Frame, Tiling};
use super::pdf::Document;
use super::typeset::Typefaces;
use super::{Book, BookError, Entry, Length, front, words};
use crate::board::{RuleKind, Variant};
use crate::logic::Level;
use crate::render::Theme;
use crate::render::colour::Colour;
use crate::render::draw::Plan;
use crate::render::drawing::{Anchor, Drawing, Path, Point, Stroke, Type, point};
use crate::words::message;

/// A cell below this cannot be written in, and one below twice this cannot show small print.
const SMALLEST_CELL: f32 = Length::mm(2.5).0;
/// Answers are packed as tightly as leaves their cells this large.
const ANSWER_CELL: f32 = Length::mm(3.8).0;

/// A run of pages under one heading.
pub(super) struct Part<'a> {
    pub(super) heading: String,
    pub(super) entries: &'a [Entry],
    pub(super) first_page: usize,
    tiling: Tiling,
    is_answers: bool,
}

pub(super) fn write(book: &Book, entries: &[Entry]) -> Result<Vec<u8>, BookError> {
    let typefaces = Typefaces::new(book)?;
    // The contents need the page numbers, which depend on how long the front matter is.
    let front_pages = front::pages(book, &typefaces, entries, &parts(book, entries, 1)?).len();
    let parts = parts(book, entries, front_pages + 1)?;

    let mut document = Document::new(book, &typefaces);
    for page in front::pages(book, &typefaces, entries, &parts) {
        document.page(&page)?;
    }
    let key = parts.last().filter(|part| part.is_answers);
    for part in &parts {
        for (number, entries) in (part.first_page..).zip(part.entries.chunks(part.tiling.count())) {
            book.check_cancelled()?;
            let frame = Frame::new(book, number);
            let mut page =
                Page { book, typefaces: &typefaces, frame, number, out: Drawing::default() };
            page.running_head(&part.heading);
            for (place, entry) in entries.iter().enumerate() {
                page.grid(part, place, entry)?;
            }
            page.foot(key.filter(|_| !part.is_answers), entries);
            document.page(&page.out)?;
        }
    }
    document.finish(&Vec::from_iter(parts.iter().map(|part| (&*part.heading, part.first_page))))
}

fn parts<'a>(
    book: &Book,
    entries: &'a [Entry],
    first_page: usize,
) -> Result<Vec<Part<'a>>, BookError> {
    let body = Frame::new(book, 1).body();
    let variants = || entries.iter().map(|entry| entry.picture.puzzle.variant());
    let tiling = Tiling::new(body, book.per_page);
    if let Some(variant) = variants().find(|&variant| tiling.side < smallest_side(variant)) {
        return Err(BookError::NoRoom { size: variant.size(), per_page: book.per_page });
    }

    let mut next_page = first_page;
    let mut part = |heading, entries: &'a [Entry], tiling: Tiling, is_answers| {
        let first_page = next_page;
        next_page += entries.len().div_ceil(tiling.count());
        Part { heading: book.say(heading), entries, first_page, tiling, is_answers }
    };
    let mut parts = Vec::new();
    for section in entries.chunk_by(|a, b| !book.sections || a.level == b.level) {
        let level = section[0].level.filter(|_| book.sections);
        parts.push(part(
            level.map_or(message!("book-puzzles"), Level::words),
            section,
            tiling,
            false,
        ));
    }
    if book.answers {
        let largest = variants().map(Variant::size).max().unwrap_or(0) as f32;
        let tighter = [12, 6, 4, 2].into_iter().filter(|&count| count > book.per_page);
        let mut tighter = tighter.map(|count| Tiling::new(body, count));
        let tiling = tighter.find(|tiling| tiling.side >= ANSWER_CELL * largest).unwrap_or(tiling);
        parts.push(part(message!("book-answers"), entries, tiling, true));
    }
    Ok(parts)
}

fn smallest_side(variant: Variant) -> f32 {
    let small_print = [RuleKind::Killer, RuleKind::Product, RuleKind::PencilMarks];
    let factor = if small_print.into_iter().any(|rule| variant.has(rule)) { 2.0 } else { 1.0 };
    factor * SMALLEST_CELL * variant.size() as f32
}

struct Page<'a> {
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    frame: Frame,
    number: usize,
    out: Drawing,
}

impl Page<'_> {
    /// The page's outer edge and its inner one, each with the anchor that keeps text inside it.
    fn edges(&self) -> [(f32, Anchor); 2] {
        let (left, right) = ((self.frame.left, Anchor::Start), (self.frame.right(), Anchor::End));
        if self.number % 2 == 1 { [right, left] } else { [left, right] }
    }

    /// Sets `text` within `width`, and returns how much of that it took.
    fn fit(&mut self, text: &str, at: Point, set: Type, width: f32) -> f32 {
        if text.is_empty() || width < 2.0 * set.size {
            return 0.0;
        }
        let (text, set) = self.typefaces.fitted(text, set, width);
        let taken = self.typefaces.width(&text, set);
        self.out.text(text, at, set);
        taken
    }

    fn running_head(&mut self, heading: &str) {
        let (frame, [(outer, outwards), (inner, inwards)]) = (self.frame, self.edges());
        let (em, y) = (frame.em, frame.top + 0.65 * frame.em);
        let set = Type::new(1.2 * em, Colour::BLACK).bold().anchor(outwards);
        let taken = self.fit(heading, point(outer, y), set, frame.width);
        let set = Type::new(0.95 * em, Colour::DARK_GREY).anchor(inwards);
        self.fit(&self.book.title, point(inner, y + 0.09 * em), set, frame.width - taken - em);
        let [left, right] =
            [frame.left + 0.25, frame.right() - 0.25].map(|x| point(x, y + 1.05 * em));
        self.out.stroke(Path::line(left, right), Stroke::solid(Colour::BLACK, 0.5));
    }

    /// The page number, and where in the `key` the answers to `entries` are.
    fn foot(&mut self, key: Option<&Part>, entries: &[Entry]) {
        let (frame, [(outer, outwards), (inner, inwards)]) = (self.frame, self.edges());
        let y = frame.bottom() - 0.6 * frame.em;
        let set = Type::new(0.95 * frame.em, Colour::BLACK).anchor(outwards);
        let taken = self.fit(&self.number.to_string(), point(outer, y), set, frame.width);
        if let Some(key) = key {
            let [first, last] = [&entries[0], &entries[entries.len() - 1]].map(|entry| {
                key.first_page
                    + (entry.number - key.entries[0].number) as usize / key.tiling.count()
            });
            let set = Type::new(0.8 * frame.em, Colour::DARK_GREY).anchor(inwards);
            let at = point(inner, y + 0.05 * frame.em);
            self.fit(
                &self.book.say(words::answers_on(first, last)),
                at,
                set,
                frame.width - taken - frame.em,
            );
        }
    }

    fn grid(&mut self, part: &Part, place: usize, entry: &Entry) -> Result<(), BookError> {
        let (style, tiling) = (&self.book.style, part.tiling);
        let answer = entry.answer.as_ref().filter(|_| part.is_answers);
        let style = &style.clone().colour(style.colour == Some(true)).theme(Theme::Light);
        let mut plan = match answer {
            Some(answer) => Plan::new(answer, style, &self.book.catalogue)?.bare(),
            None => Plan::new(&entry.picture, style, &self.book.catalogue)?,
        };
        plan.key = answer.is_none() && style.symbols.need_a_key();

        // Half of the border lies outside the grid, and must not stray into the margin.
        let border = (tiling.side / 100.0).clamp(0.5, 1.5);
        let corner = tiling.corner(self.frame.body(), place);
        let cell = (tiling.side - 2.0 * border) / plan.extent().y;
        let corner = corner + point((plan.extent().y - plan.extent().x) / 2.0 * cell, 0.0);
        self.out.place(plan.draw(cell), corner + point(border, border), cell);

        let at = corner + point(plan.inset().x * cell, -0.85 * tiling.label);
        let width = entry.picture.puzzle.size() as f32 * cell + 2.0 * border;
        self.label(entry, part.is_answers, at, width, tiling.label);
        Ok(())
    }

    /// The number and the title on the left, and the rules and the level on the right.
    fn label(&mut self, entry: &Entry, is_answer: bool, at: Point, width: f32, size: f32) {
        let set = Type::new(size, Colour::BLACK).anchor(Anchor::Start);
        let used = self.fit(&entry.number.to_string(), at, set.bold(), width) + 0.6 * size;
        if is_answer {
            return;
        }
        let (title, rules) = (&entry.picture.title, words::variant(entry.picture.puzzle.variant()));
        let level = entry.level.filter(|_| self.book.levels).map(Level::words);
        let kind = level.into_iter().chain([rules]).map(|words| self.book.say(words));
        let kind: Vec<String> = kind.filter(|text| !text.is_empty()).collect();

        let (small, at) = (Type { size: 0.8 * size, ..set }, at + point(0.0, 0.07 * size));
        let left = width - used;
        let room = left - (self.typefaces.width(title, small) + 0.6 * size).min(0.45 * left);
        let grey = Type { colour: Colour::DARK_GREY, ..small.anchor(Anchor::End) };
        let taken = self.fit(&kind.join(" · "), at + point(width, 0.0), grey, room);
        self.fit(title, at + point(used, 0.0), small, left - taken - 0.5 * size);
    }
}
