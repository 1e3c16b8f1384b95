"""The tracker and the players' screens in GURPS."""

from collections.abc import Iterator
from functools import partial

from bot.views.controls import Button, Field, Form, Link, Picture, Prompt, Rows, Screen, in_rows, sole
from bot.views.desk import COUNT, GM, JOIN, ME, NAME
from bot.views.gurps import charts
from bot.views.gurps.words import features, span, terrain, yards
from bot.views.text import bold, columns, percent, roll_call, signed, words
from bot.views.words import confide
from rules.actor import Actor
from rules.creature import alike, names_of
from rules.gurps.contest import rolled
from rules.gurps.odds import ASSUMED_PERCEPTION, Forecast
from rules.gurps.state import Board, Figure, Gurps, Intent, Roll, Sheet, Standing
from rules.gurps.terrain import GROUND, SCREEN

COLOUR = 0x2F9E6B
GROUNDS = {words(ground).capitalize(): ground for ground in GROUND}
SCREENS = {words(screen).capitalize(): screen for screen in SCREEN}

_INTENTS: dict[Intent, str] = {
    "approach": "Sneak",
    "hold": "Hold still",
    "stay-behind": "Stay behind",
    "withdraw": "Withdraw",
    "hold-active": "Hold, but busy",
}


def _intent_button(intent: Intent, who: str = "") -> Button:
    return Button(
        _INTENTS[intent],
        Link("gurps.sneak", intent, who=who),
        "primary" if intent == "approach" else "secondary",
    )


TRACKER_ROWS: Rows = (
    (_intent_button("approach"), _intent_button("hold"), _intent_button("stay-behind")),
    (JOIN, ME, GM),
)

JOIN_FORM = Form(
    "Join the encounter",
    Link("gurps.join"),
    (
        NAME,
        Field("stealth", "Stealth, before encumbrance", "Empty if untrained", required=False),
        Field("perception", "Perception", "Your IQ, else 10", required=False),
        Field("encumbrance", "Encumbrance level, 0 to 4", "0", required=False),
        Field("attributes", "DX and IQ, if untrained", "12 10", required=False),
    ),
)
ADD_FORM = Form(
    "Add creatures",
    Link("gurps.add"),
    (
        NAME,
        Field("perception", "Perception", "11"),
        Field("stealth", "Stealth, if it sneaks", required=False),
        COUNT,
        Field("smell", "Senses", required=False, options=("Discriminatory Smell",)),
    ),
)
_TERRAIN_FORM = Form(
    "Describe one stretch",
    Link("gurps.terrain"),
    (
        Field("ground", "Ground", "Ordinary", options=tuple(GROUNDS)),
        Field("screen", "Screen", "None", options=tuple(SCREENS)),
        Field("air", "Sound and wind", required=False, options=("Silent", "Downwind")),
        Field("extra", "Any other modifier", "0", required=False),
        Field("inside", "Only closer than, in yards", "Empty for the outer stretch", required=False),
    ),
)


def terrain_form(game: Gurps, actor: Actor) -> Form:
    actor.require_gm("set the terrain")
    return _TERRAIN_FORM


def distance_form(intent: str, who: str) -> Form:
    field = Field("distance", "Yards to the nearest observer", "20")
    return Form("Where do you start?", Link("gurps.placed", intent, who=who), (field,))


def move_form(link: Link) -> Form:
    speed = Field("speed", "Yards a second (−1 for each above 1)", "1", required=False)
    return Form("Commit to a move", link._replace(action="gurps.moved"), (Field("to", "Move to, in yards"), speed))


def tracker(board: Board) -> Iterator[str]:
    stretches = "; ".join(terrain(stretch) for stretch in reversed(board.terrain))
    yield f"🌲 Terrain: {stretches or 'ordinary ground'}"
    for party, heading in ((True, "**Party**"), (False, "**Others**")):
        side = [standing for standing in board.standings if standing.party == party]
        if side:
            yield heading
        for (icon, facts), group in alike(side, _standing).items():
            yield f"{icon} {roll_call(names_of(group))}{facts}"
    if board.waiting_for:
        yield f"⏳ Waiting for {roll_call(board.waiting_for)}"


def _standing(standing: Standing) -> tuple[str, str]:
    facts = [yards(standing.distance)] if standing.distance else []
    if standing.status != "unseen":
        facts.append(standing.status.upper())
    if standing.intent == "stay-behind":
        facts.append("staying behind")
    elif standing.intent:
        facts.append("committed" if standing.committed else "choosing a move")
    if standing.terrain:
        facts.append("own terrain: " + "; ".join(map(terrain, reversed(standing.terrain))))
    icons = {"detected": "🚨", "noticed": "❓", "unseen": "👣" if standing.distance else "▫️"}
    return icons[standing.status], "".join(f" · {fact}" for fact in facts)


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
    buttons = [_intent_button(intent, who) for intent in _INTENTS]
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
