"""Announcements and direct messages: each sent once, in order, whatever fails in between.

A post is committed with its step and deleted when Discord has taken it. After a crash the first post is
sent again under the same nonce, and Discord drops it if it had arrived.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count, islice

import discord
from discord.utils import MISSING
from msgspec.structs import replace

from bot.delivery import components
from bot.delivery.errands import Errands
from bot.delivery.replies import Replies
from bot.delivery.trouble import Trouble, cannot_post, describe, diagnose, may_post
from bot.encounter import Post
from bot.store.posts import Posts
from bot.views.desk import YOUR_TURN
from bot.views.text import MESSAGE_LIMIT, paginate
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_BACKLOG_LIMIT = 50


@dataclass(slots=True)
class _Queue:
    posts: deque[Post] = field(default_factory=deque)
    tried: bool = False
    """The first post may have arrived, so nothing more may be merged under its nonce."""
    done: bool = False
    """The first post needs only to be deleted."""
    witness: discord.Interaction | None = None
    """Who acted here last, to be told if the channel refuses."""


class Outbox:
    """Dispatches `channel_gone(channel)` and `direct_messages_closed(channel, user)` on the client."""

    def __init__(self, client: discord.Client, replies: Replies, store: Posts, pace: float) -> None:
        self._client = client
        self._replies = replies
        self._store = store
        self._pace = pace
        self._queues: dict[int, _Queue] = {}
        self._errands = Errands(self._drain)
        self._ids: Iterator[int] = count(1)

    async def resume(self) -> None:
        waiting = await self._store.waiting()
        self._ids = count(waiting[-1].id + 1 if waiting else 1)
        self.deliver(waiting)
        for queue in self._queues.values():
            queue.tried = True

    def write(
        self,
        step: int,
        channel: int,
        letters: Iterable[tuple[int | None, str]],
        ping: int | None,
        file: bytes | None = None,
    ) -> list[Post]:
        """Cut each recipient's text into posts. Put the channel's first, or its nonces would count the others."""
        posts: list[Post] = []
        for recipient, text in letters:
            pages = [text] if len(text) <= MESSAGE_LIMIT else map("\n".join, paginate(text.split("\n"), MESSAGE_LIMIT))
            for page in pages:
                nonce = f"{step}.{len(posts)}" if posts else str(step)
                pinged = ping if ping and not recipient and f"<@{ping}>" in page else None
                posts.append(Post(next(self._ids), channel, recipient, nonce, page, pinged, file))
        return posts

    def deliver(self, posts: Iterable[Post], witness: discord.Interaction | None = None) -> None:
        """Send posts that are committed."""
        for post in posts:
            key = post.recipient or post.channel
            queue = self._queues.get(key) or self._queues.setdefault(key, _Queue())
            queue.posts.append(post)
            if post.recipient or not witness or may_post(witness):
                queue.witness = witness
                self._errands.poke(key)
            else:
                self._errands.poke_later(key)

    def retry(self, interaction: discord.Interaction) -> None:
        """Someone is in the channel, so try again now, unless it is plain that Discord would refuse."""
        if interaction.channel_id in self._queues and may_post(interaction):
            self._queues[interaction.channel_id].witness = interaction
            self._errands.poke(interaction.channel_id)

    def check_room(self, channel: int) -> None:
        if channel in self._queues and len(self._queues[channel].posts) >= _BACKLOG_LIMIT:
            raise Refusal(
                f"{_BACKLOG_LIMIT} announcements are waiting for this channel, so I did nothing. "
                "Check that I may post here, or give Discord a moment."
            )

    async def discard(self, key: int) -> None:
        """Give up on all that waits for a channel, or for a user's direct messages."""
        if queue := self._queues.pop(key, None):
            await self._store.remove(list(queue.posts))

    async def close(self) -> None:
        await self._errands.close(patience=2)

    async def _drain(self, key: int) -> None:
        while queue := self._queues.get(key):
            if not queue.tried:
                await self._merge(queue.posts)
                queue.tried = True
            if not queue.done:
                await self._attempt(key, queue)
                queue.done = True
            await self._store.remove([queue.posts[0]])
            queue.posts.popleft()
            queue.tried = queue.done = False
            if not queue.posts and self._queues.get(key) is queue:
                del self._queues[key]

    async def _merge(self, posts: deque[Post]) -> None:
        """Make one message of a backlog, and store that before it is sent under the first one's nonce."""
        merged, absorbed = posts[0], []
        for post in islice(posts, 1, None):
            text = f"{merged.text}\n{post.text}"
            if len(text) > MESSAGE_LIMIT or merged.file or post.file:
                break
            # Only the newest turn is still anyone's to take.
            merged = replace(merged, text=text, ping=post.ping or merged.ping)
            absorbed.append(post)
        if absorbed:
            await self._store.merge(merged, absorbed)
            for _ in absorbed:
                posts.popleft()
            posts[0] = merged

    async def _attempt(self, key: int, queue: _Queue) -> None:
        """Return once the first post is settled, for good or ill. Raise if it must be tried again."""
        post = queue.posts[0]
        try:
            await self._send(post)
        except discord.HTTPException as error:
            trouble = diagnose(error)
            if trouble is Trouble.PASSING:
                raise
            if post.recipient:
                self._client.dispatch("direct_messages_closed", post.channel, post.recipient)
                await self.discard(key)
            elif trouble is Trouble.GONE:
                self._client.dispatch("channel_gone", key)
                await self.discard(key)
            elif post.file:
                # A recap can be published again, so it need not hold up the next encounter.
                await self._tell(
                    queue, "⚠️ Discord refused the recap. Grant me Attach Files, then use `/gm recap` again."
                )
            elif trouble is Trouble.REJECTED:
                log.warning("Discord rejected an announcement: %s", describe(error))
                await self._tell(queue, "⚠️ Discord rejected an announcement, perhaps by AutoMod. It is in `/log`.")
            else:
                await self._tell(queue, cannot_post(queue.witness) if queue.witness else "")
                # However busy the table is, it does not hammer a channel that refuses.
                await asyncio.sleep(self._pace)
                raise

    async def _send(self, post: Post) -> None:
        place: discord.abc.Messageable = self._client.get_partial_messageable(post.channel)
        if post.recipient:
            place = await self._client.create_dm(discord.Object(post.recipient))
        await place.send(
            post.text,
            nonce=post.nonce,
            view=components.view(YOUR_TURN) if post.ping else MISSING,
            file=discord.File(BytesIO(post.file), "recap.md") if post.file else MISSING,
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(post.ping)]) if post.ping else MISSING,
        )

    async def _tell(self, queue: _Queue, notice: str) -> None:
        witness, queue.witness = queue.witness, None
        if witness:
            await self._replies.follow_up(witness, notice)
