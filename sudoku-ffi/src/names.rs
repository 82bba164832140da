//! The names that the library knows.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use sudoku_engine::board::HouseKind;
use sudoku_engine::game::{GameStatus, HintKind, HintStage, Mode, Shade};
use sudoku_engine::race::{Accepted, CommandKind, Ending, Exit, Phase, Placing, RefusalKind, Role};
use sudoku_engine::solve::{Kernel, Method, Status};
use sudoku_engine::{Level, RuleKind, Symmetry, Technique};

use crate::failure::{Failure, SudokuStatus, c_string, guard};
use crate::pointers::{Text, TextBuffer, parse, require};
use crate::race::outcome::EVENT_NAMES;
use crate::texts::SudokuTexts;
use crate::values::SudokuLevel;

/// Lists names, for a menu or a log.
///
/// For the names that calls take as text, `list` is "technique" (simplest first), "symmetry",
/// "rule", "method", "kernel" (those that this processor can run), "format" or "field". For the
/// name of each constant, at its value, `list` is its prefix in lower case: "level", "verdict",
/// "house", "game", "mode", "shade", "hint", "stage", "command", "reply", "refusal", "event",
/// "phase", "role", "exit", "ending" or "placing".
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
            "hint" => SudokuTexts::publish(HintKind::ALL),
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

/// A level's name, such as "hard", or "" for a value that is not a level. It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_level_name(level: SudokuLevel) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| Level::ALL.iter().map(|level| c_string(level.name())).collect());
    let name = usize::try_from(level).ok().and_then(|place| NAMES.get(place));
    name.map_or(c"".as_ptr(), |name| name.as_ptr())
}

/// The level with this name, in any letter case.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_level_from_name(
    level_name: Text,
    level: Option<&mut MaybeUninit<SudokuLevel>>,
) -> SudokuStatus {
    guard(|| {
        require!(level_name, level);
        level.write(parse::<Level>(level_name)? as SudokuLevel);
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
        buffer.fill_text(capacity, needed_or_null, parse::<Technique>(technique)?.title())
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
