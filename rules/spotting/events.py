"""What can happen wherever hiders are set against observers."""

from rules.core.creature import Names
from rules.core.outcome import Comparison, DiceRoll, PublicEvent, SecretEvent, Summons
from rules.spotting.scores import OpenScore, Scores
from rules.spotting.state import Light, Look, Position, Skill, Words


class Placed(PublicEvent, frozen=True):
    """Whatever has not changed is None."""

    names: Names
    cover: str | None
    light: Light | None
    invisible: bool | None


class CoverRuled(PublicEvent, frozen=True):
    names: Names
    against: Names
    cover: str | None
    """None if the ruling is lifted."""


class SceneSet(PublicEvent, frozen=True):
    scene: Position
    new: bool


class ScoresSet(PublicEvent, frozen=True):
    scores: Scores


class RolledOpenly(PublicEvent, frozen=True):
    name: str
    label: str
    score: OpenScore


class Unhid(PublicEvent, frozen=True):
    names: Names
    word: str
    reason: str = ""


class StayedHidden(PublicEvent, frozen=True):
    names: Names
    word: str


class RuledHidden(PublicEvent, frozen=True):
    names: Names
    word: str


class SteppedOut(PublicEvent, frozen=True):
    """A melee attack has ended the cover that they borrowed in order to hide."""

    names: Names


class Spotted(PublicEvent, frozen=True):
    hiders: Names
    observers: Names


class Unspotted(PublicEvent, frozen=True):
    """It names the observers, because “nobody” would be false of a secret one."""

    hiders: Names
    observers: Names


class Called(Summons, frozen=True):
    number: int
    skill: Skill
    names: Names


class Rolled(DiceRoll, frozen=True):
    name: str
    skill: str
    label: str
    """What the game calls the total."""
    face: int | None
    """None if the roller gave the die and the sheet's modifier together."""
    base: int
    modifiers: tuple[tuple[str, int], ...] = ()
    dice: tuple[int, ...] = ()
    """All that were rolled, if the face is one of several."""

    @property
    def total(self) -> int:
        return (self.face or 0) + self.base + sum([modifier for _, modifier in self.modifiers])


class RolledBlind(SecretEvent, frozen=True):
    name: str


class Kept(DiceRoll, frozen=True):
    """The better of a roll and the score before it."""

    name: str
    label: str
    total: int


class Found(SecretEvent, frozen=True):
    """What a search tells its player."""

    names: Names
    spotted: Names
    missed: Names
    secret: bool


class Sighted(SecretEvent, frozen=True):
    hider: str
    spotters: tuple[tuple[Names, int | None], ...]
    """Those who spot it, with their margins."""
    others: tuple[tuple[Names, int | None], ...]
    secret: bool
    secret_observers: bool


class Compared(Comparison, frozen=True):
    observers: Names
    hider: str
    look: Look
    words: Words


class Tested(Comparison, frozen=True):
    """A roll, against one creature's number."""

    name: str
    skill: str
    total: int
    other: str
    dc_name: str


class FellShort(SecretEvent, frozen=True):
    names: Names
    secret: bool


class NothingToAnnounce(SecretEvent, frozen=True):
    pass


class Spared(SecretEvent, frozen=True):
    """Secret targets of an attack that was blocked against every known one."""

    attackers: Names
    targets: Names


class MoreSightings(SecretEvent, frozen=True):
    pass


class Surprised(SecretEvent, frozen=True):
    names: Names


class SecretSpotted(SecretEvent, frozen=True):
    observers: Names
    hiders: Names
    verb: str


class AllRolled(SecretEvent, frozen=True):
    skill: Skill
    hiders: bool
    """Whether anyone is hiding whom the rolls bear on."""
