//! The techniques that stored scores and seeds rest on. Later ones take no part in either.

use super::technique::Scope;
use super::{Level, Technique, TechniqueSet};

const COUNT: u8 = 52;

impl TechniqueSet {
    /// The techniques of version 1 of the score and the dealer. They iterate in order of rank.
    pub(super) const VERSION_1: Self = {
        let (mut set, mut place) = (Self::EMPTY, 0);
        while place < Technique::ALL.len() {
            let technique = Technique::ALL[place];
            match technique.version_1_rank() {
                Some(rank) => {
                    set = set.with(technique);
                    assert!(rank as usize == set.len(), "version 1's techniques keep their order");
                }
                None => assert!(
                    matches!(technique.level(), Level::Beyond)
                        || matches!(technique.scope(), Scope::Clues),
                    "a later technique on the ladder, but for clues, would change levels, and what seeds deal"
                ),
            }
            place += 1;
        }
        assert!(set.len() == COUNT as usize, "version 1's techniques neither come nor go");
        set
    };
}

impl Technique {
    /// For a technique beyond the ladder, those that must fail a puzzle for it to be needed. One of
    /// version 1 is weighed only against its own kind.
    pub(crate) fn alternatives(self) -> TechniqueSet {
        let simpler_than =
            |technique| TechniqueSet::simpler_than(technique) & TechniqueSet::VERSION_1;
        let known = match self {
            Self::RemotePair => {
                let unique =
                    TechniqueSet::VERSION_1.iter().filter(|it| it.scope() == Scope::Unique);
                simpler_than(Self::Skyscraper).without(Self::SimpleColouring) | unique.collect()
            }
            _ if self.version_1_rank().is_some() => simpler_than(self),
            _ => TechniqueSet::simpler_than(self.covered_by().unwrap_or(self)),
        };
        known | (TechniqueSet::LADDER - TechniqueSet::VERSION_1)
    }
}
