//! Where things go on a page, in points from its top left corner.

use super::Book;
use crate::render::drawing::{Point, point};

/// The printed part of a page.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    /// The size of ordinary text. Every other size and space is a multiple of it.
    pub(super) em: f32,
}

impl Frame {
    /// The frame of the page with this number, from 1. Odd pages are on the right.
    pub(super) fn new(book: &Book, page: usize) -> Self {
        let (size, margin, gutter) = (book.page, book.margin.0, book.gutter.0);
        let (width, height) = (size.width - 2.0 * margin - gutter, size.height - 2.0 * margin);
        let left = if page % 2 == 1 { margin + gutter } else { margin };
        // Text grows more slowly than the page: from 7 points on A6 to 10.5 on A4.
        let em = (3.5 + width.min(height) / 73.0).max(6.5);
        Self { left, top: margin, width, height, em }
    }

    pub(super) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub(super) fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }

    /// What is left between the running head and the page number.
    pub(super) fn body(self) -> Self {
        Self { top: self.top + 3.2 * self.em, height: self.height - 5.6 * self.em, ..self }
    }
}

/// Rows and columns of equal squares, each with a label above it.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    columns: usize,
    rows: usize,
    pub(super) side: f32,
    /// The size of a label's text.
    pub(super) label: f32,
}

impl Tiling {
    /// The room for a label, and the least space between squares, in the label's ems.
    const LABEL: f32 = 1.65;
    const GAP: f32 = 1.9;

    /// The way to put `count` squares in `body` that makes them largest.
    pub(super) fn new(body: Frame, count: usize) -> Self {
        let label = body.em
            * match count {
                1 => 1.5,
                2 => 1.25,
                3..=6 => 1.05,
                _ => 0.9,
            };
        let tiling = |columns: usize| {
            let rows = count / columns;
            let share = |length: f32, parts: usize| {
                (length - (parts - 1) as f32 * Self::GAP * label) / parts as f32
            };
            let side =
                share(body.width, columns).min(share(body.height, rows) - Self::LABEL * label);
            Self { columns, rows, side, label }
        };
        let others = (2..=count).filter(|&columns| count.is_multiple_of(columns)).map(tiling);
        others.fold(tiling(1), |best, other| if other.side > best.side { other } else { best })
    }

    pub(super) fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The top left corner of the square at `place` in reading order.
    pub(super) fn corner(self, body: Frame, place: usize) -> Point {
        // Spare room widens the gaps, up to a point, and what remains goes around the squares.
        let offset = |length: f32, tile: f32, parts: usize, part: usize, lead: f32| {
            let spare = length - parts as f32 * tile;
            let gap = (spare / parts as f32).min(0.3 * self.side).max(Self::GAP * self.label);
            (spare - (parts - 1) as f32 * gap) * lead + part as f32 * (tile + gap)
        };
        let label = Self::LABEL * self.label;
        let x = offset(body.width, self.side, self.columns, place % self.columns, 0.5);
        let y = offset(body.height, self.side + label, self.rows, place / self.columns, 0.4);
        point(body.left + x, body.top + y + label)
    }
}
