"""Saved characters. Every query is by user and server, so nobody can reach another's."""

from typing import NamedTuple

import msgspec

from bot.store.database import Database, Statement
from rules.characters import CHARACTER_LIMIT, Character, Saving
from rules.games import Sheet, rule_set
from rules.names import key

_decode_sheet = msgspec.json.Decoder(Sheet).decode


class Owner(NamedTuple):
    user: int
    guild: int


class Characters:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, owner: Owner) -> list[Character]:
        """The most recently saved first."""
        rows = await self._database.read(
            "SELECT name, sheet FROM character WHERE user = ? AND guild = ? ORDER BY saved_by DESC", *owner
        )
        return [Character(name, _decode_sheet(sheet)) for name, sheet in rows]

    async def saving(self, owner: Owner, character: Character, interaction: int) -> tuple[Saving, list[Statement]]:
        """What saving would do, and the statements that do it, for committing along with a step."""
        identity = _identity(owner, character)
        [(count, replaces)] = await self._database.read(
            "SELECT count(*), max(rule_set = ?3 AND key = ?4) FROM character WHERE user = ?1 AND guild = ?2",
            *identity,
        )
        if not replaces and count >= CHARACTER_LIMIT:
            return "full", []
        row = (*identity, character.name, msgspec.json.encode(character.sheet), interaction)
        return "replaced" if replaces else "new", [("REPLACE INTO character VALUES (?, ?, ?, ?, ?, ?, ?)", row)]

    async def save(self, owner: Owner, character: Character, interaction: int) -> Saving:
        saving, statements = await self.saving(owner, character, interaction)
        await self._database.write(*statements)
        return saving

    async def delete(self, owner: Owner, character: Character) -> None:
        identity = _identity(owner, character)
        await self._database.write(
            ("DELETE FROM character WHERE user = ? AND guild = ? AND rule_set = ? AND key = ?", identity)
        )


def _identity(owner: Owner, character: Character) -> tuple[int, int, str, str]:
    """The table's primary key."""
    return *owner, rule_set(character.sheet), key(character.name)
