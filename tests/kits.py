"""What the tests that run over every game need of each. A game's folder under `tests/games` has its `kit`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

GM, PLAYERS, ALL = {"gm"}, {"gm", "ann"}, {"gm", "ann", "admin"}
DARLA = {"who": "Darla"}
EVERYONE = {"who": "hero, gnoll, shade"}


class Secret(NamedTuple):
    """A number in a band so far from the others that any value of the band gives the same verdict."""

    low: int
    high: int


class Move(NamedTuple):
    person: str
    command: str
    """With a capital, it is a button on the tracker."""
    options: dict = {}


class Cast(NamedTuple):
    """Who a random move is made by and about."""

    person: str
    who: dict
    target: dict
    known: str
    other: str


@dataclass(kw_only=True)
class Kit:
    start: dict = field(default_factory=dict)
    darla: dict
    gnoll: dict
    """The options of `start`, of Darla's `join` and of the gnolls' `add`."""
    begin: tuple = ()
    """The GM's moves once everyone is in."""
    under_way: tuple
    darlas_secrets: tuple
    """Ann's moves, and the words that only she and the GM may read after them."""
    commands: dict
    """A valid use of each of the game's own commands then, and who may make it."""
    before: dict = field(default_factory=dict)
    """What the GM does first, where a command would otherwise be refused whoever used it."""
    answers: dict = field(default_factory=dict)
    """For the boxes of its forms, where 2 will not do."""

    detours: tuple = ()
    """The tags of controls that appear only in situations which have tests of their own."""
    to_the_detours: tuple = ()
    """The GM's moves after which the panel leads to those of them that are the GM's."""
    settings: tuple = ({},)
    """Those that change who may read what."""

    sheet: Callable
    secret_sheet: Callable | None = None
    open_moves: Callable
    secret_moves: Callable
    """Given dice, the options and moves of a random game whose verdicts do not depend on its `Secret` numbers."""
    secret_roll: Callable
    """The GM's move that makes these secret creatures roll."""

    largest_join: dict
    largest_add: dict
    crowd: Callable
    """Plays the moves with the longest replies, at a full table."""
    waits_for: Callable | None = None
    """If play can stall: given the state, the creatures that it is waiting for, with None for the GM."""
    file: tuple | None = None
    """A character file for Wren."""
    stat_block: str = ""
