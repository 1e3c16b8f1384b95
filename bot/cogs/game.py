"""What a game's cog starts from: `start`, `join` and `add`, made from its rule set, and a way to play."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec

from discord import app_commands
from discord.ext import commands

from bot.cogs.base import Base, Interaction
from bot.cogs.options import Count, Text, described, options
from bot.referee.ruleset import AnyRuleSet, State
from rules.core.actor import Actor
from rules.core.outcome import Outcome
from rules.core.questions import questions

if TYPE_CHECKING:
    from bot.client import Footpad

P = ParamSpec("P")


class GameCog(Base, commands.GroupCog, Generic[State]):
    def __init__(self, bot: "Footpad", rules: AnyRuleSet) -> None:
        super().__init__(bot)
        self._state: type[State] = rules.state
        assert self.app_command, "a GroupCog has its group"
        for command in _commands_of(bot, rules):
            self.app_command.add_command(command)

    async def play(
        self,
        interaction: Interaction,
        action: Callable[Concatenate[State, Actor, P], Outcome],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self.referee.play(
            interaction, lambda table: action(table.playing(self._state), table.actor, *args, **kwargs)
        )


def _commands_of(bot: "Footpad", rules: AnyRuleSet) -> Iterator[app_commands.Command[Any, ..., None]]:
    @app_commands.command(description="Start an encounter in this channel, with you as its GM")
    @described(name="A title for the tracker")
    @options(*questions(rules.state))
    async def start(interaction: Interaction, /, name: Text | None = None, **values: Any) -> None:
        await bot.timeline.start(interaction, rules.state(**values), name)

    @app_commands.command(description="Bring your character in, or change its numbers. What you leave out is kept")
    @described(name="Your character's name")
    @options(*(each if each.required else each._replace(default=None) for each in rules.party.questions))
    async def join(interaction: Interaction, /, name: Text, **values: Any) -> None:
        await bot.entries.join(interaction, rules, name, **values)

    @app_commands.command(description="GM: add one creature, or several alike")
    @described(name="The creature's name")
    @options(*rules.others.questions, *rules.others.placing)
    async def add(
        interaction: Interaction, /, name: Text, *, count: Count = 1, secret: bool = False, **values: Any
    ) -> None:
        await bot.entries.add(interaction, rules, name, count, secret, **values)

    yield from (start, join, add)
