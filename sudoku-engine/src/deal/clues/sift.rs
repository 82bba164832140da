//! Digging givens and clues away together.
//!
//! A sifting by the ladder comes to the same as trying each item in turn, and dropping it if the
//! ladder finishes without it. But the list is halved, and each half is sifted from where the ladder
//! gets with the other, so that one climb serves many tries.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::board::{Cage, Cell, Clue, Grid, Limit, Puzzle, Rules, RulesBuilder};
use crate::deal::layout::build;
use crate::deal::request::Request;
use crate::logic::{Grader, Progress, TechniqueSet};
use crate::solve::Stopped;
use crate::sorting::Sorting;

const ORBITS_TRIED: usize = 8;

/// Something that a puzzle tells its solver, and that it may do without.
pub(super) enum Item {
    /// The request's orbit with this number.
    Givens(usize),
    Clue(Box<Clue>),
    Cage(Cage),
    Limit(Cell, Limit),
}

impl Item {
    pub(super) fn add_to(&self, rules: RulesBuilder) -> RulesBuilder {
        match self {
            Self::Givens(_) => rules,
            Self::Clue(clue) => rules.clue(Clue::clone(clue)),
            Self::Cage(cage) => rules.cage(cage.clone()),
            &Self::Limit(cell, limit) => rules.limit(cell, limit),
        }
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
    /// Drops all but a few givens, with which `techniques` still finish. Wherever they stick, the
    /// orbits with the most candidates are tried, and the one that gets furthest is kept.
    pub(super) fn choose_givens(&mut self, techniques: TechniqueSet) -> Result<(), Stopped> {
        let (mut orbits, mut kept): (Vec<usize>, Vec<usize>) =
            (0..self.items.len()).partition(|&item| !self.given_by(item).is_empty());
        let pass = Pass::new(self, techniques);
        let mut stage = pass.tell(&pass.start(), &kept)?;
        while !stage.progress.is_finished() {
            let choices = |&item: &usize| -> usize {
                self.given_by(item).iter().map(|&cell| stage.progress.choices(cell)).sum()
            };
            orbits.retain(|orbit| choices(orbit) > 0);
            orbits.order_by_key(|orbit| Reverse(choices(orbit)));
            let mut best = (usize::MAX, 0, stage.clone());
            for &orbit in orbits.iter().take(ORBITS_TRIED) {
                let next = pass.tell(&stage, &[orbit])?;
                let left =
                    (0..self.fixed.cell_count()).map(|cell| next.progress.choices(cell)).sum();
                if left < best.0 {
                    best = (left, orbit, next);
                }
            }
            kept.push(best.1);
            stage = best.2;
        }
        self.keep(&kept);
        Ok(())
    }

    /// Keeps only the items without which `techniques` would not finish.
    pub(super) fn sift_by_ladder(&mut self, techniques: TechniqueSet) -> Result<(), Stopped> {
        let (pass, all): (_, Vec<usize>) =
            (Pass::new(self, techniques), (0..self.items.len()).collect());
        let needed = pass.needed(&pass.tell(&pass.start(), &[])?, &all)?;
        self.keep(&needed);
        Ok(())
    }

    fn keep(&mut self, kept: &[usize]) {
        let mut places = 0..;
        self.items.retain(|_| places.next().is_some_and(|place| kept.contains(&place)));
    }

    /// Drops each item in turn if the puzzle without it `will_do`.
    pub(super) fn sift_singly(
        &mut self,
        will_do: &mut dyn FnMut(&Puzzle) -> Result<bool, Stopped>,
    ) -> Result<(), Stopped> {
        let mut place = 0;
        while place < self.items.len() {
            self.request.go_on()?;
            if will_do(&self.puzzle(&|item| item != place))? {
                self.items.remove(place);
            } else {
                place += 1;
            }
        }
        Ok(())
    }

    pub(super) fn has_only_givens(&self) -> bool {
        self.items.iter().all(|item| matches!(item, Item::Givens(_)))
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
        let items = self.items.iter().enumerate().filter(|&(place, _)| wanted(place));
        build(items.fold(self.fixed.to_builder(), |rules, (_, item)| item.add_to(rules)))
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

impl<'a> Pass<'a> {
    fn new(sieve: &'a Sieve, techniques: TechniqueSet) -> Self {
        let can_sleep = |item: &Item| matches!(item, Item::Clue(clue) if !sieve.makes_peers(clue));
        Self { sieve, techniques, can_sleep: sieve.items.iter().map(can_sleep).collect() }
    }

    /// With no item, and before any climb.
    fn start(&self) -> Stage {
        let Self { sieve, can_sleep, .. } = self;
        let mut progress = Progress::new(&sieve.fixed);
        for (cell, &value) in sieve.fixed_givens.values().iter().enumerate() {
            progress.give(cell, value);
        }
        let grader = Rc::new(sieve.request.grader(&sieve.rules(&|item| can_sleep[item])));
        Stage { is_told: vec![false; can_sleep.len()], grader, progress }
    }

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
