//! The object of f-puzzles, in which most rules have keys and the others are drawn.

use std::collections::BTreeSet;

use serde_json::Value;

use super::draft::{self, Draft};
use super::keys::{DIRECTIONS, Form, KEYS, Key};
use super::part::{Negative, Part, once_each};
use super::picture::{Outline, Shape, Stroke, colour};
use super::values::{self, cell_at, each, is_set, length, list, text, unexpected};
use super::{seal, sudokupad};
use crate::board::glyph::{Point, point};
use crate::board::{Cell, Clue, DigitSet, Limit, RuleKind};
use crate::format::error::Fault;
use crate::names::excerpt;

/// Keys that are read apart from the rules, or are settings.
#[rustfmt::skip]
const NOT_RULES: &[&str] = &[
    "size", "grid", "title", "author", "ruleset", "solution", "line", "circle", "rectangle", "text",
    "cage", "negative", "nonconsecutive", "disabledlogic", "truecandidatesoptions",
    "highlightConflicts", "successMessage", seal::KEY,
];

pub(super) fn read(object: &Value) -> Result<Draft, Fault> {
    let rows = each(&object["grid"], |row| Ok(list(row)?.to_vec()))?;
    let size = rows.iter().try_fold(0, |_, row| draft::side(rows.len(), row.len()))?;
    let (size, cells) = (draft::side(size, size)?, rows.concat());
    let region = |(cell, usual): (&Value, _)| match cell.get("region") {
        None => usual,
        Some(region) => text(region).parse().ok(),
    };
    let regions: Vec<_> = cells.iter().zip(draft::usual_regions(size)).map(region).collect();
    let mut draft = Draft::new(draft::base(&regions, size)?);
    [draft.title, draft.author, draft.text] =
        ["title", "author", "ruleset"].map(|key| text(&object[key]));
    read_cells(&cells, &mut draft)?;
    match &object["solution"] {
        Value::Array(digits) => draft.store_solution(&digits.iter().map(text).collect::<Vec<_>>()),
        line => draft.store_solution(&sudokupad::symbols(&text(line))),
    }
    if seal::open(object, &mut draft) {
        return Ok(draft);
    }
    for (name, value) in object.as_object().into_iter().flatten().filter(|(_, it)| is_set(it)) {
        read_key(name, value, &mut draft)?;
    }
    read_negatives(object, &mut draft)?;
    read_drawings(object, &mut draft)?;
    Ok(draft)
}

fn read_cells(cells: &[Value], draft: &mut Draft) -> Result<(), Fault> {
    let size = draft.size();
    for (cell, about) in Cell::all(size).zip(cells) {
        if is_set(&about["given"]) && !text(&about["value"]).is_empty() {
            draft.give(cell, &text(&about["value"]))?;
        }
        let marks = each(&about["givenPencilMarks"], |mark| values::digit(&text(mark), size))?;
        if !marks.is_empty() {
            draft.parts.push(Part::Limit(cell, Limit::Digits(DigitSet::from_iter(marks))));
        }
        let fill = colour(&about["c"]).or_else(|| colour(&about["cArray"][0]));
        draft.picture.shapes.extend(fill.map(|fill| Shape::shading(cell, fill)));
    }
    // Digits that are not given are someone's progress, and once there are all, the solution.
    let all_have = |key| cells.iter().all(|cell| is_set(&cell[key]));
    if all_have("value") && !all_have("given") {
        draft.store_solution(&cells.iter().map(|cell| text(&cell["value"])).collect::<Vec<_>>());
    }
    Ok(())
}

fn read_key(name: &str, value: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let size = draft.size();
    let limits = |limit| each(value, |entry| Ok(Part::Limit(cell(&entry["cell"], size)?, limit)));
    let parts = match name {
        _ if NOT_RULES.contains(&name) => Vec::new(),
        "diagonal+" | "diagonal-" => vec![Part::diagonal(name == "diagonal+", size)],
        "odd" => limits(Limit::Odd)?,
        "even" => limits(Limit::Even)?,
        "extraregion" => {
            each(value, |entry| Ok(Part::apart(&cells(&entry["cells"], size)?, size)))?
        }
        _ => {
            match (name, KEYS.iter().find(|key| key.name == name)) {
                (_, Some(key)) => read_clues(key, value, draft)?,
                ("disjointgroups", _) => draft.add_colour_groups(),
                ("fogofwar" | "foglight", _) => draft.note_fog(),
                _ => draft.lacking.push(format!("{:?}", excerpt(name))),
            }
            Vec::new()
        }
    };
    draft.add(parts)
}

fn read_clues(key: &Key, value: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let (size, clue) = (draft.size(), Clue::new(key.rule));
    match key.form {
        Form::Switch => draft.add([clue.into()]),
        Form::EachCell => {
            let cells = each(value, |entry| cell(&entry["cell"], size))?;
            draft.add([clue.along(once_each(&cells)).into()])
        }
        _ => list(value)?.iter().try_for_each(|entry| match entry_parts(key, entry, size)? {
            Some(parts) => draft.add(parts),
            None => {
                draft.picture.others.push(format!("{} without a plain number", key.name));
                Ok(())
            }
        }),
    }
}

/// What one entry of a key asks, or `None` if only the text can explain its value.
fn entry_parts(key: &Key, entry: &Value, size: usize) -> Result<Option<Vec<Part>>, Fault> {
    let (rule, label) = (key.rule, text(&entry["value"]));
    let value = match (rule, label.as_str()) {
        (RuleKind::Xv, "X" | "x") => Some(10),
        (RuleKind::Xv, "V" | "v") => Some(5),
        (RuleKind::Xv, "") => return Ok(Some(Vec::new())),
        _ => label.parse::<u16>().ok().map(i32::from),
    };
    let needs_value = key.form == Form::Outside || rule == RuleKind::LittleKiller;
    if value.is_none() && (needs_value || !label.is_empty()) {
        return Ok(None);
    }
    let listed = cells(&entry["cells"], size)?;
    let along = |cells: Vec<Cell>| Clue { value, ..Clue::new(rule).along(cells) };
    let clue = match rule {
        _ if key.form == Form::Lines => {
            let part = |line: &Vec<Cell>| match rule {
                RuleKind::Arrow => Part::arrow(&listed, line),
                _ => Part::line(rule, line, value),
            };
            let lines = each(&entry["lines"], |line| cells(line, size))?;
            let parts: Vec<Part> = lines.iter().filter_map(part).collect();
            // A bulb alone is a circle that stands for something else.
            return Ok(Some(parts).filter(|parts| rule != RuleKind::Arrow || !parts.is_empty()));
        }
        _ if key.form == Form::Outside => {
            let line = values::line_from(place(&entry["cell"])?, size);
            along(line.ok_or_else(|| unexpected(&entry["cell"], "a place beside the grid"))?)
        }
        RuleKind::LittleKiller if listed.is_empty() => {
            let way = DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name);
            let (_, step) = way.ok_or_else(|| unexpected(&entry["direction"], "a direction"))?;
            let (row, column) = place(&entry["cell"])?;
            along(values::ray((row + step.0, column + step.1), *step, size))
        }
        RuleKind::Distinct => return Ok(Some(vec![Part::cage(&listed, value)])),
        RuleKind::Clone => {
            Clue { groups: vec![listed, cells(&entry["cloneCells"], size)?], ..Clue::new(rule) }
        }
        RuleKind::Quadruple => {
            let digits = each(&entry["values"], |digit| values::digit(&text(digit), size))?;
            if digits.is_empty() {
                return Ok(None);
            }
            Clue { digits, ..along(listed) }
        }
        _ => along(listed),
    };
    Ok(Some(vec![clue.into()]))
}

fn read_negatives(object: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let mut names = each(&object["negative"], |name| Ok(text(name)))?;
    names.extend(is_set(&object["nonconsecutive"]).then(|| "nonconsecutive".into()));
    for name in BTreeSet::from_iter(names) {
        let marks = draft.parts.iter().filter_map(Part::clue);
        match negative(&name, marks.clone()) {
            Some(negative) => {
                let clue = negative.clue(marks, draft.size());
                draft.add(clue.map(Part::from))?;
            }
            None if name == "foglight" => draft.note_fog(),
            None => draft.lacking.push(format!("a negative {:?}", excerpt(&name))),
        }
    }
    Ok(())
}

/// The negative rule that f-puzzles means by `name`, in a puzzle that has these `marks`.
pub(super) fn negative<'a>(name: &str, marks: impl Iterator<Item = &'a Clue>) -> Option<Negative> {
    let dots = marks.filter(|mark| mark.rule == RuleKind::Ratio);
    let shown: Vec<i32> = dots.map(|dot| dot.value.unwrap_or(2)).collect();
    Some(match name {
        "nonconsecutive" => Negative::usual(RuleKind::Difference),
        "xv" => Negative::usual(RuleKind::Xv),
        "ratio" if shown.is_empty() => Negative::usual(RuleKind::Ratio),
        "ratio" => Negative { values: shown, ..Negative::usual(RuleKind::Ratio) },
        _ => return None,
    })
}

/// Every drawing that is not the picture of a clue that has a key.
fn read_drawings(object: &Value, draft: &mut Draft) -> Result<(), Fault> {
    let added = KEYS.iter().filter(|key| key.mark.is_some());
    let keyed: BTreeSet<&str> = added.flat_map(|key| cell_names(&object[key.name])).collect();
    let keyed_lines: BTreeSet<Vec<&str>> = (KEYS.iter().filter(|key| key.form == Form::Lines))
        .flat_map(|key| object[key.name].as_array().into_iter().flatten())
        .flat_map(|entry| entry["lines"].as_array().into_iter().flatten().map(either_way))
        .collect();
    let is_own = |entry: &&Value| {
        let marks = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
        !marks.iter().any(|mark| is_set(&entry[mark]))
            || !cell_names(entry).iter().all(|name| keyed.contains(name))
    };
    let drawn = |key: &str| list(&object[key]).map(|entries| entries.iter().filter(is_own));
    for entry in drawn("line")? {
        for line in
            list(&entry["lines"])?.iter().filter(|it| !keyed_lines.contains(&either_way(it)))
        {
            let (points, width) =
                (each(line, middle)?, length(&entry["width"]).unwrap_or_default());
            let stroke = |colour| Stroke { points, colour, width, has_head: false };
            draft.picture.strokes.extend(colour(&entry["outlineC"]).map(stroke));
        }
    }
    for key in ["circle", "rectangle", "text"] {
        for entry in drawn(key)? {
            let points = each(&entry["cells"], middle)?;
            let sum = points.iter().fold(point(0.0, 0.0), |sum, &at| sum + at);
            let [width, height, angle] =
                ["width", "height", "angle"].map(|key| length(&entry[key]).unwrap_or_default());
            draft.picture.shapes.push(Shape {
                centre: sum * (points.len().max(1) as f32).recip(),
                width,
                height,
                angle,
                is_round: key == "circle",
                fill: colour(&entry["baseC"]),
                outline: colour(&entry["outlineC"]),
                text: text(&entry["value"]),
            });
        }
    }
    let mut details = sudokupad::Details::default();
    for entry in drawn("cage")? {
        let label = text(&entry["value"]);
        if !details.take(&label, draft) {
            let cells = cells(&entry["cells"], draft.size())?;
            draft.picture.outlines.push(Outline { cells, label });
        }
    }
    draft.store_solution(&sudokupad::symbols(&details.solution));
    Ok(())
}

/// Every name of a cell in `value`.
fn cell_names(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(cell_names).collect(),
        Value::Object(entries) => entries.values().flat_map(cell_names).collect(),
        _ => value.as_str().filter(|name| parse_place(name).is_some()).into_iter().collect(),
    }
}

/// The cells of a line, the same from whichever end it was drawn.
fn either_way(line: &Value) -> Vec<&str> {
    let names = cell_names(line);
    names.iter().rev().copied().collect::<Vec<_>>().min(names)
}

fn parse_place(name: &str) -> Option<(i32, i32)> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((i32::from(row.parse::<i8>().ok()?) - 1, i32::from(column.parse::<i8>().ok()?) - 1))
}

/// The row and column of a name such as `R1C1`, from 0. It may be outside the grid.
fn place(name: &Value) -> Result<(i32, i32), Fault> {
    name.as_str().and_then(parse_place).ok_or_else(|| unexpected(name, "a cell"))
}

fn middle(name: &Value) -> Result<Point, Fault> {
    place(name).map(|(row, column)| point(column as f32 + 0.5, row as f32 + 0.5))
}

fn cell(name: &Value, size: usize) -> Result<Cell, Fault> {
    let off = || Fault::unsupported(format_args!("the link has a clue on {name}, off its grid"));
    cell_at(place(name)?, size).ok_or_else(off)
}

fn cells(names: &Value, size: usize) -> Result<Vec<Cell>, Fault> {
    each(names, |name| cell(name, size))
}
