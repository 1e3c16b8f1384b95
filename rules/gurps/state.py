"""GURPS creatures: their sheets, their rolls, and what everyone knows of them."""

from collections.abc import Mapping
from typing import Annotated, Literal
from zlib import crc32

from msgspec import Struct

from rules.core.creature import Creature, Effect, Fixed, Names, Stored
from rules.core.questions import Ask
from rules.core.refusal import Bounds, Refusal
from rules.gurps.terrain import IN_YARDS, SCREEN, YARDS, Stretch

Intent = Literal["approach", "hold", "hold-active", "withdraw", "stay-behind"]
Status = Literal["unseen", "noticed", "detected"]
Side = Literal["party", "foes", "secret"]
"""Who can share a contest. If secret sneakers shared one with known ones, the table would see those wait for them."""

SIDES: tuple[Side, ...] = ("party", "foes", "secret")
STILLNESS: dict[Intent, int] = {"hold": +5, "hold-active": +3, "stay-behind": +10}
SMELL = -5
UNTRAINED = -5

LEVEL = Bounds(-20, 100)
ENCUMBRANCE = Bounds(0, 4)
THREE_DICE = Bounds(3, 18)
SPEED = Bounds(1, 50)

_LOADS = ("none", "light", "medium", "heavy", "extra-heavy")
_DX = Ask("DX", "Your DX, if you are untrained in Stealth", LEVEL, in_form=False, stands_in_for=("stealth",))
_IQ = Ask(
    "IQ", "Your IQ, if you are untrained or give no Perception", LEVEL, in_form=False, stands_in_for=("perception",)
)

Perception = Annotated[int, Ask("Perception", "Perception, as on the sheet", LEVEL, "11")]
Stealth = Annotated[
    int, Ask("Stealth", "Stealth before encumbrance. Untrained, it is the better of DX−5 and IQ−5", LEVEL, "12")
]
Encumbrance = Annotated[
    int, Ask("Encumbrance", "Encumbrance level, from 0 for none to 4 for extra-heavy", ENCUMBRANCE, levels=_LOADS)
]
Smell = Annotated[bool, Ask("Discriminatory Smell", "It has Discriminatory Smell: −5 to sneakers who are not downwind")]
Farther = Annotated[
    int, Ask("Farther", "Yards that it stands behind the nearest observer", Bounds(0, YARDS.high), in_form=False)
]
Distance = Annotated[int, Ask("Distance", "Yards to the nearest observer", YARDS, "20", units=IN_YARDS)]


class Sheet(Fixed, frozen=True, tag="gurps"):
    perception: Perception
    stealth: Stealth | None = None
    """Without it the creature only observes."""
    encumbrance: Encumbrance = 0
    smell: Smell = False


def observer_sheet(perception: Perception, stealth: Stealth | None = None, smell: Smell = False) -> Sheet:
    return Sheet(perception, stealth, smell=smell)


def character_sheet(
    stealth: Stealth | None = None,
    dx: Annotated[int, _DX] | None = None,
    iq: Annotated[int, _IQ] | None = None,
    perception: Perception | None = None,
    encumbrance: Encumbrance = 0,
) -> Sheet:
    """Fill in what a player left out from the attributes that they gave."""
    if stealth is None:
        attributes = [level for level in (dx, iq) if level is not None]
        if not attributes:
            raise Refusal("Give your Stealth. If you are untrained, it is the better of DX−5 and IQ−5.")
        stealth = max(attributes) + UNTRAINED
    if perception is None:
        perception = 10 if iq is None else iq
    return Sheet(perception, stealth, encumbrance)


class Roll(Stored):
    """A sneaker's side of a contest. It keeps the dice, so a modifier can be mended without new ones."""

    intent: Intent
    dice: int | None = None
    """None for one who stays behind, until a contest opens."""
    bonus: int = 0
    to: int | None = None
    speed: int = 1
    effects: int = 0
    """The sum of the effects on its Stealth, as they were when it rolled."""
    contest: int = 0
    """The number of the contest that it is in, or 0 before one opens."""
    sealed: dict[int, int] = {}
    """The 3d6 of each batch of observers. They belong to this contest, so they go when the roll does."""

    @property
    def committed(self) -> bool:
        return self.intent in STILLNESS or self.to is not None

    def farthest(self, start: int) -> int:
        """The yard at which this intent runs out of room."""
        return {"approach": YARDS.low, "withdraw": YARDS.high}.get(self.intent, start)

    def modifier(self, stretch: Stretch, smelt: bool = False) -> int:
        """All that this stretch, this pace and the observer's nose add to the margin."""
        # Staying behind is +10 in place of any screen, not on top of it.
        screen = SCREEN[stretch.screen] if self.intent == "stay-behind" else 0
        smell = SMELL if smelt and not stretch.downwind else 0
        return stretch.modifier - screen + STILLNESS.get(self.intent, 0) - (self.speed - 1) + smell


class Figure(Creature, kw_only=True):
    sheet: Sheet
    distance: int | None = None
    """To the nearest observer. None until it first sneaks."""
    farther: Farther = 0
    status: Status = "unseen"
    roll: Roll | None = None
    terrain: list[Stretch] = []
    pinged: bool = False
    """Its player has been told that this contest waits for it."""
    brought_along: bool = False
    """A companion gave it its distance, so its first roll may still name another."""
    behind: dict[int, int] = {}
    """The yards that patrols have added to its `farther`, by the id of the sneaker that they walked towards."""

    def farther_from(self, sneaker: "Figure") -> int:
        return self.farther + self.behind.get(sneaker.id, 0)

    def fall_behind(self, sneaker: "Figure", yards: int) -> None:
        if total := self.behind.pop(sneaker.id, 0) + yards:
            self.behind[sneaker.id] = total

    def keep_rulings(self, ids: Mapping[int, int]) -> None:
        super().keep_rulings(ids)
        self.behind = {ids[id_]: yards for id_, yards in self.behind.items() if id_ in ids}

    def start_afresh(self) -> None:
        super().start_afresh()
        self.distance, self.farther, self.status, self.roll, self.terrain = None, 0, "unseen", None, []
        self.pinged = self.brought_along = False

    def reset_for_prep(self) -> None:
        super().reset_for_prep()
        self.status, self.roll, self.pinged = "unseen", None, False

    @property
    def on_post(self) -> bool:
        """One of the GM's creatures that is itself sneaking up has left the observers."""
        return not self.party and not self.distance

    @property
    def side(self) -> Side:
        return "party" if self.party else "secret" if self.secret else "foes"

    @property
    def pending(self) -> Roll | None:
        """The roll that it made and must see through."""
        return self.roll if self.roll and self.roll.intent != "stay-behind" else None

    @property
    def situation(self) -> str:
        """Its distance and margin, on which a choice of move rests. Its player knows both."""
        return f"{self.distance}.{self.margin(self.roll) if self.roll else ''}"

    @property
    def perception(self) -> int:
        return self.sheet.perception + self.perception_effects

    @property
    def level(self) -> int:
        return (self.sheet.stealth or 0) - self.sheet.encumbrance

    def margin(self, roll: Roll) -> int:
        """What the sneaker knows: skill, load and bonus against the dice, before terrain."""
        return self.level + roll.bonus + roll.effects - (roll.dice or 0)


Group = list[Figure]
Among = Group | None
"""The only observers that count, or None for all."""


def awaited(group: Group) -> list[Figure]:
    return [figure for figure in group if not (figure.roll and figure.roll.committed)]


def situation(group: Group) -> str:
    """Tells this wait from any other. The contest's number alone would not, since undo sets the count back."""
    contests = [figure.roll.contest for figure in group if figure.roll]
    return str(crc32(repr((contests, [figure.id for figure in awaited(group)])).encode()))


class Standing(Struct, frozen=True):
    """What everyone knows of one creature."""

    name: str
    party: bool
    distance: int | None
    status: Status
    intent: Intent | None
    committed: bool
    terrain: tuple[Stretch, ...]
    effects: tuple[Effect, ...] = ()


class Board(Struct, frozen=True):
    """What everyone knows of the encounter."""

    terrain: tuple[Stretch, ...]
    standings: tuple[Standing, ...]
    waiting_for: Names
