//! The circuits of sums, and of cells that all differ.

use super::circuit::{FALSE, Gate, TRUE};
use super::wiring::{Holding, TooLarge, Wired, Wiring};
use crate::board::MAX_SIZE;
use crate::board::relation::{Sum, bits, largest, smallest};
use crate::sorting::Sorting;

/// Cells that all differ are added as if they need not, if they have more sets than this.
const MOST_SETS: usize = 130;
/// With more wires than this for every way to place the sets, each cell need only lie within one.
const MOST_PLACINGS: usize = 3000;

/// A number, with a gate for each of its values from the least.
struct Number {
    least: i32,
    gates: Vec<Gate>,
}

/// Cells that all differ, times a weight.
struct Term<'a> {
    cells: &'a [u16],
    weight: i32,
    /// What the cells can add up to.
    least: i32,
    most: i32,
}

/// The gates of the sets that the first few cells hold. A set may push out another of over 9 digits.
struct Placings([(u32, Gate); 512]);

impl Wiring<'_> {
    pub(super) fn sum(&mut self, sum: &Sum, cells: &[u16]) -> Wired {
        let mut sides = Vec::new();
        for (groups, constant) in sum.grouped(cells) {
            let terms: Option<Vec<_>> =
                groups.map(|(cells, weight)| self.term(cells, weight)).collect();
            let Some(terms) = terms else { return Ok(FALSE) };
            let [least, most] = span(&terms).map(|end| end + constant);
            sides.push((terms, constant, least, most));
        }
        let least = sides.iter().map(|side| side.2).max().unwrap_or(0);
        let most = sides.iter().map(|side| side.3).min().unwrap_or(0);
        self.spend((most - least).max(0) as usize)?;
        let mut common = vec![TRUE; (most - least + 1).max(0) as usize];
        for (mut terms, constant, ..) in sides {
            // The widest come first and last, where they meet the fewest values.
            terms.order_by_key(|term| term.weight * (term.least - term.most));
            let first = terms.len().min(1);
            terms.rotate_left(first);
            let side = self.side(&terms, least - constant, most - constant)?;
            for (value, gate) in (least - constant..).zip(&mut common) {
                let own = side.gates.get((value - side.least) as usize);
                *gate = self.both(*gate, own.copied().unwrap_or(FALSE))?;
            }
        }
        self.either(common.into_iter().map(|gate| [gate, TRUE]))
    }

    fn term<'a>(&self, cells: &'a [u16], weight: i32) -> Option<Term<'a>> {
        let (least, most) = Sum::span_of_distinct(cells, &self.candidates)?;
        Some(Term { cells, weight, least, most })
    }

    /// The values from `least` to `most` of some terms together.
    fn side(&mut self, terms: &[Term], least: i32, most: i32) -> Wired<Number> {
        let (mut total, mut rest) = (Number { least: 0, gates: vec![TRUE] }, span(terms));
        for term in terms {
            rest = [rest[0] - term.weight * term.least, rest[1] - term.weight * term.most];
            let (low, high) = (least - rest[1], most - rest[0]);
            let top = total.least + total.gates.len() as i32 - 1;
            let own_least = term.least.max(-(top - low).div_euclid(term.weight));
            let own_most = term.most.min((high - total.least).div_euclid(term.weight));
            if own_least > own_most || total.gates.is_empty() {
                return Ok(Number { least: 0, gates: Vec::new() });
            }
            let own = self.values(term, own_least, own_most)?;
            let start = total.least + own.least;
            let sums = (low - start).max(0) as usize..(high - start + 1).max(0) as usize;
            let least = start + sums.start as i32;
            total = Number { least, gates: self.added(&total.gates, &own.gates, sums)? };
        }
        Ok(total)
    }

    /// The values of a term whose cells add up to between `least` and `most`.
    fn values(&mut self, term: &Term, least: i32, most: i32) -> Wired<Number> {
        let width = ((most - least) * term.weight + 1) as usize;
        self.spend(width / 8)?;
        let mut gates = vec![FALSE; width];
        let at = |sum: i32| ((sum - least) * term.weight) as usize;
        let (mut sets, union) =
            (Vec::new(), term.cells.iter().fold(0, |all, &cell| all | self.candidates.get(cell)));
        if let [cell] = *term.cells {
            (least..=most).for_each(|digit| gates[at(digit)] = self.holds(cell, 1 << (digit - 1)));
        } else if list_sets(0, union, term.cells.len() as i32, [least, most], &mut sets).is_ok() {
            let mut held = self.holding(term.cells, &sets)?;
            held.order_by_key(|&(set, _)| sum_of(set));
            for alike in held.chunk_by(|a, b| sum_of(a.0) == sum_of(b.0)) {
                gates[at(sum_of(alike[0].0))] = self.either(alike.iter().map(|it| [it.1, TRUE]))?;
            }
        } else {
            let alone = term.cells.chunks(1).filter_map(|cell| self.term(cell, 1));
            let plain = self.side(&alone.collect::<Vec<_>>(), least, most)?;
            (plain.least..).zip(plain.gates).for_each(|(sum, gate)| gates[at(sum)] = gate);
        }
        Ok(Number { least: least * term.weight, gates })
    }

    /// For each of `sets` that they can, that `cells` hold it. They all differ.
    pub(super) fn holding(&mut self, cells: &[u16], sets: &[u32]) -> Wired<Vec<(u32, Gate)>> {
        let mut ordered = cells.to_vec();
        ordered.order_by_key(|&cell| self.candidates.get(cell).count_ones());
        let union = cells.iter().fold(0, |all, &cell| all | self.candidates.get(cell));
        let sets = sets.iter().copied().filter(|set| set & !union == 0);
        let (room, wires, gates) = (self.room, self.circuit.wires.len(), self.circuit.gates);
        let allowed = if self.is_in_case && cells.len() > 2 { 0 } else { room.min(MOST_PLACINGS) };
        self.room = allowed;
        let mut placings = Placings([(0, TRUE); 512]);
        let exact = sets.clone().map(|set| Ok((set, self.placed(&ordered, set, &mut placings)?)));
        let mut held = match exact.collect::<Wired<Vec<_>>>() {
            Ok(held) => {
                self.room += room - allowed;
                held
            }
            Err(TooLarge) => {
                (self.room, self.circuit.gates) = (room, gates);
                self.circuit.wires.truncate(wires);
                sets.map(|set| Ok((set, self.all_among(cells, set)?))).collect::<Wired<_>>()?
            }
        };
        held.retain(|&(_, gate)| gate != FALSE);
        if !self.is_in_case {
            self.holdings.push(Holding { cells: ordered, sets: held.clone() });
        }
        Ok(held)
    }

    /// That as many of the first `cells` as `set` has digits hold those digits.
    fn placed(&mut self, cells: &[u16], set: u32, known: &mut Placings) -> Wired {
        let (count, slot) =
            (set.count_ones() as usize, (set ^ set >> 9 ^ set >> 18) as usize % 512);
        if known.0[slot].0 == set {
            return Ok(known.0[slot].1);
        }
        let (cell, mut pairs, mut paired) = (cells[count - 1], [[FALSE; 2]; MAX_SIZE], 0);
        for digit in bits(set & self.candidates.get(cell)) {
            let rest = match count {
                1 => TRUE,
                2 => self.holds(cells[0], set ^ digit),
                _ => self.placed(cells, set ^ digit, known)?,
            };
            pairs[paired] = [rest, self.holds(cell, digit)];
            paired += 1;
        }
        let gate = self.either(pairs[..paired].iter().copied())?;
        known.0[slot] = (set, gate);
        Ok(gate)
    }
}

/// The least and the most that some terms come to.
fn span(terms: &[Term]) -> [i32; 2] {
    let add = |[least, most]: [i32; 2], term: &Term| {
        [least + term.weight * term.least, most + term.weight * term.most]
    };
    terms.iter().fold([0, 0], add)
}

fn sum_of(set: u32) -> i32 {
    bits(set).map(smallest).sum()
}

/// Lists `set` with each `count` more of `digits` whose sum is within a range.
fn list_sets(
    set: u32,
    mut digits: u32,
    count: i32,
    [least, most]: [i32; 2],
    sets: &mut Vec<u32>,
) -> Wired<()> {
    if count == 0 {
        sets.push(set);
        return if sets.len() > MOST_SETS { Err(TooLarge) } else { Ok(()) };
    }
    let floor: i32 = bits(digits).take(count as usize - 1).map(smallest).sum();
    while digits.count_ones() as i32 >= count {
        let top = largest(digits);
        digits ^= 1 << (top - 1);
        if count * top - count * (count - 1) / 2 < least {
            break;
        }
        if top + floor <= most {
            list_sets(set | 1 << (top - 1), digits, count - 1, [least - top, most - top], sets)?;
        }
    }
    Ok(())
}
