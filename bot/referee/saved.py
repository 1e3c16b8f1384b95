"""A user's saved characters: keeping, importing, editing and deleting them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

import discord

from bot.referee.imports import Imports
from bot.referee.referee import Referee, owner_of
from bot.referee.ruleset import Character
from bot.referee.table import Aside, Table
from bot.store.characters import CHARACTER_LIMIT, Characters, Place
from bot.views import characters as views
from bot.views.controls import Upload
from bot.views.text import bold
from bot.views.widgets import Button, Screen, back, in_rows
from rules.core.creature import Creature, Fixed
from rules.core.marks import Mark
from rules.core.matching import among_saved
from rules.core.names import key
from rules.core.refusal import Refusal, Stale

LIST_THEM = "`/character list` shows those that you have."


@dataclass
class Saved:
    referee: Referee
    store: Characters
    imports: Imports

    async def of(self, interaction: discord.Interaction) -> list[Character]:
        return await self.store.of(owner_of(interaction))

    async def get(self, interaction: discord.Interaction, game: str, name: str) -> Character:
        for character in await self.of(interaction):
            if (character.game, character.name) == (game, name):
                return usable(character)
        raise Refusal(f"{name} is no longer among your saved characters.", LIST_THEM)

    async def place_for(self, interaction: discord.Interaction, game: str, name: str) -> Place:
        return await self.store.place_for(owner_of(interaction), game, name)

    async def along_with_step(
        self, interaction: discord.Interaction, character: Character, place: Place | None = None
    ) -> "Saving":
        earlier, room = place or await self.place_for(interaction, character.game, character.name)
        numbers = self.referee.games[character.game].describe(character.sheet)
        if not room:
            return Saving(Aside(f"-# Not saved, as you have {CHARACTER_LIMIT} already: {numbers}."), character, None)
        how = "Saved, and it replaced your earlier sheet" if earlier and earlier != character else "Saved for next time"
        statement = Characters.saving(owner_of(interaction), character, interaction.id)
        return Saving(Aside(f"-# {how}: {numbers}.", statements=[statement]), character, earlier)

    async def import_file(self, interaction: discord.Interaction, file: Upload) -> None:
        character, lacks, notes = await self.imports.read(interaction, file)
        place = await self.place_for(interaction, character.game, character.name)
        await self.save(interaction, character.keeping(lacks, place.sheet), notes)

    async def save(self, interaction: discord.Interaction, character: Character, notes: Sequence[str] = ()) -> None:
        """And offer to bring it, or its new numbers, into this channel's encounter."""
        table = await self.referee.peek(interaction)
        earlier = await self._write(interaction, character)
        saved = "Saved. It replaced your earlier sheet of that name." if earlier else "Saved."
        await self.referee.replies.send(interaction, views.saved(self.referee.games, character, [saved, *notes], table))

    async def open_typed(self, interaction: discord.Interaction, typed: str) -> None:
        saved = labelled(await self.of(interaction))
        character = saved[among_saved(saved, "saved character").one(typed)]
        await self.referee.replies.send(interaction, views.edit_form(usable(character)))

    async def replace(self, interaction: discord.Interaction, who: Mark, numbers: int, name: str) -> None:
        async def save(table: Table) -> Screen:
            character = Character(table.rules.key, name, table.roster.acting(table.actor, who)[0].sheet)
            if _digest(character.sheet) != numbers:
                raise Stale("That creature's numbers have changed since, so I saved nothing.")
            await self._write(interaction, character)
            return Screen(f"💾 Saved {views.line(self.referee.games, character)}", in_rows(back(who)))

        await self.referee.look(interaction, save)

    async def delete_typed(self, interaction: discord.Interaction, typed: str) -> None:
        """At once if the whole name was typed, and otherwise after asking."""
        saved = labelled(await self.of(interaction))
        label = among_saved(saved, "saved character").one(typed)
        if key(label) == key(typed):
            await self.delete(interaction, saved[label].game, saved[label].name)
        else:
            await self.referee.replies.send(interaction, views.ask_delete(self.referee.games, saved[label]))

    async def delete(self, interaction: discord.Interaction, game: str, name: str) -> None:
        await self.store.delete(owner_of(interaction), game, name)
        title = self.referee.games[game].title
        await self.referee.replies.send(interaction, Screen(f"🗑️ Deleted {bold(name)} ({title})."))

    async def _write(self, interaction: discord.Interaction, character: Character) -> Character | None:
        earlier, room = await self.place_for(interaction, character.game, character.name)
        if not room:
            cause = f"You have {CHARACTER_LIMIT} saved characters here, which is the limit."
            raise Refusal(cause, "Free a place with `/character delete`.")
        await self.store.save(owner_of(interaction), character, interaction.id)
        return earlier


@dataclass
class Saving:
    """A sheet that is to be saved with the step that uses it."""

    aside: Aside
    character: Character
    earlier: Character | None

    def unless_it_replaces(self, table: Table, creature: Creature) -> Aside:
        """A variant of a GM's creature is often for one fight only, so the saved one stays unless the GM says."""
        if not self.earlier or self.earlier.sheet == self.character.sheet:
            return self.aside
        offer = views.ReplaceSaved(table.mark([creature]), _digest(self.character.sheet), self.character.name)
        here, kept = (table.rules.describe(each.sheet) for each in (self.character, self.earlier))
        text = f"-# It has {here}. Your saved one still has {kept}."
        return Aside(text, (Button(f"Replace the saved {self.earlier.name}", offer),))


def usable(character: Character) -> Character:
    if not character.readable:
        advice = "Type its numbers in again under that name, or use `/character delete`."
        raise Refusal(f"The saved sheet of {character.name} is damaged, and I cannot read it.", advice)
    return character


def labelled(characters: Sequence[Character]) -> Mapping[str, Character]:
    """By name, and by game too where one name has several sheets."""
    uses = Counter(key(character.name) for character in characters)
    return {each.name if uses[key(each.name)] == 1 else f"{each.name} ({each.game})": each for each in characters}


def _digest(sheet: Fixed) -> int:
    return crc32(repr(sheet).encode())
