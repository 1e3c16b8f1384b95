"""A Pathfinder encounter: the state of each pair in play, and how what is stored follows any change."""

from collections.abc import Sequence
from functools import partial
from typing import Self
from zlib import crc32

from rules.core.creature import alike, names_of
from rules.core.dice import Die
from rules.core.outcome import Outcome, SecretEvent
from rules.pf2e import events
from rules.pf2e.sight import COVERS, STEALTH_BONUS, Cover, Sight, sight_in
from rules.pf2e.state import (
    EARNED,
    NEEDS_A_SCREEN,
    STATES,
    Figure,
    Pair,
    Past,
    State,
    after_hide,
    after_sneak,
    degree,
    without_diversion,
)
from rules.spotting import hiding
from rules.spotting.scores import Scores
from rules.spotting.screening import Screening
from rules.spotting.state import Look, Seen, Words

PHRASES: dict[State, str] = {"observed": "observed by", "hidden": "hidden from", "undetected": "undetected by"}

UNTOLD = -1
"""A value of `Figure.told` that equals no digest, so that its states are announced even if they have not changed."""


class Pf2e(Screening[Figure, Sight], tag="pf2e"):
    creature_type = Figure
    covers = COVERS
    words = Words("hiding", "hidden", score="Stealth", alertness="Perception DC", locate="locate")
    has_surprise = False
    sight_in = staticmethod(sight_in)
    assumed_cover = "standard"
    covers_kept = ("greater", "concealed")
    no_screen = "In bright light, {name} needs standard cover, concealment or invisibility to hide."

    cover: Cover = "none"
    scores: Scores = "blind"
    left_behind: dict[int, Past] = {}
    """By the seats of those who have taken a creature out in this scene."""

    def begin_scene(self, like: Self) -> None:
        super().begin_scene(like)
        self.left_behind = {}

    def see_off(self, leaver: Figure) -> None:
        if leaver.owner is not None:
            earlier = self.left_behind.get(leaver.owner, Past())
            wary = (each.id for each in self.roster.creatures if each.id in leaver.wary or each.id in earlier.wary)
            self.left_behind[leaver.owner] = Past(leaver.fought or earlier.fought, tuple(wary))

    def welcome(self, newcomer: Figure, outcome: Outcome) -> None:
        if newcomer.owner is not None and (past := self.left_behind.get(newcomer.owner)):
            newcomer.fought, newcomer.wary = past.fought, list(past.wary)

    def alertness(self, observer: Figure) -> int:
        return observer.perception_dc

    def state(self, observer: Figure, seen: Figure, close: bool = False, acting: bool = False) -> State:
        """What is stored, within the limits of the observer's senses. Stealth earns nothing against allies.

        With `acting`, it is as the observer's next action will find it, since that ends a diversion.
        """
        pair = without_diversion(seen.pair(observer)) if acting else seen.pair(observer)
        earned = EARNED[pair] if observer.party != seen.party else "observed"
        if earned != "observed" and observer.reach_to(seen) == "away":
            return "undetected"
        seeing = self.sight(observer, seen, close)
        # A sense that is close for one Strike can see past a screen, though nothing is stored of that.
        if close and not seeing.screened and not seen.lurking and pair in NEEDS_A_SCREEN:
            return "observed"
        if (earned == "observed" and seeing.unobservable) or (earned == "undetected" and seeing.sensed):
            return "hidden"
        return earned

    def states(self, seen: Figure, observers: Sequence[Figure]) -> events.States:
        by_state = alike(observers, lambda observer: self.state(observer, seen))
        return tuple([(state, names_of(by_state[state])) for state in STATES if state in by_state])

    def look(self, observer: Figure, hider: Figure, close: bool = False) -> Look:
        state = self.state(observer, hider, close)
        return Look(state == "observed", state)

    def locates(self, observer: Figure, hider: Figure) -> bool:
        return self.state(observer, hider) != "undetected"

    def gains_if_close(self, observer: Figure, hider: Figure) -> bool:
        return self.state(observer, hider, close=True) != self.state(observer, hider)

    def is_hiding(self, figure: Figure) -> bool:
        """Whether any known observer might fail to observe it."""
        if figure.hidden or figure.lurking or self._is_invisible_or_in_the_dark(figure):
            return True
        observers = (each for each in self.facing(figure) if not each.secret) if figure.has_earned else ()
        return any(figure.pair(observer) != "observed" for observer in observers)

    def _is_invisible_or_in_the_dark(self, figure: Figure) -> bool:
        return figure.invisible or self.light_on(figure) == "dark"

    def is_hiding_in_public(self, figure: Figure) -> bool:
        return figure.hidden is not None or figure.diverting or (figure.has_earned and not figure.party)

    def sighting(self, hider: Figure, observers: Sequence[Figure]) -> SecretEvent:
        return events.StandsInSecret(hider.name, self.states(hider, observers), hider.secret, observers[0].secret)

    def seen_by_the_party(self, figure: Figure, party: Sequence[Figure]) -> Seen:
        states = self.states(figure, party) if self.is_hiding(figure) else ()
        whole = len(states) == 1
        return tuple([(PHRASES[state], () if whole else names) for state, names in states if state != "observed"])

    def after_check(self, hiders: Sequence[Figure], observers: Sequence[Figure] | None, outcome: Outcome) -> None:
        """Name those from whom each is hidden or undetected."""

        def missed(hider: Figure) -> events.States:
            asked = [each for each in observers or self.facing(hider) if each is not hider and not each.secret]
            return tuple([each for each in self.states(hider, asked) if each[0] != "observed"])

        for states, group in alike([hider for hider in hiders if not hider.secret], missed).items():
            if states:
                outcome.announce(events.Stands(names_of(group), states))

    def settle(self, die: Die, outcome: Outcome) -> None:
        self.reconsider(self.roster.creatures)

    def review(self, outcome: Outcome) -> None:
        self._end_hiding_in_the_open(outcome)
        self._tell_the_party(outcome)
        super().review(outcome)

    def reconsider(self, figures: Sequence[Figure]) -> None:
        """Compare newcomers with each hider's last roll, and take away what nothing screens any more."""
        everyone = self.roster.creatures
        newcomers = {figure for figure in everyone if figure.met_in_party != figure.party}
        sides = {party: [each for each in everyone if each.party != party] for party in (True, False)}
        any_range = any(figure.reach != "normal" or figure.reaches for figure in everyone)
        for figure in everyone if newcomers else figures:
            if not (figure.has_earned or figure.hidden or figure.lurking or figure.ruling or figure.invisible):
                continue
            if newcomers:
                figure.change_pairs(sides[figure.party], partial(_unmet_if_new, figure, newcomers))
            if any_range or not self._cannot_change(figure):
                figure.change_pairs(sides[figure.party], partial(self._reconsidered, figure))
        for figure in newcomers:
            figure.met_in_party = figure.party

    def _cannot_change(self, figure: Figure) -> bool:
        """A short cut past the look at each pair. It holds only while no range is ruled."""
        screened_from_all = figure.lurking or (STEALTH_BONUS[self.cover_of(figure)] > 0 and not figure.against)
        return screened_from_all and {"unmet", "unseen"}.isdisjoint((figure.usual, *figure.pairs.values()))

    def _reconsidered(self, hider: Figure, observer: Figure, pair: Pair) -> Pair:
        stealthy = bool(hider.hidden) or hider.lurking or hider.invisible
        if stealthy and pair in (*NEEDS_A_SCREEN, "unmet") and observer.reach_to(hider) == "away":
            return "unmet"
        if pair == "unmet":
            pair = _on_meeting(hider, observer)
        if pair == "observed" or (pair == "unseen" and not hider.invisible):
            return "observed"
        exposed = pair in NEEDS_A_SCREEN and not hider.lurking and not self.sight(observer, hider).screened
        return "observed" if exposed else pair

    def _end_hiding_in_the_open(self, outcome: Outcome) -> None:
        """Anyone can tell from its place that it is observed, and its last roll must not serve behind later cover."""
        known = {figure.id for figure in self.roster.known()}
        exposed = [
            figure
            for figure in self.roster.creatures
            if figure.hidden and not self.is_screened(figure) and known.isdisjoint(figure.against)
        ]
        for figure in exposed:
            figure.hidden = None
        self.reconsider(self.roster.creatures)
        hiding.come_out(self, [figure for figure in exposed if not self.is_hiding_in_public(figure)], outcome)

    def _tell_the_party(self, outcome: Outcome) -> None:
        """Announce how the party perceives each of the GM's known creatures, where that has changed."""
        party = self.roster.party()
        changed = {}
        for figure in self.roster.known():
            if not figure.party and (figure.told or self.is_hiding(figure)):
                states = {observer.id: self.state(observer, figure) for observer in party}
                missing = [pair for pair in states.items() if pair[1] != "observed"]
                told, figure.told = figure.told, crc32(repr(missing).encode()) if missing else 0
                if party and told != figure.told and not outcome.quiet:
                    changed[figure] = self.states(figure, party)
        for its_states, group in alike(changed, changed.__getitem__).items():
            outcome.announce(events.Stands(names_of(group), its_states))
            outcome.has_verdict = True


def _unmet_if_new(hider: Figure, newcomers: set[Figure], observer: Figure, pair: Pair) -> Pair:
    return "unmet" if hider in newcomers or observer in newcomers else pair


def _on_meeting(hider: Figure, observer: Figure) -> Pair:
    if hider.ruling or hider.lurking:
        return hider.ruling or "undetected"
    before: Pair = "unseen" if hider.invisible else "observed"
    if not hider.hidden or not hider.last_roll:
        return before
    result = degree(hider.hidden.total, observer.perception_dc, hider.last_roll.natural)
    return after_sneak(result) if hider.last_roll.sneaked else after_hide(before, result)
