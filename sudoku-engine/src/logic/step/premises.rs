//! Which missing candidates a step's argument may need to be missing.

use super::{Candidate, Contradiction, Link, Node, Step, Supposition};
use crate::board::{CellSet, Rules};
use crate::logic::{Level, Technique};

impl Step {
    /// Whether the step might fail if `gone` were still a candidate. It errs towards yes.
    pub(in crate::logic) fn may_rest_on(&self, gone: Candidate, rules: &Rules) -> bool {
        use Technique::*;
        let in_cells = self.cells().contains(gone.cell);
        let in_houses = self.digits().contains(gone.digit)
            && self.houses().iter().any(|house| house.contains(gone.cell));
        let in_links = || self.links().iter().any(|link| link.may_rest_on(gone, rules));
        match self.technique {
            Search => false,
            HiddenSingle => in_houses,
            XChain | XyChain | AlternatingChain => in_links(),
            WhatIf => self.supposition().is_none_or(|it| it.may_rest_on(gone, rules)),
            BugPlusOne => true,
            _ if !self.chains().is_empty() => self.chains_may_rest_on(gone, rules),
            SueDeCoq | AlignedPair | AlignedTriple | UniqueLoop => in_cells || in_houses,
            AvoidableRectangle1 | AvoidableRectangle2 => in_cells,
            FrankenFish | MutantFish => in_houses,
            Template => self.digits().contains(gone.digit),
            later if later.version_1_rank().is_none() && later.level() == Level::Beyond => true,
            _ => {
                let in_cages = self.houses().is_empty()
                    && self.cages().iter().any(|cage| cage.cells().contains(&gone.cell));
                in_cells || in_houses || in_cages || in_links()
            }
        }
    }
}

impl Step {
    fn chains_may_rest_on(&self, gone: Candidate, rules: &Rules) -> bool {
        // One of some nodes is true, because they are all of a cell or of a digit in a house.
        let spoils = |nodes: &[Node]| {
            let cells = nodes.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
            let mut houses = rules.houses().iter().filter(|house| house.contains(gone.cell));
            cells == gone.cell.into()
                || nodes.iter().all(|node| node.digit == gone.digit)
                    && houses.any(|house| (cells - *house.cells()).is_empty())
        };
        let stem = Vec::from_iter(self.chains().iter().map(|chain| chain[0]));
        let links = self.chains().iter().flat_map(|chain| chain.windows(2));
        stem.len() > 1 && spoils(&stem)
            || links
                .filter(|link| link[1].holds)
                .any(|link| link[1].set.contains(gone.cell) || spoils(link))
    }
}

impl Link {
    fn may_rest_on(&self, gone: Candidate, rules: &Rules) -> bool {
        let ends = [self.from.cell, self.to.cell];
        self.strong
            && match ends {
                [from, to] if from == to => gone.cell == from,
                _ => {
                    gone.digit == self.from.digit
                        && ends.iter().all(|&end| rules.peers(end).contains(gone.cell))
                }
            }
    }
}

impl Supposition {
    fn may_rest_on(&self, gone: Candidate, rules: &Rules) -> bool {
        let at_the_end = match self.contradiction {
            Contradiction::NoDigit(cell) => gone.cell == cell,
            Contradiction::NoPlace(ref house, digit) => {
                gone.digit == digit && house.contains(gone.cell)
            }
            Contradiction::BrokenRule(_) => false,
        };
        at_the_end || self.steps.iter().any(|step| step.may_rest_on(gone, rules))
    }
}
