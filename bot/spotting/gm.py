"""Who spots whom, for the GM, with the sum for each pair; and the GM's buttons."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from bot.spotting.calls import CallFor, Check, announcing, for_the_rest
from bot.spotting.placing import AskScene
from bot.spotting.words import by_margin, position
from bot.views import effects, reach, revealing
from bot.views.choosing import label
from bot.views.reach import SetReach
from bot.views.text import flagged, signed
from bot.views.widgets import Button, Buttons, Prompt
from rules.core.actor import Actor
from rules.core.creature import alike
from rules.core.marks import NOBODY, Mark
from rules.core.names import base_of
from rules.spotting.game import AnySpotting
from rules.spotting.sightings import can_announce
from rules.spotting.state import Figures, Hider, Look

_REVEALS_OFFERED = 2
_RANGES_OFFERED = 5


def prompt(game: AnySpotting, actor: Actor) -> Prompt:
    figures: list[Hider] = game.roster.creatures
    exposed = [each for each in figures if each.spotted or (each.secret and each.fell_short)]
    likely = revealing.offers(game, actor, exposed, _REVEALS_OFFERED)
    if game.call:
        likely += (for_the_rest(game.calls, game.call.skill),)
    more = [Button("Scene…", AskScene())]
    if game.roster.party():
        more[:0] = _calls(NOBODY)
    return Prompt(likely=likely, more=(*announcing(game), *more))


def rulings(game: AnySpotting, actor: Actor, focus: Figures) -> Buttons:
    """A button for each range that would change a verdict, and what can be asked of the creatures in `focus`."""
    pairs = (
        ([hider], family)
        for hiders, observers in _matchups(game, focus)
        for family in alike(_sensing(game, hiders[0], observers), lambda each: base_of(each.name)).values()
        for hider in hiders
    )
    buttons = [
        Button(
            f"{label(observers)[:34]} close to {label(hiders)[:34]}",
            SetReach(game.roster.mark(actor, observers), game.roster.mark(actor, hiders), "close"),
        )
        for hiders, observers in islice(pairs, _RANGES_OFFERED)
    ]
    who = game.roster.mark(actor, focus)
    if can_announce(game, focus):
        buttons.append(Button("Announce who spots them", Check(who)))
    if focus and all(figure.party for figure in focus):
        buttons += _calls(who)
    return tuple(buttons)


def view(game: AnySpotting, focus: Figures, pairs: Iterable[str], facts: Callable[[Any], str]) -> Iterator[str]:
    """The game's lines about `pairs`, and then the rulings on range, and its `facts` about each creature."""
    if game.call:
        yield f"🎲 Yet to roll {game.call.skill.title()}: {flagged(game.awaited())}"
    yield from pairs
    yield from reach.rulings(game, focus)
    same = alike(focus or game.roster.creatures, lambda each: (facts(each) + effects.listed(each), each.party))
    for (its_facts, _), group in same.items():
        yield f"-# {flagged(group)}: {its_facts}"


def sums(game: AnySpotting, focus: Figures) -> Iterator[str]:
    """Each hider against the other side."""
    if failed := [figure for figure in game.roster.creatures if figure.fell_short]:
        yield f"🙈 {flagged(failed)} {'is' if len(failed) == 1 else 'are'} not hiding: the check failed."
    elif not game.hiders():
        yield "Nobody is hiding."
    for hiders, observers in _matchups(game, focus):
        hider = hiders[0]
        assert hider.hidden
        score = f"{game.words.score} {hider.hidden.total}"
        yield f"🥷 {flagged(hiders)}: **{score}**, with {position(game.position(hider))}"
        looks = alike(observers, partial(_look, game, hider))
        for (look, ruled), group in sorted(looks.items(), key=lambda item: not item[0][0].spots):
            yield f"↳ {'👁️ ' if look.spots else ''}{flagged(group)}: {_sum(look, ruled)}"
        yield from if_close(game, hider, observers)


def if_close(game: AnySpotting, hider: Hider, observers: Figures) -> Iterator[str]:
    if sensing := _sensing(game, hider, observers):
        yield f"↳ ⚠️ If close, {flagged(sensing)} would find it by a special sense."


def _calls(who: Mark) -> Buttons:
    return (
        Button("Call for Stealth", CallFor("stealth", who)),
        Button("Call for Perception", CallFor("perception", who)),
    )


def _matchups(game: AnySpotting, focus: Figures) -> Iterator[tuple[list[Hider], list[Hider]]]:
    """Like hiders, and their observers. Creatures in `focus` are set against their own side too."""
    for group in game.lookalikes([each for each in game.hiders() if not each.fell_short], looking=False):
        if not focus:
            yield group, game.facing(group[0])
        elif named := [each for each in group if each in focus]:
            yield named, [each for each in game.roster.creatures if each not in named]
        else:
            yield group, list(focus)


def _sensing(game: AnySpotting, hider: Hider, observers: Figures) -> list[Hider]:
    sensitive = (each for each in observers if each.sheet.senses.special and each.party != hider.party)
    return [each for each in sensitive if game.gains_if_close(each, hider)]


def _look(game: AnySpotting, hider: Hider, observer: Hider) -> tuple[Look, str]:
    """The look, and a note of the GM's rulings that bear on it."""
    notes = ["your ruling on cover"] if observer.id in hider.against else []
    return game.look(observer, hider), ", ".join([*notes, "close"] if observer.reach_to(hider) == "close" else notes)


def _sum(look: Look, ruled: str) -> str:
    cause = f"{look.cause}; {ruled}" if ruled else look.cause
    if look.margin is None:
        return f"{'spots' if look.spots else 'does not spot'} ({cause})"
    verdict = f"spots {by_margin(look.margin)}" if look.spots else f"{-look.margin} short"
    if not look.modifier:
        return f"{look.score} ({cause}), {verdict}"
    return f"{look.score} {signed(look.modifier)} ({cause}) = {look.score + look.modifier}, {verdict}"
