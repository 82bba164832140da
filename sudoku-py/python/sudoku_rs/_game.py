"""The solo game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _moves, _native
from ._call import ask, call, make
from ._cell import Cell, CellLike, cell_set
from ._check import Clock, search, text, whole
from ._enums import GameStatus
from ._errors import IllegalMove
from ._grid import Grid, GridLike
from ._history import GameStatistics, Turn
from ._json import dumps
from ._picture import Drawable
from ._position import Position, candidate_lists
from ._puzzle import Puzzle, PuzzleLike, puzzle_of
from ._settings import Settings, SettingsLike, changes_of
from ._views import Change, GameView, Hint, SheetView

if TYPE_CHECKING:
    from typing_extensions import Self


class Game(Drawable):
    """A solo game: digits and notes with undo, a picked cell, a clock, and help on request.

    The puzzle must have exactly one solution. `now` is the time in milliseconds on any clock, and
    defaults to a monotonic one: pass it always, or never. A move that has no effect, such as
    writing on a given, is not an error, and returns a `Change` that is false. A `budget` bounds
    the search for the solution or for a hint, as in `Puzzle`. A game can begin with pen `digits`
    and `notes`, such as a `Record`'s digits and candidates, which undo does not take away.

    >>> game = Game("1.....2..3.....4")
    >>> game.pen((0, 1), 2, now=0).digit.after
    2
    >>> game.view(now=1500)
    <GameView status=GameStatus.PLAYING elapsed_ms=1500 filled_percent=8>
    """

    def __init__(
        self,
        puzzle: PuzzleLike,
        *,
        settings: SettingsLike | None = None,
        digits: GridLike | None = None,
        notes: Mapping[tuple[int, int], Iterable[int]] | None = None,
        budget: int | None = None,
    ) -> None:
        self._puzzle, self._clock = puzzle_of(puzzle), Clock()
        self._core: _native.Game = make(
            "game.new",
            slow=True,
            puzzle=self._puzzle.to_text(),
            settings=None if settings is None else changes_of(settings),
            digits=None if digits is None else str(Grid(digits)),
            notes=candidate_lists(self._puzzle._extent, notes, unlisted=()),
            budget=_steps(budget),
        )

    @classmethod
    def from_position(
        cls, position: Position, *, settings: SettingsLike | None = None, budget: int | None = None
    ) -> Self:
        """A game that begins with a position's digits and candidates, as a trainer's does."""
        notes: dict[tuple[int, int], Iterable[int]] = {
            cell: position.candidates(cell) for cell in position.rules.cells()
        }
        return cls(
            position.puzzle, settings=settings, digits=position.digits, notes=notes, budget=budget
        )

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
    def settings(self) -> Settings:
        """The settings, which `configure` changes."""
        return Settings._read(ask("game.settings", self._core))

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
        return self.play(_moves.writing("pen", self._puzzle._extent, cell, digit), now=now)

    def pencil(self, cell: CellLike, digit: int, *, now: int | None = None) -> Change:
        """Adds or removes a note."""
        return self.play(_moves.writing("pencil", self._puzzle._extent, cell, digit), now=now)

    def centre(self, cells: Iterable[CellLike], digit: int, *, now: int | None = None) -> Change:
        """Adds a note to each empty cell, unless they all have it: then removes it."""
        return self.play(_moves.marking("centre", self._puzzle._extent, cells, digit), now=now)

    def corner(self, cells: Iterable[CellLike], digit: int, *, now: int | None = None) -> Change:
        """Like `centre`, for a corner mark."""
        return self.play(_moves.marking("corner", self._puzzle._extent, cells, digit), now=now)

    def colour(self, cells: Iterable[CellLike], colour: int, *, now: int | None = None) -> Change:
        """Like `centre`, for a colour from 1 to 9."""
        form = _moves.over("colour", self._puzzle._extent, cells)
        return self.play(_moves.coloured(form, colour), now=now)

    def note_colour(
        self, cells: Iterable[CellLike], digit: int, colour: int, *, now: int | None = None
    ) -> Change:
        """Like `centre`, for the colour of a note, in the cells that show it."""
        form = _moves.marking("note_colour", self._puzzle._extent, cells, digit)
        return self.play(_moves.coloured(form, colour), now=now)

    def erase(self, cell: CellLike, *, now: int | None = None) -> Change:
        """Clears a cell's digit or all its notes."""
        return self.play(_moves.at("erase", self._puzzle._extent, cell), now=now)

    def undo(self, *, now: int | None = None) -> Change:
        """Takes back the last move, with its side effects."""
        return self.play({"type": "undo"}, now=now)

    def redo(self, *, now: int | None = None) -> Change:
        """Reverses the last undo."""
        return self.play({"type": "redo"}, now=now)

    def play(self, move: _moves.Form, *, now: int | None = None) -> Change:
        """Plays a move in its JSON form, such as `{"type": "pen", "cell": [0, 2], "digit": 4}`."""
        return Change._of(self._core.play(dumps(move, IllegalMove), self._clock(now)))

    def tap(self, cell: CellLike, *, now: int | None = None) -> Change:
        """Picks a cell, and writes the held digit if there is one. Only that needs `now`."""
        now = self._clock.latest if now is None else now
        return self.input(_moves.at("tap", self._puzzle._extent, cell), now=now)

    def select(self, cells: Iterable[CellLike]) -> Change:
        """Selects these cells and no others."""
        return self.input(
            _moves.over("select", self._puzzle._extent, cells), now=self._clock.latest
        )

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
        call("game.pause", self._core, now=self._clock(now))

    def resume(self, *, now: int | None = None) -> None:
        """Ends a pause."""
        call("game.resume", self._core, now=self._clock(now))

    def configure(self, settings: SettingsLike, *, now: int | None = None) -> Change:
        """Changes the settings: all of them, or those that a dict names."""
        return self._change("configure", now, settings=changes_of(settings))

    def hint(self, *, budget: int | None = None) -> Hint:
        """The next thing to do. The view shows one more stage of it with each call."""
        hint = call("game.hint", self._core, slow=True, now=self._latest(), budget=_steps(budget))
        return Hint._of(hint, _puzzle=self._puzzle, _digits=self.digits)

    def dismiss_hint(self) -> Change:
        """Takes the hint off the view. Asking for the same one again is not counted again."""
        return self._change("dismiss_hint", self._clock.latest)

    def apply_hint(self, *, now: int | None = None, budget: int | None = None) -> Change:
        """Plays the hint as one move."""
        return self._change("apply_hint", now, slow=True, budget=_steps(budget))

    def finish_singles(self, *, now: int | None = None) -> Change:
        """Writes every digit that singles give, as one move. It counts as a hint."""
        return self._change("finish_singles", now)

    def check(self) -> frozenset[Cell]:
        """The cells whose pen digits are wrong. The view marks each until its digit changes."""
        return cell_set(ask("game.check", self._core, now=self._latest()))

    def undo_mistakes(self, *, now: int | None = None) -> Change:
        """Undoes moves until no wrong digit is left. It counts as a check."""
        return self._change("undo_mistakes", now)

    def fill_notes(self, *, now: int | None = None) -> Change:
        """Notes in every empty cell all the digits that no peer holds, as one move."""
        return self._change("fill_notes", now)

    def show_answer(self, *, now: int | None = None) -> Change:
        """Gives up and shows the answer. This cannot be undone."""
        return self._change("show_answer", now)

    def set_checkpoint(self, name: str) -> None:
        """Keeps the sheet as it stands under `name`. The view lists the names."""
        call("game.set_checkpoint", self._core, name=text("name", name))

    def return_to_checkpoint(self, name: str, *, now: int | None = None) -> Change:
        """Puts the sheet back as it was at a checkpoint, as one move."""
        return self._change("return_to_checkpoint", now, name=text("name", name))

    def remove_checkpoint(self, name: str) -> bool:
        """Drops a checkpoint, and says whether there was one of that name."""
        return bool(ask("game.remove_checkpoint", self._core, name=text("name", name)))

    def clear(self, *, now: int | None = None) -> Change:
        """Puts the sheet back as it was at the start, as one move. The clock goes on."""
        return self._change("clear", now)

    def restart(self, *, now: int | None = None) -> Change:
        """Begins again, even once the game has ended, with the same settings and `app_data`."""
        return self._change("restart", now)

    def log(self) -> tuple[Turn, ...] | None:
        """Every turn since the setting `log` was turned on, or None while it is off."""
        turns = ask("game.log", self._core)
        return None if turns is None else tuple(map(Turn._read, turns))

    def replay(self, turn: int) -> SheetView | None:
        """The sheet as it looked just after `log()[turn]`, or None if there is no such turn."""
        view = ask("game.replay", self._core, turn=whole("turn", turn))
        return None if view is None else SheetView._read(view, _puzzle=self._puzzle)

    def statistics(self) -> GameStatistics | None:
        """What the log adds up to, or None if there is none."""
        statistics = ask("game.statistics", self._core)
        return None if statistics is None else GameStatistics._read(statistics)

    @property
    def app_data(self) -> str | None:
        """Some text of the app's own, such as JSON, which is kept in the game's saves."""
        data: str | None = ask("game.app_data", self._core)
        return data

    @app_data.setter
    def app_data(self, data: str | None) -> None:
        call("game.set_app_data", self._core, data=None if data is None else text("app_data", data))

    def _change(
        self, name: str, now: int | None, /, *, slow: bool = False, **more: object
    ) -> Change:
        return Change._of(call(f"game.{name}", self._core, slow=slow, now=self._clock(now), **more))

    def _latest(self) -> int:
        return self._clock(self._clock.latest)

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


def _steps(budget: int | None) -> int | None:
    return None if budget is None else whole("budget", budget)
