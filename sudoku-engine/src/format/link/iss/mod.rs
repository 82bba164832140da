//! The text of Interactive Sudoku Solver: a run of items such as `.Thermo~R1C1~R1C2`.

mod item;

use std::collections::BTreeMap;

use self::item::Item;
use super::draft::{self, Draft, check_count};
use super::part::{Negative, Part};
use super::values::cell_at;
use crate::board::{Cell, Clue, DigitSet, Limit, RuleKind};
use crate::format::Record;
use crate::format::error::Fault;
use crate::names::excerpt;

/// How many blocks may be open at once.
const DEEPEST: usize = 2 * Clue::MAX_NESTING;

/// Whether `line` starts with an item, and not with a blank of a grid.
pub(in crate::format) fn begins(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('.') else { return false };
    let rest = rest.trim_start_matches('.');
    let (name, after) =
        rest.split_at(rest.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(rest.len()));
    // Letters up to P, and X, may be cells in either case.
    let is_word = name.contains(|it| matches!(it, 'q'..='w' | 'y' | 'z')) || name == "And";
    let is_name = name.starts_with(char::is_uppercase) && is_word;
    let after = after.trim_start();
    after.starts_with('~') || is_name && (after.is_empty() || after.starts_with('.'))
}

/// Whether `line` carries on from `text`, whose last item may be broken across lines.
pub(in crate::format) fn continues(text: &str, line: &str) -> bool {
    begins(line) || text.trim_end().ends_with('~') || line.contains('~') && !line.contains("://")
}

/// The puzzle of `text`, still to be settled.
pub(in crate::format) fn read(text: &str) -> Result<Record, Fault> {
    draft(text)?.into_record()
}

pub(super) fn draft(text: &str) -> Result<Draft, Fault> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    let Some(items) = text.strip_prefix('.') else {
        return Err(Fault::damaged(format_args!("{:?} is not an item of ISS", excerpt(&text))));
    };
    let size = size(items)?;
    let items: Vec<Item> =
        items.split('.').filter(|it| !it.is_empty()).map(|item| Item::new(item, size)).collect();
    check_count(items.len(), "rules")?;
    let mut draft = grid(&items, size)?;
    let parts = Blocks { draft: &mut draft, open: Vec::new(), closed: Vec::new() }.read(&items)?;
    add_with_givens(parts, &mut draft)?;
    let strict = [
        ("StrictKropki", RuleKind::Difference),
        ("StrictKropki", RuleKind::Ratio),
        ("StrictXV", RuleKind::Xv),
    ];
    for (_, of) in strict.into_iter().filter(|(name, _)| items.iter().any(|it| it.name == *name)) {
        let clue = Negative::usual(of).clue(draft.parts.iter().filter_map(Part::clue), size);
        draft.add(clue.map(Part::from))?;
    }
    draft.is_whole = true;
    Ok(draft)
}

fn size(items: &str) -> Result<usize, Fault> {
    let mut shapes = items.split('.').filter_map(|item| item.strip_prefix("Shape~"));
    let shape = shapes.next().unwrap_or("9x9");
    if shapes.any(|other| other != shape) {
        return Err(Fault::ambiguous(
            "the text has two shapes; name the format lines if each line is a puzzle",
        ));
    }
    let mut arguments = shape.split('~');
    let sides = arguments.next().and_then(|it| it.split_once('x'));
    let sides = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) =
        sides.ok_or_else(|| Fault::damaged(format_args!("{:?} is not a shape", excerpt(shape))))?;
    let size = draft::side(rows, columns)?;
    let is_usual = |it: &str| it.is_empty() || it.trim_start_matches("1-") == size.to_string();
    match arguments.all(is_usual) {
        true => Ok(size),
        false => Err(Fault::unsupported(format_args!(
            "the Shape {:?} has other digits than 1 to {size}, or no rows and columns",
            excerpt(shape)
        ))),
    }
}

/// The rows, columns, boxes and jigsaw pieces. The pieces are regions only if there are no boxes.
fn grid(items: &[Item], size: usize) -> Result<Draft, Fault> {
    let named = |name: &'static str| items.iter().filter(move |item| item.name == name);
    let pieces = named("Jigsaw").map(Item::pieces).collect::<Result<Vec<_>, _>>()?.concat();
    let is_prime = crate::board::BoxShape::for_size(size).is_err();
    let has_boxes = named("NoBoxes").next().is_none() && !is_prime;
    let piece_of = |cell| pieces.iter().position(|piece| piece.contains(&cell));
    let mut regions: Vec<_> = Cell::all(size).map(piece_of).collect();
    let is_jigsaw = !has_boxes && pieces.len() == size && !regions.contains(&None);
    if !is_jigsaw {
        regions = if has_boxes { draft::usual_regions(size) } else { Vec::new() };
    }
    let mut draft = Draft::new(draft::base(&regions, size)?);
    if !is_jigsaw {
        draft.add(pieces.into_iter().map(Part::House))?;
    }
    if regions.is_empty() && named("RegionSumLine").next().is_some() {
        return Err(Fault::unsupported("a RegionSumLine needs boxes, or a jigsaw of every cell"));
    }
    Ok(draft)
}

/// Adds `parts`, in which a cell that is limited to one digit is a given.
fn add_with_givens(parts: Vec<Part>, draft: &mut Draft) -> Result<(), Fault> {
    let mut allowed = BTreeMap::<Cell, DigitSet>::new();
    for part in &parts {
        if let &Part::Limit(cell, Limit::Digits(digits)) = part {
            *allowed.entry(cell).or_insert(digits) &= digits;
        }
    }
    let size = draft.size();
    for (cell, digit) in allowed.iter().filter_map(|(cell, digits)| Some((cell, digits.single()?)))
    {
        draft.givens.values_mut()[cell.index(size)] = digit.get();
    }
    let is_given = |part: &Part| matches!(part, Part::Limit(cell, _) if allowed[cell].len() == 1);
    draft.add(parts.into_iter().filter(|part| !is_given(part)))
}

/// An `Or`, an `And` or a `Replicate`, with the parts of each item in it so far.
struct Block<'a> {
    item: &'a Item<'a>,
    inner: Vec<Vec<Part>>,
    /// Whether it has an item that cannot be read, without which a choice would be too narrow.
    is_spoilt: bool,
}

struct Blocks<'a> {
    draft: &'a mut Draft,
    open: Vec<Block<'a>>,
    closed: Vec<Part>,
}

impl<'a> Blocks<'a> {
    fn pass_over(&mut self, name: String) -> Vec<Part> {
        self.draft.lacking.push(name);
        self.open.iter_mut().for_each(|block| block.is_spoilt = true);
        Vec::new()
    }

    fn read(mut self, items: &'a [Item<'a>]) -> Result<Vec<Part>, Fault> {
        let mut weight = 0;
        for item in items {
            let parts = match item.name {
                "Or" | "And" | "Replicate" if self.open.len() < DEEPEST => {
                    self.open.push(Block { item, inner: Vec::new(), is_spoilt: false });
                    continue;
                }
                "Or" | "And" | "Replicate" => {
                    return Err(item.fault("it is inside too many others"));
                }
                "End" => self.open.pop().ok_or_else(|| item.fault("nothing is open"))?.close()?,
                "Shape" | "NoBoxes" | "Jigsaw" | "StrictKropki" | "StrictXV" | "SearchPriority"
                    if self.open.is_empty() =>
                {
                    Vec::new()
                }
                "Windoku" if self.open.is_empty() => vec![Part::Pattern(RuleKind::Windows)],
                "DisjointSets" if self.open.is_empty() => {
                    self.draft.add_colour_groups();
                    continue;
                }
                _ => match item.parts() {
                    Ok(Some(parts)) => parts,
                    Ok(None) => self.pass_over(format!("{:?}", excerpt(item.name))),
                    Err(_) if item.has_variables() => self.pass_over("clues on extra cells".into()),
                    Err(fault) => return Err(fault),
                },
            };
            weight += parts.len();
            check_count(weight, "rules")?;
            match self.open.last_mut() {
                Some(block) => block.inner.push(parts),
                None => self.closed.extend(parts),
            }
        }
        match self.open.last() {
            Some(block) => Err(block.item.fault("it has no End")),
            None => Ok(self.closed),
        }
    }
}

impl Block<'_> {
    fn close(self) -> Result<Vec<Part>, Fault> {
        match self.item.name {
            "And" => Ok(self.inner.concat()),
            "Replicate" => self.replicate(),
            // A choice of which one case asks nothing asks nothing.
            _ if self.is_spoilt || self.inner.iter().any(Vec::is_empty) => Ok(Vec::new()),
            _ => {
                let of = self.inner.into_iter().map(as_one_clue).collect();
                Ok(vec![Clue { of, ..Clue::new(RuleKind::AnyOf) }.into()])
            }
        }
    }

    fn replicate(self) -> Result<Vec<Part>, Fault> {
        let (item, parts) = (self.item, self.inner.concat());
        let origin = item.origin()?;
        let offsets = item.bits()?;
        check_count(offsets.len().saturating_mul(parts.iter().map(clue_count).sum()), "rules")?;
        let mut copies = Vec::new();
        for index in offsets.into_iter().map(|offset| origin.index(item.size) + offset) {
            let down = (index / item.size) as i32 - i32::from(origin.row());
            let right = (index % item.size) as i32 - i32::from(origin.column());
            let is_off = std::cell::Cell::new(false);
            let to = |cell: Cell| {
                let moved = cell_at(
                    (i32::from(cell.row()) + down, i32::from(cell.column()) + right),
                    item.size,
                );
                is_off.set(is_off.get() || moved.is_none());
                moved.unwrap_or(cell)
            };
            copies.extend(parts.iter().map(|part| match part {
                &Part::Limit(cell, limit) => Part::Limit(to(cell), limit),
                _ => as_one_clue(vec![part.clone()]).moved(&to).into(),
            }));
            if is_off.get() {
                return Err(item.fault("it puts a copy off the grid"));
            }
        }
        Ok(copies)
    }
}

fn clue_count(part: &Part) -> usize {
    fn within(clue: &Clue) -> usize {
        1 + clue.listed_cells().count() / Clue::MAX_CELLS
            + clue.of.iter().map(within).sum::<usize>()
    }
    part.clue().map_or(1, within)
}

/// The clue that holds when all of `parts` do.
fn as_one_clue(parts: Vec<Part>) -> Clue {
    let distinct = |cells: &[Cell]| Clue::new(RuleKind::Distinct).along(cells.iter().copied());
    let clues = |part| match part {
        Part::Clue(clue) => vec![*clue],
        Part::House(cells) => vec![distinct(&cells)],
        Part::Cage(cage) => {
            let sum = Clue { rule: RuleKind::Sum, ..distinct(cage.cells()) };
            vec![distinct(cage.cells()), sum.valued(cage.target().value() as i32)]
        }
        Part::Limit(cell, Limit::Digits(digits)) => {
            vec![Clue {
                digits: digits.iter().collect(),
                ..Clue::new(RuleKind::Candidates).along([cell])
            }]
        }
        Part::Limit(..) | Part::Pattern(_) => unreachable!("no item inside a block makes one"),
    };
    let mut of: Vec<Clue> = parts.into_iter().flat_map(clues).collect();
    if of.len() == 1 { of.remove(0) } else { Clue { of, ..Clue::new(RuleKind::AllOf) } }
}
