//! Giving, taking and changing givens, until the path is as designed.

use crate::board::{Grid, Puzzle};
use crate::deal::bespoke::craft::Craft;
use crate::deal::draft::{Draft, Miss, require};
use crate::deal::request::Request;
use crate::logic::quick::{self, Reach};
use crate::logic::{Grader, Level};
use crate::random::Random;
use crate::solve::{Stopped, Verdict};

/// How many sweeps over the givens may bring a draft no nearer, once it is near the design.
const PATIENCE: usize = 8;
/// A change may lead away from the design by less than this, to get out of a dead end.
const SLACK: usize = 4;
/// The distance of a puzzle with the right path, which something else finishes too.
const NOT_NEEDED: usize = 3;

struct Bench<'a> {
    craft: &'a Craft,
    request: &'a Request,
    grader: &'a Grader,
    draft: &'a mut Draft,
    /// How far the draft is from the design.
    distance: usize,
}

pub(super) fn polish(
    craft: &Craft,
    request: &Request,
    grader: &Grader,
    draft: &mut Draft,
    random: &mut Random,
) -> Result<(), Miss> {
    let start = draft.givens.clone();
    let mut bench = Bench { craft, request, grader, draft, distance: usize::MAX };
    require(bench.try_out(start, 0)?)?;
    let mut orbits: Vec<&[usize]> = request.orbits.iter().map(Vec::as_slice).collect();
    let (mut nearest, mut idle_sweeps) = (bench.distance, 0);
    while bench.distance > 0 {
        let is_near = craft.is_near(nearest);
        require(idle_sweeps < if is_near { PATIENCE } else { 1 })?;
        random.shuffle(&mut orbits);
        for orbit in &orbits {
            if bench.distance > 0 {
                bench.try_out(bench.toggled(orbit), random.below(SLACK))?;
            }
            // Other digits take longer to try, and seldom mend much.
            for &cell in orbit.iter().filter(|_| is_near) {
                for givens in bench.changed_at(cell) {
                    if bench.distance == 0 || bench.try_out(givens, random.below(SLACK))? {
                        break;
                    }
                }
            }
        }
        idle_sweeps = if bench.distance < nearest { 0 } else { idle_sweeps + 1 };
        nearest = nearest.min(bench.distance);
    }
    random.shuffle(&mut orbits);
    // A setter leaves in no given that the design can do without, unless more were asked for.
    for orbit in orbits {
        let (toggled, least) = (bench.toggled(orbit), *request.givens.start());
        let (before, after) = (bench.draft.givens.filled(), toggled.filled());
        if (least..before).contains(&after) || before < least && before < after {
            bench.try_out(toggled, 0)?;
        }
    }
    Ok(())
}

impl Bench<'_> {
    /// The givens with `orbit` taken, or else given.
    fn toggled(&self, orbit: &[usize]) -> Grid {
        let (mut givens, solution) = (self.draft.givens.clone(), self.draft.solution.values());
        orbit.iter().for_each(|&cell| givens.values_mut()[cell] ^= solution[cell]);
        givens
    }

    /// The givens with each other digit in `cell` that its houses allow, if it is given.
    fn changed_at(&self, cell: usize) -> Vec<Grid> {
        let Draft { rules, givens, .. } = &*self.draft;
        let values = givens.values();
        if values[cell] == 0 {
            return Vec::new();
        }
        let peers = rules.peers_at(cell).iter().map(|&peer| values[usize::from(peer)]);
        let seen = peers.fold(1_u32 << values[cell], |seen, digit| seen | 1 << digit);
        let with = |digit| {
            let mut changed = givens.clone();
            changed.values_mut()[cell] = digit;
            changed
        };
        (1..=rules.size() as u8).filter(|digit| seen >> digit & 1 == 0).map(with).collect()
    }

    /// Makes `givens` the draft's, if they have one solution and are at most `slack` further away.
    fn try_out(&mut self, givens: Grid, slack: usize) -> Result<bool, Stopped> {
        self.request.go_on()?;
        let puzzle = Puzzle::from_valid(self.draft.rules.clone(), givens);
        let distance = self.distance_of(&puzzle)?;
        let Some(distance) = distance.filter(|&it| it <= self.distance.saturating_add(slack))
        else {
            return Ok(false);
        };
        let mut known = puzzle.givens().values().iter().zip(self.draft.solution.values());
        if known.any(|(&given, &digit)| given != 0 && given != digit) {
            let Verdict::Unique(solution) = self.request.solver().verdict(&puzzle)? else {
                return Ok(false);
            };
            self.draft.solution = solution;
        }
        (self.draft.givens, self.distance) = (puzzle.givens().clone(), distance);
        Ok(true)
    }

    fn distance_of(&self, puzzle: &Puzzle) -> Result<Option<usize>, Stopped> {
        let (request, givens) = (self.request, puzzle.givens().values());
        let is_beyond = request.level == Level::Beyond;
        let may_have_level = |row| match quick::reach(request.kernel, row, request.level) {
            Reach::Finished(level) => level == request.level,
            Reach::Stuck(_) => is_beyond,
        };
        // Some techniques beyond the ladder take it on trust that there is one solution.
        let is_trusted = is_beyond && request.variant.has_deadly_patterns();
        if !puzzle.as_classic_row().is_none_or(may_have_level)
            || is_trusted && !request.is_unique(puzzle)?
        {
            return Ok(None);
        }
        Ok(self.craft.distance(self.grader, givens).map(|distance| match distance {
            0 if !request.has_difficulty(self.grader, givens) => NOT_NEEDED,
            _ => distance,
        }))
    }
}
