"""The screens and controls for going into hiding and coming out of it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from bot.referee.table import Table
from bot.spotting.placing import AskCover, Vanish, menu
from bot.spotting.playing import spotting
from bot.views import forms
from bot.views.aiming import Aim
from bot.views.controls import Action, Answers, Control, Dialog, Press
from bot.views.text import PAGE_LIMIT, flagged, trim
from bot.views.widgets import Button, Buttons, Form, Prompt, Screen, back, in_rows
from rules.core.marks import Mark
from rules.core.outcome import Outcome
from rules.core.questions import Questions, questions
from rules.spotting import hiding
from rules.spotting.attacks import attacks_made
from rules.spotting.rolls import Throw, may_bring_dice
from rules.spotting.state import Hider

_THROW = questions(Throw)
_BONUS = tuple(question for question in _THROW if question.key == "bonus")
_USUAL_KINDS = 2


class RollForm(Dialog):
    """Asks for a bonus, for the roller's own dice if those would be taken, and then the questions in `also_asks`."""

    title: ClassVar[str]
    also_asks: ClassVar[Questions] = ()
    who: Mark

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        raise NotImplementedError

    @property
    def may_be_blind(self) -> bool:
        return True

    def button(self, table: Table) -> Button:
        return Button("Bonus or own roll…" if self._takes_dice(table) else "Bonus…", self)

    def form(self, table: Table) -> Form:
        return Form(self.title, self, forms.boxes((_THROW if self._takes_dice(table) else _BONUS) + self.also_asks))

    def _takes_dice(self, table: Table) -> bool:
        rollers = table.roster.acting(table.actor, self.who)
        return may_bring_dice(spotting(table), table.actor, rollers, self.may_be_blind)

    async def submit(self, press: Press, answers: Answers) -> None:
        throw, values = Throw(**forms.read(_THROW, answers)), forms.read(self.also_asks, answers)
        await press.bot.referee.play(press.interaction, lambda table: self.roll(table, throw, values))


class Unhide(Action, tag="unhide"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return hiding.unhide(spotting(table), table.actor, self.who)


class StayHidden(Action, tag="stay"):
    who: Mark
    after: int

    def act(self, table: Table) -> Outcome:
        return hiding.stay_hidden(spotting(table), table.actor, self.who, self.after)


def before_rolling(table: Table, hiders: Sequence[Hider], again: Control, cover: str, *rolls: Button | None) -> Screen:
    """A menu that fills the `cover` of the control `again`, over the buttons that roll."""
    game = spotting(table)
    present = "With " + " or ".join(sorted({game.covers[game.cover_to_hide(hider)] for hider in hiders}))
    text = trim([f"🥷 {flagged(hiders)}: check the cover, then roll."], PAGE_LIMIT, "the list")
    return Screen(text, (menu(present, again, "cover", game.covers, cover), *in_rows(*rolls, back(table.mark(hiders)))))


def prompt(figures: Sequence[Hider], who: Mark, hide: Control, look: Button, rare: Buttons) -> Prompt:
    """What they can do next, given the game's way to hide and its way to look."""
    more = [Button("Cover", AskCover(who))]
    if any(figure.hidden for figure in figures):
        likely = (Button("Attack", Aim(who), "primary"), Button("Hide again", hide), look)
        more.append(Button("Stop hiding", Unhide(who)))
    else:
        likely = (Button("Hide", hide, "primary"), look, Button("Attack", Aim(who)))
    afterwards = after_attack(figures, who)
    return Prompt("", likely, tuple(more), afterwards + rare, afterwards)


def after_attack(figures: Sequence[Hider], who: Mark) -> Buttons:
    buttons = []
    if any(figure.can_hide_again for figure in figures):
        buttons.append(Button("Stay hidden", StayHidden(who, attacks_made(figures))))
    if any(figure.invisible for figure in figures):
        buttons.append(Button("End invisibility", Vanish(who, False)))
    return tuple(buttons)


def kinds_of_attack(controls: Mapping[str, Control]) -> Prompt:
    """The controls are by their labels, with the usual kinds first."""
    buttons = (
        Button(label, control, "success" if place < _USUAL_KINDS else "secondary")
        for place, (label, control) in enumerate(controls.items())
    )
    return Prompt("-# What kind of attack?", tuple(buttons))
