"""`/4e`."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.base import GameCog
from bot.cogs.options import Bonus, Count, Interaction, Target, Text, Who, described
from rules.dnd4e import actions
from rules.dnd4e.attack import attack
from rules.dnd4e.events import AttackKind
from rules.dnd4e.state import D20, SCORE, SKILL, SQUARES, Cover, Dnd4e, Sheet

Skill = Range[int, SKILL.low, SKILL.high]
Score = Range[int, SCORE.low, SCORE.high]
Roll = Range[int, D20.low, D20.high]
Squares = Range[int, SQUARES.low, SQUARES.high]

_ROLL = "Your own d20, as it fell. Leave it out and I roll"
_SHEET = {
    "stealth": "The Stealth modifier, as on the sheet",
    "perception": "The Perception modifier, as on the sheet",
    "passive": "Passive Perception, if it is not 10 + Perception",
}


@app_commands.guild_only()
class Dnd4eCommands(GameCog[Dnd4e], commands.GroupCog, name="4e", description="D&D 4e: HIDDEN against AWARE"):
    kind = Dnd4e

    @app_commands.command(description="Start an encounter in this channel, with you as its GM")
    @described(name="A title for the tracker", cover="The cover that the scene gives everyone")
    async def start(self, interaction: Interaction, name: Text | None = None, cover: Cover = "none") -> None:
        await self.referee.start(interaction, Dnd4e(cover=cover), name)

    @app_commands.command(description="Bring your character into the encounter")
    @described(name="Your character's name", **_SHEET)
    async def join(
        self, interaction: Interaction, name: Text, stealth: Skill, perception: Skill, passive: Score | None = None
    ) -> None:
        await self.enter(interaction, actions.join, name, Sheet(stealth, perception, passive))

    @app_commands.command(description="GM: add one creature, or several alike")
    @described(name="The creature's name", **_SHEET)
    async def add(
        self,
        interaction: Interaction,
        name: Text,
        stealth: Skill,
        perception: Skill,
        passive: Score | None = None,
        count: Count = 1,
        secret: bool = False,
    ) -> None:
        await self.enter(interaction, actions.add, name, Sheet(stealth, perception, passive), count, secret)

    @app_commands.command(description="Roll Stealth and become HIDDEN. Only you and the GM see the score")
    @described(moved="Squares moved. More than 2 is −5", cover="Your cover, if it has changed", roll=_ROLL)
    async def hide(
        self,
        interaction: Interaction,
        who: Who | None = None,
        moved: Squares = 0,
        cover: Cover | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
    ) -> None:
        await self.play(interaction, actions.hide, who, moved, cover, bonus, roll)

    @app_commands.command(description="Roll Perception. It replaces your AWARE score, even if it is worse")
    @described(roll=_ROLL)
    async def perceive(
        self, interaction: Interaction, who: Who | None = None, bonus: Bonus = 0, roll: Roll | None = None
    ) -> None:
        await self.play(interaction, actions.perceive, who, bonus, roll)

    @app_commands.command(description="Go back to passive Perception as your AWARE score")
    @described()
    async def passive(self, interaction: Interaction, who: Who | None = None) -> None:
        await self.play(interaction, actions.go_passive, who)

    @app_commands.command(description="Declare an attack, and hear whether it can target and has combat advantage")
    @described(kind="Melee, unless you say. Close and area attacks ignore the target's HIDDEN")
    async def attack(
        self, interaction: Interaction, target: Target, kind: AttackKind = "melee", who: Who | None = None
    ) -> None:
        await self.play(interaction, attack, who, target, kind)

    @app_commands.command(description="Declare an opportunity attack. It is not spent if you cannot target")
    @described()
    async def opportunity(self, interaction: Interaction, target: Target, who: Who | None = None) -> None:
        await self.play(interaction, attack, who, target, "opportunity")

    @app_commands.command(description="Change a creature's cover or concealment")
    @described(cover="The cover from now on", against="GM: only against this observer, as for low-light vision")
    async def cover(
        self, interaction: Interaction, cover: Cover, who: Who | None = None, against: Target | None = None
    ) -> None:
        if against:
            await self.play(interaction, actions.rule_on_cover, who, cover, against)
        else:
            await self.play(interaction, actions.take_cover, who, cover)

    @app_commands.command(description="Stop being HIDDEN, after noise or unusual movement")
    @described(reason="What happened. The table is told")
    async def unhide(self, interaction: Interaction, who: Who | None = None, reason: Text | None = None) -> None:
        await self.play(interaction, actions.unhide, who, reason)

    @app_commands.command(name="set", description="GM: change scores. Silent unless the table can see a change")
    @described(who="Whose scores", hidden="Makes it HIDDEN at this score", aware="Its AWARE score", **_SHEET)
    async def override(
        self,
        interaction: Interaction,
        who: Who,
        hidden: Score | None = None,
        aware: Score | None = None,
        stealth: Skill | None = None,
        perception: Skill | None = None,
        passive: Score | None = None,
    ) -> None:
        on_sheet = {"stealth": stealth, "perception": perception, "passive": passive}
        await self.play(interaction, actions.override, who, hidden=hidden, aware=aware, **on_sheet)

    @app_commands.command(description="GM: begin a new scene. Hiding, searching and cover start afresh")
    @described(cover="The cover that the scene gives everyone", keep="Stay in this scene, and change only its cover")
    async def scene(self, interaction: Interaction, cover: Cover | None = None, keep: bool = False) -> None:
        await self.play(interaction, actions.set_scene, cover, keep)
