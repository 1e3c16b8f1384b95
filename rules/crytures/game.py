"""A Crytures encounter: the enemy party's State, the round, and whose turn it is."""

from typing import ClassVar, Self

from rules.core.actor import Actor
from rules.core.creature import alike, names_of
from rules.core.dice import Die
from rules.core.game import Game
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal, Stale
from rules.crytures import order
from rules.crytures.state import AWARENESS, Board, EnemySheet, Figure, Place, State


class Crytures(Game[Figure], tag="crytures"):
    creature_type = Figure
    has_effects: ClassVar[bool] = False
    state: State = "unaware"
    round: int = 0
    """0 until the GM begins."""
    turn: int | None = None
    """The batch whose turn it is. None is the GM's step at the end of the round."""
    turns: int = 0
    """How often the turn has passed in public."""
    any_order: bool = False
    acted: dict[int, int | None] = {}
    """The seat of each character that has acted this round, by its id. It may since have left."""

    def settle(self, die: Die, outcome: Outcome) -> None:
        order.settle(self, die, outcome)

    def begin_scene(self, like: Self) -> None:
        super().begin_scene(like)
        self.state, self.round, self.turn, self.turns = "unaware", 0, None, self.turns + 1
        self.acted = {}

    def check_may_change_side(self, creature: Figure) -> None:
        raise Refusal(
            "Characters and enemies have different sheets here. Remove it, and bring it in on the other side."
        )

    def scores_of(self, creature: Figure) -> tuple[tuple[str, int], ...]:
        return () if creature.initiative is None else (("Initiative", creature.initiative),)

    def at_hand(self, actor: Actor) -> list[Figure]:
        """Whoever has the turn, if the actor may play them."""
        ready = [figure for figure in self.roster.owned_by(actor) if self.may_act(figure)]
        ready.sort(key=lambda figure: figure.batch != self.turn)
        return ready or (self.current() if actor.gm else []) or self.roster.at_hand(actor)

    def difficulty(self, roller: Figure) -> int:
        """The Highest Awareness of those who are not away, secret ones too. With nobody watching, any die succeeds."""
        sheets = (figure.sheet for figure in self.roster.creatures if roller.reach_to(figure) != "away")
        return max((sheet.awareness for sheet in sheets if isinstance(sheet, EnemySheet)), default=AWARENESS.low)

    @property
    def situation(self) -> str:
        """Tells this turn from any other. The count alone would not, since undo sets it back."""
        return f"{self.turns}.{self.turn}"

    def check_still_in(self, situation: str) -> None:
        if situation != self.situation:
            raise Stale("That is out of date: the turn has moved on since.")

    def order(self, *, secrets: bool) -> list[list[Figure]]:
        placed = [each for each in self.roster.creatures if each.placed and (secrets or not each.secret)]
        placed.sort(key=lambda figure: figure.precedence)
        return list(alike(placed, lambda figure: figure.batch).values())

    def current(self) -> list[Figure]:
        return [each for each in self.roster.known() if each.batch == self.turn and each.placed]

    def may_act(self, figure: Figure) -> bool:
        return figure.due and (self.any_order or figure.batch == self.turn)

    def board(self) -> Board:
        known = self.roster.known()
        places = (
            Place(
                names_of([lead, *rest]),
                lead.party,
                lead.batch == self.turn,
                lead.due,
                lead.last_turn < self.round and not lead.due,
                lead.majors,
                lead.minors,
                lead.frozen,
            )
            for lead, *rest in self.order(secrets=False)
        )
        return Board(
            self.state,
            self.round,
            self.any_order,
            tuple(places),
            names_of(each for each in known if each.party and not each.placed),
            names_of(each for each in known if not each.party and not each.placed),
            tuple((each.name, each.distraction.direction) for each in known if each.distraction),
        )
