//! Digging givens and clues away together.
//!
//! The result is that of trying each item in turn, and dropping it if the ladder finishes without it.
//! But the list is halved, and each half is sifted from where the ladder gets with the other, so one
//! climb serves many tries.

use std::rc::Rc;

use crate::board::{Cage, Cell, Clue, Grid, Limit, Puzzle, Rules, RulesBuilder};
use crate::deal::layout::build;
use crate::deal::request::Request;
use crate::logic::{Grader, Progress, TechniqueSet};
use crate::solve::Stopped;

/// Something that a puzzle tells its solver, and that it may do without.
pub(super) enum Item {
    /// The request's orbit with this number.
    Givens(usize),
    Clue(Clue),
    Cage(Cage),
    Limit(Cell, Limit),
}

impl Item {
    pub(super) fn into_clue(self) -> Option<Clue> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }
}

pub(super) struct Sieve<'a> {
    pub(super) request: &'a Request,
    /// The rules and the givens that stay, whatever else goes.
    pub(super) fixed: Rules,
    pub(super) fixed_givens: Grid,
    pub(super) solution: &'a Grid,
    /// Those that had best go come first.
    pub(super) items: Vec<Item>,
}

/// How far the ladder gets with some of the items.
#[derive(Clone)]
struct Stage {
    is_told: Vec<bool>,
    /// Its rules have the items that it was told, and all those that can lie dormant.
    grader: Rc<Grader>,
    progress: Progress,
}

/// One sifting, by some techniques.
struct Pass<'a> {
    sieve: &'a Sieve<'a>,
    techniques: TechniqueSet,
    /// For each item, whether it is a clue that makes no peers, and so needs no rules of its own.
    can_sleep: Vec<bool>,
}

impl Sieve<'_> {
    /// Keeps only the items without which `techniques` would not finish.
    pub(super) fn sift_by_ladder(&mut self, techniques: TechniqueSet) -> Result<(), Stopped> {
        let can_sleep = |item: &Item| matches!(item, Item::Clue(clue) if !self.makes_peers(clue));
        let can_sleep: Vec<bool> = self.items.iter().map(can_sleep).collect();
        let mut start = Stage {
            is_told: vec![false; self.items.len()],
            grader: Rc::new(self.request.grader(&self.rules(&|item| can_sleep[item]))),
            progress: Progress::new(&self.fixed),
        };
        for (cell, &value) in self.fixed_givens.values().iter().enumerate() {
            start.progress.give(cell, value);
        }
        let pass = Pass { sieve: self, techniques, can_sleep };
        let all: Vec<usize> = (0..self.items.len()).collect();
        let needed = pass.needed(&pass.tell(&start, &[])?, &all)?;
        let mut places = 0..;
        self.items.retain(|_| places.next().is_some_and(|place| needed.contains(&place)));
        Ok(())
    }

    /// Drops each item without which the solution is still the only one, until `is_enough`.
    pub(super) fn sift_by_search(
        &mut self,
        is_enough: &dyn Fn(&Puzzle) -> bool,
    ) -> Result<(), Stopped> {
        let mut place = 0;
        while place < self.items.len() {
            let puzzle = self.puzzle(&|item| item != place);
            if !self.request.is_unique(&puzzle)? {
                place += 1;
                continue;
            }
            self.items.remove(place);
            if is_enough(&puzzle) {
                break;
            }
        }
        Ok(())
    }

    /// The puzzle with the items whose places are `wanted`.
    pub(super) fn puzzle(&self, wanted: &dyn Fn(usize) -> bool) -> Puzzle {
        let mut givens = self.fixed_givens.clone();
        for place in (0..self.items.len()).filter(|&place| wanted(place)) {
            for &cell in self.given_by(place) {
                givens.values_mut()[cell] = self.solution.values()[cell];
            }
        }
        Puzzle::from_valid(self.rules(wanted), givens)
    }

    fn rules(&self, wanted: &dyn Fn(usize) -> bool) -> Rules {
        let add = |rules: RulesBuilder, (place, item): (usize, &Item)| match item {
            Item::Clue(clue) if wanted(place) => rules.clue(clue.clone()),
            Item::Cage(cage) if wanted(place) => rules.cage(cage.clone()),
            &Item::Limit(cell, limit) if wanted(place) => rules.limit(cell, limit),
            _ => rules,
        };
        build(self.items.iter().enumerate().fold(self.fixed.to_builder(), add))
    }

    fn given_by(&self, place: usize) -> &[usize] {
        if let Item::Givens(orbit) = self.items[place] { &self.request.orbits[orbit] } else { &[] }
    }

    fn makes_peers(&self, clue: &Clue) -> bool {
        let mut makes_peers = false;
        clue.definition().apart(clue, self.fixed.frame(), &mut |cells| {
            let sees_all =
                |&a: &Cell| cells.iter().all(|&b| a == b || self.fixed.peers(a).contains(b));
            makes_peers |= !cells.iter().all(sees_all);
        });
        makes_peers
    }
}

impl Pass<'_> {
    /// Those of `items` that it takes to finish from `stage`, which all of them together do.
    fn needed(&self, stage: &Stage, items: &[usize]) -> Result<Vec<usize>, Stopped> {
        if stage.progress.is_finished() {
            return Ok(Vec::new());
        }
        if items.len() <= 1 {
            return Ok(items.into());
        }
        let (early, late) = items.split_at(items.len() / 2);
        let mut needed = self.needed(&self.tell(stage, late)?, early)?;
        needed.append(&mut match needed.is_empty() {
            true => self.needed(stage, late)?,
            false => self.needed(&self.tell(stage, &needed)?, late)?,
        });
        Ok(needed)
    }

    /// How much further the ladder gets with these items too.
    fn tell(&self, stage: &Stage, items: &[usize]) -> Result<Stage, Stopped> {
        let Sieve { request, solution, .. } = *self.sieve;
        request.go_on()?;
        let mut stage = stage.clone();
        for &item in items {
            stage.is_told[item] = true;
            for &cell in self.sieve.given_by(item) {
                stage.progress.give(cell, solution.values()[cell]);
            }
        }
        let is_in_rules = |item: usize| stage.is_told[item] || self.can_sleep[item];
        if items.iter().any(|&item| !self.can_sleep[item] && self.sieve.given_by(item).is_empty()) {
            stage.grader = Rc::new(request.grader(&self.sieve.rules(&is_in_rules)));
            stage.progress.change_rules();
        }
        let mut dormant = vec![false; self.sieve.fixed.clues().len()];
        for (place, item) in self.sieve.items.iter().enumerate() {
            if matches!(item, Item::Clue(_)) && is_in_rules(place) {
                dormant.push(!stage.is_told[place]);
            }
        }
        stage.progress.advance(&stage.grader, self.techniques, &dormant)?;
        Ok(stage)
    }
}
