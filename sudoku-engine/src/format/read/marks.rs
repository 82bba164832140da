//! Puzzles written as candidates: pencil-mark grids, `.sdx` and sukaku.

use super::line;
use super::symbols::Misfit;
use crate::board::{Cell, Digit, DigitSet, Grid, Limit, MAX_SIZE, MIN_SIZE, Puzzle};
use crate::format::Record;
use crate::format::error::Fault;
use crate::format::record::{Origin, open_candidates};
use crate::names::excerpt;
use crate::solve::{Budget, Solver, Verdict};

/// What forum posters put beside candidates to point at them.
const POINTERS: [char; 12] = ['*', '#', '+', '-', '^', '@', '%', '\'', '(', ')', '[', ']'];
/// How hard to try to show that the lone candidates are the whole puzzle.
pub(super) const UNIQUENESS_STEPS: u64 = 20_000;

/// What one cell of a grid of candidates holds.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Given(Digit),
    Written(Digit),
    Candidates(DigitSet),
}

impl Mark {
    pub(super) fn parse(cell: &str, size: usize) -> Option<Self> {
        let digit = |symbol| Digit::from_char(symbol).filter(|d| usize::from(d.get()) <= size);
        match cell.chars().take(4).collect::<Vec<_>>()[..] {
            [] | ['.' | '0' | '_'] => return Some(Self::Candidates(DigitSet::EMPTY)),
            ['u' | 'U' | '+', symbol] => return digit(symbol).map(Self::Written),
            ['(', symbol, ')'] => return digit(symbol).map(|d| Self::Candidates(d.into())),
            _ => {}
        }
        let mut set = DigitSet::EMPTY;
        let spaced_out = cell.len() == size;
        // Where no digit is a letter, one beside a list names its set, as in `A279`.
        let listed = cell.trim_matches(|symbol: char| size <= 9 && symbol.is_ascii_alphabetic());
        let cell = if listed.len() > 1 && listed.len() + 1 == cell.len() { listed } else { cell };
        for symbol in cell.chars().filter(|symbol| !POINTERS.contains(symbol)) {
            if !(spaced_out && matches!(symbol, '.' | '0')) {
                set.insert(digit(symbol).filter(|&digit| !set.contains(digit))?);
            }
        }
        (!set.is_empty()).then(|| Self::of_set(set))
    }

    fn of_set(set: DigitSet) -> Self {
        set.single().map_or(Self::Candidates(set), Self::Given)
    }
}

/// Whether `word` lists digits in order, side by side or each in its own place.
pub(super) fn is_candidate_list(word: &str, size: usize) -> bool {
    let digits: Vec<Option<Digit>> =
        word.chars().take(MAX_SIZE + 1).map(Digit::from_char).collect();
    let in_order = digits.is_sorted_by(|a, b| a < b)
        && digits.iter().all(|digit| digit.is_some_and(|d| usize::from(d.get()) <= size));
    let in_place = word.len() == size
        && digits.iter().any(Option::is_some)
        && digits.iter().enumerate().all(|(place, d)| d.is_none_or(|d| d.index() == place));
    in_order || in_place
}

/// The record of a grid of `cells`, where a lone candidate is a given.
pub(super) fn grid(cells: &[&str], size: usize) -> Result<Record, Misfit> {
    let mark = |(index, cell): (usize, &&str)| {
        Mark::parse(cell, size).ok_or_else(|| Misfit::cell(index, size, cell))
    };
    let marks: Vec<Mark> = cells.iter().enumerate().map(mark).collect::<Result<_, _>>()?;
    // With no list to point into, a sign on a digit means something else, such as a player's digit.
    let has_lists = marks.iter().any(|mark| matches!(mark, Mark::Candidates(set) if set.len() > 1));
    let is_signed = |&index: &usize| {
        matches!(marks[index], Mark::Given(_))
            && (cells[index].contains('-') || !has_lists && cells[index].contains(POINTERS))
    };
    if let Some(index) = (0..marks.len()).find(is_signed) {
        return Err(Misfit::cell(index, size, cells[index]));
    }
    record(&marks, size, Origin::PencilMarks).map_err(|fault| Misfit { row: 0, fault })
}

/// `record` with the candidates in `lists`, which has a word for each cell.
pub(super) fn with_lists<'a>(
    record: Record,
    lists: impl Iterator<Item = &'a str>,
) -> Result<Record, Fault> {
    let set = |word: &str| match Mark::parse(word, record.puzzle().size()) {
        Some(Mark::Candidates(set)) => Ok(set),
        Some(Mark::Given(digit) | Mark::Written(digit)) => Ok(digit.into()),
        None => {
            Err(Fault::damaged(format_args!("{:?} is not a list of candidates", excerpt(word))))
        }
    };
    let candidates = lists.map(set).collect::<Result<_, _>>()?;
    Ok(record.with_candidates(candidates)?)
}

/// `record` with the candidates that its digits leave, less those that a player has `ruled_out`.
pub(super) fn without(record: Record, ruled_out: &[(Cell, Digit)]) -> Result<Record, Fault> {
    if ruled_out.is_empty() {
        return Ok(record);
    }
    let digits = record.digits();
    let mut candidates = open_candidates(record.puzzle(), &digits);
    for &(cell, digit) in ruled_out.iter().filter(|(cell, _)| digits.get(*cell).is_none()) {
        let set = &mut candidates[cell.index(digits.size())];
        set.remove(digit);
        if set.is_empty() {
            return Err(Fault::damaged(format_args!("every candidate of {cell} is ruled out")));
        }
    }
    Ok(record.with_candidates(candidates)?)
}

/// The side of the grid, if `word` is as long as a sukaku.
pub(super) fn sukaku_size(word: &str) -> Option<usize> {
    (MIN_SIZE..=MAX_SIZE).find(|size| size.pow(3) == word.len())
}

pub(super) fn sukaku(word: &str, size: usize) -> Result<Record, Fault> {
    let mut marks = Vec::with_capacity(size * size);
    for (cell, places) in Cell::all(size).zip(word.as_bytes().chunks(size)) {
        let mut set = DigitSet::EMPTY;
        for (place, &byte) in places.iter().enumerate() {
            match Digit::from_char(byte.into()) {
                Some(digit) if digit.index() == place => set.insert(digit),
                None if matches!(byte, b'.' | b'0') => {}
                _ => {
                    return Err(Fault::damaged(format_args!(
                        "the sukaku has {:?} in the place for {} in {cell}",
                        char::from(byte),
                        Digit::from_index(place)
                    )));
                }
            }
        }
        if set.is_empty() {
            return Err(Fault::damaged(format_args!("the sukaku has no candidate for {cell}")));
        }
        marks.push(Mark::of_set(set));
    }
    record(&marks, size, Origin::Sukaku)
}

fn record(marks: &[Mark], size: usize, origin: Origin) -> Result<Record, Fault> {
    let (mut givens, mut written) = (Grid::empty(size), Grid::empty(size));
    let mut candidates = vec![DigitSet::EMPTY; marks.len()];
    for (index, &mark) in marks.iter().enumerate() {
        match mark {
            Mark::Given(digit) => givens.values_mut()[index] = digit.get(),
            Mark::Written(digit) => written.values_mut()[index] = digit.get(),
            Mark::Candidates(set) => candidates[index] = set,
        }
    }
    let mut record = line::plain(givens)?.with_progress(&written)?.with_candidates(candidates)?;
    if record.progress().is_none() {
        record.origin = origin;
    }
    Ok(record)
}

/// Makes the candidates part of the rules, if the puzzle would be a different one without them.
pub(super) fn bind(record: &mut Record) -> Result<(), Fault> {
    let puzzle = record.puzzle();
    let Some(candidates) = record.candidates() else { return Ok(()) };
    let noted = || puzzle.rules().cells().zip(candidates).filter(|(_, set)| !set.is_empty());
    let open = open_candidates(puzzle, puzzle.givens());
    if noted().all(|(cell, &set)| open[cell.index(puzzle.side())].is_subset(set)) {
        return Ok(());
    }
    let binding = match Solver::new().budget(Budget::steps(UNIQUENESS_STEPS)).verdict(puzzle) {
        Ok(Verdict::None) => false,
        Ok(Verdict::Unique(solution)) => {
            let obeys = |cell, set: &DigitSet| solution.get(cell).is_some_and(|d| set.contains(d));
            record.origin == Origin::Sukaku && !noted().all(|(cell, set)| obeys(cell, set))
        }
        Ok(Verdict::Multiple(..)) | Err(_) => true,
    };
    if binding {
        let layout = noted()
            .filter(|(_, set)| set.len() < puzzle.size())
            .fold(puzzle.rules().to_builder(), |layout, (cell, &set)| {
                layout.limit(cell, Limit::Digits(set))
            });
        record.puzzle = Puzzle::new(layout.build()?, puzzle.givens().clone())?;
    }
    Ok(())
}
