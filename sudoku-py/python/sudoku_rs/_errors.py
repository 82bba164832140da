"""Every error that the package raises for a bad value. A wrong type raises `TypeError`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._enums import ReadErrorKind, RefusalKind
    from ._messages import Outcome
    from ._words import Words


class SudokuError(ValueError):
    """The base of all the others. A call that raises one has changed nothing."""


class InvalidArgument(SudokuError):
    """A number is out of range, or a word names nothing."""


class InvalidPuzzle(SudokuError):
    """Some text, list or array is not a grid or a puzzle."""


class InvalidRules(InvalidPuzzle):
    """A variant does not exist, or a layout is not valid."""


class ReadError(InvalidPuzzle):
    """A record of a file could not be read."""

    cause: str
    line: int
    """The line of the file where the trouble is, from 1."""

    def __init__(self, cause: str, line: int, kind: str) -> None:
        super().__init__(cause, line, kind)
        self.cause, self.line = cause, line

    @property
    def kind(self) -> ReadErrorKind:
        """What kind of trouble it is."""
        from ._enums import ReadErrorKind  # The enums raise these errors, so they come later.

        return ReadErrorKind(self.args[2])

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class UnsupportedFormat(SudokuError):
    """A file format has no way to state a puzzle's size or rules."""


class InvalidData(SudokuError):
    """A save, snapshot, log or message is damaged, or is from a later release."""


class NoSolution(SudokuError):
    """The puzzle has no solution."""


class MultipleSolutions(SudokuError):
    """The puzzle has more than one solution. `Puzzle.verdict` shows two."""


class BudgetSpent(SudokuError):
    """The search made all the guesses of its `budget`, and has no answer."""


class NotClassic(SudokuError):
    """Only classic 9×9 puzzles have a score and a canonical form."""


class DealFailed(SudokuError):
    """No puzzle met the request within the attempts allowed."""


class ImpossibleDeal(DealFailed):
    """No puzzle can meet the request."""


class IllegalMove(SudokuError):
    """A cell is off the grid, a digit is not one of the grid's, or a move is malformed."""


class GameOver(SudokuError):
    """The game is solved, given up or lost."""


class GamePaused(SudokuError):
    """The game is paused, and its settings refuse input and help until it is resumed."""


class Refused(SudokuError):
    """A table refused a command. The message is safe to show to whoever sent it."""

    outcome: Outcome | None
    """From a table, the reply for the sender and the events of any deadlines that had passed."""

    _words: str | None = None

    def __init__(
        self, message: str, kind: str, outcome: Outcome | None = None, words: str | None = None
    ) -> None:
        super().__init__(message, kind)
        self.outcome, self._words = outcome, words

    @property
    def words(self) -> Words:
        """The reason, for a `Catalogue` to put in any language."""
        from ._words import Words, verbatim

        return Words._of(self._words) if self._words else verbatim(str(self))

    @property
    def kind(self) -> RefusalKind:
        """The reason, for programs."""
        from ._enums import RefusalKind

        return RefusalKind(self.args[1])

    def __str__(self) -> str:
        return str(self.args[0])
