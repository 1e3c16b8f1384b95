"""What can happen in a 5e encounter."""

from typing import Literal, NamedTuple

from rules.core.creature import Names
from rules.core.dice import Terms
from rules.core.outcome import PublicEvent, SecretEvent
from rules.dnd5e.sight import Cover
from rules.spotting.state import Position

Edge = Literal["advantage", "disadvantage"]
AttackKind = Literal["melee", "ranged", "save"]
Kind = AttackKind | Literal["opportunity"]


class Hid(PublicEvent, frozen=True):
    names: Names
    position: Position | None
    """None if it failed, and named no place."""
    succeeded: bool
    by_leave: bool
    """Behind half cover, which takes a trait or the GM's leave."""
    edge: Edge | None
    terms: Terms


class Searched(PublicEvent, frozen=True):
    names: Names
    found: Names
    missed: Names
    """Both are of the known hiders only."""
    edge: Edge | None
    terms: Terms


class EditionSet(PublicEvent, frozen=True):
    edition: str


class Verdict(NamedTuple):
    blocked: bool = False
    unseen_target: bool = False
    guesses: bool = False
    """The attacker does not know the target's square."""
    unseen_attacker: bool = False
    spotted: bool = False
    """The target is hiding, and the attacker spots it."""
    seen_coming: bool = False
    """The attacker is hiding, and the target sees it."""
    cover: Cover = "none"


class Attacked(PublicEvent, frozen=True):
    kind: Kind
    names: Names
    targets: Names
    verdict: Verdict
    made: bool = True


class FoundSecrets(SecretEvent, frozen=True):
    names: Names
    found: Names


class AheadInInitiative(SecretEvent, frozen=True):
    names: Names


class CostOfSurprise(SecretEvent, frozen=True):
    on_initiative: bool
