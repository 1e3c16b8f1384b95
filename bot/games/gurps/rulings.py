"""The GM's buttons and forms in GURPS."""

from collections.abc import Sequence

from bot.referee.table import Table
from bot.views import forms
from bot.views.choosing import some_of
from bot.views.controls import Action, Answers, Dialog, Press
from bot.views.widgets import Box, Button, Buttons, Form, Prompt
from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.questions import questions
from rules.gurps import rulings
from rules.gurps.actions import unplaced
from rules.gurps.game import Gurps
from rules.gurps.patrol import can_patrol, patrol
from rules.gurps.state import Figure, Group, awaited, situation
from rules.gurps.terrain import Stretch

START = questions(rulings.start_party)

_STRETCH, _PATROL = questions(Stretch), questions(patrol)
_LEAVING = "Yards to the party. It leaves the post, and does not observe until you send it back"
_OFFERED = 3


class Terrain(Dialog, tag="gurps.terrain"):
    who: Mark = NOBODY

    def form(self, table: Table) -> Form:
        table.actor.require_gm("set the terrain")
        title = "Describe a stretch, for them alone" if self.who else "Describe a stretch, for everyone"
        return Form(title, self, forms.boxes(_STRETCH))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Gurps, rulings.set_terrain, Stretch(**forms.read(_STRETCH, answers)), self.who)


class StartParty(Dialog, tag="gurps.start"):
    def form(self, table: Table) -> Form:
        table.actor.require_gm("start the party")
        return Form("Where does the party start?", self, forms.boxes(START))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Gurps, rulings.start_party, **forms.read(START, answers))


class Patrol(Dialog, tag="gurps.patrol"):
    who: Mark = NOBODY

    def form(self, table: Table) -> Form:
        table.actor.require_gm("send a patrol")
        title = "They walk up, and the rest stay" if self.who else "All the observers walk up"
        return Form(title, self, forms.boxes(_PATROL))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Gurps, patrol, who=self.who, **forms.read(_PATROL, answers))


class Place(Dialog, tag="gurps.place"):
    who: Mark

    def form(self, table: Table) -> Form:
        table.actor.require_gm("set a distance")
        return Form("Put them at a distance", self, (distance_box(table.roster.find(table.actor, self.who)),))

    async def submit(self, press: Press, answers: Answers) -> None:
        await press.play(Gurps, rulings.override, self.who, **forms.read(START, answers))


class ReturnToPost(Action, tag="gurps.post"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return rulings.return_to_post(table.playing(Gurps), table.actor, self.who)


class LiftDetection(Action, tag="gurps.lift"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return rulings.override(table.playing(Gurps), table.actor, self.who, detected=False)


class StopWaiting(Action, tag="gurps.resolve"):
    situation: str

    def act(self, table: Table) -> Outcome:
        return rulings.resolve(table.playing(Gurps), table.actor, self.situation)


def prompt(game: Gurps, actor: Actor) -> Prompt:
    more = [Button("Start the party…", StartParty())] if unplaced(game) else []
    more += [Button(_waiting_for(group), StopWaiting(situation(group))) for group in game.open_groups()[:_OFFERED]]
    if can_patrol(game, game.on_post()):
        more.append(Button("Patrol…", Patrol()))
    if detected := [figure for figure in game.roster.creatures if figure.party and figure.status == "detected"]:
        more.append(_lift(game, actor, detected))
    return Prompt(more=(*more, Button("Terrain", Terrain())))


def distance_box(figures: Sequence[Figure]) -> Box:
    [box] = forms.boxes(START)
    return box._replace(help=_LEAVING) if any(figure.on_post for figure in figures) else box


def about_the_post(game: Gurps, actor: Actor, figures: Sequence[Figure], who: Mark) -> Buttons:
    """For the GM: a patrol by observers who are at their post, or the way back for those who have left it."""
    if not actor.gm or any(figure.party for figure in figures):
        return ()
    if not all(figure.on_post for figure in figures):
        return (Button("Back to the post", ReturnToPost(who)),)
    return (Button("Patrol…", Patrol(who)),) if can_patrol(game, list(figures)) else ()


def for_creatures(game: Gurps, actor: Actor, focus: Sequence[Figure]) -> Buttons:
    if not focus or any(figure.sheet.stealth is None for figure in focus):
        return ()
    who, detected = game.roster.mark(actor, focus), [figure for figure in focus if figure.status == "detected"]
    placing = (Button("Distance…", Place(who)), Button("Own terrain…", Terrain(who)))
    return (_lift(game, actor, detected), *placing) if detected else placing


def _lift(game: Gurps, actor: Actor, detected: list[Figure]) -> Button:
    return Button(f"Lift the detection of {some_of(detected)}", LiftDetection(game.roster.mark(actor, detected)))


def _waiting_for(group: Group) -> str:
    return f"Stop waiting for {some_of(awaited(group))}"
