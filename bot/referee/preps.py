"""Saving a scene that the GM has set up, and loading it where the players are."""

from dataclasses import dataclass

import discord

from bot.referee.referee import Referee, owner_of
from bot.referee.ruleset import Prep
from bot.referee.table import Table
from bot.referee.timeline import Timeline
from bot.store.encounters import DAMAGE
from bot.store.preps import PREP_LIMIT, PrepStore
from bot.views import preps as views
from bot.views.text import bold
from bot.views.widgets import Screen
from rules.core import preps
from rules.core.game import AnyGame
from rules.core.matching import among_saved
from rules.core.names import clean_name, key
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal

_LIST_THEM = "`/prep list` shows those that you have."


@dataclass
class Preps:
    referee: Referee
    timeline: Timeline
    store: PrepStore

    async def saved(self, interaction: discord.Interaction) -> list[Prep]:
        return await self.store.of(owner_of(interaction))

    async def save(self, interaction: discord.Interaction, name: str) -> None:
        async def save(table: Table) -> Screen:
            prep, cleaned = preps.prepared(table.game, table.actor), clean_name(name)
            others = await self.saved(interaction)
            replaces = any(key(each.name) == key(cleaned) for each in others)
            if not replaces and len(others) >= PREP_LIMIT:
                raise Refusal(
                    f"You have {PREP_LIMIT} preps here, which is the limit.", "Free a place with `/prep delete`."
                )
            await self.store.save(owner_of(interaction), cleaned, prep, interaction.id)
            return views.saved(cleaned, prep, replaces)

        await self.referee.look(interaction, save)

    async def load_typed(self, interaction: discord.Interaction, typed: str) -> None:
        name, table = await self._named(interaction, typed), await self.referee.peek(interaction)
        await (self.load if table and not table.snapshot.ended else self.start)(interaction, name)

    async def start(self, interaction: discord.Interaction, name: str) -> None:
        await self.timeline.start(interaction, await self._get(interaction, name))

    async def load(self, interaction: discord.Interaction, name: str) -> None:
        prep = await self._get(interaction, name)

        def load(table: Table) -> Outcome:
            if type(prep) is not type(table.game):
                cause = f"That prep is for {self.referee.games.of(prep).title}, and this is {table.rules.title}."
                raise Refusal(cause, "Load it after `/gm end`, or in another channel.")
            return preps.load(table.game, table.actor, prep)

        await self.referee.play(interaction, load)

    async def delete_typed(self, interaction: discord.Interaction, typed: str) -> None:
        """At once if the whole name was typed, and otherwise after asking."""
        name = await self._named(interaction, typed)
        if key(name) == key(typed):
            await self.delete(interaction, name)
        else:
            await self.referee.replies.send(interaction, views.ask_delete(name))

    async def delete(self, interaction: discord.Interaction, name: str) -> None:
        await self.store.delete(owner_of(interaction), name)
        await self.referee.replies.send(interaction, Screen(f"🗑️ Deleted the prep {bold(name)}."))

    async def _named(self, interaction: discord.Interaction, typed: str) -> str:
        try:
            return among_saved([prep.name for prep in await self.saved(interaction)], "prep").one(typed)
        except Refusal as refusal:
            raise Refusal(str(refusal), _LIST_THEM) from None

    async def _get(self, interaction: discord.Interaction, name: str) -> AnyGame:
        try:
            prep = await self.store.get(owner_of(interaction), name)
        except DAMAGE:
            advice = "Save another under that name, or use `/prep delete`."
            raise Refusal(f"The prep {name} is damaged, and I cannot read it.", advice) from None
        if prep:
            return prep
        raise Refusal(f"{name} is no longer among your preps.", _LIST_THEM)
