"""Screens, buttons, menus and forms, as data."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from rules.creature import Names

MENU_LIMIT = 25
ROW_LIMIT = 5


class Link(NamedTuple):
    """What a control does. All of it is in the custom id, so a control works across restarts.

    Every client can read a public custom id, so it holds public facts only: names, never ids or step numbers.
    """

    action: str
    arg: str = ""
    page: int = 0
    key: str = ""
    """Tells apart the menus of one screen."""
    who: str = ""

    @property
    def custom_id(self) -> str:
        return "|".join(map(str, self))

    @classmethod
    def parse(cls, custom_id: str) -> "Link":
        # The name comes last, because it may hold the separator.
        action, arg, page, key, who = custom_id.split("|", 4)
        return cls(action, arg, int(page), key, who)


class Button(NamedTuple):
    label: str
    link: Link
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Menu(NamedTuple):
    placeholder: str
    link: Link
    options: tuple[str, ...]
    chosen: tuple[str, ...] = ()
    many: bool = False


Row = tuple[Button, ...] | Menu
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


class Prompt(NamedTuple):
    """What some creatures can do next. A reply offers the likely `rows`; Me and the panel add `more`."""

    text: str = ""
    rows: Rows = ()
    more: tuple[Button, ...] = ()


class Field(NamedTuple):
    key: str
    label: str
    hint: str = ""
    required: bool = True
    options: tuple[str, ...] = ()
    """With options it is a menu, and takes several if it is not required."""


class Form(NamedTuple):
    title: str
    link: Link
    fields: tuple[Field, ...]


class Tracker(NamedTuple):
    """The one public message that has buttons."""

    text: str
    rows: Rows
    colour: int


def in_rows(*buttons: Button) -> Rows:
    return tuple(buttons[first : first + ROW_LIMIT] for first in range(0, len(buttons), ROW_LIMIT))


def pager(link: Link, page: int, more: bool, labels: tuple[str, str] = ("◀ Back", "More ▶")) -> tuple[Button, ...]:
    back = (Button(labels[0], link._replace(page=page - 1, key="back")),) if page else ()
    return back + ((Button(labels[1], link._replace(page=page + 1, key="more")),) if more else ())


def paged_menu(menu: Menu) -> tuple[Menu, tuple[Button, ...]]:
    """The page of the menu that its link names, and the buttons that turn it."""
    last = (len(menu.options) - 1) // MENU_LIMIT
    page = min(menu.link.page, last)
    options = menu.options[page * MENU_LIMIT :][:MENU_LIMIT]
    chosen = tuple(name for name in options if name in menu.chosen)
    return menu._replace(options=options, chosen=chosen), pager(menu.link, page, page < last)


def who_menu(link: Link, candidates: Names, chosen: Names) -> Rows:
    """Lets the choice of creatures be changed, and carries it to the screen's buttons."""
    if len(candidates) < 2:
        return ()
    options = candidates if len(candidates) <= MENU_LIMIT else tuple(dict.fromkeys(chosen + candidates))
    return (Menu("Who acts?", link._replace(key="who", who=""), options[:MENU_LIMIT], chosen, many=True),)


def sole(names: Sequence[str]) -> str:
    """The name for a link. Several do not fit in one, so their screen needs a `who_menu`."""
    return names[0] if len(names) == 1 else ""
