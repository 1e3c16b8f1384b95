"""The log, which a host may paste anywhere, and so holds no score and no token."""

import logging
import sqlite3
import traceback
from types import TracebackType

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class Discreet(logging.Formatter):
    """Tracebacks without the errors' own text, which can quote a stored score or a URL with a token."""

    def formatException(self, ei: _ExcInfo) -> str:  # noqa: N802 (logging's name)
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\n".join(map(_trace, reversed(chain)))


def _trace(error: BaseException) -> str:
    # SQLite's messages name the fault and never a value.
    detail = f": {error}" if isinstance(error, sqlite3.Error) else ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{detail}"


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
