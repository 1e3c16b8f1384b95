import pytest


@pytest.fixture
async def club(club):
    await club.gm.slash("gurps start")
    await club.gm.slash("gurps add", name="Guard", perception=11)
    await club.gm.slash("gurps terrain", screen="out-of-sight")
    await club.gm.slash("gurps terrain", ground="bare", extra=5, inside=5)
    await club.ann.slash("gurps join", name="Lee", stealth=13)
    return club


async def test_sentry_removal_by_commands(club):
    gm, lee = club.gm, club.ann
    assert (await gm.slash("gurps perceive", who="Guard", roll=11)).heard == ""
    roll = await lee.slash("gurps sneak", distance=20, roll=11)
    assert roll.heard == "🎲 Lee rolls to sneak closer from 20 yd (own dice)."
    assert "margin +2" in roll.text
    assert "From 20 to 5 yd (out of sight, +5): under 1 yd\n↳ From 4 to 1 yd (bare, extra +5, −5): 7 yd" in roll.text
    assert " 5 yd  100% 99.5% 95.4%" in roll.text
    view = (await gm.slash("gm view")).text
    assert "Guard: Perception 11, rolled 11, margin +0" in view
    assert view.startswith("👣 Lee will be stopped at 4 yd, if it goes that far.")
    assert "4 to 1 yd, margin −3 (bare, extra +5 −5), against Guard: detected on any yard of it" in view
    assert (await lee.slash("gurps move", to=5)).heard == "👣 Lee reaches 5 yd, undetected by Guard."

    await gm.slash("gurps perceive", who="Guard", roll=8)
    await lee.slash("gurps sneak", roll=9)
    steps = (await club.encounter()).steps
    again = await lee.slash("gurps sneak", roll=3)
    assert "margin +4" in again.text
    assert again.heard == ""
    assert (await club.encounter()).steps == steps
    assert (await lee.slash("gurps move", to=5)).refused
    assert "margin +4" in (await lee.slash("me")).text
    assert (await lee.slash("gurps move", to=4)).heard == "🚨 Guard detects Lee at 4 yd!"
    assert "Lee · 4 yd · DETECTED" in club.tracker.text
    assert (
        "now free to sneak again at 9 yd" in (await gm.slash("gurps set", who="Lee", detected=False, distance=9)).heard
    )


async def test_a_group_plays_by_buttons(club):
    ann, bo = club.ann, club.bo
    joined = await bo.submit(await bo.tap("Join"), name="Kim", stealth="13 − 5", perception="11", encumbrance="light")
    assert "Stealth 8, Perception 11, encumbrance 1" in joined.text
    lee = await ann.submit(await ann.tap("Sneak"), distance="1,000", along=[])
    kim = await bo.submit(await bo.tap("Sneak"), distance="30 yd")
    chart = await ann.press(lee, "Chart")
    assert chart.files[0][:4] == b"\x89PNG"
    assert "margin +1" in chart.text
    assert (await ann.press(chart, "5 yd")).heard == f"🤫 Lee commits to a move.\n⏳ Waiting for Kim. <@{bo.id}>"
    assert "⏳ Waiting for Kim" in club.tracker.text
    moved = await bo.submit(await bo.press(kim, "Other…"), to="20", speed="2")
    assert moved.heard.startswith(
        "👣 Lee reaches 5 yd, undetected by Guard.\n👣 Kim reaches 20 yd, undetected by Guard.\n❓"
    )
    assert "Kim · 20 yd · NOTICED" in club.tracker.text
    assert "stays behind at 20 yd" in (await bo.tap("Stay behind")).heard
    held = await ann.tap("Hold still")
    assert "Lee holds at 5 yd" in held.heard
    assert "Kim" not in held.heard
    assert "Kim" not in held.text
    assert "Lee reaches 10 yd" in (await ann.tap("Me", "Withdraw", "10 yd")).heard


async def test_the_gm_sneaks_from_the_panel(club):
    gm = club.gm
    form = await gm.tap("GM", "Add", "New")
    added = await gm.submit(form, name="Wolf", perception="12", stealth="12", count="2", smell=["smell"])
    rolled = await gm.submit(await gm.press(added, "Sneak"), distance="12")
    assert "Wolf 1, Wolf 2 roll to sneak closer" in rolled.heard
    picture = await gm.press(await gm.slash("gm view"), "Picture")
    assert "Wolf 2 will be stopped at 4 yd" in picture.text
    assert len(picture.files) == 1
    assert "Wolf 2 reaches 6 yd" in (await gm.submit(await gm.press(rolled, "Move…"), to="6")).heard
    terrain = await gm.submit(
        await gm.tap("GM", "Terrain"), ground="bare", screen="none", silent=["silent"], inside="3"
    )
    assert terrain.heard == "🌲 Terrain: closer than 3 yd, bare, silent (−13)."
    await gm.slash("gurps set", who="Guard", smell=True)
    await club.ann.slash("gurps sneak", distance=40)
    assert "smell −5" in (await gm.slash("gm view")).text
    assert "Lee reaches 39 yd" in (await gm.tap("GM", "Stop waiting for Lee")).heard


async def test_undoing_a_move_keeps_both_rolls(club):
    club.dice += [3, 3, 3, 2, 3, 3]
    await club.ann.slash("gurps sneak", distance=5)
    assert "detects Lee at 4 yd" in (await club.ann.slash("gurps move", to=4)).heard
    await club.gm.slash("gm undo")
    await club.gm.slash("gurps terrain", inside=5, extra=-1)
    club.face = None
    assert (await club.ann.slash("gurps move", to=4)).heard.splitlines() == [
        "👣 Lee reaches 4 yd, undetected by Guard.",
        "❓ Guard notices something, but cannot tell what.",
    ]


async def test_what_a_secret_observer_detects_goes_to_the_gms(club):
    await club.gm.slash("gm cogm", user=club.bo)
    await club.gm.slash("gurps add", name="Owl", perception=40, secret=True)
    held = await club.ann.slash("gurps sneak", distance=20, intent="hold")
    assert "Owl" not in held.text + held.heard
    for gm in (club.gm, club.bo):
        assert "The secret Owl detected Lee at 20 yd" in gm.direct_messages[-1]
        assert (await gm.slash("gm view")).text.startswith("📬 🚨 The secret Owl")
        assert "📬" not in (await gm.slash("gm view")).text
    assert club.ann.direct_messages == []


async def test_a_pending_roll_outlives_a_restart(club):
    roll = await club.ann.slash("gurps sneak", distance=20, roll=11)
    await club.restart()
    assert "reaches 5 yd" in (await club.ann.press(roll, "5 yd")).heard


async def test_stop_waiting_is_for_the_contest_that_it_was_shown_for(club):
    gm = club.gm
    await gm.slash("gurps add", name="Assassin", perception=10, stealth=0, secret=True)
    await gm.slash("gurps sneak", who="Assassin", distance=20)
    await club.ann.slash("gurps sneak", distance=40)
    first, second, third = [await gm.tap("GM") for _ in range(3)]
    assert "Lee reaches 39 yd" in (await gm.press(first, "Stop waiting for Lee")).heard
    assert "That wait is over" in (await gm.press(second, "Stop waiting for Lee")).text
    await club.ann.slash("gurps sneak")
    assert "That wait is over" in (await gm.press(third, "Stop waiting for Lee")).text
    assert "Assassin" not in club.tracker.text


async def test_buttons_from_before_an_undo_are_not_for_what_was_done_in_its_place(club):
    await club.bo.slash("gurps join", name="Kim", stealth=13)
    good = await club.ann.slash("gurps sneak", distance=20, roll=5, alone=True)
    panel = await club.gm.tap("GM")
    await club.gm.slash("gm undo")
    await club.bo.slash("gurps sneak", distance=20)
    assert (await club.gm.press(panel, "Stop waiting for Lee")).refused
    await club.ann.slash("gurps sneak", distance=20, roll=17)
    assert "earlier roll" in (await club.ann.press(good, "19 yd")).text


async def test_placing_a_newcomer_moves_nobody_who_has_a_position(club):
    await club.gm.slash("gurps add", name="Wolf", perception=12, stealth=12, count=2)
    await club.gm.slash("gurps set", who="Wolf 1", distance=8)
    rolled = await club.gm.submit(await club.gm.tap("GM", "Wolf ×2", "Sneak"), distance="40")
    assert "Wolf 1 rolls to sneak closer from 8 yd" in rolled.heard
    assert "Wolf 2 rolls to sneak closer from 40 yd" in rolled.heard
