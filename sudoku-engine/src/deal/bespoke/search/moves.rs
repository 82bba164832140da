//! Random neighbours of a classic puzzle, which have one solution too.

use super::completions::{Unique, allowed_digits, completions, digits_in};
use super::walk::{Walk, count, without};
use crate::solve::Stopped;
use crate::solve::classic::Row;

/// How many pairs of givens one move tries to change.
const PAIRS: usize = 4;
/// The most neighbours that one swap gives. Where there are more, they are much alike.
const MOST_SWAPPED: usize = 8;
/// So many givens soon leave one solution, and can be dug to the 21 to 24 of the hardest puzzles.
const SCATTERED: usize = 25;

/// Some with other digits in one or two of the same cells.
pub(super) fn with_other_digits(walk: &mut Walk, puzzle: &Unique) -> Result<Vec<Unique>, Stopped> {
    let cells: Vec<usize> = (0..81).filter(|&cell| puzzle.givens[cell] != 0).collect();
    let mut found = Vec::new();
    for _ in 0..PAIRS {
        let pair = [walk.pick(&cells), walk.pick(&cells)];
        let place = &pair[..1 + usize::from(pair[0] != pair[1])];
        found.extend(completions(walk.request, &without(&puzzle.givens, place), [place])?);
    }
    Ok(found)
}

/// Some with an orbit fewer, with other digits, or with an orbit swapped for one or two others.
pub(super) fn any(walk: &mut Walk, puzzle: &Unique) -> Result<Vec<Unique>, Stopped> {
    let orbit = walk.pick(&walk.orbits(&puzzle.givens, true));
    let mut base = without(&puzzle.givens, orbit);
    let (is_needed, percent) = (walk.needs(puzzle, orbit), walk.random.below(100));
    if !is_needed && count(&base) >= *walk.request.givens.start() {
        return Ok(vec![Unique { givens: base, ..*puzzle }]);
    } else if !is_needed || orbit.len() > 2 || percent < 50 {
        return with_other_digits(walk, puzzle);
    }
    let may_grow = count(&puzzle.givens) + orbit.len() <= *walk.request.givens.end();
    if percent >= 85 && may_grow && give_any(walk, &mut base).is_none() {
        return Ok(Vec::new());
    }
    let mut places = walk.orbits(&base, false);
    let may_crowd = walk.random.below(5) == 0;
    places.retain(|orbit| orbit.len() <= 2 && (may_crowd || stands_apart(&base, orbit)));
    let mut found = completions(walk.request, &base, places)?;
    found.retain(|puzzle| count(&puzzle.givens) >= *walk.request.givens.start());
    walk.random.shuffle(&mut found);
    found.truncate(MOST_SWAPPED);
    Ok(found)
}

/// Gives any digits that fit to an orbit that stands apart, if it can.
fn give_any(walk: &mut Walk, givens: &mut Row) -> Option<()> {
    let mut orbits = walk.orbits(givens, false);
    orbits.retain(|orbit| stands_apart(givens, orbit));
    for &cell in *orbits.get(walk.random.below(orbits.len()))? {
        let digits: Vec<u8> = digits_in(allowed_digits(givens)[cell]).collect();
        givens[cell] = *digits.get(walk.random.below(digits.len()))?;
    }
    Some(())
}

/// Cells for givens that mostly stand apart. That leaves the most candidates, and the hardest
/// puzzles.
pub(super) fn scattered_cells(walk: &mut Walk) -> Vec<usize> {
    let mut marked = [0; 81];
    let mut orbits = walk.orbits(&marked, false);
    walk.random.shuffle(&mut orbits);
    let enough = SCATTERED.max(*walk.request.givens.start());
    for may_crowd in [false, true] {
        for orbit in &orbits {
            let mut more = marked;
            orbit.iter().for_each(|&cell| more[cell] = 1);
            if count(&marked) < enough && (may_crowd || stands_apart(&more, orbit)) {
                marked = more;
            }
        }
    }
    (0..81).filter(|&cell| marked[cell] != 0).collect()
}

/// Whether each cell of `orbit` has no other given on its row or column within its box.
fn stands_apart(givens: &Row, orbit: &[usize]) -> bool {
    orbit.iter().all(|&cell| {
        let (left, top) = (cell - cell % 3, cell - cell / 9 % 3 * 9);
        let in_line = [left, left + 1, left + 2, top, top + 9, top + 18];
        in_line.iter().all(|&other| other == cell || givens[other] == 0)
    })
}
