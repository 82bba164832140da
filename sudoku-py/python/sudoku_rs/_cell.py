"""A place on a grid."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import NamedTuple

from ._check import quoted
from ._errors import InvalidArgument, SudokuError

CellLike = Sequence[int]


class Cell(NamedTuple):
    """A row and a column, each from 0. A plain pair does wherever a cell is taken.

    It prints as players write it, from 1:

    >>> print(Cell(0, 2))
    r1c3
    """

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"

    @classmethod
    def _read(cls, pair: Sequence[int]) -> Cell:
        return cls(*pair)


class Extent(NamedTuple):
    """What cells and digits are checked against: the side of a board, and its largest digit."""

    side: int
    digits: int


def cell_on(size: int, cell: CellLike, error: type[SudokuError] = InvalidArgument) -> Cell:
    """Checks that `cell` is on a grid of side `size`."""
    try:
        row, column = map(operator.index, cell)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is a (row, column) pair of integers, not {cell!r:.40}") from None
    if not (0 <= row < size and 0 <= column < size):
        raise error(
            f"cell ({quoted(row)}, {quoted(column)}) is off the grid: "
            f"rows and columns run from 0 to {size - 1}"
        )
    return Cell(row, column)


def cell_set(pairs: Sequence[tuple[int, int]]) -> frozenset[Cell]:
    return frozenset(map(Cell._read, pairs))
