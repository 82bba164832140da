//! The puzzles of a book: solved, graded and numbered.

use super::progress::Tally;
use super::{Book, BookError, Part};
use crate::board::{Grid, Puzzle, RuleKind};
use crate::logic::Level;
use crate::render::Picture;
use crate::render::text::one_line;

pub(super) struct Entry<'a> {
    pub(super) picture: &'a Picture,
    pub(super) level: Option<Level>,
    pub(super) number: u64,
    /// How many of its section go on a page.
    pub(super) per_page: usize,
    /// In large print, the least sides of its square and of its answer's.
    pub(super) large_sides: Option<[f32; 2]>,
    part: &'a Part,
    solved: Option<(Puzzle, Grid)>,
}

/// The entries of each part.
pub(super) fn of_each<'a>(
    book: &Book,
    parts: &'a [Part],
    tally: &Tally,
) -> Result<Vec<Vec<Entry<'a>>>, BookError> {
    book.check_cancelled()?;
    let (mut all, mut before) = (Vec::new(), 0);
    for part in parts {
        let mut entries = Vec::new();
        for (place, picture) in (before + 1..).zip(part.pictures()) {
            entries.push(Entry::new(book, part, picture, place)?);
            tally.step()?;
        }
        if book.sections {
            entries.sort_by_key(|entry| entry.level);
        }
        let numbers = u64::from(book.first_number) + before as u64..;
        numbers.zip(&mut entries).for_each(|(number, entry)| entry.number = number);
        before += entries.len();
        all.push(entries);
    }
    Ok(all)
}

impl<'a> Entry<'a> {
    fn new(
        book: &Book,
        part: &'a Part,
        picture: &'a Picture,
        place: usize,
    ) -> Result<Self, BookError> {
        let unsolved = |cause| BookError::Puzzle { place, cause };
        // The level of its jigsaw would say nothing of a meta-sudoku.
        let is_graded = (book.levels || book.sections) && picture.meta.is_none();
        let level = is_graded.then(|| book.solver.grade(&picture.puzzle));
        let level = level.transpose().map_err(unsolved)?;
        let solve = |puzzle| book.solver.solve(&puzzle).map(|solution| (puzzle, solution));
        let solved = book.answers.then(|| picture.sudoku().and_then(solve));
        let solved = solved.transpose().map_err(unsolved)?;
        let per_page = part.per_page.unwrap_or(book.per_page);
        let large_sides = match book.large_print {
            true => Some([book.large_side(picture, false)?, book.large_side(picture, true)?]),
            false => None,
        };
        Ok(Self { picture, level, number: 0, per_page, large_sides, part, solved })
    }

    /// Its answer, if the book has answers.
    pub(super) fn answer(&self) -> Option<Picture> {
        let (puzzle, solution) = self.solved.as_ref()?;
        let answer = Picture::progress(puzzle, solution).expect("a solution has its puzzle's size");
        Some(Picture { symbols: self.picture.symbols.clone(), ..answer })
    }

    /// What its level is called, if it was graded.
    pub(super) fn level_name(&self, book: &Book) -> Option<String> {
        let level = self.level?;
        let own = self.part.level_names.as_ref().and_then(|names| names.get(&level));
        let name = own.or(book.level_names.get(&level));
        Some(name.map_or_else(|| book.say(level.words()), |name| one_line(name)))
    }

    /// How many cells wide its board is.
    pub(super) fn side(&self) -> usize {
        self.picture.puzzle.side()
    }

    pub(super) fn has_small_print(&self) -> bool {
        let variant = self.picture.puzzle.variant();
        [RuleKind::Killer, RuleKind::Product, RuleKind::PencilMarks]
            .iter()
            .any(|&it| variant.has(it))
    }
}
