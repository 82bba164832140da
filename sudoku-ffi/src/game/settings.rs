//! A game's settings, as its view has them.

use sudoku_engine::game::{ClockStart, HintStyle, KeyLayout, MistakeTiming, Settings};

/// A player's choices. The call "game.configure" changes them.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuSettings {
    /// Whether `keys` is "extended".
    pub extended_keys: bool,
    /// Whether a digit's key or button takes up that digit, for each tap to write.
    pub digit_first: bool,
    /// Whether the notes that match the held or the picked digit are marked.
    pub highlight_notes: bool,
    /// Whether a pen digit takes that note from its peers.
    pub remove_notes: bool,
    /// Whether the notes that a pen digit takes come back when it goes.
    pub keep_notes: bool,
    /// Whether the notes are the live candidates, less those that are struck out.
    pub auto_candidates: bool,
    /// Whether the digits that break a rule are marked.
    pub show_clashes: bool,
    /// Whether `mistakes` is "at_once".
    pub mistakes_at_once: bool,
    /// Whether mistakes are counted even with no limit, and when shown only on request.
    pub count_mistakes: bool,
    /// The game is lost at this many mistakes. 0 is no limit.
    pub mistake_limit: u32,
    /// Whether `clock` is "first_view".
    pub clock_from_first_view: bool,
    /// Whether a paused game shows an empty grid, and refuses input and help.
    pub strict_pause: bool,
    /// Whether `hints` is "step".
    pub step_hints: bool,
    /// Whether the game keeps a timed log.
    pub log: bool,
}

impl From<Settings> for SudokuSettings {
    fn from(settings: Settings) -> Self {
        Self {
            extended_keys: settings.keys == KeyLayout::Extended,
            digit_first: settings.digit_first,
            highlight_notes: settings.highlight_notes,
            remove_notes: settings.remove_notes,
            keep_notes: settings.keep_notes,
            auto_candidates: settings.auto_candidates,
            show_clashes: settings.show_clashes,
            mistakes_at_once: settings.mistakes == MistakeTiming::AtOnce,
            count_mistakes: settings.count_mistakes,
            mistake_limit: settings.mistake_limit.map_or(0, u32::from),
            clock_from_first_view: settings.clock == ClockStart::FirstView,
            strict_pause: settings.strict_pause,
            step_hints: settings.hints == HintStyle::Step,
            log: settings.log,
        }
    }
}
