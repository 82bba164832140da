//! One item of ISS text: a name and its arguments.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::board::RuleKind::{self, *};
use crate::board::{Cell, Clue, Digit, Limit, Pairs};
use crate::format::error::Fault;
use crate::format::link::part::{Part, once_each};
use crate::format::link::values::{cell_at, digit, ray};
use crate::names::excerpt;

const SEXTETS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Far more than a rule takes, and little enough to be copied for each cell.
const LONGEST_PATTERN: usize = 16 * Clue::MAX_PATTERN_STATES;

pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    arguments: Vec<&'a str>,
    pub(super) size: usize,
}

impl<'a> Item<'a> {
    pub(super) fn new(text: &'a str, size: usize) -> Self {
        let mut words = text.split('~');
        Self { name: words.next().unwrap_or_default(), arguments: words.collect(), size }
    }

    pub(super) fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::damaged(format_args!("the item .{}: {cause}", excerpt(self.name)))
    }

    /// What it asks, or `None` if that is not a rule that we have.
    pub(super) fn parts(&self) -> Result<Option<Vec<Part>>, Fault> {
        if self.arguments.len() > Clue::MAX_COUNT {
            return Err(self.fault(format_args!("it has more than {} arguments", Clue::MAX_COUNT)));
        }
        let (first, size) = (self.argument(0), self.size);
        let one = |clue: Clue| vec![Part::from(clue)];
        let set =
            |rule, skipped| Ok::<_, Fault>(Clue::new(rule).along(once_each(&self.cells(skipped)?)));
        Ok(Some(match self.name {
            "" | "Given" => {
                self.arguments.iter().map(|it| self.given(it)).collect::<Result<_, _>>()?
            }
            "AntiKnight" => one(Clue::new(AntiKnight)),
            "AntiKing" => one(Clue::new(AntiKing)),
            "AntiConsecutive" => one(Clue::new(NonConsecutive)),
            "Diagonal" => vec![Part::diagonal(self.number(first)? > 0, size)],
            "Thermo" => self.line(Thermo, 0, None)?,
            "Renban" => self.line(Renban, 0, None)?,
            "Palindrome" => self.line(Palindrome, 0, None)?,
            "Between" => self.line(Between, 0, None)?,
            "Zipper" => self.line(Zipper, 0, None)?,
            "Entropic" => self.line(Entropic, 0, None)?,
            "RegionSumLine" => self.line(RegionSum, 0, None)?,
            "DoubleArrow" => self.line(DoubleArrow, 0, None)?,
            "Whisper" if self.cell(first).is_ok() => self.line(Whisper, 0, Some(5))?,
            "Whisper" => self.numbered_line(Whisper)?,
            "Modular" => self.numbered_line(Modular)?,
            "Lockout" => self.numbered_line(Lockout)?,
            "SumLine" => self.numbered_line(SumLine)?,
            "Arrow" => self.arrow(1, 0)?,
            "PillArrow" => self.arrow(self.number(first)?.max(0) as usize, 1)?,
            "AllDifferent" => vec![Part::apart(&self.cells(0)?, size)],
            "CountingCircles" => one(set(CountingCircles, 0)?),
            "Indexing" if first == "C" => one(set(ColumnIndex, 1)?),
            "Indexing" if first == "R" => one(set(RowIndex, 1)?),
            "Cage" => self.cage()?,
            "Sum" => one(self.sum()?),
            "EqualSum" => {
                let groups = self.arguments.split(|it| *it == "-").map(|it| self.cells_of(it));
                one(Clue { groups: groups.collect::<Result<_, _>>()?, ..Clue::new(EqualSum) })
            }
            "SameValues" if self.number(first)? + 1 == self.arguments.len() as i32 => {
                let groups = self.cells(1)?.into_iter().map(|cell| vec![cell]).collect();
                one(Clue { groups, ..Clue::new(Clone) })
            }
            "WhiteDot" => self.neighbours(Clue::new(Difference))?,
            "BlackDot" => self.neighbours(Clue::new(Ratio))?,
            "X" => self.neighbours(Clue::new(Xv).valued(10))?,
            "V" => self.neighbours(Clue::new(Xv).valued(5))?,
            "GreaterThan" => self.neighbours(Clue::new(Greater))?,
            "Quad" => one(self.quadruple()?),
            "ContainAtLeast" => {
                one(Clue { digits: self.digits(first.split('_'))?, ..set(Quadruple, 1)? })
            }
            "ContainExact" => {
                let (mut times, cells) = (BTreeMap::new(), self.cells(1)?);
                self.digits(first.split('_'))?
                    .into_iter()
                    .for_each(|it| *times.entry(it).or_default() += 1);
                times
                    .into_iter()
                    .map(|(digit, times)| Part::digit_count(digit, times, &cells))
                    .collect()
            }
            "LookAndSay" => Part::look_and_say(first, &self.cells(1)?)?,
            "Sandwich" => one(Clue::new(Sandwich)
                .along(self.house(self.argument(1))?)
                .valued(self.number(first)?)),
            "XSum" => self.outside(XSum)?,
            "Skyscraper" => self.outside(Skyscraper)?,
            "NumberedRoom" => self.outside(NumberedRoom)?,
            "LittleKiller" => one(self.little_killer()?),
            "Pair" | "Binary" => self.tables(Pairs::Adjacent)?,
            "PairX" | "BinaryX" => self.tables(Pairs::All)?,
            "Regex" if first.len() > LONGEST_PATTERN => {
                return Err(self.fault("its pattern is too long"));
            }
            "Regex" => {
                let pattern = URL_SAFE_NO_PAD.decode(first.trim_end_matches('='));
                let pattern = pattern.map_err(|_| self.fault("its pattern is not base64"))?;
                let pattern = String::from_utf8_lossy(&pattern).split_whitespace().collect();
                self.on_each_line(Clue { pattern, ..Clue::new(Regex) }, 1)?
            }
            _ => return Ok(None),
        }))
    }

    /// Whether it names one of the extra cells that `Var` and `ChaosConstruction` add.
    pub(super) fn has_variables(&self) -> bool {
        self.arguments.iter().any(|it| it.starts_with('V') || it.starts_with("CC"))
    }

    fn argument(&self, place: usize) -> &'a str {
        self.arguments.get(place).copied().unwrap_or_default()
    }

    fn wrong(&self, text: &str, wanted: &str) -> Fault {
        self.fault(format_args!("{:?} is not {wanted}", excerpt(text)))
    }

    fn number(&self, text: &str) -> Result<i32, Fault> {
        text.parse::<i16>().map(i32::from).map_err(|_| self.wrong(text, "a number"))
    }

    fn digits<'t>(&self, texts: impl Iterator<Item = &'t str>) -> Result<Vec<Digit>, Fault> {
        texts.map(|text| digit(text, self.size)).collect()
    }

    fn cell(&self, text: &str) -> Result<Cell, Fault> {
        let cell = match *text.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => {
                coordinate(row).zip(coordinate(column)).and_then(|place| cell_at(place, self.size))
            }
            _ => None,
        };
        cell.ok_or_else(|| self.wrong(text, "a cell of the grid"))
    }

    fn cells_of(&self, texts: &[&str]) -> Result<Vec<Cell>, Fault> {
        texts.iter().map(|text| self.cell(text)).collect()
    }

    /// The arguments but the first few, as cells.
    fn cells(&self, skipped: usize) -> Result<Vec<Cell>, Fault> {
        self.cells_of(self.arguments.get(skipped..).unwrap_or_default())
    }

    /// The cells of a row such as `R3` or a column such as `C3`, from the left or the top.
    fn house(&self, text: &str) -> Result<Vec<Cell>, Fault> {
        let cells = match *text.as_bytes() {
            [b'R' | b'r', row] => coordinate(row).map(|row| ray((row, 0), (0, 1), self.size)),
            [b'C' | b'c', column] => coordinate(column).map(|it| ray((0, it), (1, 0), self.size)),
            _ => None,
        };
        cells.filter(|cells| !cells.is_empty()).ok_or_else(|| self.wrong(text, "a row or a column"))
    }

    fn given(&self, text: &str) -> Result<Part, Fault> {
        let (cell, digits) =
            text.split_once('_').ok_or_else(|| self.wrong(text, "a cell and its digits"))?;
        let digits = self.digits(digits.split('_'))?.into_iter().collect();
        Ok(Part::Limit(self.cell(cell)?, Limit::Digits(digits)))
    }

    fn line(&self, rule: RuleKind, skipped: usize, value: Option<i32>) -> Result<Vec<Part>, Fault> {
        let texts = self.arguments.get(skipped..).unwrap_or_default();
        let looped = texts.strip_suffix(&["LOOP"]);
        let mut cells = self.cells_of(looped.unwrap_or(texts))?;
        cells.extend(looped.and(cells.first().copied()));
        Ok(Vec::from_iter(Part::line(rule, &cells, value)))
    }

    fn numbered_line(&self, rule: RuleKind) -> Result<Vec<Part>, Fault> {
        self.line(rule, 1, Some(self.number(self.argument(0))?))
    }

    fn arrow(&self, bulb: usize, skipped: usize) -> Result<Vec<Part>, Fault> {
        let cells = self.cells(skipped)?;
        let (bulb, shaft) = cells.split_at(bulb.min(cells.len()));
        Ok(vec![Clue { bulb: bulb.into(), ..Clue::new(Arrow).along(shaft.iter().copied()) }.into()])
    }

    /// A cell that is listed twice is added twice.
    fn cage(&self) -> Result<Vec<Part>, Fault> {
        let (total, cells) = (self.argument(0), self.cells(1)?);
        let total = if total.is_empty() { 0 } else { self.number(total)? };
        Ok(match total != 0 && (total < 0 || once_each(&cells).len() < cells.len()) {
            true => {
                vec![Part::cage(&cells, None), Clue::new(Sum).along(cells).valued(total).into()]
            }
            false => vec![Part::cage(&cells, Some(total))],
        })
    }

    fn sum(&self) -> Result<Clue, Fault> {
        let first = self.argument(0);
        let (total, weights) = first.split_once("_=").unwrap_or((first, ""));
        let weights = weights.split('_').filter(|it| !it.is_empty()).map(|it| self.number(it));
        let clue = Clue::new(Sum).along(self.cells(1)?).valued(self.number(total)?);
        Ok(Clue { weights: weights.collect::<Result<_, _>>()?, ..clue })
    }

    /// A clue like `mark` on each pair of neighbours among its cells.
    fn neighbours(&self, mark: Clue) -> Result<Vec<Part>, Fault> {
        let (cells, mut parts) = (once_each(&self.cells(0)?), Vec::new());
        for (place, &first) in cells.iter().enumerate() {
            let later = first.neighbours(self.size).filter(|cell| cells[place..].contains(cell));
            parts.extend(later.map(|second| Part::from(mark.clone().along([first, second]))));
        }
        Ok(parts)
    }

    fn quadruple(&self) -> Result<Clue, Fault> {
        let corner = self.cell(self.argument(0))?;
        let cells =
            [0, 1, 2, 3].map(|it| Cell::new(corner.row() + it / 2, corner.column() + it % 2));
        let digits = self.digits(self.arguments.iter().skip(1).copied())?;
        match cells[3].index_in(self.size) {
            Some(_) => Ok(Clue { digits, ..Clue::new(Quadruple).along(cells) }),
            None => Err(self.wrong(self.argument(0), "the top left cell of a block")),
        }
    }

    fn outside(&self, rule: RuleKind) -> Result<Vec<Part>, Fault> {
        let (mut cells, mut parts) = (self.house(self.argument(0))?, Vec::new());
        for value in [self.argument(1), self.argument(2)] {
            if !value.is_empty() {
                parts.push(Clue::new(rule).along(cells.clone()).valued(self.number(value)?).into());
            }
            cells.reverse();
        }
        Ok(parts)
    }

    fn little_killer(&self) -> Result<Clue, Fault> {
        let (first, last) = (self.cell(self.argument(1))?, self.size as i32 - 1);
        let place = (i32::from(first.row()), i32::from(first.column()));
        let step = match place {
            (_, 0) => (1, 1),
            (0, _) => (1, -1),
            (row, _) if row == last => (-1, 1),
            (_, column) if column == last => (-1, -1),
            _ => return Err(self.wrong(self.argument(1), "a cell at the edge")),
        };
        Ok(Clue::new(LittleKiller)
            .along(ray(place, step, self.size))
            .valued(self.number(self.argument(0))?))
    }

    /// The places of the bits that its first argument sets.
    pub(super) fn bits(&self) -> Result<Vec<usize>, Fault> {
        let (key, mut places) = (self.argument(0), Vec::new());
        for (place, symbol) in key.chars().enumerate() {
            let sextet = SEXTETS.find(symbol).filter(|_| 6 * place < self.size * self.size);
            let sextet = sextet.ok_or_else(|| self.wrong(key, "a set of bits for this grid"))?;
            // The old names swap the last two symbols.
            let sextet = sextet ^ usize::from(sextet >= 62 && self.name.starts_with("Binary"));
            places.extend((0..6).filter(|bit| sextet >> bit & 1 == 1).map(|bit| 6 * place + bit));
        }
        places.retain(|&place| place < self.size * self.size);
        Ok(places)
    }

    pub(super) fn origin(&self) -> Result<Cell, Fault> {
        if self.argument(1).is_empty() { Ok(Cell::new(0, 0)) } else { self.cell(self.argument(1)) }
    }

    fn tables(&self, pairs: Pairs) -> Result<Vec<Part>, Fault> {
        let pair = |bit: usize| [bit / self.size, bit % self.size].map(Digit::from_index);
        let allowed: Vec<_> = self.bits()?.into_iter().map(pair).collect();
        self.on_each_line(Clue { allowed, pairs: Some(pairs), ..Clue::new(PairTable) }, 2)
    }

    /// `clue` on each line that has enough cells. An empty argument or a name starts a new one.
    fn on_each_line(&self, clue: Clue, fewest: usize) -> Result<Vec<Part>, Fault> {
        let texts = self.arguments.get(1..).unwrap_or_default();
        let lines = texts.split(|it| it.is_empty() || it.starts_with('_'));
        let lines = lines.filter(|line| line.len() >= fewest);
        lines.map(|line| Ok(clue.clone().along(self.cells_of(line)?).into())).collect()
    }

    /// The pieces of a jigsaw. One group of another size is the cells that are in none.
    pub(super) fn pieces(&self) -> Result<Vec<Vec<Cell>>, Fault> {
        let layout = self.arguments.last().copied().unwrap_or_default();
        let mut groups = BTreeMap::<char, Vec<Cell>>::new();
        for (cell, symbol) in Cell::all(self.size).zip(layout.chars()) {
            groups.entry(symbol).or_default().push(cell);
        }
        let (pieces, others): (Vec<_>, Vec<_>) =
            groups.into_values().partition(|it| it.len() == self.size);
        match layout.chars().count() == self.size * self.size && others.len() < 2 {
            true => Ok(pieces),
            false => Err(self.wrong(layout, &format!("a layout of pieces of {} cells", self.size))),
        }
    }
}

/// A row or a column, from 0. `a` is the tenth.
fn coordinate(symbol: u8) -> Option<i32> {
    char::from(symbol).to_digit(36).map(|number| number as i32 - 1)
}
