"""What becomes of an encounter after play: its recap, and its deletion."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

import discord

from bot.delivery.outbox import Outbox
from bot.delivery.replies import Replies
from bot.delivery.trackers import Trackers
from bot.delivery.trouble import may_post, what_to_grant
from bot.encounter import Encounter, vacated
from bot.referee import Referee, channel_of
from bot.store.encounters import Encounters
from bot.store.posts import Posts
from bot.store.retention import Retention
from bot.table import Table
from bot.views import history
from bot.views.controls import Screen
from rules.refusal import Refusal


@dataclass
class Archive:
    referee: Referee
    encounters: Encounters
    retention: Retention
    replies: Replies
    outbox: Outbox
    trackers: Trackers

    async def offer_recap(self, interaction: discord.Interaction) -> None:
        encounter = await self.encounters.last_ended(channel_of(interaction))
        await self.replies.send(interaction, history.recapping(self._publishable(interaction, encounter)))

    async def publish(self, interaction: discord.Interaction, encounter_id: int, recaps: int, everything: bool) -> None:
        """The button says how many `recaps` there had been, so that a double click makes one more."""
        channel = channel_of(interaction)
        async with self.referee.lock(channel):
            table = self._publishable(interaction, await self.encounters.get(encounter_id))
            if table.encounter.recaps != recaps:
                raise Refusal("That recap is published already.")
            steps = await self.encounters.history(table.encounter, secret_steps=True)
            text, file = await asyncio.to_thread(lambda: history.recap(table, list(steps), everything))
            if len(file) > interaction.filesize_limit:
                raise Refusal("The log is larger than this server lets me upload. /log still has all of it.")
            posts = self.outbox.write(interaction.id, channel, [(None, text)], None, file)
            await self.encounters.publish(table.encounter, Posts.adding(posts))
            self.outbox.deliver(posts, interaction)
        await self.replies.send(interaction, Screen("📜 The recap is published."))

    async def forget(self, user: int) -> None:
        await self.outbox.discard(user)
        for encounter_id, channel, running in await self.encounters.seating(user):
            async with self.referee.lock(channel):
                seats = vacated(await self.encounters.seats(encounter_id), user)
                await self.encounters.reseat(encounter_id, channel, seats)
            if not any(seat.user for seat in seats):
                await self._delete_if_deserted(encounter_id, channel)
            elif running:
                await self.trackers.redraw(encounter_id)
        await self.retention.forget(user)

    async def sweep(self, servers: Collection[int]) -> None:
        now = discord.utils.utcnow()
        await self.retention.note_servers(servers, now)
        for encounter_id, channel, server_gone in await self.retention.expired(now):
            async with self.referee.lock(channel):
                # Asked again under the lock, in case an undo has just reopened it.
                if await self.retention.expired(now, encounter_id):
                    await self.encounters.delete(encounter_id, channel)
            if server_gone:
                await self.outbox.discard(channel)
        await self.retention.drop_departed(now)

    async def lose_channel(self, channel: int) -> None:
        await self.outbox.discard(channel)
        async with self.referee.lock(channel):
            await self.retention.note_channel_deleted(channel, discord.utils.utcnow())
            self.encounters.evict(channel)

    async def _delete_if_deserted(self, encounter_id: int, channel: int) -> None:
        # No call to Discord is awaited under the lock, so someone may sit down in the meantime.
        await self.trackers.take_down(encounter_id, channel)
        async with self.referee.lock(channel):
            if not any(seat.user for seat in await self.encounters.seats(encounter_id)):
                await self.encounters.delete(encounter_id, channel)

    def _publishable(self, interaction: discord.Interaction, encounter: Encounter | None) -> Table:
        table = Table(encounter, interaction.user.id, self.referee.die) if encounter else None
        if not table or not table.snapshot.ended or table.encounter.channel != interaction.channel_id:
            raise Refusal("A recap is for an encounter that has ended here. The GM ends one with /gm end.")
        table.actor.require_gm("publish that encounter")
        if not may_post(interaction):
            raise Refusal(f"I cannot post here. {what_to_grant(interaction)}")
        if not interaction.app_permissions.attach_files:
            raise Refusal("The recap comes with a file. Grant me Attach Files here, and try again.")
        return table
