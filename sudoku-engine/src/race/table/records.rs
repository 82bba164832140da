use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::race::{MAX_REMEMBERED, PersonId, Score, Standing};

/// What belongs to a person and outlasts their visit.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Records {
    by_id: BTreeMap<PersonId, Record>,
    /// Those who have left, the longest gone first.
    departed: VecDeque<PersonId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Record {
    last_seq: Option<u64>,
    score: Score,
}

impl Records {
    pub fn id(&self, who: &str) -> Option<&PersonId> {
        self.by_id.get_key_value(who).map(|(id, _)| id)
    }

    pub fn score(&self, who: &str) -> Option<Score> {
        self.by_id.get(who).map(|record| record.score)
    }

    pub fn last_seq(&self, who: &str) -> Option<u64> {
        self.by_id.get(who)?.last_seq
    }

    pub fn has_seen(&self, who: &str, seq: Option<u64>) -> bool {
        seq.is_some() && seq <= self.last_seq(who)
    }

    pub fn note_seq(&mut self, who: &str, seq: Option<u64>) {
        if let Some(record) = seq.and_then(|_| self.by_id.get_mut(who)) {
            record.last_seq = seq;
        }
    }

    pub fn book(&mut self, standing: &Standing) {
        if let Some(record) = self.by_id.get_mut(&standing.id) {
            record.score.book(standing.placing);
        }
    }

    /// Returns the score that they bring.
    pub fn arrive(&mut self, id: &PersonId) -> Score {
        self.departed.retain(|other| other != id);
        self.by_id.entry(id.clone()).or_default().score
    }

    pub fn depart(&mut self, id: &PersonId) {
        self.departed.push_back(id.clone());
        if self.departed.len() > MAX_REMEMBERED
            && let Some(longest_gone) = self.departed.pop_front()
        {
            self.by_id.remove(&longest_gone);
        }
    }
}
