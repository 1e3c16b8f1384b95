"""Bringing last time's party into a new encounter."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.referee.encounter import gm_of
from bot.referee.referee import Referee
from bot.referee.table import Table
from bot.store.characters import Characters, Owner
from bot.store.encounters import DAMAGE
from bot.views.widgets import Screen
from rules.core import game as shared
from rules.core.creature import Creature
from rules.core.game import Member
from rules.core.names import key
from rules.core.refusal import Refusal

Members = list[tuple[Creature, int | None]]
"""Each with its player, unless the GM played it."""


@dataclass
class Parties:
    referee: Referee
    characters: Characters

    async def last(self, table: Table) -> Members:
        """From the actor's latest other encounter of this rule set in which a player had a character.

        One in which only the GM had one may be a trial of a prep, so it counts only if there is no other.
        """
        encounter, gm = table.encounter, table.seats[table.actor.seat].user or 0
        gms_own: Members = []
        async for other in self.referee.encounters.run_by(encounter.guild, gm):
            with suppress(*DAMAGE):
                earlier = self.referee.table(other, gm)
                members = _party_of(earlier) if earlier.rules is table.rules and other.id != encounter.id else []
                players = {user for _, user in members if user}
                if players - {gm_of(other.seats)}:
                    return members
                gms_own = gms_own or (members if players else [])
        return gms_own

    async def bring(self, interaction: discord.Interaction) -> None:
        async def bring(table: Table) -> Screen:
            table.require_running()
            table.actor.require_gm("bring in the party")
            if not (last := await self.last(table)):
                cause = f"No player had a character in any other {table.rules.title} encounter of yours in this server."
                raise Refusal(cause, "Players press **Join** on the tracker.")
            here = {key(creature.name) for creature in table.roster.known()}
            members = [await self._member(table, *each) for each in last if key(each[0].name) not in here]
            if not members:
                raise Refusal("All of last time's party are here already.")
            return await self.referee.record(interaction, table, shared.bring_party(table.game, table.actor, members))

        await self.referee.change(interaction, bring)

    async def _member(self, table: Table, creature: Creature, user: int | None) -> Member:
        """Its player may have saved other numbers since. No sheet is read but the one that they joined with."""
        sheet = None
        if user and creature.saved_as:
            owner = Owner(user, table.encounter.guild)
            sheet = (await self.characters.place_for(owner, table.rules.key, creature.saved_as)).sheet
        newest = sheet if isinstance(sheet, table.rules.party.struct) else creature.sheet
        return Member(creature.name, newest, table.seat_of(user) if user else None, creature.saved_as)


def _party_of(table: Table) -> Members:
    """Without those whose players are forgotten."""
    users: dict[int | None, int | None] = {None: None}
    users.update((number, seat.user) for number, seat in enumerate(table.encounter.seats) if seat.user)
    return [(creature, users[creature.owner]) for creature in table.roster.party() if creature.owner in users]
