"""What a game's state must offer, and the actions that every game therefore has."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self

from msgspec import field
from msgspec.structs import replace

from rules.core.actor import Actor
from rules.core.creature import C, Creature, Fixed, Source, Stored, by_secrecy, names_of
from rules.core.dice import Die
from rules.core.events import Assigned, Left, NotSaved, Overridden, SheetChanged, SideChanged
from rules.core.marks import Mark
from rules.core.names import base_of, key
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.core.roster import Roster, index

Side = Literal["party", "others"]


class Game(Stored, Generic[C]):
    """A subclass is tagged with the game's key."""

    creature_type: ClassVar[type[Any]]
    """The game's subclass of `Creature`."""
    has_effects: ClassVar[bool] = True
    roster: Roster[C] = field(default_factory=Roster)

    def admit(self, sheet: Any, **placing: Any) -> C:
        """A new creature with this sheet, which is not in the roster yet."""
        creature: C = self.creature_type(sheet=sheet, **placing)
        return creature

    def settle(self, die: Die, outcome: Outcome) -> None:
        """Called after every change of roster or of range, which can end a wait."""

    def review(self, outcome: Outcome) -> None:
        """Called after every action, for what follows from it whatever it was."""

    def begin_scene(self, like: Self) -> None:
        """Everyone starts afresh. A subclass copies the scene's own settings, such as its light, from `like`."""
        for creature in self.roster.creatures:
            creature.start_afresh()

    def check_free(self, creature: C) -> None:
        """Refuse if it is in the middle of something that it could escape by leaving or by changing its sheet."""

    def see_off(self, leaver: C) -> None:
        """Remember what its player must not be able to shake off by leaving and joining again."""

    def welcome(self, newcomer: C, outcome: Outcome) -> None:
        """It has joined the party, and takes up whatever its player left behind in this scene."""

    def check_may_change_side(self, creature: C) -> None:
        self.check_free(creature)

    def scores_of(self, creature: C) -> tuple[tuple[str, int], ...]:
        """What it has rolled or been given in this scene that a prep keeps, each under its label."""
        return ()

    def at_hand(self, actor: Actor) -> list[C]:
        """Those that the actor can mean without naming them."""
        return self.roster.at_hand(actor)


AnyGame = Game[Any]


class Member(NamedTuple):
    """One of an earlier encounter's party."""

    name: str
    sheet: Fixed
    seat: int | None
    saved_as: str = ""


def own_character(game: Game[C], actor: Actor, name: str) -> C | None:
    return next((each for each in game.roster.owned_by(actor) if each.party and key(each.name) == key(name)), None)


def join(game: AnyGame, actor: Actor, name: str, sheet: Fixed) -> Outcome:
    """With a sheet that is saved under that name. Joining again under the name of one's character updates it."""
    if own := own_character(game, actor, name):
        if own.sheet == sheet:
            raise Refusal(f"{own.name} is already in this encounter, with those numbers.")
        return take_saved_sheet(game, actor, game.roster.mark(actor, [own]), name, sheet)
    newcomer = game.admit(sheet, source=Source(actor.seat, name))
    outcome = Outcome(actor, [newcomer])
    game.roster.join(actor.seat, name, newcomer, outcome)
    game.welcome(newcomer, outcome)
    return _settle(game, actor, outcome)


def bring_party(game: AnyGame, actor: Actor, members: Sequence[Member]) -> Outcome:
    actor.require_gm("bring in the party")
    outcome = Outcome()
    for name, sheet, seat, saved_as in members:
        source = Source(seat, saved_as) if saved_as and seat is not None else None
        game.roster.join(seat, name, game.admit(sheet, source=source), outcome)
    return _settle(game, actor, outcome)


def take_saved_sheet(game: AnyGame, actor: Actor, who: str, name: str, sheet: Fixed) -> Outcome:
    """Give creatures the sheet that the actor has saved under that name."""
    outcome = change_sheet(game, actor, who, sheet)
    for creature in outcome.subjects:
        if creature.party and creature.owner == actor.seat:
            creature.source = Source(actor.seat, name)
    return outcome


def change_sheet(game: AnyGame, actor: Actor, who: str, sheet: Fixed) -> Outcome:
    """The table is told of a change to one's own. The GM's changes to other sheets are silent."""
    creatures = game.roster.acting(actor, who)
    for creature in creatures:
        if type(creature.sheet) is not type(sheet) or not (creature.party or actor.gm):
            raise Refusal(f"{creature.name} cannot be given that sheet.")
        if not actor.gm:
            game.check_free(creature)
    if not (changed := [creature for creature in creatures if creature.sheet != sheet]):
        raise Refusal("Those are the numbers that it has already.")
    for creature in changed:
        creature.sheet = sheet
    outcome = Outcome(subjects=creatures)
    outcome.announce_known([each for each in changed if each.owner == actor.seat], SheetChanged)
    overruled = [each for each in changed if each.owner != actor.seat]
    outcome.tell_gms_apart(overruled, SheetChanged)
    _say_it_is_not_saved(overruled, outcome)
    return _settle(game, actor, outcome)


def rename(game: AnyGame, actor: Actor, who: str, name: str) -> Outcome:
    actor.require_gm("rename creatures")
    creatures = game.roster.find(actor, who)
    outcome = Outcome(subjects=creatures)
    for group in by_secrecy(sorted(creatures, key=lambda each: each.secret)).values():
        game.roster.rename(group, name, outcome)
    return outcome


def add(
    game: AnyGame, actor: Actor, name: str, sheet: Fixed, count: int = 1, secret: bool = False, **placing: Any
) -> Outcome:
    copies = [game.admit(sheet, **placing) for _ in range(count)]
    return _settle(game, actor, game.roster.add(actor, name, copies, secret))


def leave(game: AnyGame, actor: Actor, who: str | None) -> Outcome:
    leavers = game.roster.acting(actor, who)
    for leaver in leavers:
        game.check_free(leaver)
        game.see_off(leaver)
    return _take_out(game, actor, leavers, Outcome(actor, leavers))


def remove(game: AnyGame, actor: Actor, who: str) -> Outcome:
    actor.require_gm("remove creatures")
    return _take_out(game, actor, game.roster.find(actor, who), Outcome())


def reveal(game: AnyGame, actor: Actor, who: str) -> Outcome:
    actor.require_gm("reveal creatures")
    if isinstance(who, Mark):
        found = game.roster.find(actor, who)
    else:
        # A base name passes over secret copies while it has known ones, so those are left out at first.
        bases = {base_of(creature.name) for creature in game.roster.creatures if creature.secret}
        pool = [
            creature for creature in game.roster.creatures if creature.secret or base_of(creature.name) not in bases
        ]
        found = [game.roster.called(name) for name in index(pool).find_quietly(who)] or game.roster.find(actor, who)
    named = [creature for creature in found if creature.secret]
    if not named:
        raise Refusal("The table already knows of them.")
    outcome = Outcome(subjects=named)
    game.roster.reveal(named, outcome)
    return _settle(game, actor, outcome)


def assign(game: AnyGame, actor: Actor, who: str, seat: int | None, side: Side | None = None) -> Outcome:
    """With no seat they go to the GM, unless it is only their side that changes."""
    actor.require_gm("hand creatures over")
    creatures = game.roster.find(actor, who)
    if secret := [creature for creature in creatures if creature.secret]:
        raise Refusal(f"{secret[0].name} is secret. Reveal it before it changes hands or sides.")
    outcome = Outcome(subjects=creatures)
    if movers := [creature for creature in creatures if side and creature.party != (side == "party")]:
        for mover in movers:
            game.check_may_change_side(mover)
            mover.party = not mover.party
        outcome.announce(SideChanged(names_of(movers), party=side == "party"))
    if seat is not None or not side:
        for creature in creatures:
            creature.owner = seat
        outcome.announce(Assigned(names_of(creatures), seat))
    if not outcome.public:
        raise Refusal("They are on that side already.")
    return _settle(game, actor, outcome)


def override(game: Game[C], actor: Actor, who: str, values: Mapping[str, Any]) -> tuple[list[C], Outcome]:
    """Put the values that the GM gave on the sheets. Those that no sheet has are the caller's to apply."""
    actor.require_gm("set scores")
    figures = game.roster.find(actor, who)
    given = {key: value for key, value in values.items() if value is not None}
    if not given:
        raise Refusal("Give at least one value to set.")
    changed = []
    for figure in figures:
        if on_sheet := {key: value for key, value in given.items() if key in figure.sheet.__struct_fields__}:
            figure.sheet = replace(figure.sheet, **on_sheet)
            changed.append(figure)
    outcome = Outcome(subjects=figures)
    outcome.tell_gms_apart(figures, partial(Overridden, changes=tuple(given.items())))
    _say_it_is_not_saved(changed, outcome)
    return figures, outcome


def _say_it_is_not_saved(changed: Sequence[Creature], outcome: Outcome) -> None:
    if characters := [creature for creature in changed if creature.saved_as]:
        outcome.tell_gms(NotSaved(names_of(characters)), withheld=True)


def _take_out(game: AnyGame, actor: Actor, creatures: Sequence[Any], outcome: Outcome) -> Outcome:
    gone = set(creatures)
    game.roster.creatures = [creature for creature in game.roster.creatures if creature not in gone]
    present = {creature.id: creature.id for creature in game.roster.creatures}
    for creature in game.roster.creatures:
        creature.keep_rulings(present)
    outcome.subjects = ()
    outcome.announce_known(creatures, Left)
    return _settle(game, actor, outcome)


def _settle(game: AnyGame, actor: Actor, outcome: Outcome) -> Outcome:
    game.settle(actor.die, outcome)
    return outcome
