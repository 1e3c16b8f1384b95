from bot.store.characters import Owner
from rules.characters import Character
from rules.dnd4e.state import Sheet
from tests.sheets import dnd4e, gcs


async def test_joining_saves_the_sheet_and_next_time_one_tap_joins(club):
    await club.set_up("4e")
    await club.ann.slash("leave")
    again = await club.ann.slash("4e join", name="DARLA", stealth=12, perception=2)
    assert "replaced" in again.text
    await club.gm.slash("gm end")
    await club.gm.slash("4e start")
    await club.ann.tap("Join", "Join as DARLA")
    assert "HIDDEN 22" in (await club.ann.slash("4e hide", roll=10)).text
    assert (await club.ann.tap("Join", "New character")).result.modal


async def test_a_gms_creatures_are_their_bestiary(club):
    await club.set_up("crytures")
    assert await club.gm.suggest("gm add", "character") == ["Gnoll"]
    assert (await club.gm.slash("gm add", character="gn", count=2)).heard == "👥 Gnoll 4, Gnoll 5 enter."
    assert "Gnoll 6 enters" in (await club.gm.choose(await club.gm.tap("GM", "Add"), "who", "Gnoll")).heard
    assert "Gnoll A" in (await club.gm.slash("gm add", character="Gnoll", secret=True)).text
    assert "no sheet for a player" in (await club.gm.slash("character join", name="Gnoll")).text


async def test_nobody_reaches_anothers_characters_nor_their_own_from_another_server(club):
    await club.set_up("4e")
    assert (
        await club.admin.suggest("character join", "name") == await club.admin.suggest("character delete", "name") == []
    )
    for command in ("character join", "character delete"):
        assert "no saved character" in (await club.admin.slash(command, name="Darla")).text
    assert "no saved character" in (await club.gm.slash("gm add", character="Darla")).text
    assert await club.bot.characters.of(Owner(club.ann.id, club.guild.id + 1)) == []


async def test_an_import_is_echoed_and_its_button_joins_a_later_encounter(club):
    echo = await club.ann.slash("character import", file=("wren.GCS", gcs(skills=[("Stealth", 9)], weights=["50 lb"])))
    assert echo.text.splitlines()[0] == "📥 Wren (GURPS): Stealth 11, Perception 14, encumbrance 2"
    assert next(call.json for call in club.env.http_requests if "callback" in call.path) == {
        "type": 5,
        "data": {"flags": 64},
    }
    await club.gm.slash("gurps start")
    joined = await club.ann.press(echo, "Join as Wren")
    roll = await club.ann.submit(await club.ann.press(joined, "Sneak"), distance="9")
    assert "margin −3 (Stealth 11, encumbrance −2, rolled 12)" in roll.text


async def test_a_bad_file_saves_nothing(club):
    assert "cut short" in (await club.ann.slash("character import", file=("a.dnd4e", dnd4e()[:99]))).text
    assert "5 MB" in (await club.ann.slash("character import", file=("a.gcs", b" " * 5_300_000))).text
    assert "no saved characters" in (await club.ann.slash("character list")).text


async def test_one_name_can_have_a_sheet_in_each_rule_set(club):
    for file in (("a.gcs", gcs(name="Wren")), ("a.dnd4e", dnd4e("Wren"))):
        assert "replaced" not in (await club.ann.slash("character import", file=file)).text
    assert "Wren (4e), Wren (gurps)" in (await club.ann.slash("character delete", name="wren")).text
    await club.ann.slash("character delete", name="Wren (4e)")
    assert (await club.ann.slash("character list")).text == "Wren (GURPS): Stealth 13, Perception 14, encumbrance 0"


async def test_five_hundred_characters(club):
    owner = Owner(club.ann.id, club.guild.id)
    for number in range(500):
        await club.bot.characters.save(owner, Character(f"{'_' * 28} {number + 1}", Sheet(1, 1)), number)
    assert "500 saved characters" in (await club.ann.slash("character import", file=("a.dnd4e", dnd4e()))).text
    await club.gm.slash("4e start")
    joined = await club.ann.slash("4e join", name="Extra", stealth=1, perception=1)
    assert ("Not saved" in joined.text, "Extra joins" in joined.heard) == (True, True)
    offer = await club.ann.tap("Join")
    assert "joins" in (await club.ann.choose(offer, "saved", offer.options("saved")[0])).heard
    page = await club.ann.slash("character list")
    listed = page.text.splitlines()
    while "More ▶" in page.labels:
        page = await club.ann.press(page, "More ▶")
        listed += page.text.splitlines()
    assert len(set(listed)) == 500
