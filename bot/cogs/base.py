"""What every cog has at hand, and what the cogs of the three games share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from discord.ext import commands

from bot.cogs.options import Interaction, owner_of
from bot.table import G, Table
from bot.views import characters
from bot.views.controls import Form, Screen
from rules.actor import Actor
from rules.characters import Character
from rules.games import Sheet
from rules.names import clean_name
from rules.outcome import Outcome

if TYPE_CHECKING:
    from bot.client import Footpad

P = ParamSpec("P")
S = TypeVar("S", bound=Sheet)


class Base(commands.Cog):
    def __init__(self, bot: "Footpad") -> None:
        super().__init__()
        self.bot = bot
        self.referee = bot.referee


class GameCog(Base, Generic[G]):
    """A game has two: one for its slash commands, and one for its controls."""

    kind: type[G]

    async def play(
        self,
        interaction: Interaction,
        action: Callable[Concatenate[G, Actor, P], Outcome],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self.referee.play(
            interaction, lambda table: action(table.playing(self.kind), table.actor, *args, **kwargs)
        )

    async def enter(
        self,
        interaction: Interaction,
        action: Callable[Concatenate[G, Actor, str, S, P], Outcome],
        name: str,
        sheet: S,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Join or add with typed numbers, and save them in the same commit."""
        character = Character(clean_name(name), sheet)
        saving, statements = await self.bot.characters.saving(owner_of(interaction), character, interaction.id)
        await self.referee.play(
            interaction,
            lambda table: action(table.playing(self.kind), table.actor, name, sheet, *args, **kwargs),
            along=statements,
            note=characters.saved(character, saving),
        )

    async def ask(self, interaction: Interaction, screen: Callable[[G, Actor], Screen | Form]) -> None:
        """Show a step on the way to an action."""

        def view(table: Table) -> Screen | Form:
            table.require_running()
            return screen(table.playing(self.kind), table.actor)

        await self.referee.look(interaction, view)
