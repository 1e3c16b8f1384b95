"""The GM's panel. It checks its reader again each time, so a former GM's old buttons show nothing."""

from collections.abc import Sequence

from bot.referee.table import Table
from bot.views.aiming import Aim, attacker_rows, target_rows
from bot.views.controls import Action, Lookup
from bot.views.ending import AskEnd
from bot.views.entering import AskAdd
from bot.views.history import undo_button
from bot.views.more import More
from bot.views.overview import Overview
from bot.views.preps import PREPS
from bot.views.revealing import Reveal
from bot.views.settings import Settings
from bot.views.text import PAGE_LIMIT, briefly, trim
from bot.views.widgets import ROW_LIMIT, Button, Prompt, Rows, Screen, back, in_rows, room_beside
from rules.core import game as shared
from rules.core.creature import Creature
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome


class Panel(Lookup, tag="gm.panel"):
    who: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        table.actor.require_gm("open the GM's panel")
        table.require_running()
        focus = table.marked(self.who)
        prompt = table.rules.prompt(table.game, table.actor, focus, table.mark(focus)) if focus else Prompt()
        if table.roster.creatures:
            text = trim(table.rules.gm_view(table.game, focus), PAGE_LIMIT - 300, "`/gm view`")
        else:
            text = "Press **Add** to bring in your creatures. Players press **Join** on the tracker."
        return Screen(
            f"{text}\n{prompt.text}".strip(), rows(table, focus, prompt, undo_button(table.encounter.undoable))
        )


class Remove(Action, tag="gm.remove"):
    who: Mark

    def act(self, table: Table) -> Outcome:
        return shared.remove(table.game, table.actor, self.who)


PANEL = Button("Panel", Panel())


def is_home(table: Table, who: Mark) -> bool:
    """A GM who also plays a character finds that one under Me."""
    focus = table.marked(who)
    own = bool(focus) and all(creature.owner == table.actor.seat for creature in focus)
    return table.actor.gm and not own and not table.snapshot.ended


def rows(table: Table, focus: Sequence[Creature], prompt: Prompt, undo: Button | None) -> Rows:
    """With nobody chosen, the encounter's own buttons. With some, theirs, and their targets at one tap."""
    choice = attacker_rows(table, focus, Panel()) if table.roster.creatures else ()
    running = table.rules.gm_prompt(table.game, table.actor)
    if not focus:
        often = (*running.likely, Button("Add", AskAdd(), "success"), undo, Button("View", Overview()))
        seldom = (*running.more, PREPS, Button("Settings", Settings()), Button("End…", AskEnd()))
        return (*(("-# Act for:", *choice, "-# The encounter:") if choice else ()), *in_rows(*often), *in_rows(*seldom))
    who, offered = table.mark(focus), (*prompt.likely, *prompt.more)
    attacks = [button.control for button in offered if isinstance(button.control, Aim)]
    acts = in_rows(
        *(button for button in offered if button.control not in attacks),
        Button("Reveal", Reveal(who)) if any(creature.secret for creature in focus) else None,
        Button("Remove", Remove(who)),
        Button("More…", More(who)),
    )
    targets = target_rows(table, focus, (), attacks[0]) if attacks else ()
    above, last = (*choice, f"-# {briefly(focus)} can:", *acts, *targets), (undo, back())
    room = min(room_beside((*above, *in_rows(*last))), ROW_LIMIT - len(last))
    return (*above, *in_rows(*running.likely[:room], *last))
