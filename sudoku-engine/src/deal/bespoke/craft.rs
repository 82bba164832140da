//! What makes a path designed.

use crate::logic::{Grader, Level, Technique, TechniqueSet};
use crate::names::named_enum;

const MOST_KEY_STEPS: usize = 4;

named_enum! {
    /// How many cells a solver could fill at a time. Filling every single that there is, and then
    /// looking again, is one *round*.
    pub enum PathWidth as "width of path" {
        /// On average a round fills at most a third of a row's worth of cells: 3 on a 9×9.
        Narrow = "narrow",
        /// On average a round fills at least two thirds of a row's worth: 6 on a 9×9.
        Wide = "wide",
    }
}

pub(super) struct Craft {
    needs: Option<Technique>,
    /// The techniques of the key steps.
    keys: TechniqueSet,
    /// Those, and the ones that a solver would try first.
    allowed: TechniqueSet,
    key_steps: usize,
    width: Option<PathWidth>,
}

impl Craft {
    /// The design, or why no puzzle has it.
    pub(super) fn new(
        level: Level,
        needs: Option<Technique>,
        key_steps: usize,
        width: Option<PathWidth>,
    ) -> Result<Self, String> {
        if !(1..=MOST_KEY_STEPS).contains(&key_steps) {
            return Err(format!("it takes from 1 to {MOST_KEY_STEPS} key steps, not {key_steps}"));
        }
        let ladder = TechniqueSet::up_to(level.min(Level::Expert));
        let (keys, allowed) = match (level, needs) {
            (Level::Easy, _) => {
                return Err("an easy puzzle has only singles, and so no key step".into());
            }
            (Level::Beyond, None) => {
                return Err("beyond the ladder, name the technique that it needs".into());
            }
            (_, None) => (ladder.iter().filter(|it| it.level() == level).collect(), ladder),
            (_, Some(key)) if key.level() < level => {
                return Err(format!(
                    "with singles and {key} alone a puzzle is {}, not {level}",
                    key.level()
                ));
            }
            (Level::Beyond, Some(key)) => (key.into(), tried_before(key)?.with(key)),
            (_, Some(key)) => (key.into(), ladder),
        };
        Ok(Self { needs, keys, allowed, key_steps, width })
    }

    /// What sets it apart from other designs at its level.
    pub(super) fn name(&self) -> String {
        let key = self.needs.map_or("any", Technique::name);
        format!(" {} {key} {}", self.key_steps, self.width.map_or("any", PathWidth::name))
    }

    /// How far the path of `givens` is from the design: 0 if it fits, and `None` if the techniques
    /// do not finish them, or do with no key step.
    pub(super) fn distance(&self, grader: &Grader, givens: &[u8]) -> Option<usize> {
        let route = grader.route(givens, self.allowed, self.keys).filter(|it| it.key_stalls > 0)?;
        let (size, blanks) = (givens.len().isqrt(), givens.iter().filter(|&&it| it == 0).count());
        let rounds_amiss = match self.width {
            None => 0,
            Some(PathWidth::Narrow) => (3 * blanks).div_ceil(size).saturating_sub(route.rounds),
            Some(PathWidth::Wide) => route.rounds.saturating_sub(3 * blanks / (2 * size)),
        };
        let opening_amiss = size.saturating_sub(route.opening);
        let keys_amiss = route.key_stalls.abs_diff(self.key_steps);
        let flaws = 6 * route.flaws + route.flawed_cells;
        Some(8 * keys_amiss + flaws + 2 * rounds_amiss + opening_amiss)
    }

    /// Whether a `distance` is about that of one flaw for each thing that was asked for.
    pub(super) fn is_near(&self, distance: usize) -> bool {
        distance < 12 * (self.key_steps + usize::from(self.width.is_some()))
    }
}

/// The techniques that an explanation tries before `key`, which is beyond the ladder.
fn tried_before(key: Technique) -> Result<TechniqueSet, String> {
    use Technique::*;
    /// Those that came after version 1 of the dealer, and before one of its techniques in order.
    const LATER: [Technique; 8] = [
        Bug2,
        Bug3,
        Bug4,
        UniqueLoop,
        AvoidableRectangle1,
        AvoidableRectangle2,
        SueDeCoq,
        AlignedPair,
    ];
    if key == WhatIf {
        return Err("what_if is a last resort, and not a step to build a path around".into());
    } else if key == RemotePair || key.covered_by().is_some() {
        return Err(format!("wherever {key} does anything, so does a simpler technique"));
    }
    Ok(key.alternatives() | LATER.into_iter().filter(|&later| later < key).collect())
}
