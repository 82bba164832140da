//! Sums that are all equal: a cage and its total, an arrow and its bulb, the pieces of a line.

use std::ops::Range;

use super::group::{self, Reach};
use super::totals::Totals;
use super::{Candidates, Impossible, Kind, Narrowed, Relation, Sight};
use crate::sorting::Sorting;

/// With more open groups than this, a side's sums have no gaps to speak of.
const MOST_GROUPS_WITH_GAPS: usize = 3;

/// A number plus some cells, each times a weight above 0. No cell is there twice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) terms: Vec<(u16, i32)>,
    pub(crate) constant: i32,
}

#[derive(Debug, Clone)]
pub(crate) struct Sum {
    groups: Vec<Group>,
    /// Each side's groups and its constant.
    sides: Vec<(Range<usize>, i32)>,
}

/// Cells of one side that have one weight and all see each other.
#[derive(Debug, Clone)]
struct Group {
    cells: Range<usize>,
    weight: i32,
}

impl Sum {
    pub(crate) fn relation(sides: impl IntoIterator<Item = Side>, sight: &Sight) -> Relation {
        let (mut sum, mut cells) = (Self { groups: Vec::new(), sides: Vec::new() }, Vec::new());
        for Side { mut terms, constant } in sides {
            let first = sum.groups.len();
            terms.order_by_key(|&(_, weight)| weight);
            for alike in terms.chunk_by(|a, b| a.1 == b.1) {
                for group in sight.groups(alike.iter().map(|&(cell, _)| cell).collect()) {
                    let start = cells.len();
                    cells.extend(group);
                    sum.groups.push(Group { cells: start..cells.len(), weight: alike[0].1 });
                }
            }
            sum.sides.push((first..sum.groups.len(), constant));
        }
        Relation { cells, kind: Kind::Sum(sum) }
    }

    /// Cells that are known to differ, and their total.
    pub(crate) fn of_distinct(cells: Vec<u16>, total: i32) -> Relation {
        let groups = vec![Group { cells: 0..cells.len(), weight: 1 }];
        Relation { cells, kind: Kind::Sum(Self { groups, sides: vec![(0..1, 0), (1..1, total)] }) }
    }

    /// Its sides, given the cells of its relation.
    pub(crate) fn sides<'a>(&'a self, cells: &'a [u16]) -> impl Iterator<Item = Side> + 'a {
        self.grouped(cells).map(|(groups, constant)| {
            let terms =
                groups.flat_map(|(cells, weight)| cells.iter().map(move |&cell| (cell, weight)));
            Side { terms: terms.collect(), constant }
        })
    }

    /// Each side's groups of cells that all differ, with their weights, and its constant.
    pub(crate) fn grouped<'a>(
        &'a self,
        cells: &'a [u16],
    ) -> impl Iterator<Item = (impl Iterator<Item = (&'a [u16], i32)>, i32)> {
        self.sides.iter().map(move |(groups, constant)| {
            let groups = self.groups[groups.clone()].iter();
            (groups.map(move |group| (&cells[group.cells.clone()], group.weight)), *constant)
        })
    }

    /// The least and the most that cells which all differ can add up to.
    pub(crate) fn span_of_distinct(cells: &[u16], of: &Candidates) -> Option<(i32, i32)> {
        group::reach(cells, of).map(|it| (it.placed + it.totals.least, it.placed + it.totals.most))
    }

    /// How far the sides can be from their limits. The less, the more it can tell.
    pub(crate) fn slack(&self, cells: &[u16], of: &Candidates) -> i32 {
        let reaches = self.groups.iter().map(|group| group::reach(&cells[group.cells.clone()], of));
        let Some(reaches) = reaches.collect::<Option<Vec<_>>>() else { return 0 };
        let totals = self.sides.iter().map(|side| self.total(side, &reaches, None));
        let gaps = totals.clone().flat_map(|low| {
            totals.clone().filter(move |&high| high != low).map(move |high| low.most - high.least)
        });
        gaps.min().unwrap_or(i32::MAX)
    }

    #[inline]
    pub(super) fn narrow(
        &self,
        cells: &[u16],
        of: &mut Candidates,
        sight: Option<&Sight>,
    ) -> Narrowed {
        let mut reaches = std::mem::take(&mut of.reaches);
        reaches.clear();
        let narrowed = self.narrow_with(&mut reaches, cells, of, sight);
        of.reaches = reaches;
        narrowed
    }

    #[inline]
    fn narrow_with(
        &self,
        reaches: &mut Vec<Reach>,
        cells: &[u16],
        of: &mut Candidates,
        sight: Option<&Sight>,
    ) -> Narrowed {
        for group in &self.groups {
            reaches.push(group::reach(&cells[group.cells.clone()], of).ok_or(Impossible)?);
        }
        let mut common = Totals::between(i32::MIN / 4, i32::MAX / 4);
        for side in &self.sides {
            common = common.intersection(self.total(side, reaches, None)).ok_or(Impossible)?;
        }
        for side in &self.sides {
            let open = side.0.clone().filter(|&group| reaches[group].open > 0);
            let whole = (open.clone().count() > MOST_GROUPS_WITH_GAPS)
                .then(|| self.total(side, reaches, None));
            for place in open {
                let (group, reach) = (&self.groups[place], &reaches[place]);
                let own = reach.totals.times(group.weight);
                let others = match whole {
                    Some(whole) => Totals::between(whole.least - own.least, whole.most - own.most),
                    None => self.total(side, reaches, Some(place)),
                };
                let totals = common.plus(others.negated()).over(group.weight);
                group::narrow(&cells[group.cells.clone()], reach, totals, of, sight)?;
            }
        }
        Ok(())
    }

    /// What a side can come to, less the open cells of one group.
    #[inline]
    fn total(
        &self,
        (groups, constant): &(Range<usize>, i32),
        reaches: &[Reach],
        except: Option<usize>,
    ) -> Totals {
        groups.clone().fold(Totals::between(*constant, *constant), |total, place| {
            let (weight, reach) = (self.groups[place].weight, &reaches[place]);
            let total = total.shifted(weight * reach.placed);
            match reach.totals.times(weight) {
                _ if reach.open == 0 || except == Some(place) => total,
                own if total.least == total.most => own.shifted(total.least),
                own => total.plus(own),
            }
        })
    }
}
