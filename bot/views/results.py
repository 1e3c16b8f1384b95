"""The private reply to an action, built from what its reader may know."""

from collections.abc import Sequence

from bot.referee.encounter import Step
from bot.referee.table import Table
from bot.views import panel
from bot.views.aiming import next_attacker
from bot.views.ending import after_the_end
from bot.views.history import Undo, readable, undo_button
from bot.views.me import Me
from bot.views.text import PAGE_LIMIT, trim
from bot.views.widgets import Button, Prompt, Rows, Screen, back, in_rows
from rules.core.outcome import Outcome


def result(table: Table, step: Step, outcome: Outcome, pressed: bool) -> Screen:
    """The actor's own secrets, or else the verdict, and the likely next step.

    Its Undo is for this very step, or is absent: an Undo under one thing must not take back another.
    """
    own = [line.text for line in readable(step, table.actor) if not line.working]
    told = trim(_small(step) + own if step.undid or outcome.has_verdict else own or _small(step), PAGE_LIMIT, "`/log`")
    if table.snapshot.ended:
        return Screen(told or table.aside.text, in_rows(*after_the_end(table)))
    subjects = outcome.subjects if table.aside.acting_next is None else table.aside.acting_next
    who = table.mark(subjects)
    prompt = table.rules.prompt(table.game, table.actor, subjects, who) if subjects else Prompt()
    text = "\n".join(filter(None, (told, prompt.text, table.aside.text))) or "Done."
    undo = undo_button(step.id if outcome.undoable and not outcome.repeat else None)
    if step.undid:
        undo = Button("Go further back…", Undo())
    due = table.rules.gm_prompt(table.game, table.actor).likely if table.actor.gm else ()
    after_attack = prompt.after_attack if outcome.targets else ()
    if not table.actor.gm:
        rows: Rows = in_rows(*prompt.likely or [Button("Me", Me(who))], *after_attack)
    elif not pressed or not panel.is_home(table, who) or table.aside.buttons:
        rows = in_rows(*prompt.likely, *after_attack) + in_rows(*due, undo, Button("Panel", panel.Panel(who)))
    elif outcome.targets and all(creature.owner is None for creature in subjects):
        rows = next_attacker(table, subjects, outcome.targets) + in_rows(*after_attack, *due, undo, back(who))
    else:
        rows = panel.rows(table, subjects, prompt._replace(more=after_attack or prompt.more), undo)
    if outcome.left_over:
        rows = ((Button("Remove the last scene's creatures", panel.Remove(table.mark(outcome.left_over))),), *rows)
    return Screen(text, in_rows(*table.aside.buttons) + rows)


def echo(table: Table, step: Step) -> str:
    return table.address(trim(_small(step), PAGE_LIMIT, "the channel"))


def _small(step: Step) -> list[str]:
    """The channel is about to say the same."""
    return [f"-# {line.removeprefix('-# ')}" for line in step.announcement.splitlines()]


def with_notices(screen: Screen, notices: Sequence[str]) -> Screen:
    """Put what could not wait above the reply."""
    if not notices:
        return screen
    head = trim([f"📬 {notice}" for notice in notices], PAGE_LIMIT // 2, "`/log`")
    return screen._replace(text=f"{head}\n\n{screen.text}")
