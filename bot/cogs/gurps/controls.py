"""What the buttons, menus and forms of /gurps do."""

from typing import cast

from bot.cogs.base import GameCog
from bot.cogs.presses import Press, control
from bot.views.controls import sole
from bot.views.gurps import forms, screens
from rules.dice import BONUS
from rules.gurps import actions, rulings
from rules.gurps.state import (
    EDGE,
    ENCUMBRANCE,
    LEVEL,
    SPEED,
    YARDS,
    Gurps,
    Intent,
    Sheet,
    character_sheet,
)
from rules.gurps.terrain import Stretch
from rules.roster import COUNT, one


class GurpsControls(GameCog[Gurps]):
    kind = Gurps

    @control("gurps.start")
    async def press_start(self, press: Press) -> None:
        await self.referee.start(press.interaction, Gurps(), None)

    @control("gurps.join")
    async def submit_join(self, press: Press) -> None:
        attributes = press.numbers("attributes", LEVEL, "DX", "IQ")
        dx, iq = attributes if attributes else (None, None)
        stealth, perception = press.optional("stealth", LEVEL), press.optional("perception", LEVEL)
        sheet = character_sheet(stealth, dx, iq, perception, press.optional("encumbrance", ENCUMBRANCE) or 0)
        await self.enter(press.interaction, actions.join, press.text("name"), sheet)

    @control("gurps.add")
    async def submit_add(self, press: Press) -> None:
        sheet = Sheet(
            press.number("perception", LEVEL), press.optional("stealth", LEVEL), 0, bool(press.chosen("smell"))
        )
        count = press.optional("count", COUNT) or 1
        await self.enter(press.interaction, actions.add, press.text("name"), sheet, count, press.link.arg == "secret")

    @control("gurps.sneak")
    async def press_sneak(self, press: Press) -> None:
        try:
            await self.play(press.interaction, actions.sneak, press.who, cast(Intent, press.link.arg))
        except actions.DistanceNeeded:
            await self.bot.replies.send(press.interaction, forms.distance_form(press.link.arg, sole(press.who)))

    @control("gurps.placed")
    async def submit_distance(self, press: Press) -> None:
        distance = press.number("distance", YARDS)
        await self.play(press.interaction, actions.sneak, press.who, cast(Intent, press.link.arg), distance)

    @control("gurps.move")
    async def press_move(self, press: Press) -> None:
        start, to = map(int, press.link.arg.split(","))
        await self.play(press.interaction, actions.move, press.who, to, start=start)

    @control("gurps.moving")
    async def ask_move(self, press: Press) -> None:
        await self.bot.replies.send(press.interaction, forms.move_form(press.link))

    @control("gurps.moved")
    async def submit_move(self, press: Press) -> None:
        [to] = press.required("to", YARDS, "The distance")
        start = int(press.link.arg) if press.link.arg else None
        await self.play(press.interaction, actions.move, press.who, to, press.optional("speed", SPEED) or 1, start)

    @control("gurps.chart")
    async def press_chart(self, press: Press) -> None:
        await self.ask(
            press.interaction, lambda game, actor: screens.chart(game, one(game.roster.acting(actor, press.who)))
        )

    @control("gurps.terraining")
    async def ask_terrain(self, press: Press) -> None:
        await self.ask(press.interaction, forms.terrain_form)

    @control("gurps.terrain")
    async def submit_terrain(self, press: Press) -> None:
        stretch = Stretch(
            press.optional("inside", EDGE),
            next((forms.GROUNDS[label] for label in press.chosen("ground")), "ordinary"),
            next((forms.SCREENS[label] for label in press.chosen("screen")), "none"),
            "Silent" in press.chosen("air"),
            "Downwind" in press.chosen("air"),
            press.optional("extra", BONUS) or 0,
        )
        await self.play(press.interaction, rulings.set_terrain, stretch)

    @control("gurps.resolve")
    async def press_resolve(self, press: Press) -> None:
        await self.play(press.interaction, rulings.resolve)
