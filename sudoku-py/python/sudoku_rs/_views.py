"""What a screen needs to draw a game, and what a move changed."""

from functools import cached_property
from typing import ClassVar, Literal

from . import _native
from ._cell import Cell, CellLike, cell_on
from ._enums import GameStatus, HintStage, Mode, Shade, Technique
from ._grid import Grid
from ._json import Struct
from ._picture import Drawable
from ._position import Position
from ._puzzle import Puzzle
from ._steps import Step, steps_from


class CellView(Struct):
    """All that there is to draw in one cell."""

    digit: int | None
    """A given, a pen digit or, once it is shown, the answer. None if the cell is empty."""
    notes: tuple[int, ...]
    given: bool
    clash: bool
    """Whether the digit breaks a rule."""
    shade: Shade
    mistake: bool
    """Whether a check found the digit to be wrong."""
    hinted: bool
    revealed: bool
    """Whether the digit is the answer, shown in a cell that was empty."""
    corrected: bool
    """Whether the digit is the answer, shown in place of `wrong_digit`."""
    wrong_digit: int | None


class NoteLayout(Struct):
    """The small grid inside a cell, on which the notes have their spots in reading order."""

    rows: int
    columns: int


class SheetView(Struct, Drawable):
    """All that there is to draw of one player's grid. `view[row, column]` is one cell's view."""

    _in_repr: ClassVar[tuple[str, ...]] = ("size", "filled_percent", "pick", "mode")

    size: int
    cells: tuple[CellView, ...]
    """In reading order."""
    remaining: tuple[int, ...]
    """How many of each digit are still to go, from digit 1."""
    filled_percent: int
    """The share of the cells that began empty that hold a pen digit, rounded down."""
    can_undo: bool
    can_redo: bool
    pick: Cell | None
    mode: Mode
    note_layout: NoteLayout

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle, whose rules are needed to draw it."""
        puzzle: Puzzle = vars(self)["_puzzle"]
        return puzzle

    @property
    def digits(self) -> Grid:
        """The digits on show."""
        return Grid._of(bytes(cell["digit"] or 0 for cell in self._fields()["cells"]))

    def _picture(self) -> _native.Picture:
        return _native.Picture.of_view(self.puzzle._core, self.to_json())

    def __getitem__(self, cell: CellLike) -> CellView:
        row, column = cell_on(self.size, cell)
        return self.cells[row * self.size + column]


class HelpUsed(Struct):
    """How often the player has asked for each kind of help."""

    hints: int
    checks: int
    note_fills: int


class _WithSteps(Struct):
    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The steps that lead to the digit. The last one places it."""
        state = vars(self)
        start = Position(state["_puzzle"], digits=state["_digits"], known_unique=True)
        return steps_from(start, self._fields().get("steps", ()))


class Hint(_WithSteps):
    """The next thing to do: erase a wrong digit, or place one that follows from the others."""

    type: Literal["wrong_digit", "placement", "stuck"]
    cell: Cell | None
    digit: int | None

    @property
    def technique(self) -> Technique | None:
        """The hardest technique among its steps."""
        return max((step.technique for step in self.steps), default=None)


class HintView(_WithSteps):
    """One stage of a hint. It has nothing that a later stage gives away."""

    _in_repr = ("stage", "text")

    stage: HintStage
    text: str
    cells: frozenset[Cell]
    technique: Technique | None


class GameView(SheetView):
    """All that there is to draw of a solo game."""

    _in_repr = ("status", "elapsed_ms", "filled_percent")

    status: GameStatus
    elapsed_ms: int
    clock_running: bool
    paused: bool
    help_used: HelpUsed

    @cached_property
    def hint(self) -> HintView | None:
        """As much of the hint as has been asked for."""
        hint = self._fields()["hint"]
        if hint is None:
            return None
        return HintView._read(hint, _puzzle=self.puzzle, _digits=self.digits)


class DigitChange(Struct):
    """A cell whose pen digit was written, replaced or cleared."""

    cell: Cell
    before: int | None
    after: int | None


class Change(Struct):
    """What an input changed. It is false if every cell looks as it did."""

    digit: DigitChange | None
    notes: frozenset[Cell]
    """The cells whose notes changed."""
    clashes: frozenset[Cell]
    """The cells that began or ceased to clash."""
    marks: frozenset[Cell]
    """The cells whose shading or other marks changed."""

    @property
    def cells(self) -> frozenset[Cell]:
        """Every cell that must be drawn again."""
        return self.notes | self.clashes | self.marks | {it.cell for it in [self.digit] if it}

    def __bool__(self) -> bool:
        return bool(self.cells)
