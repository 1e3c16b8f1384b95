"""After the end: reopening, and who may still do what."""

import pytest

from tests.games import played_in

pytestmark = played_in("4e")


@pytest.fixture
async def club(club):
    await club.set_up("4e")
    await club.ann.slash("4e hide", roll=13)
    return club


async def test_the_end_offers_to_reopen(club):
    ended = await club.gm.slash("gm end")
    assert ended.labels == ["Publish a recap…", "Reopen"]
    assert "/gm reopen" in (await club.ann.slash("4e hide")).text
    assert "Reopen" in (await club.gm.slash("help")).labels
    assert "Reopen" not in (await club.ann.slash("help")).labels
    assert "is reopened" in (await club.gm.press(ended, "Reopen")).heard
    assert "Hide" in club.tracker.labels
    assert "Darla is HIDDEN" in (await club.gm.slash("gm undo")).heard


async def test_an_encounter_is_reopened_after_another_has_come_and_gone(club):
    await club.gm.slash("gm end")
    await club.bo.slash("4e start")
    await club.ann.slash("4e join", name="Darla", stealth=0, perception=0)
    between = await club.ann.tap("Hide")
    assert "is running here" in (await club.gm.slash("gm reopen")).text
    await club.bo.slash("gm end")
    assert (await club.admin.slash("gm reopen")).refused
    await club.gm.slash("gm reopen")
    assert "Darla · HIDDEN" in club.tracker.text
    assert [tracker.stored for tracker in club.trackers if tracker.stored.pinned] == [club.tracker.stored]
    assert (await club.ann.press(between, "Hide")).refused
    await club.restart()
    assert "HIDDEN 24" in (await club.ann.tap("Me")).text
    await club.gm.slash("gm end")
    assert "HIDDEN 24" in (await club.ann.slash("log")).text


async def test_a_reopen_button_is_for_its_own_encounter(club):
    first = await club.gm.slash("gm end")
    await club.gm.slash("4e start")
    await club.gm.slash("gm end")
    await club.gm.press(first, "Reopen")
    assert "HIDDEN 24" in (await club.ann.slash("me")).text


async def test_help_offers_the_encounter_before_one_that_was_started_by_mistake(club):
    await club.gm.slash("gm end")
    await club.gm.slash("4e start", name="Oops")
    await club.gm.slash("gm end")
    assert (await club.bo.follow(await club.bo.slash("help"), "Earlier ones…")).refused
    offer = await club.gm.press(await club.gm.slash("help"), "Earlier ones…")
    assert "1. Oops: D&D 4e, 0 creatures" in offer.text
    await club.gm.press(offer, "Reopen 2")
    assert "HIDDEN 24" in (await club.ann.slash("me")).text


async def test_a_published_encounter_stays_ended(club):
    await club.gm.slash("gm end")
    await club.gm.press(await club.gm.slash("gm recap"), "Publish")
    assert (await club.gm.slash("gm reopen")).refused
    assert "cannot be reopened" in (await club.gm.slash("gm undo")).text
    assert "reopen" not in (await club.ann.slash("4e hide")).text


@pytest.mark.parametrize("next_gm", [None, "gm", "admin"])
async def test_a_co_gm_can_be_removed_after_the_end(club, next_gm):
    await club.gm.slash("gm cogm", user=club.bo)
    await club.gm.slash("gm end")
    offer = await club.bo.slash("gm recap")
    if next_gm:
        await getattr(club, next_gm).slash("4e start")
        await getattr(club, next_gm).slash("gm end")
    assert (await club.ann.slash("gm cogm", user=club.bo, remove=True)).refused
    assert "no longer a co-GM" in (await club.gm.slash("gm cogm", user=club.bo, remove=True)).text
    assert (await club.bo.press(offer, "Publish")).refused
    assert (await club.bo.slash("gm reopen")).refused


async def test_nobody_becomes_a_gm_after_the_end(club):
    await club.gm.slash("gm end")
    assert (await club.gm.slash("gm cogm", user=club.bo)).refused
    assert (await club.admin.slash("gm takeover")).refused


async def test_after_a_published_recap_reopen_does_not_fall_back_on_an_older_encounter(club):
    gm = club.gm
    await gm.slash("gm end")
    await gm.slash("4e start", name="Older")
    await gm.slash("gm end")
    await gm.slash("4e start", name="Newer")
    await gm.follow(await gm.slash("gm end"), "Publish a recap…", "Publish")
    refusal = await gm.slash("gm reopen")
    assert refusal.refused
    assert "is published" in refusal.text
    await gm.follow(await gm.slash("help"), "Earlier ones…", "Reopen 1")
    assert "Older" in club.tracker.text
