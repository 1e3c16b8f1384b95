"""Joining and adding: with typed numbers, a saved character or a file."""

from collections.abc import Callable, Sequence

from bot.referee.ruleset import AnyRuleSet, Character
from bot.referee.table import Table
from bot.views import forms
from bot.views.controls import Answers, Control, Dialog, Press
from bot.views.widgets import MENU_LIMIT, Box, Button, Form, Menu, Row, Screen, back, in_rows, name_options
from rules.core.creature import Creature, Fixed
from rules.core.marks import Mark
from rules.core.names import base_of, key
from rules.core.questions import Ask, Question, optional
from rules.core.reading import Reading
from rules.core.refusal import Refusal
from rules.core.roster import COUNT

NAME = Question("name", str, Ask("Name", "What it is called at the table"))
HOW_MANY = Question("count", int, Ask("How many?", "How many copies. They are numbered for you", COUNT, "1"), 1)

_ONE_TAP = 4


class Join(Control, tag="join"):
    async def handle(self, press: Press) -> None:
        saved = await press.bot.saved.of(press.interaction)

        def view(table: Table) -> Screen | Form:
            table.require_running()
            offered = table.rules.party.among(saved)
            return _joining(table, offered) if offered else JoinForm(table.rules.key).form_with_draft(press, table)

        await press.bot.referee.look(press.interaction, view)


class JoinForm(Dialog, tag="join.form"):
    game: str

    def form(self, table: Table) -> Form:
        asked, file = (NAME, *table.rules.party.in_form), table.rules.file
        if not file:
            return Form("Join the encounter", self, forms.boxes(asked))
        upload = Box("file", "Or a character file", "file", required=False, help=f"A {file.suffix} from {file.program}")
        return Form("Join the encounter", self, (*forms.boxes(optional(asked)), upload))

    async def submit(self, press: Press, answers: Answers) -> None:
        rules = press.bot.games[self.game]
        asked = (NAME, *rules.party.in_form)
        if press.uploads:
            await press.bot.entries.join_from_file(
                press.interaction, self.game, press.uploads[0], forms.read(optional(asked), answers)
            )
        else:
            await press.bot.entries.join(press.interaction, rules, **forms.read(asked, answers))


class JoinAs(Control, tag="join.as"):
    outlives_encounter = True
    game: str
    name: str = ""

    async def handle(self, press: Press) -> None:
        await press.bot.entries.join_saved(press.interaction, self.name, self.game)


class AskAdd(Control, tag="gm.add.ask"):
    async def handle(self, press: Press) -> None:
        saved = await press.bot.saved.of(press.interaction)

        def view(table: Table) -> Screen:
            table.actor.require_gm("add creatures")
            return _adding(table.rules, table.rules.others.among(saved))

        await press.bot.referee.look(press.interaction, view)


class AddForm(Dialog, tag="gm.add.form"):
    game: str
    secret: bool

    def form(self, table: Table) -> Form:
        table.actor.require_gm("add creatures")
        title = "Add creatures in secret" if self.secret else "Add creatures"
        return Form(title, self, forms.boxes((NAME, *table.rules.others.in_form, HOW_MANY)))

    async def submit(self, press: Press, answers: Answers) -> None:
        rules = press.bot.games[self.game]
        values = forms.read((NAME, *rules.others.in_form, HOW_MANY), answers)
        await press.bot.entries.add(press.interaction, rules, secret=self.secret, **values)


class AddSaved(Control, tag="gm.add"):
    game: str
    secret: bool
    name: str = ""

    async def handle(self, press: Press) -> None:
        await press.bot.entries.add_saved(press.interaction, self.name, 1, self.secret, self.game)


class Paste(Dialog, tag="gm.paste"):
    secret: bool
    count: int = 1

    def form(self, table: Table) -> Form:
        stat_block_reader(table)
        block = Box("block", "Stat block", "paragraphs", help="From its name down to its abilities and skills")
        title = "Add from a stat block, in secret" if self.secret else "Add from a stat block"
        return Form(title, self, (block, *forms.boxes((HOW_MANY,))), {HOW_MANY.key: [str(self.count)]})

    async def submit(self, press: Press, answers: Answers) -> None:
        count = forms.read((HOW_MANY,), answers).get(HOW_MANY.key, self.count)
        await press.bot.entries.paste(press.interaction, "".join(answers["block"]), count, self.secret)


class BringParty(Control, tag="gm.party"):
    async def handle(self, press: Press) -> None:
        await press.bot.parties.bring(press.interaction)


class UpdateHere(Control, tag="saved.update"):
    """Gives creatures in play the numbers of a saved character."""

    who: Mark
    game: str
    name: str

    async def handle(self, press: Press) -> None:
        await press.bot.entries.update_from_saved(press.interaction, self.who, self.game, self.name)


JOIN = Button("Join", Join(), "success")
PARTY = Button("Bring in last time's party", BringParty())


def stat_block_reader(table: Table) -> Callable[[str], Reading[Fixed]]:
    table.require_running()
    table.actor.require_gm("add creatures")
    if not table.rules.stat_block:
        raise Refusal(f"I read no stat blocks of {table.rules.title}.", "**Add**, in your panel, takes the numbers.")
    return table.rules.stat_block


def bring_in(rules: AnyRuleSet, character: Character, table: Table | None) -> Button | None:
    """The button that joins with it, or gives its numbers to those who are here under its name."""
    playable = table.roster.playable(table.actor) if table and not table.snapshot.ended else []
    here = [creature for creature in playable if table and _is_from(character, creature, table.actor.seat)]
    if not table or not here:
        join = Button(f"Join as {character.name}", JoinAs(character.game, character.name), "success")
        return join if rules.party.among([character]) else None
    if outdated := [creature for creature in here if creature.sheet != character.sheet]:
        update = UpdateHere(table.mark(outdated), character.game, character.name)
        return Button(f"Update {character.name} in this encounter", update, "success")
    return None


def _is_from(character: Character, creature: Creature, seat: int) -> bool:
    if type(creature.sheet) is not type(character.sheet):
        return False
    if creature.party:
        return creature.owner == seat and key(character.name) in (key(creature.name), key(creature.saved_as))
    return creature.owner is None and key(character.name) in (key(creature.name), base_of(creature.name))


def _joining(table: Table, characters: Sequence[Character]) -> Screen:
    """The newest take one tap."""
    game, newest, older = table.rules.key, characters[:_ONE_TAP], characters[_ONE_TAP:]
    menus = (
        (Menu("Another saved character", JoinAs(game), "name", name_options([each.name for each in older])),)
        if older
        else ()
    )
    rest = "\n-# For older ones, use `/character join`." if len(older) > MENU_LIMIT else ""
    buttons = in_rows(
        *(bring_in(table.rules, character, table) for character in newest), Button("New character", JoinForm(game))
    )
    return Screen(f"👋 Who joins?{rest}", (*buttons, *menus, (back(),)))


def _adding(rules: AnyRuleSet, characters: Sequence[Character]) -> Screen:
    text = "👥 What enters? The table hears nothing of a secret creature until it is revealed."
    rows: list[Row] = [
        (Button("New", AddForm(rules.key, False), "primary"), Button("New, in secret", AddForm(rules.key, True)))
    ]
    rows += in_rows(*rules.ways_to_add)
    if rules.stat_block:
        rows.append((Button("Paste a stat block", Paste(False)), Button("Paste, in secret", Paste(True))))
    if characters:
        text += " For several copies of a saved one, or for older ones, use `/gm add`."
        options = name_options([character.name for character in characters])
        rows.append(Menu("Add a saved creature", AddSaved(rules.key, False), "name", options))
        rows.append(Menu("Add a saved creature in secret", AddSaved(rules.key, True), "name", options))
    return Screen(text, (*rows, (PARTY, back())))
