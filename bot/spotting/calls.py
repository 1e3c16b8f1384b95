"""The GM's call for a roll, the one tap that answers it, and the check that tells the table the result."""

from bot.referee.table import Aside, Table
from bot.spotting.playing import spotting
from bot.views.controls import Action, Lookup
from bot.views.refusals import next_step
from bot.views.text import PAGE_LIMIT, bold, trim
from bot.views.widgets import Button, Buttons, Prompt, Screen, back, in_rows
from bot.views.words import secret_line, summons_buttons
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.spotting import calls, sightings
from rules.spotting.events import Called
from rules.spotting.game import AnySpotting
from rules.spotting.state import Skill


class CallFor(Action, tag="call"):
    skill: Skill
    who: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return calls.call(spotting(table), table.actor, self.skill, self.who)


class Answer(Action, tag="call.roll"):
    """For all of the presser's creatures that are awaited."""

    number: int
    skill: Skill

    def act(self, table: Table) -> Outcome:
        awaited = calls.awaited(spotting(table), self.number, self.skill)
        if not (own := [figure for figure in awaited if figure.owner == table.actor.seat]):
            raise _NotAwaited(self, table.actor.gm)
        # The roll is for them all, but what comes next is for one.
        table.aside = Aside(f"-# The buttons are for {bold(own[0].name)}." if own[1:] else "", acting_next=own[:1])
        return table.rules.answers[self.skill](table.game, table.actor, table.mark(own))


class AnswerForTheRest(Action, tag="call.rest"):
    number: int
    skill: Skill

    def act(self, table: Table) -> Outcome:
        table.actor.require_gm("roll for the others")
        awaited = calls.awaited(spotting(table), self.number, self.skill)
        outcome = table.rules.answers[self.skill](table.game, table.actor, table.mark(awaited))
        table.aside = Aside(buttons=announcing(spotting(table)), acting_next=())
        return outcome


class Check(Action, tag="check"):
    who: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return sightings.check(spotting(table), table.actor, self.who)


class WhoIsSurprised(Lookup, tag="surprise"):
    """The GM's part of a check, for when the table has no part in it."""

    def show(self, table: Table) -> Screen:
        table.actor.require_gm("see who is surprised")
        game, outcome = spotting(table), Outcome()
        game.after_check(game.hiders(), None, outcome)
        lines = (secret_line(whisper).text for whisper in outcome.whispers)
        return Screen(trim(lines, PAGE_LIMIT, "`/gm check`"), in_rows(back()))


class _NotAwaited(Refusal):
    def __init__(self, call: Answer, gm: bool) -> None:
        super().__init__("This call is not waiting for any creature of yours.")
        self.call, self.gm = call, gm


def announcing(game: AnySpotting) -> Buttons:
    if sightings.can_announce(game, game.roster.creatures):
        return (Button("Announce who spots whom", Check()),)
    ambush = game.has_surprise and game.roster.party() and game.would_be_hiders()
    return (Button("Who is surprised?", WhoIsSurprised()),) if ambush else ()


def for_the_rest(number: int, skill: Skill) -> Button:
    return Button("Roll for the rest", AnswerForTheRest(number, skill))


@next_step.register
def _not_awaited(refusal: _NotAwaited) -> Prompt:
    if refusal.gm:
        return Prompt(likely=(for_the_rest(refusal.call.number, refusal.call.skill),))
    return Prompt("`/me` shows what you have rolled.")


@summons_buttons.register
def _roll(event: Called) -> Buttons:
    return (Button("Roll", Answer(event.number, event.skill)),)
