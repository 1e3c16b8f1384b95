"""What an action tells, and whom."""

from collections.abc import Callable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.actor import Actor
from rules.core.creature import Creature, Names, by_secrecy, names_of


class PublicEvent(Struct, frozen=True):
    """Something the table may hear. No subclass has a field for a score that is closed to it."""


class Summons(PublicEvent, frozen=True):
    """Play waits for these people, so they are pinged."""

    seats: tuple[int, ...]

    @property
    def for_the_gm(self) -> bool:
        return False


class SecretEvent(Struct, frozen=True):
    """Something the table may not hear. It is no PublicEvent, so it cannot be announced."""


class Comparison(SecretEvent, frozen=True):
    """A secret that decided something. The recap opens with those whose margin was nearest to zero."""

    margin: int


class DiceRoll(SecretEvent, frozen=True):
    """A roll that says nothing of any creature but its roller."""

    def by(self, name: str) -> Self:
        return replace(self, name=name)


class Whisper(Struct, frozen=True):
    """An event for the GMs, and for the `reader` seat if there is one."""

    event: PublicEvent | SecretEvent
    reader: int | None
    secret_ids: tuple[int, ...]
    """The secret creatures that it names."""
    urgent: bool = False
    withheld: bool = False
    """It names no secret creature, but one could have shaped it. Only a full recap has it."""
    roll: DiceRoll | None = None
    """The same event, if a plain recap may tell it of each secret creature that is later revealed."""
    working: bool = False
    """It has the numbers behind another line, so a reply leaves it to the log."""


class Outcome:
    """Everything that one action has to say, sorted by audience where each fact arises."""

    def __init__(self, actor: Actor | None = None, subjects: Sequence[Creature] = (), undoable: bool = True) -> None:
        self.public: list[PublicEvent] = []
        self.whispers: list[Whisper] = []
        self.subjects = subjects
        """The creatures that acted."""
        self.acted = actor is not None
        """False if the subjects were only ruled on."""
        self.targets: Sequence[Creature] = ()
        """Those that they attacked."""
        self.acted_for = names_of(each for each in subjects if actor and each.owner not in (None, actor.seat))
        """Those of them that the GM played in their player's stead."""
        self.revealed: dict[int, str] = {}
        """The public name of each creature that is secret no longer, by its id."""
        self.to_reveal: list[Creature] = []
        """Secret creatures that the GM has just been given a reason to reveal."""
        self.left_over: list[Creature] = []
        """The GM's creatures from a scene that has just ended."""
        self.has_verdict = False
        """The announcement is what the actor was after, so their reply gives it even beside secrets of their own."""
        self.quiet = False
        """Only the tracker is to show what follows from it."""
        self.undoable = undoable
        """False for a change to the seats, which are no part of what undo restores."""
        self.repeat = False
        """The action changed nothing, and only says again what was said before."""

    def extend(self, later: "Outcome") -> None:
        """Append all that a later outcome has to say."""
        self.public += later.public
        self.whispers += later.whispers
        self.revealed |= later.revealed
        self.to_reveal += later.to_reveal

    def announce(self, event: PublicEvent) -> None:
        self.public.append(event)

    def announce_known(self, creatures: Sequence[Creature], event: Callable[[Names], PublicEvent]) -> None:
        """Announce the event of the known creatures, and tell the GMs alone of the secret ones."""
        if known := [creature for creature in creatures if not creature.secret]:
            self.announce(event(names_of(known)))
        if secret := [creature for creature in creatures if creature.secret]:
            self.tell_gms(event(names_of(secret)), *secret)

    def announce_towards(
        self, creatures: Sequence[Creature], others: Sequence[Creature], event: Callable[[Names, Names], PublicEvent]
    ) -> None:
        """Like `announce_known`, for an event that also names `others`, who are all known or all secret."""
        if others[0].secret:
            self.tell_gms(event(names_of(creatures), names_of(others)), *creatures, *others)
        else:
            self.announce_known(creatures, lambda names: event(names, names_of(others)))

    def tell_gms_apart(
        self, creatures: Sequence[Creature], event: Callable[[Names], PublicEvent | SecretEvent], *about: Creature
    ) -> None:
        """Tell the GMs alone. The known creatures get a line of their own, which the secret ones do not change."""
        for group in by_secrecy(creatures).values():
            self.tell_gms(event(names_of(group)), *group, *about)

    def tell_player(self, event: SecretEvent, *creatures: Creature, working: bool = False) -> None:
        """Tell the creatures' one player and the GMs."""
        self.whispers.append(Whisper(event, creatures[0].owner, _secret_ids(creatures), working=working))

    def show_roll(self, roll: DiceRoll, *rollers: Creature, blind: bool = False) -> None:
        """Tell the rollers' one player, unless it is `blind`, of a roll that no other secret has shaped."""
        secret_ids, reader = _secret_ids(rollers), None if blind else rollers[0].owner
        self.whispers.append(Whisper(roll, reader, secret_ids, roll=roll if secret_ids else None))

    def tell_gms(
        self,
        event: PublicEvent | SecretEvent,
        *about: Creature,
        urgent: bool = False,
        withheld: bool = False,
        working: bool = False,
    ) -> None:
        """Tell the GMs alone. What is `urgent` needs them to act, so it is sent to them."""
        self.whispers.append(Whisper(event, None, _secret_ids(about), urgent, withheld, working=working))


def _secret_ids(creatures: Sequence[Creature]) -> tuple[int, ...]:
    return tuple([creature.id for creature in creatures if creature.secret])
