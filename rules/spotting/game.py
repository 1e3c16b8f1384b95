"""An encounter in which each hider is set against each observer. A game says how one look comes out."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from rules.core.creature import alike, names_of
from rules.core.game import Game
from rules.core.outcome import Outcome, SecretEvent
from rules.core.questions import Ask
from rules.spotting import events, review, sightings
from rules.spotting.scores import OpenScore, Scores
from rules.spotting.senses import Senses
from rules.spotting.state import Board, Call, H, Hider, Light, Look, OpenCall, Position, Seen, Standing, Words

S = TypeVar("S")


class Spotting(Game[H], Generic[H, S]):
    """`H` is the game's creature, and `S` is what its `sight_in` returns."""

    covers: ClassVar[Mapping[str, str]]
    """The choices of cover, with the table's name for each."""
    words: ClassVar[Words]
    has_surprise: ClassVar[bool] = True

    cover: Any = "none"
    light: Annotated[Light, Ask("Light", "The scene's light. Bright, unless you say")] = "bright"
    scores: Scores = "private"
    call: Call | None = None
    calls: int = 0
    """How many the GM has made, so that an answer can say which call it is for."""

    def sight_in(self, cover: Any, light: Light, invisible: bool, senses: Senses, close: bool) -> S:
        """What those senses make of a creature in such a place, before any number is compared."""
        raise NotImplementedError

    def look(self, observer: H, hider: H, close: bool = False) -> Look:
        """Whether the observer spots one that is hiding. `close` is as for `sight`."""
        raise NotImplementedError

    def alertness(self, observer: H) -> int:
        """The score with which it spots, before any hider's position changes that."""
        raise NotImplementedError

    def sight(self, observer: H, seen: H, close: bool = False) -> S:
        """Pass `close` for a melee. Otherwise the two are as far apart as the GM has ruled."""
        close = close or observer.reach_to(seen) == "close"
        cover, light = self.cover_of(seen, observer), self.light_on(seen)
        return self.sight_in(cover, light, seen.invisible, observer.sheet.senses, close)

    def begin_scene(self, like: Self) -> None:
        super().begin_scene(like)
        self.cover, self.light, self.call = like.cover, like.light, None

    def review(self, outcome: Outcome) -> None:
        review.review(self, outcome)

    def scores_of(self, creature: H) -> tuple[tuple[str, int], ...]:
        return ((self.words.score, creature.hidden.total),) if creature.hidden else ()

    def hiders(self) -> list[H]:
        return [figure for figure in self.roster.creatures if self.is_hiding(figure)]

    def would_be_hiders(self) -> list[H]:
        return [figure for figure in self.roster.creatures if self.would_be_hiding(figure)]

    def would_be_hiding(self, figure: H) -> bool:
        """It is hiding, or its try fell short."""
        return figure.fell_short or self.is_hiding(figure)

    def is_hiding(self, figure: H) -> bool:
        return figure.hidden is not None

    def locates(self, observer: H, hider: H) -> bool:
        """Whether the observer knows where it is, which is when the GM may want to reveal a secret one."""
        return self.look(observer, hider).spots if hider.hidden else observer.reach_to(hider) != "away"

    def gains_if_close(self, observer: H, hider: H) -> bool:
        """Whether a special sense would change the result, if the GM ruled that the two are close."""
        return not self.look(observer, hider).spots and self.look(observer, hider, close=True).spots

    def sighting(self, hider: H, observers: Sequence[H]) -> SecretEvent:
        """What the GMs are told of how a hider fares against some observers, who are all known or all secret."""
        return sightings.with_margins(self, hider, observers)

    def after_check(self, hiders: Sequence[H], observers: Sequence[H] | None, outcome: Outcome) -> None:
        """What the game adds to the GM's check of who spots whom."""
        # Who is surprised depends on every creature, the secret ones too.
        outcome.tell_gms(events.Surprised(names_of(sightings.surprised(self))), withheld=True)

    def seen_by_the_party(self, figure: H, party: Sequence[H]) -> Seen:
        """How the party perceives one of the GM's known creatures, if the game lets the table know."""
        return ()

    def is_hiding_in_public(self, figure: H) -> bool:
        """Whether the table has been told that it is hiding. It must not depend on any secret."""
        return figure.hidden is not None

    def awaited(self) -> list[H]:
        """Those who have yet to answer the GM's call."""
        return [figure for figure in self.roster.creatures if self.call and figure.id in self.call.awaited]

    def facing(self, figure: H) -> list[H]:
        """The other side."""
        return [each for each in self.roster.creatures if each.party != figure.party]

    def cover_of(self, hider: H, observer: H | None = None) -> Any:
        """The GM's ruling against that observer comes first, and the scene's cover last."""
        return (observer and hider.against.get(observer.id)) or hider.borrowed or hider.cover or self.cover

    def cover_to_hide(self, hider: H) -> Any:
        """What it would hide behind if it named none."""
        return self.cover_of(hider)

    def light_on(self, figure: H) -> Light:
        return figure.light or self.light

    def position(self, figure: H) -> Position:
        return Position(self.covers[self.cover_of(figure)], self.light_on(figure), figure.invisible)

    def audience(self, figure: H, may_be_blind: bool = True) -> Scores:
        """Who may read its rolls. The setting is for the party's, and the GM's own numbers are never shown."""
        return self.scores if figure.party and (may_be_blind or self.scores != "blind") else "private"

    def lookalikes(self, figures: Sequence[H], *, hiding: bool = True, looking: bool = True) -> list[list[H]]:
        """Group those who get the same results when `hiding`, `looking` or both, so that one can stand for a group."""
        ruled = self._ruled_on()

        def facts(figure: H) -> Hashable:
            as_hider = hiding and (figure.stealthiness, self.position(figure))
            return _situation(figure, ruled), as_hider, looking and (figure.sheet.senses, self.alertness(figure))

        return list(alike(figures, facts).values())

    def keenest(self, observers: Sequence[H]) -> list[H]:
        """A few who between them spot whatever any of the observers does."""
        ruled = self._ruled_on()
        groups = alike(observers, lambda each: (_situation(each, ruled), each.sheet.senses)).values()
        return [max(group, key=self.alertness) for group in groups]

    def board(self) -> Board:
        known = {figure.id: figure for figure in self.roster.known()}
        party = [figure for figure in known.values() if figure.party]
        standings = (
            Standing(
                figure.name,
                figure.party,
                self.is_hiding_in_public(figure),
                figure.hidden if isinstance(figure.hidden, OpenScore) else None,
                self.position(figure),
                tuple((known[id_].name, self.covers[its]) for id_, its in figure.against.items() if id_ in known),
                figure.effects if figure.party else (),
                () if figure.party else self.seen_by_the_party(figure, party),
            )
            for figure in known.values()
        )
        call = None
        if self.call:
            call = OpenCall(self.calls, self.call.skill, names_of(known[id_] for id_ in self.call.awaited))
        return Board(
            Position(self.covers[self.cover], self.light), self.words.hiding, self.scores, tuple(standings), call
        )

    def _ruled_on(self) -> set[int]:
        """Those whom a ruling for a pair sets apart."""
        pairs = {each.id: others for each in self.roster.creatures if (others := each.singled_out)}
        return set(pairs).union(*pairs.values())


def _situation(figure: Hider, ruled: set[int]) -> Hashable:
    """What matters both when it hides and when it looks. One that a ruling sets apart is like no other."""
    return figure.id if figure.id in ruled else 0, figure.party, figure.secret, figure.reach


AnySpotting = Spotting[Any, Any]
