//! What the smallest and largest candidates alone say, on a line that rises or in a sum.

use super::{Report, Scene, telling};
use crate::board::relation::{Kind, Part, Side, digits_between, largest, smallest};
use crate::logic::finds::{DONE, Flow};

/// A cell of a rising line, and the one before or after it that limits it most.
pub(super) struct Rise {
    pub(super) place: usize,
    pub(super) source: usize,
    /// The source's smallest candidate if it comes before, and else its largest.
    pub(super) extreme: i32,
    pub(super) bound: i32,
}

pub(super) fn find(scene: &Scene, report: &mut dyn Report) -> Flow {
    for (_, part) in scene.stirred_parts() {
        match &part.relation.kind {
            Kind::Chain(chain) if chain.is_rising(scene.rules.frame().digits()) => {
                rising(scene, part, report)?
            }
            Kind::Sum(sum) if scene.open_cells(&part.relation.cells).nth(1).is_some() => {
                sums(scene, part, &sum.sides(&part.relation.cells).collect::<Vec<_>>(), report)?;
            }
            _ => {}
        }
    }
    DONE
}

fn rising(scene: &Scene, part: &Part, report: &mut dyn Report) -> Flow {
    let cells = &part.relation.cells;
    let digits_at = |place: usize| scene.candidates.get(cells[place]);
    for place in (0..cells.len()).filter(|&place| scene.is_open(cells[place])) {
        let rise = |source: usize, extreme: i32| Rise {
            place,
            source,
            extreme,
            bound: extreme + place as i32 - source as i32,
        };
        let from_below = (0..place).rev().map(|source| rise(source, smallest(digits_at(source))));
        let from_above =
            (place + 1..cells.len()).rev().map(|source| rise(source, largest(digits_at(source))));
        let limits =
            [from_below.max_by_key(|rise| rise.bound), from_above.min_by_key(|rise| rise.bound)];
        for rise in limits.into_iter().flatten() {
            let kept = if rise.source < place {
                digits_between(rise.bound, i32::MAX)
            } else {
                digits_between(1, rise.bound)
            };
            report.remove(&[(cells[place], digits_at(place) & !kept)], &mut || {
                telling::rise(scene, part, &rise)
            })?;
        }
    }
    DONE
}

fn sums(scene: &Scene, part: &Part, sides: &[Side], report: &mut dyn Report) -> Flow {
    let range = |&(cell, weight): &(u16, i32)| {
        [smallest, largest].map(|end| weight * end(scene.candidates.get(cell)))
    };
    let range_of = |side: &Side| {
        side.terms
            .iter()
            .map(range)
            .fold([side.constant; 2], |all, own| [all[0] + own[0], all[1] + own[1]])
    };
    let ranges: Vec<[i32; 2]> = sides.iter().map(range_of).collect();
    let least = ranges.iter().map(|range| range[0]).max().unwrap_or(0);
    let most = ranges.iter().map(|range| range[1]).min().unwrap_or(0);
    for (side, whole) in sides.iter().zip(&ranges) {
        for term @ &(cell, weight) in side.terms.iter().filter(|term| scene.is_open(term.0)) {
            let others = [whole[0] - range(term)[0], whole[1] - range(term)[1]];
            let bounds =
                [-(others[1] - least).div_euclid(weight), (most - others[0]).div_euclid(weight)];
            let gone = scene.candidates.get(cell) & !digits_between(bounds[0], bounds[1]);
            report
                .remove(&[(cell, gone)], &mut || telling::sum_bounds(scene, part, cell, bounds))?;
        }
    }
    DONE
}
