"""The flow of a round with several players."""

import pytest

from tests.games.crytures.kit import KIT


@pytest.fixture
async def club(club):
    gm = club.gm
    await gm.slash("crytures start")
    await gm.slash("crytures add", name="Bandit", awareness=4)
    await gm.slash("crytures add", name="Hound", awareness=9)
    for person, name, initiative in ((club.ann, "Ana", 40), (club.bo, "Bo", 30), (club.ann, "Cat", 29)):
        await person.slash("crytures join", name=name, **KIT.darla)
        await gm.slash("crytures set", who=name, initiative=initiative)
    assert "Move" not in club.tracker.labels
    await gm.slash("crytures begin")
    return club


async def end(person, **who):
    return await person.slash("crytures end-turn", position="cover", **who)


async def test_a_good_distraction_offers_the_gm_to_lure_an_enemy_off(club):
    await club.ann.slash("crytures distract", roll="10 7 5 2 1")
    assert "Lure off" in club.gm.direct_messages[0]
    assert not (await club.gm.tap("GM", "Lure off…", "Hound")).heard
    assert "no change" in (await club.ann.slash("crytures move", spaces=3, roll="8 7 4 3 2")).heard
    await club.ann.slash("crytures attack", target="Hound", result="miss")
    assert "for Ana is 9.\nThe Difficulty for Bo, Cat is 4" in (await club.gm.slash("gm view")).text


@pytest.mark.parametrize("any_order", [False, True])
async def test_take_your_turn_opens_whoever_has_it(club, any_order):
    await club.gm.slash("gm settings", any_order=any_order)
    await end(club.ann, who="Ana")
    [ping] = (await end(club.bo)).announcements
    assert (await club.ann.press(ping, "Take your turn")).text.startswith("Cat:")


async def test_the_gms_turns_have_a_ping_and_a_button(club):
    await end(club.ann)
    await end(club.bo)
    [ping] = (await end(club.ann)).announcements
    assert ping.pinged == [club.gm.id]
    await club.gm.slash("crytures set", state="alert")
    assert "▶️ The GM ends the round" in club.tracker.text
    await club.gm.follow(ping, "Take your turn", "Next round")
    await end(club.ann)
    await end(club.bo)
    [ping] = (await end(club.ann)).announcements
    assert ping.pinged == [club.gm.id]
    turn = await club.gm.press(ping, "Take your turn")
    assert "✓ Bandit" in turn.labels
    assert (await club.gm.press(turn, "End enemies' turn")).announcements[0].pinged == []


@pytest.mark.parametrize("any_order", [False, True])
async def test_leaving_and_joining_again_gives_no_second_turn(club, any_order):
    await club.gm.slash("gm settings", any_order=any_order)
    await club.ann.slash("crytures move", spaces=1, roll="9 9 9 9 9", who="Ana")
    await club.ann.slash("leave", who="Ana")
    await club.ann.slash("crytures join", name="Anna", **KIT.darla)
    assert "▫️ Anna · from next round" in club.tracker.text
    await end(club.bo)
    assert "The end of the round" in (await end(club.ann, who="Cat")).heard


async def test_a_latecomer_who_must_wait_is_not_ticked(club):
    club.face = 10
    await club.admin.slash("crytures join", name="Late", **KIT.darla)
    assert "▫️ Late · from next round" in club.tracker.text


async def test_the_tracker_drops_what_could_only_refuse_and_skip_asks(club):
    asked = await club.gm.tap("GM", "Skip Ana…")
    assert not asked.heard
    assert "The GM skips Ana" in (await club.gm.press(asked, "Skip Ana")).heard
    await club.bo.slash("crytures end-turn", position="exposed")
    assert club.tracker.labels == ["Attack", "End turn", "Join", "Me", "GM"]


@pytest.mark.parametrize("by_button", [False, True])
async def test_an_enemy_that_was_attacked_while_lured_off_can_be_lured_again(club, by_button):
    gm = club.gm
    await gm.slash("gm range", who="Hound", range="away")
    await club.ann.slash("crytures attack", target="Hound", result="miss")
    assert "for Ana is 9" in (await gm.slash("gm view")).text
    await (gm.tap("GM", "Lure off…", "Hound") if by_button else gm.slash("gm range", who="Hound", range="away"))
    assert "for Ana, Bo, Cat is 4" in (await gm.slash("gm view")).text


async def test_lure_off_does_what_it_shows_whatever_was_ruled_for_a_pair(club):
    await club.gm.slash("gm range", who="Hound", range="close", to="Bo")
    await club.gm.tap("GM", "Lure off…", "Hound")
    assert "for Ana, Bo, Cat is 4" in (await club.gm.slash("gm view")).text


async def test_lure_off_is_there_whenever_the_gm_comes_to_press_it(club):
    gm = club.gm
    await gm.slash("crytures set", state="alert")
    await club.ann.slash("crytures distract", roll="10 7 5 2 1", end="cover")
    await end(club.bo)
    [ping] = (await end(club.ann)).announcements
    assert "Lure off…" in (await gm.press(ping, "Take your turn")).labels
    for _ in range(2):
        await gm.slash("crytures next")
    assert "has them looking" not in club.tracker.text
    assert "Lure off…" in (await gm.tap("GM")).labels


@pytest.mark.parametrize(("state", "then"), [("unaware", "Round 2"), ("alert", "Turn: Hound")])
@pytest.mark.parametrize("by_button", [False, True])
async def test_end_turn_ends_the_gms_turn_for_the_gm_and_only_once(club, state, then, by_button):
    await club.gm.slash("crytures set", state=state)
    for person in (club.ann, club.bo, club.ann):
        await end(person)
    assert (await club.bo.tap("End turn")).refused
    ended = await (club.gm.tap("End turn") if by_button else end(club.gm))
    assert then in ended.heard
    if by_button:
        club.pause = 0
        again = await club.gm.tap("End turn")
        assert (again.text, again.heard) == (ended.text, "")


async def test_combat_with_only_secret_enemies_does_not_call_the_order_empty(club):
    gm = club.gm
    await gm.slash("crytures add", name="Lurker", awareness=4, secret=True)
    await gm.slash("gm remove", who="party, Bandit, Hound")
    assert "order" not in (await gm.slash("crytures set", state="aware")).heard
