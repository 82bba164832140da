"""The timed log of a solo game, and what it adds up to."""

from ._cell import Cell
from ._enums import TurnKind
from ._json import Struct
from ._views import DigitChange, HelpUsed


class Turn(Struct):
    """One thing that a player did, and when."""

    elapsed_ms: int
    kind: TurnKind
    cells: frozenset[Cell]
    """The cells whose digits, notes or colours it changed."""
    digits: tuple[DigitChange, ...]


class TimedDigit(Struct):
    """A digit that was written, and how long it took."""

    cell: Cell
    digit: int
    elapsed_ms: int
    took_ms: int
    """The time since the digit before it, or since the log began."""
    helped: bool
    """Whether a hint, or finishing the singles, wrote it."""
    correct: bool | None
    """None until the game has ended."""


class GameStatistics(Struct):
    """How a solve went. Nothing in it gives a wrong digit away while the game is on."""

    _in_repr = ("moves", "undos", "mistakes", "help_used")

    moves: int
    """How many turns changed the sheet, undone ones included."""
    undos: int
    pauses: int
    mistakes: int | None
    """How many wrong digits were written. None until the game has ended."""
    help_used: HelpUsed
    placements: tuple[TimedDigit, ...]
