//! Sums that follow from the stated ones and from the houses: the "innies" and "outies" of killer
//! sudoku, for every rule that adds.
//!
//! Each house, run of lines and long sum is an equation. Others are added to it or taken from it
//! while that leaves fewer cells, and what is left is kept if it is short or near its limits.

use std::collections::BTreeSet;

use crate::board::relation::{Candidates, Kind, Relation, Side, Sight, Sum};
use crate::board::{House, Rules};

/// A sum of more open cells than this is kept only if it is near its limits.
const MOST_CELLS: usize = 8;
const MOST_SLACK: i32 = 12;

/// The cells, each times its weight, add up to the total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    terms: Vec<(u16, i32)>,
    total: i32,
}

impl Equation {
    /// Each cell has one term, or the gain of adding it would be misjudged and reducing never end.
    fn new(terms: impl IntoIterator<Item = (u16, i32)>, total: i32) -> Self {
        let mut merged: Vec<(u16, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        merged.retain(|term| term.1 != 0);
        Self { terms: merged, total }
    }

    fn of_sides(left: &Side, right: &Side) -> Self {
        let taken = right.terms.iter().map(|&(cell, weight)| (cell, -weight));
        Self::new(left.terms.iter().copied().chain(taken), right.constant - left.constant)
    }

    fn relation(&self, sight: &Sight) -> Relation {
        let mut sides = [Side::default(), Side { terms: Vec::new(), constant: self.total }];
        self.terms.iter().for_each(|&(cell, weight)| {
            sides[usize::from(weight < 0)].terms.push((cell, weight.abs()))
        });
        Sum::relation(sides, sight)
    }
}

/// An equation that is being reduced.
struct Residue {
    weights: Vec<i32>,
    total: i32,
    /// The cells that are not yet known. The others cost nothing to keep.
    open: Vec<bool>,
}

impl Residue {
    fn start_from(&mut self, equations: &[&Equation]) {
        self.weights.fill(0);
        self.total = 0;
        equations.iter().for_each(|equation| self.add(equation, 1));
    }

    /// Takes away those of `others` that lie inside it, and then makes any move that shortens it.
    fn reduce(&mut self, others: &[Equation], keeps_inside: bool, found: &mut BTreeSet<Equation>) {
        let mut moves = 0;
        for other in others {
            if other
                .terms
                .iter()
                .all(|&(cell, weight)| (1..=self.weights[usize::from(cell)]).contains(&weight))
            {
                self.add(other, -1);
                moves += 1;
            }
        }
        found.extend((keeps_inside && moves > 0).then(|| self.equation()));
        loop {
            let before = moves;
            for (other, sign) in others.iter().flat_map(|other| [(other, -1), (other, 1)]) {
                if self.gain(other, sign) > 0 {
                    self.add(other, sign);
                    moves += 1;
                }
            }
            if moves == before {
                return found.extend((moves > 0).then(|| self.equation()));
            }
        }
    }

    fn add(&mut self, equation: &Equation, sign: i32) {
        equation
            .terms
            .iter()
            .for_each(|&(cell, weight)| self.weights[usize::from(cell)] += sign * weight);
        self.total += sign * equation.total;
    }

    /// How much shorter adding `equation` would leave it. A cell counts for more than its weight.
    fn gain(&self, equation: &Equation, sign: i32) -> i32 {
        let length = |weight: i32| weight.abs() + 2 * i32::from(weight != 0);
        let gains = equation.terms.iter().filter(|term| self.open[usize::from(term.0)]).map(
            |&(cell, weight)| {
                let now = self.weights[usize::from(cell)];
                length(now) - length(now + sign * weight)
            },
        );
        gains.sum()
    }

    fn equation(&self) -> Equation {
        let sign =
            self.weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
        let terms = (0..).zip(&self.weights).filter(|(_, weight)| **weight != 0);
        Equation {
            terms: terms.map(|(cell, weight)| (cell, sign * weight)).collect(),
            total: sign * self.total,
        }
    }
}

/// Sums that help with these `cells`, which are the candidates before any guess.
pub(super) fn relations(rules: &Rules, sight: &Sight, cells: &[u32]) -> Vec<Relation> {
    let (size, stated) = (rules.size(), stated(rules));
    if stated.is_empty() {
        return Vec::new();
    }
    let house = |house: &House| Equation {
        terms: house.indices().iter().map(|&cell| (cell, 1)).collect(),
        total: (size * (size + 1) / 2) as i32,
    };
    let houses: Vec<Equation> = rules.all_houses().iter().map(house).collect();
    let open = cells.iter().map(|digits| !digits.is_power_of_two()).collect();
    let mut residue = Residue { weights: vec![0; cells.len()], total: 0, open };
    let mut found = BTreeSet::new();
    for area in areas(&houses, &stated, size) {
        residue.start_from(&area);
        residue.reduce(&stated, area.len() == 1, &mut found);
    }
    residue.start_from(&stated.iter().collect::<Vec<_>>());
    residue.reduce(&houses, false, &mut found);

    let candidates = Candidates::new(cells.into());
    let useful = |equation: &Equation| {
        let open = equation.terms.iter().filter(|term| residue.open[usize::from(term.0)]).count();
        let relation = (1..=3 * size).contains(&open).then(|| equation.relation(sight))?;
        let is_tight = matches!(&relation.kind, Kind::Sum(sum) if open <= MOST_CELLS || sum.slack(&relation.cells, &candidates) <= MOST_SLACK);
        is_tight.then_some(relation)
    };
    found.iter().filter_map(useful).collect()
}

/// Each house, each run of rows or columns, and each two boxes that a sum joins.
fn areas<'a>(houses: &'a [Equation], stated: &[Equation], size: usize) -> Vec<Vec<&'a Equation>> {
    let mut areas: Vec<Vec<&Equation>> = houses.iter().map(|house| vec![house]).collect();
    for lines in houses[..2 * size].chunks(size) {
        areas.extend(
            (2..=size).flat_map(|length| lines.windows(length)).map(|run| run.iter().collect()),
        );
    }
    let boxes = &houses[2 * size..3 * size];
    let met = |sum: &Equation| {
        let meets = |block: &Equation| {
            sum.terms.iter().any(|term| block.terms.binary_search(&(term.0, 1)).is_ok())
        };
        (0..).zip(boxes).map(|(bit, block)| u32::from(meets(block)) << bit).sum()
    };
    let met: Vec<u32> = stated.iter().map(met).collect();
    for (a, b) in (0..size).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if met.iter().any(|boxes| boxes >> a & boxes >> b & 1 == 1) {
            areas.push(vec![&boxes[a], &boxes[b]]);
        }
    }
    areas
}

fn stated(rules: &Rules) -> Vec<Equation> {
    let mut equations = Vec::new();
    for relation in rules.relations().parts.iter().map(|part| &part.relation) {
        match &relation.kind {
            Kind::Sum(sum) => {
                let sides: Vec<Side> = sum.sides(&relation.cells).collect();
                let shortest =
                    (0..sides.len()).min_by_key(|&side| sides[side].terms.len()).unwrap_or(0);
                let others = (0..sides.len()).filter(|&side| side != shortest);
                equations
                    .extend(others.map(|side| Equation::of_sides(&sides[side], &sides[shortest])));
            }
            Kind::Chain(chain) if chain.is_equality() => {
                equations.extend(
                    relation
                        .cells
                        .windows(2)
                        .map(|pair| Equation::new([(pair[0], 1), (pair[1], -1)], 0)),
                );
            }
            _ => {}
        }
    }
    equations.retain(|it| !it.terms.is_empty() && it.terms.iter().all(|term| term.1.abs() <= 2));
    equations
}
