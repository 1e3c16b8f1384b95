"""How far creatures are from one another. There is no map, so this is the GM's ruling, and it is not announced."""

from collections.abc import Iterable
from functools import partial

from rules.core.actor import Actor
from rules.core.creature import Creature, Reach, alike, by_secrecy, names_of
from rules.core.events import ReachSet
from rules.core.game import AnyGame
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal


def rule(game: AnyGame, actor: Actor, who: str, reach: Reach, to: str | None = None) -> Outcome:
    actor.require_gm("rule on range")
    creatures: list[Creature] = game.roster.find(actor, who)
    others: list[Creature] = game.roster.find(actor, to) if to else []
    if len(others) == 1 and others == creatures:
        raise Refusal(f"{others[0].name} has no range to itself. Name another creature, or none for everyone.")
    outcome = Outcome(subjects=creatures)
    outcome.quiet = True
    for creature in creatures:
        for other in others:
            if other is not creature:
                creature.set_reach(other, reach)
    if others:
        _tell(outcome, creatures, reach, others)
    else:
        _rule_for_everyone(game, creatures, reach, outcome)
    game.settle(actor.die, outcome)
    return outcome


def meet(attacker: Creature, targets: Iterable[Creature]) -> None:
    """An attack that is made ends `away` between the two."""
    for target in targets:
        if attacker.reach_to(target) == "away":
            attacker.set_reach(target, "normal")
            attacker.attacked_across.append(target.id)


def rule_outright(game: AnyGame, actor: Actor, who: str, reach: Reach) -> Outcome:
    """A ruling for everyone, which also lifts those for single pairs."""
    actor.require_gm("rule on range")
    for creature in game.roster.find(actor, who):
        for other in game.roster.creatures:
            creature.lift_reach(other)
    return rule(game, actor, who, reach)


def _rule_for_everyone(game: AnyGame, creatures: list[Creature], reach: Reach, outcome: Outcome) -> None:
    for creature in creatures:
        creature.reach = reach
    _supersede_attacks(game, set(creatures), reach)
    outcome.tell_gms_apart(creatures, partial(ReachSet, reach=reach))
    # A pair's ruling outranks this one, which the GM may have forgotten.
    for (its_reach, others), group in _exceptions(game, creatures, reach).items():
        _tell(outcome, group, its_reach, list(others), earlier=True)


def _supersede_attacks(game: AnyGame, ruled: set[Creature], reach: Reach) -> None:
    """An attack brought two together only until the GM rules on either. It still outranks the other's `away`."""
    by_id = {creature.id: creature for creature in game.roster.creatures}
    for attacker, target in [(each, by_id[id_]) for each in by_id.values() for id_ in each.attacked_across]:
        if ruled.isdisjoint((attacker, target)):
            continue
        if reach != "away" and "away" in (attacker.reach, target.reach):
            attacker.reaches[target.id] = reach
        else:
            attacker.lift_reach(target)


def _exceptions(
    game: AnyGame, creatures: list[Creature], reach: Reach
) -> dict[tuple[Reach, tuple[Creature, ...]], list[Creature]]:
    """The creatures for which a pair's ruling differs from `reach`, by that ruling and whom it is to."""
    found: dict[tuple[Reach, tuple[Creature, ...]], list[Creature]] = {}
    for creature in creatures:
        ruled = [each for each in game.roster.creatures if each.id in creature.reaches or creature.id in each.reaches]
        for its_reach, others in alike(ruled, creature.reach_to).items():
            for part in by_secrecy(others).values() if its_reach != reach else ():
                found.setdefault((its_reach, tuple(part)), []).append(creature)
    return found


def _tell(
    outcome: Outcome, creatures: list[Creature], reach: Reach, others: list[Creature], earlier: bool = False
) -> None:
    for part in by_secrecy(others).values():
        outcome.tell_gms_apart(creatures, partial(ReachSet, reach=reach, to=names_of(part), earlier=earlier), *part)
