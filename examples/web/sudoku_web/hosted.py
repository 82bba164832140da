"""One table, and the people connected to it."""

import asyncio
import logging
import sqlite3
import time
from collections import defaultdict
from contextlib import suppress

import sudoku_rs as sk

from .guests import Guest
from .limits import Limits
from .link import Close
from .menu import kind_of
from .messages import BadMessage, Message, frame, now
from .store import Store

ENTRIES_PER_SNAPSHOT = 500
DEALING_COMMANDS = ("start", "play_again")

log = logging.getLogger(__name__)


class HostedTable:
    """Nobody hears of a change until it is stored. The lock keeps changes in order meanwhile."""

    def __init__(self, table_id: str, table: sk.Table, store: Store, limits: Limits) -> None:
        self.id = table_id
        self.kind = kind_of(table.variant)
        self.used_at = time.monotonic()
        self._table = table
        self._store = store
        self._limits = limits
        self._lock = asyncio.Lock()
        self._guests: dict[str, Guest] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._ticking: asyncio.Task[None] | None = None
        # The entries stored since the snapshot, or None if a snapshot must come next.
        self._entries: int | None = None
        self._stored_at = now()
        self._is_closed = False
        self._set_timer()

    @property
    def is_deserted(self) -> bool:
        return not self._lock.locked() and not self._table.people

    async def expect(self, host: str) -> None:
        """Stores a new table. Its host is away until their page connects."""
        async with self._lock:
            await self._carry_out(host, {"type": "disconnect"})

    async def attach(self, guest: Guest, name: str) -> None:
        who, most_guests = guest.who, self._limits.connections_per_table
        async with self._lock:
            if self._is_closed:
                raise BadMessage("this table has closed")
            if who not in self._guests and len(self._guests) >= most_guests:
                raise BadMessage(f"this table is full, with {most_guests} people")
            await self._carry_out(who, {"type": "join", "name": name})
            if older := self._guests.get(who):
                older.link.close(Close.REPLACED, "this table is now open in another tab")
            self._guests[who] = guest
            kind = self.kind
            about = {"kind": kind.key, "title": kind.title}
            guest.link.send(frame("welcome", **about, levels=kind.levels, seats=sk.SEATS))
            guest.show(self._table.view(who, now=now()))

    async def detach(self, guest: Guest) -> None:
        async with self._lock:
            if self._guests.get(guest.who) is guest:
                del self._guests[guest.who]
                await self._carry_out(guest.who, {"type": "disconnect"})

    async def answer(self, guest: Guest, message: Message) -> None:
        if message.get("type") == "ping":
            return guest.link.send(frame("pong"))
        request = guest.request_in(message)
        if request is None:
            return guest.answered(None)
        if isinstance(request, dict) and request.get("type") == "set_level":
            self.kind.check_level(request.get("level"))
        async with self._lock:
            if self._guests.get(guest.who) is not guest:
                return
            try:
                await self._carry_out(guest.who, request)
            except sk.Refused as refusal:
                return guest.answered(refusal)
        guest.answered(None)

    async def close(self, code: Close, reason: str) -> None:
        async with self._lock:
            if code is Close.RESTARTING and self._is_racing:
                with suppress(sqlite3.Error):
                    await self._tick(with_snapshot=True)
            self._is_closed = True
            self._hang_up(code, reason)
            self._set_timer()

    @property
    def _is_racing(self) -> bool:
        return self._table.phase == sk.Phase.RACING

    async def _carry_out(self, who: str, request: sk.Request | Message) -> None:
        at = now()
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

    async def _wake(self) -> None:
        async with self._lock:
            if not self._is_closed:
                await self._tick(with_snapshot=self._is_racing and now() >= self._clock_due)

    async def _tick(self, *, with_snapshot: bool) -> None:
        if with_snapshot:
            self._entries = None
        at = now()
        await self._publish(self._table.tick(now=at), None, at)

    @property
    def _clock_due(self) -> int:
        """A race's clock is stored with each change, and by then if there has been none."""
        return self._stored_at + round(1000 * self._limits.clock_seconds)

    async def _publish(self, outcome: sk.Outcome, sender: str | None, at: int) -> None:
        await self._keep(outcome, at)
        self._set_timer()
        news: dict[str, list[sk.Event]] = defaultdict(list, {sender: []} if sender else {})
        for envelope in outcome.events:
            for who in envelope.to:
                news[who].append(envelope.event)
        people = self._table.people
        for who, events in news.items():
            if guest := self._guests.get(who):
                guest.hear(outcome.reply if who == sender else None, events)
                if who not in people:
                    self._guests.pop(who).link.close(Close.LEFT, "you have left the table")

    async def _keep(self, outcome: sk.Outcome, at: int) -> None:
        entry = outcome.journal_entry
        # If this write does not finish, the journal has a gap that only a snapshot can mend.
        entries, self._entries = self._entries, None
        if entries is None or entry is not None:
            self._stored_at = at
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
        def wake() -> None:
            self._ticking = asyncio.create_task(self._wake())

        if self._timer:
            self._timer.cancel()
        deadlines = [self._table.next_deadline, self._clock_due if self._is_racing else None]
        due = min((deadline for deadline in deadlines if deadline is not None), default=None)
        if due is not None and not self._is_closed:
            self._timer = asyncio.get_running_loop().call_later((due - now()) / 1000, wake)
