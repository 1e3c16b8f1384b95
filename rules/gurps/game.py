"""A GURPS encounter: who sneaks past whom, and the rolls that lie sealed between them."""

from typing import Self

from rules.core.creature import alike, names_of
from rules.core.dice import Die
from rules.core.game import Game
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.gurps import contest, events
from rules.gurps.state import SIDES, Among, Board, Figure, Group, Standing, awaited
from rules.gurps.terrain import YARDS, Stretch, layer


class Gurps(Game[Figure], tag="gurps"):
    creature_type = Figure
    terrain: list[Stretch] = []
    """Innermost first."""
    given: dict[int, int] = {}
    """The GM's own 3d6 for batches of observers, which wait for their next contest."""
    contests: int = 0
    left_detected: dict[int, list[int | None]] = {}
    """The distance of each detected character that has left, by its player's seat."""

    def settle(self, die: Die, outcome: Outcome) -> None:
        contest.settle(self, die, outcome)

    def review(self, outcome: Outcome) -> None:
        """Once a patrol has strung the observers out, which of them is the nearest can change."""
        strung_out = {id_ for observer in self.on_post() if not observer.secret for id_ in observer.behind}
        at_rest = (each for each in self.roster.party() if each.id in strung_out and each.distance and not each.pending)
        before = {figure: figure.distance for figure in at_rest}
        for figure in before:
            self.measure_from(figure, self.foremost(figure))
        changed = (figure for figure, yards in before.items() if figure.distance != yards)
        for yards, group in alike(changed, lambda figure: figure.distance or YARDS.low).items():
            outcome.announce(events.Remeasured(names_of(group), yards))

    def foremost(self, sneaker: Figure, among: Among = None) -> int:
        """How far the first known observer stands behind the place that the sneaker's distance is to."""
        return min(
            (each.farther_from(sneaker) for each in self.observers(sneaker, among) if not each.secret), default=0
        )

    def measure_from(self, sneaker: Figure, yards: int) -> None:
        """Make its distance one to a place that many yards farther off. Nobody moves."""
        before = sneaker.distance or YARDS.low
        sneaker.distance = min(max(before + yards, YARDS.low), YARDS.high)
        for observer in self.on_post():
            observer.fall_behind(sneaker, before - sneaker.distance)

    def check_free(self, creature: Figure) -> None:
        if creature.pending:
            raise Refusal(f"{creature.name} has a roll pending. See it through first.")

    def begin_scene(self, like: Self) -> None:
        super().begin_scene(like)
        self.terrain, self.given, self.left_detected = list(like.terrain), {}, {}

    def see_off(self, leaver: Figure) -> None:
        if leaver.party and leaver.status == "detected" and leaver.owner is not None:
            self.left_detected.setdefault(leaver.owner, []).append(leaver.distance)

    def welcome(self, newcomer: Figure, outcome: Outcome) -> None:
        if newcomer.owner is not None and (distances := self.left_detected.get(newcomer.owner)):
            newcomer.status, newcomer.distance = "detected", distances.pop(0)
            outcome.announce(events.StillDetected(newcomer.name))

    def scores_of(self, creature: Figure) -> tuple[tuple[str, int], ...]:
        return (("distance", creature.distance),) if creature.distance else ()

    def terrain_of(self, sneaker: Figure) -> tuple[Stretch, ...]:
        return layer(sneaker.terrain, self.terrain)

    def sneakers(self) -> list[Figure]:
        """Those who have a position, and have not been detected."""
        return [figure for figure in self.roster.creatures if figure.distance and figure.status != "detected"]

    def on_post(self) -> list[Figure]:
        return [figure for figure in self.roster.creatures if figure.on_post]

    def facing(self, sneaker: Figure, among: Among = None) -> list[Figure]:
        """Those who observe it, or would if they were not away. The party observes even while it sneaks."""
        return among or (self.on_post() if sneaker.party else self.roster.party())

    def observers(self, sneaker: Figure, among: Among = None) -> list[Figure]:
        return [figure for figure in self.facing(sneaker, among) if sneaker.reach_to(figure) != "away"]

    def groups(self) -> list[Group]:
        """Sneakers who share a known observer, or are linked by those who do. The party's come first."""
        found: list[Group] = []
        for side in SIDES:
            linked: list[tuple[frozenset[int], Group]] = []
            own = [sneaker for sneaker in self.sneakers() if sneaker.side == side]
            for watchers, group in alike(own, self._known_observers).items():
                touching = [each for each in linked if each[0] & watchers]
                linked = [each for each in linked if each not in touching]
                if watchers:
                    members = set(group).union(*(others for _, others in touching))
                    watchers = watchers.union(*(theirs for theirs, _ in touching))
                    linked.append((watchers, [sneaker for sneaker in own if sneaker in members]))
                else:
                    linked += [(watchers, [sneaker]) for sneaker in group]
            found += [group for _, group in linked]
        return found

    def open_groups(self) -> list[Group]:
        return [group for group in self.groups() if any(sneaker.pending for sneaker in group)]

    def _known_observers(self, sneaker: Figure) -> frozenset[int]:
        return frozenset([observer.id for observer in self.observers(sneaker) if not observer.secret])

    def board(self) -> Board:
        standings = (
            Standing(
                figure.name,
                figure.party,
                figure.distance,
                figure.status,
                figure.roll.intent if figure.roll else None,
                bool(figure.roll and figure.roll.committed),
                tuple(figure.terrain),
                figure.effects if figure.party else (),
            )
            for figure in self.roster.known()
        )
        waiting = names_of(each for group in self.open_groups() for each in awaited(group) if not each.secret)
        return Board(tuple(self.terrain), tuple(standings), waiting)
