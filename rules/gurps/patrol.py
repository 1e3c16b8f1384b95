"""A patrol: observers walk up to a party that keeps still."""

from typing import Annotated

from rules.core.actor import Actor
from rules.core.creature import names_of
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Refusal
from rules.gurps import contest, events
from rules.gurps.game import Gurps
from rules.gurps.state import Figure, Roll
from rules.gurps.terrain import IN_YARDS, YARDS
from rules.gurps.walk import stopped_at

_TO = Ask("Walk up to", "Yards from the nearest sneaker at which the patrol stops", YARDS, "2", units=IN_YARDS)


def patrol(game: Gurps, actor: Actor, to: Annotated[int, _TO], who: str | None = None) -> Outcome:
    """Only those who walk look. The distances of all whom they can hear are to the patrol, and fall together."""
    actor.require_gm("send a patrol")
    walkers = _walkers(game, actor, who)
    reached = _reached(game, walkers)
    if not (party := _undetected(reached)):
        raise Refusal("Nobody in the party is hiding at a known distance, in earshot of them. Start someone first.")
    if pending := [sneaker for sneaker in party if sneaker.pending]:
        raise Refusal(f"{pending[0].name} has a roll pending. Let that resolve first, or stop waiting for it.")
    for figure in reached:
        game.measure_from(figure, _gap(game, walkers, figure))
    nearest = min(sneaker.distance or 0 for sneaker in party)
    if to >= nearest:
        raise Refusal(f"The nearest sneaker is {nearest:,} yd off already. A patrol comes closer than that.")
    outcome, rolls = Outcome(), {sneaker: sneaker.roll or Roll("hold") for sneaker in party}
    for sneaker, roll in rolls.items():
        sneaker.roll = roll
    contest.seal(game, party, actor.die, game.given, walkers)
    walked = nearest - to
    for sneaker, roll in rolls.items():
        start = sneaker.distance or 0
        walked = start - (stopped_at(game, sneaker, roll, start - walked, walkers) or start - walked)
    for sneaker, roll in rolls.items():
        roll.to = (sneaker.distance or 0) - walked
        if roll.intent == "hold":
            outcome.show_roll(contest.rolled(sneaker, roll), sneaker)
    staying = [observer for observer in game.on_post() if observer not in walkers]
    for figure in reached:
        if figure.distance and figure not in rolls:
            figure.distance = max(figure.distance - walked, YARDS.low)
        for observer in staying:
            observer.fall_behind(figure, walked)
    outcome.announce(events.Patrolled(names_of(each for each in walkers if not each.secret), walked))
    contest.resolve(game, party, outcome, walkers)
    contest.settle(game, actor.die, outcome)
    return outcome


def can_patrol(game: Gurps, walkers: list[Figure]) -> bool:
    party = _undetected(_reached(game, walkers))
    return bool(party) and all(each.on_post for each in walkers) and not any(sneaker.pending for sneaker in party)


def _walkers(game: Gurps, actor: Actor, who: str | None) -> list[Figure]:
    walkers = game.roster.find(actor, who, game.on_post()) if who else game.on_post()
    if absent := [each for each in walkers if not each.on_post]:
        raise Refusal(f"{absent[0].name} is not one of the observers at their post. Name only those.")
    if all(walker.secret for walker in walkers):
        raise Refusal("The table hears of a patrol, so it needs an observer that they know of. Add one, or reveal one.")
    return walkers


def _reached(game: Gurps, walkers: list[Figure]) -> list[Figure]:
    """Those of the party who have a position, and are not away from every known walker."""
    placed = (figure for figure in game.roster.party() if figure.distance)
    return [figure for figure in placed if not all(each.secret for each in game.observers(figure, walkers))]


def _undetected(figures: list[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.status != "detected"]


def _gap(game: Gurps, walkers: list[Figure], sneaker: Figure) -> int:
    """How far the patrol stands behind the nearest known observer."""
    return game.foremost(sneaker, walkers) - game.foremost(sneaker)
