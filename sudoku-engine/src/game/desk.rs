//! A sheet with its controls.

use super::{Change, Controls, Input, Move, MoveError, Settings, Sheet, SheetView};

/// A [`Sheet`] and its [`Controls`]: a game with no clock, help or solution, on any puzzle. It
/// suits an editor.
///
/// ```
/// use sudoku_engine::game::{Desk, Input, Sheet};
/// use sudoku_engine::{Cell, Digit};
///
/// let mut desk = Desk::new(Sheet::new("................".parse()?));
/// desk.input(Input::Tap(Cell::new(0, 0)))?;
/// desk.input(Input::Drag(Cell::new(0, 1)))?;
/// let change = desk.input(Input::Digit(Digit::new(1).unwrap()))?;
/// assert_eq!((change.digits.len(), desk.sheet().undo_depth()), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Desk {
    sheet: Sheet,
    controls: Controls,
}

impl Desk {
    /// The sheet in pen mode, with no cell picked.
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, controls: Controls::new() }
    }

    /// Plays a move.
    pub fn play(&mut self, played: Move) -> Result<Change, MoveError> {
        self.update(|sheet, _| sheet.play(played))
    }

    /// Takes a tap, a key or a button.
    pub fn input(&mut self, input: Input) -> Result<Change, MoveError> {
        self.update(|sheet, controls| {
            let played = controls.input_in(input, (&*sheet).into())?;
            played.map_or_else(|| Ok(Change::default()), |played| sheet.play(played))
        })
    }

    /// Changes the settings. Those of mistakes, the clock, hints and the log do nothing here.
    pub fn configure(&mut self, settings: Settings) -> Change {
        let before = self.view();
        self.controls.suit(&settings);
        self.sheet.configure(settings).redrawn(&before, &self.view())
    }

    /// What to draw.
    pub fn view(&self) -> SheetView {
        self.sheet.view(&self.controls)
    }

    /// The player's digits, notes and history.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The selection and the mode.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    fn update(
        &mut self,
        act: impl FnOnce(&mut Sheet, &mut Controls) -> Result<Change, MoveError>,
    ) -> Result<Change, MoveError> {
        let before = self.view();
        Ok(act(&mut self.sheet, &mut self.controls)?.redrawn(&before, &self.view()))
    }
}
