"""A Pathfinder creature: its sheet, and what its Stealth has earned against each observer."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from enum import IntEnum, auto
from typing import Annotated, Literal, Self

from rules.core.creature import Fixed
from rules.core.questions import Ask
from rules.pf2e.sight import SENSES, Cover
from rules.spotting.scores import SKILL
from rules.spotting.senses import NORMAL, Senses
from rules.spotting.sheets import Skills
from rules.spotting.state import Hider

State = Literal["observed", "hidden", "undetected"]
Pair = State | Literal["diverted", "ruled-hidden", "ruled-undetected", "unseen", "unmet"]
"""What is stored for one observer: a state, and where it came from if that was not a Stealth roll.

A state from a diversion or from the GM's ruling holds without a screen. `unseen` is for an observer that came while
the creature was invisible, and lasts only as long as that. `unmet` is for an observer that is new or away, and has
yet to be compared with the last roll.
"""

STATES: tuple[State, ...] = ("observed", "hidden", "undetected")
EARNED: dict[Pair, State] = {
    "observed": "observed",
    "hidden": "hidden",
    "undetected": "undetected",
    "diverted": "hidden",
    "ruled-hidden": "hidden",
    "ruled-undetected": "undetected",
    "unseen": "undetected",
    "unmet": "undetected",
}
NEEDS_A_SCREEN: tuple[Pair, ...] = (*STATES, "unseen")
RULED: dict[State, Pair] = {"observed": "observed", "hidden": "ruled-hidden", "undetected": "ruled-undetected"}

_DECEPTION = Ask("Deception", "The Deception modifier, for a diversion. +0 unless you say", SKILL, "+0")
_SENSES = Ask("Senses", "As a stat block has them", example="darkvision, scent (imprecise) 30 feet", vocabulary=SENSES)


class Degree(IntEnum):
    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL_SUCCESS = auto()


class Sheet(Skills, frozen=True, tag="pf2e"):
    deception: Annotated[int, _DECEPTION] = 0
    senses: Annotated[Senses, _SENSES] = NORMAL


class LastRoll(Fixed, frozen=True):
    """What a newcomer is compared with, besides the total."""

    sneaked: bool
    natural: int | None


class GivenUp(Fixed, frozen=True):
    """The states that a Strike cost it, which a feat may yet give back."""

    pairs: dict[int, Pair]
    diverting: bool


class Past(Fixed, frozen=True):
    """What counts against a player's creatures for the scene, even if they leave and join again."""

    fought: bool = False
    wary: tuple[int, ...] = ()


class Figure(Hider, kw_only=True):
    sheet: Sheet
    cover: Cover | None = None
    borrowed: Cover | None = None
    against: dict[int, Cover] = {}
    usual: Pair = "observed"
    """What it is to most observers."""
    pairs: dict[int, Pair] = {}
    """Only those that differ from the usual, by the observer's id."""
    ruling: Pair | None = None
    """The state that the GM has set for all observers, and so for newcomers too."""
    last_roll: LastRoll | None = None
    diverting: bool = False
    wary: list[int] = []
    """Those whom it has tried to divert."""
    given_up_states: GivenUp | None = None
    met_in_party: bool | None = None
    """Its `party` when it was last compared with the other side. If they differ, it is a newcomer."""
    told: int = 0
    """A digest of what the table last heard of how the party perceives it."""
    fought: bool = False
    """In this scene the table has heard of an attack by it or on it."""

    @property
    def lurking(self) -> bool:
        """A secret creature is undetected, and needs no screen, until it rolls or is revealed."""
        return self.secret and not self.last_roll

    @property
    def has_secret_states(self) -> bool:
        """How the party perceives a known creature is announced. Every other state is for the GMs."""
        return self.party or self.secret

    @property
    def has_earned(self) -> bool:
        """Whether anything but `observed` is stored."""
        return self.usual != "observed" or bool(self.pairs)

    @property
    def perception_dc(self) -> int:
        return 10 + self.perception_modifier

    @property
    def stealthiness(self) -> Hashable:
        return self.usual, self.lurking

    @property
    def singled_out(self) -> Set[int]:
        return super().singled_out | self.pairs.keys()

    def pair(self, observer: "Figure") -> Pair:
        return self.pairs.get(observer.id, self.usual)

    def change_pairs(self, observers: Sequence["Figure"], change: Callable[["Figure", Pair], Pair]) -> None:
        """Store what `change` makes of each pair. Give the whole other side: any other observer is forgotten."""
        pairs = {observer.id: change(observer, self.pair(observer)) for observer in observers}
        self.usual = Counter(pairs.values()).most_common(1)[0][0] if pairs else "observed"
        self.pairs = {id_: pair for id_, pair in pairs.items() if pair != self.usual}

    def step_into_view(self) -> None:
        self.usual, self.pairs, self.ruling, self.diverting = "observed", {}, None, False

    @property
    def can_hide_again(self) -> bool:
        return self.given_up_states is not None

    def give_up_hiding(self, observers: Sequence[Self]) -> None:
        super().give_up_hiding(observers)
        self.given_up_states = GivenUp({each.id: self.pair(each) for each in observers}, self.diverting)

    def hide_again(self) -> None:
        assert self.given_up_states
        # Whoever has come since the Strike is still to be compared with its roll.
        self.usual, self.pairs, self.diverting = "unmet", self.given_up_states.pairs, self.given_up_states.diverting
        super().hide_again()

    def forget_last_attack(self) -> None:
        super().forget_last_attack()
        self.given_up_states = None

    def keep_rulings(self, ids: Mapping[int, int]) -> None:
        super().keep_rulings(ids)
        self.pairs = {ids[id_]: pair for id_, pair in self.pairs.items() if id_ in ids}
        self.wary = [ids[id_] for id_ in self.wary if id_ in ids]

    def start_afresh(self) -> None:
        super().start_afresh()
        self.step_into_view()
        self.last_roll, self.met_in_party, self.told, self.fought = None, None, 0, False

    def reset_for_prep(self) -> None:
        super().reset_for_prep()
        self.usual, self.pairs, self.diverting = "observed", {}, False
        self.met_in_party, self.told, self.fought = None, 0, False


def degree(total: int, dc: int, natural: int | None) -> Degree:
    """A natural 20 is one degree better, and a natural 1 one worse."""
    if total >= dc:
        by_margin = Degree.CRITICAL_SUCCESS if total >= dc + 10 else Degree.SUCCESS
    else:
        by_margin = Degree.CRITICAL_FAILURE if total <= dc - 10 else Degree.FAILURE
    if natural == 20 and by_margin < Degree.CRITICAL_SUCCESS:
        return Degree(by_margin + 1)
    if natural == 1 and by_margin > Degree.CRITICAL_FAILURE:
        return Degree(by_margin - 1)
    return by_margin


def after_hide(before: Pair, result: Degree) -> Pair:
    if result < Degree.SUCCESS:
        return before
    return "undetected" if EARNED[before] == "undetected" else "hidden"


def after_sneak(result: Degree) -> Pair:
    if result >= Degree.SUCCESS:
        return "undetected"
    return "observed" if result == Degree.CRITICAL_FAILURE else "hidden"


def without_diversion(pair: Pair) -> Pair:
    return "observed" if pair == "diverted" else pair
