//! Short patterns on one digit: the skyscraper, the two-string kite and the empty rectangle.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::{Geometry, Square};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::message;

/// A conjugate pair in a row or a column, with a direction.
#[derive(Clone, Copy)]
struct Strand {
    line: usize,
    /// The end that meets the rest of the pattern.
    foot: usize,
    tip: usize,
}

fn strands<G: Geometry>(board: &Board<G>, grid: &Square<G::Set>, digit: Digit) -> Vec<Strand> {
    (grid.lines.rows().chain(grid.lines.columns()))
        .filter_map(|line| Some((line, board.places_in(line, digit).pair()?)))
        .flat_map(|(line, [a, b])| [(a, b), (b, a)].map(|(foot, tip)| Strand { line, foot, tip }))
        .collect()
}

fn digits_and_grids<'a, G: Geometry>(
    board: &Board<'a, G>,
) -> impl Iterator<Item = (Digit, &'a Square<G::Set>)> {
    let grids = board.geometry.grids();
    board.digits().flat_map(move |digit| grids.iter().map(move |grid| (digit, grid)))
}

pub(super) fn skyscraper<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    joined_strands(board, finds, |grid, a, b| {
        let direction = grid.direction(a.line);
        let across = |cell| board.geometry.row_column_box(grid, cell)[1 - direction];
        let is_level = across(a.foot) == across(b.foot) && across(a.tip) != across(b.tip);
        (grid.direction(b.line) == direction && is_level).then(|| across(a.foot))
    })
}

pub(super) fn kite<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    joined_strands(board, finds, |grid, a, b| {
        let block = |cell| board.geometry.row_column_box(grid, cell)[2];
        let knot = block(a.foot);
        let is_tied = block(b.foot) == knot && block(a.tip) != knot && block(b.tip) != knot;
        (grid.direction(a.line) != grid.direction(b.line) && is_tied).then_some(knot)
    })
}

/// Two strands whose feet share the house that `joint` gives, so that one of their tips is true.
fn joined_strands<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    joint: impl Fn(&Square<G::Set>, Strand, Strand) -> Option<usize>,
) -> Flow {
    for (digit, grid) in digits_and_grids(board) {
        let strands = strands(board, grid, digit);
        for &a in &strands {
            for &b in strands.iter().filter(|b| a.line < b.line && a.foot != b.foot) {
                let Some(house) = joint(grid, a, b) else { continue };
                let nodes = [a.tip, a.foot, b.foot, b.tip];
                let targets = board.geometry.peers(a.tip) & board.geometry.peers(b.tip);
                let targets = targets & !G::Set::of(nodes);
                finds.remove(board, digit, targets, || {
                    let [tip, foot, other_foot, other_tip] = nodes.map(|cell| board.cell(cell));
                    let [line, other_line, joint] =
                        [a.line, b.line, house].map(|it| board.group_name(it));
                    let targets = board.targets(targets, digit);
                    Reason::new(message!(
                        "strands", digit, line, tip, foot, other_line, other_foot, other_tip,
                        joint, targets
                    ))
                    .groups(board, [a.line, b.line, house])
                    .chain(&nodes.map(|cell| board.candidate(cell, digit)))
                })?;
            }
        }
    }
    DONE
}

pub(super) fn empty_rectangle<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let houses = board.geometry.houses();
    for (digit, grid) in digits_and_grids(board) {
        for strand in strands(board, grid, digit) {
            // The foot looks along `arm` into the box, and pushes the digit into the other arm.
            let direction = grid.direction(strand.line);
            let arm = board.geometry.row_column_box(grid, strand.foot)[1 - direction];
            for block in board.geometry.boxes().filter(|&it| houses[it].is_within(grid.cells)) {
                let places = board.places_in(block, digit);
                let (hidden, pushed) = (places & houses[arm], places & !houses[arm]);
                let Some(cell) = pushed.first().filter(|_| !hidden.is_empty()) else { continue };
                let other_arm = board.geometry.row_column_box(grid, cell)[direction];
                let ends = G::Set::of([strand.foot, strand.tip]);
                if !pushed.is_within(houses[other_arm]) || ends.meets(houses[block]) {
                    continue;
                }
                let targets = houses[other_arm] & board.geometry.peers(strand.tip);
                let targets = targets & !(houses[block] | ends);
                finds.remove(board, digit, targets, || {
                    let [foot, tip] =
                        [strand.foot, strand.tip].map(|at| board.candidate(at, digit));
                    let [line, house, arm, other_arm] =
                        [strand.line, block, arm, other_arm].map(|house| board.group_name(house));
                    Reason::new(message!(
                        "empty_rectangle",
                        digit,
                        line,
                        foot = foot.cell,
                        tip = tip.cell,
                        house,
                        arm,
                        other_arm,
                        targets = board.targets(targets, digit),
                    ))
                    .groups(board, [block, strand.line])
                    .colour(board, places, digit)
                    .colour(board, ends, digit)
                    .link(tip, foot, true)
                })?;
            }
        }
    }
    DONE
}
