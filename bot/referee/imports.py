"""Fetches and reads character files, a few at a time."""

import asyncio
from typing import NamedTuple

import discord

from bot.delivery.replies import Replies
from bot.delivery.trouble import CALL_ERRORS
from bot.referee.ruleset import Character, RuleSets
from bot.views.controls import Upload
from rules.core.reading import FileKind, check_size
from rules.core.refusal import Refusal

_AT_ONCE = 2
_DOWNLOAD_SECONDS = 30
_REST_SECONDS = 0.05


class Imported(NamedTuple):
    character: Character
    lacks: tuple[str, ...]
    """The fields of its sheet that no such file says anything of."""
    notes: tuple[str, ...]
    """A sentence for each value that is not the file's own."""


class Imports:
    def __init__(self, replies: Replies, games: RuleSets) -> None:
        self._kinds = {rules.key: rules.file for rules in games if rules.file}
        self._replies = replies
        self._importers: set[int] = set()
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._parser = asyncio.Lock()

    async def read(self, interaction: discord.Interaction, file: Upload) -> Imported:
        game, kind = self._kind_of(file)
        check_size(file.size)
        if interaction.user.id in self._importers:
            raise Refusal("I read 1 file at a time for each person. Send this one again when I have answered.")
        self._importers.add(interaction.user.id)
        try:
            self._replies.defer(interaction)
            async with self._places:
                content = await _download(interaction.client, file)
                # Two parsers would finish no sooner, and would need twice the memory.
                async with self._parser:
                    # Commands that the last file held up get through before this one begins.
                    await asyncio.sleep(_REST_SECONDS)
                    name, sheet, notes = await asyncio.to_thread(kind.read, file.name, content)
        finally:
            self._importers.remove(interaction.user.id)
        return Imported(Character(game, name, sheet), kind.lacks, notes)

    def _kind_of(self, file: Upload) -> tuple[str, FileKind]:
        for game, kind in self._kinds.items():
            if file.name.lower().endswith(kind.suffix):
                return game, kind
        known = " and ".join(f"{kind.suffix} files from {kind.program}" for kind in self._kinds.values())
        raise Refusal(f"I read {known}. Send one of those, or type the numbers as you join.")


async def _download(client: discord.Client, file: Upload) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            # This is all that `Attachment.read` does, and a form that no view awaits yields no `Attachment`.
            return await client.http.get_from_cdn(file.url)
    except CALL_ERRORS:
        raise Refusal("Discord would not give me that file. Please send it again.") from None
