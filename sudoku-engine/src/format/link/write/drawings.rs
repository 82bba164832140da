//! Glyphs as the drawings of f-puzzles, which can be placed only by naming cells.

use serde_json::{Value, json};

use super::{Slab, covered, push, short};
use crate::board::Cell;
use crate::board::glyph::{Glyph, Layer, Point, Shape, point};

/// How far a drawing may be from where its glyph is.
const SLACK: f32 = 0.026;
const CLEAR: &str = "#00000000";
/// The size of the page's type, in cells, for a text of size 1.
const TYPE_SIZE: f32 = 0.8;

/// A place's name, from a row and a column that count from 0.
pub(super) fn name(row: i32, column: i32) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

pub(super) fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| name(cell.row().into(), cell.column().into())).collect()
}

/// The fewest places whose mean is `at`. There is one ring of them around the grid, and no more.
fn anchors(at: Point, size: usize) -> Option<Vec<String>> {
    let near = |length: f32| Some(length - 0.5).filter(|it| (-1.1..size as f32 + 0.1).contains(it));
    let [row, column] = [near(at.y)?, near(at.x)?].map(|length| length.clamp(-1.0, size as f32));
    let sums = |count: i32| [row, column].map(|length| (length * count as f32).round() as i32);
    let is_close = |&count: &i32| {
        let [rows, columns] = sums(count).map(|sum| sum as f32 / count as f32);
        (rows - row).abs().max((columns - column).abs()) <= SLACK
    };
    let count = (1..20).find(is_close).unwrap_or(20);
    let [rows, columns] = sums(count);
    Some(
        (0..count)
            .map(|it| name((rows + it).div_euclid(count), (columns + it).div_euclid(count)))
            .collect(),
    )
}

pub(super) fn draw(
    glyph: &Glyph,
    mark: Option<&str>,
    size: usize,
    object: &mut Value,
) -> Option<()> {
    let (fill, stroke) =
        (glyph.fill.map(|it| it.to_string()), glyph.stroke.map(|it| it.colour.to_string()));
    let shape = |slab: Slab, fill: &Option<String>| {
        Some(json!({
            "cells": anchors(slab.centre, size)?,
            "width": short(slab.width),
            "height": short(slab.height),
            "angle": (slab.angle != 0.0).then(|| short(slab.angle)),
            "baseC": fill.as_deref().unwrap_or(CLEAR),
            "outlineC": stroke.as_ref().or(fill.as_ref()),
            "fontC": "#000000",
        }))
    };
    let mut drawn = Vec::new();
    match &glyph.shape {
        &Shape::Circle { centre, radius } => {
            drawn.push((
                "circle",
                shape(
                    Slab { centre, width: 2.0 * radius, height: 2.0 * radius, angle: 0.0 },
                    &fill,
                )?,
            ));
        }
        Shape::Text { centre, size: type_size, text } => {
            let (cells, size) = (anchors(*centre, size)?, short(type_size / TYPE_SIZE));
            drawn.push((
                "text",
                json!({"cells": cells, "value": text, "fontC": fill, "size": size}),
            ));
        }
        Shape::Path { lines, .. } if glyph.layer == Layer::Shading => {
            for cell in covered(lines, size) {
                object["grid"][usize::from(cell.row())][usize::from(cell.column())]["c"] =
                    json!(fill);
            }
        }
        Shape::Path { lines, closed: true } if glyph.stroke.is_some_and(|it| it.dash.is_some()) => {
            drawn.push((
                "cage",
                json!({"cells": names(covered(lines, size)), "outlineC": stroke, "fontC": stroke}),
            ));
        }
        Shape::Path { lines, closed } => {
            let width = glyph.stroke.map_or(0.0, |stroke| stroke.width);
            for line in lines {
                let stop = |&at: &Point| anchors(at, size).filter(|places| places.len() == 1);
                if !closed && let Some(stops) = line.iter().map(stop).collect::<Option<Vec<_>>>() {
                    // The page measures a line's width in half cells.
                    drawn.push(("line", json!({"lines": [stops.concat()], "outlineC": stroke, "width": short(2.0 * width)})));
                } else if let Some(slab) =
                    Slab::of(line).or(fill.as_ref().map(|_| bounds(line))).filter(|_| *closed)
                {
                    drawn.push(("rectangle", shape(slab, &fill)?));
                } else {
                    let ends = line.iter().skip(1).chain(line.first().filter(|_| *closed));
                    for (&a, &b) in line.iter().zip(ends) {
                        drawn.push(("rectangle", shape(Slab::along(a, b, width), &stroke)?));
                    }
                }
            }
        }
    }
    for (key, mut entry) in drawn {
        entry["fromConstraint"] = json!(mark);
        push(object, key, entry);
    }
    Some(())
}

/// The smallest upright rectangle around `points`.
fn bounds(points: &[Point]) -> Slab {
    let corner = |pick: fn(f32, f32) -> f32| {
        points
            .iter()
            .copied()
            .reduce(|a, b| point(pick(a.x, b.x), pick(a.y, b.y)))
            .unwrap_or(point(0.0, 0.0))
    };
    let (least, most) = (corner(f32::min), corner(f32::max));
    Slab {
        centre: (least + most) * 0.5,
        width: most.x - least.x,
        height: most.y - least.y,
        angle: 0.0,
    }
}
