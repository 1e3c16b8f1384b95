"""`/pf2e`."""

from typing import Any

from discord import app_commands

from bot.cogs.base import Interaction
from bot.cogs.options import Bonus, Target, Text, Who, described, options
from bot.spotting.cog import SpottingCog
from bot.spotting.options import PLACE, STAY, THROW, Roll, Total
from rules.core.questions import optional, questions
from rules.pf2e import diversion, seeking, stealth
from rules.pf2e.events import StrikeKind
from rules.pf2e.game import Pf2e
from rules.pf2e.sight import Cover
from rules.pf2e.state import Sheet
from rules.pf2e.strike import strike
from rules.spotting.rolls import Throw
from rules.spotting.state import Light


@app_commands.guild_only()
class Pf2eCog(SpottingCog[Pf2e], name="pf2e", description="Pathfinder 2e: observed, hidden and undetected"):
    @app_commands.command(description="Hide. With no cover given, you take standard cover")
    @described(**PLACE, **THROW)
    async def hide(
        self,
        interaction: Interaction,
        who: Who | None = None,
        cover: Cover | None = None,
        light: Light | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        total: Total | None = None,
    ) -> None:
        await self.play(interaction, stealth.hide, who, Throw(bonus, roll, total), cover, light)

    @app_commands.command(description="Sneak, to become undetected by those you are hidden from")
    @app_commands.rename(crossed="open")
    @described(
        cover="The cover where you end. Standard, unless you say",
        light="The light where you end",
        crossed="You cross open ground",
        **THROW,
    )
    async def sneak(
        self,
        interaction: Interaction,
        who: Who | None = None,
        cover: Cover | None = None,
        light: Light | None = None,
        crossed: bool = False,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        total: Total | None = None,
    ) -> None:
        await self.play(interaction, stealth.sneak, who, Throw(bonus, roll, total), cover, light, crossed)

    @app_commands.command(name="avoid-notice", description="Begin an encounter sneaking, with Stealth as Initiative")
    @described(cover=PLACE["cover"], **THROW)
    async def avoid_notice(
        self,
        interaction: Interaction,
        who: Who | None = None,
        cover: Cover | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        total: Total | None = None,
    ) -> None:
        await self.play(interaction, stealth.avoid_notice, who, Throw(bonus, roll, total), cover)

    @app_commands.command(description="Seek those who are hidden from you or undetected")
    @described(target="Only these, who are in the area", **THROW)
    async def seek(
        self,
        interaction: Interaction,
        target: Target | None = None,
        who: Who | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        total: Total | None = None,
    ) -> None:
        await self.play(interaction, seeking.seek, who, Throw(bonus, roll, total), target)

    @app_commands.command(name="point-out", description="Tell your allies where a creature is. It counts as speaking")
    @described()
    async def point_out(self, interaction: Interaction, target: Target, who: Who | None = None) -> None:
        await self.play(interaction, seeking.point_out, who, target)

    @app_commands.command(description="Create a Diversion, with Deception")
    @described(target="Only these observers", **THROW)
    async def divert(
        self,
        interaction: Interaction,
        target: Target | None = None,
        who: Who | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
        total: Total | None = None,
    ) -> None:
        await self.play(interaction, diversion.divert, who, Throw(bonus, roll, total), target)

    @app_commands.command(description="Declare a Strike, and hear its flat check and who is off-guard")
    @app_commands.rename(stay_hidden="stay-hidden")
    @described(kind="Melee, unless you say", roll="Your own d20 for the flat check", stay_hidden=STAY)
    async def strike(
        self,
        interaction: Interaction,
        target: Target,
        kind: StrikeKind = "melee",
        who: Who | None = None,
        roll: Roll | None = None,
        stay_hidden: bool = False,
    ) -> None:
        await self.play(interaction, strike, who, target, kind, roll, stay_hidden)

    @app_commands.command(description="Declare a Reactive Strike. It is not spent if you cannot target")
    @described()
    async def reaction(self, interaction: Interaction, target: Target, who: Who | None = None) -> None:
        await self.play(interaction, strike, who, target, "reaction")

    @app_commands.command(description="Act in the open, and so become observed, or only speak")
    @described(spoke="You only spoke, which gives your square away", reason="What happened. The table is told")
    async def unhide(
        self, interaction: Interaction, who: Who | None = None, spoke: bool = False, reason: Text | None = None
    ) -> None:
        await self.play(interaction, seeking.unhide, who, spoke, reason)

    @app_commands.command(name="set", description="GM: set a creature's state, or change its sheet")
    @described(who="Whose state or sheet", to="The observers that the state is to. Leave it out for all")
    @options(*questions(seeking.override), *optional(questions(Sheet)))
    async def override(self, interaction: Interaction, /, who: Who, *, to: Target | None = None, **values: Any) -> None:
        await self.play(interaction, seeking.override, who, to=to, **values)
