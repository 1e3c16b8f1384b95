"""An encounter's start, and going back in it: undo, and reopening after the end."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.delivery.replies import press_of
from bot.delivery.trouble import how_to_pin, may_post, what_to_grant
from bot.referee.encounter import Encounter, Seat, Snapshot, Step, encode
from bot.referee.party import Parties
from bot.referee.referee import Referee, channel_of, owner_of
from bot.referee.table import Table
from bot.store.encounters import DAMAGE
from bot.store.preps import PrepStore
from bot.views import ending, history, results, starting, words
from bot.views.widgets import Screen
from rules.core.events import Reopened, Started
from rules.core.game import AnyGame
from rules.core.names import clean_text
from rules.core.outcome import Outcome
from rules.core.preps import introduce
from rules.core.refusal import Refusal

_OFFERED = 5
_NONE_TO_REOPEN = ("You are the GM of no such ended, unpublished encounter here.", "`/help` starts one.")


@dataclass
class Timeline:
    referee: Referee
    parties: Parties
    preps: PrepStore

    async def start(self, interaction: discord.Interaction, game: AnyGame, title: str | None = None) -> None:
        channel, user = channel_of(interaction), interaction.user.id
        state = encode(Snapshot(game, clean_text("An encounter's name", title)))
        if not may_post(interaction):
            raise Refusal("I cannot post here, so the table would hear nothing.", what_to_grant(interaction))
        async with self.referee.lock(channel):
            present = await self.referee.table_if_any(channel, user)
            if not (reply := await self._unless_free(interaction, present, "or start yours in a thread")):
                seats, salt = (Seat(user, "gm"),), secrets.token_bytes(16)
                encounter = Encounter(
                    interaction.id, interaction.guild_id or 0, channel, seats, state, salt, interaction.id
                )
                table = self.referee.table(encounter, user)
                outcome = Outcome()
                outcome.announce(Started(0))
                introduce(table.game, outcome)
                step = words.step(interaction.id, 0, outcome)
                party = [creature.name for creature, _ in await self.parties.last(table)]
                preps = [] if game.roster.creatures else await self.preps.of(owner_of(interaction))
                reply = starting.started(table, party, preps, how_to_pin(interaction))
                reply = await self.referee.commit(interaction, table, step, reply, None)
        await self.referee.replies.send(interaction, reply)

    async def undo(self, interaction: discord.Interaction, expected: int | None = None) -> None:
        """Append a copy of the state before the last action. A button says which action it `expected`."""

        async def undo(table: Table) -> Screen:
            table.actor.require_gm("undo")
            if table.encounter.recaps:
                raise Refusal(
                    "This encounter's secrets are published, so it cannot be reopened.", "`/help` starts another."
                )
            if table.encounter.undoable is None:
                raise Refusal("There is nothing to take back: this is where the encounter started.")
            undone, earlier = await self._rewind(table, table.encounter.undoable)
            if expected not in (None, undone.id):
                return history.ask_undo(table, undone)
            return await self._commit(
                interaction, table, history.undoing(interaction.id, table.actor.seat, undone), earlier
            )

        await self.referee.change(interaction, undo)

    async def reopen(self, interaction: discord.Interaction, encounter_id: int | None = None) -> None:
        """Take back the end of the actor's last encounter here. A button may name an earlier one."""
        channel, user = channel_of(interaction), interaction.user.id
        async with self.referee.lock(channel):
            present = await self.referee.table_if_any(channel, user)
            if not (reply := await self._unless_free(interaction, present, "then `/help` offers the earlier ones")):
                encounter = await self._to_reopen(channel, user, encounter_id)
                if not encounter or not encounter.undoable:
                    raise Refusal(*_NONE_TO_REOPEN)
                table = self.referee.table(encounter, user)
                end, earlier = await self._rewind(table, encounter.undoable)
                step = Step(interaction.id, table.actor.seat, words.public_words(Reopened()), (), end.id)
                reply = await self._commit(
                    interaction, table, step, earlier, not present or present.encounter.id != encounter.id
                )
        await self.referee.replies.send(interaction, reply)

    async def offer_to_reopen(self, interaction: discord.Interaction) -> None:
        tables = []
        own = await self.referee.encounters.reopenable(channel_of(interaction), interaction.user.id)
        for encounter_id in own[:_OFFERED]:
            with suppress(*DAMAGE):
                if encounter := await self.referee.encounters.get(encounter_id):
                    tables.append(self.referee.table(encounter, interaction.user.id))
        if not tables:
            raise Refusal(*_NONE_TO_REOPEN)
        await self.referee.replies.send(interaction, ending.which_to_reopen(tables))

    async def _to_reopen(self, channel: int, gm: int, encounter_id: int | None) -> Encounter | None:
        encounters = self.referee.encounters
        if encounter_id:
            own = await encounters.reopenable(channel, gm)
            return await encounters.get(encounter_id) if encounter_id in own else None
        last = await encounters.last_ended(channel, gm)
        if last and last.recaps:
            cause = "The recap of your last encounter here is published, so it cannot be reopened."
            raise Refusal(cause, "`/help` starts another, and has **Earlier ones…**.")
        return last

    async def _unless_free(self, interaction: discord.Interaction, present: Table | None, advice: str) -> Screen | None:
        """Refuse if an encounter is running, unless this very screen has set it going: then, the same reply."""
        reply = await self.referee.repeats.earlier_reply(interaction, present) if present else None
        if present and not reply and not present.snapshot.ended:
            raise Refusal("An encounter is running here.", f"Its GM ends it with `/gm end`; {advice}.")
        return reply

    async def _rewind(self, table: Table, step_id: int) -> tuple[Step, int | None]:
        """Put the table back before a step. Return that step, and the one that an undo takes back next."""
        undone, state, earlier = await self.referee.encounters.rewind(step_id)
        last_id = table.roster.last_id
        table.snapshot = self.referee.games.decode_snapshot(state)
        # No id is used twice, or the buttons of a creature that was undone would act for the next one.
        table.roster.last_id = last_id
        table.withdraw_notices(undone)
        return undone, earlier

    async def _commit(
        self, interaction: discord.Interaction, table: Table, step: Step, undoable: int | None, reopened: bool = False
    ) -> Screen:
        reply = results.result(table, step, Outcome(undoable=False), pressed=bool(press_of(interaction)))
        return await self.referee.commit(interaction, table, step, reply, undoable, reopened=reopened)
