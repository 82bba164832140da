//! The techniques that work on one shared [`Analysis`] of a position, and not on its board. They are
//! compiled for two widths of set, and the chains only once.

mod aligned;
mod chains;
mod deadly;
mod fish;
mod sue_de_coq;
mod template;

use self::chains::Links;
use self::fish::Shape;
use crate::logic::analysis::{Analyses, Analysis, Report, Seen};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::technique::Scope;
use crate::logic::{Step, Technique};

/// The operations on sets that these techniques may make in one explanation, or each may make in a
/// list of all steps. It is about half a second's worth, which 9×9 seldom comes near.
const ALLOWANCE: u64 = 300_000_000;

pub(super) fn find<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    technique: Technique,
) -> Flow {
    let wants_all = finds.want() == Want::AllSteps;
    // The other technique has been tried, and found nothing.
    if !wants_all && technique.covered_by().is_some_and(|other| finds.allowed().contains(other)) {
        return DONE;
    }
    let deduced = board.deduced();
    let position =
        Seen { rules: board.rules, values: board.values(), marks: board.all_marks(), deduced };
    let steps = finds.analyses.search(&position, technique, wants_all);
    steps.into_iter().try_for_each(|step| finds.report(board, step))
}

impl Analyses {
    fn search(&mut self, position: &Seen, technique: Technique, wants_all: bool) -> Vec<Step> {
        let allowance = if wants_all { ALLOWANCE } else { ALLOWANCE - self.spent };
        let mut report = Report::new(technique, wants_all, allowance, position.values.len());
        let _ = match position.deduced {
            _ if allowance == 0 => DONE,
            Some(deduced) if technique.scope() == Scope::Unique => {
                let at = Analysis::of(&mut self.narrow, position);
                deadly::find(at, &mut report, technique, position.values, deduced)
            }
            _ if position.values.len() <= 128 && !crate::IS_SMALL => {
                search(Analysis::of(&mut self.narrow, position), &mut report, technique)
            }
            _ => search(Analysis::of(&mut self.wide, position), &mut report, technique),
        };
        self.spent = ALLOWANCE - report.allowance();
        report.into_steps()
    }
}

fn search<S: Mask>(at: &Analysis<S>, report: &mut Report, technique: Technique) -> Flow {
    use Technique::*;
    let links = match technique {
        SueDeCoq => return sue_de_coq::find(at, report),
        AlignedPair => return aligned::find(at, report, 2),
        AlignedTriple => return aligned::find(at, report, 3),
        FrankenFish => return fish::find(at, report, Shape::Franken),
        MutantFish => return fish::find(at, report, Shape::Mutant),
        Template => return template::find(at, report),
        ContinuousLoop | DiscontinuousLoop => &[Links::Plain][..],
        GroupedChain => &[Links::Grouped],
        AlsXyWing | AlsChain | DeathBlossom => &[Links::Sets],
        SetChain | GroupedContinuousLoop | GroupedDiscontinuousLoop => &[Links::Any],
        // One that needs no sets is easier to follow.
        CellForcingChain | HouseForcingChain => &[Links::Grouped, Links::Any],
        _ => &[],
    };
    links.iter().try_for_each(|&links| {
        let graph = at.graph(links.has_sets(), report)?;
        chains::find(graph, report, technique, links)
    })
}
