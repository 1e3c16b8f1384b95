"""One person's working copy of an encounter."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from bot.referee.encounter import Encounter, Seat, Step, address
from bot.referee.ruleset import RuleSets, State
from rules.core.actor import Actor
from rules.core.creature import Creature
from rules.core.dice import Die
from rules.core.game import AnyGame
from rules.core.marks import Mark
from rules.core.refusal import Refusal
from rules.core.roster import Roster

if TYPE_CHECKING:
    from bot.store.database import Statement
    from bot.views.widgets import Buttons


class Ended(Refusal):
    def __init__(self, table: "Table") -> None:
        super().__init__("This channel's encounter has ended.")
        self.table = table


class Aside(NamedTuple):
    """What comes with an action and is no part of the game, so that the log leaves it out and undo leaves it be."""

    text: str = ""
    buttons: "Buttons" = ()
    statements: Sequence["Statement"] = ()
    """Committed with the step."""
    by_direct_message: bool = False
    """The actor is sent the text too."""
    acting_next: Sequence[Creature] | None = None
    """Whom the reply's buttons are for, if not all those who acted."""


class Table:
    """Nothing here is shared. What is changed counts only if the referee commits it."""

    def __init__(self, games: RuleSets, encounter: Encounter, user: int, die: Die) -> None:
        self.encounter = encounter
        self.snapshot = games.decode_snapshot(encounter.state)
        self.rules = games.of(self.game)
        self.seats = list(encounter.seats)
        self.aside = Aside()
        seat = self.seat_of(user)
        self.actor = Actor(seat, self.seats[seat].gm, die, self.snapshot.own_dice, encounter.salt)

    @property
    def game(self) -> AnyGame:
        return self.snapshot.game

    @property
    def roster(self) -> Roster[Any]:
        return self.game.roster

    def playing(self, state: type[State]) -> State:
        """The game, provided that it is running and is of that kind."""
        self.require_running()
        if not isinstance(self.game, state):
            raise Refusal(f"This channel's encounter is of {self.rules.title}.", "`/help` says how to play it.")
        return self.game

    def require_running(self) -> None:
        if self.snapshot.ended:
            raise Ended(self)

    def mark(self, creatures: Sequence[Creature]) -> Mark:
        return self.roster.mark(self.actor, creatures)

    def marked(self, text: Mark) -> list[Creature]:
        return self.roster.marked(self.actor, text)

    def seat_of(self, user: int) -> int:
        """The user's seat, or a new one."""
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        self.seats.append(Seat(user))
        return len(self.seats) - 1

    def taken_seats(self) -> tuple[Seat, ...]:
        """The seats that were there before, as they are now. Merely looking earns nobody a new one."""
        return tuple(self.seats[: len(self.encounter.seats)])

    def address(self, text: str) -> str:
        return address(text, self.seats)

    def take_notices(self) -> tuple[str, ...]:
        seat = self.seats[self.actor.seat]
        if seat.notices:
            self.seats[self.actor.seat] = replace(seat, notices=())
        return seat.notices

    def withdraw_notices(self, undone: Step) -> None:
        for number, seat in enumerate(self.seats):
            unread = list(seat.notices)
            for line in undone.lines:
                if line.urgent and line.text in unread:
                    unread.remove(line.text)
            self.seats[number] = replace(seat, notices=tuple(unread))

    def note_characters(self) -> None:
        playing = {creature.owner: creature.name for creature in reversed(self.roster.creatures) if creature.party}
        for number, seat in enumerate(self.seats):
            if playing.get(number, seat.plays) != seat.plays:
                self.seats[number] = replace(seat, plays=playing[number])
