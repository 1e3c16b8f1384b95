"""A prep is the GM's side of an encounter, kept as an encounter with no party."""

from copy import deepcopy

from rules.core.actor import Actor
from rules.core.creature import alike, names_of
from rules.core.events import Added, Left, Prepared, SceneLoaded
from rules.core.game import AnyGame
from rules.core.outcome import Outcome
from rules.core.questions import questions


def prepared(game: AnyGame, actor: Actor) -> AnyGame:
    actor.require_gm("save the scene")
    game = deepcopy(game)
    prep = type(game)(**{question.key: getattr(game, question.key) for question in questions(type(game))})
    prep.begin_scene(game)
    others = game.roster.others()
    for creature in others:
        creature.reset_for_prep()
    prep.roster.bring(others, Outcome())
    return prep


def load(game: AnyGame, actor: Actor, prep: AnyGame) -> Outcome:
    """The prep's creatures take the place of the others, and the party begins a new scene."""
    actor.require_gm("load a prep into a running encounter")
    outcome = Outcome()
    outcome.announce(SceneLoaded())
    outcome.announce_known(game.roster.others(), Left)
    game.roster.creatures = game.roster.party()
    game.begin_scene(prep)
    game.roster.bring(prep.roster.creatures, outcome)
    introduce(game, outcome)
    game.settle(actor.die, outcome)
    return outcome


def introduce(game: AnyGame, outcome: Outcome) -> None:
    """Put a prep's creatures on record, with the scores that they were given where it was made."""
    others = game.roster.others()
    outcome.announce_known(others, Added)
    for (_, scores), group in alike(others, lambda each: (each.secret, game.scores_of(each))).items():
        if scores:
            outcome.show_roll(Prepared(names_of(group), scores), *group)
