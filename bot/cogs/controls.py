"""Buttons, menus and forms, routed by their custom ids.

discord.py's `DynamicItem` would do for buttons, but forms have nothing like it, and one that is open
across a restart must still work. So all three take this one road.
"""

from typing import TYPE_CHECKING, Any

import discord
from discord.ext import commands

from bot.cogs.base import Base, Interaction
from bot.delivery.replies import PRESS
from bot.delivery.trouble import may_speak
from bot.views import controls, refusals
from bot.views.controls import Press, Upload
from bot.views.widgets import Button
from rules.core.refusal import Refusal, Stale
from rules.core.roster import WhoNeeded

if TYPE_CHECKING:
    from bot.client import Footpad

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class ControlsCog(Base):
    def __init__(self, bot: "Footpad") -> None:
        super().__init__(bot)
        self._kinds = {str(kind.__struct_config__.tag): kind for kind in controls.every_kind()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS or not self.bot.admit(interaction):
            return
        try:
            press = interaction.extras[PRESS] = self._read(interaction, dict(interaction.data or {}))
            await self._handle(press)
        except Exception as error:
            await self.bot.replies.fail(interaction, error)

    async def _handle(self, press: Press) -> None:
        if not press.control.for_onlookers and not may_speak(press.interaction):
            cause = "Playing here needs permission to send messages and to use application commands."
            raise Refusal(cause, "A moderator can grant those.")
        try:
            await press.control.handle(press)
        except WhoNeeded as need:
            await self.bot.replies.send(press.interaction, refusals.ask_who(need, press.control))
        except Refusal as refusal:
            if press.answers is None or isinstance(refusal, Stale):
                raise
            # Discord does not let a form answer a form, so a button opens it again.
            self.bot.unfinished.keep_draft(press, press.answers)
            await self.bot.replies.fail(press.interaction, refusal, Button("Try again", press.control, "primary"))

    def _read(self, interaction: Interaction, data: dict[str, Any]) -> Press:
        try:
            press = Press(interaction, *controls.parse(data["custom_id"], self._kinds, data.get("values", ())))
        except (KeyError, ValueError):
            raise Stale("That button is from another version of me.") from None
        if interaction.type is discord.InteractionType.modal_submit:
            boxes = [label["component"] for label in data["components"]]
            press.answers = {box["custom_id"]: box.get("values") or [box.get("value") or ""] for box in boxes}
            files = data.get("resolved", {}).get("attachments", {}).values()
            press.uploads = [Upload(file["filename"], file["size"], file["url"]) for file in files]
        return press
