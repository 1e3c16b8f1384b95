"""Passes all that is stored as JSON through a migration. A prep and a saved sheet each go as a step of their own."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

log = logging.getLogger(__name__)

Json = dict[str, Any]

_UNREADABLE = (sqlite3.DatabaseError, zlib.error, ValueError, TypeError)


@dataclass
class RawStep:
    state: Json
    lines: list[Json] = field(default_factory=list)
    revealed: dict[str, str] = field(default_factory=dict)
    undid: int | None = None
    seat: int | None = None
    notes: Json = field(default_factory=dict, compare=False)
    """The migration's own, which it is handed again with each later step of the encounter."""


Rewrite = Callable[[RawStep, RawStep | None], None]
"""Changes a step in place. It is also given the step before, as that was stored."""


def rewrite_all(reader: sqlite3.Connection, writer: sqlite3.Connection, rewrite: Rewrite) -> None:
    """Meeting a damaged page fails a transaction, so the reading is done outside the writer's."""
    for (encounter,) in reader.execute("SELECT id FROM encounter").fetchall():
        _rewrite_steps(reader, writer, rewrite, encounter)
    for *place, stored in _rows(reader, "prep", "user, guild, key, state"):
        if state := _rewritten(rewrite, _as_snapshot, stored):
            packed = zlib.compress(_encode(state))
            writer.execute("UPDATE prep SET state = ? WHERE (user, guild, key) = (?, ?, ?)", (packed, *place))
    for user, guild, game, key, name, stored in _rows(reader, "character", "user, guild, rule_set, key, name, sheet"):
        if state := _rewritten(rewrite, _as_only_creature, game, name, stored):
            values = (_encode(state["game"]["roster"]["creatures"][0]["sheet"]), user, guild, game, key)
            writer.execute("UPDATE character SET sheet = ? WHERE (user, guild, rule_set, key) = (?, ?, ?, ?)", values)


def _rewrite_steps(reader: sqlite3.Connection, writer: sqlite3.Connection, rewrite: Rewrite, encounter: int) -> None:
    earlier: RawStep | None = None
    notes: Json = {}
    for step_id in _step_ids(reader, encounter):
        try:
            row = reader.execute("SELECT * FROM step WHERE id = ?", (step_id,)).fetchone()
            stored, step = _decode(row, notes), _decode(row, notes)
        except _UNREADABLE:
            log.warning("A step of encounter %d cannot be read, and is left as it is", encounter)
            continue
        rewrite(step, earlier)
        if step != stored:
            values = (_encode(step.lines), zlib.compress(_encode(step.state)), _encode(step.revealed), step_id)
            writer.execute("UPDATE step SET lines = ?, state = ?, revealed = ? WHERE id = ?", values)
        earlier = stored


def _rewritten(rewrite: Rewrite, read: Callable[..., Json], *columns: object) -> Json | None:
    """The snapshot that `read` makes of those columns, if the migration changes it."""
    try:
        stored = read(*columns)
    except _UNREADABLE:
        log.warning("A prep or a saved sheet cannot be read, and is left as it is")
        return None
    step = RawStep(deepcopy(stored))
    rewrite(step, None)
    return step.state if step.state != stored else None


def _as_snapshot(packed: bytes) -> Json:
    snapshot: Json = json.loads(zlib.decompress(packed))
    return snapshot


def _as_only_creature(game: str, name: str, sheet: bytes) -> Json:
    return {"game": {"type": game, "roster": {"creatures": [{"id": 1, "name": name, "sheet": json.loads(sheet)}]}}}


def _rows(reader: sqlite3.Connection, table: str, columns: str) -> Iterator[sqlite3.Row]:
    """None, of a table that the format before did not have."""
    try:
        if reader.execute("SELECT 1 FROM sqlite_schema WHERE name = ?", (table,)).fetchall():
            yield from reader.execute(f"SELECT {columns} FROM {table}")
    except sqlite3.DatabaseError:
        log.warning("Part of the %s table cannot be read, and is left as it is", table)


def _step_ids(reader: sqlite3.Connection, encounter: int) -> list[int]:
    try:
        return [
            id_ for (id_,) in reader.execute("SELECT id FROM step WHERE encounter = ? ORDER BY number", [encounter])
        ]
    except sqlite3.DatabaseError:
        log.warning("Encounter %d cannot be read, and is left as it is", encounter)
        return []


def _decode(row: sqlite3.Row, notes: Json) -> RawStep:
    revealed = json.loads(dict(row).get("revealed") or "{}")
    return RawStep(_as_snapshot(row["state"]), json.loads(row["lines"]), revealed, row["undid"], row["seat"], notes)


def _encode(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
