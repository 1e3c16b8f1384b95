"""What each action tells, and whom, and all that the model leaves out: secret creatures, effects, feats and preps."""

import pytest

from rules.core import game as shared
from rules.core import preps, reach
from rules.core.creature import Effect, names_of
from rules.core.dice import Terms
from rules.pf2e import diversion, events, seeking, stealth
from rules.pf2e.game import Pf2e
from rules.pf2e.sight import SENSES
from rules.pf2e.state import Degree, Sheet, degree
from rules.pf2e.strike import strike
from rules.spotting import events as spotting
from rules.spotting import hiding, placing, sightings
from rules.spotting.rolls import Throw
from rules.spotting.state import Position
from tests.rules.helpers import gm, heard, named, player, refused, told, whispered


@pytest.fixture
def game():
    """The Guard's Perception DC is 17, and Ana's is 15."""
    game = Pf2e()
    shared.add(game, gm(), "Guard", Sheet(2, 7))
    shared.join(game, player(), "Ana", Sheet(7, 5, 6))
    return game


def play(game, action, *arguments, **options):
    """As the GM, and with the review that follows every action."""
    outcome = action(game, gm(lambda sides: 7), *arguments, **options)
    game.review(outcome)
    return outcome


def add_spy(game):
    return play(game, shared.add, "Spy", Sheet(0, 0), secret=True)


def state(game, seen, observer):
    return game.state(named(game, observer), named(game, seen))


def stands(name, state, *observers):
    return events.Stands((name,), ((state, observers),))


@pytest.mark.parametrize(
    ("total", "natural", "expected"),
    [
        (10, None, Degree.CRITICAL_FAILURE),
        (11, None, Degree.FAILURE),
        (19, 19, Degree.FAILURE),
        (20, 2, Degree.SUCCESS),
        (29, None, Degree.SUCCESS),
        (30, None, Degree.CRITICAL_SUCCESS),
        (10, 20, Degree.FAILURE),
        (30, 20, Degree.CRITICAL_SUCCESS),
        (30, 1, Degree.SUCCESS),
        (10, 1, Degree.CRITICAL_FAILURE),
    ],
)
def test_the_degrees_of_success_against_dc_20(total, natural, expected):
    assert degree(total, 20, natural) == expected


def test_how_a_players_hide_went_is_for_the_gm(game):
    outcome = play(game, stealth.hide, "Ana", Throw(roll=8))
    assert outcome.public == [events.Tried(("Ana",), "hide", Position("standard cover", "bright"), Terms(True))]
    assert [whisper.reader for whisper in outcome.whispers] == [None, None, None]
    assert told(outcome)[1] == events.StandsInSecret("Ana", (("hidden", ("Guard",)),), False, False)


def test_avoid_notice_shows_its_player_the_total(game):
    [whisper] = whispered(stealth.avoid_notice(game, player(), None, Throw(roll=8)), spotting.Rolled)
    assert whisper.reader == 1
    assert whisper.event.label == "Stealth and Initiative"


@pytest.mark.parametrize(("face", "result", "seen"), [(11, "hidden", (("hidden from", ()),)), (10, "observed", ())])
def test_how_a_known_enemys_hide_went_is_announced_even_if_nothing_changed(game, face, result, seen):
    outcome = play(game, stealth.hide, "Guard", Throw(roll=face))
    assert heard(outcome, events.Stands) == [stands("Guard", result, "Ana")]
    assert told(outcome, events.StandsInSecret) == []
    assert outcome.has_verdict
    assert game.board().standings[0].seen == seen


def test_a_state_is_announced_only_when_it_changes(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    assert heard(play(game, placing.cover, "Guard", "greater"), events.Stands) == []
    assert play(game, placing.cover, "Guard", "none").public[1:] == [
        spotting.Unhid(("Guard",), "hiding"),
        stands("Guard", "observed", "Ana"),
    ]


def test_the_board_names_observers_only_when_they_differ(game):
    shared.join(game, player(2), "Bo", Sheet(0, 9))
    play(game, stealth.hide, "Guard", Throw(roll=11))
    assert game.board().standings[0].seen == (("hidden from", ("Ana",)),)


def test_a_ruling_on_range_is_not_announced(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    assert play(game, reach.rule, "Guard", "away").public == []


def test_nothing_is_announced_of_states_before_the_party_comes(game):
    play(game, shared.remove, "Ana")
    assert heard(play(game, stealth.hide, "Guard", Throw(roll=11)), events.Stands) == []


@pytest.mark.parametrize(
    ("place", "result"), [({"light": "dark"}, True), ({"invisible": True}, True), ({"light": "dim"}, False)]
)
def test_one_that_cannot_be_seen_counts_as_hiding_without_a_roll(game, place, result):
    play(game, placing.cover, "Guard", **place)
    assert game.is_hiding(named(game, "Guard")) == result


@pytest.mark.parametrize(
    ("who", "to", "for_the_gm", "in_public"),
    [("Ana", "Guard", True, False), ("Ana", "Spy", False, False), ("Guard", "Ana", True, True)],
)
def test_who_knows_that_a_ruling_has_hidden_a_creature(game, who, to, for_the_gm, in_public):
    add_spy(game)
    outcome = play(game, seeking.override, who, "hidden", to)
    assert game.is_hiding(named(game, who)) == for_the_gm
    assert game.is_hiding_in_public(named(game, who)) == in_public
    assert bool(outcome.public) == in_public
    assert bool(told(outcome, events.StandsInSecret)) != in_public


@pytest.mark.parametrize(("to", "result"), [(None, "undetected"), ("Guard", "observed")])
def test_only_a_ruling_for_all_holds_for_a_newcomer(game, to, result):
    play(game, seeking.override, "Ana", "undetected", to)
    play(game, shared.add, "Orc", Sheet(0, 0))
    assert state(game, "Ana", "Orc") == result


def test_speaking_gives_away_the_square_to_a_newcomer_too(game):
    play(game, seeking.override, "Ana", "undetected")
    assert play(game, seeking.unhide, "Ana", spoke=True).public == [events.Showed(("Ana",), True, "")]
    play(game, shared.add, "Orc", Sheet(0, 0))
    assert state(game, "Ana", "Orc") == "hidden"


def test_a_ruling_sets_a_state_and_a_number_together(game):
    play(game, seeking.override, "Ana", "hidden", stealth=1, perception=None)
    assert named(game, "Ana").sheet.stealth == 1
    assert state(game, "Ana", "Guard") == "hidden"


@pytest.mark.parametrize(
    ("actor", "options", "words"),
    [
        (player(), {"state": "hidden"}, "Only the GM"),
        (gm(), {"to": "Guard"}, "Say which state"),
        (gm(), {"state": "hidden", "to": "Ana"}, "Ana is an ally"),
        (gm(), {}, "at least one"),
    ],
)
def test_a_ruling_that_is_refused(game, actor, options, words):
    with refused(words):
        seeking.override(game, actor, "Ana", **options)


@pytest.mark.parametrize(("face", "missed"), [(11, ("Guard",)), (12, ())])
def test_the_partys_seek_has_a_public_result_and_effects_add_to_the_dc(game, face, missed):
    play(game, stealth.hide, "Guard", Throw(roll=19))
    named(game, "Guard").effects = (Effect("Cloak", stealth=3),)
    outcome = play(game, seeking.seek, "Ana", Throw(roll=face), "Guard")
    assert outcome.public[0] == events.Sought(("Ana",), ("Guard",), missed, Terms(True))
    assert [type(each) for each in told(outcome)] == [spotting.Rolled, spotting.Tested]
    assert outcome.has_verdict


@pytest.mark.parametrize(("face", "result"), [(11, "hidden"), (12, "observed")])
def test_an_enemys_seek_has_no_public_result(game, face, result):
    play(game, stealth.hide, "Ana", Throw(roll=19))
    outcome = play(game, seeking.seek, "Guard", Throw(roll=face))
    assert outcome.public == [events.Sought(("Guard",), (), (), Terms(True))]
    assert told(outcome, events.StandsInSecret)[0].states == ((result, ("Guard",)),)


def test_a_secret_creature_is_undetected_with_no_screen_even_in_melee(game):
    assert add_spy(game).to_reveal == []
    assert game.state(named(game, "Ana"), named(game, "Spy"), close=True) == "undetected"


def test_locating_a_secret_creature_is_for_the_gm_alone(game):
    add_spy(game)
    outcome = play(game, seeking.seek, "Ana", Throw(roll=5), "Spy")
    assert outcome.public == [events.Sought(("Ana",), (), (), Terms(True))]
    assert told(outcome, events.StandsInSecret) == [events.StandsInSecret("Spy", (("hidden", ("Ana",)),), True, False)]
    assert names_of(outcome.to_reveal) == ("Spy",)


def test_a_secret_creature_needs_a_screen_once_it_is_revealed(game):
    add_spy(game)
    play(game, shared.reveal, "Spy")
    assert state(game, "Spy", "Ana") == "observed"


@pytest.mark.parametrize(("secret", "result"), [(True, "hidden"), (False, "observed")])
def test_a_newcomer_meets_a_failed_hide(game, secret, result):
    play(game, shared.add, "Imp", Sheet(0, 0), secret=secret)
    play(game, stealth.hide, "Imp", Throw(roll=2))
    play(game, shared.join, "Bo", Sheet(0, 0))
    assert state(game, "Imp", "Bo") == result


@pytest.mark.parametrize(
    ("pointer", "away", "result"),
    [("Guard", False, "hidden"), ("Guard", True, "undetected"), ("Spy", False, "undetected")],
)
def test_point_out_reaches_no_ally_who_is_away_and_no_known_one_from_a_secret_creature(game, pointer, away, result):
    add_spy(game)
    play(game, shared.add, "Orc", Sheet(0, 0))
    play(game, seeking.override, "Ana", "undetected", "Orc")
    play(game, reach.rule, "Orc", "away" if away else "normal", pointer)
    outcome = play(game, seeking.point_out, pointer, "Ana")
    assert state(game, "Ana", "Orc") == result
    assert outcome.public == ([events.PointedOut(("Guard",), ("Ana",))] if pointer == "Guard" else [])


def test_a_player_cannot_point_out_what_they_have_not_located(game):
    play(game, seeking.override, "Guard", "undetected")
    with refused("must Seek first"):
        seeking.point_out(game, player(), None, "Guard")


def test_the_player_of_an_enemy_does_not_learn_from_point_out_what_it_perceives(game):
    play(game, seeking.override, "Ana", "undetected")
    play(game, shared.assign, "Guard", 2)
    assert seeking.point_out(game, player(2), None, "Ana").public == [events.PointedOut(("Guard",), ("Ana",))]


def test_a_diversion_shows_its_total_and_names_no_secret_target(game):
    add_spy(game)
    outcome = play(game, diversion.divert, "Ana", Throw(roll=11), "Guard, Spy")
    assert outcome.public == [events.Diverted(("Ana",), ("Guard",), Terms(True))]
    assert whispered(outcome, spotting.Rolled)[0].reader == 1
    assert told(outcome, events.StandsInSecret)[0].states == (("hidden", ("Guard",)),)


def test_a_player_brings_their_own_die_to_a_diversion(game):
    assert diversion.divert(game, player(), None, Throw(roll=11)).public == [events.Diverted(("Ana",), (), Terms(True))]


@pytest.mark.parametrize(
    ("act", "over"),
    [
        (lambda game: play(game, seeking.seek, "Guard", Throw(roll=1)), True),
        (lambda game: play(game, seeking.seek, "Spy", Throw(roll=1)), False),
        (lambda game: play(game, strike, "Spy", "Ana"), True),
        (lambda game: play(game, strike, "Guard", "Ana", "reaction"), False),
    ],
)
def test_what_ends_a_diversion(game, act, over):
    add_spy(game)
    play(game, diversion.divert, "Ana", Throw(roll=11))
    assert heard(act(game), events.DiversionEnded) == ([events.DiversionEnded(("Ana",))] if over else [])
    assert game.is_hiding_in_public(named(game, "Ana")) != over


@pytest.mark.parametrize(("late", "result"), [(False, "hidden"), (True, "observed")])
def test_staying_hidden_brings_back_no_diversion_that_has_run_out(game, late, result):
    play(game, diversion.divert, "Ana", Throw(roll=11))
    play(game, strike, "Ana", "Guard")
    if late:
        play(game, seeking.unhide, "Guard", spoke=True)
    play(game, hiding.stay_hidden, "Ana", 1)
    assert state(game, "Ana", "Guard") == result
    assert named(game, "Ana").diverting != late


def test_staying_hidden_brings_back_each_state_and_meets_a_newcomer_with_the_last_roll(game):
    play(game, stealth.avoid_notice, "Ana", Throw(roll=7))
    play(game, strike, "Ana", "Guard")
    play(game, seeking.unhide, "Guard", spoke=True)
    play(game, shared.add, "Orc", Sheet(0, 0))
    play(game, hiding.stay_hidden, "Ana", 1)
    assert [state(game, "Ana", each) for each in ("Guard", "Orc")] == ["hidden", "undetected"]
    assert not named(game, "Ana").can_hide_again


def test_an_enemy_that_stays_hidden_is_announced_again(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    outcome = play(game, strike, "Guard", "Ana", stay_hidden=True)
    assert heard(outcome, events.Stands) == [stands("Guard", "hidden", "Ana")]


@pytest.mark.parametrize(("roll", "passes"), [(10, False), (11, True)])
def test_a_flat_check_passes_on_its_dc(game, roll, passes):
    play(game, seeking.override, "Guard", "hidden")
    outcome = strike(game, player(), None, "Guard", roll=roll)
    assert outcome.public[0].verdict == events.Verdict(flat_dc=11, passes=passes)
    assert outcome.has_verdict


@pytest.mark.parametrize(("actor", "die"), [(player(die=lambda sides: 4), 4), (gm(), 20)])
def test_against_the_undetected_only_the_gms_own_die_counts(game, actor, die):
    play(game, seeking.override, "Guard", "undetected")
    [whisper] = strike(game, actor, "Ana", "Guard", roll=20).whispers
    assert whisper.event == events.SecretFlatCheck("Ana", "Guard", 11, die)
    assert whisper.reader is None
    assert whisper.urgent


def test_a_check_names_the_known_observers_who_do_not_observe(game):
    add_spy(game)
    play(game, shared.add, "Owl", Sheet(0, 30))
    play(game, stealth.hide, "Ana", Throw(roll=8))
    assert sightings.check(game, gm()).public == [
        spotting.Spotted(("Ana",), ("Owl",)),
        stands("Ana", "hidden", "Guard"),
    ]
    assert sightings.check(game, gm(), against="Owl").public == [spotting.Spotted(("Ana",), ("Owl",))]


@pytest.mark.parametrize(("senses", "gains"), [("scent", True), ("darkvision", False)])
def test_whether_being_close_would_help(game, senses, gains):
    play(game, seeking.override, "Guard", senses=SENSES.read(senses))
    play(game, stealth.avoid_notice, "Ana", Throw(roll=15))
    assert game.gains_if_close(*game.roster.creatures) == gains


def test_a_new_scene_forgets_states_and_who_is_wary(game):
    play(game, diversion.divert, "Ana", Throw(roll=11))
    play(game, placing.set_scene)
    assert state(game, "Ana", "Guard") == "observed"
    play(game, diversion.divert, "Ana", Throw(roll=11))
    assert state(game, "Ana", "Guard") == "hidden"


def test_a_new_scene_makes_a_secret_creature_undetected_again(game):
    add_spy(game)
    play(game, stealth.hide, "Spy", Throw(roll=2))
    play(game, placing.set_scene)
    assert state(game, "Spy", "Ana") == "undetected"


def test_a_prep_keeps_a_roll_and_meets_the_party_with_it_afresh(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    play(game, seeking.seek, "Ana", Throw(roll=20))
    outcome = play(game, preps.load, preps.prepared(game, gm()))
    assert heard(outcome, events.Stands) == [stands("Guard", "hidden", "Ana")]


def test_a_prep_keeps_no_diversion(game):
    play(game, diversion.divert, "Guard", Throw(roll=20))
    prep = preps.prepared(game, gm())
    assert not prep.is_hiding_in_public(named(prep, "Guard"))


@pytest.mark.parametrize(("in_the_open", "deed"), [(False, "sneak"), (True, "sneak-in-the-open")])
def test_the_table_hears_whether_a_sneak_crosses_open_ground(game, in_the_open, deed):
    outcome = play(game, stealth.sneak, "Ana", Throw(roll=8), in_the_open=in_the_open)
    assert heard(outcome, events.Tried)[0].deed == deed
    assert told(outcome, spotting.Rolled)[0].label == "Stealth"


def test_a_hide_leaves_a_diversion_as_it_was_for_one_who_sees_past_the_screen(game):
    play(game, seeking.override, "Guard", senses=SENSES.read("darkvision"))
    play(game, diversion.divert, "Ana", Throw(roll=11))
    play(game, stealth.hide, "Ana", Throw(roll=19), "none", "dim")
    assert state(game, "Ana", "Guard") == "hidden"


def test_the_gm_is_told_of_an_avoid_notice_as_it_stands_once_screens_are_counted(game):
    play(game, placing.cover, "Ana", "none", against="Guard")
    outcome = play(game, stealth.avoid_notice, "Ana", Throw(roll=19))
    assert told(outcome, events.StandsInSecret)[0].states == (("observed", ("Guard",)),)


def test_a_known_enemys_diversion_is_announced_and_not_told_again(game):
    outcome = play(game, diversion.divert, "Guard", Throw(roll=15))
    assert heard(outcome, events.Stands) == [stands("Guard", "hidden", "Ana")]
    assert told(outcome, events.StandsInSecret) == []


def test_a_known_creature_ends_a_diversion_even_when_it_acts_with_a_secret_one(game):
    add_spy(game)
    play(game, diversion.divert, "Ana", Throw(roll=11))
    assert heard(play(game, seeking.unhide, "Guard, Spy"), events.DiversionEnded) == [events.DiversionEnded(("Ana",))]


@pytest.mark.parametrize(("targets", "result"), [("Spy", "hidden"), ("Spy, Orc", "observed")])
def test_pointing_out_only_secret_creatures_ends_no_diversion(game, targets, result):
    add_spy(game)
    play(game, shared.add, "Orc", Sheet(0, 0))
    play(game, seeking.override, "Spy", "hidden")
    play(game, diversion.divert, "Guard", Throw(roll=15))
    play(game, seeking.point_out, "Ana", targets)
    assert state(game, "Guard", "Ana") == result


def test_a_secret_creature_points_out_to_another(game):
    add_spy(game)
    play(game, shared.add, "Imp", Sheet(0, 0), secret=True)
    play(game, seeking.override, "Ana", "undetected", "Imp")
    play(game, seeking.point_out, "Spy", "Ana")
    assert state(game, "Ana", "Imp") == "hidden"


def test_both_sides_can_seek_at_once(game):
    play(game, seeking.override, "Ana, Guard", "hidden")
    outcome = play(game, seeking.seek, "Ana, Guard", Throw(roll=19))
    assert heard(outcome, events.Stands) == [stands("Guard", "observed", "Ana")]
    assert [each.states for each in told(outcome, events.StandsInSecret)] == [(("observed", ("Guard",)),)]


def test_a_seek_with_nobody_on_the_other_side_names_nobody(game):
    play(game, shared.remove, "Guard")
    assert play(game, seeking.seek, "Ana").public == [events.Sought(("Ana",), (), (), Terms())]


def test_the_gm_is_told_nothing_of_one_who_is_sought_and_is_not_hiding(game):
    assert told(play(game, seeking.seek, "Guard"), events.StandsInSecret) == []


def test_a_seek_finds_nobody_who_is_away(game):
    play(game, seeking.override, "Guard", "hidden")
    play(game, reach.rule, "Guard", "away")
    play(game, seeking.seek, "Ana", Throw(roll=20))
    play(game, reach.rule, "Guard", "normal")
    assert state(game, "Guard", "Ana") == "hidden"


@pytest.mark.parametrize(("ruled", "result"), [(False, "undetected"), (True, "hidden")])
def test_one_who_comes_back_meets_the_last_roll_afresh_unless_the_gm_has_ruled(game, ruled, result):
    play(game, stealth.avoid_notice, "Ana", Throw(roll=15))
    play(game, seeking.seek, "Guard", Throw(roll=12))
    if ruled:
        play(game, seeking.override, "Ana", "hidden", "Guard")
    play(game, reach.rule, "Guard", "away")
    play(game, reach.rule, "Guard", "normal")
    assert state(game, "Ana", "Guard") == result


def test_stealth_earns_nothing_against_an_ally(game):
    play(game, shared.join, "Bo", Sheet(0, 0))
    play(game, stealth.hide, "Ana", Throw(roll=19))
    assert state(game, "Ana", "Bo") == "observed"


def test_one_whose_hide_failed_still_counts_as_hiding(game):
    play(game, stealth.hide, "Ana", Throw(roll=2))
    assert names_of(game.hiders()) == ("Ana",)


def test_a_secret_creature_that_everyone_observes_is_offered_for_revealing(game):
    add_spy(game)
    assert names_of(play(game, seeking.seek, "Ana", Throw(roll=20)).to_reveal) == ("Spy",)


def test_a_secret_creature_needs_a_screen_once_it_has_rolled(game):
    add_spy(game)
    play(game, stealth.sneak, "Spy", Throw(roll=19), "standard")
    play(game, placing.cover, "Spy", "none")
    assert state(game, "Spy", "Ana") == "observed"


def test_leaving_cover_is_not_announced_as_the_end_of_hiding_while_a_diversion_lasts(game):
    play(game, stealth.hide, "Ana", Throw(roll=2))
    play(game, diversion.divert, "Ana", Throw(roll=11))
    assert heard(play(game, placing.cover, "Ana", "none"), spotting.Unhid) == []


def test_the_board_does_not_say_how_the_party_is_perceived(game):
    play(game, placing.cover, "Ana", invisible=True)
    assert game.board().standings[1].seen == ()


def test_nothing_is_announced_of_an_enemy_that_nobody_has_lost_sight_of(game):
    assert heard(play(game, placing.cover, "Guard", "standard"), events.Stands) == []


def test_a_ruling_with_the_commands_empty_options_sets_only_the_state(game):
    play(game, seeking.override, "Ana", "hidden", stealth=None)
    assert state(game, "Ana", "Guard") == "hidden"


def test_a_strike_ends_hiding_and_a_diversion_and_rolls_no_needless_flat_check(game):
    play(game, stealth.hide, "Ana", Throw(roll=2))
    play(game, diversion.divert, "Ana", Throw(roll=11))
    strike(game, player(), None, "Guard")
    assert not game.is_hiding_in_public(named(game, "Ana"))


@pytest.fixture
def split(game):
    """Ana is hidden from the Guard and both Rats, and the Owl observes her."""
    play(game, shared.add, "Rat", Sheet(0, 0), 2)
    play(game, shared.add, "Owl", Sheet(0, 30))
    play(game, stealth.hide, "Ana", Throw(roll=8))
    return game


def test_an_observer_with_a_state_of_its_own_is_set_apart_from_its_copy(split):
    play(split, seeking.seek, "Rat 1", Throw(roll=20))
    assert len(split.lookalikes(split.roster.find(gm(), "Rat"))) == 2


def test_a_state_and_a_ruling_go_with_their_observer_and_no_other(split):
    play(split, placing.cover, "Ana", "greater", against="Guard")
    play(split, seeking.override, "Ana", "undetected", "Guard")
    play(split, shared.remove, "Guard")
    assert named(split, "Ana").singled_out == {named(split, "Owl").id}


def test_a_new_scene_ends_a_ruling_for_all_and_forgets_the_roll(game):
    play(game, stealth.hide, "Ana", Throw(roll=19))
    play(game, seeking.override, "Ana", "undetected")
    play(game, placing.set_scene)
    assert game.hiders() == []
    assert game.cover_of(named(game, "Ana")) == "none"


def test_a_ruling_for_all_holds_for_the_first_observer_to_come(game):
    play(game, shared.remove, "Ana")
    play(game, seeking.override, "Guard", "hidden")
    assert heard(play(game, shared.join, "Bo", Sheet(0, 0)), events.Stands) == [stands("Guard", "hidden", "Bo")]


def test_a_roll_made_while_an_observer_is_away_is_compared_when_it_comes_back(game):
    play(game, stealth.hide, "Ana", Throw(roll=19))
    play(game, reach.rule, "Guard", "away")
    outcome = play(game, stealth.sneak, "Ana", Throw(roll=5))
    assert told(outcome, events.StandsInSecret)[0].states == (("undetected", ("Guard",)),)
    play(game, reach.rule, "Guard", "normal")
    assert state(game, "Ana", "Guard") == "hidden"


def test_a_secret_creature_that_was_located_is_undetected_again_after_being_away(game):
    add_spy(game)
    play(game, seeking.seek, "Ana", Throw(roll=5))
    play(game, reach.rule, "Spy", "away")
    play(game, reach.rule, "Spy", "normal")
    assert state(game, "Spy", "Ana") == "undetected"


def test_a_prep_keeps_nothing_that_a_strike_cost(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    play(game, strike, "Guard", "Ana")
    kept = named(preps.prepared(game, gm()), "Guard")
    assert not kept.can_hide_again
    assert kept.given_up is None


def test_a_prep_announces_its_states_again_as_it_is_loaded(game):
    play(game, stealth.hide, "Guard", Throw(roll=11))
    outcome = play(game, preps.load, preps.prepared(game, gm()))
    assert heard(outcome, events.Stands) == [stands("Guard", "hidden", "Ana")]
