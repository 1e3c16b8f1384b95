from io import BytesIO

import pytest
from PIL import Image

from bot.referee.encounter import encode
from bot.views.canvas import Canvas


@pytest.fixture
async def club(club):
    await club.set_up("4e")
    return club


async def test_the_gnoll_raid_by_commands(club):
    gm, ann = club.gm, club.ann
    club.dice += [13, 12]
    hide = await ann.slash("4e hide", moved=2)
    assert hide.text == "🥷 Darla: HIDDEN 24 (rolled 13, Stealth +11)"
    assert hide.heard == "🥷 Darla is HIDDEN, with concealment."
    assert "concealment, in bright light.\nParty\n🥷 Darla · HIDDEN\n" in club.tracker.text
    assert (
        await gm.slash("4e attack", who="g1", target="darla")
    ).heard == "🚫 Gnoll 1 cannot target Darla. No action is lost."
    assert "not spent" in (await gm.slash("4e opportunity", who="g2", target="Darla")).heard
    search = await gm.slash("4e perceive", who="g1")
    assert "AWARE 18" in search.text
    assert search.heard == "🔍 Gnoll 1 searches (minor action)."
    assert (await ann.slash("4e attack", target="g1", kind="ranged")).heard.splitlines() == [
        "⚔️ The ranged attack by Darla on Gnoll 1 goes ahead at −2 for concealment.",
        "🗡️ Gnoll 1 grants combat advantage to Darla: +2 to the ranged attack.",
        "💡 Darla is no longer HIDDEN.",
    ]
    assert "moved far, bonus +2, own dice" in (await ann.slash("4e hide", moved=3, bonus=2, roll=6)).heard
    charge = await gm.slash("4e attack", who="g1", target="Darla")
    assert charge.heard == "👁️ Gnoll 1 spots Darla: the melee attack goes ahead at −2 for concealment."
    assert "by 2: AWARE 18, −2 for concealment, against HIDDEN 14" in charge.text
    assert "HIDDEN 14" in (await ann.slash("me")).text
    assert "no combat advantage" in (await ann.slash("4e attack", target="g1")).heard
    assert "resolves normally" in (await ann.slash("4e attack", target="gnoll", kind="area")).heard


async def test_a_player_never_has_to_type_a_command(club):
    bo = club.bo
    joined = await bo.submit(await bo.tap("Join"), name="Tor", stealth="+9", perception="−1")
    assert "Tor joins" in joined.heard
    assert "Stealth +9, Perception −1, passive 9" in joined.text
    assert "HIDDEN 13" in (await bo.tap("Hide", "Hide")).text
    asked = await bo.choose(await bo.tap("Hide"), "Total concealment")
    hid = await bo.press(asked, "Hide after moving 3+ squares (−5)")
    assert "HIDDEN 8" in hid.text
    assert "total concealment" in hid.heard
    assert "AWARE 3" in (await bo.tap("Perceive")).text
    assert "AWARE 9" in (await bo.tap("Me", "More…", "Stop searching")).text
    assert "now has cover" in (await bo.tap("Me", "Cover", "Cover")).heard
    aimed = await bo.choose(await bo.tap("Attack", "Other targets…"), "Gnoll 2", "Gnoll 3")
    assert (await bo.press(aimed, "Ranged")).heard.count("no combat advantage") == 2
    await bo.tap("Hide", "Hide")
    assert "no longer HIDDEN" in (await bo.tap("Me", "Stop hiding")).heard
    assert "Tor leaves" in (await bo.tap("Me", "Leave…", "Leave")).heard


async def test_the_gm_runs_creatures_from_the_panel(club):
    gm = club.gm
    form = await gm.tap("GM", "Add", "New, in secret")
    added = await gm.submit(form, name="Ogre", stealth="9", perception="0", count="2")
    assert "Ogre A, Ogre B" in added.text
    hid = await gm.follow(added, "Hide", "Hide")
    assert not hid.heard
    assert hid.text.count("HIDDEN 13") == 2
    assert (await gm.follow(hid, "Ogre B (secret)", "Reveal")).heard == "❗ Ogre is revealed!"
    pack = await gm.choose(await gm.tap("GM", "Choose…"), "Gnoll 1", "Gnoll 2")
    attack = await gm.follow(pack, "Darla", "Melee")
    assert "by Gnoll 1, Gnoll 2 on Darla goes ahead at −2" in attack.heard
    assert "leave the encounter" in (await gm.follow(attack, "Back", "Remove")).heard
    scene = await gm.choose(await gm.choose(await gm.tap("GM", "Scene…"), "Cover"), "Dim light")
    assert "A new scene, with cover, in dim light" in (await gm.press(scene, "New scene")).heard
    assert "has ended" in (await gm.tap("GM", "End…", "End the encounter")).heard


async def test_a_range_of_attackers_is_one_announcement(club):
    await club.gm.slash("4e add", name="Gnoll", stealth=5, perception=30, count=5)
    await club.ann.slash("4e hide", roll=13)
    attack = await club.gm.slash("4e attack", who="g1-4", target="Darla")
    assert len(attack.announcements) == 1
    assert attack.heard.count("cannot target") == 3
    assert attack.heard.count("spots") == 1
    assert "Gnoll 4–8 spot Darla" in (await club.gm.slash("4e attack", who="gnoll", target="Darla")).heard


async def test_the_gms_view_collapses_equal_rows(club):
    await club.ann.slash("4e hide", roll=5)
    await club.gm.slash("4e cover", who="Darla", cover="none", against="g3")
    assert (await club.gm.slash("gm view")).text.splitlines()[:3] == [
        "🥷 Darla: HIDDEN 16, with concealment",
        "↳ 👁️ Gnoll 3: 16 +5 (no cover; your ruling on cover) = 21, spots by 5",
        "↳ Gnoll 1, Gnoll 2: 16 −2 (concealment) = 14, 2 short",
    ]
    assert "no cover against Gnoll 3" in club.tracker.text
    assert "Gnoll 3" not in (await club.gm.slash("gm view", who="g1")).text


async def test_the_picture_comes_with_its_facts_in_text(club):
    await club.gm.slash("4e add", name="影法師", stealth=5, perception=9)
    await club.ann.slash("4e hide", roll=5)
    picture = await club.gm.press(await club.gm.slash("gm view"), "Picture")
    assert picture.files[0].startswith(b"\x89PNG")
    assert "a spot in 1 of its cells" in picture.attachments[0]["description"]
    assert picture.text.splitlines()[1:] == [
        "Observers, in order: Gnoll 1–3 | #1 影法師",
        "🥷 Darla: no, −2 (45%) | yes, +1 (60%)",
    ]
    assert (await club.gm.press(picture, "Back")).files == []


async def test_acting_for_a_player_is_announced_and_the_roll_is_still_theirs(club):
    assert "The GM acted for Darla" in (await club.gm.slash("4e hide", who="Darla", roll=13)).heard
    assert "HIDDEN 24" in (await club.ann.slash("log")).text


async def test_the_remaining_commands(club):
    gm, ann = club.gm, club.ann
    assert "Darla is HIDDEN (GM override)" in (await gm.slash("4e set", who="Darla", hidden=31)).heard
    assert (await gm.slash("4e set", who="Darla", hidden=32, aware=7)).heard == ""
    assert "HIDDEN 32 · AWARE 7" in (await ann.slash("me")).text
    assert "AWARE 12" in (await ann.slash("4e passive")).text
    assert "superior cover" in (await ann.slash("4e cover", cover="superior-cover")).heard
    assert (await ann.slash("4e unhide", reason="a twig")).heard == "💡 Darla is no longer HIDDEN: a twig"
    assert "now gives cover" in (await gm.slash("4e scene", cover="cover", keep=True)).heard
    assert "Darla · superior cover\nOthers\n▫️ Gnoll 1–3" in club.tracker.text


async def test_the_picture_says_yes_where_the_hider_is_spotted(club, monkeypatch):
    written = {}
    write = Canvas.text

    def spy(page, x, y, text, *args, **kwargs):
        written[text] = int(x), int(y)
        write(page, x, y, text, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", spy)
    await club.gm.slash("4e add", name="Owl", stealth=5, perception=9)
    await club.ann.slash("4e hide", roll=5)
    picture = await club.gm.press(await club.gm.slash("gm view"), "Picture")
    image = Image.open(BytesIO(picture.files[0])).convert("L")
    for observer, verdict, light in (("Gnoll 1-3", "no, -2", False), ("Owl", "yes, +1", True)):
        x, y = written[verdict]
        assert x == written[observer][0]
        assert (image.getpixel((x - 80, y)) > 128) == light


async def test_rulings_against_a_creature_go_when_it_does(club):
    before = (await club.snapshot()).game.roster.creatures
    await club.gm.slash("4e add", name="Wisp", stealth=0, perception=0, count=9)
    await club.gm.slash("4e cover", who="gnoll", cover="superior-cover", against="wisp")
    await club.gm.slash("gm remove", who="wisp")
    assert encode((await club.snapshot()).game.roster.creatures) == encode(before)
