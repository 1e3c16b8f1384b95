"""A game that an earlier release stored plays on."""

from tests.process.formats import restore
from tests.process.host import said


async def test_format_1(host):
    table = await restore(host, "format-1.db", "gurps")
    assert said(await table.co_gm.slash("me")).startswith("📬 🚨 The secret Owl detected Scout")
    await table.ann.slash("gurps move", to=5)
    await table.hears("Medic reaches 5 yd, undetected by Boar.\n🚨 Boar detects Scout at 6 yd!")
    await table.gm.slash("gm undo")
    assert "margin +1" in said(await table.ann.slash("me"))
    assert "Discriminatory Smell" in said(await table.gm.slash("character list"))
    assert "encumbrance 1" in said(await table.ann.slash("character list"))
