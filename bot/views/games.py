"""The one place that picks a game's own view. A new game adds an arm to each match; mypy lists them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar, assert_never

from bot.views.controls import Button, Form, Prompt, Rows, Screen
from bot.views.crytures import forms as crytures_forms
from bot.views.crytures import gm as crytures_gm
from bot.views.crytures import screens as crytures_screens
from bot.views.crytures import tracker as crytures_tracker
from bot.views.dnd4e import forms as dnd4e_forms
from bot.views.dnd4e import gm as dnd4e_gm
from bot.views.dnd4e import screens as dnd4e_screens
from bot.views.dnd4e import tracker as dnd4e_tracker
from bot.views.gurps import forms as gurps_forms
from bot.views.gurps import gm as gurps_gm
from bot.views.gurps import screens as gurps_screens
from bot.views.gurps import tracker as gurps_tracker
from rules.creature import Creature
from rules.crytures import state as crytures
from rules.dnd4e import state as dnd4e
from rules.games import Board, Game, Sheet
from rules.gurps import state as gurps

F = TypeVar("F", bound=Creature)


class Front(NamedTuple):
    """What never changes about a game."""

    title: str
    join: Form
    add: Form


class Face(NamedTuple):
    """What the table sees of an encounter."""

    lines: Iterable[str]
    rows: Rows
    colour: int


class Backstage(NamedTuple):
    """What the GM sees. The lines are lazy, and cost nothing unless they are read."""

    lines: Iterable[str]
    buttons: tuple[Button, ...]
    has_picture: bool

    @property
    def due(self) -> list[Button]:
        """The buttons that play is waiting for, which are the green ones."""
        return [button for button in self.buttons if button.style == "success"]


FRONTS = {
    "4e": Front("D&D 4e", dnd4e_forms.JOIN, dnd4e_forms.ADD),
    "gurps": Front("GURPS", gurps_forms.JOIN, gurps_forms.ADD),
    "crytures": Front("Crytures", crytures_forms.JOIN, crytures_forms.ADD),
}


def face(board: Board) -> Face:
    match board:
        case dnd4e.Board():
            return Face(dnd4e_tracker.lines(board), dnd4e_tracker.ROWS, dnd4e_tracker.COLOUR)
        case gurps.Board():
            return Face(gurps_tracker.lines(board), gurps_tracker.ROWS, gurps_tracker.COLOUR)
        case crytures.Board():
            colour = crytures_tracker.COLOURS[board.state]
            return Face(crytures_tracker.lines(board), crytures_tracker.ROWS, colour)
        case _:
            assert_never(board)


def sheet(sheet: Sheet) -> str:
    match sheet:
        case dnd4e.Sheet():
            return dnd4e_screens.sheet(sheet)
        case gurps.Sheet():
            return gurps_screens.sheet(sheet)
        case crytures.Sheet() | crytures.EnemySheet():
            return crytures_screens.sheet(sheet)
        case _:
            assert_never(sheet)


def own(game: Game, creatures: Sequence[Creature]) -> Iterable[str]:
    """Each creature as its player may see it."""
    match game:
        case dnd4e.Dnd4e():
            return (dnd4e_screens.own(game, figure) for figure in _as(dnd4e.Figure, creatures))
        case gurps.Gurps():
            return map(gurps_screens.own, _as(gurps.Figure, creatures))
        case crytures.Crytures():
            return (crytures_screens.own(game, figure) for figure in _as(crytures.Figure, creatures))
        case _:
            assert_never(game)


def prompt(game: Game, creatures: Sequence[Creature]) -> Prompt:
    match game:
        case dnd4e.Dnd4e():
            return dnd4e_screens.prompt(_as(dnd4e.Figure, creatures))
        case gurps.Gurps():
            return gurps_screens.prompt(game, _as(gurps.Figure, creatures))
        case crytures.Crytures():
            return crytures_screens.prompt(game, _as(crytures.Figure, creatures))
        case _:
            assert_never(game)


def backstage(game: Game, focus: Sequence[Creature] = ()) -> Backstage:
    match game:
        case dnd4e.Dnd4e():
            return Backstage(dnd4e_gm.view(game, _as(dnd4e.Figure, focus)), dnd4e_gm.BUTTONS, True)
        case gurps.Gurps():
            return Backstage(gurps_gm.view(game, _as(gurps.Figure, focus)), gurps_gm.buttons(game), True)
        case crytures.Crytures():
            return Backstage(crytures_gm.view(game, _as(crytures.Figure, focus)), crytures_gm.buttons(game), False)
        case _:
            assert_never(game)


def picture(game: Game, page: int) -> tuple[Screen, int]:
    """One page of the GM's picture, and how many there are."""
    match game:
        case dnd4e.Dnd4e():
            return dnd4e_gm.picture(game, page)
        case gurps.Gurps():
            return gurps_gm.picture(game, page)
        case crytures.Crytures():
            return Screen("Crytures has no picture."), 1
        case _:
            assert_never(game)


def _as(kind: type[F], creatures: Sequence[Creature]) -> list[F]:
    return [creature for creature in creatures if isinstance(creature, kind)]
