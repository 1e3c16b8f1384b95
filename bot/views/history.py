"""The past: the log, and an undo."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from bot.referee.encounter import Line, Step
from bot.referee.table import Table
from bot.views.controls import Control, Press
from bot.views.text import PAGE_LIMIT, paginate, trim, wrap
from bot.views.widgets import Button, Screen, back, in_rows, page_buttons
from rules.core.actor import Actor

if TYPE_CHECKING:
    from bot.store.encounters import Encounters

_LOG_LINES = 18
_UNDO_LIMIT = 700


class Log(Control, tag="log"):
    for_onlookers = True
    page: int = 0
    """Page 0 is the newest."""

    async def handle(self, press: Press) -> None:
        await press.bot.referee.look(press.interaction, lambda table: self.read(press.bot.referee.encounters, table))

    async def read(self, encounters: "Encounters", table: Table) -> Screen:
        # Every step that the reader is given has a line for them, so this many fill the page and one more.
        limit = (self.page + 1) * _LOG_LINES + 1
        return _log(
            table, list(await encounters.history(table.encounter, secret_steps=table.actor.gm, limit=limit)), self.page
        )


class Undo(Control, tag="gm.undo"):
    step: int = 0
    """If this is not the last step, it shows which is, and asks."""

    async def handle(self, press: Press) -> None:
        await press.bot.timeline.undo(press.interaction, self.step)


def undo_button(step: int | None) -> Button | None:
    return Button("Undo", Undo(step)) if step else None


def ask_undo(table: Table, last: Step) -> Screen:
    lines = ["I have taken nothing back yet. The last action is now this:"]
    lines += told(last.announcement, [line.text for line in last.lines])
    text = table.address(trim(lines, PAGE_LIMIT, "`/log`"))
    return Screen(text, in_rows(Button("Undo that", Undo(last.id), "danger"), back()))


def readable(step: Step, actor: Actor) -> list[Line]:
    """The step's secrets that are this reader's."""
    return [line for line in step.lines if actor.gm or line.reader == actor.seat]


def _log(table: Table, steps: Sequence[Step], page: int) -> Screen:
    """Nothing is numbered or timed, so a secret step leaves no gap."""
    undone = {step.undid for step in steps}

    def newest_first() -> Iterator[str]:
        for step in steps:
            own = readable(step, table.actor)
            lines = told(table.address(step.announcement), [table.address(line.text) for line in own])
            pieces = [piece for line in lines for piece in wrap(line, PAGE_LIMIT - 50)]
            yield from (f"{struck(piece)} (undone)" if step.id in undone else piece for piece in reversed(pieces))

    pages = list(islice(paginate(newest_first(), most_lines=_LOG_LINES), page + 2))
    page = min(page, len(pages) - 1)
    buttons = page_buttons(Log(), page, page + 1 < len(pages), ("Newer ▶", "◀ Older"))
    text = "\n".join(["**The log** (🔒 marks what the table has not heard)", *reversed(pages[page])])
    return Screen(text, in_rows(*reversed(buttons), back()))


def undoing(interaction: int, seat: int, undone: Step) -> Step:
    """The table hears again only what it had heard, and nothing if that was nothing."""
    announcement = ""
    if undone.announcement:
        quoted = map(struck, _pieces(undone.announcement))
        announcement = "↩️ The GM takes back:\n" + trim(quoted, _UNDO_LIMIT, "`/log`")
    lines: tuple[Line, ...] = ()
    if undone.lines:
        taken = (f"↩️ Taken back: {struck(piece)}" for line in undone.lines for piece in _pieces(line.text))
        lines = (Line(trim(taken, _UNDO_LIMIT, "`/log`")),)
    return Step(interaction, seat, announcement, lines, undone.id)


def told(announcement: str, secrets: list[str]) -> list[str]:
    return [*announcement.splitlines(), *(f"🔒 {line}" for secret in secrets for line in secret.splitlines())]


def _pieces(text: str) -> Iterator[str]:
    return (piece for line in text.splitlines() for piece in wrap(line, _UNDO_LIMIT // 2))


def struck(line: str) -> str:
    return f"~~{line.removeprefix('-# ').strip()}~~"
