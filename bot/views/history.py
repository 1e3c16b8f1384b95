"""The past: the log, an undo, and the recap."""

from collections.abc import Collection, Iterator, Sequence
from heapq import nsmallest
from itertools import islice

from bot.encounter import SEAT_MENTION, Line, Step
from bot.table import Table
from bot.views.controls import Button, Link, Screen, in_rows, pager
from bot.views.text import PAGE_LIMIT, escape, trim, wrap
from rules.actor import Actor
from rules.games import roster_of

LOG_LINES = 18

_CALLS = 5
_UNDO_LIMIT = 700


def readable(step: Step, actor: Actor) -> list[str]:
    """The step's secrets that are this reader's."""
    return [line.text for line in step.lines if actor.gm or line.reader == actor.seat]


def log(table: Table, steps: Sequence[Step], page: int) -> Screen:
    """Page 0 is the newest. Nothing is numbered or timed, so a secret step leaves no gap."""
    undone = {step.undid for step in steps}

    def newest_first() -> Iterator[str]:
        for step in steps:
            own = readable(step, table.actor)
            lines = _told(table.address(step.announcement), [table.address(text) for text in own])
            pieces = [piece for line in lines for piece in wrap(line, PAGE_LIMIT - 50)]
            yield from (f"{_struck(piece)} (undone)" if step.id in undone else piece for piece in reversed(pieces))

    pages = list(islice(_log_pages(newest_first()), page + 2))
    page = min(page, len(pages) - 1)
    turn = pager(Link("log"), page, page + 1 < len(pages), ("Newer ▶", "◀ Older"))
    text = "\n".join(["**The log** (🔒 marks what the table has not heard)", *reversed(pages[page])])
    return Screen(text, in_rows(*reversed(turn)))


def undoing(interaction: int, seat: int, undone: Step) -> Step:
    """The table hears again only what it had heard, and nothing if that was nothing."""
    announcement = ""
    if undone.announcement:
        quoted = map(_struck, _pieces(undone.announcement))
        announcement = "↩️ The GM takes back:\n" + trim(quoted, _UNDO_LIMIT, "`/log`")
    lines: tuple[Line, ...] = ()
    if undone.lines:
        taken = (f"↩️ Taken back: {_struck(piece)}" for line in undone.lines for piece in _pieces(line.text))
        about = {id_ for line in undone.lines for id_ in line.secret_ids}
        lines = (Line(trim(taken, _UNDO_LIMIT, "`/log`"), secret_ids=tuple(about)),)
    return Step(interaction, seat, announcement, lines, undone.id)


def recapping(table: Table) -> Screen:
    link = Link("gm.recap", f"{table.encounter.id},{table.encounter.recaps}")
    where = "again" if table.encounter.recaps else "here"
    text = (
        f"📜 Publish **{escape(table.snapshot.title) or 'the last encounter'}** {where}, with every roll and score? "
        "Creatures that were never revealed stay out of it unless you include them. It cannot be reopened afterwards."
    )
    include = Button("Publish, with the unrevealed", link._replace(key="everything"), "danger")
    return Screen(text, in_rows(Button("Publish", link, "primary"), include))


def recap(table: Table, steps: Sequence[Step], everything: bool) -> tuple[str, bytes]:
    """The message, and the whole log as a Markdown file. `steps` are newest first."""
    undone = {step.undid for step in steps}
    revealed = set(roster_of(table.game).revealed)
    story: list[str] = []
    calls: list[Line] = []
    for step in reversed(steps):
        # Undo frees ids for reuse, so in a step that was taken back an id proves nothing.
        known = () if step.undid or step.id in undone else revealed
        lines = [line for line in step.lines if everything or _only_about(line, known)]
        told = _told(step.announcement, [line.text for line in lines])
        if step.id in undone:
            told = [f"{_struck(line)} (undone)" for line in told]
        else:
            calls += [line for line in lines if line.margin is not None]
        story += [f"- {line.removeprefix('-# ')}" for line in told]
    closest = [line.text for line in nsmallest(_CALLS, dict.fromkeys(calls), key=lambda line: abs(line.margin or 0))]
    title = escape(table.snapshot.title) or "The encounter"
    message = [f"## 📜 {title}: the recap", *(["**The closest calls**", *closest] if closest else [])]
    document = [f"# {title}", "", "## The closest calls", "", *(f"- {call}" for call in closest or ["None."])]
    document += ["", "## The whole log", "", "🔒 marks what the table had not heard.", "", *story, ""]
    # A file cannot resolve a mention, and an account's number would mean nothing to its readers.
    plain = SEAT_MENTION.sub(lambda seat: f"player {int(seat[1]) + 1}", "\n".join(document))
    return trim(message, PAGE_LIMIT, "the file") + "\n-# The whole log is in the file.", plain.encode()


def _only_about(line: Line, known: Collection[int]) -> bool:
    return all(id_ in known for id_ in line.secret_ids)


def _told(announcement: str, secrets: list[str]) -> list[str]:
    return [*announcement.splitlines(), *(f"🔒 {line}" for secret in secrets for line in secret.splitlines())]


def _pieces(text: str) -> Iterator[str]:
    return (piece for line in text.splitlines() for piece in wrap(line, _UNDO_LIMIT // 2))


def _struck(line: str) -> str:
    return f"~~{line.removeprefix('-# ').strip()}~~"


def _log_pages(lines: Iterator[str]) -> Iterator[list[str]]:
    page: list[str] = []
    for line in lines:
        if len(page) == LOG_LINES or sum(map(len, page)) + len(line) > PAGE_LIMIT:
            yield page
            page = []
        page.append(line)
    yield page
