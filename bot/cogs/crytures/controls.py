"""What the buttons, menus and forms of /crytures do."""

from collections.abc import Callable
from functools import partial
from typing import cast

from bot.cogs.base import GameCog
from bot.cogs.presses import Press, control
from bot.views.controls import Form, Screen
from bot.views.crytures import screens
from rules.actor import Actor
from rules.crytures import actions, rulings
from rules.crytures.actions import Throw, Turn
from rules.crytures.state import (
    AWARENESS,
    INITIATIVE_DICE,
    RATING,
    SPEED,
    Crytures,
    EnemySheet,
    Figure,
    Position,
    Result,
    Sheet,
)
from rules.roster import COUNT


class CryturesControls(GameCog[Crytures]):
    kind = Crytures

    @control("crytures.start")
    async def press_start(self, press: Press) -> None:
        await self.referee.start(press.interaction, Crytures(), None)

    @control("crytures.join")
    async def submit_join(self, press: Press) -> None:
        agility, sense = press.required("talents", RATING, "Agility", "Sense")
        reflexes, stealth, legerdemain = press.required("skills", RATING, "Reflexes", "Stealth", "Legerdemain")
        sheet = Sheet(agility, sense, reflexes, stealth, legerdemain, press.optional("speed", SPEED))
        await self.enter(press.interaction, actions.join, press.text("name"), sheet)

    @control("crytures.add")
    async def submit_add(self, press: Press) -> None:
        sheet = EnemySheet(press.number("awareness", AWARENESS), press.optional("initiative", INITIATIVE_DICE) or 5)
        count = press.optional("count", COUNT) or 1
        await self.enter(press.interaction, rulings.add, press.text("name"), sheet, count, press.link.arg == "secret")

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


def _turn(press: Press) -> tuple[Turn, str]:
    """The turn that the button was offered in, and the button's own detail."""
    deeds, _, detail = press.link.arg.partition(",")
    return Turn(press.who, deeds=int(deeds)), detail
