"""What the readers of character files share.

A parser holds the interpreter, and with it every table, for as long as it runs. So a reader counts a file's parts
before it parses them, and cuts each text before it does anything else with it.
"""

from collections.abc import Callable
from pathlib import PurePath
from typing import Generic, NamedTuple, TypeVar

from rules.core.creature import Fixed
from rules.core.names import NAME_LIMIT, is_visible, shorten, tidy
from rules.core.refusal import Refusal

S = TypeVar("S", covariant=True)

FILE_LIMIT = 5 * 1024 * 1024
TEXT_KEPT = 200
_PART_LIMIT = 50_000


class Reading(NamedTuple, Generic[S]):
    name: str
    """Empty if the file has none."""
    sheet: S
    notes: tuple[str, ...] = ()
    """A sentence for each value that is not the file's own."""


class FileKind(NamedTuple):
    suffix: str
    program: str
    parse: Callable[[bytes], Reading[Fixed]]
    lacks: tuple[str, ...] = ()
    """The fields of a sheet that are not read from it."""

    def read(self, file_name: str, content: bytes) -> Reading[Fixed]:
        """With a name that is fit to use."""
        check_size(len(content))
        written, sheet, notes = self.parse(content)
        # Discord turns the spaces of a file's name into underscores.
        candidates = (written, PurePath(file_name).stem[:TEXT_KEPT].replace("_", " "), "Nameless")
        name = next(tidy(each) for each in candidates if is_visible(shorten(tidy(each)).rstrip("…")))
        if len(name) > NAME_LIMIT:
            notes += (f"The name was shortened to {NAME_LIMIT} characters.",)
        return Reading(shorten(name), sheet, notes)


class TooManyParts(Refusal):
    def __init__(self) -> None:
        super().__init__("That file holds far more than any character does. Type the numbers as you join instead.")


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise Refusal("A character file can be 5 MB at most. Remove its portrait and save it again.")


def check_parts(content: bytes, signs: bytes) -> None:
    """Every part of the file comes with one of the `signs`, so their count bounds the parser's time and memory."""
    if sum(map(content.count, signs)) > _PART_LIMIT:
        raise TooManyParts
