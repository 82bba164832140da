use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::game::{Controls, Sheet, SheetForm, SheetFormError, SheetView};

/// A viewer's own sheet. The fields of its [`SheetView`] can be read as its own, and in JSON they
/// are. No cell is picked in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnSheet {
    #[serde(flatten)]
    view: SheetView,
    history: SheetRecord,
}

impl OwnSheet {
    /// How many times it has changed in this race.
    pub fn revision(&self) -> u64 {
        self.history.revision
    }

    pub(super) fn history(&self) -> &SheetRecord {
        &self.history
    }
}

impl Deref for OwnSheet {
    type Target = SheetView;

    fn deref(&self) -> &SheetView {
        &self.view
    }
}

/// A sheet in a race. Its revision tells a client which changes a view already includes.
#[derive(Debug, Clone)]
pub(super) struct RaceSheet {
    pub sheet: Sheet,
    pub revision: u64,
}

/// A [`RaceSheet`] as it is stored and sent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct SheetRecord {
    revision: u64,
    cap: usize,
    sheet: SheetForm,
}

impl RaceSheet {
    pub fn new(puzzle: Puzzle, history_cap: usize) -> Self {
        Self { sheet: Sheet::with_history_cap(puzzle, history_cap), revision: 0 }
    }

    pub fn from_record(puzzle: Puzzle, record: &SheetRecord) -> Result<Self, SheetFormError> {
        let sheet = Sheet::from_form(puzzle, &record.sheet, record.cap)?;
        Ok(Self { sheet, revision: record.revision })
    }

    pub fn to_record(&self) -> SheetRecord {
        SheetRecord {
            revision: self.revision,
            cap: self.sheet.history_cap(),
            sheet: self.sheet.to_form(),
        }
    }

    pub fn to_own_sheet(&self) -> OwnSheet {
        OwnSheet { view: self.sheet.view(&Controls::new()), history: self.to_record() }
    }
}
