"""The numbers behind the closest results, which the GM's log keeps and the recap opens with."""

from collections.abc import Iterable, Iterator
from heapq import nsmallest
from typing import NamedTuple

from rules.core.creature import alike, names_of
from rules.core.outcome import Comparison, Outcome
from rules.spotting import events
from rules.spotting.state import Figures, H, Hider, Look, Words

_KEPT = 8


class Weighed(NamedTuple):
    comparison: Comparison
    creatures: Figures


Try = tuple[H, int, int]
"""A roll against one creature: that creature, the total and the DC. There is one for each pair, so it is kept cheap."""


def of_look(words: Words, observers: Figures, hider: Hider, look: Look) -> Iterator[Weighed]:
    """The observers are all known or all secret."""
    if look.margin is not None:
        yield Weighed(events.Compared(look.margin, names_of(observers), hider.name, look, words), [*observers, hider])


def of_roll(roller: Hider, skill: str, dc_name: str, tries: Iterable[Try[Hider]]) -> Iterator[Weighed]:
    """Its closest try against a known creature, and its closest against a secret one."""
    nearest: dict[bool, Try[Hider]] = {}
    for each in tries:
        other, total, dc = each
        _, best_total, best_dc = nearest.setdefault(other.secret, each)
        if abs(total - dc) < abs(best_total - best_dc):
            nearest[other.secret] = each
    for other, total, dc in nearest.values():
        yield Weighed(events.Tested(total - dc, roller.name, skill, total, other.name, dc_name), [roller, other])


def keep(outcome: Outcome, weighed: Iterable[Weighed], working: bool = True) -> None:
    """They are `working` if the action's reply has its results in other words."""
    # Those of secret creatures are counted apart, or a gap in the recap would tell of them.
    for kind in alike(weighed, lambda each: any(figure.secret for figure in each.creatures)).values():
        for comparison, creatures in nsmallest(_KEPT, kind, key=lambda each: abs(each.comparison.margin)):
            outcome.tell_gms(comparison, *creatures, working=working)
