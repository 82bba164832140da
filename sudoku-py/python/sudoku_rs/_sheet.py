"""One player's grid, with no clock and no solution."""

from __future__ import annotations

import copy
import json
from typing import TYPE_CHECKING, Any

from . import _moves, _native
from ._call import call
from ._cell import Extent
from ._check import U32, whole
from ._errors import IllegalMove, InvalidArgument
from ._grid import Grid
from ._json import dumps
from ._picture import Drawable
from ._puzzle import Puzzle, PuzzleLike, puzzle_of
from ._settings import SettingsLike, changes_of
from ._views import Change, SheetView

if TYPE_CHECKING:
    from typing_extensions import Self


class Sheet(_moves.Player[Change], Drawable):
    """Digits and notes with undo, and a picked cell: a `Game` without its clock and its help.

    It takes any puzzle, whatever its solutions, so it suits an editor. With a `history_cap`, only
    that many moves can be undone.
    """

    def __init__(self, puzzle: PuzzleLike, *, history_cap: int | None = None) -> None:
        self._puzzle = puzzle_of(puzzle)
        self._cap = None if history_cap is None else whole("history_cap", history_cap, 0, U32)
        self._core = _native.Sheet(self._puzzle._core, self._cap)
        # The engine has no stored form for a sheet alone, so a pickle plays these again.
        self._taken: list[tuple[str, str]] = []

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that it began from."""
        return self._puzzle

    @property
    def digits(self) -> Grid:
        """The givens and the pen digits."""
        return Grid._of(self._core.digits())

    def is_solved(self) -> bool:
        """Whether it is full and breaks no rule."""
        return self._puzzle.rules.is_solved_by(self.digits)

    def view(self) -> SheetView:
        """What to draw."""
        return SheetView._of(self._core.view(), _puzzle=self._puzzle)

    def play(self, move: _moves.Form) -> Change:
        """Plays a move in its JSON form."""
        return self._take("play", dumps(move, IllegalMove))

    def input(self, input: _moves.Form) -> Change:
        """Takes a tap, a key or a button in its JSON form."""
        return self._take("input", dumps(input, IllegalMove))

    def configure(self, settings: SettingsLike) -> Change:
        """Changes the settings. Those of mistakes, the clock, hints and the log do nothing here."""
        return self._take("configure", dumps(changes_of(settings), InvalidArgument))

    def _take(self, method: str, form: str) -> Change:
        if method == "configure":
            change = Change._of(call("sheet.configure", self._core, settings=json.loads(form)))
        else:
            change = Change._of(getattr(self._core, method)(form))
        self._taken.append((method, form))
        return change

    def _extent(self) -> Extent:
        return self._puzzle._extent

    def copy(self) -> Self:
        """A sheet that changes apart from this one."""
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _taken=[])
        self._core = _native.Sheet(self._puzzle._core, self._cap)
        for method, form in state["_taken"]:
            self._take(method, form)

    def _picture(self) -> _native.Picture:
        return self.view()._picture()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._puzzle.variant} filled={self.digits.filled}>"
