"""Saved characters. Every query is by user and server, so nobody can reach another's."""

from contextlib import suppress
from typing import NamedTuple

from bot.referee.encounter import encode
from bot.referee.ruleset import Character, RuleSets, Unreadable
from bot.store.database import Database, Statement
from bot.store.encounters import DAMAGE
from rules.core.creature import Fixed
from rules.core.names import key

CHARACTER_LIMIT = 500

_THIS_ONE = "user = ?1 AND guild = ?2 AND rule_set = ?3 AND key = ?4"


class Owner(NamedTuple):
    user: int
    guild: int


class Place(NamedTuple):
    """Where a sheet would be saved."""

    earlier: Character | None
    """What it would replace, if that can be read."""
    free: bool

    @property
    def sheet(self) -> Fixed | None:
        return self.earlier.sheet if self.earlier else None


class Characters:
    def __init__(self, database: Database, games: RuleSets) -> None:
        self._database = database
        self._games = games

    async def of(self, owner: Owner) -> list[Character]:
        """The most recently saved first."""
        rows = await self._database.read(
            "SELECT rule_set, name, sheet FROM character WHERE user = ? AND guild = ? ORDER BY saved_by DESC", *owner
        )
        return [self._character(game, name, sheet) for game, name, sheet in rows if game in self._games]

    async def place_for(self, owner: Owner, game: str, name: str) -> Place:
        [(count, saved_as, sheet)] = await self._database.read(
            "SELECT (SELECT count(*) FROM character WHERE user = ?1 AND guild = ?2), max(name), sheet"
            f" FROM character WHERE {_THIS_ONE}",
            *owner,
            game,
            key(name),
        )
        earlier = self._character(game, saved_as, sheet) if saved_as else None
        return Place(earlier if earlier and earlier.readable else None, bool(earlier) or count < CHARACTER_LIMIT)

    @staticmethod
    def saving(owner: Owner, character: Character, interaction: int) -> Statement:
        row = (*owner, character.game, key(character.name), character.name, encode(character.sheet), interaction)
        return "REPLACE INTO character VALUES (?, ?, ?, ?, ?, ?, ?)", row

    async def save(self, owner: Owner, character: Character, interaction: int) -> None:
        await self._database.write(self.saving(owner, character, interaction))

    async def delete(self, owner: Owner, game: str, name: str) -> None:
        await self._database.write((f"DELETE FROM character WHERE {_THIS_ONE}", (*owner, game, key(name))))

    def _character(self, game: str, name: str, stored: bytes) -> Character:
        rules = self._games[game]
        with suppress(*DAMAGE):
            if isinstance(sheet := self._games.decode_sheet(stored), rules.party.struct | rules.others.struct):
                return Character(game, name, sheet)
        return Character(game, name, Unreadable())
