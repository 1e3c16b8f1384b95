"""Bringing creatures in and changing their sheets, which are kept for next time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from bot.referee.imports import Imports
from bot.referee.referee import Referee
from bot.referee.ruleset import AnyRuleSet, Character, SheetKind
from bot.referee.saved import LIST_THEM, Saved, labelled, usable
from bot.referee.table import Aside, Table
from bot.views.controls import Answers, Upload
from bot.views.editing import EditSheet, read_sheet
from bot.views.entering import stat_block_reader
from bot.views.text import escape
from bot.views.widgets import Button, Screen
from rules.core import game as shared
from rules.core.creature import Fixed
from rules.core.marks import Mark
from rules.core.matching import Index, among_saved
from rules.core.names import clean_name, split_copy
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal


@dataclass
class Entries:
    referee: Referee
    saved: Saved
    imports: Imports

    async def join(self, interaction: discord.Interaction, rules: AnyRuleSet, name: str, **values: Any) -> None:
        await self._join(interaction, rules, clean_name(name), partial(rules.party.sheet, values))

    async def join_from_file(
        self, interaction: discord.Interaction, game: str, file: Upload, typed: dict[str, Any]
    ) -> None:
        """What was typed beside the file outranks it."""
        character, lacks, notes = await self.imports.read(interaction, file)
        if character.game != game:
            its, ours = self.referee.games[character.game].title, self.referee.games[game].title
            raise Refusal(
                f"That file holds a character for {its}, and this is {ours}. Send another, or type the numbers."
            )
        name = clean_name(typed.pop("name", character.name))

        def sheet(earlier: Fixed | None) -> Fixed:
            return replace(character.keeping(lacks, earlier).sheet, **typed)

        await self._join(interaction, self.referee.games[game], name, sheet, notes)

    async def add(
        self,
        interaction: discord.Interaction,
        rules: AnyRuleSet,
        name: str,
        count: int = 1,
        secret: bool = False,
        **values: Any,
    ) -> None:
        character = Character(rules.key, clean_name(name), rules.others.sheet(values))
        placing = {each.key: values[each.key] for each in rules.others.placing if each.key in values}
        saving = await self.saved.along_with_step(interaction, character)

        def add(table: Table) -> Outcome:
            game = table.playing(rules.state)
            outcome = shared.add(game, table.actor, name, character.sheet, count, secret, **placing)
            table.aside = saving.unless_it_replaces(table, outcome.subjects[0])
            return outcome

        await self.referee.play(interaction, add)

    async def paste(self, interaction: discord.Interaction, text: str, count: int, secret: bool) -> None:
        async def paste(table: Table) -> Screen:
            name, sheet, notes = stat_block_reader(table)(text)
            saving = await self.saved.along_with_step(interaction, Character(table.rules.key, name, sheet))
            outcome = shared.add(table.game, table.actor, name, sheet, count, secret)
            aside = _with_notes(saving.unless_it_replaces(table, outcome.subjects[0]), notes)
            table.aside = aside._replace(
                buttons=(Button("Edit", EditSheet(table.mark(outcome.subjects))), *aside.buttons)
            )
            return await self.referee.record(interaction, table, outcome)

        await self.referee.change(interaction, paste)

    async def join_saved(self, interaction: discord.Interaction, name: str, game: str = "") -> None:
        """A control gives the `game` and the exact name. A command gives what was typed."""
        saved = await self._candidates(interaction, name, game)

        def join(table: Table) -> Outcome:
            character = _choose(saved, name, table.rules.party, "a player's character")
            return shared.join(table.game, table.actor, character.name, character.sheet)

        await self.referee.play(interaction, join)

    async def add_saved(
        self, interaction: discord.Interaction, name: str, count: int, secret: bool, game: str = ""
    ) -> None:
        saved = await self._candidates(interaction, name, game)

        def add(table: Table) -> Outcome:
            table.actor.require_gm("add creatures")
            character = _choose(saved, name, table.rules.others, "an enemy")
            return shared.add(table.game, table.actor, character.name, character.sheet, count, secret)

        await self.referee.play(interaction, add)

    async def update_from_saved(self, interaction: discord.Interaction, who: Mark, game: str, name: str) -> None:
        character = await self.saved.get(interaction, game, name)
        await self.referee.play(
            interaction, lambda table: shared.take_saved_sheet(table.game, table.actor, who, name, character.sheet)
        )

    async def edit(self, interaction: discord.Interaction, who: Mark, answers: Answers) -> None:
        async def edit(table: Table) -> Screen:
            table.require_running()
            lead = table.roster.acting(table.actor, who)[0]
            sheet = read_sheet(type(lead.sheet), answers)
            own = lead.party and lead.owner == table.actor.seat
            name = (lead.saved_as or lead.name) if own else split_copy(lead.name)[0]
            place = await self.saved.place_for(interaction, table.rules.key, name)
            saving = await self.saved.along_with_step(interaction, Character(table.rules.key, name, sheet), place)
            # One that was only handed to them may share its name with another that they have saved.
            if own and (lead.saved_as or place.sheet in (None, lead.sheet)):
                outcome, table.aside = shared.take_saved_sheet(table.game, table.actor, who, name, sheet), saving.aside
            else:
                outcome = shared.change_sheet(table.game, table.actor, who, sheet)
                may_replace = saving.earlier and (own or not lead.party)
                unsaved = Aside(f"-# Now {table.rules.describe(sheet)}.")
                table.aside = saving.unless_it_replaces(table, lead) if may_replace else unsaved
            return await self.referee.record(interaction, table, outcome)

        await self.referee.change(interaction, edit)

    async def _candidates(self, interaction: discord.Interaction, name: str, game: str) -> list[Character]:
        return [await self.saved.get(interaction, game, name)] if game else await self.saved.of(interaction)

    async def _join(
        self,
        interaction: discord.Interaction,
        rules: AnyRuleSet,
        name: str,
        sheet: Callable[[Fixed | None], Fixed],
        notes: Sequence[str] = (),
    ) -> None:
        """`sheet` lays what was given over an earlier sheet. The saved one and the one in play each keep their own."""
        place = await self.saved.place_for(interaction, rules.key, name)

        async def join(table: Table) -> Screen:
            game = table.playing(rules.state)
            here = shared.own_character(game, table.actor, name)
            in_play = sheet(here.sheet if here else place.sheet)
            character = Character(rules.key, name, sheet(place.sheet) if here and place.sheet else in_play)
            table.aside = _with_notes((await self.saved.along_with_step(interaction, character, place)).aside, notes)
            return await self.referee.record(interaction, table, shared.join(game, table.actor, name, in_play))

        await self.referee.change(interaction, join)


def _with_notes(aside: Aside, notes: Sequence[str]) -> Aside:
    return aside._replace(text="\n".join([aside.text, *(f"-# {escape(note)}" for note in notes)]))


def _choose(saved: Sequence[Character], name: str, kind: SheetKind, role: str) -> Character:
    """Those that can enter are tried first. The rest are tried so that the refusal can say why."""
    able = {character.name: character for character in kind.among(saved)}
    # A suggestion that was made with no encounter running can have the game after the name.
    if (suggested := labelled(saved).get(name)) and suggested in able.values():
        return suggested
    if Index(able).candidates(name):
        return able[among_saved(able, "saved character").one(name)]
    rest = {character.name: character for character in saved}
    unfit = usable(rest[among_saved(rest, "saved character").one(name)])
    raise Refusal(f"{unfit.name} has no sheet for {role} in this encounter's rule set.", LIST_THEM)
