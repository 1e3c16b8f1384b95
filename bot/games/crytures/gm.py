"""The real Difficulty, the whole order and the real chances, for the GM."""

from collections.abc import Iterator, Sequence

from bot.games.crytures.words import describe
from bot.referee.ruleset import Setting
from bot.referee.table import Table
from bot.views import reach
from bot.views.choosing import Chooser
from bot.views.controls import Action, Lookup
from bot.views.text import bold, flagged, percent
from bot.views.widgets import Button, Prompt, Row, Screen, back, in_rows
from rules.core.actor import Actor
from rules.core.creature import Reach, alike
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import Ask, Question
from rules.core.reach import rule_outright
from rules.crytures import rulings
from rules.crytures.game import Crytures
from rules.crytures.pool import chance
from rules.crytures.state import EnemySheet, Figure, Sheet

ANY_ORDER = Setting(
    Question(
        "any_order",
        bool,
        Ask("any order", "Crytures: players take their turns in any order, for play by post. Off at first"),
    ),
    lambda table: table.playing(Crytures).any_order,
    lambda table, allowed, outcome: rulings.allow_any_order(table.playing(Crytures), allowed, outcome),
)


_LURES: dict[Reach, str] = {"away": "-# Lure off:", "normal": "-# Bring back:"}


class Begin(Action, tag="crytures.begin"):
    def act(self, table: Table) -> Outcome:
        return rulings.begin(table.playing(Crytures), table.actor)


class Next(Action, tag="crytures.next"):
    situation: str

    def act(self, table: Table) -> Outcome:
        return rulings.next_turn(table.playing(Crytures), table.actor, self.situation)


class AskSkip(Lookup, tag="crytures.skip.ask"):
    situation: str

    def show(self, table: Table) -> Screen:
        table.actor.require_gm("move the turn on")
        game = table.playing(Crytures)
        game.check_still_in(self.situation)
        name = game.current()[0].name
        buttons = in_rows(back(), Button(f"Skip {name}", Next(self.situation), "danger"))
        return Screen(f"⏩ End the turn of {bold(name)} now, with whatever actions are left?", buttons)


class AskLure(Lookup, tag="crytures.lure"):
    def show(self, table: Table) -> Screen:
        table.actor.require_gm("rule on range")
        rows: list[Row] = []
        for to, heading in _LURES.items():
            if some := _can_be_put(table.playing(Crytures), to):
                chooser = Chooser(table.roster, table.actor, some, Lure(NOBODY, to))
                rows += [heading, *in_rows(*chooser.buttons())]
        text = "🪨 An enemy that is lured off does not set the Difficulty. The sharpest come first."
        return Screen(text, (*rows, (back(),)))


class Lure(Action, tag="crytures.lure.to"):
    who: Mark
    to: Reach

    def act(self, table: Table) -> Outcome:
        return rule_outright(table.playing(Crytures), table.actor, self.who, self.to)


def _can_be_put(game: Crytures, to: Reach) -> list[Figure]:
    """The enemies that some character is not yet `away` from, or else those that one is. The sharpest come first."""
    party = game.roster.party()
    awareness = {each: each.sheet.awareness for each in game.roster.creatures if isinstance(each.sheet, EnemySheet)}
    movable = [each for each in awareness if any((each.reach_to(hero) == "away") != (to == "away") for hero in party)]
    return sorted(movable, key=lambda enemy: -awareness[enemy])


def prompt(game: Crytures, actor: Actor) -> Prompt:
    if not game.round:
        return Prompt(likely=(Button("Begin", Begin(), "success"),))
    current, label = game.current(), "Lure off…" if _can_be_put(game, "away") else "Bring back…"
    lure = (Button(label, AskLure()),) if game.roster.party() and game.roster.others() else ()
    # A GM may read of a Distraction only after it is over, so the button stays.
    urgent, later = (lure, ()) if any(figure.distraction for figure in game.roster.creatures) else ((), lure)
    if current and current[0].party:
        return Prompt(likely=urgent, more=(*later, Button(f"Skip {current[0].name}…", AskSkip(game.situation))))
    onward = Button("End enemies' turn" if current else "Next round", Next(game.situation), "success")
    return Prompt(likely=(onward, *urgent), more=later)


def view(game: Crytures, focus: Sequence[Figure]) -> Iterator[str]:
    yield f"The enemies are **{game.state.upper()}**."
    for difficulty, group in alike(game.roster.party(), game.difficulty).items():
        yield f"The Difficulty for {flagged(group)} is **{difficulty}**."
    yield from reach.rulings(game, focus)
    for group in game.order(secrets=True):
        yield f"{'▶️' if group[0].batch == game.turn else '▫️'} {flagged(group)}: Initiative {group[0].initiative}"
    same = alike(focus or game.roster.creatures, lambda each: (each.sheet, game.difficulty(each) if each.party else 0))
    for (its_sheet, difficulty), group in same.items():
        if isinstance(its_sheet, Sheet):
            spaces = range(1, its_sheet.speed + 1)
            moves = " / ".join(percent(chance(its_sheet.move_dice, difficulty, count)) for count in spaces)
            freeze = percent(chance(its_sheet.freeze_dice, difficulty, 1))
            yield f"👣 {flagged(group)}: Freeze {freeze}. Move 1–{its_sheet.speed} spaces: {moves}"
        yield f"-# {flagged(group)}: {describe(its_sheet)}"
