//! Where things go on a page, in points from its top left corner.

use super::entry::Entry;
use super::{Book, BookError, Length};
use crate::render::Picture;
use crate::render::colour::Colour;
use crate::render::drawing::{Point, Type, point};

/// The least size of type in large print.
const LARGE_TYPE: f32 = 16.0;
/// In large print a digit's type is this share of its cell.
pub(super) const LARGE_DIGIT: f32 = 0.76;
/// The cell that a puzzle in large print has if it can.
const ROOMY_CELL: f32 = Length::mm(10.0).0;
/// A cell below this cannot be written in, and one below twice this cannot show small print.
const SMALLEST_CELL: f32 = Length::mm(2.5).0;
/// Answers are packed as tightly as leaves their cells this large.
const ANSWER_CELL: f32 = Length::mm(3.8).0;

impl Book {
    pub(super) fn least_type(&self) -> f32 {
        if self.large_print { LARGE_TYPE } else { 0.0 }
    }

    /// The side of the square in which the digits of a puzzle, or of its answer, are large type.
    pub(super) fn large_side(&self, picture: &Picture, is_answer: bool) -> Result<f32, BookError> {
        const WITH_BORDER: f32 = 1.02;
        let plan = self.plan(picture, &self.style, is_answer)?;
        Ok(WITH_BORDER * plan.extent().y * LARGE_TYPE / plan.symbol_size())
    }
}

/// The printed part of a page.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    /// The size of ordinary text. Every other size and space is a multiple of it.
    pub(super) em: f32,
    least_type: f32,
}

impl Frame {
    /// The frame of the page with this number, from 1. Odd pages are on the right.
    pub(super) fn new(book: &Book, page: usize) -> Self {
        let (size, margin, gutter) = (book.page, book.margin.0, book.gutter.0);
        let (width, height) = (size.width - 2.0 * margin - gutter, size.height - 2.0 * margin);
        let left = if page % 2 == 1 { margin + gutter } else { margin };
        // Text grows more slowly than the page: from 7 points on A6 to 10.5 on A4.
        let em = (3.5 + width.min(height) / 73.0).max(6.5).max(book.least_type() / 1.2);
        Self { left, top: margin, width, height, em, least_type: book.least_type() }
    }

    pub(super) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// Black type of so many ems, or large type if that is larger.
    pub(super) fn type_of(self, ems: f32) -> Type {
        Type::new((ems * self.em).max(self.least_type), Colour::BLACK)
    }

    /// What is left between the running head and the page number.
    pub(super) fn body(self) -> Self {
        Self { top: self.top + 3.2 * self.em, height: self.height - 5.6 * self.em, ..self }
    }

    /// What is left for text on a page that has a number but no running head.
    pub(super) fn text_height(self) -> f32 {
        self.height - 2.4 * self.em
    }
}

/// Rows and columns of equal squares, each with a label above it.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    columns: usize,
    rows: usize,
    /// The size of a label's text.
    pub(super) label: f32,
    /// The side below which its squares would no longer suit their puzzle.
    pub(super) least_side: f32,
}

impl Tiling {
    /// The room for a label, and the least space between squares, in the label's ems.
    const LABEL: f32 = 1.65;
    const GAP: f32 = 1.9;

    pub(super) fn for_puzzle(book: &Book, entry: &Entry) -> Result<Self, BookError> {
        let (body, side) = (Frame::new(book, 1).body(), entry.side());
        let label = match entry.per_page {
            _ if book.large_print => 1.2,
            1 => 1.5,
            2 => 1.25,
            _ => 1.05,
        };
        let of = |count, least| Self::new(body, count, body.type_of(label).size, least);
        let Some([large, _]) = entry.large_sides else {
            let cell = if entry.has_small_print() { 2.0 * SMALLEST_CELL } else { SMALLEST_CELL };
            let no_room = BookError::NoRoom { size: side, per_page: entry.per_page };
            return Some(of(entry.per_page, cell * side as f32))
                .filter(|it| it.fits(body))
                .ok_or(no_room);
        };
        let counts = Book::PER_PAGE.iter().rev().filter(|&&count| count <= entry.per_page);
        let least = if entry.has_small_print() { 1.4 * large } else { large };
        let mut tilings = counts.map(|&count| of(count, least));
        let is_roomy = |it: &Self| it.count() == 1 || it.side(body) >= ROOMY_CELL * side as f32;
        (tilings.find(|it| it.fits(body) && is_roomy(it)))
            .ok_or(BookError::NoRoomForLargePrint { side })
    }

    /// The tightest in which it can be read, or else one as large as its puzzle's.
    pub(super) fn for_answer(book: &Book, entry: &Entry) -> Result<Self, BookError> {
        let (body, fewest) = (Frame::new(book, 1).body(), Self::for_puzzle(book, entry)?.count());
        let least = entry.large_sides.map_or(entry.side() as f32 * ANSWER_CELL, |[_, large]| large);
        let counts = Book::ANSWERS_PER_PAGE.iter().rev().filter(|&&it| it <= book.answers_per_page);
        let mut tilings =
            counts.map(|&count| Self::new(body, count, body.type_of(0.9).size, least));
        Ok(tilings.find(|it| it.fits(body) || it.count() <= fewest).expect("the last count is 1"))
    }

    /// The way to put `count` squares in `body` that makes them largest.
    fn new(body: Frame, count: usize, label: f32, least_side: f32) -> Self {
        let tiling = |columns| Self { columns, rows: count / columns, label, least_side };
        let others = (2..=count).filter(|&columns| count.is_multiple_of(columns)).map(tiling);
        others.fold(tiling(1), |best, it| if it.side(body) > best.side(body) { it } else { best })
    }

    fn count(self) -> usize {
        self.columns * self.rows
    }

    fn fits(self, body: Frame) -> bool {
        self.side(body) >= self.least_side
    }

    /// The width and height of the room for one square, less that for its label.
    fn room(self, body: Frame) -> Point {
        let gap = Self::GAP * self.label;
        let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
        point(
            share(body.width, self.columns),
            share(body.height, self.rows) - Self::LABEL * self.label,
        )
    }

    pub(super) fn side(self, body: Frame) -> f32 {
        let room = self.room(body);
        room.x.min(room.y)
    }
}

/// Every number of rows or columns divides it, so that shares of a page are whole.
const WHOLE: usize = 36;

/// The place of one square on a page.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) tiling: Tiling,
    /// In shares of the [`WHOLE`].
    left: usize,
    top: usize,
    /// That of the largest square in its row, with whose top it is level.
    tallest: Tiling,
}

impl Slot {
    /// Places for as many of `tilings` as one page takes, in reading order. Each has its own share
    /// of the page, so a large square makes no other larger.
    pub(super) fn fill_page(tilings: &[Tiling]) -> Vec<Self> {
        let (mut slots, mut row) = (Vec::<Self>::new(), 0);
        let (mut left, mut top, mut bottom) = (0, 0, 0);
        for &tiling in tilings {
            if left + WHOLE / tiling.columns > WHOLE {
                (left, top, row) = (0, bottom, slots.len());
            }
            let below = top + WHOLE / tiling.rows;
            if below > WHOLE {
                break;
            }
            let tallest = if below > bottom { tiling } else { slots[row].tallest };
            slots.push(Self { tiling, left, top, tallest });
            slots[row..].iter_mut().for_each(|slot| slot.tallest = tallest);
            (left, bottom) = (left + WHOLE / tiling.columns, bottom.max(below));
        }
        slots
    }

    /// What to take for the `body` of a page whose first `height` is taken, so that `slots` fit below.
    pub(super) fn squeezed(slots: impl Iterator<Item = Self>, body: Frame, height: f32) -> Frame {
        let bottom = slots.map(|slot| slot.top + WHOLE / slot.tiling.rows).max().unwrap_or(WHOLE);
        let stretched = (body.height - height) * WHOLE as f32 / bottom as f32;
        Frame { top: body.top + height, height: stretched.min(body.height), ..body }
    }

    /// The top left corner of its square.
    pub(super) fn corner(self, body: Frame) -> Point {
        let Self { tiling, tallest, .. } = self;
        let gap = Tiling::GAP * tiling.label;
        let offset = |length: f32, shares: usize| (length + gap) * shares as f32 / WHOLE as f32;
        let across = 0.5 * (tiling.room(body).x - tiling.side(body));
        let down = 0.4 * (tallest.room(body).y - tallest.side(body)) + Tiling::LABEL * tiling.label;
        point(
            body.left + offset(body.width, self.left) + across,
            body.top + offset(body.height, self.top) + down,
        )
    }
}
