"""Options that recur: their types, their descriptions and their autocomplete."""

from collections.abc import Callable
from inspect import signature
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, Transform

from bot.store.characters import Owner
from bot.table import Table
from bot.views.controls import MENU_LIMIT
from rules.characters import fitting, labelled
from rules.creature import Creature
from rules.dice import BONUS
from rules.games import roster_of
from rules.matching import Index
from rules.roster import COUNT, index

if TYPE_CHECKING:
    from bot.client import Footpad

Interaction: TypeAlias = discord.Interaction["Footpad"]
Callback = TypeVar("Callback", bound=Callable[..., object])

_CHOICE_LIMIT = 100
_TYPED_LIMIT = 600

_DESCRIPTIONS = {
    "who": "Who acts, if not your usual creature. Several: g1, g3 or g1-4 or gnoll",
    "target": "One creature or several: g1, g3 or g1-4 or gnoll",
    "bonus": "A modifier for this roll. The table is told its size",
    "count": "How many copies. They are numbered for you",
    "secret": "Keep them unknown to the table until they are revealed",
}


def described(**own: str) -> Callable[[Callback], Callback]:
    """Like `app_commands.describe`, with the recurring options filled in."""

    def decorate(callback: Callback) -> Callback:
        recurring = {name: text for name, text in _DESCRIPTIONS.items() if name in signature(callback).parameters}
        return app_commands.describe(**recurring | own)(callback)

    return decorate


def owner_of(interaction: Interaction) -> Owner:
    return Owner(interaction.user.id, interaction.guild_id or 0)


class _Names(app_commands.Transformer["Footpad"]):
    """Text with suggestions. They are only that: the rules match what is submitted."""

    @property
    def max_value(self) -> int:
        return _TYPED_LIMIT

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        suggestions = await self.suggest(interaction, str(value)[:_TYPED_LIMIT])
        return [Choice(name=text, value=text) for text in suggestions if len(text) <= _CHOICE_LIMIT]

    async def suggest(self, interaction: Interaction, typed: str) -> list[str]:
        raise NotImplementedError


class _Creatures(_Names):
    """A command's checks do not run for its autocomplete, so each pool holds only what its reader may know."""

    def __init__(self, pool: Callable[[Table], list[Creature]]) -> None:
        self._pool = pool

    async def suggest(self, interaction: Interaction, typed: str) -> list[str]:
        table = await interaction.client.referee.glance(interaction)
        return index(self._pool(table)).suggest_several(typed, MENU_LIMIT) if table else []


class _Saved(_Names):
    def __init__(self, party: bool | None) -> None:
        self._party = party

    async def suggest(self, interaction: Interaction, typed: str) -> list[str]:
        saved = await interaction.client.characters.of(owner_of(interaction))
        if self._party is not None and (table := await interaction.client.referee.glance(interaction)):
            saved = fitting(saved, table.game, party=self._party)
        return Index(labelled(saved)).suggest(typed, MENU_LIMIT)


def _playable(table: Table) -> list[Creature]:
    return roster_of(table.game).playable(table.actor)


def _visible(table: Table) -> list[Creature]:
    return roster_of(table.game).visible_to(table.actor)


def _secret(table: Table) -> list[Creature]:
    return [creature for creature in _visible(table) if creature.secret]


Who = Transform[str, _Creatures(_playable)]
Target = Transform[str, _Creatures(_visible)]
Secret = Transform[str, _Creatures(_secret)]
SavedCharacter = Transform[str, _Saved(party=True)]
SavedCreature = Transform[str, _Saved(party=False)]
AnySaved = Transform[str, _Saved(party=None)]

# Longer than the rules allow, so that stray spaces are forgiven and the refusal can name the limit.
Text = Range[str, 1, 300]
Bonus = Range[int, BONUS.low, BONUS.high]
Count = Range[int, COUNT.low, COUNT.high]
