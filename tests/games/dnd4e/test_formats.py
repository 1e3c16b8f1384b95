"""A game that an earlier release stored plays on."""

import re

from tests.process.formats import recap, restore
from tests.process.host import said


async def test_format_1(host):
    table = await restore(host, "format-1.db", "4e")
    assert "Rogue: HIDDEN 24 · AWARE 9 (rolled) · cover" in said(await table.ann.slash("me"))
    assert "Gnoll A (secret)" in said(await table.bo.slash("gm view"))
    assert "own dice off" in said(await table.ann.slash("4e hide", roll=20))
    assert "hidden 40. (undone)" in said(await table.gm.slash("log"))
    assert "AWARE 17, +5 for no cover" in said(await table.gm.slash("4e attack", who="g1", target="Rogue"))
    assert "passive 16" in said(await table.gm.slash("character list"))
    assert "Stealth +11" in said(await table.ann.slash("character list"))


async def test_a_plain_recap_of_format_1_keeps_its_secrets(host):
    table = await restore(host, "format-1-secrets.db", "4e")
    assert b"superior-cover" not in table.states[-1]
    whole = await recap(table)
    assert "**Darla**: **HIDDEN 24**" in whole
    assert "**Assassin 1**: **HIDDEN 19**" in whole
    assert not re.search(r"Assassin [ABC]|HIDDEN 47", whole)


async def test_a_party_of_format_4_takes_only_the_sheets_that_its_players_joined_with(host):
    """Shade joined as Darla, who has been saved anew since. Gnoll was handed to one who has a saved Gnoll."""
    table = await restore(host, "format-4-faults.db", "4e")
    await table.gm.slash("gm end")
    await table.gm.slash("4e start")
    await table.gm.slash("gm party")
    view = said(await table.gm.slash("gm view"))
    assert "Shade: AWARE 12 (passive) · Stealth +19" in view
    assert "Gnoll: AWARE 10 (passive) · Stealth +0" in view
