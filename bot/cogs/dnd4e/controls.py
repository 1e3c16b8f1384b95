"""What the buttons, menus and forms of /4e do."""

from functools import partial
from typing import cast

from bot.cogs.base import GameCog
from bot.cogs.presses import Press, control
from bot.views.dnd4e import screens
from rules.dnd4e import actions
from rules.dnd4e.attack import attack
from rules.dnd4e.events import Kind
from rules.dnd4e.state import SCORE, SKILL, Dnd4e, Sheet
from rules.roster import COUNT


class Dnd4eControls(GameCog[Dnd4e]):
    kind = Dnd4e

    @control("4e.start")
    async def press_start(self, press: Press) -> None:
        await self.referee.start(press.interaction, Dnd4e(), None)

    @control("4e.join")
    async def submit_join(self, press: Press) -> None:
        await self.enter(press.interaction, actions.join, press.text("name"), _sheet(press))

    @control("4e.add")
    async def submit_add(self, press: Press) -> None:
        count = press.optional("count", COUNT) or 1
        await self.enter(
            press.interaction, actions.add, press.text("name"), _sheet(press), count, press.link.arg == "secret"
        )

    @control("4e.hiding")
    async def ask_hide(self, press: Press) -> None:
        await self.ask(press.interaction, partial(screens.hiding, who=press.who, cover=press.chosen("cover")))

    @control("4e.hide")
    async def press_hide(self, press: Press) -> None:
        cover = next((screens.COVERS[label] for label in press.chosen("cover")), None)
        await self.play(press.interaction, actions.hide, press.who, int(press.link.arg), cover)

    @control("4e.perceive")
    async def press_perceive(self, press: Press) -> None:
        await self.play(press.interaction, actions.perceive, press.who)

    @control("4e.passive")
    async def press_passive(self, press: Press) -> None:
        await self.play(press.interaction, actions.go_passive, press.who)

    @control("4e.unhide")
    async def press_unhide(self, press: Press) -> None:
        await self.play(press.interaction, actions.unhide, press.who)

    @control("4e.aiming")
    async def ask_attack(self, press: Press) -> None:
        screen = partial(screens.aiming, who=press.who, chosen=press.chosen("target"), page=press.link.page)
        await self.ask(press.interaction, screen)

    @control("4e.attack")
    async def press_attack(self, press: Press) -> None:
        await self.play(press.interaction, attack, press.who, press.chosen("target"), cast(Kind, press.link.arg))

    @control("4e.covering")
    async def ask_cover(self, press: Press) -> None:
        await self.ask(press.interaction, partial(screens.covering, who=press.who))

    @control("4e.cover")
    async def press_cover(self, press: Press) -> None:
        await self.play(press.interaction, actions.take_cover, press.who, screens.COVERS[press.link.arg])

    @control("4e.scening")
    async def ask_scene(self, press: Press) -> None:
        await self.ask(press.interaction, screens.new_scene)

    @control("4e.scene")
    async def press_scene(self, press: Press) -> None:
        await self.play(press.interaction, actions.set_scene, screens.COVERS[press.link.arg])


def _sheet(press: Press) -> Sheet:
    return Sheet(press.number("stealth", SKILL), press.number("perception", SKILL), press.optional("passive", SCORE))
