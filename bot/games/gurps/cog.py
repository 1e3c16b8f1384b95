"""`/gurps`."""

from typing import Any

from discord import app_commands
from discord.app_commands import Range

from bot.cogs.base import Interaction
from bot.cogs.game import GameCog
from bot.cogs.options import Bonus, Companion, Who, described, options
from rules.core.questions import optional, questions
from rules.gurps import actions, rulings
from rules.gurps.game import Gurps
from rules.gurps.patrol import patrol
from rules.gurps.state import SPEED, THREE_DICE, Intent, Sheet
from rules.gurps.terrain import YARDS, Stretch

Roll = Range[int, THREE_DICE.low, THREE_DICE.high]
Yards = Range[int, YARDS.low, YARDS.high]
Speed = Range[int, SPEED.low, SPEED.high]


@app_commands.guild_only()
class GurpsCog(GameCog[Gurps], name="gurps", description="GURPS: how close can you sneak?"):
    @app_commands.command(description="GM: describe one stretch of ground. What you leave out is neutral")
    @described(who="Give these sneakers terrain of their own", clear="First remove all the other stretches")
    @options(*questions(Stretch))
    async def terrain(
        self, interaction: Interaction, /, *, who: Who | None = None, clear: bool = False, **values: Any
    ) -> None:
        await self.play(interaction, rulings.set_terrain, Stretch(**values), who, clear)

    @app_commands.command(description="Roll Stealth, see your margin and odds, and then choose how far to go")
    @described(
        distance="Yards to the nearest observer, the first time only. A guard that sneaks stops observing",
        intent="Approach, unless you say. Hold is +5, or +3 if active; stay behind is +10",
        roll="The total of your own 3d6. Leave it out and I roll",
        along="Who starts at the same distance. With your first roll it is the whole party, unless you say",
        alone="Start with nobody else",
    )
    async def sneak(
        self,
        interaction: Interaction,
        distance: Yards | None = None,
        intent: Intent = "approach",
        who: Who | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        along: Companion | None = None,
        alone: bool = False,
    ) -> None:
        await self.play(interaction, actions.sneak, who, intent, distance, bonus, roll, along, alone)

    @app_commands.command(description="Commit to a move on the roll that you have seen")
    @described(
        to="Yards from the nearest observer to stop at",
        speed="Yards a second. Each above 1 is −1",
        alone="Do not wait for the rest of the group",
    )
    async def move(
        self, interaction: Interaction, to: Yards, speed: Speed = 1, who: Who | None = None, alone: bool = False
    ) -> None:
        await self.play(interaction, actions.move, who, to, speed, alone)

    @app_commands.command(description="GM: the observers walk up to a party that keeps still")
    @described(who="The observers who walk. Leave it out for all of them")
    @options(*questions(patrol))
    async def patrol(self, interaction: Interaction, /, *, who: Who | None = None, **values: Any) -> None:
        await self.play(interaction, patrol, who=who, **values)

    @app_commands.command(description="GM: use your own dice for an observer, in the open contest or the next")
    @described(who="The observer. Those added together share the roll", roll="The total of the 3d6")
    async def perceive(self, interaction: Interaction, who: Who, roll: Roll) -> None:
        await self.play(interaction, rulings.give_dice, who, roll)

    @app_commands.command(description="GM: stop waiting for the rest of a group, and resolve its contest")
    async def resolve(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.resolve)

    @app_commands.command(name="set", description="GM: change a creature's levels, position or detection")
    @described(who="Whose values")
    @options(*optional(questions(Sheet)), *questions(rulings.override))
    async def override(self, interaction: Interaction, /, who: Who, **values: Any) -> None:
        await self.play(interaction, rulings.override, who, **values)
