"""Where each sneaker will be stopped, and the sealed rolls behind that, for the GM."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from bot.games.gurps import charts
from bot.games.gurps.words import describe, features, span, stretches, yards
from bot.views import effects, reach
from bot.views.canvas import Key
from bot.views.text import PAGE_LIMIT, flagged, signed, trim, words
from bot.views.widgets import Picture, Screen
from bot.views.words import secret_words
from rules.core.creature import alike
from rules.gurps.contest import rolled
from rules.gurps.game import Gurps
from rules.gurps.state import SMELL, STILLNESS, Figure, Roll, awaited
from rules.gurps.terrain import legs
from rules.gurps.walk import Danger, dangers, first_detection, stopped_at, watches

_LANES = 6


def view(game: Gurps, focus: Sequence[Figure]) -> Iterator[str]:
    groups = game.open_groups()
    for group in groups:
        rolls = [(sneaker, sneaker.roll) for sneaker in group if sneaker.roll]
        shown = [
            (each, roll)
            for each, roll in rolls
            if not focus or not set(focus).isdisjoint([each, *game.observers(each)])
        ]
        for sneaker, roll in shown:
            yield _fate(game, sneaker, roll)
        yield f"⏳ The contest waits for {flagged(awaited(group))}."
        sealed = {
            (observer, roll.sealed[observer.batch]): None for each, roll in shown for observer in game.observers(each)
        }
        yield from _dice("🔒", list(sealed))
        for sneaker, roll in shown:
            yield from _working(game, sneaker, roll)
    if not groups:
        yield "No contest is open."
    yield from _dice(
        "🔒 Next,", [(each, game.given[each.batch]) for each in game.roster.creatures if each.batch in game.given]
    )
    yield from reach.rulings(game, focus)
    same = alike(focus or game.roster.creatures, lambda each: (_facts(game, each), each.party))
    for (facts, _), group in same.items():
        yield f"-# {flagged(group)}: {facts}"


def _fate(game: Gurps, sneaker: Figure, roll: Roll) -> str:
    """The yard at which it will be stopped, which is what the GM has to know."""
    start, watching = sneaker.distance or 1, watches(game, sneaker, roll)
    goal = roll.to or roll.farthest(start)
    stop = stopped_at(game, sneaker, roll, goal)
    if stop == start:
        fate = f"will be **detected where it stands**, at {yards(start)}"
    elif stop:
        fate = f"will be **stopped at {yards(stop)}**" + ("" if roll.to else ", if it goes that far")
    else:
        fate = "will **not be detected**" + (f" on the way to {yards(goal)}" if roll.intent == "approach" else "")
    lurking = [watch for watch in watching if watch.secret]
    if sensed := first_detection(game, sneaker, roll, stop or goal, lurking):
        fate += f". A secret observer will detect it at {yards(sensed)}, and will not stop it"
    return f"👣 {flagged([sneaker])} {fate}."


def _dice(icon: str, rolls: list[tuple[Figure, int]]) -> Iterator[str]:
    same = alike(rolls, lambda each: (each[0].perception, each[1]))
    for (level, dice), group in same.items():
        observers = flagged([observer for observer, _ in group])
        yield f"{icon} {observers}: Perception {level}, rolled {dice}, **margin {signed(level - dice)}**"


def _working(game: Gurps, sneaker: Figure, roll: Roll) -> Iterator[str]:
    plan = f" to {yards(roll.to)}" if roll.to else ""
    yield f"{secret_words(rolled(sneaker, roll))}; {words(roll.intent)} from {yards(sneaker.distance or 1)}{plan}"
    for danger in _worst(game, sneaker, roll):
        stretch = danger.leg.stretch
        parts = [f"{features(stretch)} {signed(stretch.modifier)}"]
        if roll.intent in STILLNESS or roll.speed > 1:
            pace = words(roll.intent) if roll.intent in STILLNESS else "speed"
            parts.append(f"{pace} {signed(roll.modifier(stretch) - stretch.modifier)}")
        if danger.observers[0].sheet.smell and not stretch.downwind:
            parts.append(f"smell {signed(SMELL)}")
        margin = f"margin {signed(danger.margin)} ({'; '.join(parts)})"
        yield f"↳ {span(danger.leg)}, {margin}, against {flagged(danger.observers)}: {_verdict(danger)}"
    ties = (danger for danger in dangers(game, sneaker, roll) if danger.lost_by == 0)
    for leg, tied in alike(ties, lambda danger: danger.leg).items():
        observers = [observer for danger in tied for observer in danger.observers]
        yield f"↳ ❓ {span(leg)}, a tie with {flagged(observers)}: it is noticed there, if it is not detected"


def _worst(game: Gurps, sneaker: Figure, roll: Roll) -> list[Danger]:
    """On each leg, the known observers who detect from farthest off. Only those can stop it."""
    known = [danger for danger in dangers(game, sneaker, roll) if not danger.observers[0].secret]
    return [max(group, key=lambda danger: danger.distance) for group in alike(known, lambda each: each.leg).values()]


def _verdict(danger: Danger) -> str:
    near, far = sorted((danger.leg.first, danger.leg.last))
    if int(danger.distance) < near:
        return "safe"
    return (
        "detected on any yard of it"
        if danger.distance >= far
        else f"detected at {yards(int(danger.distance))} or closer"
    )


def _facts(game: Gurps, figure: Figure) -> str:
    facts = [describe(figure.sheet)]
    facts += [f"at {yards(figure.distance)}, {figure.status}"] if figure.distance else []
    facts += [] if figure.party or figure.on_post else ["not observing"]
    facts += [f"{yards(figure.farther)} farther"] if figure.farther else []
    patrolled = (sneaker for sneaker in game.roster.party() if sneaker.id in figure.behind) if figure.behind else ()
    for farther, sneakers in alike(patrolled, figure.farther_from).items():
        facts.append(f"since a patrol, {farther:,} yd farther for {flagged(sneakers)}")
    facts += [f"own terrain: {stretches(figure.terrain)}"] if figure.terrain else []
    return " · ".join(facts) + effects.listed(figure)


def picture(game: Gurps, page: int) -> tuple[Screen, int]:
    """A lane for each sneaker, a few to a page, and how many pages there are."""
    sneakers = sorted(game.sneakers(), key=lambda sneaker: (not sneaker.party, sneaker.secret))
    if not sneakers:
        return Screen("There is nothing to draw until someone sneaks."), 1
    pages = ceil(len(sneakers) / _LANES)
    key = Key()
    lanes, lines = [], ["**The approach**, from the sealed rolls."]
    for sneaker in sneakers[min(page, pages - 1) * _LANES :][:_LANES]:
        start, roll = sneaker.distance or 1, sneaker.roll if sneaker.roll and sneaker.roll.contest else None
        worst = {danger.leg: danger.distance for danger in _worst(game, sneaker, roll)} if roll else {}
        label, tag = key.label((sneaker.name,))
        lanes.append(charts.Lane(label, start, legs(game.terrain_of(sneaker), start, 1), worst))
        lines.append(tag + (_fate(game, sneaker, roll) if roll else f"👣 {flagged([sneaker])} has no roll yet."))
    alt = "Each sneaker's way to the observers, with the yards where it would be detected. The message has the figures."
    return Screen(trim(lines, PAGE_LIMIT, "`/gm view`"), picture=Picture(partial(charts.approach, lanes), alt)), pages
