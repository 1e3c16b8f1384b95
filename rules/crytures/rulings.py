"""What only the GM does in Crytures."""

from typing import Annotated

from rules.core import game as shared
from rules.core.actor import Actor
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Refusal
from rules.crytures import actions, events, order
from rules.crytures.actions import NotBegun, Turn
from rules.crytures.game import Crytures
from rules.crytures.state import INITIATIVE, Awareness, Figure, Sheet, State

_INITIATIVE = Ask("Initiative", "The rolled Initiative total. You may give it before it would be rolled", INITIATIVE)


def begin(game: Crytures, actor: Actor) -> Outcome:
    actor.require_gm("begin the encounter")
    if game.round:
        raise Refusal(f"The encounter has begun: this is round {game.round}.")
    game.roster.require_party()
    outcome = Outcome()
    order.begin(game, actor.die, outcome)
    return outcome


def next_turn(game: Crytures, actor: Actor, situation: str | None = None) -> Outcome:
    """If it was offered for some `Crytures.situation`, it is refused once that has passed."""
    actor.require_gm("move the turn on")
    if not game.round:
        raise NotBegun
    if situation is not None:
        game.check_still_in(situation)
    outcome = Outcome()
    if game.turn is None:
        order.next_round(game, outcome)
        return outcome
    if (lead := game.current()[0]).party:
        outcome.announce(events.Skipped(lead.name))
    order.finish_turn(game, game.turn, outcome)
    return outcome


def has_the_turn(game: Crytures, actor: Actor) -> bool:
    """Whether play waits for the actor as GM: on the enemies' turn, or at the end of the round."""
    waiting = (*game.current(), *filter(game.may_act, game.roster.owned_by(actor)))
    return actor.gm and bool(game.round) and not any(figure.party for figure in waiting)


def end_turn(game: Crytures, actor: Actor, turn: Turn) -> Outcome:
    """Whoever's it is. Only a character's ends in a position."""
    meant = game.roster.find(actor, turn.who) if turn.who else []
    if has_the_turn(game, actor) and set(meant) <= set(game.current()):
        return next_turn(game, actor)
    return actions.end_turn(game, actor, turn)


def allow_any_order(game: Crytures, allowed: bool, outcome: Outcome) -> None:
    game.any_order = allowed
    outcome.announce(events.AnyOrderSet(allowed))


def override(
    game: Crytures,
    actor: Actor,
    who: str | None = None,
    state: Annotated[State, Ask("State", "The enemy party's State")] | None = None,
    awareness: Awareness | None = None,
    initiative: Annotated[int, _INITIATIVE] | None = None,
) -> Outcome:
    actor.require_gm("set the State or scores")
    outcome = Outcome()
    if awareness is None and initiative is None:
        if state in (None, game.state):
            raise Refusal(f"The enemies are already {state.title()}." if state else "Give at least one value to set.")
    elif not who:
        raise Refusal("Say whose value to set, with the “who” option.")
    else:
        figures, outcome = shared.override(game, actor, who, {"awareness": awareness, "initiative": initiative})
        if awareness is not None and (characters := [each for each in figures if isinstance(each.sheet, Sheet)]):
            raise Refusal(f"{characters[0].name} is a character; only enemies have Awareness.")
        if initiative is not None:
            _set_initiative(game, figures, initiative, outcome)
    if state:
        order.change_state(game, state, actor.die, outcome, ruled=True)
    return outcome


def _set_initiative(game: Crytures, figures: list[Figure], initiative: int, outcome: Outcome) -> None:
    before = order.public_order(game)
    batches = {figure.batch for figure in figures}
    for figure in game.roster.creatures:
        if figure.batch in batches:
            figure.initiative = initiative
    if (after := order.public_order(game)) != before:
        outcome.announce(events.OrderSet(after))
