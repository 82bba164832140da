//! SudokuPad's object: the grid, its cages, and every other glyph as it is.

use serde_json::{Value, json};

use super::{About, Slab, covered, push, short};
use crate::board::glyph::{Glyph, Layer, Point, Rgb, Shape, centre};
use crate::board::{CageTarget, Cell, HouseKind, Puzzle, RuleKind};
use crate::format::link::seal;
use crate::render::{Glyphs, Style};

/// The pixels in a cell's side, in which strokes and type are measured.
const CELL: f32 = 64.0;

pub(super) fn object(puzzle: &Puzzle, about: &About) -> Value {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let given = |cell| json!({"value": puzzle.givens().get(cell).map(|digit| digit.to_char())});
    let cells: Vec<Value> = rules.cells().map(given).collect();
    let has = |rule| rules.variant().has(rule).then_some(true);
    let mut object = json!({
        "cellSize": short(CELL),
        "cells": Vec::from_iter(cells.chunks(size)),
        "metadata": {
            "title": about.title,
            "author": about.author,
            "rules": about.rules,
            "solution": about.solution,
            "antiknight": has(RuleKind::AntiKnight),
            "antiking": has(RuleKind::AntiKing),
        },
    });
    for house in rules.houses() {
        let cells = Vec::from_iter(house.cells().iter());
        match house.kind() {
            HouseKind::Row | HouseKind::Column => {}
            HouseKind::Box | HouseKind::Region => push(&mut object, "regions", json!(cells)),
            _ => {
                push(&mut object, "cages", json!({"cells": cells, "hidden": true, "unique": true}))
            }
        }
    }
    for cage in rules.cages() {
        if let CageTarget::Sum(sum) = cage.target() {
            let cage = json!({"cells": cage.cells(), "value": sum.to_string(), "sum": sum, "unique": true});
            push(&mut object, "cages", cage);
        }
    }
    let is_drawn_by_the_page =
        |it: &Glyph| it.layer == Layer::Grid || it.rule == Some(RuleKind::Killer);
    for glyph in
        Glyphs::new(rules, &Style::new()).glyphs.iter().filter(|it| !is_drawn_by_the_page(it))
    {
        draw(glyph, size, &mut object);
    }
    // The page keeps a player's progress under this.
    object["id"] = format!("sudoku-rs-{:08x}", seal::check(&object)).into();
    object
}

fn draw(glyph: &Glyph, size: usize, object: &mut Value) {
    let (fill, stroke) = (glyph.fill.map(opaque), glyph.stroke.map(|it| opaque(it.colour)));
    let thickness = glyph.stroke.map(|stroke| short(stroke.width * CELL));
    // The page paints lines between its underlays and its overlays, and a hollow shape hides them.
    let is_over = glyph.layer > Layer::Grid || glyph.fill == Some(Rgb::WHITE);
    let mut shape = |Slab { centre, width, height, angle }, is_round: bool| {
        let shape = json!({
            "center": place(centre),
            "width": short(width),
            "height": short(height),
            "angle": (angle != 0.0).then(|| short(angle)),
            "rounded": is_round.then_some(true),
            "backgroundColor": fill,
            "borderColor": stroke,
            "thickness": thickness,
        });
        push(object, if is_over { "overlays" } else { "underlays" }, shape);
    };
    let square = |centre, side| Slab { centre, width: side, height: side, angle: 0.0 };
    match &glyph.shape {
        &Shape::Circle { centre, radius } => shape(square(centre, 2.0 * radius), true),
        Shape::Text { centre, size, text } => {
            let (at, size) = (place(*centre), short(size * CELL));
            let text = json!({"center": at, "width": 0, "height": 0, "text": text, "fontSize": size, "color": fill});
            push(object, "overlays", text);
        }
        Shape::Path { lines, .. } if glyph.layer == Layer::Shading => {
            covered(lines, size)
                .into_iter()
                .for_each(|cell: Cell| shape(square(centre(cell), 1.0), false));
        }
        Shape::Path { lines, closed: true } if glyph.stroke.is_some_and(|it| it.dash.is_some()) => {
            push(object, "cages", json!({"cells": covered(lines, size)}));
        }
        Shape::Path { lines, closed: true }
            if lines.iter().all(|line| Slab::of(line).is_some()) =>
        {
            lines.iter().filter_map(|line| Slab::of(line)).for_each(|slab| shape(slab, false));
        }
        Shape::Path { lines, closed } => {
            let dashes =
                glyph.stroke.and_then(|it| it.dash).map(|it| it.map(|it| short(it * CELL)));
            for line in lines {
                let points = line.iter().chain(line.first().filter(|_| *closed));
                let line = json!({
                    "wayPoints": Vec::from_iter(points.copied().map(place)),
                    "color": stroke.as_ref().or(fill.as_ref()),
                    "thickness": thickness.clone().unwrap_or(short(0.5)),
                    "fill": fill,
                    "stroke-dasharray": dashes.as_ref().map(|[dash, gap]| format!("{dash} {gap}")),
                    "target": (glyph.layer > Layer::Grid).then_some("overlay"),
                });
                push(object, "lines", line);
            }
        }
    }
}

fn place(at: Point) -> Value {
    json!([short(at.y), short(at.x)])
}

/// The page turns black and white about in its dark theme, and fades others that state no opacity.
fn opaque(colour: Rgb) -> String {
    match colour {
        Rgb::BLACK | Rgb::WHITE => colour.to_string(),
        _ => format!("{colour}ff"),
    }
}
