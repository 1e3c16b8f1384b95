"""What every game knows about a creature."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct


class Stored(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """State that is saved. A field that was renamed fails to load; it is never read as its default."""


class Fixed(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A saved value that is replaced whole. Like `Stored`, it fails to load if a field was renamed."""


Reach = Literal["close", "normal", "away"]
"""How far apart two creatures are: within special senses, as usual, or out of earshot."""


class Effect(Fixed, frozen=True):
    """A named modifier that stands until it is removed or the scene ends."""

    name: str
    stealth: int = 0
    perception: int = 0


class Source(Fixed, frozen=True):
    """Who joined with a character, and under what name its sheet was saved for them."""

    seat: int
    name: str


class Creature(Stored, kw_only=True, eq=False):
    """The roster fills in these fields; each game adds its own."""

    id: int = 0
    """Counts secret creatures too, so it never leaves the bot. Buttons and menus carry marks."""
    name: str = ""
    batch: int = 0
    """Shared by the copies that were added together."""
    party: bool = False
    """Its side, which does not follow from who plays it."""
    owner: int | None = None
    """A seat, or None for the GM."""
    secret: bool = False
    lettered: bool = False
    """Its name ends in a letter, which it loses when it is revealed."""
    sheet: Any
    """Each game narrows this to its own struct."""
    source: Source | None = None
    effects: tuple[Effect, ...] = ()
    reach: Reach = "normal"
    """How far it is from everyone."""
    reaches: dict[int, Reach] = {}
    """How far it is from single creatures, by their ids. A pair's ruling is kept by one of the two."""
    attacked_across: list[int] = []
    """Those of its `reaches` that came of its attack on one who was away, and are no ruling of the GM's."""

    @property
    def saved_as(self) -> str:
        """Which of its player's saved sheets is its own. None is, if it was only handed to them."""
        return self.source.name if self.source and self.source.seat == self.owner else ""

    @property
    def stealth_effects(self) -> int:
        return sum([effect.stealth for effect in self.effects]) if self.effects else 0

    @property
    def perception_effects(self) -> int:
        return sum([effect.perception for effect in self.effects]) if self.effects else 0

    def reach_to(self, other: "Creature") -> Reach:
        """The same both ways. A ruling for the pair comes first, and then `away` before `close`."""
        if ruled := self.reaches.get(other.id) or other.reaches.get(self.id):
            return ruled
        return other.reach if self.reach == "normal" or other.reach == "away" else self.reach

    def set_reach(self, other: "Creature", reach: Reach) -> None:
        self.lift_reach(other)
        self.reaches[other.id] = reach

    def lift_reach(self, other: "Creature") -> None:
        for one, two in ((self, other), (other, self)):
            if one.reaches.pop(two.id, None) and two.id in one.attacked_across:
                one.attacked_across.remove(two.id)

    def keep_rulings(self, ids: Mapping[int, int]) -> None:
        """`ids` maps old ids to new. Keep what it holds about those creatures, and drop the rest."""
        self.reaches = {ids[id_]: reach for id_, reach in self.reaches.items() if id_ in ids}
        self.attacked_across = [ids[id_] for id_ in self.attacked_across if id_ in ids]

    def start_afresh(self) -> None:
        """Drop all that lasts only for a scene."""
        self.effects, self.reach = (), "normal"
        self.keep_rulings({})

    def reset_for_prep(self) -> None:
        """A prep keeps how the GM has set it up, and nothing that it was in the middle of."""
        self.owner = self.source = None


class Named(Protocol):
    @property
    def name(self) -> str: ...


C = TypeVar("C", bound=Creature)
T = TypeVar("T")
Facts = TypeVar("Facts", bound=Hashable)
Names = tuple[str, ...]


def names_of(creatures: Iterable[Named]) -> Names:
    return tuple([creature.name for creature in creatures])


def alike(creatures: Iterable[T], facts: Callable[[T], Facts]) -> dict[Facts, list[T]]:
    """Group creatures of which the same can be said.

    For the table's ears, group by public facts only: two names on one line say that something is equal.
    """
    groups: dict[Facts, list[T]] = {}
    for creature in creatures:
        groups.setdefault(facts(creature), []).append(creature)
    return groups


def by_secrecy(creatures: Iterable[C]) -> dict[bool, list[C]]:
    """The secret apart from the known, since a line that names both could not go in a plain recap."""
    return alike(creatures, lambda creature: creature.secret)


def seats_of(creatures: Iterable[Creature]) -> tuple[int, ...]:
    """Their players, once each."""
    return tuple(dict.fromkeys(creature.owner for creature in creatures if creature.owner is not None))
