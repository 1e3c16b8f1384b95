"""What a sneaker does: roll, and commit to a move."""

from collections.abc import Sequence
from functools import partial
from zlib import crc32

from rules.core.actor import Actor
from rules.core.creature import alike, names_of, seats_of
from rules.core.dice import total
from rules.core.marks import Mark
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal, Stale
from rules.gurps import events
from rules.gurps.contest import has_committed, resolve, rolled, say_who_is_awaited, seal, settle
from rules.gurps.game import Gurps
from rules.gurps.size import estimate
from rules.gurps.state import STILLNESS, Figure, Intent, Roll, awaited
from rules.gurps.terrain import YARDS, legs


class DistanceNeeded(Refusal):
    """A creature's first roll must say where it stands."""

    def __init__(self, name: str, who: Mark) -> None:
        super().__init__(f"Say how many yards away {name} starts, with the “distance” option.")
        self.who = who


class RollPending(Refusal):
    def __init__(self, name: str, who: Mark) -> None:
        super().__init__(f"{name} has rolled already, and must see that roll through before declaring anything else.")
        self.who = who


class NeedsRuling(Refusal):
    """Only the GM can let this creature sneak."""


class WaitOver(Stale):
    def __init__(self) -> None:
        super().__init__("That wait is over, or is for someone else now.")


class NoRoll(Refusal):
    """A move needs a roll first."""


def sneak(
    game: Gurps,
    actor: Actor,
    who: str | None,
    intent: Intent = "approach",
    distance: int | None = None,
    bonus: int = 0,
    roll: int | None = None,
    along: str | None = None,
    alone: bool = False,
) -> Outcome:
    """Roll, or show again a roll that is pending.

    With a character's first roll the rest of the party start at the same distance, or only those named `along`.
    """
    if along and alone:
        raise Refusal("Either say who comes along or go alone, and not both.")
    named = game.roster.acting(actor, who)
    outcome = Outcome(actor, named)
    for sneaker in named:
        if sneaker.pending and intent not in ("approach", sneaker.pending.intent):
            raise RollPending(sneaker.name, game.roster.mark(actor, [sneaker]))
        if sneaker.pending:
            outcome.tell_player(rolled(sneaker, sneaker.pending), sneaker)
    fresh = [sneaker for sneaker in named if not sneaker.pending]
    if not fresh and not along:
        outcome.repeat = True
        return outcome

    terms = actor.terms(roll, bonus)
    # In a group with newcomers, the distance is where those start, and moves nobody who has a position.
    newcomers = any(sneaker.distance is None for sneaker in fresh)
    warn_of_leaving_posts(fresh, outcome)
    for sneaker in fresh:
        _check_may_sneak(sneaker)
        if (start := (sneaker.distance or distance) if newcomers else (distance or sneaker.distance)) is None:
            raise DistanceNeeded(sneaker.name, game.roster.mark(actor, named))
        _take_position(sneaker, actor, intent, start)
    for sneaker in fresh:
        # One who was staying behind in an open contest is already up against its dice.
        earlier = sneaker.roll or Roll(intent)
        sneaker.roll = Roll(
            intent, roll, bonus, effects=sneaker.stealth_effects, contest=earlier.contest, sealed=earlier.sealed
        )
        if intent != "stay-behind":
            sneaker.roll.dice = roll or total(actor.die, 3, 6)
            _show_roll(game, sneaker, sneaker.roll, outcome)
    for yards, group in alike(fresh, lambda sneaker: sneaker.distance or 0).items():
        outcome.announce_known(group, partial(events.SetOut, intent=intent, distance=yards, terms=terms))
    the_rest = unplaced(game) if newcomers and not alone and all(sneaker.party for sneaker in named) else []
    if late := _companions(game, actor, named, along) if along else the_rest:
        start_out(late, distance if fresh and distance else named[0].distance or 1, outcome, brought_along=True)
    # Keeping still needs no move, so it is committed as it is rolled.
    _go_on(game, actor, fresh if intent in STILLNESS else [], outcome)
    return outcome


def unplaced(game: Gurps) -> list[Figure]:
    """Those of the party who could sneak, and have no position."""
    return [
        each for each in game.roster.creatures if each.party and not each.distance and each.sheet.stealth is not None
    ]


def warn_of_leaving_posts(figures: Sequence[Figure], outcome: Outcome) -> None:
    """Call it before they are given a distance."""
    outcome.tell_gms_apart([figure for figure in figures if figure.on_post], events.LeftPost)


def start_out(sneakers: list[Figure], yards: int, outcome: Outcome, brought_along: bool = False) -> None:
    for sneaker in sneakers:
        sneaker.distance, sneaker.pinged, sneaker.brought_along = yards, True, brought_along
    outcome.announce(events.Started(seats_of(sneakers), names_of(sneakers), yards))


def move(
    game: Gurps, actor: Actor, who: str | None, to: int, speed: int = 1, alone: bool = False, situation: str = ""
) -> Outcome:
    """A move that was offered for some `Figure.situation` is refused once that has passed."""
    sneakers = game.roster.acting(actor, who)
    outcome = Outcome(actor, sneakers)
    for sneaker in sneakers:
        if situation not in ("", sneaker.situation):
            raise Stale(f"That move is from an earlier roll or position of {sneaker.name}.")
        if not (alone and sneaker.pending and sneaker.pending.to == to):
            roll = _check_move(sneaker, to)
            roll.to, roll.speed = to, speed
    if alone:
        _leave_the_rest(game, actor, sneakers, outcome)
    held_up = {sneaker for group in game.open_groups() if awaited(group) for sneaker in group}
    if waiting := [sneaker for sneaker in sneakers if sneaker.pending and sneaker in held_up]:
        for sneaker in waiting:
            outcome.tell_player(events.Moving(sneaker.name, to, speed), sneaker)
        outcome.announce_known(waiting, events.Committed)
    _go_on(game, actor, waiting, outcome)
    return outcome


def go_alone(game: Gurps, actor: Actor, who: str, situation: str) -> Outcome:
    """For one who has committed, and has waited long enough."""
    sneakers = game.roster.acting(actor, who)
    if (
        not all(each.pending and each.pending.committed for each in sneakers)
        or wait_digest(game, sneakers) != situation
    ):
        raise WaitOver
    outcome = Outcome(actor, sneakers)
    _leave_the_rest(game, actor, sneakers, outcome)
    settle(game, actor.die, outcome)
    return outcome


def wait_digest(game: Gurps, sneakers: Sequence[Figure]) -> str:
    """A digest of whom they are waiting for, and on what rolls. Their player knows all of that."""
    late = [names_of(awaited(group)) for group in game.open_groups() if not set(sneakers).isdisjoint(group)]
    return str(crc32(repr((late, [sneaker.situation for sneaker in sneakers])).encode()))


def check_room(name: str, intent: Intent, distance: int) -> None:
    """A roll to move is a promise to move, so there must be a yard to move into."""
    if intent == "approach" and distance == YARDS.low:
        raise Refusal(f"At 1 yd {name} can come no closer. From there one holds, withdraws or attacks.")
    if intent == "withdraw" and distance == YARDS.high:
        raise Refusal(f"At {YARDS.high:,} yd {name} can go no farther.")


def _check_may_sneak(sneaker: Figure) -> None:
    if sneaker.sheet.stealth is None:
        raise NeedsRuling(f"{sneaker.name} has no Stealth, so it cannot sneak.")
    if sneaker.status == "detected":
        raise NeedsRuling(f"{sneaker.name} has been detected.")


def _take_position(sneaker: Figure, actor: Actor, intent: Intent, yards: int) -> None:
    if sneaker.distance not in (None, yards) and not (actor.gm or sneaker.brought_along):
        raise Refusal(f"{sneaker.name} stands at {sneaker.distance:,} yd, and only the GM can change that.")
    check_room(sneaker.name, intent, yards)
    sneaker.distance, sneaker.brought_along = yards, False


def _show_roll(game: Gurps, sneaker: Figure, roll: Roll, outcome: Outcome) -> None:
    outcome.show_roll(rolled(sneaker, roll), sneaker)
    if roll.committed:
        yards = sneaker.distance or 1
        modifier = roll.modifier(legs(game.terrain_of(sneaker), yards, yards)[0].stretch)
        outcome.tell_player(events.Weighed(sneaker.name, modifier, estimate(sneaker.margin(roll) + modifier)), sneaker)


def _check_move(sneaker: Figure, to: int) -> Roll:
    roll, name, here = sneaker.pending, sneaker.name, sneaker.distance
    if roll is None or here is None:
        raise NoRoll(f"{name} has no roll to move on.")
    if roll.committed:
        raise Refusal(f"{name} has already committed, and waits for the rest of the group.")
    if roll.intent == "approach" and to >= here:
        raise Refusal(f"{name} rolled to approach from {here:,} yd: move to 1–{here - 1:,} yd. The roll stands.")
    if roll.intent == "withdraw" and to <= here:
        raise Refusal(f"{name} rolled to withdraw from {here:,} yd: move farther than that. The roll stands.")
    return roll


def _companions(game: Gurps, actor: Actor, leaders: list[Figure], along: str) -> list[Figure]:
    party = game.roster.party()
    named = game.roster.find(actor, along, party)
    if strangers := [figure for figure in leaders + named if not figure.party]:
        raise Refusal(f"Only the party can come along, and {strangers[0].name} is not in it.")
    return [figure for figure in unplaced(game) if figure in named]


def _go_on(game: Gurps, actor: Actor, committed: list[Figure], outcome: Outcome) -> None:
    """Those who have just committed hear whom they wait for, if anyone."""
    for group in game.open_groups():
        if awaited(group) and has_committed(group) and not set(committed).isdisjoint(group):
            say_who_is_awaited(group, outcome)
    settle(game, actor.die, outcome)


def _leave_the_rest(game: Gurps, actor: Actor, sneakers: list[Figure], outcome: Outcome) -> None:
    for group in game.open_groups():
        late, goers = awaited(group), [sneaker for sneaker in group if sneaker in sneakers]
        if not late or not goers:
            continue
        outcome.announce_known(goers, partial(events.WentOn, without=names_of(late)))
        undecided = [sneaker for sneaker in late if sneaker.roll]
        for sneaker in late:
            sneaker.roll, sneaker.pinged = sneaker.roll or Roll("stay-behind"), False
        seal(game, group, actor.die, game.given)
        resolve(game, [sneaker for sneaker in group if sneaker not in undecided], outcome)
        # The result has told them something of the sealed dice, so they get new ones.
        for roll in filter(None, (sneaker.roll for sneaker in undecided)):
            roll.contest, roll.sealed = 0, {}
