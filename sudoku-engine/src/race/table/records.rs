use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use crate::race::{MAX_REMEMBERED, PersonId, Score, Standing};

/// What belongs to a person and outlasts their visit.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "RecordsForm")]
pub(super) struct Records {
    by_id: BTreeMap<PersonId, Record>,
    /// Those who have left, numbered in the order that they went.
    #[serde(serialize_with = "longest_gone_first")]
    departed: BTreeMap<u64, PersonId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Record {
    last_seq: Option<u64>,
    score: Score,
    /// Their key in `departed`, so that coming back needs no search.
    #[serde(skip)]
    departure: Option<u64>,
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
        let record = self.by_id.entry(id.clone()).or_default();
        if let Some(departure) = record.departure.take() {
            self.departed.remove(&departure);
        }
        record.score
    }

    pub fn depart(&mut self, id: &PersonId) {
        let Some(record) = self.by_id.get_mut(id) else { return };
        let departure = self.departed.last_key_value().map_or(0, |(latest, _)| latest + 1);
        if let Some(earlier) = record.departure.replace(departure) {
            self.departed.remove(&earlier);
        }
        self.departed.insert(departure, id.clone());
        if self.departed.len() > MAX_REMEMBERED
            && let Some((_, longest_gone)) = self.departed.pop_first()
        {
            self.by_id.remove(&longest_gone);
        }
    }
}

#[derive(Deserialize)]
struct RecordsForm {
    by_id: BTreeMap<PersonId, Record>,
    departed: Vec<PersonId>,
}

impl From<RecordsForm> for Records {
    fn from(form: RecordsForm) -> Self {
        let mut records = Self { by_id: form.by_id, departed: BTreeMap::new() };
        form.departed.iter().for_each(|id| records.depart(id));
        records
    }
}

fn longest_gone_first<S: Serializer>(
    departed: &BTreeMap<u64, PersonId>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(departed.values())
}
