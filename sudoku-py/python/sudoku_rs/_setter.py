"""What a setter is told of a puzzle that is not finished, and the size of a search."""

from __future__ import annotations

from typing import Any, NamedTuple

from ._cell import Cell
from ._enums import RuleKind


class PuzzlePart(NamedTuple):
    """A given, a clue, a cage, a limit, an extra house, or a rule that holds all over the grid."""

    rule: RuleKind | None
    """Its rule. A given has none."""
    cells: tuple[Cell, ...]
    """The cells that it names."""
    clue: int | None = None
    """For a clue, its place among the puzzle's clues."""

    @classmethod
    def _read(cls, data: dict[str, Any]) -> PuzzlePart:
        rule = None if data["rule"] is None else RuleKind(data["rule"])
        return cls(rule, tuple(Cell(*cell) for cell in data["cells"]), data["clue"])


class Conflict(NamedTuple):
    """Parts that have no solution together, and have one if any of them goes."""

    parts: tuple[PuzzlePart, ...]
    """The parts. There are none if the regions alone cannot be filled."""
    is_smallest: bool
    """Whether it was also proved that no fewer parts conflict, which can take too long."""


class Estimate(NamedTuple):
    """A number of solutions."""

    solutions: int
    """The estimate. If there is no `error`, this many were counted, and no sample met another."""
    error: float | None
    """Its standard error as a share of it, or 0 if it is exact. Above about 0.3 both are poor."""

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Estimate:
        if data["type"] != "about":
            return cls(data["count"], 0.0 if data["type"] == "exactly" else None)
        # A float would overflow on the largest grids.
        zeros = max(int(data["log10"]) - 15, 0)
        return cls(round(10 ** (data["log10"] - zeros)) * 10**zeros, data["error"])


class SearchStatistics(NamedTuple):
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
