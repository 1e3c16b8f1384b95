"""A player's own screen: their creatures, and all that those can do."""

from bot.referee.table import Table
from bot.views.aiming import attacker_rows
from bot.views.controls import Action, Home, Lookup
from bot.views.ending import after_the_end
from bot.views.entering import JOIN
from bot.views.history import Log
from bot.views.more import More
from bot.views.text import PAGE_LIMIT, briefly, flagged, page_of, trim
from bot.views.widgets import Button, Screen, back, in_rows, page_buttons
from rules.core import game as shared
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome


class Me(Lookup, tag="me"):
    for_onlookers = True
    who: Mark = NOBODY
    page: int = 0

    def show(self, table: Table) -> Screen:
        owned, ended = table.roster.owned_by(table.actor), table.snapshot.ended
        panel = Button("Panel", Home()) if table.actor.gm and not ended else None
        log = Button("Log", Log())
        if not owned:
            text = "You play no character here." if table.actor.gm else "You have no character in this encounter."
            return Screen(text, in_rows(*after_the_end(table), panel, None if ended else JOIN, log))
        named = table.marked(self.who) or table.game.at_hand(table.actor)[:1]
        focus = [creature for creature in named if creature in owned] or owned[:1]
        who = table.mark(focus)
        listed = focus + [creature for creature in owned if creature not in focus]
        lines, page, more = page_of((table.rules.standing(table.game, creature) for creature in listed), self.page)
        pages = page_buttons(Me(who), page, more)
        if ended:
            return Screen("\n".join(["This encounter has ended.", *lines]), in_rows(*pages, *after_the_end(table), log))
        prompt = table.rules.prompt(table.game, table.actor, focus, who)
        choice = attacker_rows(table, focus, Me())
        acts = (f"-# {briefly(focus)} can:",) if choice else ()
        extras = in_rows(*prompt.more, Button("More…", More(who)), log, Button("Leave…", AskLeave(who)), *pages, panel)
        return Screen("\n".join([*lines, prompt.text]).strip(), (*choice, *acts, *in_rows(*prompt.likely), *extras))


class AskLeave(Lookup, tag="leave.ask"):
    who: Mark

    def show(self, table: Table) -> Screen:
        leavers = table.roster.acting(table.actor, self.who)
        text = trim([f"🚪 Take {flagged(leavers)} out of the encounter?"], PAGE_LIMIT, "the list")
        return Screen(text, in_rows(Button("Leave", Leave(self.who), "danger"), back(self.who)))


class Leave(Action, tag="leave"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return shared.leave(table.game, table.actor, self.who)


ME = Button("Me", Me())
