"""What is kept, for how long, and that a stored game opens."""

import sqlite3
import stat
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from bot.games import GAMES
from bot.store import schema
from bot.store.characters import Characters, Owner
from bot.store.database import Database
from bot.store.encounters import Encounters
from bot.store.files import Unusable
from bot.store.preps import PrepStore
from tests.bot.club import open_club
from tests.games import played_in

pytestmark = played_in("4e")


async def count(club, table):
    return (await club.database.read(f"SELECT count(*) FROM {table}"))[0][0]


@pytest.fixture
def sweep(club, monkeypatch):
    async def sweep_after(days, present=True):
        with monkeypatch.context() as patch:
            patch.setattr(discord.utils, "utcnow", lambda: club.env.now() + timedelta(days=days))
            await club.bot.archive.sweep({club.guild.id} if present else set())

    return sweep_after


async def test_a_running_encounter_never_expires_and_an_ended_one_does_after_90_days(club, sweep):
    await club.set_up("4e")
    await sweep(3650)
    await club.gm.slash("gm end")
    await sweep(89)
    assert "Darla joins" in (await club.ann.slash("log")).text
    await sweep(91)
    assert "No encounter" in (await club.ann.slash("log")).text
    assert await count(club, "step") == 0
    assert await count(club, "character") == 2


async def test_a_servers_data_goes_30_days_after_the_bot_has_left_unless_it_returns(club, sweep):
    await club.set_up("4e")
    await club.gm.slash("prep save", name="Mill")
    for days, present in ((0, False), (29, False), (29, True), (40, False), (69, False)):
        await sweep(days, present)
    assert await count(club, "encounter") == 1
    assert await count(club, "character") == 2
    assert await count(club, "prep") == 1
    await sweep(71, present=False)
    assert [await count(club, table) for table in ("encounter", "step", "character", "prep", "departure")] == [0] * 5


async def test_a_deleted_channels_encounter_ages_as_if_it_had_ended(club, sweep):
    await club.set_up("4e")
    await club.bot.get_channel(club.channel.id).delete()
    await club.env.settle()
    await sweep(91)
    assert await count(club, "encounter") == 0


async def forget(person):
    return await person.press(await person.slash("forget-me"), "Delete my data")


async def test_forgetting_a_player_leaves_no_trace_of_them_and_a_playable_game(club):
    await club.set_up("4e")
    await club.ann.slash("4e hide", roll=13)
    await club.gm.slash("gm assign", who="g1", user=club.ann)
    await club.ann.slash("forget-me")
    assert await count(club, "character") == 2
    await forget(club.ann)
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("footpad.db*"))
    assert str(club.ann.id).encode() not in stored
    assert club.ann.id.to_bytes(8) not in stored
    assert str(club.gm.id).encode() in stored
    await club.gm.slash("gm undo")
    assert "no character" in (await club.ann.slash("me")).text
    assert "HIDDEN 24" not in (await club.ann.slash("log")).text
    assert "grants combat advantage" in (await club.gm.slash("4e attack", who="Darla", target="g1")).heard


async def test_forgetting_the_gm_passes_the_screen_on_and_the_last_one_out_deletes_the_encounter(club):
    await club.set_up("4e")
    await club.gm.slash("gm cogm", user=club.bo)
    await forget(club.gm)
    assert f"GM <@{club.bo.id}>" in club.tracker.text
    assert (await club.gm.slash("gm view")).refused
    await forget(club.bo)
    assert "No GM" in club.tracker.text
    assert "is HIDDEN" in (await club.ann.slash("4e hide")).heard
    await forget(club.ann)
    assert await count(club, "encounter") == 0
    assert club.trackers == []


async def test_the_database_is_for_its_owner_only_and_fully_synchronous(club):
    await club.set_up("4e")
    assert {stat.S_IMODE(file.stat().st_mode) for file in club.path.parent.iterdir()} == {0o600}
    pragmas = await club.database._writer.execute_fetchall("SELECT * FROM pragma_journal_mode, pragma_synchronous")
    assert pragmas == [("wal", 2)]


async def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path, monkeypatch):
    path, scripts = tmp_path / "footpad.db", schema.migrations()
    async with Database.open(path):
        pass
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DROP TABLE post; DROP TABLE missing;"])
    with pytest.raises(Unusable, match="no such table"):
        async with Database.open(path):
            pass
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*), user_version FROM post, pragma_user_version").fetchone()[0] == 0
        assert connection.execute("PRAGMA user_version").fetchone() == (len(scripts),)


async def test_a_migration_reaches_steps_preps_and_saved_sheets_and_passes_over_the_damaged(tmp_path, monkeypatch):
    path, scripts = tmp_path / "footpad.db", schema.migrations()
    async with open_club(path) as club:
        await club.set_up("4e")
        for name in ("Damaged", "Mill"):
            await club.gm.slash("prep save", name=name)
        await club.database.write(
            ("UPDATE prep SET state = x'00' WHERE name = 'Damaged'", ()),
            ("UPDATE character SET sheet = x'ff' WHERE name = 'Darla'", ()),
        )

    def rewrite(step, earlier):
        for creature in step.state["game"].get("roster", {}).get("creatures", ()):
            creature["sheet"]["stealth"] += 50

    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, ""])
    monkeypatch.setitem(schema._REWRITES, len(scripts) + 1, rewrite)
    async with Database.open(path) as database:
        [gnoll] = await Characters(database, GAMES).of(Owner(club.gm.id, club.guild.id))
        prep = await PrepStore(database, GAMES).get(Owner(club.gm.id, club.guild.id), "Mill")
        present = GAMES.decode_snapshot((await Encounters(database).current(club.channel.id)).state).game
    assert [each.sheet.stealth for each in (gnoll, prep.roster.creatures[0], present.roster.creatures[0])] == [55] * 3


@pytest.mark.parametrize(("script", "cause"), [("CREATE TABLE notes (text)", "another program"), (None, "Cannot read")])
async def test_a_file_that_is_not_footpads_is_left_alone(tmp_path, script, cause):
    path = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(script)
    else:
        path.write_text("a shopping list " * 20)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=cause):
        async with Database.open(path):
            pass
    assert path.read_bytes() == before


async def test_a_sole_gm_is_warned_and_can_end_their_encounters_as_they_go(club):
    first = club.channel
    await club.set_up("4e")
    club.channel = club.guild.create_text_channel("other")
    await club.env.settle()
    await club.set_up("4e")
    assert "no GM" not in (await club.ann.slash("forget-me")).text
    asked = await club.gm.slash("forget-me")
    assert f"<#{first.id}>" in asked.text
    assert "Done" in (await club.gm.press(asked, "End it, and delete my data")).text
    for channel in (club.channel, first):
        club.channel = channel
        assert "has ended" in club.announcements[-1].text
        assert "You are the GM" in (await club.ann.slash("4e start")).text


async def test_a_gm_with_a_co_gm_is_not_warned(club):
    await club.set_up("4e")
    await club.gm.slash("gm cogm", user=club.bo)
    assert (await club.gm.slash("forget-me")).labels == ["Delete my data"]
