//! Giving back givens, to bring a classic puzzle that is too hard to what was asked for.

use super::draft::{Draft, Miss, require};
use super::request::Request;
use crate::logic::{Grader, Level, Position, Technique};
use crate::random::Random;

/// A puzzle with a use for a rare technique is worth trying in this many orders.
const ORDERS: usize = 8;

/// Eases `draft` towards the request's technique and score. Certifying says if it got there.
pub(super) fn steer(request: &Request, draft: &mut Draft, random: &mut Random) -> Result<(), Miss> {
    let practised = request.needs.filter(|technique| technique.level() == Level::Beyond);
    if request.minimal || practised.is_none() && request.score.is_none() {
        return Ok(());
    }
    let mut spare: Vec<&[usize]> = request.orbits.iter().map(Vec::as_slice).collect();
    spare.retain(|orbit| draft.givens.values()[orbit[0]] == 0);
    random.shuffle(&mut spare);
    let grader = request.grader(&draft.rules);
    if let Some(technique) = practised {
        to_technique(request, &grader, draft, &spare, technique, random)?;
    }
    to_score(request, &grader, draft, &spare)
}

/// Most puzzles that use a technique go on to need a harder one. Givens that help with the rest,
/// and leave a use for it, make it the hardest.
fn to_technique(
    request: &Request,
    grader: &Grader,
    draft: &mut Draft,
    spare: &[&[usize]],
    technique: Technique,
    random: &mut Random,
) -> Result<(), Miss> {
    let others = technique.alternatives();
    let applies = |position: &Position| {
        matches!(position.next_step(technique.into(), &request.budget), Ok(Some(_)))
    };
    let has_use = |givens: &[u8]| applies(&grader.reach(givens, others).0);
    let (stuck, _) = grader.reach(draft.givens.values(), others);
    require(applies(&stuck))?;
    let mut helpful = spare.to_vec();
    helpful.retain(|orbit| orbit.iter().any(|&cell| stuck.digits().values()[cell] == 0));
    let start = draft.givens.clone();
    for _ in 0..ORDERS {
        let mut untried = helpful.iter();
        loop {
            if grader.finish(draft.givens.values(), others.with(technique)).is_some() {
                return Ok(());
            }
            if !untried.any(|orbit| give_if(draft, orbit, has_use)) {
                break;
            }
        }
        // If no orbit could be given, no other order will help.
        require(draft.givens != start)?;
        draft.givens = start.clone();
        random.shuffle(&mut helpful);
    }
    Err(Miss::Unfit)
}

fn to_score(
    request: &Request,
    grader: &Grader,
    draft: &mut Draft,
    spare: &[&[usize]],
) -> Result<(), Miss> {
    let Some(range) = &request.score else { return Ok(()) };
    let mut score = request.score_of(draft.givens.values())?;
    let mut untried = spare.iter();
    while score > *range.end() {
        let mut is_hard_enough = |givens: &[u8]| {
            let eased = request.has_difficulty(grader, givens).then(|| request.score_of(givens));
            let eased = eased.and_then(Result::ok).filter(|eased| eased >= range.start());
            eased.map(|eased| score = eased).is_some()
        };
        require(untried.any(|orbit| give_if(draft, orbit, &mut is_hard_enough)))?;
    }
    require(range.contains(&score))
}

/// Gives `orbit` if the givens then pass `test`, and says whether they did.
fn give_if(draft: &mut Draft, orbit: &[usize], mut test: impl FnMut(&[u8]) -> bool) -> bool {
    let mut more = draft.givens.clone();
    orbit.iter().for_each(|&cell| more.values_mut()[cell] = draft.solution.values()[cell]);
    let passes = test(more.values());
    if passes {
        draft.givens = more;
    }
    passes
}
