"""The recap. A plain one is the same whatever was still secret at the end; a full one holds everything."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from heapq import nsmallest

from bot.referee.encounter import ROLLER, SEAT_MENTION, Line, Seat, Step
from bot.referee.table import Table
from bot.views.controls import Control, Press
from bot.views.history import struck, told
from bot.views.text import PAGE_LIMIT, escape, trim
from bot.views.widgets import Button, Screen, back, in_rows

_CALLS = 5


class AskPublish(Control, tag="gm.recap.ask"):
    encounter: int

    async def handle(self, press: Press) -> None:
        await press.bot.recaps.offer(press.interaction, self.encounter)


class Publish(Control, tag="gm.recap"):
    encounter: int
    recaps: int
    everything: bool

    async def handle(self, press: Press) -> None:
        await press.bot.recaps.publish(press.interaction, self.encounter, self.recaps, self.everything)


def offer(table: Table) -> Screen:
    publish = partial(Publish, table.encounter.id, table.encounter.recaps)
    where = "again" if table.encounter.recaps else "here"
    text = (
        f"📜 Publish **{escape(table.snapshot.title) or 'the last encounter'}** {where}, with its rolls and scores? "
        "It cannot be reopened afterwards.\n"
        "-# A plain recap gives away nothing that is still secret. The full one adds the creatures that were never "
        "revealed, any number that they could have set, and the steps that were taken back."
    )
    full = Button("Publish in full, with the unrevealed", publish(True), "danger")
    return Screen(text, in_rows(Button("Publish", publish(False), "primary"), full, back()))


def write(table: Table, steps: Sequence[Step], everything: bool) -> tuple[str, bytes]:
    """The message, and the whole log as a Markdown file. `steps` are newest first."""
    undone = {step.undid for step in steps}
    standing = {step.id for step in steps if not step.undid and step.id not in undone}
    revealed = {id_: name for step in steps if step.id in standing for id_, name in step.revealed.items()}
    story: list[str] = []
    calls: list[Line] = []
    # What was taken back can name a creature that is secret again.
    for step in reversed([step for step in steps if everything or step.id in standing]):
        lines = list(step.lines if everything else _plain(step.lines, revealed))
        said = told(step.announcement, [line.text for line in lines])
        if step.id in undone:
            said = [f"{struck(line)} (undone)" for line in said]
        else:
            calls += [line for line in lines if line.margin is not None]
        story += [f"- {line.removeprefix('-# ')}" for line in said]
    closest = [line.text for line in nsmallest(_CALLS, dict.fromkeys(calls), key=lambda line: abs(line.margin or 0))]
    title = escape(table.snapshot.title) or "The encounter"
    calls_heading = ["**The closest calls**"] if closest else []
    message = trim([f"## 📜 {title}: the recap", *calls_heading, *closest], PAGE_LIMIT, "the file")
    document = [f"# {title}", ""]
    if closest:
        document += ["## The closest calls", "", *(f"- {call}" for call in closest), ""]
    document += ["## The whole log", "", "🔒 marks what the table had not heard.", "", *story, ""]
    return f"{message}\n-# The whole log is in the file.", _with_people(table, "\n".join(document)).encode()


def _plain(lines: Sequence[Line], revealed: Mapping[int, str]) -> Iterator[Line]:
    """Of a creature that was secret, only its own rolls: any other line could have been shaped by its companions."""
    for line in lines:
        if line.retold:
            names = (revealed[id_] for id_ in line.secret_ids if id_ in revealed)
            yield from (Line(line.retold.replace(ROLLER, escape(name))) for name in names)
        elif not line.secret_ids and not line.withheld:
            yield line


def _with_people(table: Table, text: str) -> str:
    """A file cannot resolve a mention, so people go by their characters."""
    table.note_characters()

    def person(mention: re.Match[str]) -> str:
        return _known_as(table.seats, int(mention[1]))

    return SEAT_MENTION.sub(person, text)


def _known_as(seats: Sequence[Seat], number: int) -> str:
    """The first seat is that of whoever started the encounter."""
    if number == 0:
        return "the GM" if seats[0].role == "gm" else "the first GM"
    if seats[number].plays:
        return f"{escape(seats[number].plays)}'s player"
    return "the later GM" if seats[number].role == "gm" else "someone"
