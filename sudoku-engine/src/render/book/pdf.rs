//! Drawings as the pages of a PDF file.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, PageLayout};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::embed::Subset;
use super::shape::{Cluster, Typefaces};
use super::{Book, BookError};
use crate::render::colour::Colour;
use crate::render::drawing::{Drawing, Mark, Path, Point, Segment, Stroke, Type};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const OUTLINE: Ref = Ref::new(4);
const INFO: Ref = Ref::new(5);

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4)
}

/// A PDF that is being written, a page at a time.
pub(super) struct Document<'a> {
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    subsets: Vec<Subset>,
    pdf: Pdf,
    next_id: Ref,
    pages: Vec<Ref>,
}

impl<'a> Document<'a> {
    pub(super) fn new(book: &'a Book, typefaces: &'a Typefaces<'a>) -> Self {
        let subsets = typefaces.all.iter().map(|_| Subset::new()).collect();
        Self { book, typefaces, subsets, pdf: Pdf::new(), next_id: INFO.next(), pages: Vec::new() }
    }

    /// Adds a page. `drawing` is in points from its top left corner.
    pub(super) fn page(&mut self, drawing: &Drawing) -> Result<(), BookError> {
        let size = self.book.page;
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.height]);
        for mark in &drawing.0 {
            match mark {
                Mark::Shape { path, fill, stroke } => shape(&mut content, path, *fill, *stroke),
                Mark::Text { text, at, set } => self.text(&mut content, text, *at, *set)?,
            }
        }
        let (page, stream) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(stream, &deflate(&content.finish())).filter(Filter::FlateDecode);
        let whole = Rect::new(0.0, 0.0, size.width, size.height);
        (self.pdf.page(page).parent(PAGE_TREE).media_box(whole).trim_box(whole))
            .contents(stream)
            .pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
        Ok(())
    }

    fn text(
        &mut self,
        content: &mut Content,
        text: &str,
        at: Point,
        set: Type,
    ) -> Result<(), BookError> {
        let line = self.typefaces.line(text, set.bold)?;
        if line.clusters.is_empty() {
            return Ok(());
        }
        let set = Type { size: (set.size * 100.0).floor() / 100.0, ..set };
        let start = self.typefaces.start(&line, at, set);
        set_fill(content, set.colour);
        content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, round(start.x), round(start.y)]);
        for run in line.clusters.chunk_by(|a, b| a.typeface == b.typeface) {
            content.set_font(Name(font_name(run[0].typeface).as_bytes()), set.size);
            let mut waiting = Vec::new();
            for cluster in run {
                self.cluster(content, cluster, set.size, &mut waiting);
            }
            show(content, &mut waiting);
        }
        content.end_text();
        Ok(())
    }

    /// Adds the glyphs of `cluster` to those that are `waiting` to be shown together.
    fn cluster(
        &mut self,
        content: &mut Content,
        cluster: &Cluster,
        size: f32,
        waiting: &mut Vec<Shown>,
    ) {
        let (typeface, subset) =
            (&self.typefaces.all[cluster.typeface], &mut self.subsets[cluster.typeface]);
        // Where the glyphs do not spell the text, it goes beside them, to be searched and copied.
        let is_spelt = subset.number(cluster.glyphs[0].id, &cluster.text).1;
        let is_marked = !is_spelt || cluster.glyphs.len() > 1;
        if is_marked {
            show(content, waiting);
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&cluster.text));
        }
        for glyph in &cluster.glyphs {
            let is_raised = glyph.offset.y != 0.0;
            if is_raised {
                show(content, waiting);
                content.set_rise(round(size * glyph.offset.y));
            }
            waiting.push(Shown {
                before: glyph.offset.x,
                number: subset.number(glyph.id, &cluster.text).0,
                after: glyph.advance - typeface.advance(glyph.id) - glyph.offset.x,
            });
            if is_raised {
                show(content, waiting);
                content.set_rise(0.0);
            }
        }
        if is_marked {
            show(content, waiting);
            content.end_marked_content();
        }
    }

    /// The file. Each bookmark is a heading and its page's number, from 1.
    pub(super) fn finish(mut self, bookmarks: &[(&str, usize)]) -> Result<Vec<u8>, BookError> {
        let mut fonts = Vec::new();
        for (place, subset) in self.subsets.iter().enumerate().filter(|(_, used)| !used.is_empty())
        {
            let font =
                subset.embed(&self.typefaces.all[place], &mut self.pdf, &mut self.next_id)?;
            fonts.push((font_name(place), font));
        }
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        let named = fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font));
        resources.insert(Name(b"Font")).dict().pairs(named);
        resources.finish();

        self.outline(bookmarks);
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        let mut catalog = self.pdf.catalog(CATALOG);
        catalog.pages(PAGE_TREE).outlines(OUTLINE);
        if self.book.gutter.0 > 0.0 {
            catalog.page_layout(PageLayout::TwoPageRight);
        }
        catalog.finish();

        let mut info = self.pdf.document_info(INFO);
        info.producer(TextStr(env!("CARGO_PKG_NAME")));
        let book = self.book;
        for (key, text) in
            [("Title", &book.title), ("Subject", &book.subtitle), ("Author", &book.author)]
        {
            if !text.is_empty() {
                info.pair(Name(key.as_bytes()), TextStr(text));
            }
        }
        info.finish();
        Ok(self.pdf.finish())
    }

    fn outline(&mut self, bookmarks: &[(&str, usize)]) {
        let ids: Vec<Ref> = bookmarks.iter().map(|_| self.next_id.bump()).collect();
        self.pdf.outline(OUTLINE).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
        for (place, &(heading, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[place]);
            item.title(TextStr(heading)).parent(OUTLINE).dest().page(self.pages[page - 1]).fit();
            if place > 0 {
                item.prev(ids[place - 1]);
            }
            if let Some(&next) = ids.get(place + 1) {
                item.next(next);
            }
        }
    }
}

/// A glyph's number in its subset, and the extra space on each side of it, in ems.
struct Shown {
    before: f32,
    number: u16,
    after: f32,
}

fn show(content: &mut Content, waiting: &mut Vec<Shown>) {
    if waiting.is_empty() {
        return;
    }
    let mut operation = content.show_positioned();
    let mut items = operation.items();
    for unkerned in waiting.chunk_by(|a, b| a.after == 0.0 && b.before == 0.0) {
        let [before, after] = [unkerned[0].before, unkerned[unkerned.len() - 1].after];
        if before != 0.0 {
            items.adjust(round(-1000.0 * before));
        }
        items.show(Str(&Vec::from_iter(unkerned.iter().flat_map(|it| it.number.to_be_bytes()))));
        if after != 0.0 {
            items.adjust(round(-1000.0 * after));
        }
    }
    waiting.clear();
}

fn font_name(typeface: usize) -> String {
    format!("F{typeface}")
}

/// To a hundredth, which is finer than a press can print and keeps the file small.
fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn channels(colour: Colour) -> [f32; 3] {
    colour.0.map(|channel| round(f32::from(channel) / 255.0))
}

// Greys are written as greys, so that a press prints them with black ink alone.
fn set_fill(content: &mut Content, colour: Colour) {
    match channels(colour) {
        [grey, ..] if colour == colour.to_grey() => content.set_fill_gray(grey),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

fn set_stroke(content: &mut Content, Stroke { colour, width, dash }: Stroke, is_open: bool) {
    match channels(colour) {
        [grey, ..] if colour == colour.to_grey() => content.set_stroke_gray(grey),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let (cap, join) = match dash {
        None if is_open => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        _ => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
    };
    content.set_line_width(round(width)).set_line_cap(cap).set_line_join(join);
    content.set_dash_pattern(dash.into_iter().flatten().map(round), 0.0);
}

fn shape(content: &mut Content, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>) {
    fill.into_iter().for_each(|colour| set_fill(content, colour));
    stroke.into_iter().for_each(|stroke| set_stroke(content, stroke, path.is_open()));
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => content.move_to(round(to.x), round(to.y)),
            Segment::Line(to) => content.line_to(round(to.x), round(to.y)),
            Segment::Curve(points) => {
                let [a, b, to] = points.map(|at| (round(at.x), round(at.y)));
                content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1)
            }
            Segment::Close => content.close_path(),
        };
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}
