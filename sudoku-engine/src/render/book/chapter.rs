//! Sharing a book's parts out among its pages.

use std::collections::HashSet;

use super::entry::Entry;
use super::front::{self, Listed};
use super::layout::{Frame, Slot, Tiling};
use super::part::PartKind;
use super::prose::Prose;
use super::shape::Typefaces;
use super::words::{self, Instruction};
use super::{Book, BookError, Part};
use crate::render::drawing::{Drawing, Type};
use crate::render::text::one_line;
use crate::words::message;

/// Rules above some grids leave them at least this share of their size.
const LEAST_SHRUNK: f32 = 0.8;

const MOST_ON_A_PAGE: usize = Book::ANSWERS_PER_PAGE[Book::ANSWERS_PER_PAGE.len() - 1];

/// A run of pages under one heading.
pub(super) struct Chapter<'a> {
    /// Empty if the contents do not list it.
    pub(super) heading: String,
    pub(super) first_page: usize,
    pub(super) pages: Vec<Page<'a>>,
    /// The numbers of its first and last puzzles.
    puzzles: Option<(u64, u64)>,
    has_opening: bool,
}

/// Drawings are from the top left corner of the page's frame.
pub(super) enum Page<'a> {
    /// One with no number.
    Bare(Drawing),
    Text(Drawing),
    /// Puzzles, below any rules and the height that those take.
    Puzzles(Vec<(&'a Entry<'a>, Slot)>, Option<(Drawing, f32)>),
    Answers(Vec<(&'a Entry<'a>, Slot)>),
}

impl<'a> Chapter<'a> {
    fn new(heading: String, pages: impl IntoIterator<Item = Page<'a>>) -> Self {
        Self {
            heading,
            first_page: 0,
            pages: pages.into_iter().collect(),
            puzzles: None,
            has_opening: false,
        }
    }

    fn unlisted(pages: impl IntoIterator<Item = Drawing>) -> Self {
        Self::new(String::new(), pages.into_iter().map(Page::Bare))
    }

    fn of(self, entries: &[&Entry]) -> Self {
        Self { puzzles: Some((entries[0].number, entries[entries.len() - 1].number)), ..self }
    }

    fn listed(&self) -> Option<Listed> {
        let line =
            Listed { heading: self.heading.clone(), puzzles: self.puzzles, page: self.first_page };
        (!self.heading.is_empty()).then_some(line)
    }
}

/// All the book's pages. `entries` has those of each part.
pub(super) fn all<'a>(
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    parts: &[Part],
    entries: &'a [Vec<Entry<'a>>],
) -> Result<Vec<Chapter<'a>>, BookError> {
    let every: Vec<&Entry> = entries.iter().flatten().collect();
    // A page with no room for a puzzle may have none for text either, so this comes first.
    every.iter().try_for_each(|entry| Tiling::for_puzzle(book, entry).map(drop))?;
    let sudokus = every.iter().filter(|entry| entry.picture.meta.is_none());
    let sizes: HashSet<usize> = sudokus.map(|entry| entry.picture.puzzle.size()).collect();
    let frame = Frame::new(book, 1);
    let mut compositor = Compositor {
        book,
        typefaces,
        frame,
        has_sizes: sizes.len() > 1,
        explained: HashSet::new(),
    };

    let mut chapters = Vec::new();
    for (part, entries) in parts.iter().zip(entries) {
        book.check_cancelled()?;
        chapters.extend(compositor.part(part, entries)?);
    }
    if book.answers {
        let last = chapters.iter().rposition(|chapter| chapter.puzzles.is_some());
        chapters.insert(last.map_or(0, |last| last + 1), compositor.answers(&every)?);
    }
    if book.title.is_empty() || !book.front_matter {
        number_pages(&mut chapters);
    } else {
        compositor.add_front_matter(&mut chapters);
    }
    Ok(chapters)
}

/// Also adds blank pages, so that the first section and every opening page are on the right.
fn number_pages(chapters: &mut Vec<Chapter>) {
    let (mut next, mut is_first) = (1, true);
    for mut chapter in std::mem::take(chapters) {
        if chapter.puzzles.is_some()
            && (std::mem::take(&mut is_first) || chapter.has_opening)
            && next % 2 == 0
        {
            chapters.push(Chapter { first_page: next, ..Chapter::unlisted([Drawing::default()]) });
            next += 1;
        }
        chapter.first_page = next;
        next += chapter.pages.len();
        chapters.push(chapter);
    }
}

struct Compositor<'a> {
    book: &'a Book,
    typefaces: &'a Typefaces<'a>,
    frame: Frame,
    has_sizes: bool,
    /// The rules of each kind of puzzle that has appeared.
    explained: HashSet<Vec<Instruction>>,
}

impl<'a> Compositor<'a> {
    fn prose(&self) -> Prose<'a> {
        Prose::new(self.typefaces, self.frame)
    }

    fn text_pages(&self, prose: Prose) -> impl Iterator<Item = Page<'a>> + use<'a> {
        prose.pages(self.frame.text_height()).into_iter().map(Page::Text)
    }

    fn add_front_matter(&self, chapters: &mut Vec<Chapter<'a>>) {
        chapters.insert(0, Chapter::unlisted([front::title_page(self.book, self.typefaces)]));
        let contents = |chapters: &[Chapter]| {
            let lines: Vec<Listed> = chapters.iter().filter_map(Chapter::listed).collect();
            (lines.len() > 1).then(|| front::contents(self.book, self.prose(), &lines))
        };
        // The contents need the page numbers, which depend on how long the contents are.
        let place = chapters.iter().position(|chapter| !chapter.heading.is_empty()).unwrap_or(1);
        chapters.insert(place, Chapter::unlisted(contents(chapters).unwrap_or_default()));
        number_pages(chapters);
        chapters[place].pages = Chapter::unlisted(contents(chapters).unwrap_or_default()).pages;
    }

    fn part(
        &mut self,
        part: &Part,
        entries: &'a [Entry<'a>],
    ) -> Result<Vec<Chapter<'a>>, BookError> {
        let (title, mut prose) = (one_line(part.heading()), self.prose());
        Ok(vec![match part.kind() {
            PartKind::Section => return self.sections(title, part.body(), entries),
            PartKind::Blank => Chapter::unlisted([Drawing::default()]),
            PartKind::Copyright => Chapter::unlisted(front::copyright(prose, part.body())),
            PartKind::Text => {
                prose.heading(&title);
                prose.paragraphs(part.body());
                Chapter::new(title, self.text_pages(prose))
            }
        }])
    }

    /// One section, or one for each level if it has no title and the book asks for that.
    fn sections(
        &mut self,
        title: String,
        mut text: &str,
        entries: &'a [Entry<'a>],
    ) -> Result<Vec<Chapter<'a>>, BookError> {
        let (book, entries) = (self.book, Vec::from_iter(entries));
        let by_level = book.sections && title.is_empty();
        let mut chapters = Vec::new();
        for entries in entries.chunk_by(|a, b| !by_level || a.level == b.level) {
            let level = entries[0].level_name(book).filter(|_| by_level);
            let heading = Some(level.unwrap_or(title.clone())).filter(|it| !it.is_empty());
            let heading = heading.unwrap_or_else(|| book.say(message!("book-puzzles")));
            let mut chapter = Chapter::new(heading, []).of(entries);
            chapter.has_opening = !title.is_empty() || !text.is_empty();
            if chapter.has_opening {
                chapter.pages =
                    self.opening(&chapter.heading, std::mem::take(&mut text), entries)?;
            }
            self.puzzle_pages(entries, &mut chapter.pages)?;
            chapters.push(chapter);
        }
        Ok(chapters)
    }

    /// A section's first page, which also has the rules of its first puzzle.
    fn opening(
        &mut self,
        title: &str,
        text: &str,
        entries: &[&Entry],
    ) -> Result<Vec<Page<'a>>, BookError> {
        let range = words::range(entries[0].number, entries[entries.len() - 1].number);
        let mut prose = self.prose();
        front::opening(&mut prose, title, &self.book.say(range));
        prose.paragraphs(text);
        prose.space(2.0);
        let kinds = self.explain(&entries[..1], &mut prose)?;
        self.explained.extend(kinds);
        Ok(self.text_pages(prose).collect())
    }

    /// Adds the rules of any of `entries` whose kind has not appeared before, and returns those kinds.
    fn explain(
        &self,
        entries: &[&Entry],
        prose: &mut Prose,
    ) -> Result<Vec<Vec<Instruction>>, BookError> {
        let (book, mut kinds) = (self.book, Vec::new());
        for entry in entries.iter().filter(|_| book.rules.unwrap_or(book.front_matter)) {
            let kind = words::instructions(book, entry, self.has_sizes)?;
            kinds.extend(Some(kind).filter(|kind| !self.explained.contains(kind)));
        }
        let set = prose.body_type();
        if !kinds.is_empty() {
            let heading = Type { size: 1.15 * set.size, ..set.bold() };
            prose.lines(&book.say(message!("book-how_to_play")), heading);
        }
        let mut said = HashSet::new();
        for Instruction { name, text } in kinds.iter().flatten().filter(|&it| said.insert(it)) {
            prose.space(0.4);
            prose.lines(name, set.bold());
            prose.lines(text, set);
        }
        Ok(kinds)
    }

    fn puzzle_pages(
        &mut self,
        mut entries: &[&'a Entry<'a>],
        pages: &mut Vec<Page<'a>>,
    ) -> Result<(), BookError> {
        let body = self.frame.body();
        while !entries.is_empty() {
            let slots = self.slots(entries, Tiling::for_puzzle)?;
            // Rules go above as many grids as they leave room for, or else on a page of their own.
            for count in (0..=slots.len()).rev() {
                let mut rules = self.prose();
                let kinds = self.explain(&entries[..count.max(1)], &mut rules)?;
                let (slots, height) = (&slots[..count], rules.height() + 1.2 * body.em);
                let left = Slot::squeezed(slots.iter().copied(), body, height);
                let has_room = |Slot { tiling, .. }: &Slot| {
                    tiling.side(left) >= tiling.least_side.max(LEAST_SHRUNK * tiling.side(body))
                };
                if count == 0 {
                    pages.extend(self.text_pages(rules));
                } else if rules.is_empty() || slots.iter().all(has_room) {
                    let above = (!rules.is_empty()).then(|| (rules.whole(), height));
                    pages.push(Page::Puzzles(placed(&mut entries, slots), above));
                } else {
                    continue;
                }
                self.explained.extend(kinds);
                break;
            }
        }
        Ok(())
    }

    fn answers(&self, entries: &[&'a Entry<'a>]) -> Result<Chapter<'a>, BookError> {
        let mut chapter = Chapter::new(self.book.say(message!("book-answers")), []).of(entries);
        let mut left = entries;
        while !left.is_empty() {
            let slots = self.slots(left, Tiling::for_answer)?;
            chapter.pages.push(Page::Answers(placed(&mut left, &slots)));
        }
        Ok(chapter)
    }

    /// The places of as many of `entries` as one page takes.
    fn slots(
        &self,
        entries: &[&Entry],
        tiling: fn(&Book, &Entry) -> Result<Tiling, BookError>,
    ) -> Result<Vec<Slot>, BookError> {
        let tilings = entries.iter().take(MOST_ON_A_PAGE).map(|entry| tiling(self.book, entry));
        Ok(Slot::fill_page(&tilings.collect::<Result<Vec<_>, _>>()?))
    }
}

/// Takes an entry for each of `slots`.
fn placed<'a>(entries: &mut &[&'a Entry<'a>], slots: &[Slot]) -> Vec<(&'a Entry<'a>, Slot)> {
    let (taken, rest) = entries.split_at(slots.len());
    *entries = rest;
    taken.iter().copied().zip(slots.iter().copied()).collect()
}
