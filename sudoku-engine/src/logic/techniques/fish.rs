//! X-wing, swordfish and jellyfish: a digit's places in some *base* lines lie in as many *cover*
//! lines that cross them, all of one grid.

use super::combinations::Family;
use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::{Geometry, Square};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Value, and, message};

pub(super) fn plain<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, count: usize) -> Flow {
    for digit in board.digits().filter(|&digit| board.places(digit).len() > 2 * count) {
        for view in View::all(board, digit) {
            view.crossings.choose(count, count, &mut |bases, covers| {
                let (bases, covers) = (view.bases(bases), view.covers(covers));
                let body = bases.cells(board) & board.places(digit);
                finds.remove(board, digit, covers.cells(board) & !body, || {
                    let (base, cover) = (bases.name(board), covers.name(board));
                    Reason::new(message!("fish", digit, bases = base, covers = cover))
                        .groups(board, bases.groups().chain(covers.groups()))
                        .colour(board, body, digit)
                })
            })?;
        }
    }
    DONE
}

/// Whether a finned fish would be a fish without its fins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Body {
    Whole,
    /// A base line has only one place that is not a fin.
    Sashimi,
}

/// Either the fish holds or a fin is true, so the digit goes from the fish's targets that see
/// every fin.
pub(super) fn finned<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    count: usize,
    kind: Body,
) -> Flow {
    // The fins share a box with a target, whose own line is a cover.
    let most_fin_lines = (board.size() - 1).isqrt();
    for digit in board.digits().filter(|&digit| board.places(digit).len() > 2 * count) {
        for view in View::all(board, digit) {
            view.crossings.choose(count, count + most_fin_lines, &mut |bases, crossed| {
                let fish = Finned { board, digit, view: &view, bases: view.bases(bases), kind };
                let outside = board.places(digit) & !fish.bases.cells(board);
                fish.cut_fins(finds, crossed, crossed, outside)
            })?;
        }
    }
    DONE
}

/// Base lines that cross too many lines to be a plain fish.
struct Finned<'a, G: Geometry> {
    board: &'a Board<'a, G>,
    digit: Digit,
    view: &'a View,
    bases: Lines,
    kind: Body,
}

impl<G: Geometry> Finned<'_, G> {
    /// Turns `untried` lines among the `covers` into fins, until there are as many covers as
    /// bases. `targets` see every fin so far.
    fn cut_fins(
        &self,
        finds: &mut Finds<G>,
        covers: u32,
        mut untried: u32,
        targets: G::Set,
    ) -> Flow {
        let (board, spare) = (self.board, covers.len().saturating_sub(self.bases.numbers.len()));
        let places = self.bases.cells(board) & board.places(self.digit);
        while spare > 0
            && let Some(line) = untried.pop()
        {
            let fin_line = self.view.covers(1 << line).cells(board);
            let targets = targets & !fin_line & board.geometry.seeing_all(places & fin_line);
            match spare {
                _ if targets.is_empty() => {}
                1 => self.report(finds, self.view.covers(covers.without(line)), targets)?,
                _ => self.cut_fins(finds, covers.without(line), untried, targets)?,
            }
        }
        DONE
    }

    fn report(&self, finds: &mut Finds<G>, covers: Lines, targets: G::Set) -> Flow {
        let Self { board, digit, bases, .. } = *self;
        let in_body = |base| (self.view.crossings.get(base) & covers.numbers).len();
        match (bases.numbers.cells().map(in_body).min(), self.kind) {
            (Some(1), Body::Sashimi) | (Some(2..), Body::Whole) => {}
            _ => return DONE,
        }
        finds.remove(board, digit, targets & covers.cells(board), || {
            let places = bases.cells(board) & board.places(digit);
            let fins = places & !covers.cells(board);
            let words = message!(
                "fish-finned",
                digit,
                bases = bases.name(board),
                covers = covers.name(board),
                fins = and(board.named(fins)),
                targets = board.targets(targets & covers.cells(board), digit),
            );
            Reason::new(words)
                .groups(board, bases.groups().chain(covers.groups()))
                .colour(board, places & !fins, digit)
                .colour(board, fins, digit)
        })
    }
}

/// One digit's places, with either the rows or the columns as base lines.
struct View {
    /// For each base line, the cover lines where it has the digit.
    crossings: Family,
    first_base: usize,
    first_cover: usize,
}

impl View {
    fn all<G: Geometry>(board: &Board<G>, digit: Digit) -> impl Iterator<Item = Self> {
        board.geometry.grids().iter().flat_map(move |grid| Self::both(board, grid, digit))
    }

    fn both<G: Geometry>(board: &Board<G>, grid: &Square<G::Set>, digit: Digit) -> [Self; 2] {
        let [first_row, first_column] = grid.lines.first;
        let (mut rows, mut columns) = (Family::EMPTY, Family::EMPTY);
        for cell in (board.places(digit) & grid.cells).cells() {
            let [row, column, _] = board.geometry.row_column_box(grid, cell);
            rows.add(row - first_row, 1 << (column - first_column));
            columns.add(column - first_column, 1 << (row - first_row));
        }
        [
            Self { crossings: rows, first_base: first_row, first_cover: first_column },
            Self { crossings: columns, first_base: first_column, first_cover: first_row },
        ]
    }

    fn bases(&self, numbers: u32) -> Lines {
        Lines { first: self.first_base, numbers }
    }

    fn covers(&self, numbers: u32) -> Lines {
        Lines { first: self.first_cover, numbers }
    }
}

/// Some rows, or some columns.
#[derive(Clone, Copy)]
struct Lines {
    /// The group of the first line of their kind in their grid.
    first: usize,
    numbers: u32,
}

impl Lines {
    fn groups(self) -> impl Iterator<Item = usize> {
        self.numbers.cells().map(move |number| self.first + number)
    }

    fn cells<G: Geometry>(self, board: &Board<G>) -> G::Set {
        self.groups().fold(G::Set::EMPTY, |cells, line| cells | board.geometry.houses()[line])
    }

    /// `rows 1 and 4`.
    fn name<G: Geometry>(self, board: &Board<G>) -> Value {
        and(self.groups().map(|line| board.group_name(line)))
    }
}
