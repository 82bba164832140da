//! Which of many small additions to some classic givens leave exactly one solution.
//!
//! A solution that is found for one addition is a solution for every other that it agrees with. So
//! most are soon known to have two, with no search of their own.

use std::ops::ControlFlow;

use crate::board::classic_row_column_box;
use crate::deal::request::Request;
use crate::solve::classic::{self, Ledger, PATIENCE, Row};
use crate::solve::{Status, Stopped};

/// How many additions go to the kernel together: enough to fill its lanes.
const WAVE: usize = 48;

/// Two cells, each with a digit. One cell alone is there twice.
type Addition = [(u8, u8); 2];

/// A classic puzzle and its one solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unique {
    pub(super) givens: Row,
    pub(super) solution: Row,
}

/// Each way to fill one of `places`, of one or two blank cells each, that leaves `base` with one
/// solution. They come in the order of the places and then of the digits.
pub(super) fn completions<'a>(
    request: &Request,
    base: &Row,
    places: impl IntoIterator<Item = &'a [usize]>,
) -> Result<Vec<Unique>, Stopped> {
    request.go_on()?;
    let additions = additions(base, places);
    let mut census = Census::new(&additions);
    let mut unsearched = 0..additions.len();
    loop {
        let open = unsearched.by_ref().filter(|&at| census.known[at] != Known::Several);
        census.jobs = open.take(WAVE).map(|at| (at, PATIENCE)).collect();
        if census.jobs.is_empty() {
            break;
        }
        let rows: Vec<Row> = census.jobs.iter().map(|&(at, _)| with(base, additions[at])).collect();
        classic::search_many(request.kernel, &rows, &mut census);
        census.settle_abandoned(request, &rows)?;
    }
    let unique =
        additions.iter().zip(&census.known).filter_map(|(&addition, known)| match *known {
            Known::One(at) => {
                Some(Unique { givens: with(base, addition), solution: census.found[at] })
            }
            _ => None,
        });
    Ok(unique.collect())
}

/// Why the solver did not settle a row.
pub(super) fn unanswered(request: &Request) -> Stopped {
    request.go_on().err().unwrap_or(Stopped::BudgetSpent)
}

/// For each cell, a bit for each digit that none of its houses has.
pub(super) fn allowed_digits(givens: &Row) -> [u16; 81] {
    let mut used = [[0_u16; 9]; 3];
    for (cell, &digit) in givens.iter().enumerate() {
        for (houses, house) in used.iter_mut().zip(classic_row_column_box(cell)) {
            houses[house] |= 1 << digit;
        }
    }
    std::array::from_fn(|cell| {
        let [row, column, block] = classic_row_column_box(cell);
        !(used[0][row] | used[1][column] | used[2][block])
    })
}

pub(super) fn digits_in(bits: u16) -> impl Iterator<Item = u8> + Clone {
    (1..=9).filter(move |digit| bits >> digit & 1 == 1)
}

fn additions<'a>(base: &Row, places: impl IntoIterator<Item = &'a [usize]>) -> Vec<Addition> {
    let (allowed, mut additions) = (allowed_digits(base), Vec::new());
    let choices = |cell: usize| digits_in(allowed[cell]).map(move |digit| (cell as u8, digit));
    for place in places {
        for first in choices(place[0]) {
            match place.get(1) {
                Some(&other) => additions.extend(choices(other).map(|second| [first, second])),
                None => additions.push([first; 2]),
            }
        }
    }
    additions
}

fn with(base: &Row, addition: Addition) -> Row {
    let mut row = *base;
    addition.into_iter().for_each(|(cell, digit)| row[usize::from(cell)] = digit);
    row
}

/// The solutions that an addition is known to have.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    None,
    /// Its place among those found.
    One(usize),
    Several,
}

struct Census<'a> {
    additions: &'a [Addition],
    known: Vec<Known>,
    /// The additions that are not known to have several.
    open: Vec<usize>,
    found: Vec<Row>,
    /// The addition that each job of the kernel is for, and the guesses that it has left.
    jobs: Vec<(usize, u16)>,
}

impl<'a> Census<'a> {
    fn new(additions: &'a [Addition]) -> Self {
        let (known, open) = (0..additions.len()).map(|at| (Known::None, at)).unzip();
        Self { additions, known, open, found: Vec::new(), jobs: Vec::new() }
    }

    #[inline(never)]
    fn count(&mut self, solution: &Row) {
        let Self { additions, known, open, found, .. } = self;
        let has = |(cell, digit): (u8, u8)| solution[usize::from(cell)] == digit;
        open.retain(|&at| {
            if has(additions[at][0]) & has(additions[at][1]) {
                known[at] = match known[at] {
                    Known::None => Known::One(found.len()),
                    Known::One(first) if found[first] == *solution => Known::One(first),
                    _ => Known::Several,
                };
            }
            known[at] != Known::Several
        });
        found.push(*solution);
    }

    /// Leaves to the whole solver the `rows` on which the kernel lost patience.
    fn settle_abandoned(&mut self, request: &Request, rows: &[Row]) -> Result<(), Stopped> {
        for (job, row) in rows.iter().enumerate() {
            if let (at, 0) = self.jobs[job] {
                let solved = request.solver().solve_rows(&[*row]);
                match solved.statuses[0] {
                    Status::Unique => self.count(&solved.solutions[0]),
                    Status::Multiple => self.known[at] = Known::Several,
                    Status::None => {}
                    _ => return Err(unanswered(request)),
                }
            }
        }
        Ok(())
    }

    fn flow(&self, job: usize) -> ControlFlow<()> {
        let (at, guesses_left) = self.jobs[job];
        let is_over = guesses_left == 0 || self.known[at] == Known::Several;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Ledger for Census<'_> {
    #[inline]
    fn guessed(&mut self, job: usize) -> ControlFlow<()> {
        self.jobs[job].1 = self.jobs[job].1.saturating_sub(1);
        self.flow(job)
    }

    #[inline]
    fn found(&mut self, job: usize, solution: &Row) -> ControlFlow<()> {
        self.count(solution);
        self.flow(job)
    }
}
