"""What people were in the middle of. It is kept in memory only, for as long as a private reply lives."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.views.controls import Answers, Control, Press
from bot.views.widgets import Form
from rules.core.marks import NOBODY, Mark
from rules.core.refusal import Refusal
from rules.core.roster import WhoNeeded

_SECONDS = 15 * 60


class Resume(Control, tag="resume"):
    """Carries out a command that had to ask who acts."""

    command: int
    who: Mark = NOBODY

    async def handle(self, press: Press) -> None:
        await press.bot.unfinished.command(self.command)(press.interaction, self.who)


class Unfinished:
    def __init__(self) -> None:
        self._drafts: TTLCache[tuple[int, str], Answers] = TTLCache(1024, _SECONDS)
        """By the interaction that was refused, whose reply has the only button that brings one back, and by form."""
        self._commands: TTLCache[int, Callable[[discord.Interaction, Mark], Awaitable[None]]] = TTLCache(1024, _SECONDS)

    def with_draft(self, press: Press, form: Form) -> Form:
        """As it was when it was refused, if this is a press of that refusal's Try again."""
        return form._replace(draft=self._drafts.get((press.shown_by, repr(form.control)), form.draft))

    def keep_draft(self, press: Press, answers: Answers) -> None:
        self._drafts[press.interaction.id, repr(press.control)] = answers

    def keep_command(
        self, interaction: discord.Interaction, command: app_commands.Command[Any, ..., Any], need: WhoNeeded
    ) -> Resume:
        given = dict(iter(interaction.namespace))
        options = {each.name: given[each.display_name] for each in command.parameters if each.display_name in given}
        if "target" in options:
            # By the time of the answer, the name could be another creature's.
            with suppress(Refusal):
                options["target"] = need.roster.mark(need.actor, need.roster.find(need.actor, options["target"]))
        callback: Callable[..., Awaitable[None]] = command.callback
        bound = partial(callback, command.binding) if command.binding else callback
        self._commands[interaction.id] = lambda later, who: bound(later, **options | {"who": who})
        return Resume(interaction.id)

    def command(self, interaction_id: int) -> Callable[[discord.Interaction, Mark], Awaitable[None]]:
        if interaction_id not in self._commands:
            raise Refusal("I no longer have that command.", "Send it again, and name the creature with `who`.")
        return self._commands[interaction_id]
