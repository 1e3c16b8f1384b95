"""A Strike or a reaction: its flat check, its target's cover, and who is off-guard to it."""

from dataclasses import dataclass, field
from functools import partial

from rules.core.actor import Actor
from rules.core.creature import alike, by_secrecy, names_of
from rules.core.outcome import Outcome
from rules.pf2e.diversion import end_diversions
from rules.pf2e.events import FlatDice, Kind, SecretFlatCheck, Struck, Verdict
from rules.pf2e.game import UNTOLD, Pf2e
from rules.pf2e.sight import AC_BONUS, STEALTH_BONUS
from rules.pf2e.state import Figure
from rules.spotting.attacks import Attack
from rules.spotting.rolls import D20

HIDDEN_DC, CONCEALED_DC = 11, 5


def strike(
    game: Pf2e,
    actor: Actor,
    who: str | None,
    target: str,
    kind: Kind = "melee",
    roll: int | None = None,
    stay_hidden: bool = False,
) -> Outcome:
    declared, terms = Attack(game, actor, who, target, kind in ("melee", "reaction")), actor.terms(roll)
    if kind != "reaction":
        end_diversions(game, declared.attackers, declared.outcome, in_public=True)
    judge = _Judge(game, actor, declared, kind, roll)
    striking = declared.judge(judge.verdict, partial(Struck, kind, terms))
    judge.tell_dice()
    _note_fight(declared)
    declared.expose(striking, stay_hidden)
    for attacker in striking:
        if stay_hidden:
            attacker.told = UNTOLD
        else:
            attacker.step_into_view()
    declared.outcome.has_verdict = True
    return declared.outcome


def flat_dc(game: Pf2e, attacker: Figure, target: Figure, close: bool = False, acting: bool = False) -> int:
    """One flat check at most, or 0 for none. The options are those of `Pf2e.state`."""
    if game.state(attacker, target, close, acting) != "observed":
        return HIDDEN_DC
    return CONCEALED_DC if game.sight(attacker, target, close).concealed else 0


@dataclass
class _Judge:
    game: Pf2e
    actor: Actor
    declared: Attack[Figure]
    kind: Kind
    roll: int | None
    dice: dict[Figure, dict[Figure, int]] = field(default_factory=dict)
    """Of the open flat checks, by attacker and then by target."""

    def verdict(self, attacker: Figure, target: Figure) -> Verdict:
        game, close, cover = self.game, self.declared.in_melee, self.game.cover_of(target, attacker)
        if self.kind == "area":
            # Lesser cover does nothing for a Reflex save, as it does nothing for Stealth.
            return Verdict(cover=cover if STEALTH_BONUS[cover] else "none")
        plain = Verdict(off_guard=self._is_off_guard(target, attacker), cover=cover if cover in AC_BONUS else "none")
        if game.state(attacker, target, close) != "undetected":
            if not (dc := flat_dc(game, attacker, target, close)):
                return plain
            die = self.dice.setdefault(attacker, {})[target] = self.roll or self.actor.die(D20.high)
            return plain._replace(flat_dc=dc, passes=die >= dc)
        if self.kind == "reaction":
            return Verdict(blocked=True)
        # A player who knew this die would know whether a miss came of the wrong square.
        die = (self.actor.gm and self.roll) or self.actor.die(D20.high)
        check = SecretFlatCheck(attacker.name, target.name, HIDDEN_DC, die)
        self.declared.outcome.tell_gms(check, attacker, target, urgent=True)
        return plain._replace(guesses=True)

    def tell_dice(self) -> None:
        outcome = self.declared.outcome
        for attacker, dice in self.dice.items():
            for secret, targets in by_secrecy(dice).items():
                by_die = tuple([(die, names_of(some)) for die, some in alike(targets, dice.__getitem__).items()])
                if secret:
                    outcome.tell_gms(FlatDice(attacker.name, by_die), attacker, *targets, working=True)
                else:
                    outcome.tell_player(FlatDice(attacker.name, by_die), attacker, working=True)

    def _is_off_guard(self, target: Figure, attacker: Figure) -> bool:
        # Casting a spell gives away one who was only hiding, just before it is cast.
        if self.kind == "spell":
            return self.game.sight(target, attacker).unobservable
        return self.game.state(target, attacker, self.declared.in_melee) != "observed"


def _note_fight(declared: Attack[Figure]) -> None:
    """An attack on a secret creature does not count, or a refusal to Avoid Notice would tell of it."""
    attackers, targets = ([each for each in side if not each.secret] for side in (declared.attackers, declared.targets))
    for side, opposed in ((attackers, targets), (targets, attackers)):
        for figure in side:
            figure.fought = figure.fought or any(other is not figure for other in opposed)
