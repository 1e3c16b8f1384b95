"""The one writer, which commits together whatever is waiting."""

import asyncio
import random
import sqlite3

import pytest

from bot.store.database import Database
from bot.store.retention import Retention

AN_HOUR = 3600


def departure(guild):
    return "INSERT INTO departure VALUES (?, 0)", (guild,)


async def stored(database):
    return [guild for (guild,) in await database.read("SELECT guild FROM departure ORDER BY guild")]


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "footpad.db") as database:
        yield database


async def test_a_bad_write_fails_whole_and_alone_among_a_crowd(database):
    writes = [database.write(departure(guild), departure(guild + 10)) for guild in range(5)]
    writes.insert(3, database.write(departure(99), departure(0)))
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert isinstance(results.pop(3), sqlite3.IntegrityError)
    assert not any(results)
    assert await stored(database) == [0, 1, 2, 3, 4, 10, 11, 12, 13, 14]


async def test_a_write_that_comes_just_after_a_crowd_is_committed(database):
    await asyncio.gather(*(database.write(departure(guild)) for guild in range(8)))
    await database.write(departure(8))
    assert await stored(database) == list(range(9))


async def test_a_patient_write_goes_with_the_next_commit(database):
    patient = asyncio.create_task(database.write(departure(1), max_wait=AN_HOUR))
    await asyncio.sleep(0.05)
    assert await stored(database) == []
    await database.write(departure(2))
    assert await stored(database) == [1, 2]
    await asyncio.wait_for(patient, 20)


async def test_a_patient_write_goes_alone_if_no_other_comes(database):
    await database.write(departure(1), max_wait=0.01)
    assert await stored(database) == [1]


async def test_a_patient_write_is_not_lost_at_a_stop(tmp_path):
    async with Database.open(tmp_path / "footpad.db") as database:
        patient = asyncio.create_task(database.write(departure(1), max_wait=AN_HOUR))
        await asyncio.sleep(0)
        patient.cancel()
    async with Database.open(tmp_path / "footpad.db") as database:
        assert await stored(database) == [1]


@pytest.mark.parametrize(
    ("table", "row"), [("character", "?, 0, '', '', '', ?, 0"), ("prep", "?, 0, '', '', '', 0, ?")]
)
async def test_a_scrub_leaves_no_copy_of_a_row_that_had_moved_between_pages(database, tmp_path, table, row):
    dice = random.Random(0)
    users = [dice.randrange(10**17, 10**18) for _ in range(24_000)]
    insert = f"INSERT INTO {table} VALUES ({row})"
    await database.write(*((insert, (user, bytes(dice.randrange(40, 90)))) for user in users))
    await database.write(*((f"DELETE FROM {table} WHERE user = ?", (user,)) for user in users[::8]))

    def traces():
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return sum(user.to_bytes(8) in stored for user in users[::8])

    assert await Retention(database).scrub()
    assert traces() == 0
    assert await database.read(f"SELECT count(*) FROM {table}") == [(21_000,)]
