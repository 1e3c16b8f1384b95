"""The GM's view in 5e, the SRD's monsters, and the choice of edition."""

from collections.abc import Iterator, Sequence

from bot.games.dnd5e.screens import Hide
from bot.games.dnd5e.words import describe
from bot.referee.ruleset import Setting
from bot.referee.table import Aside, Table
from bot.spotting import gm
from bot.views import forms
from bot.views.choosing import some_of
from bot.views.controls import Action, Answers, Dialog, Press
from bot.views.entering import HOW_MANY
from bot.views.refusals import next_step
from bot.views.widgets import Button, Form, Prompt
from rules.core.actor import Actor
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.dnd5e import actions, monsters
from rules.dnd5e.state import Dnd5e, Edition, Figure

_MONSTER = (Question("name", str, Ask("Monster", "Its name in the SRD, or a part of it", example="goblin")), HOW_MANY)
_OFFERED = 15

EDITION = Setting(
    Question("edition", Edition, Ask("the edition", "5e: whose rules for hiding, and whose monsters. 2024 at first")),
    lambda table: table.playing(Dnd5e).edition,
    lambda table, edition, outcome: actions.set_edition(table.playing(Dnd5e), edition, outcome),
)


class AskMonster(Dialog, tag="5e.monster.ask"):
    secret: bool

    def form(self, table: Table) -> Form:
        table.actor.require_gm("add creatures")
        return Form(f"Add from the SRD{', in secret' if self.secret else ''}", self, forms.boxes(_MONSTER))

    async def submit(self, press: Press, answers: Answers) -> None:
        values = forms.read(_MONSTER, answers)
        await AddMonster(values.get("count", 1), self.secret, values["name"]).handle(press)


class AddMonster(Action, tag="5e.monster"):
    count: int
    secret: bool
    name: str

    def act(self, table: Table) -> Outcome:
        outcome = monsters.add(table.playing(Dnd5e), table.actor, self.name, self.count, self.secret)
        table.aside = Aside(f"-# From the SRD: {describe(outcome.subjects[0].sheet)}.")
        return outcome


FROM_THE_SRD = (Button("SRD monster", AskMonster(False), "primary"), Button("SRD monster, in secret", AskMonster(True)))


@next_step.register
def _which_monster(refusal: monsters.WhichMonster) -> Prompt:
    buttons = (Button(name, AddMonster(refusal.count, refusal.secret, name)) for name in refusal.names[:_OFFERED])
    return Prompt("If it is none of these, type more of its name." if refusal.names[_OFFERED:] else "", tuple(buttons))


def prompt(game: Dnd5e, actor: Actor) -> Prompt:
    """An ambusher that has failed to hide waits for the GM: for another try, or to be revealed."""
    shared = gm.prompt(game, actor)
    if not (failed := [each for each in game.roster.creatures if each.secret and each.fell_short]):
        return shared
    again = Button(f"Hide {some_of(failed)} again", Hide(game.roster.mark(actor, failed), "", ""), "primary")
    return shared._replace(likely=(again, *shared.likely))


def view(game: Dnd5e, focus: Sequence[Figure]) -> Iterator[str]:
    return gm.view(game, focus, gm.sums(game, focus), lambda figure: describe(figure.sheet))
