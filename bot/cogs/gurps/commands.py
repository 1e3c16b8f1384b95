"""`/gurps`."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.base import GameCog
from bot.cogs.options import Bonus, Count, Interaction, Text, Who, described
from rules.gurps import actions, rulings
from rules.gurps.state import (
    EDGE,
    ENCUMBRANCE,
    FARTHER,
    LEVEL,
    SPEED,
    THREE_DICE,
    YARDS,
    Gurps,
    Intent,
    Sheet,
    character_sheet,
)
from rules.gurps.terrain import Ground, Screen, Stretch

Level = Range[int, LEVEL.low, LEVEL.high]
Encumbrance = Range[int, ENCUMBRANCE.low, ENCUMBRANCE.high]
Roll = Range[int, THREE_DICE.low, THREE_DICE.high]
Yards = Range[int, YARDS.low, YARDS.high]
Edge = Range[int, EDGE.low, EDGE.high]
Farther = Range[int, FARTHER.low, FARTHER.high]
Speed = Range[int, SPEED.low, SPEED.high]

_STEALTH = "Stealth level, before encumbrance"
_ENCUMBRANCE = "Encumbrance level, from 0 for none to 4 for extra-heavy"
_FARTHER = "Yards that it stands behind the nearest observer"


@app_commands.guild_only()
class GurpsCommands(GameCog[Gurps], commands.GroupCog, name="gurps", description="GURPS: how close can you sneak?"):
    kind = Gurps

    @app_commands.command(description="Start an encounter in this channel, with you as its GM")
    @described(name="A title for the tracker")
    async def start(self, interaction: Interaction, name: Text | None = None) -> None:
        await self.referee.start(interaction, Gurps(), name)

    @app_commands.command(description="Bring your character into the encounter")
    @described(
        name="Your character's name",
        stealth=_STEALTH,
        dx="Your DX, if you are untrained in Stealth",
        iq="Your IQ, if you are untrained in Stealth or give no Perception",
        perception="Your Perception. IQ if you leave it out, else 10",
        encumbrance=_ENCUMBRANCE,
    )
    async def join(
        self,
        interaction: Interaction,
        name: Text,
        stealth: Level | None = None,
        dx: Level | None = None,
        iq: Level | None = None,
        perception: Level | None = None,
        encumbrance: Encumbrance = 0,
    ) -> None:
        await self.enter(interaction, actions.join, name, character_sheet(stealth, dx, iq, perception, encumbrance))

    @app_commands.command(description="GM: add one observer, or several who share a roll")
    @described(
        name="The creature's name",
        perception="Its Perception",
        stealth="Its Stealth. Without it, it cannot sneak",
        smell="It has Discriminatory Smell: −5 to sneakers who are not downwind",
        farther=_FARTHER,
    )
    async def add(
        self,
        interaction: Interaction,
        name: Text,
        perception: Level,
        stealth: Level | None = None,
        smell: bool = False,
        farther: Farther = 0,
        count: Count = 1,
        secret: bool = False,
    ) -> None:
        await self.enter(
            interaction, actions.add, name, Sheet(perception, stealth, smell=smell), count, secret, farther
        )

    @app_commands.command(description="GM: describe one stretch of ground. What you leave out is neutral")
    @described(
        ground="Many hiding places +3, none −5, bare and shadowless −10",
        screen="Out of sight +5, enclosed +10",
        silent="No ambient noise: −3",
        downwind="The sneakers are downwind, so they cannot be smelt",
        extra="Any other modifier, such as for darkness",
        inside="Only the stretch closer than this many yards",
        who="Give these sneakers terrain of their own",
        clear="First remove all the other stretches",
    )
    async def terrain(
        self,
        interaction: Interaction,
        ground: Ground = "ordinary",
        screen: Screen = "none",
        silent: bool = False,
        downwind: bool = False,
        extra: Bonus = 0,
        inside: Edge | None = None,
        who: Who | None = None,
        clear: bool = False,
    ) -> None:
        stretch = Stretch(inside, ground, screen, silent, downwind, extra)
        await self.play(interaction, rulings.set_terrain, stretch, who, clear)

    @app_commands.command(description="Roll Stealth, see your margin and odds, and then choose how far to go")
    @described(
        distance="Yards to the nearest observer. Needed the first time only",
        intent="Approach, unless you say. Hold is +5, or +3 if active; stay behind is +10",
        roll="The total of your own 3d6. Leave it out and I roll",
    )
    async def sneak(
        self,
        interaction: Interaction,
        distance: Yards | None = None,
        intent: Intent = "approach",
        who: Who | None = None,
        bonus: Bonus = 0,
        roll: Roll | None = None,
    ) -> None:
        await self.play(interaction, actions.sneak, who, intent, distance, bonus, roll)

    @app_commands.command(description="Commit to a move on the roll that you have seen")
    @described(to="Yards from the nearest observer to stop at", speed="Yards a second. Each above 1 is −1")
    async def move(self, interaction: Interaction, to: Yards, speed: Speed = 1, who: Who | None = None) -> None:
        await self.play(interaction, actions.move, who, to, speed)

    @app_commands.command(description="GM: use your own dice for an observer, in the open contest or the next")
    @described(who="The observer. Those added together share the roll", roll="The total of the 3d6")
    async def perceive(self, interaction: Interaction, who: Who, roll: Roll) -> None:
        await self.play(interaction, rulings.give_dice, who, roll)

    @app_commands.command(description="GM: stop waiting for the rest of a group, and resolve its contest")
    async def resolve(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.resolve)

    @app_commands.command(name="set", description="GM: change a creature's levels, position or detection")
    @described(
        who="Whose values",
        stealth=_STEALTH,
        perception="Its Perception",
        encumbrance=_ENCUMBRANCE,
        distance="As a sneaker, its yards to the nearest observer",
        farther=_FARTHER,
        detected="False lets a detected sneaker try again",
    )
    async def override(
        self,
        interaction: Interaction,
        who: Who,
        stealth: Level | None = None,
        perception: Level | None = None,
        encumbrance: Encumbrance | None = None,
        distance: Yards | None = None,
        farther: Farther | None = None,
        detected: bool | None = None,
    ) -> None:
        await self.play(
            interaction,
            rulings.override,
            who,
            stealth=stealth,
            perception=perception,
            encumbrance=encumbrance,
            distance=distance,
            farther=farther,
            detected=detected,
        )
