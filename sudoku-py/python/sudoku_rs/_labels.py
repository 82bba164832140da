"""What can be said of a puzzle or a move in a few numbers."""

from typing import Literal, NamedTuple

from ._enums import Level
from ._json import Struct


class Rating(NamedTuple):
    """A rating by Sudoku Explainer's scale. It prints as `7.2/1.2/1.2`."""

    er: float
    """The rating of the hardest step."""
    ep: float
    """That of the hardest step up to and including the first that places a digit."""
    ed: float
    """That of the very first step."""

    def __str__(self) -> str:
        return f"{self.er:.1f}/{self.ep:.1f}/{self.ed:.1f}"


class Judgement(Struct):
    """What a move is worth."""

    verdict: Literal["illegal", "wrong", "right"]
    """An illegal move can be seen to break a rule. A wrong one is only not in the solution."""
    level: Level | None
    """For a right move, the lowest level that shows it with no other digit placed first."""
