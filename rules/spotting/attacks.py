"""What an attack is in any of these games: a verdict for each pair, and then the end of the attackers' hiding."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from rules.core.actor import Actor
from rules.core.creature import Names, alike, names_of
from rules.core.outcome import Outcome, PublicEvent
from rules.core.reach import meet
from rules.core.refusal import Refusal
from rules.spotting import closest, events
from rules.spotting.game import Spotting
from rules.spotting.state import H, Hider, Look

PAIR_LIMIT = 2500


class _Verdict(Protocol):
    """It holds public facts only, since targets with equal verdicts share a line."""

    @property
    def blocked(self) -> bool: ...

    def __hash__(self) -> int: ...


V = TypeVar("V", bound=_Verdict)
_V_contra = TypeVar("_V_contra", contravariant=True)


class _Event(Protocol[_V_contra]):
    def __call__(self, names: Names, targets: Names, verdict: _V_contra, made: bool) -> PublicEvent: ...


class Attack(Generic[H]):
    def __init__(self, game: Spotting[H, Any], actor: Actor, who: str | None, target: str, in_melee: bool) -> None:
        self._game, self.in_melee = game, in_melee
        self.attackers = game.roster.acting(actor, who, attacking=True)
        self.targets = game.roster.find(actor, target)
        if len(self.targets) == 1 and self.attackers == self.targets:
            raise Refusal(f"{self.targets[0].name} cannot attack itself.")
        if len(self.attackers) * len(self.targets) > PAIR_LIMIT:
            raise Refusal(f"One attack can weigh {PAIR_LIMIT:,} pairs of attacker and target. Split it up.")
        self.outcome = Outcome(actor, self.attackers)
        self.outcome.targets = self.targets
        self._looks: dict[tuple[H, Look, bool], dict[H, None]] = {}
        """The observers who had the same look at a hider, the secret apart from the known."""

    def spots(self, observer: H, hider: H) -> bool:
        """One that is not hiding is always spotted."""
        if not hider.hidden:
            return True
        look = self._game.look(observer, hider, self.in_melee)
        self._looks.setdefault((hider, look, observer.secret), {})[observer] = None
        return look.spots

    def judge(self, verdict: Callable[[H, H], V], event: _Event[V]) -> list[H]:
        """Tell each verdict, with whether the attack is made at all. Return those who make it.

        Every verdict comes from how things stood before the attack, so nothing changes until all are in.
        """
        results = {attacker: self._verdicts(attacker, verdict) for attacker in self.attackers}
        struck = {each: [target for target, its in results[each].items() if not its.blocked] for each in results}
        making = [attacker for attacker in self.attackers if struck[attacker]]
        self._game.roster.reveal(making, self.outcome)
        for secret_targets in (False, True):
            rows = {
                attacker: tuple([(target, its) for target, its in verdicts.items() if target.secret == secret_targets])
                for attacker, verdicts in results.items()
            }
            self._tell(rows, struck, event)
        self._tell_of_the_spared(results)
        self._keep_comparisons()
        # What the last attack cost cannot be given back after another, even one that is blocked.
        for attacker in self.attackers:
            attacker.forget_last_attack()
        for attacker in making:
            meet(attacker, struck[attacker])
        return making

    def expose(self, attackers: Sequence[H], stay_hidden: bool) -> None:
        """End their hiding, and in a melee the cover that they borrowed, unless a power lets them stay hidden."""
        game = self._game
        hiders = [each for each in attackers if game.is_hiding_in_public(each)]
        for attacker in attackers:
            attacker.attacks += 1
            attacker.fell_short = False
        if stay_hidden:
            self.outcome.announce_known(hiders, partial(events.StayedHidden, word=game.words.hidden))
            return
        for hider in hiders:
            hider.give_up_hiding(game.facing(hider))
        self.outcome.announce_known(hiders, partial(events.Unhid, word=game.words.hiding))
        stepping_out = [each for each in attackers if each.borrowed and self.in_melee]
        for attacker in stepping_out:
            attacker.given_up_cover, attacker.borrowed = attacker.borrowed, None
        self.outcome.announce_known(stepping_out, events.SteppedOut)

    def _verdicts(self, attacker: H, verdict: Callable[[H, H], V]) -> dict[H, V]:
        """If every known target is blocked, the table hears that no attack is made. So none is, on a secret one."""
        known = {each: verdict(attacker, each) for each in self.targets if not each.secret and each is not attacker}
        if known and all(its.blocked for its in known.values()):
            return known
        return known | {each: verdict(attacker, each) for each in self.targets if each.secret and each is not attacker}

    def _tell_of_the_spared(self, results: dict[H, dict[H, V]]) -> None:
        def spared(attacker: H) -> tuple[H, ...]:
            return tuple([each for each in self.targets if each not in results[attacker] and each is not attacker])

        for targets, attackers in alike(self.attackers, spared).items():
            if targets:
                self.outcome.tell_gms(events.Spared(names_of(attackers), names_of(targets)), *attackers, *targets)

    def _tell(self, rows: dict[H, tuple[tuple[H, V], ...]], struck: dict[H, list[H]], event: _Event[V]) -> None:
        """Attackers whose verdicts are all the same share their lines, and so do targets with the same verdict."""
        for (row, made), attackers in alike(rows, lambda each: (rows[each], bool(struck[each]))).items():
            verdicts = dict(row)
            for verdict, targets in alike(verdicts, verdicts.__getitem__).items():
                self.outcome.announce_towards(attackers, targets, partial(event, verdict=verdict, made=made))

    def _keep_comparisons(self) -> None:
        weighed: list[closest.Weighed] = []
        for (hider, look, _), observers in self._looks.items():
            weighed += closest.of_look(self._game.words, list(observers), hider, look)
        closest.keep(self.outcome, weighed, working=False)


def attacks_made(attackers: Sequence[Hider]) -> int:
    """It rises with each attack, and so tells one from the next."""
    return sum(attacker.attacks for attacker in attackers)
