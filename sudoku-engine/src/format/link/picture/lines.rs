//! Strokes as the cells that they pass, and the shapes at their ends.

use std::collections::BTreeMap;

use super::colour::are_alike;
use super::figure::{Figure, Item, Scene, Sort, coloured, number, place};
use super::{Shape, Stroke};
use crate::board::glyph::{Point, Rgb, centre, point};
use crate::board::{Cell, CellSet, Clue};
use crate::format::link::values::{cell_at, ray};

/// How many strokes one after another may lead from a bulb.
const MOST_FORKS: usize = 8;

type Path = Vec<Cell>;

pub(super) fn read(strokes: &[Stroke], scene: &mut Scene) {
    let (mut arrows, mut kinds) = (Vec::new(), BTreeMap::<_, Vec<Path>>::new());
    for stroke in strokes.iter().filter(|it| it.points.len() > 1 && it.colour != Rgb::WHITE) {
        let mark = match stroke.has_head {
            true => slanted_arrow(stroke, scene).map(|item| (Sort::SlantedArrow, item)),
            false => (diagonal(stroke, scene.size).map(|item| (Sort::Diagonal, item)))
                .or_else(|| chevron(stroke, scene).map(|item| (Sort::Sign, item))),
        };
        match (mark, path(&stroke.points, scene.size)) {
            (Some((sort, item)), _) => scene.add(sort, None, item),
            (_, Some(path)) if stroke.has_head => arrows.push(path),
            (_, Some(path)) => {
                kinds.entry((stroke.colour.0, stroke.width.to_bits())).or_default().push(path)
            }
            _ => scene.others.push(coloured("stroke", Some(stroke.colour))),
        }
    }
    read_arrows(arrows, scene);
    for ((colour, _), mut paths) in kinds {
        paths.sort_unstable();
        paths.dedup();
        let paths = read_thermos(paths, Rgb(colour), scene);
        read_lines(paths, Rgb(colour), scene);
    }
}

/// The cells of a stroke that goes from the middle of one to the middle of the next. A straight
/// stretch may list only its ends, and the stroke's own ends may stop at the rim of a circle.
fn path(points: &[Point], size: usize) -> Option<Path> {
    let mut path: Path = Vec::new();
    for (count, &at) in (1..).zip(points) {
        let (cell, is_end) = (cell_at(place(at), size)?, count == 1 || count == points.len());
        let off = at - centre(cell);
        match off.x.abs().max(off.y.abs()) {
            0.47.. if is_end => return None,
            0.33.. if !is_end => continue,
            _ => {}
        }
        let from = place(centre(path.last().copied().unwrap_or(cell)));
        let (down, right) = (place(at).0 - from.0, place(at).1 - from.1);
        if down != 0 && right != 0 && down.abs() != right.abs() || path.len() > Clue::MAX_CELLS {
            return None;
        }
        let stretch = ray(from, (down.signum(), right.signum()), size).into_iter();
        path.extend(stretch.take(1 + down.abs().max(right.abs()) as usize));
        path.dedup();
    }
    (path.len() > 1).then_some(path)
}

fn diagonal(stroke: &Stroke, size: usize) -> Option<Item> {
    let (side, [a, b]) = (size as f32, <[Point; 2]>::try_from(&stroke.points[..]).ok()?);
    let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
    let runs = |from: f32, to: f32| {
        (left - point(0.0, from)).length() + (right - point(side, to)).length() < 0.3
    };
    let ways =
        [(runs(0.0, side), (0, 0), (1, 1)), (runs(side, 0.0), (size as i32 - 1, 0), (-1, 1))];
    ways.into_iter()
        .find(|way| way.0)
        .map(|(_, first, step)| Item::on(ray(first, step, size), None))
}

/// Two short strokes that meet, across the side of a cell.
fn chevron(stroke: &Stroke, scene: &Scene) -> Option<Item> {
    let [a, tip, b] = <[Point; 3]>::try_from(&stroke.points[..]).ok()?;
    let back = (a + b) * 0.5;
    let is_sign = (a - b).length() < 0.5 && (0.1..0.5).contains(&(tip - back).length());
    scene.sign((back + tip) * 0.5, (tip - back).unit()).filter(|_| is_sign)
}

/// An arrow outside the grid that points along a diagonal, with the nearest number.
fn slanted_arrow(stroke: &Stroke, scene: &mut Scene) -> Option<Item> {
    let [tail, tip] = <[Point; 2]>::try_from(&stroke.points[..]).ok()?;
    let (way, size) = ((tip - tail).unit(), scene.size);
    if cell_at(place(tail), size).is_some() || (way.x.abs() - way.y.abs()).abs() > 0.2 {
        return None;
    }
    let (step, ahead) = (point(way.x.signum(), way.y.signum()), tip + way * 0.15);
    let corner = point(ahead.x.round(), ahead.y.round());
    let (first, outside) = (place(corner + step * 0.5), corner - step * 0.5);
    let cells = ray(first, (step.y as i32, step.x as i32), size);
    let distance =
        |shape: &Shape| (shape.centre - tail).length() + (shape.centre - outside).length();
    let numbers = scene
        .shapes
        .iter_mut()
        .filter(|(shape, _)| distance(shape) < 1.2 && !shape.text.is_empty());
    let (shape, is_taken) = numbers.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))?;
    let total = number(&shape.text).filter(|_| !cells.is_empty())?;
    *is_taken = true;
    Some(Item::on(cells, Some(total)))
}

/// The cells of a circle or a pill, if `cell` is one of them.
fn bulb_at(shape: &Shape, cell: Cell, size: usize) -> Option<Path> {
    let reach = point(shape.width.ceil() - 1.0, shape.height.ceil() - 1.0) * 0.5;
    let is_bulb =
        shape.is_round && shape.width.min(shape.height) > 0.5 && reach.x.min(reach.y) == 0.0;
    let ends = [shape.centre - reach, shape.centre + reach];
    let cells = if reach.length() == 0.0 {
        vec![cell_at(place(shape.centre), size)?]
    } else {
        path(&ends, size)?
    };
    Some(cells).filter(|cells| is_bulb && cells.len() <= 3 && cells.contains(&cell))
}

/// An arrow starts in a bulb, or forks from another arrow.
fn read_arrows(paths: Vec<Path>, scene: &mut Scene) {
    let (size, mut arrows, mut forks) = (scene.size, Vec::<Item>::new(), Vec::new());
    for path in paths {
        let is_hollow =
            |shape: &Shape| shape.tint().is_none() && bulb_at(shape, path[0], size).is_some();
        let mut bulbs = scene.take(is_hollow);
        if bulbs.is_empty() {
            bulbs = scene.take(|shape| bulb_at(shape, path[0], size).is_some());
        }
        match bulbs.first().and_then(|shape| bulb_at(shape, path[0], size)) {
            Some(bulb) => arrows.push(Item { bulb, ..Item::on(path, None) }),
            None => forks.push(path),
        }
    }
    for fork in forks {
        let stem = |arrow: &Item| {
            let joint = arrow.cells.iter().position(|&cell| cell == fork[0])?;
            Some(Item { cells: [&arrow.cells[..joint], &fork].concat(), ..arrow.clone() })
        };
        match arrows.iter().find_map(stem).filter(|arrow| arrow.cells.len() <= Clue::MAX_CELLS) {
            Some(arrow) => arrows.push(arrow),
            None => scene.others.push("arrow with no circle".into()),
        }
    }
    arrows.into_iter().for_each(|arrow| scene.add(Sort::Arrow, None, arrow));
}

/// Takes the paths that lead from a disc of their colour, or from another that does.
fn read_thermos(paths: Vec<Path>, colour: Rgb, scene: &mut Scene) -> Vec<Path> {
    let is_bulb =
        |shape: &Shape| shape.is_round && shape.tint().is_some_and(|tint| are_alike(tint, colour));
    let (size, bulbs) = (scene.size, scene.seats(is_bulb));
    if paths.iter().all(|path| runs_between(path, &bulbs)) {
        return paths;
    }
    let (mut warm, mut rest) = (bulbs, paths);
    for round in 0..MOST_FORKS {
        rest.retain(|path| {
            let last = path.len() - 1;
            let on_the_way = path.iter().position(|&cell| round == 0 && bulbs.contains(cell));
            let from = if round == 0 { &bulbs } else { &warm };
            let Some(start) =
                [0, last].into_iter().find(|&end| from.contains(path[end])).or(on_the_way)
            else {
                return true;
            };
            scene.take(|shape| is_bulb(shape) && shape.seat(size) == Some(path[start]));
            let back: Path = path[..=start].iter().rev().copied().collect();
            for arm in [&path[start..], &back].into_iter().filter(|arm| arm.len() > 1) {
                scene.add(Sort::Thermo, Some(colour), Item::on(arm, None));
            }
            path.iter().for_each(|&cell| warm.insert(cell));
            false
        });
    }
    rest
}

fn runs_between(path: &Path, ends: &CellSet) -> bool {
    ends.contains(path[0]) && ends.contains(path[path.len() - 1])
}

fn read_lines(paths: Vec<Path>, colour: Rgb, scene: &mut Scene) {
    let is_ring: fn(&Shape) -> bool = |it| it.is_round && it.ink().is_some();
    let is_diamond: fn(&Shape) -> bool = |it| !it.is_round && it.angle.abs() % 90.0 == 45.0;
    let mut figure = Figure { sort: Sort::Line, colour: Some(colour), items: Vec::new() };
    let mut paths = joined(paths);
    for (sort, is_end) in [(Sort::RingedLine, is_ring), (Sort::DiamondLine, is_diamond)] {
        let (size, ends) = (scene.size, scene.seats(is_end));
        if paths.iter().all(|path| runs_between(path, &ends)) {
            let links = |path: &Path| {
                let stops: Vec<usize> =
                    (0..path.len()).filter(|&at| ends.contains(path[at])).collect();
                stops.windows(2).map(|stop| path[stop[0]..=stop[1]].to_vec()).collect::<Vec<_>>()
            };
            (figure.sort, paths) = (sort, paths.iter().flat_map(links).collect());
            let used: CellSet = paths.iter().flat_map(|it| [it[0], it[it.len() - 1]]).collect();
            scene.take(|shape| {
                is_end(shape) && shape.seat(size).is_some_and(|it| used.contains(it))
            });
            break;
        }
    }
    figure.items.extend(paths.into_iter().map(|path| Item::on(path, None)));
    // Lines of one colour and another thickness are another figure.
    scene.figures.extend(Some(figure).filter(|figure| !figure.items.is_empty()));
}

/// A player sees one line where exactly two strokes end in a cell.
fn joined(mut paths: Vec<Path>) -> Vec<Path> {
    let ends = |path: &Path| [path[0], path[path.len() - 1]];
    let mut counts = BTreeMap::<Cell, usize>::new();
    paths.iter().flat_map(ends).for_each(|end| *counts.entry(end).or_default() += 1);
    for (joint, _) in counts.into_iter().filter(|&(_, count)| count == 2) {
        let mut meeting: Vec<Path> =
            paths.extract_if(.., |path| ends(path).contains(&joint)).collect();
        if let [first, second] = &mut meeting[..] {
            for path in [&mut *first, &mut *second].into_iter().filter(|path| path[0] == joint) {
                path.reverse();
            }
            first.extend(second.iter().rev().skip(1));
            meeting.pop();
        }
        paths.append(&mut meeting);
    }
    paths
}
