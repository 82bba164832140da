//! Overlapping grids as text: a row of the board on each line, a grid on each line, or all on one.
//!
//! A samurai is known by its shape. Any other layout is read only if the caller has named it.

use super::marks::UNIQUENESS_STEPS;
use super::row::{self, Kind};
use super::source::{Cursor, Input, Line, Looked};
use super::{Found, Options, at_line, symbols};
use crate::board::{Cell, Digit, Grid, Puzzle, Rules};
use crate::format::error::Fault;
use crate::format::{Format, ReadError, Record};
use crate::solve::{Budget, Solver};

/// The most lines of borders and space between two rows.
const WIDEST_GAP: usize = 3;
/// Five lines are one puzzle if they share so many givens, and a damaged one if with more they
/// differ in so few cells. Five puzzles of their own all but never do either.
const FEWEST_SHARED: usize = 4;
const MOST_SLIPS: usize = 2;
/// For each line of five, which grid it is: the centre one comes in its place, last or first.
const SAMURAI_ORDERS: [[usize; 5]; 3] = [[0, 1, 2, 3, 4], [0, 1, 3, 4, 2], [2, 0, 1, 3, 4]];

/// The symbols on a line, without what stands between them.
struct Symbols {
    symbols: Vec<char>,
    line: u64,
    next: Cursor,
}

impl Symbols {
    fn of(line: &Line) -> Self {
        let is_symbol =
            |symbol: &char| !symbol.is_whitespace() && !"|!,;\"\u{1a}".contains(*symbol);
        let symbols = symbols::fold(&line.text).chars().filter(is_symbol).collect();
        Self { symbols, line: line.number, next: line.next }
    }
}

struct Board {
    rules: Rules,
    /// Whether the caller said that the puzzles have these rules.
    is_named: bool,
}

/// The puzzle that starts at `first`, and where it ends, if it has overlapping grids.
pub(super) fn read(
    input: &mut Input,
    first: &Line,
    options: &Options,
    is_among_lines: bool,
) -> Looked<Option<(Found, Cursor)>> {
    let is_named = options.rules.is_some();
    let may_span_lines = match options.format {
        None | Some(Format::Grid) => true,
        Some(Format::Lines) => is_named,
        Some(_) => return Ok(None),
    };
    // Nearly every line of nearly every file is a classic puzzle after another.
    let is_next_classic =
        is_among_lines && first.text.is_ascii() && (81..369).contains(&first.text.len());
    if options.column.is_some()
        || options.rules.as_ref().map_or(is_next_classic, |rules| !rules.variant().has_grids())
        || row::is_comment(first.text.trim())
    {
        return Ok(None);
    }
    let board = Board { rules: options.rules.clone().unwrap_or_else(Rules::samurai), is_named };
    let symbols = Symbols::of(first);
    let count = symbols.symbols.len();
    let (is_row, is_grid) = (count <= board.rules.side(), count == board.rules.size().pow(2));
    Ok(match board.on_one_line(&symbols) {
        Some(found) => Some((found, first.next)),
        None if !may_span_lines || symbols.symbols.is_empty() => None,
        None if is_grid && (is_named || !is_among_lines) => board.by_grids(input, symbols)?,
        None if is_row || !first.text.contains(char::is_alphanumeric) => {
            board.by_rows(input, first)?
        }
        None => None,
    })
}

impl Board {
    /// Every cell of the board, or every live one, or each grid in turn.
    fn on_one_line(&self, line: &Symbols) -> Option<Found> {
        let (rules, symbols) = (&self.rules, &line.symbols[..]);
        let cells = rules.size().pow(2);
        if symbols.len() < rules.live_count() {
            return None;
        }
        if symbols.len() == cells * rules.grids().len() && symbols.len() != rules.cell_count() {
            let grids =
                symbols.chunks(cells).map(|symbols| Symbols { symbols: symbols.into(), ..*line });
            return self.join(&Vec::from_iter(grids));
        }
        let cells = self.cells_for(symbols, rules.cells())?;
        let mut givens = Grid::empty(rules.side());
        let written = self.write(&mut givens, cells, symbols).map_err(|fault| fault.at(line.line));
        // It may be a link or some prose; or, with a symbol for each hole, one large grid.
        let strays = symbols.iter().filter(|&&symbol| !symbols::is_common(symbol)).count();
        let is_sure = self.is_named || symbols.len() < rules.cell_count() && strays <= MOST_SLIPS;
        let found = written.and_then(|()| self.record(givens, line.line));
        (is_sure || is_known_by_shape(&found)).then_some(found)
    }

    fn by_rows(&self, input: &mut Input, first: &Line) -> Looked<Option<(Found, Cursor)>> {
        let side = self.rules.side();
        let of_row =
            |row: usize| (0..side).map(move |column| Cell::from_index(row * side + column, side));
        let is_used = |&row: &usize| of_row(row).any(|cell| self.rules.frame().contains(cell));
        let rows = Vec::from_iter((0..side).filter(is_used));
        let (mut givens, mut end) = (Grid::empty(side), input.here());
        let (mut fault, mut fitting, mut has_gaps) = (None, 0, false);
        for (count, &row) in rows.iter().enumerate() {
            let may_stop = fault.is_some() && input.is_waiting_at(end);
            let next = if may_stop { None } else { next_row(input, end)? };
            let Some(line) = next else {
                let cause = format!("the board has {count} rows, and needs {}", rows.len());
                fault = fault.or(Some(Fault::damaged(cause).at(first.number)));
                break;
            };
            let written = match self.cells_for(&line.symbols, of_row(row)) {
                Some(cells) => {
                    (fitting, has_gaps) = (fitting + 1, has_gaps || line.symbols.len() < side);
                    self.write(&mut givens, cells, &line.symbols)
                }
                None => Err(Fault::damaged(format_args!(
                    "the row has {} cells, and row {} of a {} has {}",
                    line.symbols.len(),
                    row + 1,
                    self.rules.variant().in_words(),
                    of_row(row).filter(|&cell| self.rules.frame().contains(cell)).count(),
                ))),
            };
            if count == 0 && written.is_err() {
                return Ok(None);
            }
            (fault, end) = (fault.or(written.err().map(|it| it.at(line.line))), line.next);
        }
        let found = fault.map_or_else(|| self.record(givens, first.number), Err);
        let is_sure = (self.is_named || has_gaps) && 3 * fitting >= 2 * rows.len();
        Ok((is_sure || is_known_by_shape(&found)).then_some((found, end)))
    }

    fn by_grids(&self, input: &mut Input, first: Symbols) -> Looked<Option<(Found, Cursor)>> {
        let (count, cells) = (self.rules.grids().len(), first.symbols.len());
        let (start, mut end, mut lines) = (first.line, first.next, vec![first]);
        // Whoever sends one classic puzzle and waits must get an answer.
        while lines.len() < count
            && (self.is_named || !input.is_waiting_at(end))
            && let Some(line) = input.line_if_any(end)?.map(|line| Symbols::of(&line))
            && line.symbols.len() == cells
        {
            end = line.next;
            lines.push(line);
        }
        if lines.len() < count {
            let cause =
                format!("there are {} lines of {cells} cells, for {count} grids", lines.len());
            return Ok(self.is_named.then(|| (Err(Fault::damaged(cause).at(start)), end)));
        }
        Ok(self.join(&lines).map(|found| (found, end)))
    }

    /// The puzzle with a grid from each of `lines`, unless they seem to be a puzzle each.
    fn join(&self, lines: &[Symbols]) -> Option<Found> {
        let mut orders = vec![Vec::from_iter(0..lines.len())];
        if self.rules.variant().bare() == Rules::samurai().variant() {
            orders = SAMURAI_ORDERS.map(Vec::from).into();
        }
        let joins = Vec::from_iter(orders.iter().map(|order| self.join_in(order, lines)));
        let solver = Solver::new().budget(Budget::steps(UNIQUENESS_STEPS));
        let is_proper =
            |it: &Joined| it.found.as_ref().is_ok_and(|it| solver.solve(it.puzzle()).is_ok());
        let is_sound = |it: &&Joined| {
            (it.slips == 0 || self.is_named && it.found.is_ok())
                && (it.shared >= FEWEST_SHARED || is_proper(it))
        };
        let is_damaged =
            |it: &&Joined| it.slips <= MOST_SLIPS && it.shared >= FEWEST_SHARED + it.slips;
        let mut best = joins.iter().find(is_sound).or(joins.iter().find(is_damaged));
        best = best.or(joins.first().filter(|_| self.is_named));
        best.map(|it| match &it.first_slip {
            Some(slip) if !self.is_named => Err(slip.clone()),
            _ => it.found.clone(),
        })
    }

    /// A given that one grid has and another leaves blank is kept.
    fn join_in(&self, order: &[usize], lines: &[Symbols]) -> Joined {
        let (size, side) = (self.rules.size(), self.rules.side());
        let (mut givens, mut seen) = (Grid::empty(side), vec![false; side * side]);
        let (mut shared, mut slips, mut first_slip, mut fault) = (0, 0, None, None);
        for (&grid, line) in order.iter().zip(lines) {
            let cells = Cell::all(size).map(|cell| cell.on_board(self.rules.grids()[grid]));
            let mut own = Grid::empty(side);
            let written = self.write(&mut own, cells.clone().collect(), &line.symbols);
            fault = fault.or(written.err().map(|it| it.at(line.line)));
            for cell in cells {
                let (index, old, new) = (cell.index(side), givens.get(cell), own.get(cell));
                let is_shared = std::mem::replace(&mut seen[index], true);
                shared += usize::from(old == new && new.is_some());
                if is_shared && old != new {
                    let cause =
                        format!("this grid and an earlier one differ in {cell}, which they share");
                    let slip = Fault::damaged(cause).at(line.line);
                    fault = fault.or(old.and(new).map(|_| slip.clone()));
                    (slips, first_slip) = (slips + 1, first_slip.or(Some(slip)));
                }
                givens.values_mut()[index] = old.or(new).map_or(0, Digit::get);
            }
        }
        let found = fault.map_or_else(|| self.record(givens, lines[0].line), Err);
        Joined { found, shared, slips, first_slip }
    }

    /// Those of `cells` that `symbols` stand for: all of them, or all but the holes.
    fn cells_for(&self, symbols: &[char], cells: impl Iterator<Item = Cell>) -> Option<Vec<Cell>> {
        let mut cells = Vec::from_iter(cells);
        if cells.len() != symbols.len() {
            cells.retain(|&cell| self.rules.frame().contains(cell));
        }
        (cells.len() == symbols.len()).then_some(cells)
    }

    /// A hole may have any symbol but a digit.
    fn write(&self, givens: &mut Grid, cells: Vec<Cell>, symbols: &[char]) -> Result<(), Fault> {
        let (frame, size) = (self.rules.frame(), self.rules.size());
        for (cell, &symbol) in cells.into_iter().zip(symbols) {
            match Digit::from_char(symbol).filter(|digit| digit.index() < size) {
                Some(digit) => givens.set(cell, Some(digit)).map_err(Fault::damaged)?,
                None if symbols::is_common(symbol) && !matches!(symbol, '1'..='9') => {}
                None if frame.is_hole(cell) && Digit::from_char(symbol).is_none() => {}
                None => {
                    return Err(Fault::damaged(format_args!(
                        "{cell} is {symbol:?}, which is neither a blank nor a digit from 1 to {size}"
                    )));
                }
            }
        }
        self.rules.check_digits(givens).map_err(Fault::damaged)
    }

    fn record(&self, givens: Grid, line: u64) -> Found {
        at_line(Ok(Record::new(Puzzle::from_valid(self.rules.clone(), givens))), line)
    }
}

/// Some grids laid on one board.
struct Joined {
    found: Found,
    /// How many givens two grids agree on, and in how many cells they differ.
    shared: usize,
    slips: usize,
    first_slip: Option<ReadError>,
}

/// Whether its givens alone would be taken for this puzzle.
fn is_known_by_shape(found: &Found) -> bool {
    found.as_ref().is_ok_and(|record| {
        Puzzle::unstated(record.puzzle().givens().clone()).as_ref() == Ok(record.puzzle())
    })
}

/// The next line from `cursor` that is neither empty nor a border, unless that is far off.
fn next_row(input: &mut Input, mut cursor: Cursor) -> Looked<Option<Symbols>> {
    for _ in 0..=WIDEST_GAP {
        let Some(line) = input.line(cursor)?.filter(|line| !line.too_long) else { break };
        if !matches!(row::classify(&line.text, line.number), Kind::Blank | Kind::Border) {
            return Ok(Some(Symbols::of(&line)));
        }
        cursor = line.next;
    }
    Ok(None)
}
