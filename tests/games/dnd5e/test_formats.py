"""A game that an earlier release stored plays on."""

from tests.process.formats import restore
from tests.process.host import said


async def test_a_failed_hide_of_format_4_loses_its_cover_and_a_failed_ambusher_is_named(host):
    table = await restore(host, "format-4-faults.db", "5e")
    assert "not hiding · no cover" in said(await table.ann.slash("me"))
    assert "Imp (secret) is not hiding" in said(await table.gm.slash("gm view"))
    await table.gm.slash("prep load", name="Gate")
    assert "Imp (secret) is not hiding" in said(await table.gm.slash("gm view"))
