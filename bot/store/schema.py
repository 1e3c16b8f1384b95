"""Brings a database up to date. `user_version` counts the migrations that it has had."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.files import Unusable
from bot.store.migrations import format_2, format_3, format_4, format_5
from bot.store.migrations.steps import Rewrite, rewrite_all

APPLICATION_ID = int.from_bytes(b"Fpad")

_REWRITES: dict[int, Rewrite] = {2: format_2.rewrite, 3: format_3.rewrite, 4: format_4.rewrite, 5: format_5.rewrite}


def migrations() -> list[str]:
    scripts = sorted(files("bot.store.migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(path: Path) -> None:
    scripts = migrations()
    try:
        with closing(sqlite3.connect(path)) as writer, closing(sqlite3.connect(path)) as reader:
            version = _format_of(writer, path, len(scripts))
            writer.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")
            reader.row_factory = sqlite3.Row
            for number, script in enumerate(scripts[version:], version + 1):
                # Without a transaction of its own, a script that fails stays half applied.
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
                writer.executescript(f"BEGIN; {script}\n; {stamp}")
                if number in _REWRITES:
                    rewrite_all(reader, writer, _REWRITES[number])
                writer.commit()
    except sqlite3.Error as error:
        raise Unusable(f"Cannot read {path}: {error}. Restore a backup, or set another FOOTPAD_DB.") from None


def _format_of(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > newest:
        raise Unusable(f"{path} is from a newer version of Footpad. Upgrade Footpad, or restore a backup.")
    if tables and application != APPLICATION_ID:
        raise Unusable(f"{path} is another program's database. Set another FOOTPAD_DB.")
    return int(version)
