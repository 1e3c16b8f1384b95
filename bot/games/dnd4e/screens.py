"""The players' screens and controls in 4e."""

from collections.abc import Sequence
from typing import Any, Literal

from bot.games.dnd4e.words import describe
from bot.referee.table import Table
from bot.spotting import hiding
from bot.spotting import tracker as spotting_tracker
from bot.spotting.words import for_its_player, standing_line
from bot.views.aiming import Aim
from bot.views.controls import Action, Lookup
from bot.views.widgets import Button, Prompt, Screen, Tracker
from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.dnd4e import actions
from rules.dnd4e.attack import attack
from rules.dnd4e.events import Kind
from rules.dnd4e.sight import Cover
from rules.dnd4e.state import Dnd4e, Figure
from rules.spotting.rolls import Throw, may_bring_dice
from rules.spotting.state import Board

_COLOUR = 0x5B6EE1
_FAR = actions.FREE_SQUARES + 1
_KINDS: dict[Kind, str] = {
    "melee": "Melee",
    "ranged": "Ranged",
    "close": "Close",
    "area": "Area",
    "magic-missile": "Magic Missile",
    "opportunity": "Opportunity",
}
_BEST = Question("best", bool, Ask("Keep the better of this and the present score", "", box="How"), False)
_MOVED = Question("far", bool, Ask("Moved 3 or more squares", "", box="How"), False)


class AskHide(Lookup, tag="4e.hide.ask"):
    """Asks before it rolls, because how far the hider moved changes the score."""

    who: Mark = NOBODY
    cover: Cover | Literal[""] = ""
    """Empty at first, so that a hider who has the scene's cover goes on following the scene."""

    def show(self, table: Table) -> Screen:
        hiders = table.playing(Dnd4e).roster.acting(table.actor, self.who)
        who, penalised = table.mark(hiders), not all(hider.sheet.swift for hider in hiders)
        rolls = (
            Button("Hide", Hide(who, self.cover, 0), "primary"),
            Button("Hide after moving 3+ squares (−5)", Hide(who, self.cover, _FAR)) if penalised else None,
            HideWith(who, self.cover).button(table),
        )
        return hiding.before_rolling(table, hiders, AskHide(who), self.cover, *rolls)


class Hide(Action, tag="4e.hide"):
    who: Mark
    cover: Cover | Literal[""]
    moved: int

    def act(self, table: Table) -> Outcome:
        return actions.hide(table.playing(Dnd4e), table.actor, self.who, moved=self.moved, cover=self.cover or None)


class HideWith(hiding.RollForm, tag="4e.hide.form"):
    title = "Hide"
    also_asks = (_BEST, _MOVED)
    cover: Cover | Literal[""]

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        game, moved, best = table.playing(Dnd4e), _FAR if values.get("far") else 0, values.get("best", False)
        return actions.hide(game, table.actor, self.who, throw, moved, self.cover or None, best=best)


class Perceive(Action, tag="4e.perceive"):
    who: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return actions.perceive(table.playing(Dnd4e), table.actor, self.who)


class PerceiveWith(hiding.RollForm, tag="4e.perceive.form"):
    title = "Perceive"
    also_asks = (_BEST,)

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        return actions.perceive(table.playing(Dnd4e), table.actor, self.who, throw, **values)


class GoPassive(Action, tag="4e.passive"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return actions.go_passive(table.playing(Dnd4e), table.actor, self.who)


class Attack(Action, tag="4e.attack"):
    who: Mark
    targets: Mark
    kind: Kind

    def act(self, table: Table) -> Outcome:
        return attack(table.playing(Dnd4e), table.actor, self.who, self.targets, self.kind)


def tracker(board: Board) -> Tracker:
    buttons = (Button("Hide", AskHide()), Button("Perceive", Perceive()), Button("Attack", Aim()))
    return spotting_tracker.tracker(buttons, _COLOUR, board)


def standing(game: Dnd4e, figure: Figure) -> str:
    hidden = for_its_player("HIDDEN", figure.hidden) if figure.hidden else "not HIDDEN"
    aware = f"**AWARE {figure.aware}** (passive)"
    if figure.rolled_aware:
        aware = for_its_player("AWARE", figure.rolled_aware, figure.perception_effects, "rolled")
    return standing_line(game, figure, f"{hidden} · {aware}", describe(figure.sheet))


def prompt(game: Dnd4e, actor: Actor, figures: Sequence[Figure], who: Mark) -> Prompt:
    extras = "a bonus or own roll" if may_bring_dice(game, actor, figures) else "a bonus"
    rare = [Button(f"Perceive with {extras}…", PerceiveWith(who))]
    if any(figure.rolled_aware for figure in figures):
        rare.insert(0, Button("Stop searching", GoPassive(who)))
    return hiding.prompt(figures, who, AskHide(who), Button("Perceive", Perceive(who)), tuple(rare))


def attacks(game: Dnd4e, actor: Actor, attackers: Sequence[Figure], who: Mark, targets: Mark) -> Prompt:
    return hiding.kinds_of_attack({label: Attack(who, targets, kind) for kind, label in _KINDS.items()})
