"""`/crytures`."""

from typing import Any

from discord import app_commands
from discord.app_commands import Range

from bot.cogs.base import Interaction
from bot.cogs.game import GameCog
from bot.cogs.options import Bonus, Target, Text, Who, described, options
from rules.core.questions import questions
from rules.crytures import actions, rulings
from rules.crytures.actions import Throw, Turn
from rules.crytures.game import Crytures
from rules.crytures.state import EXTRA_DICE, SPEED, Position, Result

Speed = Range[int, SPEED.low, SPEED.high]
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
class CryturesCog(GameCog[Crytures], name="crytures", description="Crytures: Unaware, Alert, Aware"):
    @app_commands.command(description="GM: roll the players' Initiative and begin the first round")
    async def begin(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.begin)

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
        await self.play(interaction, rulings.end_turn, Turn(who, position))

    @app_commands.command(name="next", description="GM: end the enemies' turn or the round, or skip a player")
    async def next_turn(self, interaction: Interaction) -> None:
        await self.play(interaction, rulings.next_turn)

    @app_commands.command(name="set", description="GM: set the enemies' State, an Awareness or an Initiative")
    @described(who="Whose Awareness or Initiative")
    @options(*questions(rulings.override))
    async def override(self, interaction: Interaction, /, *, who: Who | None = None, **values: Any) -> None:
        await self.play(interaction, rulings.override, who, **values)
