"""`/crytures`."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.base import GameCog
from bot.cogs.options import Bonus, Count, Interaction, Target, Text, Who, described
from rules.crytures import actions, rulings
from rules.crytures.actions import Throw, Turn
from rules.crytures.state import (
    AWARENESS,
    EXTRA_DICE,
    INITIATIVE,
    INITIATIVE_DICE,
    RATING,
    SPEED,
    Crytures,
    EnemySheet,
    Position,
    Result,
    Sheet,
    State,
)

Rating = Range[int, RATING.low, RATING.high]
Speed = Range[int, SPEED.low, SPEED.high]
Awareness = Range[int, AWARENESS.low, AWARENESS.high]
InitiativeDice = Range[int, INITIATIVE_DICE.low, INITIATIVE_DICE.high]
Initiative = Range[int, INITIATIVE.low, INITIATIVE.high]
Dice = Range[int, EXTRA_DICE.low, EXTRA_DICE.high]

_WHO = "Who acts, if not your creature whose turn it is"
_END = "Also end your turn, in this position"
_THROW = {
    "end": _END,
    "who": _WHO,
    "dice": "Dice to add to the pool, or to take from it",
    "bonus": "A modifier to each die. The table is told its size",
    "roll": "Your own d10s, such as 8 7 4 0. A 0 is a ten. Leave it out and I roll",
}


@app_commands.guild_only()
class CryturesCommands(
    GameCog[Crytures], commands.GroupCog, name="crytures", description="Crytures: Unaware, Alert, Aware"
):
    kind = Crytures

    @app_commands.command(description="Start an encounter in this channel, with you as its GM")
    @described(name="A title for the tracker")
    async def start(self, interaction: Interaction, name: Text | None = None) -> None:
        await self.referee.start(interaction, Crytures(), name)

    @app_commands.command(description="GM: roll the players' Initiative and begin the first round")
    async def begin(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.begin)

    @app_commands.command(description="Bring your character into the encounter")
    @described(
        name="Your character's name",
        agility="Your Agility",
        sense="Your Sense",
        reflexes="Your Reflexes",
        stealth="Your Stealth",
        legerdemain="Your Legerdemain",
        speed="Your Speed, if it is not Agility + 2",
    )
    async def join(
        self,
        interaction: Interaction,
        name: Text,
        agility: Rating,
        sense: Rating,
        reflexes: Rating,
        stealth: Rating,
        legerdemain: Rating,
        speed: Speed | None = None,
    ) -> None:
        await self.enter(interaction, actions.join, name, Sheet(agility, sense, reflexes, stealth, legerdemain, speed))

    @app_commands.command(description="GM: add one enemy, or several who share a place in the order")
    @described(name="The enemy's name", awareness="Its Awareness", initiative="Its Initiative dice, if not 5")
    async def add(
        self,
        interaction: Interaction,
        name: Text,
        awareness: Awareness,
        initiative: InitiativeDice = 5,
        count: Count = 1,
        secret: bool = False,
    ) -> None:
        await self.enter(interaction, rulings.add, name, EnemySheet(awareness, initiative), count, secret)

    @app_commands.command(description="Stealth Move (Minor): one success needed for each space")
    @described(spaces="How far, up to your Speed. /me shows the odds", **_THROW)
    async def move(
        self,
        interaction: Interaction,
        spaces: Speed,
        end: Position | None = None,
        who: Who | None = None,
        dice: Dice = 0,
        bonus: Bonus = 0,
        roll: Text | None = None,
    ) -> None:
        await self.play(interaction, actions.move, Turn(who, end), spaces, Throw(dice, bonus, roll))

    @app_commands.command(description="Distraction (Major): throw an item, one space for each success")
    @described(direction="Which way you throw it", item="What you throw. It is spent either way", **_THROW)
    async def distract(
        self,
        interaction: Interaction,
        direction: Text | None = None,
        item: Text | None = None,
        end: Position | None = None,
        who: Who | None = None,
        dice: Dice = 0,
        bonus: Bonus = 0,
        roll: Text | None = None,
    ) -> None:
        await self.play(interaction, actions.distract, Turn(who, end), direction, item, Throw(dice, bonus, roll))

    @app_commands.command(description="Freeze (Major): on a success you may end this turn exposed")
    @described(**_THROW)
    async def freeze(
        self,
        interaction: Interaction,
        end: Position | None = None,
        who: Who | None = None,
        dice: Dice = 0,
        bonus: Bonus = 0,
        roll: Text | None = None,
    ) -> None:
        await self.play(interaction, actions.freeze, Turn(who, end), Throw(dice, bonus, roll))

    @app_commands.command(
        description="Report an attack. It is one step better against the Unaware, and raises the State"
    )
    @described(result="What you rolled at the table", who=_WHO, end=_END)
    async def attack(
        self,
        interaction: Interaction,
        target: Target,
        result: Result,
        who: Who | None = None,
        end: Position | None = None,
    ) -> None:
        await self.play(interaction, actions.attack, Turn(who, end), target, result)

    @app_commands.command(
        name="end-turn", description="End your turn. Ending it exposed starts combat, unless you froze"
    )
    @described(position="Where you are as it ends", who=_WHO)
    async def end_turn(self, interaction: Interaction, position: Position, who: Who | None = None) -> None:
        await self.play(interaction, actions.end_turn, Turn(who, position))

    @app_commands.command(name="next", description="GM: end the enemies' turn or the round, or skip a player")
    async def next_turn(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.next_turn)

    @app_commands.command(name="set", description="GM: set the enemies' State, an Awareness or an Initiative")
    @described(
        state="The enemy party's State",
        who="Whose Awareness or Initiative",
        awareness="An enemy's Awareness",
        initiative="The rolled Initiative total. You may give it before it would be rolled",
    )
    async def override(
        self,
        interaction: Interaction,
        state: State | None = None,
        who: Who | None = None,
        awareness: Awareness | None = None,
        initiative: Initiative | None = None,
    ) -> None:
        await self.play(interaction, rulings.override, state=state, who=who, awareness=awareness, initiative=initiative)
