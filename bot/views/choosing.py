"""Buttons and menus that choose creatures. Each puts its choice in one field of a control."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bot.referee.table import Table
from bot.views.controls import Control
from bot.views.text import runs
from bot.views.widgets import MENU_LIMIT, ROW_LIMIT, Button, Buttons, Menu, Option, Rows, in_rows
from rules.core.actor import Actor
from rules.core.creature import Creature, alike, names_of
from rules.core.matching import SECRET
from rules.core.names import shorten, split_copy
from rules.core.roster import Roster

BUTTON_LIMIT = 2 * ROW_LIMIT - 1
"""Two rows, with a place left for the way to the whole list."""


@dataclass
class Chooser:
    roster: Roster[Any]
    actor: Actor
    candidates: Sequence[Creature]
    control: Control
    field: str = "who"
    chosen: Sequence[Creature] = ()

    def buttons(self) -> Buttons:
        """One a creature, from just before the chosen so that the next is always there; then sets of copies."""
        at = next((place for place, each in enumerate(self.candidates) if each in self.chosen), 0)
        first = max(min(at - 1, len(self.candidates) - BUTTON_LIMIT), 0)
        singles = [self._button([creature]) for creature in self.candidates[first : first + BUTTON_LIMIT]]
        return (*singles, *self.copies())[:BUTTON_LIMIT]

    def one_tap(self) -> Rows:
        """Buttons if they will all fit, and otherwise menus."""
        if len(self.candidates) > BUTTON_LIMIT:
            return (*in_rows(*self.copies()), *self.menus())
        return in_rows(*self.buttons())

    def copies(self) -> Buttons:
        families = alike(self.candidates, lambda each: (split_copy(each.name)[0], each.secret, each.party, each.owner))
        return tuple([self._button(family) for family in families.values() if len(family) > 1][:BUTTON_LIMIT])

    def menus(self) -> tuple[Menu, ...]:
        """Every candidate at once. Each menu's control carries what is chosen in the others."""
        parts = [self.candidates[first : first + MENU_LIMIT] for first in range(0, len(self.candidates), MENU_LIMIT)]
        return tuple(
            Menu(
                f"{label(part[:1])} to {label(part[-1:])}" if len(parts) > 1 else "Tick one or several",
                self._meaning([creature for creature in self.chosen if creature not in part]),
                self.field,
                tuple(
                    Option(label([each]), self.roster.mark(self.actor, [each]), each in self.chosen) for each in part
                ),
                many=True,
            )
            for part in parts
        )

    def _button(self, creatures: Sequence[Creature]) -> Button:
        if set(creatures) == set(self.chosen):
            return Button(f"✓ {label(creatures)}", self._meaning(creatures), "primary")
        return Button(label(creatures), self._meaning(creatures))

    def _meaning(self, creatures: Sequence[Creature]) -> Control:
        return replace(self.control, **{self.field: self.roster.mark(self.actor, creatures)})


def menus_of_others(table: Table, creatures: Sequence[Creature], control: Control, field: str) -> tuple[Menu, ...]:
    """For a ruling between those creatures and some others, whom the control's `field` means. The other side first."""
    others = [each for each in table.roster.creatures if each not in creatures]
    others.sort(key=lambda each: each.party == creatures[0].party)
    return Chooser(table.roster, table.actor, others, control, field, table.marked(getattr(control, field))).menus()


def label(copies: Sequence[Creature]) -> str:
    """For one creature, or for copies of one."""
    first, *others = runs(names_of(copies))
    text = f"{split_copy(copies[0].name)[0]} ×{len(copies)}" if others else first
    return f"{text} {SECRET}" if copies[0].secret else text


def some_of(creatures: Sequence[Creature]) -> str:
    """For any creatures, and short enough to go in a button's label with a few words."""
    copies = len({(split_copy(each.name)[0], each.secret) for each in creatures}) == 1
    return shorten(label(creatures) if copies else f"{label(creatures[:1])} and {len(creatures) - 1} more", 56)
