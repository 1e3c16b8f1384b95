"""Saved characters."""

from collections.abc import Sequence

from bot.referee.ruleset import Character, RuleSets
from bot.referee.table import Table
from bot.views.controls import Control, Press
from bot.views.editing import read_sheet, sheet_form
from bot.views.entering import bring_in
from bot.views.text import bold, escape, page_of
from bot.views.widgets import Button, Form, Screen, in_rows, page_buttons
from rules.core.marks import Mark
from rules.core.names import key


class ListSaved(Control, tag="saved.list"):
    page: int = 0

    async def handle(self, press: Press) -> None:
        saved = await press.bot.saved.of(press.interaction)
        await press.bot.replies.send(press.interaction, listing(press.bot.games, saved, self.page))


class DeleteSaved(Control, tag="saved.delete"):
    game: str
    name: str

    async def handle(self, press: Press) -> None:
        await press.bot.saved.delete(press.interaction, self.game, self.name)


class ReplaceSaved(Control, tag="saved.replace"):
    """Saves that creature's sheet under the name, if it still has the numbers that were shown."""

    who: Mark
    numbers: int
    name: str

    async def handle(self, press: Press) -> None:
        await press.bot.saved.replace(press.interaction, self.who, self.numbers, self.name)


class EditSaved(Control, tag="saved.edit"):
    """A form that needs no encounter."""

    game: str
    name: str

    async def handle(self, press: Press) -> None:
        character = await press.bot.saved.get(press.interaction, self.game, self.name)
        if press.answers is None:
            form = press.bot.unfinished.with_draft(press, edit_form(character))
            await press.bot.replies.send(press.interaction, form)
        else:
            sheet = read_sheet(type(character.sheet), press.answers)
            await press.bot.saved.save(press.interaction, character._replace(sheet=sheet))


def edit_form(character: Character) -> Form:
    return sheet_form(character.name, character.sheet, EditSaved(character.game, character.name))


def line(games: RuleSets, character: Character) -> str:
    rules = games[character.game]
    numbers = rules.describe(character.sheet) if character.readable else "damaged, so I cannot read it"
    return f"{bold(character.name)} ({rules.title}): {numbers}"


def saved(games: RuleSets, character: Character, notes: Sequence[str], table: Table | None) -> Screen:
    lines = [f"💾 {line(games, character)}", *(f"-# {escape(note)}" for note in notes)]
    edit = Button("Edit", EditSaved(character.game, character.name))
    return Screen("\n".join(lines), in_rows(bring_in(games[character.game], character, table), edit))


def ask_delete(games: RuleSets, character: Character) -> Screen:
    delete = Button(f"Delete {character.name}", DeleteSaved(character.game, character.name), "danger")
    return Screen(f"🗑️ Delete this one? {line(games, character)}", in_rows(delete, Button("Keep it", ListSaved())))


def listing(games: RuleSets, characters: Sequence[Character], page: int) -> Screen:
    if not characters:
        return Screen("You have no saved characters here. Joining saves one, and so does `/character import`.")
    in_order = sorted(characters, key=lambda character: key(character.name))
    lines, page, more = page_of((line(games, character) for character in in_order), page)
    return Screen("\n".join(lines), in_rows(*page_buttons(ListSaved(), page, more)))
