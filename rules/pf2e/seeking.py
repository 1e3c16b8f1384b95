"""What makes a creature easier to perceive: Seek, Point Out, its own noise, and the GM's word."""

from functools import partial
from itertools import chain
from typing import Annotated

from rules.core import game as shared
from rules.core.actor import Actor
from rules.core.creature import alike, by_secrecy, names_of
from rules.core.names import clean_text
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Refusal
from rules.pf2e import events
from rules.pf2e.diversion import end_diversions, opponents
from rules.pf2e.game import Pf2e
from rules.pf2e.sight import STEALTH_BONUS
from rules.pf2e.state import RULED, Degree, Figure, Pair, State, degree
from rules.spotting import closest, rolls, sightings
from rules.spotting.rolls import PLAIN, Throw

_LOCATED: dict[Pair, Pair] = {"undetected": "hidden", "ruled-undetected": "ruled-hidden", "unseen": "observed"}
"""What is stored once an observer knows its square. Invisibility then makes it hidden, while that lasts."""


def seek(game: Pf2e, actor: Actor, who: str | None, throw: Throw = PLAIN, target: str | None = None) -> Outcome:
    seekers = game.roster.acting(actor, who)
    targets = opponents(game, actor, seekers, target)
    terms, outcome, totals = throw.terms(game, actor, seekers), Outcome(actor, seekers), Outcome()
    end_diversions(game, seekers, outcome, own_too=True)
    checks = {seeker: throw.check(actor, seeker, "perception", "Perception") for seeker in seekers}
    for seeker, check in checks.items():
        rolls.tell(game, actor, seeker, totals, check)
    sought = [each for each in targets if game.is_hiding(each)]
    missed: dict[Figure, list[Figure]] = {seeker: [] for seeker in seekers}
    tries: dict[Figure, list[closest.Try[Figure]]] = {seeker: [] for seeker in seekers}
    for hider in [each for each in targets if each.has_earned or each in sought]:
        states = ((seeker, game.state(seeker, hider)) for seeker in seekers if seeker.party != hider.party)
        unaware = {seeker: state for seeker, state in states if state != "observed"}
        after: dict[Figure, Pair] = {}
        for seeker in [each for each in unaware if each.reach_to(hider) != "away"]:
            check, dc = checks[seeker], _stealth_dc(game, hider, seeker)
            tries[seeker].append((hider, check.total, dc))
            after[seeker] = _after_seek(hider.pair(seeker), unaware[seeker], degree(check.total, dc, check.face))
        hider.change_pairs(game.facing(hider), after.get)
        game.reconsider([hider])
        for seeker, state in unaware.items():
            if not hider.has_secret_states and game.state(seeker, hider) == state:
                missed[seeker].append(hider)
    among = names_of(each for each in targets if not each.secret) if target else ()
    for names, group in alike(seekers, lambda seeker: names_of(missed[seeker])).items():
        outcome.announce_known(group, partial(events.Sought, among=among, missed=names, terms=terms))
    outcome.extend(totals)
    for party, side in alike(seekers, lambda seeker: seeker.party).items():
        unannounced = [hider for hider in sought if hider.party != party and hider.has_secret_states]
        sightings.tell_gms(game, unannounced, outcome, side)
    weighed = (closest.of_roll(seeker, "Perception", "Stealth DC", its) for seeker, its in tries.items())
    closest.keep(outcome, chain.from_iterable(weighed))
    outcome.has_verdict = True
    return outcome


def point_out(game: Pf2e, actor: Actor, who: str | None, target: str) -> Outcome:
    pointers = game.roster.acting(actor, who)
    targets, outcome = opponents(game, actor, pointers, target), Outcome(actor, pointers)
    if not all(each.secret for each in targets):
        end_diversions(game, pointers, outcome, own_too=True)
    for pointer in pointers:
        for each in targets:
            if each.party != pointer.party and game.locates(pointer, each):
                each.change_pairs(game.facing(each), partial(_pointed_out_by, pointer))
            # A player of one of the GM's creatures would learn from a refusal what it perceives, unannounced.
            elif actor.gm or pointer.party:
                raise Refusal(f"{pointer.name} does not know where {each.name} is. It must Seek first.")
    for pointer in pointers:
        _speak(game, pointer)
    for group in by_secrecy(targets).values():
        outcome.announce_towards(pointers, group, events.PointedOut)
    return outcome


def unhide(game: Pf2e, actor: Actor, who: str | None, spoke: bool = False, reason: str | None = None) -> Outcome:
    """It is never refused: whether it changes anything can be a secret."""
    figures = game.roster.acting(actor, who)
    outcome = Outcome(actor, figures)
    end_diversions(game, figures, outcome)
    for figure in figures:
        if spoke:
            _speak(game, figure)
        else:
            figure.hidden = None
            figure.step_into_view()
    outcome.announce_known(figures, partial(events.Showed, spoke=spoke, reason=clean_text("A reason", reason)))
    return outcome


def override(
    game: Pf2e,
    actor: Actor,
    /,
    who: str,
    state: Annotated[State, Ask("State", "Its state from now on, to those observers or to all")] | None = None,
    to: str | None = None,
    **on_sheet: object,
) -> Outcome:
    if to and not state:
        raise Refusal("Say which state it has to those observers.")
    if state and all(value is None for value in on_sheet.values()):
        actor.require_gm("set a state")
        figures = game.roster.find(actor, who)
        outcome = Outcome(subjects=figures)
    else:
        figures, outcome = shared.override(game, actor, who, on_sheet)
    if state:
        observers = opponents(game, actor, figures, to)
        for figure in figures:
            figure.ruling = figure.ruling if to else RULED[state]
            figure.change_pairs(game.facing(figure), lambda each, pair: RULED[state] if each in observers else pair)
        for side in alike([each for each in figures if each.has_secret_states], lambda each: each.party).values():
            sightings.tell_gms(game, side, outcome, [each for each in observers if each.party != side[0].party])
    return outcome


def _stealth_dc(game: Pf2e, hider: Figure, seeker: Figure) -> int:
    return 10 + hider.sheet.stealth + hider.stealth_effects + STEALTH_BONUS[game.cover_of(hider, seeker)]


def _after_seek(pair: Pair, state: State, result: Degree) -> Pair:
    if result < Degree.SUCCESS:
        return pair
    return "hidden" if result == Degree.SUCCESS and state == "undetected" and pair != "unseen" else "observed"


def _pointed_out_by(pointer: Figure, ally: Figure, pair: Pair) -> Pair:
    hears = ally.reach_to(pointer) != "away" and (ally.secret or not pointer.secret)
    return _LOCATED.get(pair, pair) if hears else pair


def _speak(game: Pf2e, figure: Figure) -> None:
    figure.change_pairs(game.facing(figure), lambda _, pair: _LOCATED.get(pair, pair))
    figure.ruling = figure.ruling and _LOCATED.get(figure.ruling, figure.ruling)
