//! Drawing each page: its running head, its number and its grids.

use std::collections::HashMap;

use super::chapter::{self, Chapter, Page};
use super::entry::Entry;
use super::layout::{Frame, LARGE_DIGIT, Slot};
use super::pdf::Document;
use super::progress::Tally;
use super::shape::Typefaces;
use super::{Book, BookError, Part, words};
use crate::render::colour::Colour;
use crate::render::draw::Plan;
use crate::render::drawing::{Anchor, Drawing, Path, Point, Stroke, Type, point};
use crate::render::{LineWeight, Picture, Style, Theme};

pub(super) fn write(
    book: &Book,
    parts: &[Part],
    entries: &[Vec<Entry>],
    tally: &Tally,
) -> Result<Vec<u8>, BookError> {
    let typefaces = &Typefaces::new(book)?;
    let mut chapters = chapter::all(book, typefaces, parts, entries)?;
    let key = answer_pages(&chapters);
    let style = &book.grid_style().colour(book.style.colour == Some(true)).theme(Theme::Light);
    let mut document = Document::new(book, typefaces);
    for chapter in &mut chapters {
        for (number, page) in (chapter.first_page..).zip(chapter.pages.drain(..)) {
            book.check_cancelled()?;
            let (frame, out) = (Frame::new(book, number), Drawing::default());
            let mut printer = Printer { book, typefaces, style, tally, frame, number, out };
            printer.page(page, &chapter.heading, &key)?;
            document.page(&printer.out)?;
        }
    }
    let listed = chapters.iter().filter(|chapter| !chapter.heading.is_empty());
    document.finish(&Vec::from_iter(listed.map(|it| (&*it.heading, it.first_page))))
}

/// The page of each puzzle's answer, by the puzzle's number.
fn answer_pages(chapters: &[Chapter]) -> HashMap<u64, usize> {
    let mut key = HashMap::new();
    for (number, page) in (1..).zip(chapters.iter().flat_map(|chapter| &chapter.pages)) {
        if let Page::Answers(grids) = page {
            key.extend(grids.iter().map(|(entry, _)| (entry.number, number)));
        }
    }
    key
}

impl Book {
    /// The style, with what large print asks for where it says nothing.
    pub(super) fn grid_style(&self) -> Style {
        let mut style = self.style.clone();
        if self.large_print {
            style.lines.get_or_insert(LineWeight::Heavy);
            style.bold_givens.get_or_insert(true);
        }
        style
    }

    pub(super) fn plan<'a>(
        &self,
        picture: &'a Picture,
        style: &Style,
        is_answer: bool,
    ) -> Result<Plan<'a>, BookError> {
        let mut plan = Plan::new(picture, style, &self.catalogue)?;
        plan.key = !is_answer && picture.symbols_in(style).need_a_key();
        if self.large_print {
            plan.digit_size = LARGE_DIGIT;
        }
        Ok(if is_answer { plan.bare() } else { plan })
    }
}

struct Printer<'a> {
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    style: &'a Style,
    tally: &'a Tally<'a>,
    frame: Frame,
    number: usize,
    out: Drawing,
}

impl Printer<'_> {
    fn page(
        &mut self,
        page: Page,
        heading: &str,
        key: &HashMap<u64, usize>,
    ) -> Result<(), BookError> {
        let (corner, mut body) = (point(self.frame.left, self.frame.top), self.frame.body());
        match page {
            Page::Bare(drawing) => self.out.place(drawing, corner, 1.0),
            Page::Text(drawing) => {
                self.out.place(drawing, corner, 1.0);
                self.foot(None);
            }
            Page::Puzzles(grids, rules) => {
                self.running_head(heading);
                if let Some((rules, height)) = rules {
                    self.out.place(rules, point(body.left, body.top), 1.0);
                    body = Slot::squeezed(grids.iter().map(|&(_, slot)| slot), body, height);
                }
                grids.iter().try_for_each(|&(entry, slot)| self.grid(entry, None, slot, body))?;
                let [first, last] = [0, grids.len() - 1].map(|at| key.get(&grids[at].0.number));
                self.foot(first.copied().zip(last.copied()));
            }
            Page::Answers(grids) => {
                self.running_head(heading);
                for (entry, slot) in grids {
                    self.grid(entry, entry.answer().as_ref(), slot, body)?;
                }
                self.foot(None);
            }
        }
        Ok(())
    }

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
        let large = frame.type_of(1.2).bold().anchor(outwards);
        let taken = self.fit(heading, point(outer, y), large, frame.width);
        let small = grey(frame.type_of(0.95).anchor(inwards));
        self.fit(
            &self.book.title,
            point(inner, y + drop_to(large, small)),
            small,
            frame.width - taken - em,
        );
        let [left, right] =
            [frame.left + 0.25, frame.right() - 0.25].map(|x| point(x, y + 1.05 * em));
        self.out.stroke(Path::line(left, right), Stroke::solid(Colour::BLACK, 0.5));
    }

    /// The page number, and the first and last pages of the `answers` to its puzzles.
    fn foot(&mut self, answers: Option<(usize, usize)>) {
        let (frame, [(outer, outwards), (inner, inwards)]) = (self.frame, self.edges());
        let large = frame.type_of(0.95).anchor(outwards);
        let y = frame.bottom() - 0.63 * large.size;
        let taken = self.fit(&self.number.to_string(), point(outer, y), large, frame.width);
        if let Some((first, last)) = answers {
            let small = grey(frame.type_of(0.8).anchor(inwards));
            let (text, at) =
                (words::answers_on(first, last), point(inner, y + drop_to(large, small)));
            self.fit(&self.book.say(text), at, small, frame.width - taken - frame.em);
        }
    }

    fn grid(
        &mut self,
        entry: &Entry,
        answer: Option<&Picture>,
        slot: Slot,
        body: Frame,
    ) -> Result<(), BookError> {
        let plan = self.book.plan(answer.unwrap_or(entry.picture), self.style, answer.is_some())?;
        let (side, label) = (slot.tiling.side(body), slot.tiling.label);
        // Half of the border lies outside the grid, and must not stray into the margin.
        let border = (side / 100.0).clamp(0.5, 1.5) * self.style.lines.unwrap_or_default().factor();
        let cell = (side - 2.0 * border) / plan.extent().y;
        let corner =
            slot.corner(body) + point((plan.extent().y - plan.extent().x) / 2.0 * cell, 0.0);
        self.out.place(plan.draw(cell), corner + point(border, border), cell);

        let at = corner + point(plan.inset().x * cell, -0.85 * label);
        let width = entry.side() as f32 * cell + 2.0 * border;
        let set = Type::new(label, Colour::BLACK).anchor(Anchor::Start);
        let used = self.fit(&entry.number.to_string(), at, set.bold(), width) + 0.6 * label;
        if answer.is_none() {
            self.describe(entry, at + point(used, 0.0), width - used, set);
        }
        self.tally.step()
    }

    /// After a puzzle's number, which is `large`: its title, and on the right its level and rules.
    fn describe(&mut self, entry: &Entry, at: Point, width: f32, large: Type) {
        let (book, title, size) = (self.book, &entry.picture.title, large.size);
        let level = entry.level_name(book).filter(|_| book.levels);
        let kind = level.into_iter().chain([book.say(words::kind(entry))]);
        let kind: Vec<String> = kind.filter(|text| !text.is_empty()).collect();

        let small = Type { size: (0.8 * size).max(book.least_type()), ..large };
        let at = at + point(0.0, drop_to(large, small));
        let room = width - (self.typefaces.width(title, small) + 0.6 * size).min(0.45 * width);
        let right = grey(small.anchor(Anchor::End));
        let taken = self.fit(&kind.join(" · "), at + point(width, 0.0), right, room);
        self.fit(title, at, small, width - taken - 0.5 * size);
    }
}

fn grey(set: Type) -> Type {
    Type { colour: Colour::DARK_GREY, ..set }
}

/// How much lower `small` type is set, to share the baseline of `large`.
fn drop_to(large: Type, small: Type) -> f32 {
    0.357 * (large.size - small.size)
}
