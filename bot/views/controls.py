"""What a button, menu or form does. All of it is in the custom id, so a control works across restarts.

A control is a tagged struct of strings and integers, with its handler as a method. Every client can read a public
custom id, so one holds public facts only.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, NamedTuple, ParamSpec

import msgspec
from msgspec import Struct

from rules.core.actor import Actor
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome

if TYPE_CHECKING:
    import discord

    from bot.client import Footpad
    from bot.referee.ruleset import State
    from bot.referee.table import Table
    from bot.views.widgets import Form, Screen


P = ParamSpec("P")


class Upload(NamedTuple):
    name: str
    size: int
    url: str


Answers = Mapping[str, Sequence[str]]
"""What was typed or ticked in a form, by the key of its box."""


@dataclass(slots=True)
class Press:
    """One use of a control."""

    interaction: "discord.Interaction[Footpad]"
    control: "Control"
    shown_by: int
    """The interaction whose reply had the control, which tells one screen from the next. 0 on a public message."""
    answers: Answers | None = None
    uploads: Sequence[Upload] = ()

    @property
    def bot(self) -> "Footpad":
        return self.interaction.client

    async def play(
        self,
        state: "type[State]",
        action: "Callable[Concatenate[State, Actor, P], Outcome]",
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self.bot.referee.play(
            self.interaction, lambda table: action(table.playing(state), table.actor, *args, **kwargs)
        )


class Control(Struct, array_like=True):
    for_onlookers: ClassVar[bool] = False
    """Whether a member may use it who could not use a command."""
    outlives_encounter: ClassVar[bool] = False
    """Whether it still works if it was shown before the channel's present encounter began."""

    async def handle(self, press: Press) -> None:
        raise NotImplementedError


class Lookup(Control):
    """Shows something, and changes nothing."""

    def show(self, table: "Table") -> "Screen":
        raise NotImplementedError

    async def handle(self, press: Press) -> None:
        await press.bot.referee.look(press.interaction, self.show)


class Action(Control):
    def act(self, table: "Table") -> Outcome:
        raise NotImplementedError

    async def handle(self, press: Press) -> None:
        await press.bot.referee.play(press.interaction, self.act)


class Dialog(Control):
    """On a button it opens its form, and on that form it takes the answers."""

    def form(self, table: "Table") -> "Form":
        raise NotImplementedError

    async def submit(self, press: Press, answers: Answers) -> None:
        raise NotImplementedError

    async def handle(self, press: Press) -> None:
        await (self.open(press) if press.answers is None else self.submit(press, press.answers))

    async def open(self, press: Press) -> None:
        await press.bot.referee.look(press.interaction, lambda table: self.form_with_draft(press, table))

    def form_with_draft(self, press: Press, table: "Table") -> "Form":
        table.require_running()
        return press.bot.unfinished.with_draft(press, self.form(table))


class Home(Lookup, tag="home"):
    """The way back from anywhere: the panel for a GM, and Me for a player."""

    for_onlookers = True
    who: Mark = NOBODY

    def show(self, table: "Table") -> "Screen":
        # Those screens lead to all the others, which lead back here.
        from bot.views import me, panel

        return panel.Panel(self.who).show(table) if panel.is_home(table, self.who) else me.Me(self.who).show(table)


def custom_id(control: Control, shown_by: int, place: int = 0, fills: str = "") -> str:
    """`place` keeps two like controls of a message apart. A menu's choice `fills` a field of its control."""
    values = [int(value) if isinstance(value, bool) else value for value in msgspec.structs.astuple(control)]
    return ",".join(map(str, (control.__struct_config__.tag, shown_by, place, fills, *values)))


def parse(text: str, kinds: Mapping[str, type[Control]], chosen: Sequence[str]) -> tuple[Control, int]:
    """The control and the interaction that showed it. Raises if no control of today's has such an id."""
    tag, shown_by, _, fills, *_ = text.split(",")
    fields = kinds[tag].__struct_fields__
    # Only the last field may hold a comma.
    values: dict[str, Any] = dict(zip(fields, text.split(",", 3 + len(fields))[4:], strict=True))
    if fills:
        values[fills] = " ".join([values[fills], *chosen]).strip()
    control = msgspec.convert([tag, *values.values()], kinds[tag], strict=False, dec_hook=lambda kind, text: kind(text))
    return control, int(shown_by)


def every_kind(base: type[Control] = Control) -> Iterator[type[Control]]:
    for kind in base.__subclasses__():
        if kind.__struct_config__.tag:
            yield kind
        yield from every_kind(kind)
