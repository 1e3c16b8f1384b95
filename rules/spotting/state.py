"""Creatures that hide and look, and what everyone knows of them."""

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import Any, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct

from rules.core.creature import Creature, Effect, Names, Stored
from rules.spotting.scores import OpenScore, Score, Scores

Light = Literal["bright", "dim", "dark"]
Skill = Literal["stealth", "perception"]


class Position(Struct, frozen=True):
    """Where a creature stands, as everyone knows it."""

    cover: str
    """By the name that the table has for it."""
    light: Light
    invisible: bool = False


class Look(Struct, frozen=True):
    """One observer against one hider."""

    spots: bool
    cause: str
    """What gives the modifier, or what settles it without numbers."""
    margin: int | None = None
    """None if no numbers were compared."""
    score: int = 0
    modifier: int = 0


AWAY = Look(False, "away")


class Words(NamedTuple):
    """What a game calls these things."""

    hiding: str
    """As in “is no longer hiding”."""
    hidden: str
    """As in “stays hidden”."""
    score: str
    """The hider's number."""
    alertness: str
    """The observer's number."""
    locate: str = "spot"
    """The verb for learning where a hider is."""


class Hider(Creature, kw_only=True):
    """Its sheet has `stealth`, `perception` and `senses`."""

    hidden: Score | None = None
    cover: Any = None
    """None while it has the scene's. Each game narrows this to its own choices."""
    borrowed: Any = None
    """The cover that it was taken to have because it hid and named none. Its own melee attack ends that."""
    light: Light | None = None
    invisible: bool = False
    against: dict[int, Any] = {}
    """The GM's rulings on its cover against single observers, by their ids."""
    attacks: int = 0
    """How many it has made, so that an offer to stay hidden can say which attack it is for."""
    given_up: Score | None = None
    """The score that it lost, if its last act was an attack. A power may yet give it back."""
    given_up_cover: Any = None
    """The borrowed cover that it lost by the same attack."""
    spotted: bool = False
    """It is secret, and the GMs have been told that the party spots it."""
    fell_short: bool = False
    """Its last try at hiding failed outright. The GMs are reminded of that until it tries again or attacks."""

    @property
    def perception_modifier(self) -> int:
        modifier: int = self.sheet.perception + self.perception_effects
        return modifier

    @property
    def stealthiness(self) -> Hashable:
        """What its Stealth has won. Two in one place that agree in this are spotted by the same observers."""
        return self.hidden

    @property
    def singled_out(self) -> Set[int]:
        """The ids of the creatures about which it holds a ruling or a result of their own."""
        return self.against.keys() | self.reaches.keys()

    @property
    def can_hide_again(self) -> bool:
        return bool(self.given_up) and not self.hidden

    def give_up_hiding(self, observers: Sequence[Self]) -> None:
        self.given_up, self.hidden = self.hidden, None

    def hide_again(self) -> None:
        self.hidden, self.borrowed = self.given_up, self.borrowed or self.given_up_cover
        self.forget_last_attack()

    def forget_last_attack(self) -> None:
        """It has done something else, so no power can now give back what that attack cost it."""
        self.given_up = self.given_up_cover = None

    def keep_rulings(self, ids: Mapping[int, int]) -> None:
        super().keep_rulings(ids)
        self.against = {ids[id_]: cover for id_, cover in self.against.items() if id_ in ids}

    def start_afresh(self) -> None:
        super().start_afresh()
        self.forget_last_attack()
        self.hidden = self.cover = self.borrowed = self.light = None
        self.invisible = self.fell_short = False

    def reset_for_prep(self) -> None:
        super().reset_for_prep()
        self.forget_last_attack()
        self.attacks, self.spotted = 0, False


H = TypeVar("H", bound=Hider)
Figures = Sequence[Hider]


class Call(Stored):
    """The GM has asked for a roll."""

    skill: Skill
    called: list[int]
    awaited: list[int]


Seen = tuple[tuple[str, Names], ...]
"""How the party perceives a creature, if the table knows: each a phrase, and whom it holds for. No names means all."""


class Standing(Struct, frozen=True):
    """What everyone knows of one creature."""

    name: str
    party: bool
    hidden: bool
    score: OpenScore | None
    position: Position
    against: tuple[tuple[str, str], ...]
    effects: tuple[Effect, ...]
    seen: Seen = ()


class OpenCall(Struct, frozen=True):
    number: int
    skill: Skill
    awaited: Names


class Board(Struct, frozen=True):
    """What everyone knows of the encounter."""

    scene: Position
    hiding: str
    scores: Scores
    standings: tuple[Standing, ...]
    call: OpenCall | None
