"""What only the GM does in GURPS."""

from functools import partial
from itertools import product
from typing import Annotated

from rules.core import game as shared
from rules.core.actor import Actor
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Refusal
from rules.gurps import events
from rules.gurps.actions import WaitOver, check_room, start_out, unplaced, warn_of_leaving_posts
from rules.gurps.contest import settle
from rules.gurps.game import Gurps
from rules.gurps.state import Distance, Farther, Figure, Roll, awaited, situation
from rules.gurps.terrain import YARDS, Stretch

STRETCH_LIMIT = 8

_DISTANCE = Ask("Distance", "Yards to the nearest observer. A guard that is given one stops observing", YARDS)
_POST = Ask("Post", "True sends one of your sneakers back to its post, where it observes again")


def set_terrain(game: Gurps, actor: Actor, stretch: Stretch, who: str | None = None, clear: bool = False) -> Outcome:
    """Replace the stretch with the same edge. With `clear`, all the others go too."""
    actor.require_gm("set the terrain")
    sneakers = game.roster.find(actor, who) if who else []
    for terrain in [sneaker.terrain for sneaker in sneakers] or [game.terrain]:
        kept = [] if clear else [other for other in terrain if other.inside != stretch.inside]
        if len(kept) >= STRETCH_LIMIT:
            raise Refusal(f"A terrain has at most {STRETCH_LIMIT} stretches. Start afresh with “clear”.")
        terrain[:] = [] if clear and stretch == Stretch() else sorted([*kept, stretch], key=lambda each: each.edge)
    outcome = Outcome(subjects=sneakers)
    event = partial(events.TerrainSet, stretch=stretch, cleared=clear)
    if sneakers:
        outcome.announce_known(sneakers, event)
    else:
        outcome.announce(event(()))
    return outcome


def give_dice(game: Gurps, actor: Actor, who: str, dice: int) -> Outcome:
    actor.require_gm("give an observer's dice")
    batches = {observer.batch for observer in game.roster.find(actor, who)}
    observers = [figure for figure in game.roster.creatures if figure.batch in batches]
    rolls = [sneaker.roll for sneaker in game.sneakers() if sneaker.roll]
    for batch in batches:
        for sealed in [roll.sealed for roll in rolls if batch in roll.sealed] or [game.given]:
            sealed[batch] = dice
    outcome = Outcome()
    outcome.tell_gms_apart(observers, partial(events.DiceGiven, dice=dice))
    return outcome


def start_party(game: Gurps, actor: Actor, distance: Distance) -> Outcome:
    actor.require_gm("start the party")
    if not (party := unplaced(game)):
        raise Refusal("Everyone in the party has a position already.")
    outcome = Outcome()
    start_out(party, distance, outcome)
    settle(game, actor.die, outcome)
    return outcome


def resolve(game: Gurps, actor: Actor, offered_in: str = "") -> Outcome:
    """Stop waiting for the group whose `situation` this was offered in.

    If it was offered in none, the party's group comes first, so that no ambush is sprung by accident.
    """
    actor.require_gm("stop waiting for a group")
    groups = [group for group in game.open_groups() if offered_in in ("", situation(group))]
    if not groups:
        raise WaitOver() if offered_in else Refusal("No contest is waiting to resolve.")
    late = awaited(groups[0])
    for sneaker in late:
        if sneaker.roll:
            sneaker.roll.to = (sneaker.distance or 0) + (-1 if sneaker.roll.intent == "approach" else +1)
        else:
            sneaker.roll = Roll("stay-behind")
    outcome = Outcome()
    outcome.announce_known(late, events.Forced)
    settle(game, actor.die, outcome)
    return outcome


def override(
    game: Gurps,
    actor: Actor,
    /,
    who: str,
    distance: Annotated[int, _DISTANCE] | None = None,
    farther: Farther | None = None,
    detected: Annotated[bool, Ask("Detected", "False lets a detected sneaker try again")] | None = None,
    post: Annotated[bool, _POST] | None = None,
    **on_sheet: int | None,
) -> Outcome:
    values = on_sheet | {"distance": distance, "farther": farther, "detected": detected}
    if post:
        if any(value is not None for value in values.values()):
            raise Refusal("Send it back to its post first, and then set the rest.")
        return return_to_post(game, actor, who)
    figures, outcome = shared.override(game, actor, who, values)
    if distance is not None:
        warn_of_leaving_posts(figures, outcome)
        # The GM's word is for all the observers, wherever patrols have left them.
        for observer, figure in product(game.on_post(), figures):
            observer.behind.pop(figure.id, None)
    for figure in figures:
        if farther is not None:
            figure.farther, figure.behind = farther, {}
        _place(figure, distance, detected)
    if detected:
        game.roster.reveal(figures, outcome)
    if distance is not None or detected is not None:
        outcome.announce_known(figures, partial(events.Placed, distance=distance, detected=detected))
    settle(game, actor.die, outcome)
    return outcome


def return_to_post(game: Gurps, actor: Actor, who: str) -> Outcome:
    actor.require_gm("send creatures back to their post")
    if not (absent := [each for each in game.roster.find(actor, who) if not each.party and not each.on_post]):
        raise Refusal("Only one of your creatures that has a distance can go back to its post.")
    for figure in absent:
        figure.distance, figure.roll, figure.status, figure.pinged, figure.behind = None, None, "unseen", False, {}
    outcome = Outcome(subjects=absent)
    outcome.announce_known(absent, events.Returned)
    settle(game, actor.die, outcome)
    return outcome


def _place(figure: Figure, distance: int | None, detected: bool | None) -> None:
    if detected is not None:
        figure.status = "detected" if detected else "unseen"
        figure.roll, figure.pinged = None if detected else figure.roll, False
    if distance in (None, figure.distance):
        return
    if figure.sheet.stealth is None:
        raise Refusal(f"{figure.name} has no Stealth, so it only observes. Move it back with “farther”.")
    figure.distance, figure.brought_along = distance, False
    if figure.roll:
        # The dice stand, but a move chosen from elsewhere must be chosen again.
        check_room(figure.name, figure.roll.intent, distance or 0)
        figure.roll.to, figure.roll.speed = None, 1
