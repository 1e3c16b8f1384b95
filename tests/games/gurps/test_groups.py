"""Several sneakers, several places, patrols, and a secret sneaker."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.core import game as any_game
from rules.core import reach
from rules.gurps import events, rulings
from rules.gurps.game import Gurps
from rules.gurps.patrol import patrol
from rules.gurps.state import Sheet
from tests.games.gurps.test_rules import naive_modifier, naive_terrain, post, size, terrains
from tests.rules.helpers import gm, heard, named, player, scripted


@pytest.fixture
async def club(club):
    await club.gm.slash("gurps start")
    await club.gm.slash("gurps add", name="Guard", perception=10)
    for person, name in ((club.ann, "Lee"), (club.bo, "Mina"), (club.admin, "Odo")):
        await person.slash("gurps join", name=name, stealth=16)
    return club


def pinged(answer):
    return [user for each in answer.announcements for user in each.pinged]


async def sealed(club, name):
    return list(named((await club.snapshot()).game, name).roll.sealed.values())


async def test_a_first_sneak_starts_the_rest_and_pings_them_once_with_their_buttons(club):
    form = await club.ann.tap("Sneak")
    assert form.boxes["along"]["options"][0]["default"]
    rolled = await club.ann.submit(form, distance="30", along=["along"])
    assert "Mina, Odo start at 30 yd" in rolled.heard
    assert pinged(rolled) == [club.bo.id, club.admin.id]
    committed = await club.ann.press(rolled, "29 yd")
    assert "Waiting for Mina, Odo" in committed.heard
    assert pinged(committed) == []
    await club.bo.press(rolled.announcements[0], "Hold still")
    last = await club.admin.press(rolled.announcements[0], "Stay behind")
    assert "Lee reaches 29 yd" in last.heard
    assert "Lee reaches 29 yd" in last.text
    again = await club.bo.tap("Hold still")
    assert pinged(again) == [club.ann.id]


async def test_the_gm_starts_the_party_from_the_panel(club):
    started = await club.gm.submit(await club.gm.tap("GM", "Start the party…"), distance="25 yd")
    assert pinged(started) == [club.ann.id, club.bo.id, club.admin.id]
    assert "Lee, Mina, Odo · 25 yd" in club.tracker.text


async def test_going_on_alone_leaves_the_unrolled_behind_and_reseals_for_the_undecided(club):
    await club.gm.slash("gurps perceive", who="Guard", roll=18)
    await club.ann.slash("gurps sneak", distance=30, along="party", roll=10)
    await club.bo.slash("gurps sneak", roll=7)
    waiting = await club.ann.slash("gurps move", to=20)
    gone = await club.ann.press(waiting, "Go on without them")
    assert gone.heard.splitlines() == [
        "⏩ Lee goes on without waiting for Mina, Odo.",
        "👣 Lee reaches 20 yd, undetected by Guard.",
    ]
    assert "Odo · 30 yd · staying behind" in club.tracker.text
    assert "margin +9" in (await club.bo.slash("me")).text
    assert await sealed(club, "Mina") == [12]


async def test_an_old_button_does_not_go_on_without_someone_else(club):
    await club.ann.slash("gurps sneak", distance=30, along="Mina", roll=10)
    waiting = await club.ann.slash("gurps move", to=20)
    await club.admin.slash("gurps sneak", distance=30)
    assert (await club.ann.press(waiting, "Go on without them")).refused


async def test_two_places_wait_for_neither_each_other_nor_each_others_dice(club):
    gm = club.gm
    await gm.slash("gurps add", name="Dog", perception=40)
    await club.ann.slash("gurps sneak", distance=30, along="Mina", roll=10)
    await club.ann.slash("gurps move", to=10)
    assert "Waiting for Mina" in club.tracker.text
    await gm.slash("gm range", who="Guard", range="away", to="Mina")
    assert "Lee reaches 10 yd" in (await gm.slash("gm range", who="Dog", range="away", to="Lee")).heard
    assert "Waiting" not in club.tracker.text
    assert "Dog detects Mina" in (await club.bo.tap("Hold still")).heard


async def test_the_tracker_follows_a_range_that_is_not_announced(club):
    await club.ann.slash("gurps sneak", distance=30, along="Mina")
    assert "Waiting for Lee, Mina" in club.tracker.text
    assert not (await club.gm.slash("gm range", who="Mina", range="away")).heard
    assert club.tracker.text.endswith("Waiting for Lee")


async def test_a_secret_sneakers_terrain_is_its_own_and_is_in_the_view(club):
    gm = club.gm
    await gm.slash("gurps add", name="Assassin", perception=10, stealth=14, secret=True)
    assert "Terrain" not in (await gm.tap("GM", "Assassin (secret)")).labels
    form = await gm.tap("GM", "Assassin (secret)", "More…", "Own terrain…")
    assert not (await gm.submit(form, ground="bare", screen="none")).heard
    assert "Terrain: ordinary ground" in club.tracker.text
    assert "own terrain: bare (−10)" in (await gm.slash("gm view")).text


async def test_revealing_a_sneaker_keeps_the_dice_and_a_ruled_detection_ends_them(club):
    gm = club.gm
    await gm.slash("gurps add", name="Assassin", perception=10, stealth=14, secret=True)
    await gm.slash("gurps sneak", who="Assassin", distance=20)
    club.face = 1
    await gm.slash("gm reveal", who="Assassin")
    assert await sealed(club, "Assassin") == [12, 12, 12]
    await club.ann.slash("gurps sneak", distance=30)
    assert await sealed(club, "Lee") == [3]
    await gm.slash("gurps set", who="Lee", detected=True)
    club.face = 2
    await club.bo.slash("gurps sneak", distance=30)
    assert await sealed(club, "Mina") == [6]


async def test_one_that_is_sneaking_up_is_not_at_the_post(club):
    await club.gm.slash("gurps add", name="Assassin", perception=40, stealth=14, secret=True)
    await club.ann.slash("gurps sneak", distance=30, roll=10)
    view = await club.gm.slash("gm view")
    assert view.text.startswith(
        "👣 Lee will not be detected on the way to 1 yd. A secret observer will detect it at 30"
    )
    await club.gm.slash("gurps set", who="Assassin", distance=200)
    assert "secret observer" not in (await club.gm.press(view, "Picture")).text
    await club.ann.slash("gurps move", to=5)
    assert club.gm.direct_messages == []


async def test_a_companion_who_ties_is_not_named(club):
    await club.gm.slash("gurps set", who="Mina", stealth=0)
    await club.ann.slash("gurps sneak", distance=30, along="Mina", roll=3)
    await club.bo.tap("Stay behind")
    moved = await club.ann.slash("gurps move", to=20)
    assert "Guard notices something" in moved.heard
    assert "NOTICED" not in club.tracker.text


async def test_holding_still_with_a_roll_pending_is_refused_aloud(club):
    await club.ann.slash("gurps sneak", distance=30, roll=10)
    refusal = await club.ann.tap("Hold still")
    assert refusal.refused
    assert "margin +6" in (await club.ann.press(refusal, "Show the roll")).text


async def test_buttons_lift_a_detection_and_mend_a_distance(club):
    gm = club.gm
    await gm.slash("gurps perceive", who="Guard", roll=3)
    await club.ann.slash("gurps sneak", distance=3, roll=18, alone=True)
    await club.ann.slash("gurps move", to=2)
    assert "Detected; it needed a roll 9 better" in (await gm.slash("log")).text
    assert "Lee is now free to sneak again" in (await gm.tap("GM", "Lift the detection of Lee")).heard
    chosen = await gm.choose(await gm.tap("GM", "Choose…"), "Lee")
    assert "now at 12 yd" in (await gm.submit(await gm.follow(chosen, "More…", "Distance…"), distance="12")).heard


async def test_effects_count_in_later_rolls_and_in_sealed_perception(club):
    await club.ann.slash("effect add", name="Camouflage", stealth=2)
    assert "margin +8" in (await club.ann.slash("gurps sneak", distance=30, roll=10)).text
    await club.ann.slash("effect add", name="Camouflage", stealth=9)
    assert "margin +8" in (await club.ann.slash("me")).text
    await club.gm.slash("effect add", name="Darkness", perception=-4, who="others")
    assert "Guard: Perception 6, rolled 12, margin −6" in (await club.gm.slash("gm view")).text


async def test_a_patrol_waits_for_pending_rolls_and_only_comes_closer(club):
    gm = club.gm
    assert (await gm.slash("gurps patrol", to=2)).refused
    await club.ann.slash("gurps sneak", distance=30, along="Mina")
    assert "roll pending" in (await gm.slash("gurps patrol", to=2)).text
    await club.ann.slash("gurps move", to=20, alone=True)
    assert "20 yd off already" in (await gm.slash("gurps patrol", to=20)).text
    walked = await gm.submit(await gm.tap("GM", "Patrol…"), to="5")
    assert walked.heard.splitlines() == ["🔦 Guard walks 15 yd closer.", "👣 Lee holds at 5 yd, undetected by Guard."]
    assert "Mina · 15 yd · staying behind" in club.tracker.text


@settings(max_examples=300)
@given(
    terrain=terrains,
    to=st.integers(1, 9),
    party=st.lists(
        st.tuples(st.integers(10, 30), st.integers(1, 6), st.sets(st.sampled_from("XY"))), min_size=1, max_size=3
    ),
    guards=st.lists(st.tuples(st.integers(3, 18), st.integers(0, 4)), min_size=2, max_size=2),
)
def test_a_patrol_agrees_with_a_walk_yard_by_yard(terrain, to, party, guards):
    game, party, guards = Gurps(), dict(zip("ABC", party, strict=False)), dict(zip("XY", guards, strict=True))
    for name, (roll, farther) in guards.items():
        post(game, name, 11, roll, farther=farther)
    for stretch in terrain:
        rulings.set_terrain(game, gm(), stretch)
    for name, (start, _, away) in party.items():
        any_game.join(game, player(), name, Sheet(10, 9))
        rulings.override(game, gm(), name, distance=start)
        for guard in away:
            reach.rule(game, gm(), guard, "away", name)
    apart = {name: start for name, (start, _, away) in party.items() if away == set(guards)}
    party = {name: sneaker for name, sneaker in party.items() if name not in apart}
    assume(party)
    outcome = patrol(game, gm(scripted(*(face for _, face, _ in party.values() for _ in range(3)))), to)
    assert {name: named(game, name).distance for name in apart} == apart

    for walked in range(min(start for start, _, _ in party.values()) - to + 1):
        expected = []
        for name, (start, face, away) in party.items():
            yard = start - walked
            margin = 9 - 3 * face + 5 + naive_modifier(naive_terrain(yard, [], terrain))
            seeing = [each for each, (roll, farther) in guards.items() if yard + farther <= size(11 - roll - margin)]
            if seeing := tuple(each for each in seeing if each not in away):
                expected.append(events.Detected(seeing, name, yard))
        if expected:
            break
    assert heard(outcome, events.Detected) == expected
    assert [named(game, name).distance for name in party] == [start - walked for start, _, _ in party.values()]


async def test_companions_start_where_the_sneaker_stands_whatever_is_typed(club):
    await club.ann.slash("gurps sneak", distance=20, alone=True)
    assert "Mina starts at 20 yd" in (await club.ann.slash("gurps sneak", distance=1, along="Mina")).heard


async def test_a_typed_first_sneak_brings_the_party_along_as_the_button_does(club):
    rolled = await club.ann.slash("gurps sneak", distance=30, roll=10)
    assert "Mina, Odo start at 30 yd" in rolled.heard
    assert "Waiting for Mina, Odo" in (await club.ann.slash("gurps move", to=20)).heard


async def test_one_who_was_brought_along_may_start_elsewhere_with_their_first_roll_only(club):
    await club.ann.slash("gurps sneak", distance=30, along="Mina", intent="hold")
    assert "Mina holds at 50 yd" in (await club.bo.slash("gurps sneak", distance=50, intent="hold", alone=True)).heard
    assert (await club.bo.slash("gurps sneak", distance=5)).refused
    await club.gm.submit(await club.gm.tap("GM", "Start the party…"), distance="25")
    assert (await club.admin.slash("gurps sneak", distance=5)).refused


@pytest.mark.parametrize(("guard", "heard_"), [(True, "at 20 yd, undetected by Guard."), (False, "at 20 yd.")])
async def test_a_sneaker_whom_a_secret_observer_detects_is_not_called_undetected(club, guard, heard_):
    await club.gm.slash("gurps add", name="Owl", perception=40, secret=True)
    await (club.gm.slash("gm range", who="Guard", range="away") if guard else club.gm.slash("gm remove", who="Guard"))
    held = await club.ann.slash("gurps sneak", distance=20, intent="hold", alone=True)
    assert held.heard.endswith(f"👣 Lee holds {heard_}")
    assert "Owl detected Lee" in club.gm.direct_messages[0]


@pytest.mark.parametrize("guard", ["removed", "sneaking", "not named"])
async def test_there_is_no_patrol_without_a_known_observer(club, guard):
    gm = club.gm
    await gm.slash("gurps add", name="Assassin", perception=12, secret=True)
    await gm.slash("gurps set", who="party", distance=40)
    if guard != "not named":
        await (
            gm.slash("gm remove", who="Guard")
            if guard == "removed"
            else gm.slash("gurps set", who="Guard", stealth=9, distance=9)
        )
        assert "Patrol…" not in (await gm.tap("GM")).labels
    assert "Patrol…" not in (await gm.tap("GM", "Assassin (secret)")).labels
    assert (await gm.slash("gurps patrol", to=10, **{"who": "Assassin"} if guard == "not named" else {})).refused


async def test_those_who_stay_at_the_post_do_not_look_and_are_left_behind(club):
    gm = club.gm
    await gm.slash("gurps add", name="Dog", perception=28)
    await gm.slash("gurps set", who="Lee", distance=50)
    await gm.slash("gurps set", who="Mina", distance=8)
    await gm.slash("gm range", who="Guard", range="away", to="Mina")
    walked = await gm.submit(await gm.tap("GM", "Guard", "Patrol…"), to="3")
    assert walked.heard.splitlines() == ["🔦 Guard walks 47 yd closer.", "👣 Lee holds at 3 yd, undetected by Guard."]
    assert "Mina · 8 yd" in club.tracker.text
    assert "Dog: Perception 28 · since a patrol, 47 yd farther for Lee" in (await gm.slash("gm view")).text
    # The Dog detects either of them from 30 yd.
    await club.ann.tap("Hold still")
    assert (await club.bo.tap("Hold still")).heard.splitlines()[1:] == [
        "👣 Lee holds at 3 yd, undetected by Guard, Dog.",
        "🚨 Dog detects Mina at 8 yd!",
    ]
    assert (await gm.slash("gurps patrol", to=1, who="Dog")).heard.splitlines() == [
        "🔦 Dog walks 20 yd closer.",
        "🚨 Dog detects Lee at 30 yd!",
        "📏 Lee is 3 yd from the nearest known observer.",
    ]


async def test_a_distance_is_to_the_nearest_observer_that_is_left_after_a_patrol(club):
    gm = club.gm
    await gm.slash("gurps add", name="Dog", perception=28)
    await gm.slash("gurps set", who="Lee", distance=100)
    await gm.slash("gurps patrol", who="Guard", to=2)
    assert (await gm.slash("gm remove", who="Guard")).heard.endswith("Lee is 100 yd from the nearest known observer.")
    await gm.slash("gm undo")
    await gm.slash("gurps set", who="Lee", distance=3)
    assert "Dog detects Lee at 3 yd" in (await club.ann.tap("Hold still")).heard


@pytest.mark.parametrize("way", [["Sneak"], ["More…", "Distance…"]])
async def test_the_gm_is_told_that_a_guard_would_leave_its_post_and_can_send_it_back(club, way):
    gm = club.gm
    await gm.slash("gurps set", who="Guard", perception=40, stealth=40)
    form = await gm.tap("GM", "Guard", *way)
    assert "does not observe" in form.result.modal["components"][0]["description"]
    left = await gm.submit(form, distance="30")
    assert "Guard has left the post, and does not observe" in left.text
    assert "not observing" in (await gm.slash("gm view")).text
    assert "Lee holds at 9 yd." in (await club.ann.slash("gurps sneak", distance=9, intent="hold", alone=True)).heard
    assert (await gm.press(left, "Back to the post")).heard == "🛡️ Guard is back at the post, and observes."
    assert "Guard detects Lee" in (await club.ann.tap("Hold still")).heard
    assert (await gm.slash("gurps set", who="Guard", post=True)).refused


@pytest.mark.parametrize("name", ["Lee", "Lee II"])
async def test_leaving_and_joining_again_does_not_clear_a_detection(club, name):
    await club.gm.slash("gurps set", who="Lee", distance=8, detected=True)
    await club.ann.slash("leave")
    assert f"{name} is detected" in (await club.ann.slash("gurps join", name=name, stealth=16)).heard
    assert f"{name} · 8 yd · DETECTED" in club.tracker.text
    assert (await club.ann.slash("gurps sneak", distance=30)).refused
    await club.ann.slash("leave")
    await club.gm.slash("prep save", name="Next")
    await club.gm.slash("prep load", name="Next")
    assert "detected" not in (await club.ann.slash("gurps join", name=name, stealth=16)).heard


async def test_the_view_warns_of_a_tie_with_any_observer(club):
    gm = club.gm
    await gm.slash("gurps add", name="Dog", perception=14)
    await gm.slash("gurps add", name="Owl", perception=10, secret=True)
    await club.ann.slash("gurps sneak", distance=30, roll=18, alone=True)
    assert "a tie with Guard, Owl (secret): it is noticed" in (await gm.slash("gm view")).text
    assert "Guard notices something" in (await club.ann.slash("gurps move", to=20)).heard
