"""The database as a file: private to its owner, held by one process, and copied whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_OWNER_ONLY = 0o600


class Unusable(Exception):
    """The host must act. The message says how."""


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Create the file if need be, and keep any other Footpad off it: each would trust its own memory."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its -wal and -shm files the mode of this one.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, _OWNER_ONLY))
        lock = FileLock(f"{path.resolve()}.lock", mode=_OWNER_ONLY).acquire(blocking=False)
    except Timeout:
        raise Unusable(f"Another Footpad is using {path}. Stop it, or set another FOOTPAD_DB.") from None
    except OSError as error:
        raise Unusable(f"Cannot use {path}: {error.strerror}. Set FOOTPAD_DB to a file that you can write.") from None
    with lock:
        yield


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, whether or not the bot is running."""
    if not path.is_file():
        raise Unusable(f"There is no database at {path}. Set FOOTPAD_DB as it is set for the bot.")
    try:
        copy.touch(_OWNER_ONLY, exist_ok=False)
    except OSError as error:
        raise Unusable(f"Cannot create {copy}: {error.strerror}. A backup never overwrites a file.") from None
    try:
        with closing(sqlite3.connect(path)) as source:
            source.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        copy.unlink()
        raise Unusable(f"Cannot back up {path}: {error}.") from None
