from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core import game as any_game
from rules.core import reach
from rules.core.dice import Terms
from rules.core.events import Revealed
from rules.gurps import actions, events, rulings
from rules.gurps.game import Gurps
from rules.gurps.odds import ASSUMED_PERCEPTION, Forecast
from rules.gurps.size import detection_distance, estimate, loss_that_detects
from rules.gurps.state import Roll, Sheet, Standing, character_sheet
from rules.gurps.terrain import GROUND, SCREEN, Leg, Stretch, layer, legs
from rules.gurps.walk import dangers
from tests.rules.helpers import gm, heard, named, player, refused, scripted, seeded, whispered

# The Size column as it is printed, written out so that it does not share the code's formula.
SIZES = dict(
    enumerate([1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000], -2)
)


def size(lost_by):
    return 0 if lost_by < -2 else SIZES.get(lost_by, 10**9)


def arrived(name, yards, held=False, by=("Guard",)):
    return events.Arrived((name,), yards, held, by)


def post(game, name="Guard", perception=11, roll=11, **options):
    smell = options.pop("smell", False)
    outcome = any_game.add(game, gm(seeded(0)), name, Sheet(perception, smell=smell), **options)
    rulings.give_dice(game, gm(), outcome.subjects[0].name, roll)


@pytest.fixture
def game():
    game = Gurps()
    any_game.join(game, player(), "Lee", Sheet(10, 13))
    return game


@pytest.fixture
def hunt():
    game = Gurps()
    post(game, "Boar", 12, 10, smell=True)
    any_game.join(game, player(1), "Jiao", Sheet(10, 10))
    any_game.join(game, player(2), "Li", Sheet(10, 12))
    return game


def test_the_size_table():
    assert {lost_by: detection_distance(lost_by) for lost_by in SIZES} == SIZES
    assert detection_distance(-3) == detection_distance(-40) == 0
    assert [loss_that_detects(yards) for yards in (1, 2, 3, 4, 15, 16)] == [-2, 0, 1, 2, 5, 6]


def test_sentry_removal(game):
    post(game)
    rulings.set_terrain(game, gm(), Stretch(screen="out-of-sight"))
    rulings.set_terrain(game, gm(), Stretch("bare", inside=5, extra=5))
    [roll] = actions.sneak(game, player(die=scripted(3, 4, 4)), None, distance=20).whispers
    assert roll.event == events.Rolled("Lee", 11, 13, 0, 0, 0, 2)
    assert roll.reader == 1
    assert estimate(2) == 1
    assert estimate(2 - 5) == 7
    lee = named(game, "Lee")
    assert [
        (each.leg[:2], each.margin, each.lost_by, each.distance) for each in dangers(game, lee, named(game, "Lee").roll)
    ] == [
        ((20, 5), 7, -7, 0),
        ((4, 1), -3, 3, 7),
    ]
    assert actions.move(game, player(), None, 5).public == [arrived("Lee", 5)]

    rulings.give_dice(game, gm(), "Guard", 8)
    actions.sneak(game, player(), None, roll=9)
    assert Forecast(4, lee.roll, 5, game.terrain_of(lee)).ahead[-1][1:] == (-5, 3)
    outcome = actions.move(game, player(), None, 4)
    assert outcome.public == [events.Detected(("Guard",), "Lee", 4)]
    assert [(each.event, each.reader) for each in outcome.whispers] == [
        (events.Contested(2, "Lee", -1, "Guard", 3, 4), None)
    ]
    with refused("has been detected"):
        actions.sneak(game, player(), None)


@pytest.mark.parametrize(
    ("downwind", "verdicts"),
    [
        (True, [events.Arrived(("Jiao", "Li"), 5, False, ("Boar",))]),
        (False, [events.Detected(("Boar",), name, 7) for name in ("Jiao", "Li")]),
    ],
)
def test_bow_hunting(hunt, downwind, verdicts):
    rulings.set_terrain(hunt, gm(), Stretch(ground="many-hiding-places", downwind=downwind))
    actions.sneak(hunt, player(1), None, distance=30, roll=9)
    actions.sneak(hunt, player(2), None, distance=30, roll=11)
    first = actions.move(hunt, player(1), None, 5)
    assert first.public == [events.Committed(("Jiao",)), events.Waiting((), ("Li",))]
    assert first.whispers[0].event == events.Moving("Jiao", 5, 1)
    assert hunt.board().waiting_for == ("Li",)
    with refused("already committed"):
        actions.move(hunt, player(1), None, 6)
    assert actions.move(hunt, player(2), None, 5).public == verdicts


@pytest.mark.parametrize(("to", "verdict"), [(16, arrived("Lee", 16)), (15, events.Detected(("Guard",), "Lee", 15))])
def test_exactly_at_the_distance_is_detected(game, to, verdict):
    post(game, roll=6)
    actions.sneak(game, player(), None, distance=30, roll=13)
    assert actions.move(game, player(), None, to).public == [verdict]


def test_a_tie_is_noticed_and_inside_two_yards_is_a_detection(game):
    post(game)
    assert not heard(actions.sneak(game, player(), None, distance=9, roll=13), events.Noticed)
    assert actions.move(game, player(), None, 3).public == [arrived("Lee", 3), events.Noticed(("Guard",))]
    assert game.board().standings[0] == Standing("Lee", True, 3, "noticed", None, False, ())
    rulings.give_dice(game, gm(), "Guard", 11)
    actions.sneak(game, player(), None, roll=13)
    assert actions.move(game, player(), None, 1).public == [events.Detected(("Guard",), "Lee", 2)]


stretches = st.builds(
    Stretch,
    st.sampled_from(list(GROUND)),
    st.sampled_from(list(SCREEN)),
    st.booleans(),
    st.booleans(),
    st.integers(-3, 3),
    st.none() | st.integers(2, 30),
)
terrains = st.lists(stretches, max_size=4, unique_by=lambda stretch: stretch.inside)


def naive_terrain(yard, own, shared):
    for terrain in (own, shared):
        if covering := [stretch for stretch in terrain if stretch.inside is None or yard < stretch.inside]:
            return min(covering, key=lambda stretch: stretch.inside or 10**9)
    return Stretch()


def naive_modifier(stretch):
    ground = {"many-hiding-places": 3, "ordinary": 0, "no-hiding-places": -5, "bare": -10}[stretch.ground]
    return ground + {"none": 0, "out-of-sight": 5, "enclosed": 10}[stretch.screen] - 3 * stretch.silent + stretch.extra


def yards_of(start, to):
    return range(start, to + 1) if to >= start else range(start, to - 1, -1)


@settings(max_examples=400)
@given(
    own=terrains,
    shared=terrains,
    start=st.integers(1, 30),
    to=st.integers(1, 30),
    speed=st.integers(1, 3),
    load=st.integers(0, 4),
    dice=st.integers(3, 18),
    guards=st.lists(st.tuples(st.integers(3, 18), st.booleans(), st.integers(0, 4)), min_size=1, max_size=3),
    away=st.sets(st.sampled_from("XYZ")),
)
def test_a_move_agrees_with_a_walk_yard_by_yard(own, shared, start, to, speed, load, dice, guards, away):
    game = Gurps()
    any_game.join(game, player(), "Lee", Sheet(10, 14, load))
    for name, (roll, smell, farther) in zip("XYZ", guards, strict=False):
        post(game, name, 11, roll, smell=smell, farther=farther)
        reach.rule(game, gm(), name, "away" if name in away else "normal", "Lee")
    for stretch, who in [(each, None) for each in shared] + [(each, "Lee") for each in own]:
        rulings.set_terrain(game, gm(), stretch, who)
    intent = "hold" if to == start else "approach" if to < start else "withdraw"
    outcome = actions.sneak(game, player(), None, intent, start, bonus=1, roll=dice)
    if to != start:
        outcome = actions.move(game, player(), None, to, speed)

    detectors, noticers = [], set()
    for yard in yards_of(start, to):
        stretch = naive_terrain(yard, own, shared)
        for name, (roll, smell, farther) in zip("XYZ", guards, strict=False):
            if name in away:
                continue
            margin = 14 - load + 1 - dice + naive_modifier(stretch) - 5 * (smell and not stretch.downwind)
            lost_by = 11 - roll - margin - (5 if to == start else 1 - speed)
            detectors += [name] * (yard + farther <= size(lost_by))
            noticers |= {name} if lost_by == 0 else set()
        if detectors:
            break
    unseen = arrived("Lee", to, to == start, by=tuple("XYZ"[: len(guards)]))
    expected = [events.Detected(tuple(detectors), "Lee", yard) if detectors else unseen]
    if noticers := noticers - set(detectors):
        expected.append(events.Noticed(tuple(sorted(noticers))))
    assert [event for event in outcome.public if not isinstance(event, events.SetOut)] == expected
    assert named(game, "Lee").distance == yard


@settings(max_examples=40)
@given(terrain=terrains, start=st.integers(2, 30), margin=st.integers(-8, 8), outward=st.booleans())
def test_the_odds_agree_with_a_count_of_all_216_rolls(terrain, start, margin, outward):
    layered = layer([], sorted(terrain, key=lambda stretch: stretch.edge))
    forecast = Forecast(margin, Roll("withdraw" if outward else "approach"), start, layered)
    choices = forecast.choices()
    assert choices[0] == start + (1 if outward else -1)
    assert choices == sorted(set(choices), reverse=not outward)[:8]
    for to in choices:
        margins = [(yard, margin + naive_modifier(naive_terrain(yard, [], terrain))) for yard in yards_of(start, to)]
        counted = [
            sum(
                all(yard > size(level - sum(dice) - own) for yard, own in margins)
                for dice in product(range(1, 7), repeat=3)
            )
            for level in ASSUMED_PERCEPTION
        ]
        assert forecast.chances(to) == tuple(count / 216 for count in counted)


def test_the_choices_are_the_corners_and_the_last_safe_yards():
    terrain = layer([], [Stretch(inside=5, extra=-5), Stretch(extra=5)])
    assert Forecast(2, Roll("approach"), 20, terrain).choices() == [19, 8, 6, 5, 4, 3, 2, 1]
    assert Forecast(2, Roll("withdraw"), 3, terrain).choices() == [4, 6]


def test_a_long_move_has_no_more_legs_than_a_short_one():
    near, far = Stretch(inside=5), Stretch()
    assert legs((near, far), 100_000, 1) == [Leg(100_000, 5, far), Leg(4, 1, near)]


@pytest.mark.parametrize(
    ("given_", "sheet"),
    [
        ((13, None, None, None, 2), Sheet(10, 13, 2)),
        ((None, 14, 11, None, 0), Sheet(11, 9)),
        ((None, 10, 15, 12, 0), Sheet(12, 10)),
        ((0, 14, None, 0, 0), Sheet(0, 0)),
    ],
)
def test_defaults_from_dx_and_iq(given_, sheet):
    assert character_sheet(*given_) == sheet


def test_a_character_needs_something_to_sneak_with():
    with refused("better of DX"):
        character_sheet(None, None, None, 12, 0)


def test_asking_again_shows_the_same_roll_and_a_bad_move_keeps_it(game):
    post(game)
    with refused("no roll to move on"):
        actions.move(game, player(), None, 5)
    with refused("how many yards"):
        actions.sneak(game, player(), None)
    actions.sneak(game, player(), None, distance=20, roll=17)
    again = actions.sneak(game, player(), None, roll=3)
    assert again.repeat
    assert again.public == []
    assert again.whispers[0].event.margin == -4
    for intent in ("hold", "withdraw", "stay-behind"):
        with refused("has rolled already"):
            actions.sneak(game, player(), None, intent, roll=3)
    with refused("1–19 yd"):
        actions.move(game, player(), None, 20)
    with refused("earlier roll"):
        actions.move(game, player(), None, 5, situation="30.2")
    with refused("pending"):
        any_game.leave(game, player(), None)
    assert named(game, "Lee").roll == Roll("approach", 17, contest=1, sealed={2: 11})


def test_only_the_gm_moves_a_sneaker_without_a_contest(game):
    actions.sneak(game, player(), None, "hold", 1, roll=9)
    with refused("only the GM"):
        actions.sneak(game, player(), None, distance=9)
    with refused("no closer"):
        actions.sneak(game, player(), None, distance=1)
    with refused("no farther"):
        actions.sneak(game, gm(), "Lee", "withdraw", 1_000_000)
    actions.sneak(game, gm(), "Lee", "withdraw", 9, roll=9)
    with refused("farther than that"):
        actions.move(game, player(), None, 9)


@pytest.mark.parametrize(("intent", "bonus"), [("hold", 5), ("hold-active", 3)])
def test_a_hold_resolves_at_once_with_its_bonus(game, intent, bonus):
    post(game, roll=11 - bonus)
    outcome = actions.sneak(game, player(), None, intent, 5, roll=13)
    assert outcome.public[1:] == [arrived("Lee", 5, held=True), events.Noticed(("Guard",))]
    assert whispered(outcome, events.Weighed)[0].event == events.Weighed("Lee", bonus, 0)
    assert game.given == {}


def test_one_who_stays_behind_is_rolled_for_at_ten_in_place_of_any_screen(hunt):
    rulings.set_terrain(hunt, gm(), Stretch(screen="enclosed", downwind=True))
    actions.sneak(hunt, player(2), None, "stay-behind", 5)
    actions.sneak(hunt, player(1, scripted(6, 6, 6)), None, distance=5, roll=3)
    outcome = actions.move(hunt, player(1), None, 4)
    assert outcome.public == [arrived("Jiao", 4, by=("Boar",))]
    assert [(each.event.dice, each.reader) for each in whispered(outcome, events.Rolled)] == [(18, 2)]
    assert whispered(outcome, events.Contested)[1].event.sneaker_margin == 12 - 18 + 10
    assert named(hunt, "Li").roll == Roll("stay-behind")

    rulings.give_dice(hunt, gm(), "Boar", 5)
    outcome = actions.sneak(hunt, player(1, scripted(6, 6, 6)), None, "hold", roll=3)
    assert heard(outcome, events.Detected) == [events.Detected(("Boar",), "Li", 5)]
    assert named(hunt, "Li").roll is None


def test_the_gm_can_stop_waiting(hunt):
    with refused("No contest"):
        rulings.resolve(hunt, gm())
    any_game.join(hunt, player(3), "Mei", Sheet(10, 12))
    rulings.override(hunt, gm(), "Li", distance=500)
    actions.sneak(hunt, player(1), None, distance=500, roll=9)
    actions.sneak(hunt, player(3), None, "withdraw", 500, roll=9)
    assert rulings.resolve(hunt, gm(scripted(1, 1, 1))).public == [
        events.Forced(("Jiao", "Li", "Mei")),
        arrived("Jiao", 499, by=("Boar",)),
        arrived("Mei", 501, by=("Boar",)),
    ]
    assert named(hunt, "Li").roll == Roll("stay-behind")


@pytest.mark.parametrize(
    "release",
    [
        lambda game: any_game.leave(game, player(2), None),
        lambda game: rulings.override(game, gm(), "Li", detected=True),
    ],
)
def test_a_contest_resolves_when_the_last_one_awaited_drops_out(hunt, release):
    rulings.override(hunt, gm(), "Li", distance=500)
    assert actions.sneak(hunt, player(1), None, "hold", 500, roll=3).public[-1] == events.Waiting((2,), ("Li",))
    assert heard(release(hunt), events.Arrived) == [arrived("Jiao", 500, held=True, by=("Boar",))]


def test_observers_added_together_share_a_roll_and_latecomers_roll_at_once(game):
    any_game.add(game, gm(), "Guard", Sheet(11), 8)
    actions.sneak(game, player(die=scripted(1, 2, 3)), None, distance=20, roll=10)
    any_game.add(game, gm(scripted(4, 5, 6)), "Dog", Sheet(12))
    assert list(named(game, "Lee").roll.sealed.values()) == [6, 15]
    assert len(rulings.give_dice(game, gm(), "g3", 9).whispers[0].event.observers) == 8


def test_secret_observers_that_detect_at_the_same_yard_share_a_line(game):
    for name, perception in (("Owl", 18), ("Cat", 11), ("Bat", 20)):
        post(game, name, perception, 11 if name == "Cat" else 3, secret=True)
    actions.sneak(game, player(), None, distance=20, roll=13)
    assert [each.event for each in actions.move(game, player(), None, 5).whispers] == [
        events.SecretlySensed(("Owl", "Bat"), "Lee", 20),
        events.SecretlySensed(("Cat",), "Lee", None),
    ]


def test_a_secret_observer_changes_nothing_that_the_table_hears(game):
    post(game, "Owl", 18, 3, secret=True)
    post(game, "Cat", 11, 11, secret=True)
    actions.sneak(game, player(), None, distance=20, roll=13)
    outcome = actions.move(game, player(), None, 5)
    assert outcome.public == [arrived("Lee", 5, by=())]
    assert [(each.event, each.urgent, each.secret_ids) for each in outcome.whispers] == [
        (events.SecretlySensed(("Owl",), "Lee", 20), True, (2,)),
        (events.SecretlySensed(("Cat",), "Lee", None), True, (3,)),
    ]
    assert named(game, "Lee").status == "unseen"


@pytest.mark.parametrize(
    ("roll", "heard_"),
    [
        (3, []),
        (12, [events.Noticed(("Lee",))]),
        (15, [Revealed(("Ghoul",)), events.Detected(("Lee",), "Ghoul", 7)]),
    ],
)
def test_a_secret_sneaker_is_silent_until_it_is_noticed(game, roll, heard_):
    any_game.add(game, gm(), "Ghoul", Sheet(10, 12), 2, secret=True)
    rulings.give_dice(game, gm(), "Lee", 10)
    assert actions.sneak(game, gm(), "Ghoul A", distance=20, roll=roll).public == []
    outcome = actions.move(game, gm(), "Ghoul A", 5)
    assert outcome.public == heard_
    assert {each.reader for each in outcome.whispers} == {None}
    assert game.given == {}


def test_the_gms_known_sneakers_wait_for_neither_the_party_nor_secret_ones(game):
    any_game.add(game, gm(), "Orc", Sheet(10, 12))
    any_game.add(game, gm(), "Ghoul", Sheet(10, 12), secret=True)
    actions.sneak(game, player(die=seeded(1)), None, distance=50)
    rulings.give_dice(game, gm(), "Lee", 10)
    actions.sneak(game, gm(), "Orc, Ghoul", distance=20, roll=3)
    assert game.board().waiting_for == ("Lee", "Orc")
    assert actions.move(game, gm(), "Orc", 5).public == [arrived("Orc", 5, by=("Lee",))]
    assert named(game, "Ghoul").roll.sealed == {1: 10}
    assert rulings.resolve(game, gm()).public[0] == events.Forced(("Lee",))


def test_an_observer_without_stealth_cannot_sneak(game):
    post(game)
    with refused("no Stealth"):
        actions.sneak(game, gm(), "Guard", distance=9)
    with refused("only observes"):
        rulings.override(game, gm(), "Guard", distance=9)


def test_overrides_keep_the_dice_and_are_silent_about_levels(hunt):
    rulings.override(hunt, gm(), "Li", distance=30)
    actions.sneak(hunt, player(1), None, distance=30, roll=9)
    actions.move(hunt, player(1), None, 20, speed=2)
    assert rulings.override(hunt, gm(), "Jiao", stealth=14, encumbrance=1, perception=9, farther=2).public == []
    jiao = named(hunt, "Jiao")
    assert jiao.sheet == Sheet(9, 14, 1)
    assert jiao.farther == 2
    assert jiao.margin(jiao.roll) == 4
    assert jiao.roll.to == 20
    assert rulings.override(hunt, gm(), "Jiao", distance=10).public == [events.Placed(("Jiao",), 10, None)]
    assert jiao.roll == Roll("approach", 9, contest=1, sealed={1: 10})
    assert jiao.farther == 2
    with refused("no closer"):
        rulings.override(hunt, gm(), "Jiao", distance=1)
    with refused("at least one"):
        rulings.override(hunt, gm(), "Jiao")


def test_the_gm_can_rule_a_detection_and_lift_it(game):
    any_game.add(game, gm(), "Ghoul", Sheet(10, 12), secret=True)
    assert rulings.override(game, gm(), "Ghoul", detected=True).public[0] == Revealed(("Ghoul",))
    rulings.override(game, gm(), "Ghoul", detected=False)
    assert named(game, "Ghoul").status == "unseen"


def test_terrain_replaces_one_stretch_and_has_a_limit(game):
    for inside in range(2, 10):
        rulings.set_terrain(game, gm(), Stretch("bare", inside=inside))
    outcome = rulings.set_terrain(game, gm(), Stretch(inside=2, silent=True))
    assert outcome.public == [events.TerrainSet((), Stretch(inside=2, silent=True), False)]
    assert game.terrain[:2] == [Stretch(inside=2, silent=True), Stretch("bare", inside=3)]
    with refused("8 stretches"):
        rulings.set_terrain(game, gm(), Stretch())
    rulings.set_terrain(game, gm(), Stretch(extra=1), clear=True)
    rulings.set_terrain(game, gm(), Stretch(extra=2), "Lee")
    rulings.set_terrain(game, gm(), Stretch(), "Lee", clear=True)
    assert game.terrain_of(named(game, "Lee")) == (Stretch(extra=1),)


def test_a_roll_is_announced_with_its_terms_and_the_board_shows_who_has_committed(hunt):
    rulings.override(hunt, gm(), "Li", distance=30)
    outcome = actions.sneak(hunt, player(1), None, "hold-active", 12, bonus=2, roll=9)
    assert outcome.public[0] == events.SetOut(("Jiao",), "hold-active", 12, Terms(True, 2))
    assert [(each.intent, each.committed) for each in hunt.board().standings[1:]] == [
        ("hold-active", True),
        (None, False),
    ]


def test_a_holds_estimate_uses_the_terrain_where_it_stands(game):
    rulings.set_terrain(game, gm(), Stretch("bare", inside=5))
    for yards, modifier, distance in ((5, 5, 0), (4, -5, 15)):
        outcome = actions.sneak(game, gm(), "Lee", "hold", yards, roll=13)
        assert whispered(outcome, events.Weighed)[0].event == events.Weighed("Lee", modifier, distance)


def test_a_whole_group_holds_and_all_who_notice_are_named(hunt):
    post(hunt, "Owl", 12, 8)
    rulings.set_terrain(hunt, gm(), Stretch(downwind=True))
    actions.sneak(hunt, gm(), "Jiao", "stay-behind", 30, roll=18)
    outcome = actions.sneak(hunt, gm(), "Li", "hold", 30, roll=13)
    assert outcome.public[1:] == [arrived("Li", 30, held=True, by=("Boar", "Owl")), events.Noticed(("Boar", "Owl"))]
    assert heard(actions.sneak(hunt, gm(seeded(1)), "Jiao, Li", "hold", 900, roll=3), events.Arrived) == [
        events.Arrived(("Jiao", "Li"), 900, True, ("Boar", "Owl"))
    ]


def test_the_gm_sees_an_observer_that_stands_farther_in_the_sneakers_own_yards(game):
    post(game, roll=7, farther=3)
    actions.sneak(game, player(), None, distance=20, roll=13)
    [danger] = dangers(game, named(game, "Lee"), named(game, "Lee").roll)
    assert danger.distance == 7
    assert danger.observers == [named(game, "Guard")]
    assert whispered(actions.move(game, player(), None, 8), events.Contested)[0].event.margin == -1


def test_lifting_a_detection_keeps_a_pending_roll_and_ruling_one_drops_it(game):
    actions.sneak(game, player(), None, distance=20, roll=13)
    assert rulings.override(game, gm(), "Lee", detected=False).public == [events.Placed(("Lee",), None, False)]
    assert named(game, "Lee").pending
    rulings.override(game, gm(), "Lee", detected=True)
    assert named(game, "Lee").roll is None
