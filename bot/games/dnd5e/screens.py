"""The players' screens and controls in 5e."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal

from bot.games.dnd5e.words import describe
from bot.referee.table import Table
from bot.spotting import hiding
from bot.spotting import tracker as spotting_tracker
from bot.spotting.words import hiding_or_not, standing_line
from bot.views.aiming import Aim
from bot.views.controls import Action, Lookup
from bot.views.widgets import Button, Prompt, Screen, Tracker
from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.dnd5e import actions
from rules.dnd5e.attack import attack
from rules.dnd5e.events import Edge, Kind
from rules.dnd5e.sight import Cover
from rules.dnd5e.state import Dnd5e, Figure
from rules.spotting.rolls import Throw, may_bring_dice
from rules.spotting.state import Board

_COLOUR = 0xC8452F
_KINDS: dict[Kind, str] = {"melee": "Melee", "ranged": "Ranged", "save": "Saving throw", "opportunity": "Opportunity"}
_WITH = (Question("edge", Edge, Ask("With", "Leave it empty for a plain check"), None),)


class AskHide(Lookup, tag="5e.hide.ask"):
    who: Mark = NOBODY
    cover: Cover | Literal[""] = ""

    def show(self, table: Table) -> Screen:
        game = table.playing(Dnd5e)
        hiders = game.roster.acting(table.actor, self.who)
        who = table.mark(hiders)
        rolls = (
            Button("Hide", Hide(who, self.cover, ""), "primary"),
            Button("With advantage", Hide(who, self.cover, "advantage")),
            Button("With disadvantage", Hide(who, self.cover, "disadvantage")),
            HideWith(who, self.cover).button(table),
        )
        return hiding.before_rolling(table, hiders, AskHide(who), self.cover, *rolls)


class Hide(Action, tag="5e.hide"):
    who: Mark
    cover: Cover | Literal[""]
    edge: Edge | Literal[""]

    def act(self, table: Table) -> Outcome:
        game = table.playing(Dnd5e)
        return actions.hide(game, table.actor, self.who, cover=self.cover or None, edge=self.edge or None)


class HideWith(hiding.RollForm, tag="5e.hide.form"):
    title = "Hide"
    also_asks = _WITH
    cover: Cover | Literal[""]

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        return actions.hide(table.playing(Dnd5e), table.actor, self.who, throw, self.cover or None, **values)


class Search(Action, tag="5e.search"):
    who: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return actions.search(table.playing(Dnd5e), table.actor, self.who)


class SearchWith(hiding.RollForm, tag="5e.search.form"):
    title = "Search"
    also_asks = _WITH

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        return actions.search(table.playing(Dnd5e), table.actor, self.who, throw, **values)


class Attack(Action, tag="5e.attack"):
    who: Mark
    targets: Mark
    kind: Kind

    def act(self, table: Table) -> Outcome:
        return attack(table.playing(Dnd5e), table.actor, self.who, self.targets, self.kind)


def board(game: Dnd5e) -> tuple[str, Board]:
    return game.edition, game.board()


def tracker(edition_and_board: tuple[str, Board]) -> Tracker:
    edition, shown = edition_and_board
    buttons = (Button("Hide", AskHide()), Button("Search", Search()), Button("Attack", Aim()))
    body = spotting_tracker.tracker(buttons, _COLOUR, shown)
    return body._replace(lines=chain([f"-# By the {edition} rules"], body.lines))


def standing(game: Dnd5e, figure: Figure) -> str:
    return standing_line(game, figure, hiding_or_not(figure), describe(figure.sheet))


def prompt(game: Dnd5e, actor: Actor, figures: Sequence[Figure], who: Mark) -> Prompt:
    extras = "advantage, a bonus or own roll" if may_bring_dice(game, actor, figures) else "advantage or a bonus"
    rare = (Button(f"Search with {extras}…", SearchWith(who)),)
    return hiding.prompt(figures, who, AskHide(who), Button("Search", Search(who)), rare)


def attacks(game: Dnd5e, actor: Actor, attackers: Sequence[Figure], who: Mark, targets: Mark) -> Prompt:
    return hiding.kinds_of_attack({label: Attack(who, targets, kind) for kind, label in _KINDS.items()})
