import pytest

from rules.core import game as shared
from rules.core import reach
from rules.core.creature import Effect, names_of
from rules.core.outcome import Outcome
from rules.spotting import events, placing, sightings
from rules.spotting.scores import PrivateScore
from tests.rules.helpers import gm, named, player, refused, told, whispered
from tests.rules.spotting.game import SENSES, add, hide, reviewed, yard


@pytest.fixture
def game():
    return yard()


def test_a_search_tells_each_player_of_the_known_hiders_of_the_other_side(game):
    add(game, "Spy", secret=True, hidden=1)
    hide(game, "Guard, Bo", 13)
    outcome = Outcome()
    sightings.tell_searchers(game, game.roster.party(), outcome)
    assert [(whisper.reader, whisper.event) for whisper in outcome.whispers] == [
        (1, events.Found(("Ana",), (), ("Guard",), secret=False)),
        (None, events.Found(("Ana",), ("Spy",), (), secret=True)),
        (2, events.Found(("Bo",), ("Guard",), (), secret=False)),
        (None, events.Found(("Bo",), ("Spy",), (), secret=True)),
    ]


def test_a_check_tells_the_table_who_spots_whom(game):
    hide(game, "Ana, Guard", 13)
    assert sightings.check(game, gm()).public == [
        events.Unspotted(("Ana",), ("Guard",)),
        events.Spotted(("Guard",), ("Bo",)),
    ]


def test_a_negative_names_those_who_are_away_too(game):
    add(game, "Cook", perception=20)
    reach.rule(game, gm(), "Cook", "away")
    hide(game, "Ana", 13)
    assert sightings.check(game, gm()).public == [events.Unspotted(("Ana",), ("Guard", "Cook"))]


def test_a_check_tells_the_gm_the_margins(game):
    hide(game, "Guard", 13)
    [whisper] = whispered(sightings.check(game, gm()), events.Sighted)
    assert whisper.event == events.Sighted("Guard", ((("Bo",), 2),), ((("Ana",), -1),), False, False)
    assert not whisper.urgent


def test_a_check_against_some_observers_names_them(game):
    hide(game, "Ana, Guard", 13)
    outcome = sightings.check(game, gm(), "Guard, Bo", "Ana, Guard")
    assert outcome.public == [events.Unspotted(("Guard",), ("Ana",))]


def test_a_check_tells_the_table_nothing_of_secret_creatures(game):
    add(game, "Spy", perception=20, secret=True, hidden=1)
    hide(game, "Ana", 13)
    outcome = sightings.check(game, gm())
    assert outcome.public == [events.Unspotted(("Ana",), ("Guard",))]
    assert [(each.hider, each.secret, each.secret_observers) for each in told(outcome, events.Sighted)] == [
        ("Ana", False, False),
        ("Ana", False, True),
        ("Spy", True, False),
    ]


def test_a_check_against_a_secret_observer_is_silent(game):
    add(game, "Spy", secret=True)
    hide(game, "Ana", 13)
    assert sightings.check(game, gm(), against="Spy").public == []


def test_a_check_with_no_other_side_answers_the_gm_alone(game):
    shared.remove(game, gm(), "Guard")
    hide(game, "Ana", 1)
    outcome = sightings.check(game, gm())
    assert outcome.public == []
    assert told(outcome, events.NothingToAnnounce)


@pytest.mark.parametrize(
    ("actor", "who", "against", "words"),
    [(player(), None, None, "Only the GM"), (gm(), "Bo", None, "None of them"), (gm(), None, "Ana", "from itself")],
)
def test_a_check_that_is_refused(game, actor, who, against, words):
    hide(game, "Ana", 13)
    with refused(words):
        sightings.check(game, actor, who, against)


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize(("count", "more"), [(10, 0), (11, 1)])
def test_the_gm_is_told_of_ten_hiders_at_most(game, count, more, secret):
    add(game, "Rat", count=count, secret=secret, hidden=5)
    outcome = sightings.check(game, gm())
    assert len(told(outcome, events.Sighted)) == 10
    assert [bool(each.secret_ids) for each in whispered(outcome, events.MoreSightings)] == [secret] * more


@pytest.mark.parametrize(("total", "surprised"), [(12, ()), (13, ("Ana",)), (16, ("Ana", "Bo"))])
def test_one_who_spots_none_of_the_other_side_is_surprised(game, total, surprised):
    hide(game, "Guard", total)
    [whisper] = whispered(sightings.check(game, gm()), events.Surprised)
    assert whisper.event.names == surprised
    assert whisper.withheld


@pytest.mark.parametrize(("away", "surprised"), [("Cook", ("Ana", "Bo")), ("Guard", ()), ("others", ())])
def test_those_who_are_away_do_not_count_for_surprise(game, away, surprised):
    add(game, "Cook")
    hide(game, "Guard", 30)
    reach.rule(game, gm(), away, "away")
    assert names_of(sightings.surprised(game)) == surprised


@pytest.mark.parametrize(
    ("change", "as_hiders", "as_observers"),
    [
        (lambda game: None, 1, 1),
        (lambda game: hide(game, "Rat 1", 9), 2, 1),
        (lambda game: placing.cover(game, gm(), "Rat 1", light="dim"), 2, 1),
        (lambda game: shared.override(game, gm(), "Rat 1", {"perception": 3}), 1, 2),
        (lambda game: shared.override(game, gm(), "Rat 1", {"senses": SENSES.read("smell")}), 1, 2),
        (lambda game: reach.rule(game, gm(), "Rat 1", "away"), 2, 2),
        (lambda game: reach.rule(game, gm(), "Rat 1", "away", "Ana"), 2, 2),
        (lambda game: placing.cover(game, gm(), "Ana", "wall", against="Rat 1"), 2, 2),
    ],
)
def test_what_sets_a_creature_apart_from_its_copies(game, change, as_hiders, as_observers):
    add(game, "Rat", count=3)
    change(game)
    rats = game.roster.find(gm(), "Rat")
    assert len(game.lookalikes(rats, looking=False)) == as_hiders
    assert len(game.lookalikes(rats, hiding=False)) == as_observers


@pytest.mark.parametrize(("total", "senses", "gains"), [(20, "smell", True), (5, "smell", False), (20, "", False)])
def test_whether_being_close_would_help(game, total, senses, gains):
    add(game, "Dog", senses=senses)
    hide(game, "Ana", total)
    assert game.gains_if_close(named(game, "Dog"), named(game, "Ana")) == gains


def test_the_gm_is_sent_word_once_when_the_party_spots_a_secret_hider(game):
    add(game, "Spy", secret=True, hidden=14)
    outcome = reviewed(game)
    [whisper] = outcome.whispers
    assert whisper.event == events.SecretSpotted(("Bo",), ("Spy",), "spot")
    assert whisper.urgent
    assert names_of(outcome.to_reveal) == ("Spy",)
    assert reviewed(game).whispers == []


@pytest.mark.parametrize("meanwhile", [PrivateScore(30), None])
def test_the_gm_is_sent_word_again_if_it_is_spotted_anew(game, meanwhile):
    add(game, "Spy", secret=True, hidden=14)
    reviewed(game)
    named(game, "Spy").hidden = meanwhile
    assert reviewed(game).whispers == []
    hide(game, "Spy", 12)
    assert told(reviewed(game)) == [events.SecretSpotted(("Ana", "Bo"), ("Spy",), "spot")]


def test_one_that_is_revealed_is_no_longer_offered_for_revealing(game):
    add(game, "Spy", secret=True, hidden=14)
    reviewed(game)
    reviewed(game, shared.reveal(game, gm(), "Spy"))
    assert not named(game, "Spy").spotted


def test_the_board_has_the_effects_of_the_party_alone(game):
    for figure in game.roster.creatures:
        figure.effects = (Effect("Mud", 1),)
    assert [bool(each.effects) for each in game.board().standings] == [True, True, False]


def test_a_check_needs_a_hider(game):
    with refused("Nobody is hiding"):
        sightings.check(game, gm())


def test_spotting_one_of_the_other_side_is_enough_against_surprise(game):
    add(game, "Cook")
    hide(game, "Guard", 30)
    assert sightings.surprised(game) == []


def test_the_gm_is_sent_word_if_only_a_special_sense_spots_a_secret_hider(game):
    shared.override(game, gm(), "Ana", {"senses": SENSES.read("smell")})
    add(game, "Spy", secret=True, hidden=30)
    outcome = reviewed(game, reach.rule(game, gm(), "Spy", "close"))
    assert told(outcome, events.SecretSpotted) == [events.SecretSpotted(("Ana",), ("Spy",), "spot")]
