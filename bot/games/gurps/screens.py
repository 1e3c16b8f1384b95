"""The players' screens and controls in GURPS."""

from collections.abc import Sequence
from functools import partial

from bot.games.gurps import charts
from bot.games.gurps.rulings import START, about_the_post, distance_box
from bot.games.gurps.words import describe, features, span, yards
from bot.referee.table import Table
from bot.views import effects, forms
from bot.views.controls import Action, Answers, Dialog, Home, Lookup, Press
from bot.views.refusals import next_step
from bot.views.text import bold, columns, percent, signed
from bot.views.widgets import Button, Buttons, Form, Picture, Prompt, Screen, back, in_rows
from bot.views.words import secret_words, summons_buttons
from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.core.refusal import Stale
from rules.gurps import actions, events
from rules.gurps.contest import rolled
from rules.gurps.game import Gurps
from rules.gurps.odds import ASSUMED_PERCEPTION, Forecast
from rules.gurps.state import SPEED, Figure, Intent, Roll
from rules.gurps.terrain import IN_YARDS, YARDS

_INTENTS: dict[Intent, str] = {
    "approach": "Sneak",
    "hold": "Hold still",
    "stay-behind": "Stay behind",
    "withdraw": "Withdraw",
    "hold-active": "Hold, but busy",
}
_ALONG = Question("along", bool, Ask("The rest of the party starts here too", "", box="Who comes along?"), False)
_MOVE = (
    Question("to", int, Ask("Move to", "Yards from the nearest observer to stop at", YARDS, units=IN_YARDS)),
    Question(
        "speed", int, Ask("Speed", "Yards a second. Each above 1 is −1", SPEED, "1", units=(*IN_YARDS, "yd/s")), 1
    ),
)


class Sneak(Action, tag="gurps.sneak"):
    intent: Intent
    who: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return actions.sneak(table.playing(Gurps), table.actor, self.who, self.intent)

    async def handle(self, press: Press) -> None:
        try:
            await super().handle(press)
        except actions.DistanceNeeded as need:
            await SneakFrom(self.intent, need.who).open(press)


class SneakFrom(Dialog, tag="gurps.sneak.from"):
    intent: Intent
    who: Mark

    def form(self, table: Table) -> Form:
        game = table.playing(Gurps)
        leaders = game.roster.acting(table.actor, self.who)
        others = [figure for figure in actions.unplaced(game) if figure not in leaders]
        if not others or not all(leader.party for leader in leaders):
            return Form("Where do you start?", self, (distance_box(leaders),))
        return Form("Where do you start?", self, forms.boxes((*START, _ALONG)), {_ALONG.key: [_ALONG.key]})

    async def submit(self, press: Press, answers: Answers) -> None:
        values = forms.read((*START, _ALONG), answers)
        alone = not values.get(_ALONG.key)
        await press.play(Gurps, actions.sneak, self.who, self.intent, values["distance"], alone=alone)


class GoAlone(Action, tag="gurps.alone"):
    who: Mark
    situation: str

    def act(self, table: Table) -> Outcome:
        return actions.go_alone(table.playing(Gurps), table.actor, self.who, self.situation)


class Move(Action, tag="gurps.move"):
    who: Mark
    situation: str
    to: int

    def act(self, table: Table) -> Outcome:
        return actions.move(table.playing(Gurps), table.actor, self.who, self.to, situation=self.situation)


class OtherMove(Dialog, tag="gurps.move.other"):
    who: Mark
    situation: str = ""
    """Empty for several sneakers, who may stand apart."""

    def form(self, table: Table) -> Form:
        return Form("Commit to a move", self, forms.boxes(_MOVE))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Gurps, actions.move, self.who, situation=self.situation, **forms.read(_MOVE, answers))


class Chart(Lookup, tag="gurps.chart"):
    """The choice of move again, with a picture of its odds."""

    who: Mark

    def show(self, table: Table) -> Screen:
        game = table.playing(Gurps)
        [figure] = game.roster.acting(table.actor, self.who)
        roll = figure.pending
        if roll is None or roll.committed:
            raise Stale(f"{figure.name} has no move to choose.")
        choice = _choice_of_move(game, figure, roll, self.who)
        alt = "The chance of staying undetected on the way, for three levels of Perception. The text has the figures."
        picture = Picture(partial(charts.risk, _forecast(game, figure, roll)), alt)
        buttons = in_rows(*(button for button in choice.likely if button.control != self), back(self.who))
        return Screen(f"{secret_words(rolled(figure, roll))}\n{choice.text}", buttons, picture)


@next_step.register
def _needs_ruling(refusal: actions.NeedsRuling) -> Prompt:
    return Prompt("The GM can change that with `/gurps set`.")


@next_step.register
def _no_roll(refusal: actions.NoRoll) -> Prompt:
    return Prompt("Roll first, with `/gurps sneak`.")


@next_step.register
def _roll_pending(refusal: actions.RollPending) -> Prompt:
    return Prompt(likely=(Button("Show the roll", Home(refusal.who), "primary"),))


@summons_buttons.register
def _set_out(event: events.Waiting | events.Started) -> Buttons:
    return FIRST_CHOICES if event.seats else ()


def intent_button(intent: Intent, who: Mark = NOBODY) -> Button:
    return Button(_INTENTS[intent], Sneak(intent, who), "primary" if intent == "approach" else "secondary")


FIRST_CHOICES = (intent_button("approach"), intent_button("hold"), intent_button("stay-behind"))


def standing(game: Gurps, figure: Figure) -> str:
    where = f"at {yards(figure.distance)}" if figure.distance else "not sneaking yet"
    status = "" if figure.status == "unseen" else f" · {figure.status.upper()}"
    text = f"{bold(figure.name)}: {where}{status}"
    if figure.roll and not figure.pending:
        text += " · staying behind"
    if roll := figure.pending:
        plan = f", committed to {yards(roll.to)}" if roll.to else ""
        text += f"\n{secret_words(rolled(figure, roll))}{plan}"
    return f"{text}\n-# {describe(figure.sheet)}{effects.listed(figure)}"


def prompt(game: Gurps, actor: Actor, figures: Sequence[Figure], who: Mark) -> Prompt:
    sneaking = _sneaking(game, figures, who)
    return sneaking._replace(likely=sneaking.likely + about_the_post(game, actor, figures, who))


def _sneaking(game: Gurps, figures: Sequence[Figure], who: Mark) -> Prompt:
    deciding = [(figure, figure.roll) for figure in figures if figure.roll and not figure.roll.committed]
    if deciding and len(figures) > 1:
        return Prompt(likely=(Button("Move…", OtherMove(who), "primary"),))
    if deciding:
        return _choice_of_move(game, *deciding[0], who)
    free = [
        each for each in figures if not each.pending and each.status != "detected" and each.sheet.stealth is not None
    ]
    if all(figure.pending for figure in figures):
        return Prompt(likely=(Button("Go on without them", GoAlone(who, actions.wait_digest(game, figures))),))
    if not free:
        return Prompt()
    intents: list[Intent] = ["approach", "hold", "stay-behind", "withdraw"]
    if any(figure.distance == YARDS.low for figure in free):
        intents.remove("approach")
    return Prompt(
        likely=tuple(intent_button(intent, who) for intent in intents), more=(intent_button("hold-active", who),)
    )


def _forecast(game: Gurps, figure: Figure, roll: Roll) -> Forecast:
    return Forecast(figure.margin(roll), roll, figure.distance or 1, game.terrain_of(figure))


def _choice_of_move(game: Gurps, figure: Figure, roll: Roll, who: Mark) -> Prompt:
    forecast = _forecast(game, figure, roll)
    choices = forecast.choices()
    # With many stretches their names would crowd out the odds, and the tracker has them.
    brief = len(forecast.ahead) > 4
    lines = ["How far off you are detected, if the observer makes its roll exactly:"]
    for leg, modifier, estimate in forecast.ahead:
        what = "" if brief else f"{features(leg.stretch)}, "
        lines.append(f"↳ {span(leg)} ({what}{signed(modifier)}): **{yards(estimate)}**")
    lines.append("Your chance of getting there undetected at 1 yd a second, by its Perception:")
    head = ["Per", *map(str, ASSUMED_PERCEPTION)]
    lines.append(columns([head, *([yards(to), *map(percent, forecast.chances(to))] for to in choices)]))
    moves = [Button(yards(to), Move(who, figure.situation, to), "primary") for to in choices]
    return Prompt(
        "\n".join(lines), (*moves, Button("Other…", OtherMove(who, figure.situation)), Button("Chart", Chart(who)))
    )
