//! Choosing the level, dealing, and beginning a race.

use serde::{Deserialize, Serialize};

use super::{Dealt, Secrets, Table};
use crate::board::{Symmetry, Variant};
use crate::deal::{DealError, Dealer};
use crate::logic::Level;
use crate::race::log::Draft;
use crate::race::own_sheet::RaceSheet;
use crate::race::{Accepted, EventKind, PersonId, Refusal, RefusalKind, SEATS};
use crate::solve::Cancel;
use crate::words::message;
use crate::{RuleKind, Seed};

/// A table's randomness. Try number `n` is puzzle `n` of the seed, whether or not it succeeds.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Deck {
    #[serde(with = "seed_as_text")]
    pub seed: Seed,
    /// Kept for the table's life, so that a later release deals what this one would have.
    dealer_version: u32,
    pub tries: u64,
    attempts: Option<u64>,
    /// The puzzle for the next race, in place of a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<Dealt>,
    #[serde(skip)]
    pub cancel: Cancel,
}

impl Deck {
    pub fn new(seed: Seed, attempts: Option<u64>) -> Self {
        let (dealer_version, cancel) = (Dealer::VERSION, Cancel::new());
        Self { seed, dealer_version, tries: 0, attempts, given: None, cancel }
    }

    /// For one that was read from storage.
    pub fn check(&self) -> Result<(), String> {
        self.given.iter().try_for_each(Dealt::check)?;
        let dealer = Dealer::new(Level::Easy).version(self.dealer_version);
        dealer.check().map_err(|error| error.to_string())
    }
}

impl Table {
    /// A puzzle that the table was given may have clues that cannot be dealt, or not together or at
    /// its level. Its later races go without those, or else without any.
    pub(super) fn dealer(&self, level: Level) -> Dealer {
        let variant = self.room.variant;
        let symmetry = Some(Symmetry::default()).filter(|it| it.suits(variant));
        let dealer = Dealer::new(level).symmetry(symmetry.unwrap_or(Symmetry::None));
        let [dealt, plain] = [RuleKind::is_dealt, |_| false].map(|it| variant.with_clues_of(it));
        let is_dealt = |it: &Variant| {
            let level = if it.has_clues() { self.room.level } else { Level::Easy };
            Dealer::new(level).symmetry(Symmetry::None).variant(*it).check().is_ok()
        };
        let last_resort = if variant.has_grids() { variant.bare() } else { plain };
        let dealer = dealer
            .version(self.deck.dealer_version)
            .variant([dealt, plain].into_iter().find(is_dealt).unwrap_or(last_resort))
            .cancelled_by(&self.deck.cancel);
        match self.deck.attempts {
            Some(attempts) => dealer.attempts(attempts),
            None => dealer,
        }
    }

    pub(super) fn set_level(&mut self, level: Level) -> Result<Accepted, Refusal> {
        if level == self.room.level {
            return Ok(Accepted::Unchanged);
        }
        self.dealer(level).check().map_err(refuse_deal)?;
        self.announce(EventKind::LevelChanged { level });
        Ok(Accepted::Applied)
    }

    pub(super) fn start(&mut self, dealt: Option<Dealt>) -> Result<(), Refusal> {
        let dealt = dealt.or(self.deck.given.take()).map_or_else(|| self.deal(), Ok)?;
        self.begin(dealt, self.seat_ids());
        Ok(())
    }

    pub(super) fn play_again(&mut self, dealt: Option<Dealt>) -> Result<(), Refusal> {
        let dealt = dealt.map_or_else(|| self.deal(), Ok)?;
        let gone = (self.room.seated.iter())
            .filter(|person| !person.is_within_grace(self.time))
            .map(|person| person.id.clone())
            .collect::<Vec<_>>();
        self.dismiss(&gone, true);

        let mut seats = self.seat_ids();
        let mut players: Vec<PersonId> = seats.iter().flatten().cloned().collect();
        players.rotate_right(1);
        seats.iter_mut().flatten().zip(players).for_each(|(seat, player)| *seat = player);
        self.begin(dealt, seats);
        Ok(())
    }

    fn seat_ids(&self) -> [Option<PersonId>; SEATS] {
        self.room.seats().map(|seat| seat.map(|person| person.id.clone()))
    }

    fn deal(&mut self) -> Result<Dealt, Refusal> {
        let index = self.deck.tries;
        self.deck.tries = index.wrapping_add(1);
        let deal = self.dealer(self.room.level).deal(self.deck.seed, index).map_err(refuse_deal)?;
        Ok(Dealt { solution: deal.solution().clone(), puzzle: deal.into_puzzle() })
    }

    fn begin(&mut self, Dealt { puzzle, solution }: Dealt, seats: [Option<PersonId>; SEATS]) {
        let sheets = vec![RaceSheet::new(puzzle.clone(), self.history_cap); self.room.seated.len()];
        self.announce(EventKind::Started {
            race: self.room.races_dealt.saturating_add(1),
            puzzle,
            seats: seats.into(),
            history_cap: self.history_cap,
        });
        let log = self.keeps_log.then(|| Draft::new(&self.room, self.time));
        self.secrets = Some(Secrets { solution, sheets, log });
    }
}

fn refuse_deal(error: DealError) -> Refusal {
    Refusal::new(
        RefusalKind::DealFailed,
        message!("refusal-deal_failed", cause = error.to_string()),
    )
}

mod seed_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Seed;

    pub fn serialize<S: Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&seed.to_text())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Seed, D::Error> {
        // The usual error quotes the text, which may be most of a seed.
        String::deserialize(source)?.parse().map_err(|_| Error::custom("the seed is not valid"))
    }
}
