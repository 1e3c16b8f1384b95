"""What can happen in any game."""

from typing import Literal, Self

from rules.core.creature import Effect, Names, Reach
from rules.core.outcome import DiceRoll, PublicEvent, SecretEvent

Giver = int | Literal["gm"] | None
"""A player's seat, or the GM, if what they did was to another's character."""


class Joined(PublicEvent, frozen=True):
    name: str
    seat: int | None


class Added(PublicEvent, frozen=True):
    names: Names


class Revealed(PublicEvent, frozen=True):
    names: Names


class Left(PublicEvent, frozen=True):
    names: Names


class Assigned(PublicEvent, frozen=True):
    names: Names
    seat: int | None


class SideChanged(PublicEvent, frozen=True):
    names: Names
    party: bool


class NameChanged(PublicEvent, frozen=True):
    names: Names
    former: Names


class SheetChanged(PublicEvent, frozen=True):
    names: Names


class SceneLoaded(PublicEvent, frozen=True):
    pass


class Started(PublicEvent, frozen=True):
    seat: int


class CoGmSet(PublicEvent, frozen=True):
    seat: int
    added: bool


class TookOver(PublicEvent, frozen=True):
    seat: int


class Ended(PublicEvent, frozen=True):
    pass


class OwnDiceSet(PublicEvent, frozen=True):
    allowed: bool


class Reopened(PublicEvent, frozen=True):
    pass


class EffectAdded(PublicEvent, frozen=True):
    names: Names
    effect: Effect
    by: Giver = None


class EffectRemoved(PublicEvent, frozen=True):
    names: Names
    name: str
    by: Giver = None


class Prepared(DiceRoll, frozen=True):
    """The scores that they came out of a prep with, each under its label."""

    names: Names
    scores: tuple[tuple[str, int], ...]

    def by(self, name: str) -> Self:
        return type(self)((name,), self.scores)


class NotSaved(SecretEvent, frozen=True):
    """Their sheets were changed in play, and their players' saved ones were not."""

    names: Names


class ReachSet(SecretEvent, frozen=True):
    names: Names
    reach: Reach
    to: Names = ()
    """Empty for everyone."""
    earlier: bool = False
    """It was ruled before, and still stands."""


class Renamed(SecretEvent, frozen=True):
    old: str
    new: str


class Overridden(SecretEvent, frozen=True):
    names: Names
    changes: tuple[tuple[str, object], ...]
