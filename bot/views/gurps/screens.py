"""The players' screens in GURPS."""

from functools import lru_cache, partial

from bot.views.controls import Button, Link, Picture, Prompt, Screen, in_rows, sole
from bot.views.gurps import charts
from bot.views.gurps.words import features, span, yards
from bot.views.text import bold, columns, percent, signed
from bot.views.words import confide
from rules.creature import names_of
from rules.gurps.contest import rolled
from rules.gurps.odds import ASSUMED_PERCEPTION, Forecast
from rules.gurps.state import Figure, Gurps, Intent, Roll, Sheet

_INTENTS: dict[Intent, str] = {
    "approach": "Sneak",
    "hold": "Hold still",
    "stay-behind": "Stay behind",
    "withdraw": "Withdraw",
    "hold-active": "Hold, but busy",
}


@lru_cache(maxsize=512)
def intent_button(intent: Intent, who: str = "") -> Button:
    return Button(
        _INTENTS[intent],
        Link("gurps.sneak", intent, who=who),
        "primary" if intent == "approach" else "secondary",
    )


def sheet(sheet: Sheet) -> str:
    facts = [f"Perception {sheet.perception}"]
    if sheet.stealth is not None:
        facts.insert(0, f"Stealth {sheet.stealth}")
        facts.append(f"encumbrance {sheet.encumbrance}")
    return ", ".join(facts + ["Discriminatory Smell"] * sheet.smell)


def own(figure: Figure) -> str:
    where = f"at {yards(figure.distance)}" if figure.distance else "not sneaking yet"
    status = "" if figure.status == "unseen" else f" · {figure.status.upper()}"
    text = f"{bold(figure.name)}: {where}{status}"
    if figure.roll and not figure.pending:
        text += " · staying behind"
    if roll := figure.pending:
        plan = f", committed to {yards(roll.to)}" if roll.to else ""
        text += f"\n{confide(rolled(figure, roll))}{plan}"
    return f"{text}\n-# {sheet(figure.sheet)}"


def prompt(game: Gurps, figures: list[Figure]) -> Prompt:
    who = sole(names_of(figures))
    deciding = [(figure, figure.roll) for figure in figures if figure.roll and not figure.roll.committed]
    if deciding and not who:
        return Prompt(rows=((Button("Move…", Link("gurps.moving"), "primary"),),))
    if deciding:
        return _gamble(game, *deciding[0])
    free = [
        each for each in figures if not each.pending and each.status != "detected" and each.sheet.stealth is not None
    ]
    if figures and not free:
        return Prompt()
    buttons = [intent_button(intent, who) for intent in _INTENTS]
    at_arms_length = bool(who) and free[0].distance == 1
    return Prompt(rows=(tuple(buttons[at_arms_length:4]),), more=(buttons[4],))


def chart(game: Gurps, figure: Figure) -> Screen:
    """The gamble again, with its curve."""
    roll = figure.pending
    if roll is None or roll.committed:
        return Screen(f"{bold(figure.name)} has no move to choose.", prompt(game, [figure]).rows)
    gamble, forecast = _gamble(game, figure, roll), _forecast(game, figure, roll)
    alt = "The chance of staying undetected along the way, for three levels of Perception. The message has the figures."
    picture = Picture(partial(charts.risk, forecast), alt)
    return Screen(f"{confide(rolled(figure, roll))}\n{gamble.text}", gamble.rows, picture)


def _forecast(game: Gurps, figure: Figure, roll: Roll) -> Forecast:
    return Forecast(figure.margin(roll), roll, figure.distance or 1, game.terrain_of(figure))


def _gamble(game: Gurps, figure: Figure, roll: Roll) -> Prompt:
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
    link = Link("gurps.move", who=figure.name)
    moves = [Button(yards(to), link._replace(arg=f"{forecast.start},{to}"), "primary") for to in choices]
    other = Button("Other…", Link("gurps.moving", str(forecast.start), who=figure.name))
    return Prompt("\n".join(lines), in_rows(*moves, other, Button("Chart", Link("gurps.chart", who=figure.name))))
