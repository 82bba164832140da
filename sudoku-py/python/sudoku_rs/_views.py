"""What a screen needs to draw a game, and what a move changed."""

from collections.abc import Mapping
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
from ._rules import House
from ._settings import Settings
from ._steps import Step, steps_from
from ._words import Worded


class CellView(Struct):
    """All that there is to draw in one cell."""

    _absent: ClassVar[Mapping[str, object]] = {"corner": (), "colours": (), "hole": False}

    digit: int | None
    """A given, a pen digit or, once it is shown, the answer. None if the cell is empty."""
    notes: tuple[int, ...]
    given: bool
    clash: bool
    """Whether the digit breaks a rule."""
    shade: Shade
    mistake: bool
    """Whether the digit has been shown to be wrong."""
    hinted: bool
    revealed: bool
    """Whether the digit is the answer, shown in a cell that was empty."""
    corrected: bool
    """Whether the digit is the answer, shown in place of `wrong_digit`."""
    wrong_digit: int | None
    corner: tuple[int, ...]
    """The corner marks. `notes` are the centre marks."""
    colours: tuple[int, ...]
    """The colours of its background, each from 1 to 9."""
    matched_note: int | None
    """The note or corner mark to highlight, because it matches the held or the picked digit."""
    hole: bool
    """Whether it is a hole between overlapping grids. Draw nothing there."""

    @property
    def note_colours(self) -> dict[int, int]:
        """The colour of each note or corner mark that has one."""
        return dict(self._fields().get("note_colours", ()))


class NoteLayout(Struct):
    """The small grid inside a cell, on which the notes have their spots in reading order."""

    rows: int
    columns: int


class SheetView(Struct, Drawable):
    """All that there is to draw of one player's grid. `view[row, column]` is one cell's view."""

    _in_repr: ClassVar[tuple[str, ...]] = ("size", "filled_percent", "pick", "mode")
    _absent: ClassVar[Mapping[str, object]] = {
        "selection": (),
        "colour": 1,
        "mistakes_made": 0,
        "settings": {},
        "checkpoints": (),
    }

    size: int
    """The side of the board. With overlapping grids that is more than there are digits."""
    cells: tuple[CellView, ...]
    """In reading order."""
    remaining: tuple[int, ...]
    """How many of each digit are still to go, from digit 1."""
    filled_percent: int
    """The share of the cells that began empty that hold a pen digit, rounded down."""
    can_undo: bool
    can_redo: bool
    pick: Cell | None
    selection: frozenset[Cell]
    """The cells that input goes to, the picked one among them."""
    mode: Mode
    held_digit: int | None
    """The digit that each tap writes, with digit-first input."""
    colour: int
    """The colour that the mode NOTE_COLOUR gives."""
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
        """Its steps. The `position` of each has the candidates as they stand before it."""
        puzzle, digits, fields = vars(self)["_puzzle"], vars(self)["_digits"], self._fields()
        first = (fields.get("candidates") or [()])[0]
        candidates = dict(zip(puzzle.rules.cells(), first, strict=False))
        start = Position(puzzle, digits=digits, candidates=candidates, known_unique=True)
        return steps_from(start, fields.get("steps", ()))

    @cached_property
    def candidates(self) -> tuple[tuple[tuple[int, ...], ...], ...]:
        """For each step, every cell's candidates as they stand before it, in reading order."""
        return tuple(tuple(map(tuple, cells)) for cells in self._fields().get("candidates", ()))


class Hint(_WithSteps):
    """The next thing to do: erase a wrong digit, place a right one, or change the notes."""

    type: Literal["wrong_digit", "placement", "stuck", "missing_note", "elimination"]
    cell: Cell | None
    digit: int | None

    @property
    def technique(self) -> Technique | None:
        """The hardest technique among its steps."""
        return max((step.technique for step in self.steps), default=None)


class HintView(_WithSteps, Worded):
    """One stage of a hint. It has nothing that a later stage gives away."""

    _in_repr = ("stage", "text")
    _absent: ClassVar[Mapping[str, object]] = {"houses": ()}

    stage: HintStage
    kind: Literal["wrong_digit", "placement", "stuck", "missing_note", "elimination"] | None
    """None only in what an earlier release stored."""
    text: str
    houses: tuple[House, ...]
    """The houses that it names."""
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
    mistakes_made: int
    """How many mistakes have been shown, if the settings have them counted."""
    settings: Settings
    checkpoints: tuple[str, ...]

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

    _absent: ClassVar[Mapping[str, object]] = {"digits": ()}

    digit: DigitChange | None
    """Of several, the last."""
    digits: frozenset[Cell]
    """The cells whose pen digits changed."""
    notes: frozenset[Cell]
    """The cells whose notes, corner marks or colours changed."""
    clashes: frozenset[Cell]
    """The cells that began or ceased to clash."""
    marks: frozenset[Cell]
    """The cells whose shading or other marks changed."""

    @property
    def cells(self) -> frozenset[Cell]:
        """Every cell that must be drawn again."""
        written = {it.cell for it in [self.digit] if it}
        return self.digits | self.notes | self.clashes | self.marks | written

    def __bool__(self) -> bool:
        return bool(self.cells)
