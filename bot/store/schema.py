"""Brings a database up to date. `user_version` counts the migrations that it has had."""

import sqlite3
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.files import Unusable

APPLICATION_ID = int.from_bytes(b"Fpad")


def migrations() -> list[str]:
    scripts = sorted(files("bot.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


async def migrate(connection: aiosqlite.Connection, path: Path) -> None:
    try:
        [(version, application, tables)] = await connection.execute_fetchall(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
            " FROM pragma_user_version, pragma_application_id"
        )
    except sqlite3.Error as error:
        raise Unusable(f"Cannot read {path}: {error}. Restore a backup, or set another FOOTPAD_DB.") from None
    scripts = migrations()
    if version > len(scripts):
        raise Unusable(f"{path} is from a newer version of Footpad. Upgrade Footpad, or restore a backup.")
    if tables and application != APPLICATION_ID:
        raise Unusable(f"{path} is another program's database. Set another FOOTPAD_DB.")
    for number, script in enumerate(scripts[version:], version + 1):
        # Without a transaction of its own, a script that fails stays half applied.
        await connection.executescript(
            f"BEGIN; {script}\n; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
