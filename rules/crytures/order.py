"""Initiative, rounds and turns.

The turn follows a creature and each creature remembers whether it is still due, so nothing that joins,
leaves or changes place can skip or repeat another.
"""

from typing import TYPE_CHECKING

from rules.core.creature import Names, alike, names_of, seats_of
from rules.core.dice import Die, total
from rules.core.outcome import Outcome
from rules.crytures import events
from rules.crytures.state import STATES, Figure, State

if TYPE_CHECKING:
    from rules.crytures.game import Crytures

# One throw of a die this large stands for rolling off until the tie breaks.
_ROLL_OFF = 10_000


def public_order(game: "Crytures") -> tuple[Names, ...]:
    return tuple(names_of(group) for group in game.order(secrets=False))


def settle(game: "Crytures", die: Die, outcome: Outcome) -> None:
    """After the roster or the State changed: place newcomers, and pass on a turn that nobody holds."""
    if not game.round:
        return
    newcomers = _place_newcomers(game, die, outcome)
    if any(not figure.secret for figure in newcomers):
        outcome.announce(events.OrderSet(public_order(game)))
    if game.turn is not None and not game.current():
        _advance(game, outcome)


def begin(game: "Crytures", die: Die, outcome: Outcome) -> None:
    _place_newcomers(game, die, outcome)
    outcome.announce(events.OrderSet(public_order(game)))
    next_round(game, outcome)


def change_state(game: "Crytures", state: State, die: Die, outcome: Outcome, ruled: bool = False) -> None:
    if state == game.state:
        return
    game.state = state
    outcome.announce(events.StateChanged(state, ruled))
    if state == "unaware":
        for enemy in game.roster.others():
            enemy.placed = enemy.due = False
            enemy.initiative = None
    settle(game, die, outcome)
    if state == "aware" and public_order(game) and not any(isinstance(e, events.OrderSet) for e in outcome.public):
        outcome.announce(events.OrderSet(public_order(game)))


def raise_state(game: "Crytures", die: Die, outcome: Outcome) -> None:
    change_state(game, STATES[min(STATES.index(game.state) + 1, len(STATES) - 1)], die, outcome)


def finish_turn(game: "Crytures", batch: int, outcome: Outcome) -> None:
    for figure in game.roster.creatures:
        if figure.batch == batch:
            figure.due = figure.frozen = False
            figure.majors = figure.minors = 0
            figure.deeds, figure.last_turn = figure.deeds + 1, game.round
            note_act(game, figure)
    if batch == game.turn:
        _advance(game, outcome)


def note_act(game: "Crytures", figure: Figure) -> None:
    if figure.party:
        game.acted[figure.id] = figure.owner


def next_round(game: "Crytures", outcome: Outcome) -> None:
    game.round, game.acted = game.round + 1, {}
    for figure in game.roster.creatures:
        figure.due = figure.placed
    outcome.announce(events.RoundBegan(game.round))
    _advance(game, outcome)


def drop_old_distraction(game: "Crytures", figure: Figure) -> None:
    if figure.distraction and figure.distraction.round < game.round:
        figure.distraction = None


def _advance(game: "Crytures", outcome: Outcome) -> None:
    game.turns += 1
    for group in game.order(secrets=True):
        for figure in group:
            figure.last_turn = game.round if figure.due else figure.last_turn
        # Play does not wait for a secret enemy; the GM is told as the order passes it.
        if lurkers := [figure for figure in group if figure.due and figure.secret]:
            outcome.tell_gms(events.SecretTurn(names_of(lurkers)), *lurkers, urgent=True)
            for lurker in lurkers:
                lurker.due = False
        if known := [figure for figure in group if figure.due]:
            game.turn = known[0].batch
            drop_old_distraction(game, known[0])
            outcome.announce(events.TurnBegan(seats_of(known), names_of(known)))
            return
    game.turn = None
    if game.state != "unaware" and game.order(secrets=False):
        next_round(game, outcome)
    else:
        outcome.announce(events.TurnBegan((), ()))


def _place_newcomers(game: "Crytures", die: Die, outcome: Outcome) -> list[Figure]:
    """Those who land after the current turn act this round; the others wait for the next."""
    current = game.current()
    present = {figure.id for figure in game.roster.creatures}
    # Leaving and joining again earns no second turn, under whatever name.
    had_their_turn = {seat for id_, seat in game.acted.items() if id_ not in present}
    newcomers = [each for each in game.roster.creatures if not each.placed and (each.party or game.state != "unaware")]
    for group in alike(newcomers, lambda figure: figure.batch).values():
        lead = group[0]
        initiative = total(die, lead.sheet.initiative_dice, 10) if lead.initiative is None else lead.initiative
        roll_off = die(_ROLL_OFF)
        for figure in group:
            figure.initiative, figure.roll_off, figure.placed = initiative, roll_off, True
            comes_later = bool(current) and figure.precedence > current[0].precedence
            in_time = (comes_later and figure.last_turn < game.round) or (figure.party and game.any_order)
            figure.due = in_time and not (figure.party and figure.owner in had_their_turn)
        for part in alike(group, lambda figure: (figure.owner, figure.secret)).values():
            outcome.show_roll(events.InitiativeRolled(names_of(part), initiative), *part)
    return newcomers
