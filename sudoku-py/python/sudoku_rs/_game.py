"""The solo game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _moves, _native
from ._cell import Cell, CellLike, cell_set
from ._check import Clock, search
from ._enums import GameStatus
from ._errors import IllegalMove
from ._grid import Grid
from ._json import dumps
from ._picture import Drawable
from ._puzzle import Puzzle, PuzzleLike, puzzle_of
from ._views import Change, GameView, Hint

if TYPE_CHECKING:
    from typing_extensions import Self


class Game(Drawable):
    """A solo game: digits and notes with undo, a picked cell, a clock, and help on request.

    The puzzle must have exactly one solution. `now` is the time in milliseconds on any clock, and
    defaults to a monotonic one: pass it always, or never. A move that has no effect, such as
    writing on a given, is not an error, and returns a `Change` that is false. A `budget` bounds
    the search for the solution or for a hint, as in `Puzzle`.

    >>> game = Game("1.....2..3.....4")
    >>> game.pen((0, 1), 2, now=0).digit.after
    2
    >>> game.view(now=1500)
    <GameView status=GameStatus.PLAYING elapsed_ms=1500 filled_percent=8>
    """

    def __init__(self, puzzle: PuzzleLike, *, budget: int | None = None) -> None:
        self._puzzle, self._clock = puzzle_of(puzzle), Clock()
        self._core = _native.Game(self._puzzle._core, search(budget))

    @classmethod
    def load(cls, save: str | bytes, *, now: int | None = None, budget: int | None = None) -> Self:
        """Brings back a saved game. `now` may be on a new clock: the time away does not count."""
        game = object.__new__(cls)
        game._clock = Clock()
        game._core = _native.Game.load(dumps(save), game._clock(now), search(budget))
        game._puzzle = Puzzle._of(game._core.puzzle())
        return game

    def save(self, *, now: int | None = None) -> str:
        """The whole game as one line of JSON. It does not hold the solution."""
        return self._core.save(self._clock(now))

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle."""
        return self._puzzle

    @property
    def digits(self) -> Grid:
        """The givens and the pen digits."""
        return Grid._of(self._core.digits())

    @property
    def status(self) -> GameStatus:
        """Whether it is on, or how it ended."""
        return GameStatus(self._core.status())

    @property
    def solution(self) -> Grid | None:
        """The solution, once the game has ended."""
        values = self._core.solution()
        return None if values is None else Grid._of(values)

    def view(self, *, now: int | None = None) -> GameView:
        """What to draw."""
        return GameView._of(self._core.view(self._clock(now)), _puzzle=self._puzzle)

    def pen(self, cell: CellLike, digit: int, *, now: int | None = None) -> Change:
        """Writes a digit, and removes that note from the cell's peers. The same again erases it."""
        return self.play(_moves.writing("pen", self._puzzle.size, cell, digit), now=now)

    def pencil(self, cell: CellLike, digit: int, *, now: int | None = None) -> Change:
        """Adds or removes a note."""
        return self.play(_moves.writing("pencil", self._puzzle.size, cell, digit), now=now)

    def erase(self, cell: CellLike, *, now: int | None = None) -> Change:
        """Clears a cell's digit or all its notes."""
        return self.play(_moves.at("erase", self._puzzle.size, cell), now=now)

    def undo(self, *, now: int | None = None) -> Change:
        """Takes back the last move, with its side effects."""
        return self.play({"type": "undo"}, now=now)

    def redo(self, *, now: int | None = None) -> Change:
        """Reverses the last undo."""
        return self.play({"type": "redo"}, now=now)

    def play(self, move: _moves.Form, *, now: int | None = None) -> Change:
        """Plays a move in its JSON form, such as `{"type": "pen", "cell": [0, 2], "digit": 4}`."""
        return Change._of(self._core.play(dumps(move, IllegalMove), self._clock(now)))

    def tap(self, cell: CellLike) -> Change:
        """Picks a cell."""
        return self.input(_moves.at("tap", self._puzzle.size, cell), now=self._clock.latest)

    def key(
        self,
        key: str,
        *,
        shift: bool = False,
        ctrl: bool = False,
        meta: bool = False,
        alt: bool = False,
        now: int | None = None,
    ) -> Change:
        """Takes a key: a character, a name such as "left" or "delete", or a browser's key code."""
        return self.input(_moves.press(key, shift=shift, ctrl=ctrl, meta=meta, alt=alt), now=now)

    def input(self, input: _moves.Form, *, now: int | None = None) -> Change:
        """Takes a tap, a key or a button in its JSON form, like `{"type": "digit", "digit": 4}`."""
        return Change._of(self._core.input(dumps(input, IllegalMove), self._clock(now)))

    def pause(self, *, now: int | None = None) -> None:
        """Stops the clock until `resume` or the next move."""
        self._core.pause(self._clock(now))

    def resume(self, *, now: int | None = None) -> None:
        """Ends a pause."""
        self._core.resume(self._clock(now))

    def hint(self, *, budget: int | None = None) -> Hint:
        """The next thing to do. The view shows one more stage of it with each call."""
        return Hint._of(self._core.hint(search(budget)), _puzzle=self._puzzle, _digits=self.digits)

    def apply_hint(self, *, now: int | None = None, budget: int | None = None) -> Change:
        """Plays the hint as one move: erases the wrong digit, or writes the next one."""
        return Change._of(self._core.apply_hint(self._clock(now), search(budget)))

    def check(self) -> frozenset[Cell]:
        """The cells whose pen digits are wrong. The view marks each until its digit changes."""
        return cell_set(self._core.check())

    def fill_notes(self, *, now: int | None = None) -> Change:
        """Notes in every empty cell all the digits that no peer holds, as one move."""
        return Change._of(self._core.fill_notes(self._clock(now)))

    def show_answer(self, *, now: int | None = None) -> Change:
        """Gives up and shows the answer. This cannot be undone."""
        return Change._of(self._core.show_answer(self._clock(now)))

    def copy(self) -> Self:
        """A game that goes on apart from this one."""
        game = object.__new__(type(self))
        vars(game).update(vars(self), _core=self._core.copy(), _clock=self._clock.copy())
        return game

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": self.save(now=self._clock.latest)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = _native.Game.load(
            state["_core"], self._clock(self._clock.latest), search(None)
        )

    def _picture(self) -> _native.Picture:
        return self.view(now=self._clock.latest)._picture()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._puzzle.variant} status={self.status!r}>"
