//! What a player can choose about a game.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::names::named_enum;

named_enum! {
    /// Which keys do something.
    #[derive(Default)]
    pub enum KeyLayout as "key layout" {
        /// One picked cell, in pen or in pencil.
        #[default]
        Basic = "basic",
        /// Also keys that select many cells, and that write corner marks and colours.
        Extended = "extended",
    }
}

named_enum! {
    /// When a wrong digit is marked.
    #[derive(Default)]
    pub enum MistakeTiming as "time to show mistakes" {
        /// When the player asks for a check.
        #[default]
        OnRequest = "on_request",
        /// As it is written.
        AtOnce = "at_once",
    }
}

named_enum! {
    /// When the clock starts.
    #[derive(Default)]
    pub enum ClockStart as "start of the clock" {
        /// At the first move.
        #[default]
        FirstMove = "first_move",
        /// When the puzzle is first shown, by taking a view.
        FirstView = "first_view",
    }
}

named_enum! {
    /// How far a hint goes.
    #[derive(Default)]
    pub enum HintStyle as "style of hint" {
        /// From the pen digits to the next digit, in as many steps as that takes.
        #[default]
        Placement = "placement",
        /// One step from the player's notes.
        Step = "step",
    }
}

/// A player's choices. They can change in mid-game, and are saved with it. In JSON each may be
/// left out.
///
/// ```
/// use sudoku_engine::game::{HintStyle, Settings};
///
/// let mut settings = Settings::default();
/// settings.hints = HintStyle::Step;
/// assert_eq!(Settings::default().with_json(r#"{"hints": "step"}"#)?, settings);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Which keys do something.
    pub keys: KeyLayout,
    /// A digit's key or button takes up that digit, and each tap writes it.
    pub digit_first: bool,
    /// The view marks the notes that match the held digit, or else the picked cell's.
    pub highlight_notes: bool,
    /// A pen digit takes that note from its peers. On by default.
    pub remove_notes: bool,
    /// The notes that a pen digit takes, from its cell and its peers, come back when it goes.
    pub keep_notes: bool,
    /// The notes are the digits that no peer holds, less those that the player has struck out.
    pub auto_candidates: bool,
    /// The view marks the digits that break a rule. On by default.
    pub show_clashes: bool,
    /// When a wrong digit is marked.
    pub mistakes: MistakeTiming,
    /// Mistakes are counted as they are marked. Marking them at once or a limit implies this.
    pub count_mistakes: bool,
    /// The game is lost at this many mistakes.
    pub mistake_limit: Option<NonZeroU32>,
    /// When the clock starts.
    pub clock: ClockStart,
    /// A paused game shows an empty grid, and refuses input and help.
    pub strict_pause: bool,
    /// How far a hint goes.
    pub hints: HintStyle,
    /// The game keeps a timed log, for replay and statistics. Turning it off discards the log.
    pub log: bool,
}

/// Why some JSON is not settings.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("bad settings: {0}")]
pub struct SettingsError(String);

impl Default for Settings {
    fn default() -> Self {
        Self {
            keys: KeyLayout::default(),
            digit_first: false,
            highlight_notes: false,
            remove_notes: true,
            keep_notes: false,
            auto_candidates: false,
            show_clashes: true,
            mistakes: MistakeTiming::default(),
            count_mistakes: false,
            mistake_limit: None,
            clock: ClockStart::default(),
            strict_pause: false,
            hints: HintStyle::default(),
            log: false,
        }
    }
}

impl Settings {
    /// These settings, with those that the JSON object `changes` names set as it says.
    pub fn with_json(self, changes: &str) -> Result<Self, SettingsError> {
        self.with_fields(crate::keyed::parse(changes).map_err(SettingsError)?)
    }

    pub(crate) fn with_fields(
        self,
        changes: serde_json::Map<String, serde_json::Value>,
    ) -> Result<Self, SettingsError> {
        let mut form = serde_json::json!(self);
        changes.into_iter().for_each(|(name, value)| form[name] = value);
        crate::keyed::read(form).map_err(SettingsError)
    }

    /// Whether pen and pencil do what they do in a save of version 1.
    #[inline]
    pub(super) fn has_plain_notes(&self) -> bool {
        self.remove_notes & !self.keep_notes & !self.auto_candidates
    }

    pub(super) fn counts_mistakes(&self) -> bool {
        self.count_mistakes
            || self.mistakes == MistakeTiming::AtOnce
            || self.mistake_limit.is_some()
    }
}
