"""The connection to SQLite: one writer, which commits together whatever is waiting."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.files import claim
from bot.store.schema import migrate

Statement = tuple[str, Sequence[object]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

# An fsync costs as much CPU as a whole command. So after a commit of more writes than one table makes,
# the next waits this many seconds for others to gather.
_CROWD = 4
_GATHER = 0.01


class Database:
    """Tasks that share a connection share its transaction, so only `_flush` ever touches the writer."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        async with AsyncExitStack() as stack:
            stack.enter_context(claim(path))
            writer = await stack.enter_async_context(aiosqlite.connect(path))
            await migrate(writer, path)
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            # A connection of its own never sees half a transaction, and never waits for an fsync.
            reader = await stack.enter_async_context(aiosqlite.connect(path))
            for connection in (writer, reader):
                # The presents that matter are in memory already, and the system caches the file.
                await connection.executescript("PRAGMA cache_size = -256")
            database = cls(writer, reader)
            stack.push_async_callback(database._finish)
            yield database

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def write(self, *statements: Statement, patience: float = 0) -> None:
        """Apply all of the statements or none, and return once they are on the disk.

        With `patience`, they wait up to that many seconds to share the commit of some other write.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if patience:
            await asyncio.wait([done], timeout=patience)
        if not done.done() and self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would otherwise stay readable."""
        await self._reader.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
                if len(batch) >= _CROWD:
                    await asyncio.sleep(_GATHER)
        finally:
            self._flushing = None

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            for sql, rows in _by_statement(batch):
                await self._writer.executemany(sql, rows)
            await self._writer.commit()
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            if len(batch) > 1:
                # One table's bad write must not fail the others that happened to wait with it.
                for write in batch:
                    await self._commit([write])
            elif not batch[0][1].done():
                batch[0][1].set_exception(error)
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(None)

    async def _finish(self) -> None:
        await (self._flushing or self._flush())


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
