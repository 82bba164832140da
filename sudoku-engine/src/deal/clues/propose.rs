//! The clue of a rule that a solution allows at a spot.

use super::canvas::{Canvas, Spot};
use super::line::line;
use crate::board::{Cell, Clue, Filled, RuleKind};
use crate::deal::clue_style::{Style, style};
use crate::logic::Level;
use crate::random::Random;
use crate::sorting::Sorting;

const SIDES: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const FEWEST_IN_TWIN: usize = 3;

/// A solution, and what has been drawn on it.
pub(super) struct Setter<'a> {
    pub(super) grid: Filled<'a>,
    pub(super) canvas: Canvas,
    pub(super) level: Level,
}

/// A clue that holds, and that there is room for.
pub(super) struct Proposal {
    pub(super) clue: Clue,
    /// Where it is drawn.
    pub(super) spots: Vec<Spot>,
    /// Of a rule's clues, those with the most are laid first.
    pub(super) merit: i32,
}

impl Setter<'_> {
    pub(super) fn propose(
        &self,
        rule: RuleKind,
        spot: Spot,
        random: &mut Random,
    ) -> Option<Proposal> {
        let frame = self.grid.frame;
        let mut clue = Clue::new(rule);
        clue.value = clue.definition().usual_value(frame);
        let (cell, mut spots) = (spot.cell(frame), vec![spot]);
        let around = |steps: [(i8, i8); 4]| -> Vec<Cell> {
            steps.iter().filter_map(|&step| spot.moved(step).cell(frame)).collect()
        };
        let mut merit = 0;
        match style(rule).filter(|_| self.canvas.is_free(spot))? {
            Style::Line(least, most, growth) => {
                return line(self, clue, cell?, (least, most, growth), random);
            }
            Style::Edge(values) => {
                clue.cells = Some(around(SIDES)).filter(|cells| cells.len() == 2)?;
                clue.cells.order();
                if values.is_empty() && !clue.holds(self.grid) {
                    clue.cells.reverse();
                } else if !values.is_empty() {
                    self.find_value(&mut clue, &mut values.iter().copied())?;
                }
            }
            Style::Peak => {
                clue.cells.push(cell?);
                spots.extend(SIDES.map(|step| spot.moved(step)));
            }
            Style::Corner => {
                clue.cells = Some(around(CORNERS)).filter(|cells| cells.len() == 4)?;
                clue.digits = clue.cells.iter().filter_map(|&it| self.grid.grid.get(it)).collect();
                clue.digits.order();
            }
            Style::Beside { is_two_way } => {
                let sides = &SIDES[..if is_two_way { 2 } else { 4 }];
                clue.cells = sides.iter().find_map(|&step| self.run_from(spot, step))?;
                self.find_value(&mut clue, &mut (0..))?;
            }
            Style::Slant => {
                // Of two diagonals, the shorter tells more.
                let runs =
                    CORNERS.iter().filter_map(|&step| Some((self.run_from(spot, step)?, step)));
                let (cells, step) = runs.min_by_key(|(cells, _)| cells.len())?;
                (merit, clue.cells) = (-(cells.len() as i32), cells);
                spots.push(spot.moved(step));
                self.find_value(&mut clue, &mut (0..))?;
            }
            Style::Twins => {
                clue.groups = self.twins(cell?)?;
                merit = clue.groups[0].len() as i32;
                // No two patches touch, or they would look like one.
                spots = clue.groups.iter().flatten().copied().map(Spot::of).collect();
                spots.extend(spots.clone().iter().flat_map(|it| SIDES.map(|step| it.moved(step))));
            }
            // All the circles are one clue, so only one spot proposes it.
            Style::Tally if spot == Spot(-1, -1) => {
                clue.cells = self.tally(random)?;
                spots.extend(clue.cells.iter().copied().map(Spot::of));
            }
            Style::Tally | Style::Preset | Style::Negative => return None,
        }
        let fits = self.canvas.has_room(&spots) && clue.holds(self.grid);
        fits.then_some(Proposal { clue, spots, merit })
    }

    fn find_value(&self, clue: &mut Clue, values: &mut dyn Iterator<Item = i32>) -> Option<()> {
        loop {
            clue.value = Some(values.next()?);
            if clue.holds(self.grid) {
                return Some(());
            }
        }
    }

    /// The two or more cells that a number outside the grid points along.
    fn run_from(&self, spot: Spot, step: (i8, i8)) -> Option<Vec<Cell>> {
        let frame = self.grid.frame;
        let first = spot.moved(step).moved(step).cell(frame).filter(|_| spot.cell(frame).is_none());
        let cells: Vec<Cell> =
            std::iter::successors(first, |&cell| frame.step(cell, step)).collect();
        (cells.len() > 1).then_some(cells)
    }

    /// The largest patch around `start` whose digits are repeated further down, and that repeat.
    fn twins(&self, start: Cell) -> Option<Vec<Vec<Cell>>> {
        let (grid, frame) = (self.grid, self.grid.frame);
        let is_clear = |cell| {
            let spot = Spot::of(cell);
            self.canvas.is_free(spot) && self.canvas.has_room(&SIDES.map(|step| spot.moved(step)))
        };
        let patches = |other: Cell| {
            let (mut own, mut others) = (vec![start], vec![other]);
            let mut grown = 0;
            while grown < own.len() {
                for step in SIDES {
                    if let Some((a, b)) =
                        frame.step(own[grown], step).zip(frame.step(others[grown], step))
                        && grid.at(a) == grid.at(b)
                        && is_clear(a)
                        && is_clear(b)
                        && !own.contains(&a)
                    {
                        own.push(a);
                        others.push(b);
                    }
                }
                grown += 1;
            }
            let touches = |a: &Cell| a.neighbours(frame.side()).any(|b| others.contains(&b));
            (own.len() >= FEWEST_IN_TWIN && !own.iter().any(touches)).then(|| vec![own, others])
        };
        let repeats = frame.cells().filter(|&cell| cell > start && grid.at(cell) == grid.at(start));
        repeats.filter(|&cell| is_clear(cell)).filter_map(patches).max_by_key(|both| both[0].len())
    }

    /// Cells for most of the smaller digits, at most twice as many in all as a house has.
    fn tally(&self, random: &mut Random) -> Option<Vec<Cell>> {
        let frame = self.grid.frame;
        let mut free: Vec<Cell> =
            frame.cells().filter(|&it| self.canvas.is_free(Spot::of(it))).collect();
        random.shuffle(&mut free);
        let mut cells: Vec<Cell> = Vec::new();
        for digit in frame.each_digit() {
            let holders = free.iter().filter(|&&cell| self.grid.at(cell) == digit);
            if random.below(4) > 0
                && self.grid.times(&free, digit) >= digit
                && cells.len() + digit as usize <= 2 * frame.digits()
            {
                cells.extend(holders.take(digit as usize));
            }
        }
        cells.order();
        (cells.len() >= frame.digits()).then_some(cells)
    }
}
