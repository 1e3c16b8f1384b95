"""The connection to SQLite: one writer, which commits together whatever is waiting."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from itertools import zip_longest
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.files import claim
from bot.store.schema import migrate

Statement = tuple[str, Sequence[object]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

# An fsync is dear, and can be shared. So after a commit of more writes than one table makes,
# the next waits this many seconds for others to gather.
_CROWD = 4
_GATHER = 0.01

_SCRUB_TRIES = 10
_SCRUB_AGAIN = 2.0
_BUSY_MILLISECONDS = 5000
# These stop a commit before its last frame is in the log. After any other, a restart may still find it there.
_NOT_WRITTEN = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_BUSY}

has_written = ContextVar("has_written", default=False)
"""Whether this task has committed anything, so that no later failure of it is reported as “nothing has changed”."""


class Damaged(sqlite3.DatabaseError):
    """A page of the file is corrupt. What lies on other pages is still good."""


class Unconfirmed(sqlite3.DatabaseError):
    """A commit failed in such a way that it may be on the disk all the same."""


class Database:
    """Tasks that share a connection share its transaction, so the writer is used under a lock."""

    def __init__(self, writer: aiosqlite.Connection, cursor: aiosqlite.Cursor, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._cursor = cursor
        """The writer's only one. Freeing a cursor resets its statement, even while the writer's thread is using it."""
        self._reader = reader
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._writing = asyncio.Lock()
        self._scrubbing: asyncio.Task[bool] | None = None
        self._next_scrub: asyncio.TimerHandle | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        async with AsyncExitStack() as stack:
            stack.enter_context(claim(path))
            await asyncio.to_thread(migrate, path)
            writer = await stack.enter_async_context(aiosqlite.connect(path))
            await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            await writer.executescript("PRAGMA temp_store = MEMORY")
            # A connection of its own never sees half a transaction, and never waits for an fsync.
            reader = await stack.enter_async_context(aiosqlite.connect(path))
            for connection in (writer, reader):
                # The presents that matter are in memory already, and the system caches the file.
                await connection.executescript("PRAGMA cache_size = -256")
            database = cls(writer, await writer.cursor(), reader)
            stack.push_async_callback(database._finish)
            # The last run may have stopped with a scrub still to do.
            await database.scrub(tries=1)
            yield database

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise _named(error) from None

    async def write(self, *statements: Statement, max_wait: float = 0) -> None:
        """Apply all of the statements or none, and return once they are on the disk.

        With `max_wait`, they wait about that many seconds to share the commit of some other write.
        """
        if not statements:
            return
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if not max_wait:
            self.hurry()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(max_wait, self.hurry)
        await done
        has_written.set(True)

    def hurry(self) -> None:
        """Commit whatever is waiting, without waiting for more."""
        if self._waiting and self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())

    async def rewrite(self, table: str) -> None:
        """Write a small table afresh. SQLite zeroes a deleted row, but not copies left as it moved between pages."""
        async with self._writing:
            try:
                await self._writer.executescript(
                    f"PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; CREATE TEMP TABLE kept AS SELECT * FROM {table};"
                    f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept; COMMIT"
                )
            finally:
                await self._writer.rollback()
                await self._writer.executescript("PRAGMA foreign_keys = ON")

    async def scrub(self, tries: int = _SCRUB_TRIES) -> bool:
        """Empty the write-ahead log, where deleted rows would otherwise stay readable.

        False if a long reader, such as a backup, is in the way. It is then done as soon as that has gone.
        """
        for attempt in range(tries):
            await asyncio.sleep(0.1 if attempt else 0)
            if await self._empty_log():
                return True
        if self._next_scrub:
            self._next_scrub.cancel()
        self._next_scrub = asyncio.get_running_loop().call_later(_SCRUB_AGAIN, self._scrub_again)
        return False

    def _scrub_again(self) -> None:
        self._scrubbing = asyncio.create_task(self.scrub(tries=1))

    async def _empty_log(self) -> bool:
        # On the writer, because some versions of SQLite lose a commit that meets another connection's checkpoint.
        # And without waiting for readers, because every table waits for the writer.
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 0")
            try:
                [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error:
                busy = True
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        return not busy

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                if self._timer:
                    self._timer.cancel()
                    self._timer = None
                async with self._writing:
                    await self._commit(batch)
                if len(batch) >= _CROWD:
                    await asyncio.sleep(_GATHER)
        finally:
            self._flushing = None

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            for sql, rows in _by_statement(batch):
                await self._cursor.executemany(sql, rows)
            await self._confirm()
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            if len(batch) > 1 and not isinstance(error, Unconfirmed):
                # One table's bad write must not fail the others that happened to wait with it.
                for write in batch:
                    await self._commit([write])
                return
            for _, done in batch:
                if not done.done():
                    done.set_exception(_named(error))
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(None)

    async def _confirm(self) -> None:
        try:
            await self._writer.commit()
        except sqlite3.Error as error:
            if error.sqlite_errorcode in _NOT_WRITTEN:
                raise
            raise Unconfirmed(str(error)) from None

    async def _finish(self) -> None:
        if self._scrubbing:
            await self._scrubbing
        if self._next_scrub:
            self._next_scrub.cancel()
        await (self._flushing or self._flush())


def _named(error: Exception) -> Exception:
    corrupt = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
    return Damaged(str(error)) if corrupt else error


def _by_statement(batch: list[_Write]) -> list[tuple[str, list[Sequence[object]]]]:
    """Each trip to the database's thread costs more than a row does, so like statements travel together.

    Every write keeps the order of its own statements. Between writes there is none to keep: whoever
    needs one awaits the first.
    """
    grouped: dict[tuple[int, str], list[Sequence[object]]] = {}
    for position, statements in enumerate(zip_longest(*(statements for statements, _ in batch))):
        for sql, row in filter(None, statements):
            grouped.setdefault((position, sql), []).append(row)
    return [(sql, rows) for (_, sql), rows in grouped.items()]
