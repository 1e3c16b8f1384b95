"""The players' screens and controls in Crytures.

For a character, a button on the tracker only asks. The private one that acts carries the creature's count of deeds, so
that it is stale once the creature has done something else.
"""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from bot.games.crytures.words import actions_left, describe
from bot.referee.table import Table
from bot.views import forms
from bot.views.aiming import Aim
from bot.views.controls import Action, Answers, Control, Dialog, Home, Lookup, Press
from bot.views.refusals import next_step
from bot.views.text import bold, columns, percent, plural
from bot.views.widgets import Button, Buttons, Form, Prompt, Screen, back, in_rows
from bot.views.words import summons_buttons
from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.core.refusal import Stale
from rules.crytures import actions, rulings
from rules.crytures.actions import Turn
from rules.crytures.events import TurnBegan
from rules.crytures.game import Crytures
from rules.crytures.pool import chance
from rules.crytures.state import DISTRACTION_DIFFICULTY, Figure, Position, Result, Sheet

_DIFFICULTIES = (4, 6, 8, 10)
"""What a player's odds are worked out against, whatever the real one is."""
_AGAINST = [f"vs {difficulty}" for difficulty in _DIFFICULTIES]
_THROW = (
    Question("direction", str, Ask("Which way?", "The table is told", example="towards the stables"), None),
    Question("item", str, Ask("What do you throw?", "It is spent either way", example="a pebble"), None),
)


class _Deed(Control):
    who: Mark
    deeds: int

    @property
    def turn(self) -> Turn:
        return Turn(self.who, deeds=self.deeds)


class AskMove(Lookup, tag="crytures.move.ask"):
    who: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        figure, sheet, who = _on_turn(table, Turn(self.who), sneaking=True)
        spaces = range(1, sheet.speed + 1)
        buttons = (Button(plural(count, "space"), Move(who, figure.deeds, count), "primary") for count in spaces)
        return Screen(f"👣 How far does {bold(figure.name)} move? {_odds(sheet)}", in_rows(*buttons, back(who)))


class Move(_Deed, Action, tag="crytures.move"):
    spaces: int

    def act(self, table: Table) -> Outcome:
        return actions.move(table.playing(Crytures), table.actor, self.turn, self.spaces)


class Distract(Dialog, tag="crytures.distract"):
    who: Mark = NOBODY
    deeds: int = 0

    def form(self, table: Table) -> Form:
        figure, sheet, who = _on_turn(table, Turn(self.who), sneaking=True)
        odds = percent(chance(sheet.distraction_dice, DISTRACTION_DIFFICULTY, 1))
        return Form(f"Distraction: {odds} to succeed", Distract(who, figure.deeds), forms.boxes(_THROW))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Crytures, actions.distract, Turn(self.who, deeds=self.deeds), **forms.read(_THROW, answers))


class AskFreeze(Lookup, tag="crytures.freeze.ask"):
    who: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        figure, sheet, who = _on_turn(table, Turn(self.who), sneaking=True)
        odds = columns([_AGAINST, [percent(chance(sheet.freeze_dice, difficulty, 1)) for difficulty in _DIFFICULTIES]])
        text = f"🧊 A good Freeze lets {bold(figure.name)} end this turn exposed. The chance, by Difficulty:\n{odds}"
        return Screen(text, in_rows(Button("Freeze", Freeze(who, figure.deeds), "primary"), back(who)))


class Freeze(_Deed, Action, tag="crytures.freeze"):
    def act(self, table: Table) -> Outcome:
        return actions.freeze(table.playing(Crytures), table.actor, self.turn)


class Attack(_Deed, Action, tag="crytures.attack"):
    targets: Mark
    result: Result

    def act(self, table: Table) -> Outcome:
        return actions.attack(table.playing(Crytures), table.actor, self.turn, self.targets, self.result)


class AskPosition(Lookup, tag="crytures.end.ask"):
    who: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        figure, _, who = _on_turn(table, Turn(self.who), sneaking=False)
        end = partial(EndTurn, who, figure.deeds)
        risky = actions.starts_combat(table.playing(Crytures), figure, "exposed")
        buttons = in_rows(
            Button("In Cover", end("cover"), "primary"),
            Button("Obscured", end("obscured"), "primary"),
            Button("Exposed", AskExposed(who, figure.deeds) if risky else end("exposed")),
            back(who),
        )
        return Screen(f"⏹️ Where does {bold(figure.name)} end the turn?", buttons)

    async def handle(self, press: Press) -> None:
        """On the tracker it is for whoever has the turn. The GM's ends in no position, so there is nothing to ask."""

        async def end_or_ask(table: Table) -> Screen:
            game = table.playing(Crytures)
            if not rulings.has_the_turn(game, table.actor):
                return self.show(table)
            return await press.bot.referee.record(press.interaction, table, rulings.next_turn(game, table.actor))

        await (super().handle(press) if self.who else press.bot.referee.change(press.interaction, end_or_ask))


class AskExposed(_Deed, Lookup, tag="crytures.exposed"):
    def show(self, table: Table) -> Screen:
        figure, _, who = _on_turn(table, self.turn, sneaking=False)
        confirm = Button("Yes, start combat", EndTurn(who, self.deeds, "exposed", warned=True), "danger")
        text = f"🚨 If {bold(figure.name)} ends the turn exposed, the enemies become Aware and combat begins. Go on?"
        return Screen(text, in_rows(confirm, Button("Back", AskPosition(who))))


class EndTurn(_Deed, Action, tag="crytures.end"):
    position: Position
    warned: bool = False

    def act(self, table: Table) -> Outcome:
        figure, _, _ = _on_turn(table, self.turn, sneaking=False)
        if actions.starts_combat(table.playing(Crytures), figure, self.position) and not self.warned:
            raise Stale("Things have changed, and ending the turn exposed would now start combat.")
        return actions.end_turn(table.playing(Crytures), table.actor, self.turn._replace(end=self.position))


class TakeTurn(Lookup, tag="crytures.turn"):
    """Opens whoever has the turn, if the presser plays them."""

    def show(self, table: Table) -> Screen:
        current = table.playing(Crytures).current()
        own = [figure for figure in current if figure in table.roster.playable(table.actor)]
        return Home(table.mark(own)).show(table)


@summons_buttons.register
def _take_turn(event: TurnBegan) -> Buttons:
    return (Button("Take your turn", TakeTurn()),)


@next_step.register
def _not_begun(refusal: actions.NotBegun) -> Prompt:
    return Prompt("The GM starts the first round with `/crytures begin`.")


@next_step.register
def _enemys_turn(refusal: actions.EnemysTurn) -> Prompt:
    return Prompt("The GM ends its turn with `/crytures next`.")


def turn_buttons(who: Mark = NOBODY, combat: bool = False) -> Buttons:
    sneaking = (
        Button("Move", AskMove(who), "primary"),
        Button("Distract", Distract(who)),
        Button("Freeze", AskFreeze(who)),
    )
    always = (Button("Attack", Aim(who)), Button("End turn", AskPosition(who)))
    return always if combat else sneaking + always


def standing(game: Crytures, figure: Figure) -> str:
    initiative = f"Initiative {figure.initiative}" if figure.placed else "no Initiative yet"
    text = f"{bold(figure.name)}: {initiative}{' · frozen' if figure.frozen else ''}\n-# {describe(figure.sheet)}"
    return f"{text}\n{_odds(figure.sheet)}" if isinstance(figure.sheet, Sheet) and game.state != "aware" else text


def prompt(game: Crytures, actor: Actor, figures: Sequence[Figure], who: Mark) -> Prompt:
    if not any(figure.party for figure in figures):
        return Prompt(more=(Button("Attack", Aim(who)),) if game.round else ())
    if len(figures) > 1 or not game.may_act(figure := figures[0]):
        return Prompt()
    left = f"-# {bold(figure.name)}: {actions_left(figure.majors, figure.minors)}."
    return Prompt(left, turn_buttons(who, game.state == "aware"))


def attacks(game: Crytures, actor: Actor, attackers: Sequence[Figure], who: Mark, targets: Mark) -> Prompt:
    if attackers[0].party or not game.round:
        actions.on_turn(game, actor, Turn(who), sneaking=False)
    attack = partial(Attack, who, attackers[0].deeds, targets)
    return Prompt(
        "-# What was rolled at the table?",
        tuple(Button(result.title(), attack(result), "success") for result in get_args(Result)),
    )


def _on_turn(table: Table, turn: Turn, *, sneaking: bool) -> tuple[Figure, Sheet, Mark]:
    figure, sheet = actions.on_turn(table.playing(Crytures), table.actor, turn, sneaking=sneaking)
    return figure, sheet, table.mark([figure])


def _odds(sheet: Sheet) -> str:
    rows = (
        [str(spaces), *(percent(chance(sheet.move_dice, difficulty, spaces)) for difficulty in _DIFFICULTIES)]
        for spaces in range(1, sheet.speed + 1)
    )
    dice = plural(sheet.move_dice, "die", "dice")
    return f"The chance of a clean Stealth Move with {dice}, by Difficulty:\n{columns([['Spaces', *_AGAINST], *rows])}"
