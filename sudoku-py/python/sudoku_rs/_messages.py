"""What goes to and from a race table. Each has the engine's JSON form, as `RACE_SCHEMA` states."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from . import _native
from ._cell import Cell
from ._enums import (
    CommandKind,
    Ending,
    EventKind,
    Exit,
    Level,
    Mode,
    Phase,
    Placing,
    RefusalKind,
    ReplyStatus,
    Role,
)
from ._grid import Grid
from ._json import Struct, dumps
from ._puzzle import Puzzle
from ._rules import Rules
from ._variant import Variant
from ._views import SheetView
from ._words import Worded

if TYPE_CHECKING:
    from typing_extensions import Self


class _Message(Struct):
    _kind: ClassVar[str]

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Reads the JSON form."""
        return cls._of(_native.reread(cls._kind, dumps(source)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Reads the JSON form from dicts and lists."""
        return cls.from_json(dumps(data))


class Request(_Message):
    """A command, with the numbers that make it safe to retry. A field that it lacks is None."""

    _kind = "command"

    type: CommandKind
    name: str | None
    id: str | None
    level: Level | None
    cell: Cell | None
    cells: frozenset[Cell] | None
    digit: int | None
    colour: int | None
    mode: Mode | None
    seq: int | None
    """The sender's sequence number. One that is not above their last is a duplicate."""
    race: int | None
    """The command is refused unless this is the latest race."""
    offer: int | None
    """The command is refused unless this draw offer stands."""


class Refusal(Worded):
    """Why a command was refused."""

    kind: RefusalKind
    message: str


class Reply(_Message):
    """A table's answer to the sender of a command."""

    _kind = "reply"

    status: ReplyStatus
    seq: int | None
    refusal: Refusal | None


class Standing(Struct):
    """How a race ended for one racer."""

    id: str
    name: str
    placing: Placing
    out: Exit | None
    filled_percent: int


class RaceResult(Struct):
    """How a race ended."""

    _in_repr = ("reason", "winner", "elapsed_ms")

    reason: Ending
    winner: str | None
    elapsed_ms: int
    standings: tuple[Standing, ...]


class Event(_Message):
    """Something that happened at a table. A field that its `type` lacks is None."""

    _kind = "event"
    _in_repr = ("type", "number", "at", "id")

    type: EventKind
    number: int
    """The events that everyone sees are numbered with no gaps. A private one repeats a number."""
    at: int
    """The table's time: milliseconds since it opened."""
    id: str | None
    name: str | None
    seat: int | None
    wins: int | None
    draws: int | None
    losses: int | None
    timed_out: bool | None
    ready: bool | None
    level: Level | None
    race: int | None
    puzzle: Puzzle | None
    seats: tuple[str | None, ...] | None
    history_cap: int | None
    revision: int | None
    seq: int | None
    move: Request | None
    filled_percent: int | None
    reason: Exit | None
    offer: int | None
    by_move: bool | None
    result: RaceResult | None
    solution: Grid | None


class Envelope(NamedTuple):
    """An event, and the ids of those who may see it."""

    to: tuple[str, ...]
    event: Event


class JournalEntry(_Message):
    """One change to a table, to store after its latest snapshot. It is for the server's eyes."""

    _kind = "journal"

    number: int


@dataclass(frozen=True)
class Outcome:
    """What came of a command or a tick."""

    reply: Reply
    """The answer for the sender."""
    events: tuple[Envelope, ...]
    """The events to deliver, in order."""
    journal_entry: JournalEntry | None
    """What to store first, if the table is to survive a crash. None if nothing changed."""


class WatcherView(Struct):
    """Someone at the table, as everyone sees them."""

    id: str
    name: str
    away_ms: int | None
    """How long they have been away. None if they are connected."""
    wins: int
    draws: int
    losses: int


class SeatView(WatcherView):
    """Someone in a seat, as everyone sees them."""

    seat: int
    host: bool
    ready: bool
    countdown_ms: int | None
    """The time left until they forfeit or, outside a race, lose the seat."""
    out: Exit | None
    agreed: bool
    """Whether they have agreed to the draw on offer."""
    filled_percent: int


class DrawOffer(Struct):
    """A draw offer that stands."""

    number: int
    by: str
    agreed: tuple[str, ...]


class Viewer(Struct):
    """The private part of a table's view."""

    _in_repr = ("id", "role", "seat")

    id: str
    role: Role
    seat: int | None
    last_seq: int | None
    allowed: tuple[CommandKind, ...]
    """The commands that they may send now: the buttons to enable."""

    @cached_property
    def sheet(self) -> SheetView | None:
        """Their own sheet, if they were dealt into this race."""
        sheet = self._fields()["sheet"]
        return None if sheet is None else SheetView._read(sheet, _puzzle=vars(self)["_puzzle"])


class TableView(_Message):
    """All that one person may know about a table. What belongs to a race is None in the lobby."""

    _kind = "view"
    _in_repr = ("phase", "level", "race", "you")

    phase: Phase
    level: Level
    variant: Variant
    rich_marks: bool
    """Whether it takes corner marks, colours and moves on many cells."""
    puzzle_given: bool
    """Whether the next race is on a puzzle that the table was given."""
    race: int
    """The number of the latest race, or 0 before the first."""
    at: int
    event: int
    """The number of the last event that it includes."""
    rules: Rules | None
    givens: Grid | None
    elapsed_ms: int | None
    ended_at: int | None
    seats: tuple[SeatView, ...]
    watchers: tuple[WatcherView, ...]
    draw_offer: DrawOffer | None
    result: RaceResult | None
    solution: Grid | None
    """None until the race is finished."""

    @cached_property
    def puzzle(self) -> Puzzle | None:
        """The rules and the givens together."""
        return None if self.rules is None else Puzzle(self.givens, rules=self.rules)

    @cached_property
    def you(self) -> Viewer:
        """What only this viewer sees."""
        return Viewer._read(self._fields()["you"], _puzzle=self.puzzle)


class LoggedRacer(Struct):
    """A racer at the moment of the deal."""

    id: str
    name: str
    away_ms: int | None


class LogEntry(Struct):
    """A command that took effect. `racer` is its sender's place in the log's racers."""

    elapsed_ms: int
    racer: int
    command: Request


class RaceLog(_Message):
    """All that the racers did in one finished race, and when. It is for the operator only."""

    _kind = "log"
    _in_repr = ("race", "level", "result")

    race: int
    level: Level
    puzzle: Puzzle
    solution: Grid
    racers: tuple[LoggedRacer, ...]
    entries: tuple[LogEntry, ...]
    complete: bool
    """Whether it has every entry. It stops when a racer passes the history cap."""
    result: RaceResult

    def replay(self) -> RaceResult:
        """Plays the entries at a new table. For a log that is unaltered, this gives `result`."""
        return RaceResult._of(_native.replay_log(self.to_json()))
