"""Create a Diversion, and its end."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.actor import Actor
from rules.core.creature import names_of
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.pf2e import events
from rules.pf2e.game import UNTOLD, Pf2e
from rules.pf2e.state import Degree, Figure, GivenUp, Pair, degree, without_diversion
from rules.spotting import closest, rolls, sightings
from rules.spotting.events import Rolled
from rules.spotting.rolls import PLAIN, Throw

_WARY = +4
"""To the DC of an observer whom the same creature has tried to divert before."""


def divert(game: Pf2e, actor: Actor, who: str | None, throw: Throw = PLAIN, target: str | None = None) -> Outcome:
    diverters = game.roster.acting(actor, who)
    targets = opponents(game, actor, diverters, target)
    terms, outcome = throw.terms(game, actor, diverters, may_be_blind=False), Outcome(actor, diverters)
    end_diversions(game, diverters, outcome)
    named = names_of(each for each in targets if not each.secret) if target else ()
    outcome.announce_known(diverters, partial(events.Diverted, targets=named, terms=terms))
    weighed: list[closest.Weighed] = []
    for diverter in diverters:
        check = throw.check(actor, diverter, "deception", "Deception")
        rolls.tell(game, actor, diverter, outcome, check, may_be_blind=False)
        watching = [each for each in targets if each.party != diverter.party and each.reach_to(diverter) != "away"]
        tried = [each for each in watching if game.state(each, diverter) == "observed"]
        dcs = {each: each.perception_dc + (_WARY if each.id in diverter.wary else 0) for each in tried}
        diverter.change_pairs(game.facing(diverter), partial(_after_diversion, check, dcs))
        tries = ((each, check.total, dc) for each, dc in dcs.items())
        weighed += closest.of_roll(diverter, "Deception", "Perception DC", tries)
        diverter.wary = list({*diverter.wary, *(each.id for each in tried)})
        diverter.diverting, diverter.told = True, UNTOLD
    sightings.tell_gms(game, [each for each in diverters if each.has_secret_states], outcome)
    closest.keep(outcome, weighed)
    return outcome


def end_diversions(
    game: Pf2e, actors: Sequence[Figure], outcome: Outcome, in_public: bool = False, own_too: bool = False
) -> None:
    """End everyone else's diversion as a known creature acts, and before its act is judged.

    A secret creature's act ends no other's, unless it is `in_public`, as a Strike is.
    """
    others_too = in_public or not all(actor.secret for actor in actors)
    affected = [figure for figure in game.roster.creatures if (own_too if figure in actors else others_too)]
    for figure in affected:
        if figure.given_up_states:
            figure.given_up_states = _without_diversion(figure.given_up_states)
    over = [figure for figure in affected if figure.diverting]
    for figure in over:
        figure.diverting = False
        figure.change_pairs(game.facing(figure), lambda _, pair: without_diversion(pair))
    outcome.announce_known(over, events.DiversionEnded)


def opponents(game: Pf2e, actor: Actor, actors: Sequence[Figure], target: str | None) -> list[Figure]:
    """Those named, or else everyone. Rolls count only against the other side."""
    named = game.roster.find(actor, target) if target else game.roster.creatures
    opposed = [each for each in named if any(each.party != figure.party for figure in actors)]
    if target and not opposed:
        raise Refusal(f"{named[0].name} is an ally, and this counts only against the other side.")
    return opposed


def _without_diversion(states: GivenUp) -> GivenUp:
    """Staying hidden after an attack does not bring back a diversion that has run out since."""
    return GivenUp({id_: without_diversion(pair) for id_, pair in states.pairs.items()}, False)


def _after_diversion(check: Rolled, dcs: Mapping[Figure, int], observer: Figure, pair: Pair) -> Pair:
    return "diverted" if observer in dcs and degree(check.total, dcs[observer], check.face) >= Degree.SUCCESS else pair
