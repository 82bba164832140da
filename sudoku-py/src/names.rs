//! The names in the engine's enums, which the Python enums are tested against.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use sudoku_engine::board::HouseKind;
use sudoku_engine::format::{Format, ReadErrorKind};
use sudoku_engine::game::{
    ClockStart, GameStatus, HintStage, HintStyle, KeyLayout, MistakeTiming, Mode, Shade, TurnKind,
};
use sudoku_engine::race::{CommandKind, Ending, Exit, Phase, Placing, RefusalKind, Role};
use sudoku_engine::render::{ImageFormat, LineWeight, NoteStyle, Theme};
use sudoku_engine::solve::{Kernel, Method, Status};
use sudoku_engine::{Level, RuleKind, Symmetry, Technique};

macro_rules! names {
    ($($kind:ident),+) => {
        BTreeMap::from([$((stringify!($kind), $kind::ALL.iter().map(|value| value.name()).collect::<Vec<_>>())),+])
    };
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let mut names = names!(HouseKind, RuleKind, Symmetry, Kernel, Method, Status, Level, Technique);
    names.extend(names!(GameStatus, HintStage, Mode, Shade));
    names.extend(names!(ClockStart, HintStyle, KeyLayout, MistakeTiming, TurnKind));
    names.extend(names!(CommandKind, Ending, Exit, Phase, Placing, RefusalKind, Role));
    names.extend(names!(Format, ReadErrorKind, ImageFormat, LineWeight, NoteStyle, Theme));
    module.add("NAMES", names)?;

    let details = |it: &Technique| (it.name(), (it.title(), it.level().name()));
    module.add("TECHNIQUES", Technique::ALL.iter().map(details).collect::<BTreeMap<_, _>>())?;
    module.add("KERNELS", Kernel::available().map(Kernel::name).collect::<Vec<_>>())
}
