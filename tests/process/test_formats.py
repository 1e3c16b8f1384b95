"""A database from each released format opens whole. Each game's own tests play on from it."""

import pytest

from tests.games import KITS
from tests.process.formats import restore
from tests.process.host import said, text_of, until


@pytest.mark.parametrize("game", sorted({"4e", "gurps", "crytures"} & set(KITS)))
async def test_format_1_has_its_trackers_redrawn_and_can_be_undone_to_the_start(host, game):
    table = await restore(host, "format-1.db", game)
    await until(lambda: table.trackers[0]["components"])
    assert len(table.trackers) == 1
    assert "✋" not in said(await table.ann.press(table.trackers[0], "Me"))
    old = table.ann.prepare(3, {"custom_id": "me||0||", "component_type": 2}, table.trackers[0])
    assert "another version" in said(await table.ann.send(old))
    undone = 0
    while "nothing to take back" not in (reply := said(await table.gm.slash("gm undo"))):
        assert "↩️" in reply
        undone += 1
    assert undone > 5
    assert "Press Add" in said(await table.gm.press(table.trackers[0], "GM"))


ROLLED = {
    "4e": "HIDDEN 24",
    "5e": "Stealth 24",
    "pf2e": "Stealth 24",
    "gurps": "margin +2",
    "crytures": "Initiative 32",
}


@pytest.mark.parametrize("game", sorted(set(ROLLED) & set(KITS)))
async def test_format_4_keeps_its_rolls_its_secret_creatures_and_its_prep(host, game):
    table = await restore(host, "format-4.db", game)
    assert ROLLED[game] in said(await table.ann.slash("me"))
    assert "Lurker B" in said(await table.gm.slash("gm view"))
    elsewhere = host.table()
    elsewhere.gm.id = table.gm.id
    await elsewhere.gm.slash("prep load", name="Mill")
    await elsewhere.shows("Gnoll")
    assert "Lurker" not in text_of(elsewhere.trackers[0])
    assert "Lurker B" in said(await elsewhere.gm.slash("gm view"))


KEPT = {
    "4e": "HIDDEN 22",
    "5e": "Lurker A (secret), Lurker B (secret) are not hiding",
    "pf2e": "last Stealth 24",
    "gurps": "since a patrol, 1,000 yd farther for Shade",
    "crytures": "ALERT",
}


@pytest.mark.parametrize("game", sorted(set(KEPT) & set(KITS)))
async def test_format_5_keeps_its_play_and_the_saved_sheet_of_a_renamed_character(host, game):
    table = await restore(host, "format-5.db", game)
    assert KEPT[game] in said(await table.gm.slash("gm view"))
    assert "Lurker B" in said(await table.gm.slash("prep load", name="Mill"))
    await table.gm.slash("gm rename", who="Shade", name="Wisp")
    await table.shows("Wisp")
    offered = str((await table.ann.press(table.trackers[0], "Join")).messages)
    assert "New character" in offered
    assert "Join as Darla" not in offered
