"""The Quick Contest: sealing the observers' rolls, and resolving once a whole group has committed."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from rules.core.creature import alike, names_of, seats_of
from rules.core.dice import Die, total
from rules.core.outcome import Outcome
from rules.gurps import events
from rules.gurps.state import STILLNESS, Among, Figure, Group, Roll, awaited
from rules.gurps.walk import walk

if TYPE_CHECKING:
    from rules.gurps.game import Gurps


def settle(game: "Gurps", die: Die, outcome: Outcome) -> None:
    """Roll what each open contest lacks, resolve those that wait for nobody, and ping whoever holds up the rest.

    The dice are rolled as a contest opens and not as it resolves, so undoing a move keeps them.
    """
    present = {figure.batch for figure in game.roster.creatures}
    game.given = {batch: dice for batch, dice in game.given.items() if batch in present}
    # Contests that open together all have the dice that the GM gave.
    given = dict(game.given)
    for group in game.groups():
        if not any(sneaker.pending for sneaker in group):
            _discard_dice(group)
            continue
        seal(game, group, die, given)
        if not awaited(group):
            resolve(game, group, outcome)
        elif has_committed(group) and not all(sneaker.pinged for sneaker in awaited(group)):
            say_who_is_awaited(group, outcome)


def seal(game: "Gurps", group: Group, die: Die, given: Mapping[int, int], among: Among = None) -> None:
    """Each observer rolls once for the contest, and whoever joins it later is up against the same dice."""
    rolls = [(sneaker, sneaker.roll) for sneaker in group if sneaker.roll]
    if not (number := max(roll.contest for _, roll in rolls)):
        number = game.contests = game.contests + 1
    dice = {batch: sealed for _, roll in reversed(rolls) for batch, sealed in roll.sealed.items()}
    for sneaker, roll in rolls:
        roll.contest = number
        for batch in [observer.batch for observer in game.observers(sneaker, among)]:
            if batch not in dice:
                dice[batch] = given.get(batch) or total(die, 3, 6)
                game.given.pop(batch, None)
            roll.sealed.setdefault(batch, dice[batch])
    for sneaker, roll in rolls:
        if roll.dice is None:
            roll.dice, roll.effects = total(die, 3, 6), sneaker.stealth_effects


def has_committed(group: Group) -> bool:
    """Whether someone in it is only waiting for the others."""
    return any(sneaker.pending and sneaker.pending.committed for sneaker in group)


def say_who_is_awaited(group: Group, outcome: Outcome) -> None:
    late = awaited(group)
    outcome.announce_known(late, partial(events.Waiting, seats_of(each for each in late if not each.pinged)))
    for sneaker in late:
        sneaker.pinged = True


def rolled(sneaker: Figure, roll: Roll) -> events.Rolled:
    stealth, load = sneaker.sheet.stealth or 0, sneaker.sheet.encumbrance
    return events.Rolled(sneaker.name, roll.dice or 0, stealth, load, roll.bonus, roll.effects, sneaker.margin(roll))


def resolve(game: "Gurps", group: Group, outcome: Outcome, among: Among = None) -> None:
    """Everyone in the group has a roll that is committed and sealed."""
    arrivals: list[Figure] = []
    held: set[Figure] = set()
    alarms = Outcome()
    noticers: set[Figure] = set()
    for sneaker in group:
        roll = sneaker.roll
        assert roll, "a contest resolves only when every sneaker has a roll"
        noticers.update(walk(game, sneaker, roll, alarms, among))
        if roll.intent == "stay-behind":
            alarms.tell_player(rolled(sneaker, roll), sneaker)
        elif sneaker.status != "detected":
            arrivals.append(sneaker)
            if roll.intent in STILLNESS:
                held.add(sneaker)
        sneaker.roll = roll if roll.intent == "stay-behind" and sneaker.status != "detected" else None
    # Those who are away are named too, since range is not announced.
    passed = names_of(each for each in game.facing(group[0], among) if not each.secret)
    for (yards, still), some in alike(arrivals, lambda each: (each.distance or 0, each in held)).items():
        outcome.announce_known(some, partial(events.Arrived, yards=yards, held=still, observers=passed))
    outcome.extend(alarms)
    if noticers:
        # In the roster's order and once for all, or it would tell how many secret sneakers were heard.
        outcome.announce(events.Noticed(names_of(each for each in game.roster.creatures if each in noticers)))
    outcome.has_verdict = True
    _discard_dice(group)
    for sneaker in group:
        sneaker.pinged = False


def _discard_dice(group: Group) -> None:
    """However a contest has ended, none of its dice are left for the next."""
    for sneaker in group:
        if sneaker.roll and sneaker.roll.contest:
            sneaker.roll = Roll("stay-behind")
