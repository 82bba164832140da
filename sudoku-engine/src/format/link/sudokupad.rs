//! SudokuPad's object, which is a grid and a picture, and states hardly any rule.

use serde_json::Value;

use super::draft::{self, Draft};
use super::part::Part;
use super::picture::{Outline, Shape, Stroke, colour};
use super::seal;
use super::values::{self, cell_at, integer, is_set, length, list, text, unexpected};
use crate::board::glyph::{Point, Rgb, point};
use crate::board::{Cell, CellSet, Clue, RuleKind};
use crate::format::error::Fault;
use crate::names::excerpt;

/// Where the grid lies on a board that may have a margin.
#[derive(Clone, Copy)]
struct Window {
    top: i32,
    left: i32,
    size: usize,
}

impl Window {
    fn cell(self, (row, column): (i32, i32)) -> Option<Cell> {
        cell_at((row.checked_sub(self.top)?, column.checked_sub(self.left)?), self.size)
    }

    fn point(self, at: &Value) -> Result<Point, Fault> {
        let (down, right) =
            length(&at[0]).zip(length(&at[1])).ok_or_else(|| unexpected(at, "a point"))?;
        Ok(point(right - self.left as f32, down - self.top as f32))
    }
}

/// The items of a list. Compact text cannot tell an empty list from one empty object.
fn items(value: &Value) -> Result<impl Iterator<Item = &Value>, Fault> {
    Ok(list(value)?.iter().filter(|item| item.as_object().is_none_or(|it| !it.is_empty())))
}

fn places(cells: &Value) -> Result<Vec<(i32, i32)>, Fault> {
    items(cells)?.map(|at| Ok((integer(&at[0])?, integer(&at[1])?))).collect()
}

pub(super) fn read(object: &Value) -> Result<Draft, Fault> {
    let rows = list(&object["cells"])?;
    let width = rows.iter().map(|row| row.as_array().map_or(0, Vec::len)).max().unwrap_or(0);
    let (window, mut draft) = grid(&object["regions"], rows.len(), width)?;
    for (row, cells) in (0..).zip(rows) {
        for (column, about) in (0..).zip(list(cells)?) {
            read_cell((row, column), about, window, &mut draft)?;
        }
    }
    let mut details = Details::default();
    for (name, value) in
        ["metadata", "metaData"].iter().flat_map(|key| object[key].as_object()).flatten()
    {
        details.set(name, &text(value), &mut draft);
    }
    for name in items(&object["global"])?.map(text) {
        if !details.set(&name, "true", &mut draft) {
            draft.lacking.push(format!("{:?}", excerpt(&name)));
        }
    }
    for cage in items(&object["cages"])? {
        if !details.take(&text(&cage["value"]), &mut draft) {
            read_cage(cage, window, &mut draft)?;
        }
    }
    let mut solution = symbols(&details.solution);
    if solution.len() == rows.len() * width {
        let mut places = (0..solution.len()).map(|it| ((it / width) as i32, (it % width) as i32));
        solution.retain(|_| places.next().and_then(|place| window.cell(place)).is_some());
    }
    draft.store_solution(&solution);
    if !seal::open(object, &mut draft) {
        read_drawings(object, window, &mut draft)?;
    }
    Ok(draft)
}

/// The regions show where the grid is. Without any, it is the whole board.
fn grid(regions: &Value, rows: usize, columns: usize) -> Result<(Window, Draft), Fault> {
    let regions: Vec<_> = items(regions)?.map(places).collect::<Result<_, _>>()?;
    let span = |pick: fn(&(i32, i32)) -> i32, whole: usize| {
        let all = regions.iter().flatten().map(pick);
        let ends = all.clone().min().zip(all.max());
        ends.map_or((0, whole), |(least, most)| {
            (least, (most.abs_diff(least) as usize).saturating_add(1))
        })
    };
    let ((top, rows), (left, columns)) = (span(|it| it.0, rows), span(|it| it.1, columns));
    let window = Window { top, left, size: draft::side(rows, columns)? };
    let mut numbers = vec![None; window.size * window.size];
    // A region of every cell is only a frame.
    for (number, places) in regions.iter().enumerate().filter(|it| it.1.len() != rows * columns) {
        for cell in places.iter().filter_map(|&place| window.cell(place)) {
            numbers[cell.index(window.size)] = Some(number);
        }
    }
    let mut draft = Draft::new(draft::base(&numbers, window.size)?);
    draft.picture.is_all = true;
    Ok((window, draft))
}

fn read_cell(
    place: (i32, i32),
    about: &Value,
    window: Window,
    draft: &mut Draft,
) -> Result<(), Fault> {
    if ["pencilMarks", "centremarks", "candidates"].iter().any(|key| is_set(&about[key])) {
        draft.picture.others.push("cell with pencil marks".into());
    }
    match (text(&about["value"]), window.cell(place)) {
        (value, _) if value.is_empty() => {}
        (value, Some(cell)) => draft.give(cell, &value)?,
        (value, None) => {
            let centre =
                point(place.1 as f32 - window.left as f32, place.0 as f32 - window.top as f32);
            draft.picture.shapes.push(Shape::words(centre + point(0.5, 0.5), value));
        }
    }
    Ok(())
}

fn read_cage(cage: &Value, window: Window, draft: &mut Draft) -> Result<(), Fault> {
    let is_hidden = is_set(&cage["hidden"]) || cage["type"] == "rowcol";
    let cells: Option<Vec<Cell>> =
        places(&cage["cells"])?.into_iter().map(|it| window.cell(it)).collect();
    let Some(cells) = cells else {
        draft.picture.others.push("cage outside the grid".into());
        return Ok(());
    };
    let label = text(if is_set(&cage["value"]) { &cage["value"] } else { &cage["sum"] });
    if !is_hidden || !label.is_empty() {
        draft.picture.outlines.push(Outline { cells, label });
        return Ok(());
    }
    // A hidden cage tells the page which cells clash, and many only repeat a house.
    let set: CellSet = cells.iter().copied().collect();
    if !is_set(&cage["unique"]) || draft.base.houses().iter().any(|it| set.is_subset(it.cells())) {
        return Ok(());
    }
    let is_it =
        |part: &Part| part.clue().is_some_and(|it| set == it.cells.iter().copied().collect());
    let diagonal =
        [true, false].map(|rises| Part::diagonal(rises, window.size)).into_iter().find(is_it);
    draft.add([diagonal.unwrap_or_else(|| Part::apart(&cells, window.size))])
}

fn read_drawings(object: &Value, window: Window, draft: &mut Draft) -> Result<(), Fault> {
    if !object["foglight"].is_null() || is_set(&object["triggereffect"]) {
        draft.note_fog();
    }
    let picture = &mut draft.picture;
    for (key, has_head) in [("lines", false), ("arrows", true)] {
        for line in items(&object[key])? {
            let points: Vec<_> =
                items(&line["wayPoints"])?.map(|at| window.point(at)).collect::<Result<_, _>>()?;
            let width = length(&line["thickness"]).unwrap_or_default();
            let colour =
                if line["color"].is_null() { Some(Rgb::BLACK) } else { colour(&line["color"]) };
            match is_set(&line["d"]) {
                true => picture.others.push("curve".into()),
                false => picture.strokes.extend(colour.map(|colour| Stroke {
                    points,
                    colour,
                    width,
                    has_head,
                })),
            }
        }
    }
    for shape in items(&object["underlays"])?.chain(items(&object["overlays"])?) {
        let [width, height, angle] =
            ["width", "height", "angle"].map(|key| values::length(&shape[key]).unwrap_or_default());
        picture.shapes.push(Shape {
            centre: window.point(&shape["center"])?,
            width,
            height,
            angle,
            is_round: is_set(&shape["rounded"]),
            fill: colour(&shape["backgroundColor"]),
            outline: colour(&shape["borderColor"]),
            text: text(&shape["text"]),
        });
    }
    Ok(())
}

/// The cells of a solution, which have a character each unless commas part them.
pub(super) fn symbols(solution: &str) -> Vec<String> {
    match solution.contains(',') {
        true => solution.split(',').map(|symbol| symbol.trim().into()).collect(),
        false => solution.chars().filter(|it| !it.is_whitespace()).map(String::from).collect(),
    }
}

/// What is said about a puzzle, in its metadata or in cages with a value such as `title: …`.
#[derive(Default)]
pub(super) struct Details {
    pub(super) solution: String,
}

impl Details {
    /// Takes in the value of a cage, if it is such a detail and not a label.
    pub(super) fn take(&mut self, value: &str, draft: &mut Draft) -> bool {
        if ["fow", "foglight"].iter().any(|fog| value.eq_ignore_ascii_case(fog)) {
            draft.note_fog();
            return true;
        }
        let is_name =
            |name: &str| name.len() > 2 && name.bytes().all(|it| it.is_ascii_alphanumeric());
        let detail = value.split_once(':').filter(|(name, _)| is_name(name));
        detail.map(|(name, text)| self.set(name, text.trim(), draft)).is_some()
    }

    /// Takes in one detail, and says whether its name is known.
    fn set(&mut self, name: &str, text: &str, draft: &mut Draft) -> bool {
        let is_on = is_set(&text.into());
        let switch = |rule| is_on.then(|| Part::from(Clue::new(rule)));
        match name.to_ascii_lowercase().as_str() {
            "title" => draft.title = text.into(),
            "author" => draft.author = text.into(),
            "solution" => self.solution = text.into(),
            "rules" if draft.text.is_empty() => draft.text = text.into(),
            "rules" if draft.text != text => draft.text.extend(["\n", text]),
            "antiknight" => draft.parts.extend(switch(RuleKind::AntiKnight)),
            "antiking" => draft.parts.extend(switch(RuleKind::AntiKing)),
            "norowcol" if is_on => {
                draft.lacking.push("rows and columns that are not houses".into())
            }
            "foglight" => draft.note_fog(),
            _ => return false,
        }
        true
    }
}
