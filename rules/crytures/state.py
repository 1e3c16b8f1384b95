"""A Crytures encounter: the enemy party's State, the round, and who has done what in it."""

from typing import Literal

from msgspec import Struct, field

from rules.creature import Creature, Fixed, Names, Stored, alike, names_of
from rules.refusal import Bounds
from rules.roster import Roster

State = Literal["unaware", "alert", "aware"]
Position = Literal["cover", "obscured", "exposed"]
Result = Literal["miss", "hit", "crit"]

STATES: tuple[State, ...] = ("unaware", "alert", "aware")
DISTRACTION_DIFFICULTY = 6

RATING = Bounds(0, 20)
SPEED = Bounds(1, 25)
AWARENESS = Bounds(1, 30)
INITIATIVE_DICE = Bounds(1, 45)
INITIATIVE = Bounds(0, 500)
EXTRA_DICE = Bounds(-20, 20)


class Sheet(Fixed, frozen=True, tag="crytures"):
    agility: int
    sense: int
    reflexes: int
    stealth: int
    legerdemain: int
    own_speed: int | None = None

    @property
    def speed(self) -> int:
        return self.own_speed or self.agility + 2

    @property
    def initiative_dice(self) -> int:
        return self.speed + self.reflexes

    @property
    def move_dice(self) -> int:
        return self.agility + self.reflexes

    @property
    def distraction_dice(self) -> int:
        return self.agility + self.legerdemain

    @property
    def freeze_dice(self) -> int:
        return self.sense + self.stealth


class EnemySheet(Fixed, frozen=True, tag="crytures-enemy"):
    awareness: int
    initiative_dice: int = 5


class Distraction(Fixed, frozen=True):
    direction: str
    round: int


class Figure(Creature, kw_only=True):
    sheet: Sheet | EnemySheet
    initiative: int | None = None
    roll_off: int = 0
    placed: bool = False
    """It stands in the order. A total that the GM gave beforehand waits until then."""
    due: bool = False
    """It has yet to finish its turn this round."""
    last_turn: int = 0
    """The last round in which the turn came to it. An enemy that leaves the order and returns gets no second."""
    majors: int = 0
    minors: int = 0
    frozen: bool = False
    distraction: Distraction | None = None
    deeds: int = 0
    """Its actions and turns so far. A button carries the count, and is stale once that has moved on."""

    @property
    def precedence(self) -> tuple[int, int, int]:
        return -(self.initiative or 0), -self.roll_off, self.batch

    @property
    def overspent(self) -> bool:
        """A turn is one Major and one Minor action, and the Major can buy a second Minor."""
        return self.majors > 1 or self.majors + self.minors > 2


class Place(Struct, frozen=True):
    """What everyone knows of one place in the order."""

    names: Names
    party: bool
    current: bool
    due: bool
    majors: int
    minors: int
    frozen: bool


class Board(Struct, frozen=True):
    """What everyone knows of the encounter."""

    state: State
    round: int
    any_order: bool
    order: tuple[Place, ...]
    characters_waiting: Names
    enemies_waiting: Names
    distractions: tuple[tuple[str, str], ...]


class Crytures(Stored, tag="crytures"):
    roster: Roster[Figure] = field(default_factory=Roster)
    state: State = "unaware"
    round: int = 0
    """0 until the GM begins."""
    turn: int | None = None
    """The batch whose turn it is. None is the GM's step at the end of the round."""
    turns: int = 0
    """How often the turn has passed in public, for the GM's buttons to go stale by."""
    any_order: bool = False

    @property
    def difficulty(self) -> int:
        """The Highest Awareness, secret enemies included. With nobody watching, any die succeeds."""
        sheets = (figure.sheet for figure in self.roster.creatures)
        return max((sheet.awareness for sheet in sheets if isinstance(sheet, EnemySheet)), default=AWARENESS.low)

    def order(self, *, secrets: bool) -> list[list[Figure]]:
        placed = [each for each in self.roster.creatures if each.placed and (secrets or not each.secret)]
        placed.sort(key=lambda figure: figure.precedence)
        return list(alike(placed, lambda figure: figure.batch).values())

    def current(self) -> list[Figure]:
        return [each for each in self.roster.known() if each.batch == self.turn and each.placed]

    def may_act(self, figure: Figure) -> bool:
        return figure.due and (self.any_order or figure.batch == self.turn)

    def board(self) -> Board:
        known = self.roster.known()
        order = (
            Place(
                names_of(group),
                lead.party,
                lead.batch == self.turn,
                lead.due,
                lead.majors,
                lead.minors,
                lead.frozen,
            )
            for group in self.order(secrets=False)
            for lead in group[:1]
        )
        return Board(
            self.state,
            self.round,
            self.any_order,
            tuple(order),
            names_of(each for each in known if each.party and not each.placed),
            names_of(each for each in known if not each.party and not each.placed),
            tuple((each.name, each.distraction.direction) for each in known if each.distraction),
        )
