"""What can happen in a GURPS encounter."""

from rules.core.creature import Names
from rules.core.dice import Terms
from rules.core.outcome import Comparison, DiceRoll, PublicEvent, SecretEvent, Summons
from rules.gurps.state import Intent
from rules.gurps.terrain import Stretch


class SetOut(PublicEvent, frozen=True):
    names: Names
    intent: Intent
    distance: int
    terms: Terms


class Committed(PublicEvent, frozen=True):
    names: Names


class Waiting(Summons, frozen=True):
    names: Names


class Started(Summons, frozen=True):
    """They have been given a position, and have yet to roll."""

    names: Names
    distance: int


class WentOn(PublicEvent, frozen=True):
    names: Names
    without: Names


class StillDetected(PublicEvent, frozen=True):
    """It has joined in place of a character that left while it was detected."""

    name: str


class Returned(PublicEvent, frozen=True):
    names: Names


class Patrolled(PublicEvent, frozen=True):
    names: Names
    yards: int


class Remeasured(PublicEvent, frozen=True):
    """They have not moved, but another observer is now the nearest."""

    names: Names
    distance: int


class Forced(PublicEvent, frozen=True):
    names: Names


class Arrived(PublicEvent, frozen=True):
    names: Names
    yards: int
    held: bool
    observers: Names
    """The known ones, who have not detected them. A secret one may have."""


class Detected(PublicEvent, frozen=True):
    observers: Names
    sneaker: str
    yards: int


class Noticed(PublicEvent, frozen=True):
    observers: Names


class TerrainSet(PublicEvent, frozen=True):
    names: Names
    """Empty for the terrain that everyone shares."""
    stretch: Stretch
    cleared: bool


class Placed(PublicEvent, frozen=True):
    names: Names
    distance: int | None
    detected: bool | None


class Rolled(DiceRoll, frozen=True):
    name: str
    dice: int
    stealth: int
    encumbrance: int
    bonus: int
    effects: int
    margin: int


class Weighed(SecretEvent, frozen=True):
    """The sneaker's estimate for a roll that needed no move, and so left no time to look at the odds."""

    name: str
    modifier: int
    estimate: float


class Moving(SecretEvent, frozen=True):
    name: str
    to: int
    speed: int


class LeftPost(SecretEvent, frozen=True):
    names: Names


class DiceGiven(SecretEvent, frozen=True):
    observers: Names
    dice: int


class Contested(Comparison, frozen=True):
    sneaker: str
    sneaker_margin: int
    observer: str
    observer_margin: int
    yards: int


class SecretlySensed(SecretEvent, frozen=True):
    observers: Names
    sneaker: str
    detected_at: int | None
    """None if they only noticed something."""
