"""An encounter as it is stored: its seats, and its steps."""

import re
from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from rules.core.creature import Fixed, Stored
from rules.core.game import AnyGame

G = TypeVar("G", bound=AnyGame)
Role = Literal["player", "gm", "co-gm"]

_NOTICE_LIMIT = 20

SEAT_MENTION = re.compile(r"<@~(\d+)>")

ROLLER = "\x1a"
"""Stands for a name in a line that is retold. No user's text can hold a control character."""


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
    plays: str = ""
    """Their character, by which the recap calls them. The last one stands if they have none left."""

    @property
    def gm(self) -> bool:
        return self.role != "player"

    def cast_as(self, role: Role) -> "Seat":
        """The feed and any unread notices end with the role that they came with."""
        return Seat(self.user, role, plays=self.plays)

    def told(self, *notices: str) -> "Seat":
        return msgspec.structs.replace(self, notices=(*self.notices, *notices)[-_NOTICE_LIMIT:])


class Snapshot(Stored, Generic[G]):
    """All that undo takes back."""

    game: G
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
    withheld: bool = False
    """A secret creature could have shaped it, so a plain recap leaves it out."""
    retold: str = ""
    """How a plain recap tells it, once for each of the `secret_ids` that has been revealed."""
    working: bool = False
    """It has the numbers behind another line, so a reply leaves it to the log."""


class Step(Struct, frozen=True):
    """What one interaction said. Its id is the interaction's."""

    id: int
    seat: int
    announcement: str
    lines: tuple[Line, ...]
    undid: int | None = None
    revealed: dict[int, str] = {}
    """The public name of each creature that it revealed, by id."""


class Encounter(Struct, frozen=True):
    """The present of an encounter. Its id is that of the interaction that started it."""

    id: int
    guild: int
    channel: int
    seats: tuple[Seat, ...]
    state: bytes
    salt: bytes
    opened: int
    """The interaction that started it, or that brought it back after another encounter."""
    steps: int = 0
    """Counts secret steps too, so it goes into no nonce, custom id or log."""
    undoable: int | None = None
    """The step that an undo would take back."""
    ended_at: int | None = None
    recaps: int = 0
    """How often its secrets have been published. After the first it cannot be reopened."""
    board: bytes = b""
    """A digest of all that its tracker is made from. It is not stored, so it is empty until the next step."""


class Post(Struct, frozen=True):
    """A message that is committed and not yet sent: to the channel, or about it to one `recipient`."""

    id: int
    channel: int
    recipient: int | None
    nonce: str
    text: str
    file: bytes | None = None
    step: int = 0
    merged: int = 1
    """How many posts, from this one on, are being sent as one message under its nonce."""
    pings: tuple[int, ...] = ()
    buttons: tuple[tuple[str, str], ...] = ()
    """The label and the custom id of each."""


def mention(seat: int) -> str:
    """A user's text cannot forge this, because escaping it puts a backslash before `~` and `>`."""
    return f"<@~{seat}>"


def address(text: str, seats: Sequence[Seat]) -> str:
    """Turn the text's seat mentions into Discord's."""

    def user(match: re.Match[str]) -> str:
        account = seats[int(match[1])].user
        return f"<@{account}>" if account else "someone"

    return SEAT_MENTION.sub(user, text) if "<@~" in text else text


def gm_of(seats: Sequence[Seat]) -> int | None:
    return next((seat.user for seat in seats if seat.role == "gm"), None)


def vacated(seats: Sequence[Seat], user: int) -> tuple[Seat, ...]:
    """The seats with the user's emptied for good. If they were the GM, the first co-GM succeeds them."""
    left = [Seat(None) if seat.user == user else seat for seat in seats]
    gms = [number for number, seat in enumerate(left) if seat.gm]
    if gms and all(seat.role != "gm" for seat in left):
        left[gms[0]] = msgspec.structs.replace(left[gms[0]], role="gm")
    return tuple(left)


encode = msgspec.json.Encoder().encode
decode_seats = msgspec.json.Decoder(tuple[Seat, ...]).decode
