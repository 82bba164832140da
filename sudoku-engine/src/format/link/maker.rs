//! Sudoku Maker's object, in which each kind of rule has a number, and so has each cell.

use std::collections::BTreeMap;

use serde_json::Value;

use super::draft::{self, Draft};
use super::part::{Negative, Part, once_each};
use super::picture::{Outline, Stroke, colour};
use super::values::{self, cell_at, each, integer, is_set, length, list, text, unexpected};
use crate::board::RuleKind::{self, *};
use crate::board::glyph::{Rgb, point};
use crate::board::{Cell, Clue, Digit, Limit};
use crate::format::error::Fault;
use crate::names::excerpt;

const REGIONS: i32 = 1;
const WHITE_DOTS: i32 = 200;
const BLACK_DOTS: i32 = 201;
const ROWS_AND_COLUMNS: i32 = 2003;

pub(super) fn read(puzzle: &Value) -> Result<Draft, Fault> {
    let cells = list(&puzzle["cells"])?;
    let mut constraints =
        each(&puzzle["constraints"], |it| Ok((integer(&it["type"])?, it.clone())))?;
    constraints.retain(|(_, constraint)| !is_set(&constraint["disabled"]));
    let find = |wanted| constraints.iter().find(|(kind, _)| *kind == wanted).map(|it| &it.1);

    let width =
        integer(&puzzle["width"]).map_or(cells.len().isqrt(), |width| width.max(1) as usize);
    let size = draft::side(cells.len().div_ceil(width.max(1)), width)?;
    let [least, most] = [("minDigit", 1), ("maxDigit", size as i32)]
        .map(|(key, usual)| integer(&puzzle[key]).unwrap_or(usual));
    if (least, most) != (1, size as i32) {
        let cause =
            format_args!("the digits of this {size}×{size} grid run from {least} to {most}");
        return Err(Fault::unsupported(cause));
    }
    let regions = find(REGIONS).map_or(&Value::Null, |regions| &regions["regions"]);
    let regions = each(regions, |region| Ok(text(region).parse().ok()))?;
    let mut draft = Draft::new(draft::base(&regions, size)?);
    [draft.title, draft.author, draft.text] =
        ["name", "author", "comment"].map(|key| text(&puzzle[key]));
    if puzzle["type"] == "custom" && find(ROWS_AND_COLUMNS).is_none() {
        draft.lacking.push("rows and columns that are not houses".into());
    }
    for (cell, about) in Cell::all(size).zip(cells).filter(|(_, about)| is_set(&about["given"])) {
        draft.give(cell, &text(&about["value"]))?;
    }
    if cells.iter().all(|cell| is_set(&cell["value"])) {
        draft.store_solution(&cells.iter().map(|cell| text(&cell["value"])).collect::<Vec<_>>());
    }
    for (kind, constraint) in &constraints {
        let parts = Constraint { kind: *kind, value: constraint, size }.read(&mut draft)?;
        draft.add(parts)?;
    }
    let frees = |kind, key| find(kind).is_some_and(|dots| is_set(&dots[key]));
    let negatives = [
        (WHITE_DOTS, Difference, frees(BLACK_DOTS, "overrideNegativeDifferences")),
        (BLACK_DOTS, Ratio, frees(WHITE_DOTS, "overrideNegativeRatios")),
        (202, Xv, false),
    ];
    for (wanted, of, yields_to_any_dot) in negatives {
        let mut values = Vec::new();
        for (_, constraint) in constraints.iter().filter(|(kind, _)| *kind == wanted) {
            values.extend(each(&constraint["negative"], integer)?);
        }
        let marks = draft.parts.iter().filter_map(Part::clue);
        let clue = Negative { of, values, yields_to_any_dot }.clue(marks, size);
        draft.add(clue.map(Part::from))?;
    }
    Ok(draft)
}

#[derive(Clone, Copy)]
struct Constraint<'a> {
    kind: i32,
    value: &'a Value,
    size: usize,
}

impl Constraint<'_> {
    /// Its parts. Whatever else it says goes into `draft`.
    fn read(self, draft: &mut Draft) -> Result<Vec<Part>, Fault> {
        let (value, size) = (self.value, self.size);
        let bare = |rule| vec![Part::from(Clue::new(rule))];
        let limits = |limit| each(&value["cells"], |it| Ok(Part::Limit(self.cell(it)?, limit)));
        let nth = |first: i32, rules: &[RuleKind]| rules[(self.kind - first) as usize];
        Ok(match self.kind {
            0 | REGIONS | ROWS_AND_COLUMNS => Vec::new(),
            10 | 11 => vec![Part::diagonal(self.kind == 11, size)],
            12 => bare(AntiKing),
            13 => bare(AntiKnight),
            15 => bare(NonConsecutive),
            100 => limits(Limit::Even)?,
            101 => limits(Limit::Odd)?,
            102 | 103 => self.set(nth(102, &[Maximum, Minimum]))?,
            200..=202 => self.clues(|clue| self.edge(nth(200, &[Difference, Ratio, Xv]), clue))?,
            300 => self.lines(
                "thermometers",
                if is_set(&value["slow"]) { SlowThermo } else { Thermo },
                None,
            )?,
            301 => each(&value["cages"], |cage| {
                let total = is_set(&cage["value"]).then(|| integer(&cage["value"])).transpose()?;
                Ok(Part::cage(&self.cells(&cage["cells"])?, total))
            })?,
            302 => {
                let groups = each(&value["groups"], |group| self.cells(group))?;
                Vec::from_iter(
                    (groups.len() > 1).then(|| Clue { groups, ..Clue::new(Clone) }.into()),
                )
            }
            303 => self.clues(|clue| self.quadruple(clue))?,
            304 => each(&value["cages"], |cage| {
                Part::look_and_say(&text(&cage["value"]), &self.cells(&cage["cells"])?)
            })?
            .concat(),
            305 => Vec::from_iter(self.some_cells()?.map(|cells| Part::apart(&cells, size))),
            400 => self.lines("lines", Renban, None)?,
            401 => self.lines("lines", Whisper, integer(&value["minDifference"]).ok())?,
            402 | 403 => self.lines("lines", nth(402, &[Palindrome, Between]), None)?,
            404 if is_set(&value["singleRegionTotals"]) => {
                self.region_totals(draft.base.regions())?
            }
            404 => self.lines("lines", RegionSum, None)?,
            406 if self.classes().is_some() => {
                self.lines("lines", self.classes().unwrap_or(Entropic), None)?
            }
            407 => self.lines("lines", Lockout, None)?,
            408 => each(&value["bulbsWithArrows"], |it| {
                let bulb = self.cells(&it["bulbCells"])?;
                each(&it["arrows"], |line| Ok(Part::arrow(&bulb, &self.cells(line)?)))
            })?
            .into_iter()
            .flatten()
            .flatten()
            .collect(),
            409 => self.lines("lines", DoubleArrow, None)?,
            500..=504 => {
                let rule = nth(500, &[LittleKiller, Sandwich, XSum, Skyscraper, NumberedRoom]);
                self.clues(|clue| self.outside(rule, clue))?
            }
            600 | 601 => self.set(nth(600, &[RowIndex, ColumnIndex]))?,
            _ => self.read_other(draft).map(|()| Vec::new())?,
        })
    }

    fn read_other(self, draft: &mut Draft) -> Result<(), Fault> {
        let value = self.value;
        let name = excerpt(&text(if self.kind == 1000 {
            &value["definition"]["name"]
        } else {
            &value["name"]
        }));
        match self.kind {
            14 => draft.add_colour_groups(),
            16 => draft.lacking.push("global entropy".into()),
            405 => draft.lacking.push("sequence lines".into()),
            406 => draft.lacking.push("lines with other classes of digit".into()),
            1000 => draft.lacking.push(format!("{name:?}, which is a program")),
            2000 => {
                let at = |it: &Value| {
                    let at = length(&it["x"]).zip(length(&it["y"]));
                    at.map(|(x, y)| point(x, y)).ok_or_else(|| unexpected(it, "a point"))
                };
                let colour = colour(&value["style"]["color"]).unwrap_or(Rgb::GREY);
                let width = length(&value["style"]["thickness"]).unwrap_or_default();
                let stroke = |line: &Value| {
                    Ok(Stroke { points: each(line, at)?, colour, width, has_head: false })
                };
                draft.picture.strokes.extend(each(&value["lines"], stroke)?);
            }
            2001 => draft.picture.outlines.extend(each(&value["cages"], |cage| {
                Ok(Outline { cells: self.cells(&cage["cells"])?, label: text(&cage["value"]) })
            })?),
            2002 => {
                let symbol =
                    if name.is_empty() { "symbol".into() } else { format!("symbol of {name:?}") };
                draft.picture.others.extend(each(&value["symbols"], |_| Ok(symbol.clone()))?);
            }
            4000 | 4001 => draft.note_fog(),
            kind => draft.lacking.push(format!("the constraint of type {kind}")),
        }
        Ok(())
    }

    /// The row and the column that a number is, with `width` places to a row.
    fn place(number: &Value, width: usize) -> Result<(i32, i32), Fault> {
        integer(number).map(|it| (it.div_euclid(width as i32), it.rem_euclid(width as i32)))
    }

    fn around(self, number: &Value, places: &[(i32, i32)]) -> Result<Vec<Cell>, Fault> {
        let cells: Option<_> = places.iter().map(|&place| cell_at(place, self.size)).collect();
        cells.ok_or_else(|| unexpected(number, "a place in the grid"))
    }

    fn cell(self, number: &Value) -> Result<Cell, Fault> {
        Ok(self.around(number, &[Self::place(number, self.size)?])?[0])
    }

    fn cells(self, numbers: &Value) -> Result<Vec<Cell>, Fault> {
        each(numbers, |number| self.cell(number))
    }

    fn some_cells(self) -> Result<Option<Vec<Cell>>, Fault> {
        Ok(Some(once_each(&self.cells(&self.value["cells"])?)).filter(|cells| !cells.is_empty()))
    }

    fn set(self, rule: RuleKind) -> Result<Vec<Part>, Fault> {
        Ok(Vec::from_iter(self.some_cells()?.map(|cells| Clue::new(rule).along(cells).into())))
    }

    fn lines(self, key: &str, rule: RuleKind, value: Option<i32>) -> Result<Vec<Part>, Fault> {
        let lines = each(&self.value[key], |line| self.cells(line))?;
        Ok(lines.iter().filter_map(|line| Part::line(rule, line, value)).collect())
    }

    fn clues(self, read: impl Fn(&Value) -> Result<Clue, Fault>) -> Result<Vec<Part>, Fault> {
        each(&self.value["clues"], |clue| read(clue).map(Part::from))
    }

    /// A row has a number for each cell's left side, and then one for each bottom side.
    fn edge(self, rule: RuleKind, clue: &Value) -> Result<Clue, Fault> {
        let (half_row, column) = Self::place(&clue["edge"], self.size)?;
        let row = half_row.div_euclid(2);
        let places = match half_row % 2 {
            0 => [(row, column - 1), (row, column)],
            _ => [(row, column), (row + 1, column)],
        };
        Ok(Clue::new(rule)
            .along(self.around(&clue["edge"], &places)?)
            .valued(integer(&clue["value"])?))
    }

    fn quadruple(self, clue: &Value) -> Result<Clue, Fault> {
        let (row, column) = Self::place(&clue["corner"], self.size + 1)?;
        let places = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
        let digits: Vec<Digit> =
            each(&clue["digits"], |digit| values::digit(&text(digit), self.size))?;
        Ok(Clue { digits, ..Clue::new(Quadruple).along(self.around(&clue["corner"], &places)?) })
    }

    fn outside(self, rule: RuleKind, clue: &Value) -> Result<Clue, Fault> {
        let (row, column) = Self::place(&clue["outerCell"], self.size + 2)?;
        let cells = if rule == LittleKiller {
            let slope = -integer(&clue["diagonal"])?.signum();
            let ray = |(down, right)| {
                values::ray((row - 1 + down, column - 1 + right), (down, right), self.size)
            };
            [(slope, 1), (-slope, -1)].map(ray).into_iter().find(|cells| !cells.is_empty())
        } else {
            values::line_from((row - 1, column - 1), self.size)
        };
        let cells =
            cells.ok_or_else(|| unexpected(&clue["outerCell"], "a place beside the grid"))?;
        Ok(Clue::new(rule).along(cells).valued(integer(&clue["value"])?))
    }

    /// Region sum lines on which all the visits to a region are one piece.
    fn region_totals(self, regions: &[u8]) -> Result<Vec<Part>, Fault> {
        let part = |line: &Vec<Cell>| {
            let mut pieces = BTreeMap::<u8, Vec<Cell>>::new();
            for cell in once_each(line) {
                pieces.entry(regions[cell.index(self.size)]).or_default().push(cell);
            }
            let groups: Vec<_> = pieces.into_values().collect();
            (groups.len() > 1).then(|| Clue { groups, ..Clue::new(EqualSum) }.into())
        };
        Ok(each(&self.value["lines"], |line| self.cells(line))?.iter().filter_map(part).collect())
    }

    /// The rule whose classes of digit these are. Bit *d* of a class is the digit *d*.
    fn classes(self) -> Option<RuleKind> {
        let mut groups = each(&self.value["groups"], integer).ok()?;
        groups.sort_unstable();
        let size = self.size as i32;
        let are = |count: i32, class_of: &dyn Fn(i32) -> i32| {
            let mask =
                |class| (1..=size).filter(|&it| class_of(it) == class).map(|it| 1 << it).sum();
            let mut masks: Vec<i32> = (0..count).map(mask).collect();
            masks.sort_unstable();
            masks == groups
        };
        let kinds = [
            (Entropic, size % 3 == 0 && are(3, &|digit| (digit - 1) / (size / 3))),
            (Modular, are(3, &|digit| digit % 3)),
            (ParityLine, are(2, &|digit| digit % 2)),
        ];
        kinds.into_iter().find_map(|(rule, fits)| fits.then_some(rule))
    }
}
