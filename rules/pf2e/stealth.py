"""Hide, Sneak and Avoid Notice. One roll is compared with each observer's Perception DC."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rules.core.actor import Actor
from rules.core.creature import alike
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.pf2e import events
from rules.pf2e.diversion import end_diversions
from rules.pf2e.game import UNTOLD, Pf2e
from rules.pf2e.sight import STEALTH_BONUS, Cover
from rules.pf2e.state import EARNED, Figure, LastRoll, Pair, after_hide, after_sneak, degree
from rules.spotting import closest, rolls, sightings
from rules.spotting.rolls import PLAIN, Throw
from rules.spotting.state import Light

Bonuses = Mapping[Figure | None, int]
"""The bonus for cover against each observer that the roll is compared with. Under None is the one that is shown."""


def hide(
    game: Pf2e,
    actor: Actor,
    who: str | None,
    throw: Throw = PLAIN,
    cover: Cover | None = None,
    light: Light | None = None,
) -> Outcome:
    def prepare(hider: Figure) -> Bonuses:
        game.find_cover(hider, cover, light)
        if hider.secret:
            return _from_undetected(game, hider)
        return _bonuses(game, hider, [each for each in game.facing(hider) if game.sight(each, hider).screened])

    return _attempt(game, actor, who, throw, "hide", prepare)


def sneak(
    game: Pf2e,
    actor: Actor,
    who: str | None,
    throw: Throw = PLAIN,
    cover: Cover | None = None,
    light: Light | None = None,
    in_the_open: bool = False,
) -> Outcome:
    """It is rolled even if everyone observes the sneaker, since a refusal would say that its Hide had failed."""

    def prepare(sneaker: Figure) -> Bonuses:
        unaware = [each for each in game.facing(sneaker) if game.state(each, sneaker) != "observed"]
        at_start = _bonuses(game, sneaker, unaware)
        game.take_cover(sneaker, cover, light)
        unscreened = {each for each in unaware if not game.sight(each, sneaker).screened}
        sneaker.change_pairs(game.facing(sneaker), lambda each, pair: "observed" if each in unscreened else pair)
        at_end = _bonuses(game, sneaker, [each for each in unaware if each not in unscreened])
        return {each: 0 if in_the_open else min(bonus, at_start[each]) for each, bonus in at_end.items()}

    return _attempt(game, actor, who, throw, "sneak-in-the-open" if in_the_open else "sneak", prepare)


def avoid_notice(
    game: Pf2e, actor: Actor, who: str | None, throw: Throw = PLAIN, cover: Cover | None = None
) -> Outcome:
    def prepare(sneaker: Figure) -> Bonuses:
        check_may_avoid_notice(game, actor, sneaker)
        game.find_cover(sneaker, cover)
        return _from_undetected(game, sneaker)

    return _attempt(game, actor, who, throw, "avoid-notice", prepare)


def may_avoid_notice(game: Pf2e, actor: Actor, sneaker: Figure) -> bool:
    """It is for before a fight. In one, it takes the GM's word."""
    called = bool(game.call and game.call.skill == "stealth" and sneaker.id in game.call.awaited)
    return actor.gm or called or not sneaker.fought


def check_may_avoid_notice(game: Pf2e, actor: Actor, sneaker: Figure) -> None:
    if not may_avoid_notice(game, actor, sneaker):
        cause = f"{sneaker.name} is in a fight, and Avoid Notice is for before one."
        raise Refusal(f"{cause} Hide and then Sneak, or ask the GM to call for Stealth.")


def is_secret_check(deed: events.Deed) -> bool:
    return deed != "avoid-notice"


def _attempt(
    game: Pf2e, actor: Actor, who: str | None, throw: Throw, deed: events.Deed, prepare: Callable[[Figure], Bonuses]
) -> Outcome:
    hiders, secret_check = game.roster.acting(actor, who), is_secret_check(deed)
    terms = throw.terms(game, actor, hiders, may_be_blind=secret_check)
    outcome, totals = Outcome(actor, hiders), Outcome()
    end_diversions(game, hiders, outcome)
    weighed: list[closest.Weighed] = []
    for hider in hiders:
        bonuses = prepare(hider)
        label = "Stealth" if secret_check else "Stealth and Initiative"
        check = throw.check(actor, hider, "stealth", label, ("cover", bonuses[None]))
        hider.hidden = rolls.tell(game, actor, hider, totals, check, may_be_blind=secret_check)
        hider.last_roll, hider.ruling, hider.told = LastRoll(deed != "hide" or hider.secret, check.face), None, UNTOLD
        against = {each: check.total - bonuses[None] + bonus for each, bonus in bonuses.items() if each}
        hider.change_pairs(game.facing(hider), partial(_after_roll, hider.last_roll, against))
        tries = [(each, total, each.perception_dc) for each, total in against.items() if each.reach_to(hider) != "away"]
        weighed += closest.of_roll(hider, "Stealth", "Perception DC", tries)
    game.reconsider(hiders)
    for position, group in alike(hiders, game.position).items():
        outcome.announce_known(group, partial(events.Tried, deed=deed, position=position, terms=terms))
    outcome.extend(totals)
    for hider in hiders:
        # One whose failure is secret keeps the assumed cover, or losing it would tell.
        if not hider.has_secret_states and {game.state(each, hider) for each in game.facing(hider)} == {"observed"}:
            hider.borrowed = None
    sightings.tell_gms(game, [hider for hider in hiders if hider.has_secret_states], outcome)
    closest.keep(outcome, weighed)
    return outcome


def _from_undetected(game: Pf2e, hider: Figure) -> Bonuses:
    """For Avoid Notice and a secret creature's Hide, which are judged as a Sneak by one that nobody has noticed.

    Those from whom it is not screened observe it afterwards, as after any change.
    """
    hider.usual, hider.pairs = "undetected", {}
    return _bonuses(game, hider, game.facing(hider))


def _after_roll(roll: LastRoll, totals: Mapping[Figure, int], observer: Figure, pair: Pair) -> Pair:
    # The GM's ruling lasts only until this roll.
    before = pair if pair in ("diverted", "unseen", "unmet") else EARNED[pair]
    if observer not in totals or pair == "unmet":
        return before
    result = degree(totals[observer], observer.perception_dc, roll.natural)
    return after_sneak(result) if roll.sneaked else after_hide(before, result)


def _bonuses(game: Pf2e, hider: Figure, observers: Sequence[Figure]) -> Bonuses:
    return {each: STEALTH_BONUS[game.cover_of(hider, each)] for each in (None, *observers)}
