"""All the tables: opening, finding and expiring them."""

import asyncio
import logging
import sqlite3
import time

import sudoku_rs as sk

from .guests import ClientGuest, ThinGuest
from .hosted import HostedTable
from .identity import new_table_id, person_id
from .limits import Limits
from .link import Close, Link
from .menu import kind_with_key
from .messages import BadMessage, Message, field, now, parse
from .store import Store

SWEEPS_PER_IDLE_TIME = 20

log = logging.getLogger(__name__)


class HallFull(Exception):
    """Every table is in use."""


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._limits = limits
        self._tables: dict[str, HostedTable] = {}
        for table_id, snapshot, journal in store.tables():
            try:
                table = sk.Table.recover(snapshot, journal, now=now())
                self._tables[table_id] = HostedTable(table_id, table, store, limits)
            except (sk.SudokuError, BadMessage) as error:
                log.error("table %s is left in the database, unopened: %s", table_id, error)
        self._sweeper = asyncio.create_task(self._sweep())

    async def open(self, message: Message) -> str:
        """Opens a table for the sender of `message`, and returns its id."""
        table_id = new_table_id()
        host, kind = person_id(table_id, message), kind_with_key(message.get("kind"))
        table = sk.Table(
            host,
            host_name=field(message, "name", str),
            level=kind.check_level(message.get("level")),
            variant=kind.variant,
            rich_marks=message.get("rich_marks") is True,
            now=now(),
        )
        while len(self._tables) >= self._limits.tables:
            deserted = (other for other in self._tables.values() if other.is_deserted)
            oldest = min(deserted, key=lambda other: other.used_at, default=None)
            if oldest is None:
                raise HallFull(f"all {self._limits.tables} tables are in use; try again later")
            await self._expire(oldest)
        hosted = self._tables[table_id] = HostedTable(table_id, table, self._store, self._limits)
        await hosted.expect(host)
        return table_id

    async def serve(self, table_id: str, link: Link) -> None:
        """Runs one connection to a table, from its hello to its end."""
        try:
            text = await asyncio.wait_for(link.receive(), self._limits.heartbeat_seconds)
            if text is None:
                return
            hello = parse(text)
            who, name = person_id(table_id, hello), field(hello, "name", str)
            hosted = self._tables.get(table_id)
            if hosted is None:
                return link.close(Close.NO_TABLE, "there is no such table, or it has expired")
            guest = (ClientGuest if hello.get("client") is True else ThinGuest)(who, link)
            await hosted.attach(guest, name)
        except asyncio.TimeoutError:
            return link.close(Close.DONE, "no hello came")
        except (BadMessage, sk.SudokuError) as error:
            return link.close(Close.REFUSED, str(error))
        try:
            await link.serve(lambda message: hosted.answer(guest, message))
        finally:
            await hosted.detach(guest)

    async def close(self) -> None:
        self._sweeper.cancel()
        reason = "the server is stopping"
        await asyncio.gather(*(it.close(Close.RESTARTING, reason) for it in self._tables.values()))

    async def _expire(self, hosted: HostedTable) -> None:
        if self._tables.pop(hosted.id, None):
            await hosted.close(Close.NO_TABLE, "this table was idle for too long, and has closed")
            await self._store.delete(hosted.id)

    async def _sweep(self) -> None:
        idle_seconds = self._limits.idle_seconds
        while True:
            await asyncio.sleep(idle_seconds / SWEEPS_PER_IDLE_TIME)
            for hosted in list(self._tables.values()):
                if time.monotonic() - hosted.used_at >= idle_seconds:
                    try:
                        await self._expire(hosted)
                    except sqlite3.Error:
                        log.exception("an idle table could not be deleted")
