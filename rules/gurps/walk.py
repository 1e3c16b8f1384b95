"""One sneaker's way past the observers, once their rolls are sealed."""

from collections.abc import Iterable
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple

from rules.core.creature import alike, names_of
from rules.core.outcome import Outcome
from rules.gurps import events
from rules.gurps.size import detection_distance, loss_that_detects
from rules.gurps.state import Among, Figure, Roll
from rules.gurps.terrain import Leg, detected_at, legs

if TYPE_CHECKING:
    from rules.gurps.game import Gurps


class Watch(NamedTuple):
    """All about an observer that bears on a contest. Observers with equal watches are walked past once."""

    margin: int
    smell: bool
    farther: int
    secret: bool


Watches = dict[Watch, list[Figure]]
Margins = dict[bool, list[int]]
"""A sneaker's margin on each leg of its way, against those who can smell it and those who cannot."""


def watches(game: "Gurps", sneaker: Figure, roll: Roll, among: Among = None) -> Watches:
    def watch(observer: Figure) -> Watch:
        margin = observer.perception - roll.sealed[observer.batch]
        return Watch(margin, observer.sheet.smell, max(observer.farther_from(sneaker), 0), observer.secret)

    return alike(game.observers(sneaker, among), watch)


class Danger(NamedTuple):
    """The truth about one leg of a sneaker's way, against one group of observers."""

    leg: Leg
    observers: list[Figure]
    margin: int
    lost_by: int
    distance: float
    """In the sneaker's own yards, so less what the observers stand farther."""


def dangers(game: "Gurps", sneaker: Figure, roll: Roll) -> list[Danger]:
    """For the GM: where the sealed rolls would detect the sneaker, as far as its intent could take it."""
    start, watching = sneaker.distance or 1, watches(game, sneaker, roll)
    route, found = legs(game.terrain_of(sneaker), start, roll.farthest(start)), []
    margins = _margins(sneaker, roll, route)
    for number, leg in enumerate(route):
        for watch, observers in watching.items():
            own = margins[watch.smell][number]
            distance = max(detection_distance(watch.margin - own) - watch.farther, 0)
            found.append(Danger(leg, observers, own, watch.margin - own, distance))
    return found


def first_detection(game: "Gurps", sneaker: Figure, roll: Roll, to: int, watching: Iterable[Watch]) -> int | None:
    """The first yard on the way there at which any of those detects it."""
    start = sneaker.distance or 1
    route = legs(game.terrain_of(sneaker), start, to)
    margins = _margins(sneaker, roll, route)
    stops = (detected_at(route, margins[each.smell], each.margin, each.farther) for each in _sharpest(watching))
    return min(filter(None, stops), key=lambda yard: abs(yard - start), default=None)


def stopped_at(game: "Gurps", sneaker: Figure, roll: Roll, to: int, among: Among = None) -> int | None:
    """What the table hears is worked out as if the secret observers were not there."""
    known = (each for each in watches(game, sneaker, roll, among) if not each.secret)
    return first_detection(game, sneaker, roll, to, known)


def walk(game: "Gurps", sneaker: Figure, roll: Roll, outcome: Outcome, among: Among = None) -> list[Figure]:
    """Move one sneaker until it arrives or a known observer detects it. Return those who only noticed."""
    start, watching = sneaker.distance or 1, watches(game, sneaker, roll, among)
    known = (watch for watch in watching if not watch.secret)
    stop = first_detection(game, sneaker, roll, roll.to or start, known) or roll.to or start
    walked = legs(game.terrain_of(sneaker), start, stop)
    margins = _margins(sneaker, roll, walked)

    detectors: list[Figure] = []
    noticers: list[Figure] = []
    lurkers: dict[int | None, list[Figure]] = {}
    for watch, observers in watching.items():
        seen_at = detected_at(walked, margins[watch.smell], watch.margin, watch.farther)
        if not seen_at and watch.margin not in margins[watch.smell]:
            continue
        if watch.secret:
            lurkers.setdefault(seen_at, []).extend(observers)
        else:
            (detectors if seen_at else noticers).extend(observers)
    for seen_at, observers in lurkers.items():
        observers.sort(key=attrgetter("id"))
        outcome.tell_gms(events.SecretlySensed(names_of(observers), sneaker.name, seen_at), *observers, urgent=True)
        outcome.to_reveal += observers if seen_at else []

    sneaker.distance, sneaker.brought_along = stop, False
    # One who stays behind is named only if detected.
    sneaker.status = "detected" if detectors else "noticed" if noticers and roll.intent != "stay-behind" else "unseen"
    if detectors:
        game.roster.reveal([sneaker], outcome)
        # Sorted, because the order of the watches would tell whose margins are equal.
        detectors.sort(key=game.roster.creatures.index)
        outcome.announce(events.Detected(names_of(detectors), sneaker.name, stop))
    _keep_closest_call(sneaker, walked, margins, watching, outcome)
    return noticers


def _keep_closest_call(
    sneaker: Figure, walked: list[Leg], margins: Margins, watching: Watches, outcome: Outcome
) -> None:
    """Keep the numbers of the sharpest known observer, at the yard where it came nearest to detecting."""
    nearest = [min(leg.first, leg.last) for leg in walked]
    calls = [
        (watch.margin - own - loss_that_detects(yard + watch.farther), yard, watch, own)
        for watch in watching
        if not watch.secret
        for yard, own in zip(nearest, margins[watch.smell], strict=True)
    ]
    if calls:
        margin, yard, watch, own = max(calls, key=itemgetter(0))
        contested = events.Contested(margin, sneaker.name, own, watching[watch][0].name, watch.margin, yard)
        outcome.tell_gms(contested, sneaker)


def _sharpest(watching: Iterable[Watch]) -> list[Watch]:
    """Of observers that differ in nothing else, the one with the best margin detects first."""
    return [max(group) for group in alike(watching, lambda watch: (watch.smell, watch.farther)).values()]


def _margins(sneaker: Figure, roll: Roll, route: list[Leg]) -> Margins:
    own = sneaker.margin(roll)
    return {smelt: [own + roll.modifier(leg.stretch, smelt) for leg in route] for smelt in (False, True)}
