import subprocess
import sys

import pytest


async def gatehouse(club, edition="2024"):
    await club.gm.slash("5e start", edition=edition)
    await club.gm.slash("5e add", name="Guard", stealth=0, perception=2)
    await club.ann.slash("5e join", name="Ana", stealth=7, perception=1)
    return club.gm, club.ann


async def test_the_cases_of_2024(club):
    gm, ana = await gatehouse(club)
    await ana.slash("5e hide", roll=20)
    assert "Ana fails to hide" in (await ana.slash("5e hide", roll=7)).heard
    assert "not hiding" in (await ana.slash("me")).text
    hid = await ana.slash("5e hide", roll=11)
    assert hid.heard == "🥷 Ana hides, with three-quarters cover (own dice)."
    assert hid.text == "🥷 Ana: Stealth 18 (rolled 11, Stealth +7)"
    assert (await gm.slash("5e attack", who="Guard", target="Ana", kind="ranged")).heard.splitlines() == [
        "🌫️ Guard has disadvantage on the ranged attack, and cannot see Ana.",
        "❓ Guard must guess the square.",
        "🧱 Ana has three-quarters cover, +5 to AC and Dexterity saves.",
    ]
    passing = await gm.slash("5e opportunity", who="Guard", target="Ana")
    assert passing.heard == "🚫 Guard cannot see Ana. The reaction is not spent."
    assert (await ana.slash("5e attack", target="Guard", kind="ranged")).heard.splitlines() == [
        "🗡️ Ana has advantage on the ranged attack: Guard cannot see Ana.",
        "💡 Ana is no longer hiding.",
    ]
    await ana.slash("5e hide", roll=11)
    assert (await gm.slash("5e search", who="Guard", roll=16)).heard.splitlines() == [
        "🔍 Guard finds Ana (Search action, own dice).",
        "💡 Ana is no longer hiding.",
    ]


async def test_the_cases_of_2014(club):
    gm, ana = await gatehouse(club, "2014")
    assert "Ana hides" in (await ana.slash("5e hide", roll=7)).heard
    assert (await gm.slash("gm check")).heard == "🥷 Guard does not spot Ana."
    await ana.slash("5e hide", roll=11)
    assert "Guard does not find Ana" in (await gm.slash("5e search", who="Guard", roll=16)).heard
    await gm.slash("5e add", name="Cook", stealth=0, perception=0)
    assert "no longer" not in (await gm.slash("5e search", who="Guard", roll=17)).heard
    assert (await gm.slash("gm check")).heard == "👁️ Guard spots Ana."
    await ana.slash("5e hide", roll=5)
    assert (await gm.slash("gm check")).heard == "👁️ Guard spots Ana."
    await ana.slash("5e cover", light="dim")
    check = await gm.slash("gm check")
    assert check.heard == "🥷 Guard, Cook do not spot Ana."
    assert "Surprise costs the first turn" in check.text


async def test_darkness(club):
    gm, ana = await gatehouse(club)
    await gm.slash("5e monster", name="Goblin Warrior")
    await ana.slash("5e hide", cover="none", light="dark", roll=18)
    shot = await ana.slash("5e attack", target="Goblin", kind="ranged")
    assert "resolves normally" in shot.heard
    assert "Goblin Warrior sees Ana coming" in shot.heard
    await gm.slash("5e cover", who="Guard", light="dark")
    assert "cancel out" in (await ana.slash("5e attack", target="Guard")).heard


async def test_a_newcomer_joins_with_two_numbers_and_hides_in_two_taps(club):
    await gatehouse(club)
    await club.bo.submit(await club.bo.tap("Join"), name="Bo", stealth="+12", perception="0")
    hid = await club.bo.tap("Hide", "Hide")
    assert "Stealth 16" in hid.text
    assert "has advantage" in (await club.bo.follow(hid, "Attack", "Ranged")).heard


async def test_a_melee_attack_drops_the_cover_that_was_taken_unless_a_power_keeps_it(club):
    _, ana = await gatehouse(club)
    await ana.slash("5e hide", roll=11)
    struck = await ana.slash("5e attack", target="Guard")
    assert "has advantage" in struck.heard
    assert "three-quarters" not in club.tracker.text
    assert "Ana stays hidden" in (await ana.press(struck, "Stay hidden")).heard
    assert "Ana · hiding · three-quarters cover" in club.tracker.text
    await ana.slash("5e hide", roll=11, cover="three-quarters")
    await ana.slash("5e attack", target="Guard")
    assert "Ana · three-quarters cover" in club.tracker.text


@pytest.mark.parametrize(
    ("hide", "person", "command", "options"),
    [
        ({}, "ann", "5e cover", {"cover": "none"}),
        ({"cover": "none"}, "ann", "5e cover", {"light": "dim"}),
        ({"cover": "none"}, "gm", "5e scene", {"light": "bright", "keep": True}),
    ],
)
async def test_leaving_cover_ends_hiding(club, hide, person, command, options):
    gm, ana = await gatehouse(club)
    await gm.slash("5e scene", light="dim" if not hide else "dark")
    await ana.slash("5e hide", roll=11, **hide)
    assert "Ana is no longer hiding" in (await getattr(club, person).slash(command, **options)).heard


async def test_half_cover_is_by_leave(club):
    _, ana = await gatehouse(club)
    assert "by a trait or the GM's leave" in (await ana.slash("5e hide", cover="half", roll=11)).heard


async def test_a_blind_failure_looks_like_hiding_and_everyone_spots_it(club):
    gm, ana = await gatehouse(club)
    await gm.slash("gm settings", scores="blind")
    seen = []
    for club.face in (7, 20):
        hid = await ana.slash("5e hide")
        seen.append([hid.text, hid.heard, hid.labels, (await ana.slash("me")).text, club.tracker.text])
    assert seen[0] == seen[1]
    club.face = 7
    await ana.slash("5e hide")
    assert (await gm.slash("gm check")).heard == "👁️ Guard spots Ana."


async def test_the_table_knows_who_spots_the_gms_hider_and_the_tracker_keeps_up(club):
    gm, _ = await gatehouse(club)
    await club.bo.slash("5e join", name="Bo", stealth=0, perception=6)
    assert (await gm.slash("5e hide", who="Guard", roll=15)).heard.endswith("👁️ Bo spots Guard.")
    assert club.tracker.text.endswith("↳ spotted by Bo")
    assert not (await gm.slash("gm range", who="Guard", range="away")).heard
    assert club.tracker.text.endswith("↳ hidden from the whole party")
    assert "Guard rolls Initiative with advantage" in (await gm.slash("gm check")).text


async def test_a_secret_creatures_search_ends_nothing_and_a_search_finds_it_for_the_searcher(club):
    gm, ana = await gatehouse(club)
    await gm.slash("5e add", name="Spy", stealth=0, perception=0, secret=True)
    await gm.slash("5e hide", who="Spy", roll=17)
    await ana.slash("5e hide", roll=11)
    found = await gm.slash("5e search", who="Spy", roll=20)
    assert not found.heard
    assert "Spy finds Ana" in found.text
    assert "Ana searches" in (await ana.slash("5e search", roll=20)).heard
    assert "Ana spots the secret Spy" in gm.direct_messages[0]
    assert "Spy (secret): Stealth 17" in (await gm.slash("gm view")).text


async def test_the_gm_types_no_numbers(club):
    gm, _ = await gatehouse(club)
    assert "Goblin Warrior" in await gm.suggest("5e monster", "name", "gob")
    which = await gm.submit(await gm.tap("GM", "Add", "SRD monster, in secret"), name="goblin", count="2")
    added = await gm.press(which, "Goblin Boss")
    assert not added.heard
    assert "Goblin Boss A, Goblin Boss B enter" in added.text
    assert "Stealth +6, Perception −1, passive 9, darkvision 60" in added.text
    assert "SRD has no “Beholder”" in (await gm.slash("5e monster", name="Beholder")).text
    await gm.tap("GM", "Settings", "Make the edition 2014")
    assert "By the 2014 rules" in club.tracker.text
    assert (await gm.slash("5e monster", name="goblin")).heard == "👥 Goblin enters."


def test_the_monsters_are_not_loaded_at_start_up():
    loaded = "import bot.client, rules.dnd5e.monsters as m; print(m.monsters.cache_info().currsize)"
    assert subprocess.check_output([sys.executable, "-c", loaded], text=True) == "0\n"


async def test_a_check_tells_nothing_of_a_blind_total_or_of_a_secret_observer(club):
    gm, ana = await gatehouse(club)
    await gm.slash("5e set", who="Guard", passive=40)
    await gm.slash("5e add", name="Spy", stealth=0, perception=0, secret=True)
    await ana.slash("5e hide", roll=11)
    assert not (await gm.slash("gm check", against="Spy")).heard
    await gm.slash("gm settings", scores="blind")
    for club.face in (2, 15):
        await ana.slash("5e hide")
        assert (await gm.slash("gm check")).heard == "👁️ Guard spots Ana."


async def test_the_one_with_advantage_is_named_first_and_no_bold_runs_together(club):
    _, ana = await gatehouse(club)
    await ana.slash("5e hide", roll=11)
    [shot] = (await ana.slash("5e attack", target="Guard", kind="ranged")).announcements
    assert shot.raw.startswith("🗡️ **Ana** has **advantage** on the ranged attack: **Guard** cannot see **Ana**.")


@pytest.mark.parametrize(
    ("scores", "earlier", "named", "cover"),
    [
        ("private", None, {}, None),
        ("private", 18, {}, None),
        ("private", None, {"cover": "half"}, "half cover"),
        ("blind", None, {}, "three-quarters cover"),
    ],
)
async def test_a_failed_hide_takes_no_cover_unless_it_was_blind(club, scores, earlier, named, cover):
    gm, ana = await gatehouse(club)
    await gm.slash("gm settings", scores=scores)
    if earlier:
        await ana.slash("5e hide", roll=earlier)
    hid = await ana.slash("5e hide", **named)
    attack = await gm.slash("5e attack", who="Guard", target="Ana", kind="ranged")
    for said in (hid.heard, attack.heard, club.tracker.text.partition("Party")[2]):
        assert cover in said if cover else "cover" not in said


@pytest.mark.parametrize("scores", ["private", "blind"])
async def test_the_gm_is_told_who_failed_wherever_the_hiders_are_listed(club, scores):
    gm, ana = await gatehouse(club)
    await gm.slash("gm settings", scores=scores)
    await club.bo.slash("5e join", name="Bo", stealth=20, perception=0)
    await gm.slash("gm call", roll="stealth")
    for player in (ana, club.bo):
        await player.tap("Roll")
    replies = [await gm.slash("gm view"), await gm.tap("GM"), await gm.slash("gm check")]
    replies.append(await gm.slash("5e hide", who="party"))
    for said in (gm.direct_messages[-1], *(reply.text for reply in replies)):
        assert "Ana is not hiding" in said
        assert "Bo is not hiding" not in said


@pytest.mark.parametrize(
    ("command", "options", "named"),
    [
        ("5e search", {"who": "Ana"}, True),
        ("5e hide", {"who": "Ana", "roll": 20}, False),
        ("5e set", {"who": "Ana", "hidden": 3}, False),
        ("5e attack", {"who": "Ana", "target": "Guard"}, False),
        ("5e scene", {}, False),
    ],
)
async def test_a_failure_is_named_until_it_hides_again_or_attacks_or_the_scene_ends(club, command, options, named):
    gm, ana = await gatehouse(club)
    await ana.slash("5e hide", roll=7)
    await gm.slash(command, **options)
    assert ("Ana is not hiding" in (await gm.slash("gm check")).text) == named


async def test_an_ambusher_that_fails_can_try_again_or_be_revealed(club):
    gm, ana = await gatehouse(club)
    await gm.slash("5e monster", name="Goblin Warrior", count=4, secret=True)
    club.dice.extend([15, 2, 15, 3])
    hid = await gm.tap("GM", "Goblin Warrior A–D (secret)", "Hide", "Hide")
    assert "The secret Goblin Warrior B, Goblin Warrior D are not hiding" in hid.text
    assert "Reveal Goblin Warrior ×2 (secret)" in hid.labels
    await ana.slash("5e search", roll=1)
    assert "Ana finds the secret Goblin Warrior B, Goblin Warrior D" in (await gm.slash("log")).text
    club.dice.extend([15, 2])
    again = await gm.press(hid, "Hide Goblin Warrior ×2 (secret) again")
    assert "Goblin Warrior B: Stealth 21" in again.text
    assert "Goblin Warrior A" not in again.text
    assert (await gm.press(again, "Reveal Goblin Warrior D (secret)")).heard == "❗ Goblin Warrior is revealed!"


@pytest.mark.parametrize(
    ("typed", "monster"),
    [
        ("goblins", "Goblin"),
        ("Dire Wolves", "Dire Wolf"),
        ("liches", "Lich"),
        ("harpies", "Harpy"),
        ("orcs", "Orc"),
    ],
)
async def test_a_monster_can_be_named_in_the_plural(club, typed, monster):
    gm, _ = await gatehouse(club, "2014")
    assert (await gm.slash("5e monster", name=typed, count=2)).heard == f"👥 {monster} 1, {monster} 2 enter."
    await gm.slash("gm settings", edition="2024")
    assert "Goblin Warrior" in (await gm.slash("5e monster", name="goblins")).labels
