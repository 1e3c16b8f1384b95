"""Encounters and their steps. The newest step is the present, and recent presents stay in memory."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from cachetools import LRUCache
from isal import isal_zlib

from bot.encounter import Encounter, Line, Seat, Step, encode
from bot.store.database import Database, Statement

_CACHE_BYTES = 4 * 1024 * 1024
_ENTRY_OVERHEAD = 1024

_PRESENT = """
    SELECT e.id, guild, channel, seats, state, number, undoable, ended_at, recaps
    FROM encounter e JOIN step ON step.encounter = e.id
        AND number = (SELECT max(number) FROM step WHERE encounter = e.id)
"""
_STEPS = "SELECT id, seat, announcement, lines, undid FROM step"

_decode_seats = msgspec.json.Decoder(tuple[Seat, ...]).decode
_decode_lines = msgspec.json.Decoder(tuple[Line, ...]).decode


DAMAGE = (msgspec.DecodeError, zlib.error)
"""What loading a damaged row raises."""


class Replayed(Exception):
    """This interaction has been applied before."""


class Encounters:
    """Callers hold the channel's lock, so that a slow read cannot put an old present over a new one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: LRUCache[int, Encounter] = LRUCache(
            _CACHE_BYTES, getsizeof=lambda encounter: len(encounter.state) + _ENTRY_OVERHEAD
        )

    async def current(self, channel: int) -> Encounter | None:
        """The channel's newest encounter, running or ended."""
        encounter = self._recent.get(channel)
        if encounter is None and (encounter := await self._newest("channel = ?", channel)):
            self._recent[channel] = encounter
        return encounter

    async def last_ended(self, channel: int) -> Encounter | None:
        return await self._newest("channel = ? AND ended_at IS NOT NULL", channel)

    async def get(self, encounter_id: int) -> Encounter | None:
        return await self._newest("id = ?", encounter_id)

    async def seating(self, user: int) -> list[tuple[int, int, bool]]:
        """Every encounter in which the user has a seat: its id, its channel, and whether it is running."""
        return await self._database.read(
            "SELECT e.id, channel, ended_at IS NULL FROM encounter e, json_each(iif(json_valid(seats), seats, '[]'))"
            " WHERE json_extract(value, '$.user') = ?",
            user,
        )

    async def append(self, before: Encounter, after: Encounter, step: Step, along: Sequence[Statement] = ()) -> None:
        """Commit a step, and with it what must be true exactly if the step is."""
        statements: list[Statement] = []
        if not before.steps:
            values = (after.id, after.guild, after.channel, _json(after.seats))
            statements.append(("INSERT INTO encounter (id, guild, channel, seats) VALUES (?, ?, ?, ?)", values))
        row = (step.id, after.id, after.steps, step.seat, after.undoable, step.undid, step.announcement)
        # ISA-L writes zlib's format faster than zlib does: for a large roster, ten times as fast.
        packed = (encode(step.lines), isal_zlib.compress(after.state, level=1))
        statements += [("INSERT INTO step VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row + packed), *along]
        if (before.seats, before.ended_at) != (after.seats, after.ended_at):
            changed = (_json(after.seats), after.ended_at, after.id)
            statements.append(("UPDATE encounter SET seats = ?, ended_at = ? WHERE id = ?", changed))
        try:
            await self._database.write(*statements)
        except Exception as error:
            # After a failed commit only the disk knows what stands.
            self.evict(after.channel)
            if isinstance(error, sqlite3.IntegrityError) and await self._has_step(step.id):
                raise Replayed from None
            raise
        self._recent[after.channel] = after

    async def seats(self, encounter_id: int) -> tuple[Seat, ...]:
        """Readable even if the encounter's state is not."""
        rows = await self._database.read("SELECT seats FROM encounter WHERE id = ?", encounter_id)
        return _decode_seats(rows[0][0]) if rows else ()

    async def reseat(self, encounter_id: int, channel: int, seats: tuple[Seat, ...]) -> None:
        self.evict(channel)
        await self._database.write(("UPDATE encounter SET seats = ? WHERE id = ?", (_json(seats), encounter_id)))

    async def publish(self, encounter: Encounter, along: Sequence[Statement]) -> None:
        self.evict(encounter.channel)
        await self._database.write(("UPDATE encounter SET recaps = recaps + 1 WHERE id = ?", (encounter.id,)), *along)

    async def delete(self, encounter_id: int, channel: int) -> None:
        self.evict(channel)
        await self._database.write(("DELETE FROM encounter WHERE id = ?", (encounter_id,)))

    def evict(self, channel: int) -> None:
        self._recent.pop(channel, None)

    async def rewind(self, step_id: int) -> tuple[Step, bytes, int | None]:
        """A step, the state before it, and the step that an undo would have taken back then."""
        [(*step, state, undoable)] = await self._database.read(
            "SELECT s.id, s.seat, s.announcement, s.lines, s.undid, earlier.state, earlier.undoable FROM step s"
            " JOIN step earlier ON earlier.encounter = s.encounter AND earlier.number = s.number - 1"
            " WHERE s.id = ?",
            step_id,
        )
        return _step(step), zlib.decompress(state), undoable

    async def history(self, encounter: Encounter, *, secret_steps: bool, limit: int = -1) -> Iterator[Step]:
        """The newest steps, newest first. Whatever a player may read of a step comes with an announcement.

        They are decoded as they are taken, so a long history can be taken off the event loop.
        """
        rows = await self._database.read(
            f"{_STEPS} WHERE encounter = ? AND (? OR announcement != '') ORDER BY number DESC LIMIT ?",
            encounter.id,
            secret_steps,
            limit,
        )
        return map(_step, rows)

    async def _has_step(self, step_id: int) -> bool:
        return bool(await self._database.read("SELECT 1 FROM step WHERE id = ?", step_id))

    async def _newest(self, condition: str, value: int) -> Encounter | None:
        rows = await self._database.read(
            f"{_PRESENT} WHERE e.id = (SELECT max(id) FROM encounter WHERE {condition})", value
        )
        if not rows:
            return None
        id_, guild, channel, seats, state, steps, undoable, ended_at, recaps = rows[0]
        seats, state = _decode_seats(seats), zlib.decompress(state)
        return Encounter(id_, guild, channel, seats, state, steps, undoable, ended_at, recaps)


def _step(row: Sequence[Any]) -> Step:
    id_, seat, announcement, lines, undid = row
    return Step(id_, seat, announcement, _decode_lines(lines), undid)


def _json(seats: tuple[Seat, ...]) -> str:
    """Text and not bytes, so that SQLite's JSON functions can search it."""
    return encode(seats).decode()
