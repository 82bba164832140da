//! The things on a board, as messages and as their arguments.

use super::{Cell, Digit, House, RuleKind};
use crate::words::{Message, Value};

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell.row(), cell.column())
    }
}

impl From<Digit> for Value {
    fn from(digit: Digit) -> Self {
        Self::Digit(digit.get())
    }
}

impl From<&House> for Value {
    fn from(house: &House) -> Self {
        let grid = house.grid.map(|grid| Box::new(grid.words()));
        Self::House { kind: house.kind().name().into(), number: house.number() as u8, grid }
    }
}

impl RuleKind {
    /// Its name as a heading: `Odd and even`.
    pub fn words(self) -> Message {
        Message::title("rule", self.name())
    }

    /// What it asks of a player.
    pub fn description(self) -> Message {
        Message::description("rule", self.name())
    }
}
