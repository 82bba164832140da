"""Tables in SQLite: a snapshot of each, and the journal entries since."""

import asyncio
import sqlite3
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Statement = tuple[str, tuple[str | int, ...]]

# Each move rewrites a page, so small pages keep the pauses for checkpoints short.
SETUP = """
PRAGMA page_size = 1024;
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
CREATE TABLE IF NOT EXISTS snapshots (table_id TEXT PRIMARY KEY, snapshot TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS journal (
    table_id TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
"""
APPEND = "INSERT INTO journal VALUES (?, ?, ?)"
FORGET_JOURNAL = "DELETE FROM journal WHERE table_id = ?"


class Store:
    """A write returns once it is on the disk, and then outlives a crash or a power cut.

    Writes are made by another thread, and those that arrive during one commit share the next, in
    any order. So wait for one write to a table before making another.
    """

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds seeds and solutions.
        self._database = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self._database.executescript(SETUP)
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    def tables(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each table's id, snapshot and journal. For start-up, before any write."""
        entries = "SELECT entry FROM journal WHERE table_id = ? ORDER BY number"
        for table_id, snapshot in self._database.execute("SELECT * FROM snapshots"):
            yield (
                table_id,
                snapshot,
                [row[0] for row in self._database.execute(entries, [table_id])],
            )

    async def append(self, table_id: str, number: int, entry: str) -> None:
        await self._write((APPEND, (table_id, number, entry)))

    async def replace(self, table_id: str, snapshot: str) -> None:
        await self._write(
            ("REPLACE INTO snapshots VALUES (?, ?)", (table_id, snapshot)),
            (FORGET_JOURNAL, (table_id,)),
        )

    async def delete(self, table_id: str) -> None:
        await self._write(
            ("DELETE FROM snapshots WHERE table_id = ?", (table_id,)),
            (FORGET_JOURNAL, (table_id,)),
        )

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._thread.shutdown()
        self._database.close()

    async def _write(self, *statements: Statement) -> None:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((list(statements), written))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(written)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for write, _ in batch for statement in write]
            try:
                await asyncio.wrap_future(self._thread.submit(self._commit, statements))
            except sqlite3.Error as error:
                for _, written in batch:
                    written.set_exception(error)
            else:
                for _, written in batch:
                    written.set_result(None)

    def _commit(self, statements: list[Statement]) -> None:
        # Each statement waits for the busy event loop to give up the GIL, so appends go as one.
        rows = [values for sql, values in statements if sql == APPEND]
        with self._database:
            if rows:
                all_values = [value for row in rows for value in row]
                self._database.execute(APPEND + ", (?, ?, ?)" * (len(rows) - 1), all_values)
            for sql, values in statements:
                if sql != APPEND:
                    self._database.execute(sql, values)
