//! The object of f-puzzles: a key for each rule that has one, and drawings for the rest.

use serde_json::{Value, json};

use super::drawings::{self, name, names};
use super::{About, push};
use crate::board::glyph::Layer;
use crate::board::{CageTarget, Cell, Clue, DigitSet, HouseKind, Limit, Puzzle, RuleKind, Rules};
use crate::format::link::draft::usual_regions;
use crate::format::link::fpuzzles::negative;
use crate::format::link::keys::{DIRECTIONS, Form, KEYS, Key};
use crate::render::{Glyphs, Style};

/// How a clue got into the object.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    /// Under a key that the page draws for itself.
    Natively,
    /// Under a key of the extension, which knows the clue's drawing by this mark.
    Marked(&'static str),
    Drawn,
}

/// `None` if a drawing lies further outside the grid than the page reaches.
pub(super) fn object(puzzle: &Puzzle, about: &About) -> Option<Value> {
    let rules = puzzle.rules();
    let mut object = json!({
        "size": puzzle.size(),
        "title": about.title,
        "author": about.author,
        "ruleset": about.rules,
        "grid": grid(puzzle),
        "solution": about.solution.as_ref().map(|grid| grid.values()),
    });
    add_layout(rules, &mut object);
    let held: Vec<Held> =
        rules.clues().iter().map(|clue| add_clue(clue, rules, &mut object)).collect();
    for glyph in Glyphs::new(rules, &Style::new()).glyphs {
        let held = match (glyph.clue, glyph.rule) {
            _ if matches!(glyph.layer, Layer::Grid | Layer::Notes) => Held::Natively,
            (Some(place), _) => held[place],
            (
                _,
                Some(RuleKind::Killer | RuleKind::OddEven | RuleKind::Diagonal | RuleKind::Windows),
            ) => Held::Natively,
            _ => Held::Drawn,
        };
        match held {
            Held::Natively => {}
            Held::Marked(mark) => drawings::draw(&glyph, Some(mark), puzzle.size(), &mut object)?,
            Held::Drawn => drawings::draw(&glyph, None, puzzle.size(), &mut object)?,
        }
    }
    Some(object)
}

fn grid(puzzle: &Puzzle) -> Value {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let mut printed = vec![None; size * size];
    let limits = rules.limits().iter().filter_map(|&(cell, limit)| match limit {
        Limit::Digits(digits) => Some((cell, digits)),
        _ => None,
    });
    for (cell, digits) in limits.chain(rules.clues().iter().flat_map(candidates)) {
        *printed[cell.index(size)].get_or_insert(digits) &= digits;
    }
    let usual = usual_regions(size);
    let about = |cell: Cell| {
        let (index, given) = (cell.index(size), puzzle.givens().get(cell));
        let region =
            Some(usize::from(rules.regions()[index])).filter(|&it| Some(it) != usual[index]);
        json!({"value": given, "given": given.map(|_| true), "region": region, "givenPencilMarks": printed[index]})
    };
    let cells: Vec<Value> = rules.cells().map(about).collect();
    json!(Vec::from_iter(cells.chunks(size)))
}

/// The digits that `clue` prints in each cell.
fn candidates(clue: &Clue) -> Vec<(Cell, DigitSet)> {
    match clue.rule {
        RuleKind::Candidates => {
            clue.cells.iter().map(|&it| (it, clue.digits.iter().copied().collect())).collect()
        }
        RuleKind::AllOf => clue.of.iter().flat_map(candidates).collect(),
        _ => Vec::new(),
    }
}

fn add_layout(rules: &Rules, object: &mut Value) {
    let variant = rules.variant();
    let has_usual_boxes =
        rules.regions().iter().map(|&it| Some(it.into())).eq(usual_regions(rules.size()));
    if variant.has(RuleKind::Diagonal) {
        [object["diagonal+"], object["diagonal-"]] = [true.into(), true.into()];
    }
    for house in rules.houses() {
        match house.kind() {
            HouseKind::ColourGroup if has_usual_boxes => object["disjointgroups"] = true.into(),
            HouseKind::Window | HouseKind::ColourGroup | HouseKind::Extra => {
                push(object, "extraregion", json!({"cells": names(house.cells().iter())}));
            }
            _ => {}
        }
    }
    for cage in rules.cages() {
        if let CageTarget::Sum(sum) = cage.target() {
            let cells = names(cage.cells().iter().copied());
            push(object, "killercage", json!({"cells": cells, "value": sum.to_string()}));
        }
    }
    for &(cell, limit) in rules.limits() {
        if let Some(key) =
            [(Limit::Odd, "odd"), (Limit::Even, "even")].iter().find(|it| it.0 == limit)
        {
            push(object, key.1, json!({"cell": names([cell])[0]}));
        }
    }
}

fn add_clue(clue: &Clue, rules: &Rules, object: &mut Value) -> Held {
    let key = KEYS.iter().find(|key| key.rule == clue.rule).filter(|_| fits_its_key(clue, rules));
    match (clue.rule, key) {
        (RuleKind::Distinct, _) if clue.cells.len() == rules.size() => {}
        (RuleKind::SingleDiagonal, _) => {
            let rises = clue.cells.iter().any(|cell| cell.row() != cell.column());
            object[if rises { "diagonal+" } else { "diagonal-" }] = true.into();
        }
        (RuleKind::NonConsecutive | RuleKind::Negative, _) => add_negatives(clue, rules, object),
        (_, Some(key @ Key { form: Form::Switch, .. })) => object[key.name] = true.into(),
        (_, Some(key)) => {
            entries(clue, key, rules).into_iter().for_each(|entry| push(object, key.name, entry));
            return key.mark.map_or(Held::Natively, Held::Marked);
        }
        _ => return Held::Drawn,
    }
    Held::Natively
}

/// Whether the key of its rule means, and draws, just what `clue` does.
fn fits_its_key(clue: &Clue, rules: &Rules) -> bool {
    let (cells, size) = (&clue.cells, rules.size());
    let touch =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1;
    let are_neighbours = || cells[0].neighbours(size).any(|cell| cell == cells[1]);
    match clue.rule {
        RuleKind::Difference | RuleKind::Ratio => are_neighbours(),
        RuleKind::Xv => are_neighbours() && matches!(clue.number(), 5 | 10),
        RuleKind::Quadruple => {
            cells.len() == 4 && cells.iter().all(|&a| cells.iter().all(|&b| touch(a, b)))
        }
        // The page has one set of each, and cells in it are not compared.
        RuleKind::Maximum | RuleKind::Minimum => {
            rules.clues().iter().filter(|it| it.rule == clue.rule).count() == 1
        }
        RuleKind::Modular => clue.number() == 3,
        RuleKind::Lockout => clue.number() == size as i32 / 2,
        _ => true,
    }
}

fn entries(clue: &Clue, key: &Key, rules: &Rules) -> Vec<Value> {
    let cells = names(clue.cells.iter().copied());
    let is_usual =
        matches!((clue.rule, clue.number()), (RuleKind::Difference, 1) | (RuleKind::Ratio, 2));
    let value = clue.value.filter(|_| !is_usual).map(|value| value.to_string());
    let outside = || {
        let (down, right) = rules.frame().crossing(&clue.cells).unwrap_or_default();
        let (first, step) = (clue.cells[0], (i32::from(down), i32::from(right)));
        (name(i32::from(first.row()) - step.0, i32::from(first.column()) - step.1), step)
    };
    vec![match (clue.rule, key.form) {
        (RuleKind::Arrow, _) => {
            let distance = |cell: &&Cell| {
                cell.row().abs_diff(clue.cells[0].row())
                    + cell.column().abs_diff(clue.cells[0].column())
            };
            let line = clue.bulb.iter().min_by_key(distance).into_iter().chain(&clue.cells);
            json!({"cells": names(clue.bulb.iter().copied()), "lines": [names(line.copied())]})
        }
        (RuleKind::Clone, _) => {
            let groups: Vec<_> = clue.groups.iter().map(|it| names(it.iter().copied())).collect();
            return groups[1..]
                .iter()
                .map(|it| json!({"cells": groups[0], "cloneCells": it}))
                .collect();
        }
        (RuleKind::Xv, _) => {
            json!({"cells": cells, "value": if clue.number() == 5 { "V" } else { "X" }})
        }
        (RuleKind::Quadruple, _) => json!({"cells": cells, "values": clue.digits}),
        (RuleKind::LittleKiller, _) => {
            let (cell, step) = outside();
            let direction = DIRECTIONS.iter().find(|way| way.1 == step).map(|way| way.0);
            json!({"cell": cell, "direction": direction, "cells": cells, "value": value})
        }
        (_, Form::Lines) => json!({"lines": [names(clue.around(1))], "value": value}),
        (_, Form::EachCell) => return cells.iter().map(|cell| json!({"cell": cell})).collect(),
        (_, Form::Outside) => json!({"cell": outside().0, "value": value}),
        _ => json!({"cells": cells, "value": value}),
    }]
}

/// Turns on each negative rule of the page that `clue` implies. The words say the rest.
fn add_negatives(clue: &Clue, rules: &Rules, object: &mut Value) {
    let marks =
        || rules.clues().iter().filter(|mark| mark.cells.len() == 2 && fits_its_key(mark, rules));
    let barred = |clue: &Clue| match clue.rule {
        RuleKind::NonConsecutive => [vec![1], Vec::new(), Vec::new()],
        _ => [clue.difference.clone(), clue.ratio.clone(), clue.sum.clone()],
    };
    let is_implied = |theirs: Clue| {
        let is_free = |&[a, b]: &[Cell; 2]| {
            theirs.except.contains(&[a, b]) || theirs.except.contains(&[b, a])
        };
        let mut lists = barred(&theirs).into_iter().zip(barred(clue));
        lists.all(|(theirs, ours)| theirs.iter().all(|it| ours.contains(it)))
            && clue.except.iter().all(is_free)
    };
    for name in ["nonconsecutive", "ratio", "xv"] {
        match negative(name, marks())
            .and_then(|it| it.clue(marks(), rules.size()))
            .is_some_and(is_implied)
        {
            true if name == "nonconsecutive" => object[name] = true.into(),
            true => push(object, "negative", name.into()),
            false => {}
        }
    }
}
