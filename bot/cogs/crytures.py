"""`/crytures`, and its buttons."""

from collections.abc import Callable
from functools import partial
from typing import cast

from discord import app_commands
from discord.app_commands import Range

from bot.cogs.base import GameCog
from bot.cogs.options import Bonus, Count, Interaction, Target, Text, Who, described
from bot.cogs.presses import Press, control
from bot.views.controls import Form, Screen
from bot.views.crytures import screens
from rules.actor import Actor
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
    Figure,
    Position,
    Result,
    Sheet,
    State,
)
from rules.roster import COUNT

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
class CryturesCog(GameCog[Crytures], name="crytures", description="Crytures: Unaware, Alert, Aware"):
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
        await self._join(interaction, name, Sheet(agility, sense, reflexes, stealth, legerdemain, speed))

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
        await self._add(interaction, name, EnemySheet(awareness, initiative), count, secret)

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

    @control("crytures.start")
    async def press_start(self, press: Press) -> None:
        await self.referee.start(press.interaction, Crytures(), None)

    @control("crytures.join")
    async def submit_join(self, press: Press) -> None:
        agility, sense = press.required("talents", RATING, "Agility", "Sense")
        reflexes, stealth, legerdemain = press.required("skills", RATING, "Reflexes", "Stealth", "Legerdemain")
        sheet = Sheet(agility, sense, reflexes, stealth, legerdemain, press.optional("speed", SPEED))
        await self._join(press.interaction, press.text("name"), sheet)

    @control("crytures.add")
    async def submit_add(self, press: Press) -> None:
        sheet = EnemySheet(press.number("awareness", AWARENESS), press.optional("initiative", INITIATIVE_DICE) or 5)
        count = press.optional("count", COUNT) or 1
        await self._add(press.interaction, press.text("name"), sheet, count, press.link.arg == "secret")

    @control("crytures.begin")
    async def press_begin(self, press: Press) -> None:
        await self.play(press.interaction, rulings.begin)

    @control("crytures.next")
    async def press_next(self, press: Press) -> None:
        await self.play(press.interaction, rulings.next_turn, int(press.link.arg))

    @control("crytures.moving")
    async def ask_move(self, press: Press) -> None:
        await self._ask_sneaker(press, screens.moving)

    @control("crytures.move")
    async def press_move(self, press: Press) -> None:
        turn, spaces = _turn(press)
        await self.play(press.interaction, actions.move, turn, int(spaces), Throw())

    @control("crytures.distracting")
    async def ask_distract(self, press: Press) -> None:
        await self._ask_sneaker(press, screens.distracting)

    @control("crytures.distract")
    async def submit_distract(self, press: Press) -> None:
        direction, item = press.text("direction"), press.text("item")
        await self.play(press.interaction, actions.distract, _turn(press)[0], direction, item, Throw())

    @control("crytures.freezing")
    async def ask_freeze(self, press: Press) -> None:
        await self._ask_sneaker(press, screens.freezing)

    @control("crytures.freeze")
    async def press_freeze(self, press: Press) -> None:
        await self.play(press.interaction, actions.freeze, _turn(press)[0], Throw())

    @control("crytures.aiming")
    async def ask_attack(self, press: Press) -> None:
        screen = partial(screens.aiming, who=press.who, chosen=press.chosen("target"), page=press.link.page)
        await self.ask(press.interaction, screen)

    @control("crytures.attack")
    async def press_attack(self, press: Press) -> None:
        turn, result = _turn(press)
        await self.play(press.interaction, actions.attack, turn, press.chosen("target"), cast(Result, result))

    @control("crytures.ending")
    async def ask_position(self, press: Press) -> None:
        await self.ask(press.interaction, partial(screens.ending, turn=Turn(press.who)))

    @control("crytures.exposing")
    async def ask_exposed(self, press: Press) -> None:
        await self.ask(press.interaction, partial(screens.exposing, turn=_turn(press)[0]))

    @control("crytures.end")
    async def press_end(self, press: Press) -> None:
        turn, position = _turn(press)
        await self.play(press.interaction, actions.end_turn, turn._replace(end=cast(Position, position)))

    async def _ask_sneaker(self, press: Press, screen: Callable[[Figure, Sheet], Screen | Form]) -> None:
        def ask(game: Crytures, actor: Actor) -> Screen | Form:
            return screen(*actions.on_turn(game, actor, Turn(press.who), sneaking=True))

        await self.ask(press.interaction, ask)

    async def _join(self, interaction: Interaction, name: str, sheet: Sheet) -> None:
        await self.enter(interaction, name, sheet, partial(actions.join, name=name, sheet=sheet))

    async def _add(self, interaction: Interaction, name: str, sheet: EnemySheet, count: int, secret: bool) -> None:
        await self.enter(
            interaction, name, sheet, partial(rulings.add, name=name, sheet=sheet, count=count, secret=secret)
        )


def _turn(press: Press) -> tuple[Turn, str]:
    """The turn that the button was offered in, and the button's own detail."""
    deeds, _, detail = press.link.arg.partition(",")
    return Turn(press.who, deeds=int(deeds)), detail
