"""A 5e encounter, and whether an observer spots a hider."""

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import Annotated, Literal

from rules.core.creature import names_of
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.dnd5e import events
from rules.dnd5e.sight import COVERS, SENSES, Cover, Sight, sight_in
from rules.spotting import hiding
from rules.spotting.rolls import chance_to_reach
from rules.spotting.screening import Screening
from rules.spotting.senses import NORMAL, Senses
from rules.spotting.sheets import PassiveSheet
from rules.spotting.state import AWAY, Hider, Look, Seen, Words

Edition = Literal["2024", "2014"]

_DISADVANTAGE = -5
_TRAITS = "Armor and talent"
_SENSES = Ask("Senses", "Special senses, as a stat block has them", example="darkvision 60 ft.", vocabulary=SENSES)
_ARMOR = Ask("Armor gives disadvantage", "Its armor gives disadvantage on Stealth", box=_TRAITS, in_form=False)
_RELIABLE = Ask("Reliable Talent", "A Stealth die under 10 counts as 10", box=_TRAITS, in_form=False)


class Sheet(PassiveSheet, frozen=True, tag="5e"):
    senses: Annotated[Senses, _SENSES] = NORMAL
    armor: Annotated[bool, _ARMOR] = False
    reliable: Annotated[bool, _RELIABLE] = False


class Figure(Hider, kw_only=True):
    sheet: Sheet
    cover: Cover | None = None
    borrowed: Cover | None = None
    against: dict[int, Cover] = {}
    failed: bool = False
    """Its last check was under the DC. If that was blind the table takes it to be hiding, and everyone spots it."""
    found_by: list[int] = []
    """Those whose Search has found it without ending its hiding."""

    @property
    def stealthiness(self) -> Hashable:
        return self.hidden, self.failed

    @property
    def singled_out(self) -> Set[int]:
        return super().singled_out | set(self.found_by)

    def keep_rulings(self, ids: Mapping[int, int]) -> None:
        super().keep_rulings(ids)
        self.found_by = [ids[id_] for id_ in self.found_by if id_ in ids]


class Dnd5e(Screening[Figure, Sight], tag="5e"):
    creature_type = Figure
    covers = COVERS
    words = Words(hiding="hiding", hidden="hidden", score="Stealth", alertness="passive Perception")
    sight_in = staticmethod(sight_in)
    assumed_cover = "three-quarters"
    covers_kept = ("total", "fog")
    no_screen = "With no cover, {name} can hide only in the dark or while invisible. Give it some cover."

    cover: Cover = "none"
    edition: Annotated[Edition, Ask("Edition", "Whose rules for hiding: 2024 unless you say")] = "2024"

    def alertness(self, observer: Figure) -> int:
        return observer.sheet.passive_perception + observer.perception_effects

    def look(self, observer: Figure, hider: Figure, close: bool = False) -> Look:
        assert hider.hidden, "only one that is hiding is looked for"
        if observer.reach_to(hider) == "away":
            return AWAY
        seeing = self.sight(observer, hider, close)
        if hider.failed:
            return Look(True, "the check failed")
        if seeing.felt_by or not seeing.screened:
            return Look(True, seeing.felt_by or "in plain view")
        if observer.id in hider.found_by:
            return Look(True, "by a Search")
        passive, modifier = self.alertness(observer), _DISADVANTAGE if seeing.hindered_by else 0
        margin = passive + modifier - hider.hidden.total
        return Look(margin >= 0, seeing.hindered_by or "passive", margin, passive, modifier)

    def search_needs(self, hider: Figure) -> int:
        """In 2024 the total is a DC. In 2014 it is a contest, which a tie leaves as it was."""
        assert hider.hidden, "only one that is hiding is searched for"
        return hider.hidden.total + 1 if self.edition == "2014" else hider.hidden.total

    def chance_to_spot(self, observer: Figure, hider: Figure) -> float:
        look = self.look(observer, hider)
        if look.spots or look.margin is None:
            return look.spots
        one_die = chance_to_reach(self.search_needs(hider), observer.perception_modifier)
        return one_die * one_die if look.modifier else one_die

    def seen_by_the_party(self, figure: Figure, party: Sequence[Figure]) -> Seen:
        """The table is told who spots the GM's hiders, since a player must know before spending an attack."""
        if not figure.hidden or not party:
            return ()
        spotters = names_of(each for each in party if self.look(each, figure).spots)
        if not spotters:
            return (("hidden from", ()),)
        return (("spotted by", spotters if len(spotters) < len(party) else ()),)

    def after_check(self, hiders: Sequence[Figure], observers: Sequence[Figure] | None, outcome: Outcome) -> None:
        super().after_check(hiders, observers, outcome)
        outcome.tell_gms(events.CostOfSurprise(self.edition == "2024"), withheld=True)
        if self.edition == "2024" and (ahead := [each for each in hiders if not each.failed]):
            outcome.tell_gms(events.AheadInInitiative(names_of(ahead)), *ahead, withheld=True)

    def review(self, outcome: Outcome) -> None:
        in_the_open = [figure for figure in self.hiders() if not self.is_screened(figure)]
        hiding.come_out(self, in_the_open, outcome, "nothing screens it now.")
        super().review(outcome)
