"""A game that an earlier release stored plays on."""

from tests.process.formats import restore
from tests.process.host import said


async def test_an_ambusher_that_hid_in_a_prep_of_format_4_is_tested_against_the_party(host):
    table = await restore(host, "format-4-faults.db", "pf2e")
    await table.gm.slash("prep load", name="Yard")
    assert "Sniper (secret) is observed by Ana" in said(await table.gm.slash("gm view"))
