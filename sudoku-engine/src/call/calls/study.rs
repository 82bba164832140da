//! Short paths and backdoors.

use super::logic::{Reasoning, allowed};
use crate::board::Puzzle;
use crate::call::Session;
use crate::call::error::Answer;
use crate::logic::{Candidate, Explanation, Level, Position, TechniqueSet};

calls! {
    /// Like `puzzle.explain`, without the steps whose eliminations nothing later uses.
    "puzzle.explain_short": explain_short,
    /// Like `position.explain`, without the steps whose eliminations nothing later uses.
    "position.explain_short": explain_short_from,
    /// Every smallest set of right digits after which some techniques finish it. If they already
    /// do, that is one empty set.
    "puzzle.backdoors": backdoors,
}

requests! {
    struct Backdoors {
        /// The techniques that must finish it.
        techniques: Option<TechniqueSet>,
        /// The hardest level whose techniques may be used. Without `techniques` the default is easy.
        up_to: Option<Level>,
        /// The most digits in a set. The default is 3.
        most: Option<usize>,
        /// The most steps of work.
        budget: Option<u64>,
    }
}

fn explain_short(on: &mut Puzzle, with: Reasoning, session: &mut Session) -> Answer<Explanation> {
    Ok(session.solver(with.budget).explain(on, with.techniques())?.shortened())
}

fn explain_short_from(
    on: &mut Position,
    with: Reasoning,
    session: &mut Session,
) -> Answer<Explanation> {
    Ok(on.explain(with.techniques(), &session.budget(with.budget))?.shortened())
}

fn backdoors(
    on: &mut Puzzle,
    with: Backdoors,
    session: &mut Session,
) -> Answer<Vec<Vec<Candidate>>> {
    let usual = with.techniques.is_none().then_some(Level::Easy);
    let techniques = allowed(with.techniques, with.up_to.or(usual));
    Ok(session.solver(with.budget).backdoors(on, techniques, with.most.unwrap_or(3))?)
}
