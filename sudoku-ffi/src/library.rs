//! The library's version, and the names that it knows.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::board::HouseKind;
use sudoku_engine::game::{GameStatus, HintStage, Mode, Shade};
use sudoku_engine::race::{
    Accepted, CommandKind, Ending, Exit, JSON_SCHEMA, Phase, Placing, RefusalKind, Role,
};
use sudoku_engine::solve::{Kernel, Method, Status};
use sudoku_engine::{Level, RuleKind, Seed, Symmetry, Technique};

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::pointers::{Text, TextBuffer, parse, require};
use crate::race::outcome::EVENT_NAMES;
use crate::record::{self, Arena, publish};
use crate::values::SudokuLevel;

/// Some strings.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuTexts {
    /// The strings.
    pub items: *const *const c_char,
    /// How many there are.
    pub count: usize,
}

impl SudokuTexts {
    pub(crate) fn new(texts: impl IntoIterator<Item: ToString>, arena: &Arena) -> Self {
        let texts: Vec<String> = texts.into_iter().map(|text| text.to_string()).collect();
        Self { count: texts.len(), items: arena.texts(texts) }
    }

    pub(crate) fn publish(texts: impl IntoIterator<Item: ToString>) -> *mut Self {
        publish(|arena| Self::new(texts, arena))
    }
}

/// Frees the record and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_texts_free(texts: *mut SudokuTexts) {
    // SAFETY: the caller promises a record of ours that it will not use again.
    unsafe { record::free(texts) }
}

/// The library's version, such as "0.1.0". It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Lists names, for a menu or a log.
///
/// For the names that calls take as text, `list` is "technique" (simplest first), "symmetry",
/// "rule", "method", "kernel" (those that this processor can run), "format" or "field". For the
/// name of each constant, at its value, `list` is its prefix in lower case: "level", "verdict",
/// "house", "game", "mode", "shade", "stage", "command", "reply", "refusal", "event", "phase",
/// "role", "exit", "ending" or "placing".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_names(
    list: Text,
    names: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(list, names);
        names.write(match list {
            "technique" => SudokuTexts::publish(Technique::ALL),
            "symmetry" => SudokuTexts::publish(Symmetry::ALL),
            "rule" => SudokuTexts::publish(RuleKind::ALL),
            "method" => SudokuTexts::publish(Method::ALL),
            "kernel" => SudokuTexts::publish(Kernel::available()),
            #[cfg(feature = "formats")]
            "format" => SudokuTexts::publish(sudoku_engine::format::Format::ALL),
            #[cfg(feature = "formats")]
            "field" => SudokuTexts::publish(sudoku_engine::format::Field::ALL),
            "level" => SudokuTexts::publish(Level::ALL),
            "verdict" => SudokuTexts::publish(Status::ALL),
            "house" => SudokuTexts::publish(HouseKind::ALL),
            "game" => SudokuTexts::publish(GameStatus::ALL),
            "mode" => SudokuTexts::publish(Mode::ALL),
            "shade" => SudokuTexts::publish(Shade::ALL),
            "stage" => SudokuTexts::publish(HintStage::ALL),
            "command" => SudokuTexts::publish(CommandKind::ALL),
            "reply" => {
                SudokuTexts::publish(Accepted::ALL.iter().map(|one| one.name()).chain(["refused"]))
            }
            "refusal" => SudokuTexts::publish(RefusalKind::ALL),
            "event" => SudokuTexts::publish(EVENT_NAMES),
            "phase" => SudokuTexts::publish(Phase::ALL),
            "role" => SudokuTexts::publish(Role::ALL),
            "exit" => SudokuTexts::publish(Exit::ALL),
            "ending" => SudokuTexts::publish(Ending::ALL),
            "placing" => SudokuTexts::publish(Placing::ALL),
            _ => {
                return Err(Failure::invalid(format_args!(
                    "there is no list called \"{list:.40}\""
                )));
            }
        });
        Ok(())
    })
}

/// Writes a technique's name as a heading: "Hidden single" for "hidden_single".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_title(
    technique: Text,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(technique);
        buffer.fill(capacity, needed_or_null, parse::<Technique>(technique)?.title())
    })
}

/// The lowest level that may use a technique.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_level(
    technique: Text,
    level: Option<&mut MaybeUninit<SudokuLevel>>,
) -> SudokuStatus {
    guard(|| {
        require!(technique, level);
        level.write(parse::<Technique>(technique)?.level() as SudokuLevel);
        Ok(())
    })
}

/// Writes a new seed from the operating system, which needs 65 bytes. A seed is text: 64
/// hexadecimal digits, or a decimal number below 2^64. Without the `entropy` feature this is
/// unsupported.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_seed_random(
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| buffer.fill(capacity, needed_or_null, &Seed::random()?.to_text()))
}

/// Writes the JSON Schema of a race's commands, replies, events, views and logs.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_schema(
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| buffer.fill(capacity, needed_or_null, JSON_SCHEMA))
}

/// The seed in `text`, or one from the operating system.
pub(crate) fn seed_or_random(text: Text) -> Fallible<Seed> {
    Ok(text.optional("seed")?.map_or_else(Seed::random, str::parse)?)
}
