"""`footpad demo`: the real bot and a real database, on simcord's offline Discord, in a browser page."""

import asyncio
import signal
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import simcord

from bot.client import Footpad
from bot.store.database import Database


class Stage(NamedTuple):
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    first: simcord.MemberActor
    second: simcord.MemberActor


async def _gnoll_raid(stage: Stage) -> None:
    channel, gm, first, second = stage
    await gm.slash(channel, "4e start", name="Night at the ford", cover="concealment")
    await gm.slash(channel, "4e add", name="Gnoll", stealth=5, perception=6, count=3)
    await gm.slash(channel, "4e add", name="Stalker", stealth=12, perception=7, secret=True)
    await gm.slash(channel, "4e hide", who="Stalker", roll=13)
    await first.slash(channel, "4e join", name="Rogue", stealth=11, perception=2)
    await second.slash(channel, "4e join", name="Ranger", stealth=6, perception=8)


async def _sentry(stage: Stage) -> None:
    channel, gm, first, second = stage
    await gm.slash(channel, "gurps start", name="The warehouse door")
    await gm.slash(channel, "gurps add", name="Guard", perception=11)
    await gm.slash(channel, "gurps terrain", screen="out-of-sight")
    await gm.slash(channel, "gurps terrain", ground="no-hiding-places", inside=5)
    await first.slash(channel, "gurps join", name="Scout", stealth=13)
    await second.slash(channel, "gurps join", name="Medic", dx=12, iq=13)
    await gm.slash(channel, "gurps set", who="Scout", distance=20)


async def _bandit_camp(stage: Stage) -> None:
    channel, gm, first, second = stage
    await gm.slash(channel, "crytures start", name="The bandits' camp")
    await gm.slash(channel, "crytures add", name="Bandit", awareness=6, count=2)
    await first.slash(channel, "crytures join", name="Tamer", agility=3, sense=2, reflexes=2, stealth=2, legerdemain=2)
    await second.slash(
        channel, "crytures join", name="Herbalist", agility=2, sense=3, reflexes=2, stealth=3, legerdemain=1
    )
    await gm.slash(channel, "crytures set", who="Tamer", initiative=40)
    await gm.slash(channel, "crytures set", who="Herbalist", initiative=30)
    await gm.slash(channel, "crytures begin")


_SCENES: dict[str, tuple[Callable[[Stage], Awaitable[None]], str]] = {
    "4e": (_gnoll_raid, "press **Hide** and roll. Then, as the GM, press **GM**, choose a gnoll and attack the Rogue"),
    "gurps": (_sentry, "press **Sneak**, weigh the odds and pick a distance. Before you do, see what the **GM** sees"),
    "crytures": (_bandit_camp, "press **Move**, then **End turn**. Player 2 is next, and then the **GM**"),
}


def run(game: str, open_browser: bool) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="footpad-demo-") as folder, suppress(KeyboardInterrupt):
        asyncio.run(_demo(game, Path(folder) / "demo.db", open_browser))


async def _demo(game: str, path: Path, open_browser: bool) -> None:
    async with Database.open(path) as database, simcord.run(bot := Footpad(database, pace=0), shard_count=1) as env:
        # simcord would show each refusal as a crashed command. Real errors still reach the log.
        del bot.tree.on_error
        stage = await _set_stage(env, game)
        viewers = [stage.first, stage.second, stage.gm]
        async with env.preview(stage.channel, viewers=viewers, layout="channel") as page:
            print(f"The demo is at {page.url}\nPress Ctrl-C to stop it. Nothing is kept.", flush=True)
            if open_browser:
                webbrowser.open(page.url)
            await page.wait_closed()


async def _set_stage(env: simcord.Env, game: str) -> Stage:
    env.backend.bot_user.name = "Footpad"
    guild = env.create_guild("Footpad demo")
    people = [guild.add_member(env.create_user(name)) for name in ("GM", "Player 1", "Player 2")]
    stage = Stage(guild.create_text_channel("table"), *people)
    seed, first_steps = _SCENES[game]
    advice = (
        f"**Try this.** As Player 1, {first_steps}. **Viewing as**, at the top, changes who you are, and "
        "nobody sees another's private replies. Typing `/` below lists the commands."
    )
    await env.settle()
    await stage.gm.send(stage.channel, advice)
    await seed(stage)
    await stage.gm.slash(stage.channel, "tracker")
    # A newcomer should meet the advice and the tracker, and not the traffic of setting them up.
    for message in list(env.backend.messages[stage.channel.id].values())[1:]:
        if not message.pinned:
            env.backend.delete_message(stage.channel.id, message.id)
    return stage
