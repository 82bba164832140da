"""One table, and the people connected to it."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import dataclass

import sudoku_rs as sk

from .link import Close, Link
from .menu import kind_of
from .messages import BadMessage, Message, field, frame, now
from .store import Store

ENTRIES_PER_SNAPSHOT = 500
DEALING_COMMANDS = ("start", "play_again")
# After any other event the page is sent a whole view, so that it never has to apply one.
FREQUENT_EVENTS = ("moved", "progress")

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Guest:
    """A connection. Its client turns the page's taps and keys into commands and cells to draw."""

    who: str
    link: Link
    client: sk.RaceClient

    def send_table(self) -> None:
        view = self.client.table_view(now=now())
        self.link.send(frame("table", view=view, sheet=self.client.sheet_view()))

    def send_sheet(self) -> None:
        self.link.send(frame("sheet", sheet=self.client.sheet_view()))


class HostedTable:
    """Nobody hears of a change until it is stored. The lock keeps changes in order meanwhile."""

    def __init__(self, table_id: str, table: sk.Table, store: Store) -> None:
        self.id = table_id
        self.kind = kind_of(table.variant)
        self.used_at = time.monotonic()
        self._table = table
        self._store = store
        self._lock = asyncio.Lock()
        self._guests: dict[str, Guest] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._ticking: asyncio.Task[None] | None = None
        # The entries stored since the snapshot, or None if a snapshot must come next.
        self._entries: int | None = None
        self._is_closed = False
        self._set_timer()

    @property
    def is_deserted(self) -> bool:
        return not self._lock.locked() and not self._table.people

    async def expect(self, host: str) -> None:
        """Stores a new table. Its host is away until their page connects."""
        async with self._lock:
            await self._carry_out(host, {"type": "disconnect"})

    async def attach(self, link: Link, who: str, name: str, most_guests: int) -> Guest:
        async with self._lock:
            if self._is_closed:
                raise BadMessage("this table has closed")
            if who not in self._guests and len(self._guests) >= most_guests:
                raise BadMessage(f"this table is full, with {most_guests} people")
            at = now()
            await self._carry_out(who, {"type": "join", "name": name}, at)
            if older := self._guests.get(who):
                older.link.close(Close.REPLACED, "this table is now open in another tab")
            guest = Guest(who, link, sk.RaceClient(self._table.view(who, now=at), now=at))
            self._guests[who] = guest
        link.send(frame("welcome", title=self.kind.title, levels=self.kind.levels, seats=sk.SEATS))
        guest.send_table()
        return guest

    async def detach(self, guest: Guest) -> None:
        async with self._lock:
            if self._guests.get(guest.who) is guest:
                del self._guests[guest.who]
                await self._carry_out(guest.who, {"type": "disconnect"})

    async def answer(self, guest: Guest, message: Message) -> None:
        """Each input and each command gets one `sheet` in answer, unless this raises."""
        request: sk.Request | Message | None
        match message.get("type"):
            case "ping":
                return guest.link.send(frame("pong"))
            case "input":
                request = guest.client.input(field(message, "input", dict))
            case "command":
                request = field(message, "command", dict)
                if request.get("type") == "set_level":
                    self.kind.check_level(request.get("level"))
            case _:
                raise BadMessage("the message's type must be input, command or ping")
        if request is not None:
            async with self._lock:
                if self._guests.get(guest.who) is not guest:
                    return
                await self._carry_out(guest.who, request)
        guest.send_sheet()

    async def close(self, code: Close, reason: str) -> None:
        async with self._lock:
            self._is_closed = True
            self._hang_up(code, reason)
            self._set_timer()

    async def _carry_out(
        self, who: str, request: sk.Request | Message, at: int | None = None
    ) -> None:
        at = now() if at is None else at
        self.used_at = time.monotonic()
        try:
            if isinstance(request, dict) and request.get("type") in DEALING_COMMANDS:
                outcome = await asyncio.to_thread(self._table.handle, who, request, now=at)
            else:
                outcome = self._table.handle(who, request, now=at)
        except sk.Refused as refusal:
            # Deadlines may have passed, and their events must still go out.
            if refusal.outcome is not None:
                await self._publish(refusal.outcome, who, at)
            raise
        await self._publish(outcome, who, at)

    async def _tick(self) -> None:
        async with self._lock:
            if not self._is_closed:
                at = now()
                await self._publish(self._table.tick(now=at), None, at)

    async def _publish(self, outcome: sk.Outcome, sender: str | None, at: int) -> None:
        self._set_timer()
        await self._keep(outcome, at)
        if sender in self._guests:
            self._guests[sender].client.receive(outcome.reply, now=at)
        to_redraw = set()
        for envelope in outcome.events:
            event = envelope.event
            text = frame("event", event=event)
            for guest in filter(None, map(self._guests.get, envelope.to)):
                guest.client.receive(event, now=at)
                if event.type != "moved":
                    guest.link.send(text)
                if event.type not in FREQUENT_EVENTS:
                    to_redraw.add(guest)
        for guest in to_redraw:
            if guest.who in self._table.people:
                guest.send_table()
            else:
                self._guests.pop(guest.who).link.close(Close.LEFT, "you have left the table")

    async def _keep(self, outcome: sk.Outcome, at: int) -> None:
        entry = outcome.journal_entry
        # If this write does not finish, the journal has a gap that only a snapshot can mend.
        entries, self._entries = self._entries, None
        try:
            if entries is None or entries >= ENTRIES_PER_SNAPSHOT:
                await self._store.replace(self.id, self._table.save(now=at))
                entries = 0
            elif entry is not None:
                await self._store.append(self.id, entries, entry.to_json())
                entries += 1
            self._entries = entries
        except sqlite3.Error:
            log.exception("a table could not be stored")
            self._hang_up(Close.RESTARTING, "the table could not be stored")
            self._table = sk.Table.restore(self._table.save(now=at), now=at)
            self._set_timer()
            raise

    def _hang_up(self, code: Close, reason: str) -> None:
        for guest in self._guests.values():
            guest.link.close(code, reason)
        self._guests.clear()

    def _set_timer(self) -> None:
        def tick() -> None:
            self._ticking = asyncio.create_task(self._tick())

        if self._timer:
            self._timer.cancel()
        deadline = self._table.next_deadline
        if deadline is not None and not self._is_closed:
            self._timer = asyncio.get_running_loop().call_later((deadline - now()) / 1000, tick)
