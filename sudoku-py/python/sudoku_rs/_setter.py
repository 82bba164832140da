"""What a setter is told of a puzzle that is not finished, and the size of a search."""

from typing import Literal

from ._cell import Cell
from ._enums import RuleKind
from ._json import Struct


class PuzzlePart(Struct):
    """A given, a clue, a cage, a limit, an extra house, or a rule that holds all over the grid."""

    rule: RuleKind | None
    """Its rule. A given has none."""
    cells: tuple[Cell, ...]
    """The cells that it names."""
    clue: int | None
    """For a clue, its place in `Rules.clues`."""


class Conflict(Struct):
    """Parts that have no solution together, and have one if any of them goes."""

    parts: tuple[PuzzlePart, ...]
    """The parts. There are none if the regions alone cannot be filled."""
    is_smallest: bool
    """Whether it was also proved that no fewer parts conflict, which can take too long."""


class Estimate(Struct):
    """A number of solutions."""

    _in_repr = ("type", "solutions", "error")

    type: Literal["exactly", "about", "at_least"]
    """It is "at_least" when so many were counted, and no sample met another."""
    error: float | None
    """For "about", the standard error as a share of it. Above about 0.3 both are poor."""

    @property
    def solutions(self) -> int:
        """The number."""
        fields = self._fields()
        if self.type != "about":
            return int(fields["count"])
        # A float would overflow on the largest grids.
        zeros = max(int(fields["log10"]) - 15, 0)
        return int(round(10 ** (fields["log10"] - zeros)) * 10**zeros)


class SearchStatistics(Struct):
    """The size of a search. It may change between versions."""

    steps: int
    """The steps of its budget that it took."""
    guesses: int
    """The guesses that it made."""
    dead_ends: int
    """The positions that it found to be impossible. The classic kernels do not count these."""
    restarts: int
    """How often it started afresh, with what it had learnt."""
    solutions: int
    """The solutions that it found."""
