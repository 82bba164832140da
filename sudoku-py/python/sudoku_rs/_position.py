"""A puzzle part-way through."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._call import ask, call
from ._cell import CellLike, Extent, cell_on
from ._check import Techniques, search, technique_names, techniques_text, whole
from ._enums import Technique
from ._errors import IllegalMove, InvalidPuzzle
from ._grid import Grid, GridLike, values_of
from ._json import dumps
from ._moves import Form
from ._picture import Drawable
from ._rules import Cage, Rules
from ._steps import Explanation, Step

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._puzzle import Puzzle, PuzzleLike


def techniques(choice: Techniques = "all") -> tuple[Technique, ...]:
    """The techniques that `choice` allows, wherever a call takes `techniques`.

    It is a collection of techniques, or text: techniques, levels (each stands for all that it may
    use) and `all`, with commas between. A word after `-` is taken away.

    >>> Technique.X_WING in techniques("medium,x_wing"), Technique.WHAT_IF in techniques("-what_if")
    (True, False)
    """
    return tuple(map(Technique, technique_names(choice)))


class Position(Drawable):
    """The digits placed so far in a puzzle, and the candidates of every empty cell.

    `digits` defaults to the givens. A cell has every candidate that the digits leave it, or only
    those of them that `candidates` lists for it. With `known_unique` the caller vouches that
    the digits lead to exactly one solution; unique rectangles and BUG+1 are used only then.
    """

    def __init__(
        self,
        puzzle: PuzzleLike,
        *,
        digits: GridLike | None = None,
        candidates: Mapping[tuple[int, int], Iterable[int]] | None = None,
        known_unique: bool = False,
    ) -> None:
        from ._puzzle import puzzle_of  # A puzzle makes positions, so it comes later.

        puzzle = puzzle_of(puzzle)
        sets = candidate_lists(puzzle._extent, candidates, unlisted=range(1, puzzle.size + 1))
        values = values_of(puzzle.givens if digits is None else digits)
        self._puzzle, self._unique = puzzle, bool(known_unique)
        self._core = _native.Position(puzzle.rules._core, values, sets, self._unique)

    @classmethod
    def _proved_unique(cls, puzzle: Puzzle, core: _native.Position) -> Self:
        position = object.__new__(cls)
        position._puzzle, position._unique, position._core = puzzle, True, core
        return position

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that it began from."""
        return self._puzzle

    @property
    def rules(self) -> Rules:
        """The puzzle's layout."""
        return self._puzzle.rules

    @property
    def digits(self) -> Grid:
        """The digits placed so far, givens included."""
        return Grid._of(self._core.digits())

    def candidates(self, cell: CellLike) -> frozenset[int]:
        """The candidates of `cell`; none if it is filled."""
        return frozenset(self._core.candidates(cell_on(self._puzzle.side, cell)))

    def combinations(self, cage: Cage) -> list[frozenset[int]]:
        """The sets of digits that `cage` can still hold, its placed digits among them."""
        return list(map(frozenset, ask("position.combinations", self._core, cage=cage._form())))

    def is_solved(self) -> bool:
        """Whether it is full and breaks no rule."""
        return self._core.is_solved()

    def next_step(
        self, *, techniques: Techniques = "all", budget: int | None = None
    ) -> Step | None:
        """A step by the simplest of `techniques` that changes anything."""
        step = self._core.next_step(techniques_text(techniques), search(budget))
        return None if step is None else Step._of(step, _position=self.copy())

    def all_steps(self, *, techniques: Techniques = "all", budget: int | None = None) -> list[Step]:
        """Every step that `techniques` find here, simplest first."""
        here = self.copy()
        steps = self._core.all_steps(techniques_text(techniques), search(budget))
        return [Step._of(step, _position=here) for step in steps]

    def explain(
        self, *, techniques: Techniques = "all", budget: int | None = None, short: bool = False
    ) -> Explanation:
        """The steps from here, until the grid is full or `techniques` find nothing.

        A `short` path leaves out the steps whose eliminations nothing later uses.
        """
        if short:
            names = technique_names(techniques)
            form = call(
                "position.explain_short", self._core, slow=True, techniques=names, budget=budget
            )
        else:
            form = self._core.explain(techniques_text(techniques), search(budget))
        return Explanation._of(form, _position=self.copy())

    def apply(self, step: Step | Form) -> None:
        """Makes those eliminations and placements of a step, or its JSON, that still apply."""
        self._core = self._core.after(dumps(step))

    def place(self, cell: CellLike, digit: int) -> bool:
        """Fills a cell with one of its candidates. Returns False if `digit` is not one."""
        return self._become(self._core.placed(*self._candidate(cell, digit)))

    def eliminate(self, cell: CellLike, digit: int) -> bool:
        """Takes a candidate away, and says whether it was there."""
        return self._become(self._core.eliminated(*self._candidate(cell, digit)))

    def _candidate(self, cell: CellLike, digit: int) -> tuple[tuple[int, int], int]:
        side, size = self._puzzle._extent
        return cell_on(side, cell, IllegalMove), whole("digit", digit, 1, size, IllegalMove)

    def _become(self, core: _native.Position | None) -> bool:
        self._core = core or self._core
        return core is not None

    def copy(self) -> Self:
        """A position that changes apart from this one."""
        position = object.__new__(type(self))
        vars(position).update(vars(self))
        return position

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        candidates = b"\0".join(map(self._core.candidates, self.rules.cells()))
        return {**vars(self), "_core": (self._core.digits(), candidates)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        digits, candidates = state["_core"]
        sets = [list(digits) for digits in candidates.split(b"\0")]
        self._core = _native.Position(self.rules._core, digits, sets, self._unique)

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Position) else NotImplemented

    def _picture(self, step: str | None = None) -> _native.Picture:
        return _native.Picture.of_position(self._puzzle._core, self._core, step)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._puzzle.variant} filled={self.digits.filled}>"


def candidate_lists(
    extent: Extent,
    candidates: Mapping[tuple[int, int], Iterable[int]] | None,
    unlisted: Iterable[int],
) -> list[list[int]] | None:
    """Each cell's candidates in reading order, with `unlisted` for a cell that has no entry."""
    if candidates is None:
        return None
    side, size = extent
    lists = [list(unlisted)] * side**2
    for cell, digits in candidates.items():
        row, column = cell_on(side, cell, InvalidPuzzle)
        checked = (whole("a candidate", digit, 1, size, InvalidPuzzle) for digit in digits)
        lists[row * side + column] = list(checked)
    return lists
