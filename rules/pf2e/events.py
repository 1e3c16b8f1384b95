"""What can happen in a Pathfinder encounter."""

from typing import Literal, NamedTuple

from rules.core.creature import Names
from rules.core.dice import Terms
from rules.core.outcome import PublicEvent, SecretEvent
from rules.pf2e.sight import Cover
from rules.pf2e.state import State
from rules.spotting.state import Position

StrikeKind = Literal["melee", "ranged", "spell", "area"]
Kind = StrikeKind | Literal["reaction"]
Deed = Literal["hide", "sneak", "sneak-in-the-open", "avoid-notice"]
States = tuple[tuple[State, Names], ...]


class Tried(PublicEvent, frozen=True):
    """It says nothing of how that went."""

    names: Names
    deed: Deed
    position: Position
    terms: Terms


class Sought(PublicEvent, frozen=True):
    names: Names
    among: Names
    missed: Names
    """If they are of the party: the known creatures that they sought, and perceive no better."""
    terms: Terms


class Diverted(PublicEvent, frozen=True):
    names: Names
    targets: Names
    terms: Terms


class DiversionEnded(PublicEvent, frozen=True):
    names: Names


class PointedOut(PublicEvent, frozen=True):
    names: Names
    targets: Names


class Showed(PublicEvent, frozen=True):
    names: Names
    spoke: bool
    reason: str


class Stands(PublicEvent, frozen=True):
    names: Names
    states: States


class Verdict(NamedTuple):
    blocked: bool = False
    guesses: bool = False
    flat_dc: int = 0
    passes: bool = True
    off_guard: bool = False
    cover: Cover = "none"
    """The target's, if it adds to AC."""


class Struck(PublicEvent, frozen=True):
    kind: Kind
    terms: Terms
    names: Names
    targets: Names
    verdict: Verdict
    made: bool = True


class StandsInSecret(SecretEvent, frozen=True):
    name: str
    states: States
    secret: bool
    secret_observers: bool


class FlatDice(SecretEvent, frozen=True):
    """The die of each flat check whose result was told."""

    name: str
    dice: tuple[tuple[int, Names], ...]


class SecretFlatCheck(SecretEvent, frozen=True):
    name: str
    target: str
    dc: int
    die: int
