"""A GURPS encounter: sneakers, observers, and the rolls that lie between them."""

from typing import Literal

from msgspec import Struct, field

from rules.creature import Creature, Fixed, Names, Stored, names_of
from rules.gurps.terrain import SCREEN, Stretch, layer
from rules.refusal import Bounds, Refusal
from rules.roster import Roster

Intent = Literal["approach", "hold", "hold-active", "withdraw", "stay-behind"]
Status = Literal["unseen", "noticed", "detected"]
Side = Literal["party", "foes", "secret"]
"""Who shares a contest. Secret sneakers have their own, or the table would see the known ones wait."""

SIDES: tuple[Side, ...] = ("party", "foes", "secret")
STILLNESS: dict[Intent, int] = {"hold": +5, "hold-active": +3, "stay-behind": +10}
SMELL = -5
UNTRAINED = -5

LEVEL = Bounds(-20, 100)
ENCUMBRANCE = Bounds(0, 4)
THREE_DICE = Bounds(3, 18)
YARDS = Bounds(1, 1_000_000)
EDGE = Bounds(YARDS.low + 1, YARDS.high)
FARTHER = Bounds(0, YARDS.high)
SPEED = Bounds(1, 50)


class Sheet(Fixed, frozen=True, tag="gurps"):
    perception: int
    stealth: int | None = None
    """Before encumbrance. Without it the creature only observes."""
    encumbrance: int = 0
    smell: bool = False


def character_sheet(
    stealth: int | None, dx: int | None, iq: int | None, perception: int | None, encumbrance: int
) -> Sheet:
    """Fill in what a player left out from the attributes that they gave."""
    if stealth is None:
        attributes = [level for level in (dx, iq) if level is not None]
        if not attributes:
            raise Refusal("Give your Stealth, or your DX or IQ if you are untrained.")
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
    farther: int = 0
    """As an observer, how far it stands behind the nearest."""
    status: Status = "unseen"
    roll: Roll | None = None
    terrain: list[Stretch] = []

    @property
    def side(self) -> Side:
        return "party" if self.party else "secret" if self.secret else "foes"

    @property
    def pending(self) -> Roll | None:
        """The roll that it made and must see through."""
        return self.roll if self.roll and self.roll.intent != "stay-behind" else None

    @property
    def level(self) -> int:
        return (self.sheet.stealth or 0) - self.sheet.encumbrance

    def margin(self, roll: Roll) -> int:
        """What the sneaker knows: skill, load and bonus against the dice, before terrain."""
        return self.level + roll.bonus - (roll.dice or 0)


class Standing(Struct, frozen=True):
    """What everyone knows of one creature."""

    name: str
    party: bool
    distance: int | None
    status: Status
    intent: Intent | None
    committed: bool
    terrain: tuple[Stretch, ...]


class Board(Struct, frozen=True):
    """What everyone knows of the encounter."""

    terrain: tuple[Stretch, ...]
    standings: tuple[Standing, ...]
    waiting_for: Names


class Gurps(Stored, tag="gurps"):
    roster: Roster[Figure] = field(default_factory=Roster)
    terrain: list[Stretch] = []
    """Innermost first."""
    sealed: dict[Side, dict[int, int]] = {}
    """Against each side's open or next contest, the 3d6 of each batch of observers."""

    def terrain_of(self, sneaker: Figure) -> tuple[Stretch, ...]:
        return layer(sneaker.terrain, self.terrain)

    def sneakers(self, side: Side) -> list[Figure]:
        """Those whom a contest on this side waits for."""
        return [
            figure
            for figure in self.roster.creatures
            if figure.distance and figure.side == side and figure.status != "detected"
        ]

    def observers(self, side: Side) -> list[Figure]:
        return [figure for figure in self.roster.creatures if figure.party != (side == "party")]

    def is_open(self, side: Side) -> bool:
        return any(figure.pending for figure in self.sneakers(side))

    def waiting_for(self, side: Side) -> list[Figure]:
        if not self.is_open(side):
            return []
        return [figure for figure in self.sneakers(side) if not (figure.roll and figure.roll.committed)]

    def observer_margin(self, observer: Figure, side: Side) -> int:
        return observer.sheet.perception - self.sealed[side][observer.batch]

    def board(self) -> Board:
        standings = (
            Standing(
                figure.name,
                figure.party,
                figure.distance,
                figure.status,
                figure.roll.intent if figure.roll else None,
                bool(figure.roll and figure.roll.committed),
                tuple(figure.terrain),
            )
            for figure in self.roster.known()
        )
        waiting = names_of(self.waiting_for("party") + self.waiting_for("foes"))
        return Board(tuple(self.terrain), tuple(standings), waiting)
