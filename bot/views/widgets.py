"""Screens, buttons, menus and forms, as data."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Literal, NamedTuple

from msgspec.structs import replace

from bot.views.controls import Answers, Control, Home
from rules.core.marks import NOBODY, Mark

MENU_LIMIT = 25
ROW_LIMIT = 5
_COMPONENT_LIMIT = 40

Style = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    label: str
    control: Control
    style: Style = "secondary"


class Option(NamedTuple):
    label: str
    value: str
    chosen: bool = False


class Menu(NamedTuple):
    """The values chosen are added to one field of the control, which it `fills`."""

    placeholder: str
    control: Control
    fills: str
    options: tuple[Option, ...]
    many: bool = False


Buttons = tuple[Button, ...]
Row = Buttons | Menu | str
"""A text among the rows says what those below it are for."""
Rows = tuple[Row, ...]


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    """Returns a PNG. It is called off the event loop."""
    alt: str


class Screen(NamedTuple):
    """A private reply."""

    text: str
    rows: Rows = ()
    picture: Picture | None = None


class Message(NamedTuple):
    """For the channel, or else for one `recipient` about it."""

    text: str
    recipient: int | None = None
    pings: tuple[int, ...] = ()
    buttons: Buttons = ()


class Prompt(NamedTuple):
    """What can be done next. A reply offers the `likely` buttons; Me and the panel add `more`; More has the `rare`."""

    text: str = ""
    likely: Buttons = ()
    more: Buttons = ()
    rare: Buttons = ()
    after_attack: Buttons = ()
    """For an attack's own reply."""


class Box(NamedTuple):
    key: str
    label: str
    kind: Literal["text", "paragraphs", "radio", "checkboxes", "file"] = "text"
    required: bool = True
    help: str = ""
    example: str = ""
    options: tuple[Option, ...] = ()


class Form(NamedTuple):
    title: str
    control: Control
    boxes: tuple[Box, ...]
    draft: Answers | None = None
    """What it opens with."""


class Tracker(NamedTuple):
    """What the table sees of an encounter. The lines are lazy, and cost nothing unless they are read."""

    lines: Iterable[str]
    rows: tuple[Buttons, ...]
    colour: int


def in_rows(*buttons: Button | None) -> tuple[Buttons, ...]:
    """In rows of even length, since a phone wraps a full row and would leave the next with one button."""
    present = tuple(filter(None, buttons))
    length = ceil(len(present) / ceil(len(present) / ROW_LIMIT)) if present else 1
    return tuple(present[first : first + length] for first in range(0, len(present), length))


def room_beside(rows: Rows) -> int:
    """How many more buttons those rows could take. Discord counts a screen's text and each row, too."""
    taken = (1 if isinstance(row, str) else 2 if isinstance(row, Menu) else 1 + len(row) for row in rows)
    return _COMPONENT_LIMIT - 1 - sum(taken)


def name_options(names: Sequence[str]) -> tuple[Option, ...]:
    """As many as a menu holds."""
    return tuple(Option(name, name) for name in names[:MENU_LIMIT])


def back(who: Mark = NOBODY) -> Button:
    return Button("Back", Home(who))


def page_buttons(
    control: Control, page: int, more: bool, labels: tuple[str, str] = ("◀ Previous", "More ▶")
) -> Buttons:
    """For a control with a `page` field."""
    previous = Button(labels[0], replace(control, page=page - 1)) if page else None
    following = Button(labels[1], replace(control, page=page + 1)) if more else None
    return tuple(filter(None, (previous, following)))
