//! Text that runs down a page and on to the next.

use super::layout::Frame;
use super::shape::Typefaces;
use super::typeset::is_leftwards;
use crate::render::drawing::{Anchor, Drawing, Type, point};
use crate::render::text::one_line;

/// From one line to the next, in the sizes of their type.
const LEADING: f32 = 1.45;

/// Rows of text, drawn from the top left corner of a frame.
pub(super) struct Prose<'a> {
    pub(super) typefaces: &'a Typefaces<'a>,
    pub(super) frame: Frame,
    rows: Vec<Row>,
    /// The space before the next row, which is dropped at the top of a later page.
    space: f32,
}

struct Row {
    drawing: Drawing,
    space: f32,
    height: f32,
    /// Whether it should not end a page, as a heading or the first line of a paragraph would.
    keeps_next: bool,
}

impl<'a> Prose<'a> {
    pub(super) fn new(typefaces: &'a Typefaces<'a>, frame: Frame) -> Self {
        Self { typefaces, frame, rows: Vec::new(), space: 0.0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn height(&self) -> f32 {
        self.rows.iter().map(|row| row.space + row.height).sum()
    }

    pub(super) fn body_type(&self) -> Type {
        self.frame.type_of(1.15).anchor(Anchor::Start)
    }

    /// Leaves at least so many ems before what comes next.
    pub(super) fn space(&mut self, ems: f32) {
        self.space = self.space.max(ems * self.frame.em);
    }

    pub(super) fn row(&mut self, drawing: Drawing, height: f32, keeps_next: bool) {
        self.rows.push(Row { drawing, space: std::mem::take(&mut self.space), height, keeps_next });
    }

    /// Adds `text` in as many lines as it takes. Bold text is a heading, and stays with what follows.
    pub(super) fn lines(&mut self, text: &str, set: Type) {
        let (width, height) = (self.frame.width, LEADING * set.size);
        let (x, anchor) = match set.anchor {
            Anchor::Middle => (width / 2.0, Anchor::Middle),
            _ if is_leftwards(text) => (width, Anchor::End),
            _ => (0.0, Anchor::Start),
        };
        let lines = self.typefaces.lines(&one_line(text), set, width);
        let count = lines.len();
        for (place, line) in lines.into_iter().enumerate() {
            let mut drawing = Drawing::default();
            drawing.text(line, point(x, height / 2.0), set.anchor(anchor));
            self.row(drawing, height, set.bold || place + 2 == count || place == 0 && count > 1);
        }
    }

    pub(super) fn heading(&mut self, text: &str) {
        if !text.is_empty() {
            self.lines(text, self.frame.type_of(2.1).bold().anchor(Anchor::Start));
            self.space(1.2);
        }
    }

    /// Adds paragraphs that have empty lines between them.
    pub(super) fn paragraphs(&mut self, text: &str) {
        let lines: Vec<&str> = text.lines().collect();
        for paragraph in lines.split(|line| line.trim().is_empty()) {
            self.lines(&paragraph.join(" "), self.body_type());
            self.space(0.8);
        }
    }

    /// All of it, however long it is.
    pub(super) fn whole(self) -> Drawing {
        stacked(self.rows)
    }

    /// Pages of at most `height`.
    pub(super) fn pages(mut self, height: f32) -> Vec<Drawing> {
        let mut pages = Vec::new();
        while !self.rows.is_empty() {
            let mut used = 0.0;
            let fits = |row: &&Row| {
                used += row.space + row.height;
                used <= height + 0.01
            };
            let most = self.rows.iter().take_while(fits).count().max(1);
            let best = self.rows[..most].iter().rposition(|row| !row.keeps_next);
            let count = best.filter(|_| most < self.rows.len()).map_or(most, |last| last + 1);
            pages.push(stacked(self.rows.drain(..count)));
            self.rows.iter_mut().take(1).for_each(|first| first.space = 0.0);
        }
        pages
    }
}

fn stacked(rows: impl IntoIterator<Item = Row>) -> Drawing {
    let (mut page, mut y) = (Drawing::default(), 0.0);
    for row in rows {
        page.place(row.drawing, point(0.0, y + row.space), 1.0);
        y += row.space + row.height;
    }
    page
}
