//! Which missing candidates a step's argument may need to be missing.

use super::{Candidate, Contradiction, Link, Step, Supposition};
use crate::board::Rules;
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
            later if later.version_1_rank().is_none() && later.level() == Level::Beyond => true,
            _ => {
                let in_cages = self.houses().is_empty()
                    && self.cages().iter().any(|cage| cage.cells().contains(&gone.cell));
                in_cells || in_houses || in_cages || in_links()
            }
        }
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
