"""Named modifiers, for powers, gear and weather. The table hears of those on the party, and of no others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from rules.core.actor import Actor
from rules.core.creature import Creature, Effect, names_of
from rules.core.dice import BONUS
from rules.core.events import EffectAdded, EffectRemoved
from rules.core.game import AnyGame
from rules.core.matching import Index
from rules.core.names import clean_name, key
from rules.core.outcome import Outcome, PublicEvent
from rules.core.questions import Ask
from rules.core.refusal import Refusal
from rules.core.roster import NoCreature

EFFECT_LIMIT = 10


def add(
    game: AnyGame,
    actor: Actor,
    name: Annotated[str, Ask("Name", "What gives the modifier. The same name replaces itself", example="Camouflage")],
    stealth: Annotated[int, Ask("Stealth", "Added to later Stealth rolls", BONUS, "+2")] = 0,
    perception: Annotated[int, Ask("Perception", "Added to Perception, passive or rolled", BONUS, "0")] = 0,
    who: str | None = None,
) -> Outcome:
    creatures, effect = affected(game, actor, who), Effect(clean_name(name), stealth, perception)
    if not stealth and not perception:
        raise Refusal("An effect needs a modifier to Stealth, to Perception or to both.")
    for creature in creatures:
        creature.effects = (*_without(creature, effect.name), effect)
        if len(creature.effects) > EFFECT_LIMIT:
            raise Refusal(f"{creature.name} has {EFFECT_LIMIT} effects, which is the limit. Remove one first.")
    return _tell(actor, creatures, partial(EffectAdded, effect=effect))


def remove(game: AnyGame, actor: Actor, name: str, who: str | None = None) -> Outcome:
    """With nobody named: from a player's own creatures if they have it, and otherwise from all who do."""
    _check_may_affect(game, actor)
    creatures = affected(game, actor, who) if who else affectable(game, actor)
    if not who and not actor.gm:
        own = [creature for creature in creatures if creature.owner == actor.seat]
        creatures = own if Index(names(own)).candidates(name) else creatures
    name = Index(names(creatures), noun="effect").one(name)
    bearers = [creature for creature in creatures if _without(creature, name) != creature.effects]
    for bearer in bearers:
        bearer.effects = _without(bearer, name)
    return _tell(actor, bearers, partial(EffectRemoved, name=name))


def affectable(game: AnyGame, actor: Actor) -> list[Creature]:
    """Those whose effects the actor may read and change."""
    return [creature for creature in game.roster.creatures if creature.party or actor.gm]


def affected(game: AnyGame, actor: Actor, who: str | None) -> list[Creature]:
    _check_may_affect(game, actor)
    allowed = affectable(game, actor)
    creatures: list[Creature] = game.roster.find(actor, who, allowed) if who else game.roster.acting(actor, None)
    if beyond := [creature for creature in creatures if creature not in allowed]:
        raise Refusal(f"{beyond[0].name} is not in the party, so its effects are the GM's.")
    return creatures


def names(creatures: Sequence[Creature]) -> list[str]:
    """Of their effects, once each. The party's spelling wins, since the table has heard it."""
    in_order = sorted(creatures, key=lambda creature: creature.party)
    return list({key(effect.name): effect.name for creature in in_order for effect in creature.effects}.values())


def _check_may_affect(game: AnyGame, actor: Actor) -> None:
    if not game.has_effects:
        raise Refusal("This game has no lasting effects. Give each roll its modifier instead.")
    if not actor.gm and not game.roster.owned_by(actor):
        raise NoCreature(gm=False)


def _without(creature: Creature, name: str) -> tuple[Effect, ...]:
    return tuple([effect for effect in creature.effects if key(effect.name) != key(name)])


def _tell(actor: Actor, creatures: Sequence[Creature], event: Callable[..., PublicEvent]) -> Outcome:
    outcome = Outcome(subjects=[creature for creature in creatures if actor.gm or creature.owner == actor.seat])
    if party := [creature for creature in creatures if creature.party]:
        own = all(each.owner == actor.seat or (actor.gm and each.owner is None) for each in party)
        outcome.announce(event(names_of(party), by=None if own else "gm" if actor.gm else actor.seat))
    outcome.tell_gms_apart([creature for creature in creatures if not creature.party], event)
    return outcome
