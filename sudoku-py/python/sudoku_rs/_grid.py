"""A square of digits and blanks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native, _numpy
from ._cell import Cell, CellLike, cell_on
from ._check import text, whole
from ._errors import InvalidPuzzle

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Self

GridLike: TypeAlias = (
    "Grid | str | Sequence[int | None] | Sequence[Sequence[int | None]] | NDArray[np.integer[Any]]"
)

_MAX_CELLS = _native.MAX_SIZE**2


class Grid:
    """Digits and blanks, with no rules: a puzzle's givens, a solution, or a player's progress.

    It is made from a line of text, from rows or one flat list with 0 or None for a blank, or from
    a NumPy array. It prints as its line.

    >>> grid = Grid([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, None, 0], [0, 0, 0, 4]])
    >>> str(grid), grid[1, 2], grid[0, 1]
    ('1.....2..3.....4', 2, None)
    """

    __slots__ = ("_solves", "_values")
    _values: bytes
    _solves: _native.Puzzle | None

    def __init__(self, digits: GridLike) -> None:
        self._values, self._solves = values_of(digits), None

    @classmethod
    def _of(cls, values: bytes, solves: _native.Puzzle | None = None) -> Self:
        grid = object.__new__(cls)
        grid._values, grid._solves = values, solves
        return grid

    @property
    def size(self) -> int:
        """The length of a side. For overlapping grids it is the whole board's."""
        return math.isqrt(len(self._values))

    @property
    def filled(self) -> int:
        """How many cells hold a digit."""
        return len(self._values) - self._values.count(0)

    def is_full(self) -> bool:
        """Whether every cell holds a digit, which a board with holes never does."""
        return 0 not in self._values

    def items(self) -> Iterator[tuple[Cell, int]]:
        """The filled cells and their digits, in reading order."""
        size = self.size
        return ((Cell(*divmod(i, size)), digit) for i, digit in enumerate(self._values) if digit)

    def with_digit(self, cell: CellLike, digit: int | None) -> Self:
        """A grid with `digit` in `cell`, or with `cell` empty for 0 or None."""
        values = bytearray(self._values)
        values[self._index(cell)] = 0 if digit is None else whole("digit", digit, 0, self.size)
        return self._of(bytes(values))

    def to_list(self) -> list[list[int]]:
        """The rows, with 0 for a blank."""
        return list(self)

    def to_numpy(self) -> NDArray[np.uint8]:
        """A new `(size, size)` array, with 0 for a blank."""
        _numpy.require()
        import numpy as np

        return np.frombuffer(bytearray(self._values), np.uint8).reshape(self.size, self.size)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid cannot become an array without being copied")
        return self.to_numpy() if dtype is None else self.to_numpy().astype(dtype)

    def _index(self, cell: CellLike) -> int:
        row, column = cell_on(self.size, cell)
        return row * self.size + column

    def __getitem__(self, cell: CellLike) -> int | None:
        """The digit in a cell, or None if it is empty."""
        return self._values[self._index(cell)] or None

    def __iter__(self) -> Iterator[list[int]]:
        """The rows, with 0 for a blank."""
        size = self.size
        return (list(self._values[start : start + size]) for start in range(0, size**2, size))

    def _repr_svg_(self) -> str | None:
        """A solution is drawn on its puzzle. Any other grid has no rules to be drawn with."""
        from ._puzzle import Puzzle
        from ._record import Record

        if self._solves is None:
            return None
        return Record(Puzzle._of(self._solves), progress=self)._repr_svg_()

    def __bytes__(self) -> bytes:
        return self._values

    def __str__(self) -> str:
        return _native.grid_line(self._values)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)


def values_of(digits: GridLike) -> bytes:
    """Every cell's value in reading order, with 0 for a blank."""
    if isinstance(digits, Grid):
        return digits._values
    if isinstance(digits, str):
        return _native.parse_grid(text("a grid", digits, InvalidPuzzle))
    cells = _flatten(digits)
    size = math.isqrt(len(cells))
    _native.grid_line(bytes(len(cells)))  # The engine says which lengths make a grid.
    for index, value in enumerate(cells):
        if value is None:
            cells[index] = 0
        elif type(value) is not int or not 0 <= value <= size:
            name = f"the digit at {divmod(index, size)}"
            cells[index] = whole(name, value, 0, size, InvalidPuzzle)
    return bytes(cells)


def _flatten(digits: object) -> list[Any]:
    rows = _listed(digits)
    if rows is None:
        raise TypeError(f"a grid is a string, a list or an array, not {type(digits).__name__}")
    if not rows or _listed(rows[0]) is None:
        return rows
    cells = []
    for number, row in enumerate(map(_listed, rows)):
        if row is None or len(row) != len(rows):
            found = "is not a list" if row is None else f"has {len(row)} cells"
            raise InvalidPuzzle(f"row {number} {found}, but there are {len(rows)} rows")
        cells += row
    return cells


def _listed(items: Any) -> list[Any] | None:
    """The items of anything like a list, or None for anything else."""
    if isinstance(items, (str, Mapping, Set)):
        return None
    try:
        listed = list(islice(items, _MAX_CELLS + 1))
    except TypeError:
        return None
    if len(listed) > _MAX_CELLS:
        raise InvalidPuzzle(f"a grid has at most {_MAX_CELLS} cells")
    return listed
