"""An encounter as it is stored: its seats, and its steps."""

import re
from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from rules.creature import Fixed, Stored
from rules.games import Game

Role = Literal["player", "gm", "co-gm"]

SEAT_MENTION = re.compile(r"<@~(\d+)>")


class Seat(Fixed, frozen=True):
    """One person at the table.

    This is the only place where an encounter names a Discord account. Snapshots and lines hold the seat's
    number, so undo cannot bring back a former GM, nor anyone who asked to be forgotten.
    """

    user: int | None
    role: Role = "player"
    feed: bool = False
    unreachable: bool = False
    """Their direct messages were closed when last tried."""
    notices: tuple[str, ...] = ()
    """What heads their next private reply."""

    @property
    def gm(self) -> bool:
        return self.role != "player"


class Snapshot(Stored):
    """All that undo takes back."""

    game: Game
    title: str = ""
    own_dice: bool = True
    ended: bool = False


class Line(Fixed, frozen=True):
    """A rendered secret, for the GMs and for the `reader` seat if there is one."""

    text: str
    reader: int | None = None
    secret_ids: tuple[int, ...] = ()
    margin: int | None = None
    urgent: bool = False


class Step(Struct, frozen=True):
    """What one interaction said. Its id is the interaction's."""

    id: int
    seat: int
    announcement: str
    lines: tuple[Line, ...]
    undid: int | None = None


class Encounter(Struct, frozen=True):
    """The present of an encounter. Its id is that of the interaction that started it."""

    id: int
    guild: int
    channel: int
    seats: tuple[Seat, ...]
    state: bytes
    steps: int = 0
    """Counts secret steps too, so it goes into no nonce, custom id or log."""
    undoable: int | None = None
    """The step that an undo would take back."""
    ended_at: int | None = None
    recaps: int = 0
    """How often its secrets have been published. After the first it cannot be reopened."""

    def snapshot(self) -> Snapshot:
        """A fresh copy, which the caller may change."""
        return decode_snapshot(self.state)


class Post(Struct, frozen=True):
    """A message that is committed and not yet sent: to the channel, or about it to one `recipient`."""

    id: int
    channel: int
    recipient: int | None
    nonce: str
    text: str
    ping: int | None = None
    file: bytes | None = None


def mention(seat: int) -> str:
    """A user's text cannot forge this, because escaping it puts a backslash before `~` and `>`."""
    return f"<@~{seat}>"


def address(text: str, seats: Sequence[Seat]) -> str:
    """Turn the text's seat mentions into Discord's."""

    def user(match: re.Match[str]) -> str:
        account = seats[int(match[1])].user
        return f"<@{account}>" if account else "someone"

    return SEAT_MENTION.sub(user, text) if "<@~" in text else text


def vacated(seats: Sequence[Seat], user: int) -> tuple[Seat, ...]:
    """The seats with the user's emptied for good. If they were the GM, the first co-GM succeeds them."""
    left = [Seat(None) if seat.user == user else seat for seat in seats]
    gms = [number for number, seat in enumerate(left) if seat.gm]
    if gms and all(seat.role != "gm" for seat in left):
        left[gms[0]] = msgspec.structs.replace(left[gms[0]], role="gm")
    return tuple(left)


decode_snapshot = msgspec.json.Decoder(Snapshot).decode
encode = msgspec.json.Encoder().encode
