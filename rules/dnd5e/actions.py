"""Hiding and searching in 5e, and the GM's overrides."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.core import game as shared
from rules.core.actor import Actor
from rules.core.creature import Names, alike, names_of
from rules.core.outcome import Outcome
from rules.dnd5e import events
from rules.dnd5e.events import Edge
from rules.dnd5e.sight import Cover
from rules.dnd5e.state import Dnd5e, Edition, Figure
from rules.spotting import closest, hiding, rolls, sightings
from rules.spotting.events import Rolled
from rules.spotting.rolls import D20, PLAIN, Throw
from rules.spotting.scores import BlindScore
from rules.spotting.state import Light, Position

HIDING_DC = 15
"""The total that hiding needs in 2024. In 2014 any total hides."""

_RELIABLE_FACE = 10


class Search(NamedTuple):
    total: int
    hindered: int
    """The total against those whom the searcher has disadvantage to find."""


def hide(
    game: Dnd5e,
    actor: Actor,
    who: str | None,
    throw: Throw = PLAIN,
    cover: Cover | None = None,
    light: Light | None = None,
    edge: Edge | None = None,
) -> Outcome:
    hiders = game.roster.acting(actor, who)
    terms, outcome, totals = throw.terms(game, actor, hiders), Outcome(actor, hiders), Outcome()
    for hider in hiders:
        game.find_cover(hider, cover, light)
        score = rolls.tell(game, actor, hider, totals, _stealth_check(actor, hider, throw, edge))
        hider.failed, hider.found_by = game.edition == "2024" and score.total < HIDING_DC, []
        # A failure that was announced would tell its player something of a blind roll.
        hider.hidden = None if hider.failed and not isinstance(score, BlindScore) else score
        hider.fell_short = hider.failed
        if not hider.hidden:
            hider.borrowed = None

    def result(hider: Figure) -> tuple[Position | None, bool]:
        return game.position(hider) if hider.hidden or cover or light else None, bool(hider.hidden)

    for (position, succeeded), group in alike(hiders, result).items():
        hid = partial(events.Hid, position=position, succeeded=succeeded, by_leave=cover == "half")
        outcome.announce_known(group, partial(hid, edge=edge if not terms.own_dice else None, terms=terms))
    outcome.extend(totals)
    sightings.announce(game, [hider for hider in hiders if hider.hidden and not hider.party], outcome)
    sightings.tell_gms(game, hiders, outcome)
    return outcome


def search(game: Dnd5e, actor: Actor, who: str | None, throw: Throw = PLAIN, edge: Edge | None = None) -> Outcome:
    searchers = game.roster.acting(actor, who)
    terms, outcome, totals = throw.terms(game, actor, searchers), Outcome(actor, searchers), Outcome()
    hiders, finds = game.hiders(), {}
    in_plain_view = [each for each in game.would_be_hiders() if each.secret and not each.hidden]
    weighed: list[closest.Weighed] = []
    for searcher in searchers:
        checks = _perception_checks(actor, searcher, throw, edge)
        rolls.tell(game, actor, searcher, totals, *checks)
        result = Search(checks[0].total, checks[-1].total)
        tries = [_try(game, searcher, result, each) for each in hiders if _can_search_for(searcher, each)]
        finds[searcher] = [each for each, total, dc in tries if total >= dc or game.look(searcher, each).spots]
        finds[searcher] += [each for each in in_plain_view if _can_search_for(searcher, each)]
        weighed += closest.of_roll(searcher, "Perception", "DC", tries)

    def in_public(searcher: Figure) -> tuple[Names, Names]:
        sought = (each for each in hiders if each.party != searcher.party and not each.secret)
        by_result = alike(sought, set(finds[searcher]).__contains__)
        return names_of(by_result.get(True, ())), names_of(by_result.get(False, ()))

    searched = partial(events.Searched, edge=edge if not terms.own_dice else None, terms=terms)
    for (known_finds, missed), group in alike(searchers, in_public).items():
        outcome.announce_known(group, partial(searched, found=known_finds, missed=missed))
    outcome.extend(totals)
    _apply_finds(game, finds, outcome)
    closest.keep(outcome, weighed)
    outcome.has_verdict = True
    return outcome


def override(
    game: Dnd5e, actor: Actor, /, who: str, hidden: hiding.Hidden | None = None, **on_sheet: object
) -> Outcome:
    figures, outcome = shared.override(game, actor, who, {"hidden": hidden} | on_sheet)
    if hidden is not None:
        hiding.rule_hidden(game, figures, hidden, outcome)
        for figure in figures:
            figure.failed, figure.found_by = False, []
            if not game.is_screened(figure):
                game.find_cover(figure)
    return outcome


def set_edition(game: Dnd5e, edition: Edition, outcome: Outcome) -> None:
    game.edition = edition
    outcome.announce(events.EditionSet(edition))


def _stealth_check(actor: Actor, hider: Figure, throw: Throw, edge: Edge | None) -> Rolled:
    dice: tuple[int, ...] = ()
    if throw.own_result is None:
        net = _net_edge(edge, hindered=hider.sheet.armor)
        dice = tuple([actor.die(D20.high) for _ in range(2 if net else 1)])
        throw = replace(throw, roll=_die_that_counts(dice, net))
    lift = max(_RELIABLE_FACE - throw.roll, 0) if hider.sheet.reliable and throw.roll else 0
    check = throw.check(actor, hider, "stealth", "Stealth", ("Reliable Talent", lift))
    return replace(check, dice=dice if len(dice) > 1 else ())


def _perception_checks(actor: Actor, searcher: Figure, throw: Throw, edge: Edge | None) -> list[Rolled]:
    """Both are rolled and shown whoever is hiding, or the dice would tell of what is there."""
    if throw.own_result is not None:
        return [throw.check(actor, searcher, "perception", "Perception")]
    dice, checks = (actor.die(D20.high), actor.die(D20.high)), []
    for label, hindered in (("Perception", False), ("Perception of the dim or unseen", True)):
        net = _net_edge(edge, hindered)
        check = replace(throw, roll=_die_that_counts(dice, net)).check(actor, searcher, "perception", label)
        checks.append(replace(check, dice=dice if net else ()))
    return checks


def _net_edge(edge: Edge | None, hindered: bool) -> Edge | None:
    """Being `hindered` is a disadvantage, and any advantage and any disadvantage cancel."""
    if not hindered:
        return edge
    return None if edge == "advantage" else "disadvantage"


def _die_that_counts(dice: tuple[int, ...], edge: Edge | None) -> int:
    if not edge:
        return dice[0]
    return max(dice) if edge == "advantage" else min(dice)


def _can_search_for(searcher: Figure, hider: Figure) -> bool:
    return hider.party != searcher.party and searcher.reach_to(hider) != "away"


def _try(game: Dnd5e, searcher: Figure, result: Search, hider: Figure) -> closest.Try[Figure]:
    total = result.hindered if game.sight(searcher, hider).hindered_by else result.total
    return hider, total, game.search_needs(hider)


def _apply_finds(game: Dnd5e, finds: dict[Figure, list[Figure]], outcome: Outcome) -> None:
    """In 2024 a find ends hiding for everyone, unless that would be a secret creature's trace."""
    ended: dict[Figure, None] = {}
    for searcher, found in finds.items():
        for hider in found:
            if game.edition == "2024" and not searcher.secret and not hider.secret:
                ended[hider] = None
            elif searcher.id not in hider.found_by:
                hider.found_by.append(searcher.id)
    lurkers = {each: tuple([hider for hider in found if hider.secret]) for each, found in finds.items()}
    for secret, group in alike(finds, lurkers.__getitem__).items():
        if secret:
            outcome.tell_gms(events.FoundSecrets(names_of(group), names_of(secret)), *group, *secret)
    hiding.come_out(game, list(ended), outcome)
