"""The player's end of a race table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from . import _moves, _native
from ._call import call
from ._cell import Extent
from ._check import Clock
from ._enums import Phase
from ._errors import IllegalMove
from ._json import dumps
from ._messages import Event, Reply, Request, TableView
from ._puzzle import Puzzle
from ._settings import SettingsLike, changes_of
from ._views import SheetView

if TYPE_CHECKING:
    from typing_extensions import Self


class RaceClient(_moves.Player[Request | None]):
    """A player's copy of a table.

    Give it the views, events and replies that arrive, in order, and send the requests that it
    returns; None means that there is nothing to send. Own moves show at once, and are taken back
    if the table refuses them. After a reconnect, give it a new view and send `pending` again.

    It can be copied, but not pickled: the table has all that lasts, and a view makes a new client.
    """

    def __init__(self, view: TableView | _moves.Form, *, now: int | None = None) -> None:
        self._clock = Clock()
        self._core = _native.RaceClient(dumps(view), self._clock(now))

    @property
    def phase(self) -> Phase:
        """What the table is doing."""
        return Phase(self._core.phase())

    @property
    def puzzle(self) -> Puzzle | None:
        """The puzzle. None in the lobby."""
        core = self._core.puzzle()
        return None if core is None else Puzzle._of(core)

    @property
    def pending(self) -> tuple[Request, ...]:
        """The requests with no answer yet, oldest first. Sending them again does no harm."""
        return tuple(map(Request._of, self._core.pending()))

    @property
    def needs_view(self) -> bool:
        """Whether it has missed something, and should be given a new view."""
        return self._core.needs_view()

    def receive(
        self, message: TableView | Event | Reply | _moves.Form, *, now: int | None = None
    ) -> None:
        """Takes a view, an event or a reply. An event that it already has is ignored."""
        self._core.receive(dumps(message), self._clock(now))

    def send(self, command: Request | _moves.Form) -> Request | None:
        """Numbers a command. A move that the table would refuse raises `Refused` here."""
        return _request(self._core.send(dumps(command)))

    def play(self, move: _moves.Form) -> Request | None:
        """Numbers a move in its JSON form, and shows it at once."""
        return self.send(move)

    def input(self, input: _moves.Form) -> Request | None:
        """Takes a tap, a key or a button in its JSON form."""
        return _request(self._core.input(dumps(input, IllegalMove)))

    def configure(self, settings: SettingsLike) -> None:
        """Changes the player's settings. A race heeds those of input, highlights and clashes."""
        call("client.configure", self._core, settings=changes_of(settings))

    def table_view(self, *, now: int | None = None) -> TableView:
        """The table as the player should see it, with their pending moves on their sheet."""
        return TableView._of(self._core.table_view(self._clock(now)))

    def sheet_view(self) -> SheetView | None:
        """The cells to draw, with the pick and its shading. None in the lobby."""
        view = self._core.sheet_view()
        return None if view is None else SheetView._of(view, _puzzle=self.puzzle)

    def _extent(self) -> Extent:
        puzzle = self.puzzle
        return Extent(_native.MAX_SIZE, _native.MAX_SIZE) if puzzle is None else puzzle._extent

    def copy(self) -> Self:
        """A client that goes on apart from this one."""
        client = object.__new__(type(self))
        vars(client).update(vars(self), _core=self._core.copy(), _clock=self._clock.copy())
        return client

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "a RaceClient cannot be pickled, since it follows one live connection: keep its "
            "`pending` requests, send them again, and make a new client from the table's next view"
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} phase={self.phase!r} pending={len(self.pending)}>"


def _request(form: str | None) -> Request | None:
    return None if form is None else Request._of(form)
