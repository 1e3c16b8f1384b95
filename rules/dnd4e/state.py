"""A 4e encounter, and the one comparison that decides everything in it."""

from typing import Annotated

from rules.core.questions import Ask
from rules.core.refusal import Bounds
from rules.dnd4e.sight import COVERS, SENSES, Cover, Sight, sight_in
from rules.spotting.game import Spotting
from rules.spotting.rolls import chance_to_reach
from rules.spotting.scores import Score
from rules.spotting.senses import NORMAL, Senses
from rules.spotting.sheets import PassiveSheet
from rules.spotting.state import AWAY, Hider, Look, Words

SQUARES = Bounds(0, 100)

_SENSES = Ask("Senses", "Special senses, as a stat block has them", example="low-light vision", vocabulary=SENSES)
_SWIFT = Ask("Swift", "No penalty for hiding after a long move", in_form=False)


class Sheet(PassiveSheet, frozen=True, tag="4e"):
    senses: Annotated[Senses, _SENSES] = NORMAL
    swift: Annotated[bool, _SWIFT] = False


class Figure(Hider, kw_only=True):
    sheet: Sheet
    cover: Cover | None = None
    against: dict[int, Cover] = {}
    rolled_aware: Score | None = None
    """Without its effects, so that each counts once whether it came before the roll or after."""

    @property
    def aware(self) -> int:
        own = self.rolled_aware.total if self.rolled_aware else self.sheet.passive_perception
        return own + self.perception_effects

    def start_afresh(self) -> None:
        super().start_afresh()
        self.rolled_aware = None


class Dnd4e(Spotting[Figure, Sight], tag="4e"):
    creature_type = Figure
    covers = COVERS
    words = Words(hiding="HIDDEN", hidden="HIDDEN", score="HIDDEN", alertness="AWARE")
    sight_in = staticmethod(sight_in)

    cover: Annotated[Cover, Ask("Cover", "The cover that the scene gives everyone")] = "none"

    def scores_of(self, creature: Figure) -> tuple[tuple[str, int], ...]:
        return super().scores_of(creature) + ((("AWARE", creature.aware),) if creature.rolled_aware else ())

    def alertness(self, observer: Figure) -> int:
        return observer.aware

    def look(self, observer: Figure, hider: Figure, close: bool = False) -> Look:
        assert hider.hidden, "only one that is HIDDEN is looked for"
        if observer.reach_to(hider) == "away":
            return AWAY
        aware, (modifier, cause) = observer.aware, self.sight(observer, hider, close).to_aware
        margin = aware + modifier - hider.hidden.total
        # A tie spots.
        return Look(margin >= 0, cause, margin, aware, modifier)

    def chance_to_spot(self, observer: Figure, hider: Figure) -> float:
        look = self.look(observer, hider)
        if look.margin is None:
            return look.spots
        return chance_to_reach(look.score - look.margin, observer.perception_modifier)
