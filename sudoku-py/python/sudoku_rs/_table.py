"""A race table, for any server to host."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _moves, _native
from ._cell import CellLike, Extent
from ._check import U32, Clock, Seed, seed_text, text, whole
from ._enums import Level, Phase
from ._errors import InvalidData, Refused
from ._json import dumps
from ._messages import Envelope, Event, JournalEntry, Outcome, RaceLog, Reply, Request, TableView
from ._puzzle import PuzzleLike, puzzle_of
from ._variant import Variant, VariantLike, variant_text

if TYPE_CHECKING:
    from typing_extensions import Self


class Table:
    """Four seats, any watchers, and the races between them. It has no sockets and no timers.

    A command returns an `Outcome`, whose events say who may see them, or raises `Refused`. `now`
    is the time in milliseconds on any clock, and defaults to a monotonic one: pass it always, or
    never. Every call that takes it first applies the deadlines that have passed.

    - `host` and `host_name`: the id and the display name of the person who opens it
    - `seed`: for tests; whoever knows it knows every puzzle in advance
    - `deal_attempts`: how many attempts a deal may take before its command is refused
    - `history_cap`: how many undo steps and log entries are kept for each racer; by default
      `DEFAULT_HISTORY_CAP`
    - `log`: whether to keep the log of the last race
    - `rich_marks`: whether racers may use corner marks, colours and moves on many cells
    - `puzzle`: the puzzle for the first race, whose variant is then the table's

    >>> table = Table("ann", level="easy")
    >>> table.join("bo", name="Bo").events[0].to
    ('ann', 'bo')
    """

    def __init__(
        self,
        host: str,
        *,
        level: Level | str,
        variant: VariantLike = "classic",
        host_name: str | None = None,
        seed: Seed | None = None,
        deal_attempts: int | None = None,
        history_cap: int | None = None,
        log: bool = True,
        rich_marks: bool = False,
        puzzle: PuzzleLike | None = None,
        now: int | None = None,
    ) -> None:
        attempts = None if deal_attempts is None else whole("deal_attempts", deal_attempts)
        cap = _native.DEFAULT_HISTORY_CAP if history_cap is None else history_cap
        options = {
            "level": Level(level),
            "variant": variant_text(variant),
            "host_name": None if host_name is None else text("host_name", host_name),
            "seed": seed_text(seed),
            "deal_attempts": attempts,
            "history_cap": whole("history_cap", cap, 0, U32),
            "log": bool(log),
            "rich_marks": bool(rich_marks),
            "puzzle": None if puzzle is None else puzzle_of(puzzle)._core,
        }
        self._clock = Clock()
        self._core = _native.Table(text("host", host), options, self._clock(now))

    @classmethod
    def restore(cls, snapshot: str | bytes, *, now: int | None = None) -> Self:
        """Brings back a saved table.

        `now` may be on a new clock. Time down does not count, and everyone is away until they
        reconnect.
        """
        return cls.recover(snapshot, (), now=now)

    @classmethod
    def recover(
        cls,
        snapshot: str | bytes,
        journal: Iterable[JournalEntry | str | bytes],
        *,
        now: int | None = None,
    ) -> Self:
        """Like `restore`, and replays the journal entries that were stored since the snapshot."""
        entries, clock = [dumps(entry) for entry in journal], Clock()
        return cls._of(_native.Table.recover(dumps(snapshot), entries, clock(now)), clock)

    @classmethod
    def restore_connected(cls, snapshot: str | bytes, *, now: int | None = None) -> Self:
        """Like `restore`, but whoever was connected still is: for a move to another process."""
        clock = Clock()
        return cls._of(_native.Table.restore_connected(dumps(snapshot), clock(now)), clock)

    @classmethod
    def _of(cls, core: _native.Table, clock: Clock) -> Self:
        table = object.__new__(cls)
        table._core, table._clock = core, clock
        return table

    def save(self, *, now: int | None = None) -> str:
        """The whole table as JSON. It holds the solution, so it is for the server's eyes only."""
        return self._core.save(self._clock(now))

    @property
    def phase(self) -> Phase:
        """What the table was doing at the latest `now`."""
        return Phase(self._core.phase())

    @property
    def level(self) -> Level:
        """The level of its puzzles."""
        return Level(self._core.level())

    @property
    def variant(self) -> Variant:
        """The kind of its puzzles."""
        return Variant(self._core.variant())

    @property
    def people(self) -> tuple[str, ...]:
        """The ids of everyone at the table, seated or watching, here or away."""
        return tuple(self._core.people())

    @property
    def next_deadline(self) -> int | None:
        """When `tick` is next needed, on the clock of `now`. Any other call may change it."""
        return self._core.next_deadline()

    @property
    def log(self) -> RaceLog | None:
        """The log of the last race to end. It holds every racer's moves."""
        log = self._core.log()
        return None if log is None else RaceLog._of(log)

    def view(self, who: str, *, now: int | None = None) -> TableView:
        """What `who` may know. Someone who is not at the table sees what a watcher does."""
        return TableView._of(self._core.view(text("who", who), self._clock(now)))

    def tick(self, *, now: int | None = None) -> Outcome:
        """Applies the deadlines that have passed."""
        return _outcome(self._core.tick(self._clock(now)))

    def handle(
        self, who: str, command: Request | _moves.Form, *, now: int | None = None
    ) -> Outcome:
        """Takes a command as a dict or as JSON. The caller must know that it comes from `who`."""
        try:
            form = dumps(command)
        except InvalidData:
            form = "null"  # The table refuses this too, and its passed deadlines give their events.
        return _outcome(self._core.handle(text("who", who), form, self._clock(now)))

    def join(self, who: str, *, name: str | None = None, now: int | None = None) -> Outcome:
        """Comes to the table, taking a seat if one is free in the lobby."""
        return self.handle(who, {"type": "join", "name": name}, now=now)

    def sit(self, who: str, *, now: int | None = None) -> Outcome:
        """A watcher takes a free seat in the lobby."""
        return self.handle(who, {"type": "sit"}, now=now)

    def leave(self, who: str, *, now: int | None = None) -> Outcome:
        """Leaves the table, which in a race is resigning."""
        return self.handle(who, {"type": "leave"}, now=now)

    def ready(self, who: str, *, now: int | None = None) -> Outcome:
        """A seated friend is ready to start."""
        return self.handle(who, {"type": "ready"}, now=now)

    def unready(self, who: str, *, now: int | None = None) -> Outcome:
        """Takes Ready back."""
        return self.handle(who, {"type": "unready"}, now=now)

    def unseat(self, who: str, friend: str, *, now: int | None = None) -> Outcome:
        """The host makes a seated friend a watcher."""
        return self.handle(who, {"type": "unseat", "id": friend}, now=now)

    def set_level(self, who: str, level: Level | str, *, now: int | None = None) -> Outcome:
        """The host changes the level, which clears Ready."""
        return self.handle(who, {"type": "set_level", "level": Level(level)}, now=now)

    def start(self, who: str, *, now: int | None = None) -> Outcome:
        """The host starts the race. Other threads run while the puzzle is dealt."""
        return self.handle(who, {"type": "start"}, now=now)

    def _extent(self) -> Extent:
        return Extent(*self._core.extent())

    def pen(self, who: str, cell: CellLike, digit: int, *, now: int | None = None) -> Outcome:
        """A racer writes a digit on their own sheet."""
        return self.handle(who, _moves.writing("pen", self._extent(), cell, digit), now=now)

    def pencil(self, who: str, cell: CellLike, digit: int, *, now: int | None = None) -> Outcome:
        """A racer adds or removes a note."""
        return self.handle(who, _moves.writing("pencil", self._extent(), cell, digit), now=now)

    def centre(
        self, who: str, cells: Iterable[CellLike], digit: int, *, now: int | None = None
    ) -> Outcome:
        """A racer toggles a note in many cells, at a table with rich marks."""
        return self.handle(who, _moves.marking("centre", self._extent(), cells, digit), now=now)

    def corner(
        self, who: str, cells: Iterable[CellLike], digit: int, *, now: int | None = None
    ) -> Outcome:
        """Like `centre`, for a corner mark."""
        return self.handle(who, _moves.marking("corner", self._extent(), cells, digit), now=now)

    def colour(
        self, who: str, cells: Iterable[CellLike], colour: int, *, now: int | None = None
    ) -> Outcome:
        """Like `centre`, for a colour from 1 to 9."""
        form = _moves.over("colour", self._extent(), cells)
        return self.handle(who, _moves.coloured(form, colour), now=now)

    def note_colour(
        self,
        who: str,
        cells: Iterable[CellLike],
        digit: int,
        colour: int,
        *,
        now: int | None = None,
    ) -> Outcome:
        """Like `centre`, for the colour of a note, in the cells that show it."""
        form = _moves.marking("note_colour", self._extent(), cells, digit)
        return self.handle(who, _moves.coloured(form, colour), now=now)

    def erase(self, who: str, cell: CellLike, *, now: int | None = None) -> Outcome:
        """A racer clears a cell."""
        return self.handle(who, _moves.at("erase", self._extent(), cell), now=now)

    def undo(self, who: str, *, now: int | None = None) -> Outcome:
        """Takes back a racer's last move."""
        return self.handle(who, {"type": "undo"}, now=now)

    def redo(self, who: str, *, now: int | None = None) -> Outcome:
        """Reverses a racer's last undo."""
        return self.handle(who, {"type": "redo"}, now=now)

    def resign(self, who: str, *, now: int | None = None) -> Outcome:
        """A racer gives up the race and keeps their seat."""
        return self.handle(who, {"type": "resign"}, now=now)

    def offer_draw(self, who: str, *, now: int | None = None) -> Outcome:
        """Offers a draw, or agrees to the one on offer."""
        return self.handle(who, {"type": "offer_draw"}, now=now)

    def accept_draw(self, who: str, *, now: int | None = None) -> Outcome:
        """Agrees to the draw on offer."""
        return self.handle(who, {"type": "accept_draw"}, now=now)

    def decline_draw(self, who: str, *, now: int | None = None) -> Outcome:
        """Turns down the draw on offer."""
        return self.handle(who, {"type": "decline_draw"}, now=now)

    def play_again(self, who: str, *, now: int | None = None) -> Outcome:
        """Deals again at once to those still seated."""
        return self.handle(who, {"type": "play_again"}, now=now)

    def change_settings(self, who: str, *, now: int | None = None) -> Outcome:
        """The host takes the table back to the lobby after a race."""
        return self.handle(who, {"type": "change_settings"}, now=now)

    def disconnect(self, who: str, *, now: int | None = None) -> Outcome:
        """Someone's connection is lost. The server calls this for them."""
        return self.handle(who, {"type": "disconnect"}, now=now)

    def reconnect(self, who: str, *, now: int | None = None) -> Outcome:
        """Someone is back."""
        return self.handle(who, {"type": "reconnect"}, now=now)

    def copy(self) -> Self:
        """A table that goes on apart from this one, and would deal the same puzzles."""
        table = object.__new__(type(self))
        vars(table).update(vars(self), _core=self._core.copy(), _clock=self._clock.copy())
        return table

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": self.save(now=self._clock.latest)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        now = self._clock(self._clock.latest)
        self._core = _native.Table.restore_connected(state["_core"], now)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.variant} {self.level} phase={self.phase!r}>"


def _outcome(parts: _native._OutcomeParts) -> Outcome:
    accepted, reply, events, entry = parts
    outcome = Outcome(
        Reply._of(reply),
        tuple(Envelope(tuple(to), Event._of(event)) for to, event in events),
        None if entry is None else JournalEntry._of(entry),
    )
    if not accepted and (refusal := outcome.reply.refusal):
        raise Refused(refusal.message, refusal.kind, outcome, refusal.words.to_json())
    return outcome
