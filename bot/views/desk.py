"""What the screens of all three games have in common."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from bot.views.controls import Button, Field, Link
from bot.views.text import roll_call
from rules.creature import Creature, names_of

JOIN = Button("Join", Link("join"), "success")
ME = Button("Me", Link("me"))
GM = Button("GM", Link("gm.panel"))

YOUR_TURN = ((Button("Take your turn", ME.link, "primary"),),)
"""Goes with a message that pings a player, to save them scrolling back to the tracker."""

NAME = Field("name", "Name")
COUNT = Field("count", "How many?", "1", required=False)


class _Sided(Protocol):
    @property
    def party(self) -> bool: ...


S = TypeVar("S", bound=_Sided)


def sides(standings: Sequence[S]) -> Iterator[tuple[str, list[S]]]:
    """A tracker's two lists, with their headings."""
    for party, heading in ((True, "**Party**"), (False, "**Others**")):
        if side := [standing for standing in standings if standing.party == party]:
            yield heading, side


def flagged(creatures: Sequence[Creature]) -> str:
    """Names for the GM, who must not forget which of them the table has never heard of."""
    known = names_of(creature for creature in creatures if not creature.secret)
    secret = names_of(creature for creature in creatures if creature.secret)
    if not secret:
        return roll_call(known)
    return f"{roll_call(known)}{', ' if known else ''}{roll_call(secret)} *(secret)*"
