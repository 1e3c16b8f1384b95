"""A d20 check, and who hears its total."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from rules.core.actor import Actor
from rules.core.dice import BONUS, Terms
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Bounds, Refusal
from rules.spotting import events
from rules.spotting.game import AnySpotting
from rules.spotting.scores import KINDS, SKILL, BlindScore, OpenScore, Score, better
from rules.spotting.state import Hider

D20 = Bounds(1, 20)
TOTAL = Bounds(SKILL.low + D20.low, SKILL.high + D20.high)

_TOTAL = Ask("Or a total", "Your d20 and your sheet's modifier together, from another roller", TOTAL)


class Throw(Struct, frozen=True):
    """What the roller brings to a check."""

    bonus: Annotated[int, Ask("Bonus", "A modifier for this roll. The table is told its size", BONUS, "+2")] = 0
    roll: Annotated[int, Ask("Own d20", "Your own d20, as it fell. Leave it out and I roll", D20)] | None = None
    total: Annotated[int, _TOTAL] | None = None

    @property
    def own_result(self) -> int | None:
        """The die or the total that they gave, or None if the referee is to roll."""
        return self.total if self.roll is None else self.roll

    def terms(self, game: AnySpotting, actor: Actor, rollers: Sequence[Hider], may_be_blind: bool = True) -> Terms:
        if self.roll is not None and self.total is not None:
            raise Refusal("Give either the die as it fell, or the total with your modifier, and not both.")
        own = self.own_result
        if own is not None and _is_blind(game, actor, rollers, may_be_blind):
            raise Refusal("The party's rolls are blind. Leave out your own result, and I will roll for you.")
        return actor.terms(own, self.bonus)

    def check(self, actor: Actor, roller: Hider, skill: str, label: str, *situation: tuple[str, int]) -> events.Rolled:
        effects = [(effect.name, getattr(effect, skill, 0)) for effect in roller.effects]
        modifiers = tuple([each for each in (("bonus", self.bonus), *effects, *situation) if each[1]])
        if self.total is not None:
            return events.Rolled(roller.name, skill, label, None, self.total, modifiers)
        face = self.roll or actor.die(D20.high)
        return events.Rolled(roller.name, skill, label, face, getattr(roller.sheet, skill), modifiers)


PLAIN = Throw()


def may_bring_dice(game: AnySpotting, actor: Actor, rollers: Sequence[Hider], may_be_blind: bool = True) -> bool:
    return actor.may_bring_dice and not _is_blind(game, actor, rollers, may_be_blind)


def _is_blind(game: AnySpotting, actor: Actor, rollers: Sequence[Hider], may_be_blind: bool) -> bool:
    return not actor.gm and any(game.audience(each, may_be_blind) == "blind" for each in rollers)


def tell(
    game: AnySpotting, actor: Actor, roller: Hider, outcome: Outcome, *checks: events.Rolled, may_be_blind: bool = True
) -> Score:
    """Tell a roll's totals to whoever may read them, and count it as the answer to a call. Return the first."""
    kind = KINDS[game.audience(roller, may_be_blind)]
    for check in checks:
        outcome.show_roll(check, roller, blind=kind is BlindScore)
        if isinstance(score := kind(check.total), OpenScore):
            outcome.announce(events.RolledOpenly(roller.name, check.label, score))
    if kind is BlindScore and not actor.gm:
        outcome.tell_player(events.RolledBlind(roller.name), roller)
    if game.call and game.call.skill == checks[0].skill and roller.id in game.call.awaited:
        game.call.awaited.remove(roller.id)
    return kind(checks[0].total)


def chance_to_reach(total: int, modifier: int) -> float:
    """With one d20."""
    lowest_face = total - modifier
    return min(max(D20.high + 1 - lowest_face, 0), D20.high) / D20.high


def keep_better(roller: Hider, label: str, rolled: Score, present: Score | None, outcome: Outcome) -> Score:
    kept = better(rolled, present or rolled)
    outcome.show_roll(events.Kept(roller.name, label, kept.total), roller, blind=isinstance(kept, BlindScore))
    return kept
