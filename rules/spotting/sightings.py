"""Telling who spots whom: to a searcher, to the GMs, and at the GM's word to the table."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from rules.core.actor import Actor
from rules.core.creature import alike, by_secrecy, names_of
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.spotting import closest, events
from rules.spotting.state import Figures, Hider

if TYPE_CHECKING:
    from rules.spotting.game import AnySpotting

_HIDERS_TOLD = 10
"""The most known hiders that one action reports on, and the most secret ones. The GM's view has them all."""


def tell_searchers(game: "AnySpotting", searchers: Figures, outcome: Outcome) -> None:
    """Each player learns of the known hiders of the other side. The GMs learn of the secret ones too."""
    for (party, _, _), side in alike(searchers, lambda each: (each.party, each.owner, each.secret)).items():
        opposed = [hider for hider in game.hiders() if hider.party != party]
        for secret, hiders in by_secrecy(opposed).items():
            for spotted, group in _by_result(game, side, hiders).items():
                missed = [hider for hider in hiders if hider not in spotted]
                found = events.Found(names_of(group), names_of(spotted), names_of(missed), secret)
                if secret:
                    outcome.tell_gms(found, *group, *hiders)
                else:
                    outcome.tell_player(found, *group)


def tell_gms(
    game: "AnySpotting", hiders: Figures, outcome: Outcome, observers: Figures | None = None, urgent: bool = False
) -> None:
    """Who fell short, and then each hider against those observers, or else against the other side, with the margins."""
    for secret, failed in by_secrecy([hider for hider in hiders if hider.fell_short]).items():
        outcome.tell_gms(events.FellShort(names_of(failed), secret), *failed, urgent=urgent, withheld=True)
    for secret, kind in by_secrecy([hider for hider in hiders if not hider.fell_short]).items():
        for hider, part in _matchups(game, kind, observers):
            outcome.tell_gms(game.sighting(hider, part), hider, *part, urgent=urgent)
        if len(kind) > _HIDERS_TOLD:
            outcome.tell_gms(events.MoreSightings(), *(kind if secret else ()), urgent=urgent)


def sum_up(
    game: "AnySpotting", hiders: Figures, outcome: Outcome, observers: Figures | None = None, urgent: bool = False
) -> None:
    """The same for a call or a check, whose results count among the closest calls."""
    tell_gms(game, hiders, outcome, observers, urgent)
    weighed: list[closest.Weighed] = []
    for kind in by_secrecy([hider for hider in hiders if not hider.fell_short]).values():
        for hider, part in _matchups(game, kind, observers):
            for look, group in alike(part, partial(game.look, hider=hider)).items():
                weighed += closest.of_look(game.words, group, hider, look)
    closest.keep(outcome, weighed)


def announce(game: "AnySpotting", hiders: Figures, outcome: Outcome, observers: Figures | None = None) -> None:
    """Tell the table who spots each hider, leaving out the secret creatures on both sides."""
    pairs = {
        hider: tuple([each for each in observers or game.facing(hider) if each is not hider and not each.secret])
        for hider in hiders
        if not hider.secret
    }
    seen = {hider: tuple([each for each in pairs[hider] if game.look(each, hider).spots]) for hider in pairs}
    for (spotters, asked), group in alike(pairs, lambda each: (seen[each], pairs[each])).items():
        if spotters:
            outcome.announce(events.Spotted(names_of(group), names_of(spotters)))
        elif asked:
            outcome.announce(events.Unspotted(names_of(group), names_of(asked)))


def check(game: "AnySpotting", actor: Actor, who: str | None = None, against: str | None = None) -> Outcome:
    """The GM has the table told who spots whom. It changes nothing."""
    actor.require_gm("tell the table who spots whom")
    asked = game.roster.find(actor, who) if who else game.roster.creatures
    named = [figure for figure in asked if game.would_be_hiding(figure)]
    observers = game.roster.find(actor, against) if against else None
    if not named:
        raise Refusal(f"{'None of them' if who else 'Nobody'} is hiding, so everyone sees them. Let them hide first.")
    if len(named) == 1 and observers == named:
        raise Refusal(f"{named[0].name} cannot hide from itself. Name other observers.")
    hiders, outcome = [figure for figure in named if game.is_hiding(figure)], Outcome()
    announce(game, hiders, outcome, observers)
    sum_up(game, named, outcome, observers)
    game.after_check(hiders, observers, outcome)
    if not outcome.public:
        outcome.tell_gms(events.NothingToAnnounce(), withheld=True)
    return outcome


def can_announce(game: "AnySpotting", figures: Figures) -> bool:
    """Whether a check of them would have something for the table."""
    sides = {figure.party for figure in game.roster.known()}
    return len(sides) > 1 and any(not figure.secret and game.is_hiding(figure) for figure in figures)


def surprised(game: "AnySpotting") -> list[Hider]:
    """Those who spot none of the other side. Whoever is away from a creature does not count for it."""
    groups = game.lookalikes(game.roster.creatures)

    def is_surprised(figure: Hider) -> bool:
        near = [lead for lead, *_ in groups if lead.party != figure.party and figure.reach_to(lead) != "away"]
        return bool(near) and not any(not other.hidden or game.look(figure, other).spots for other in near)

    found = {figure for group in groups if is_surprised(group[0]) for figure in group}
    return [figure for figure in game.roster.creatures if figure in found]


def _matchups(game: "AnySpotting", hiders: Figures, observers: Figures | None) -> Iterator[tuple[Hider, list[Hider]]]:
    """Each of the first few hiders with its known observers, and then each with its secret ones."""
    for secret, hider in product((False, True), hiders[:_HIDERS_TOLD]):
        watching = game.facing(hider) if observers is None else observers
        if part := [each for each in watching if each.secret == secret and each is not hider]:
            yield hider, part


def _by_result(game: "AnySpotting", observers: Figures, hiders: Figures) -> dict[tuple[Hider, ...], list[Hider]]:
    return alike(observers, lambda each: tuple([hider for hider in hiders if game.look(each, hider).spots]))


def with_margins(game: "AnySpotting", hider: Hider, observers: Figures) -> events.Sighted:
    looks = {observer: game.look(observer, hider) for observer in observers}
    results = alike(observers, lambda each: (looks[each].spots, looks[each].margin)).items()
    spotters = tuple([(names_of(group), margin) for (spots, margin), group in results if spots])
    others = tuple([(names_of(group), margin) for (spots, margin), group in results if not spots])
    return events.Sighted(hider.name, spotters, others, hider.secret, observers[0].secret)
