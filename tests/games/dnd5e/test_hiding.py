"""What hiding and searching tell, and whom, in each edition."""

import pytest

from rules.core import game as shared
from rules.core import reach
from rules.core.creature import Effect, names_of
from rules.core.dice import Terms
from rules.core.outcome import Outcome
from rules.dnd5e import actions, events, monsters
from rules.dnd5e.events import Verdict
from rules.dnd5e.state import Dnd5e, Sheet
from rules.spotting import events as spotting
from rules.spotting import placing, sightings
from rules.spotting.rolls import Throw
from rules.spotting.state import Look, Position
from tests.games.dnd5e.test_rules import gatehouse, verdict
from tests.rules.helpers import gm, heard, named, player, refused, scripted, told, whispered

BEHIND_COVER = Position("three-quarters cover", "bright")


def hide(game, who, total, **options):
    return actions.hide(game, gm(), who, Throw(total=total), **options)


def search(game, who, total):
    return actions.search(game, gm(), who, Throw(total=total))


def look(game, observer="Guard", hider="Ana"):
    return game.look(named(game, observer), named(game, hider))


@pytest.mark.parametrize(("edition", "total", "hides"), [("2024", 14, False), ("2024", 15, True), ("2014", 1, True)])
def test_hiding_needs_15_in_2024_and_replaces_an_earlier_total(edition, total, hides):
    game = gatehouse(edition)
    hide(game, "Ana", 30)
    outcome = hide(game, "Ana", total, edge="advantage")
    assert outcome.public == [events.Hid(("Ana",), BEHIND_COVER if hides else None, hides, False, None, Terms(True))]
    assert bool(named(game, "Ana").hidden) == hides
    assert bool(told(outcome, spotting.Sighted)) == hides


def test_the_table_hears_of_half_cover_and_of_advantage_on_the_referees_dice():
    [hid] = actions.hide(gatehouse(), player(die=scripted(9, 9)), None, cover="half", edge="advantage").public
    assert hid.by_leave
    assert hid.edge == "advantage"


@pytest.mark.parametrize(("edge", "shown"), [(None, ()), ("advantage", (5, 16))])
def test_both_dice_of_a_stealth_check_are_shown(edge, shown):
    outcome = actions.hide(gatehouse(), player(die=scripted(5, 16)), None, edge=edge)
    assert [each.dice for each in told(outcome, spotting.Rolled)] == [shown]


def test_reliable_talent_lowers_no_die():
    game = gatehouse(reliable=True)
    actions.hide(game, player(), None, Throw(roll=11))
    assert named(game, "Ana").hidden.total == 18


def test_a_search_shows_both_totals_whoever_is_hiding():
    outcome = actions.search(gatehouse(), player(die=scripted(16, 5)), None)
    assert [(each.total, each.dice) for each in told(outcome)] == [(17, ()), (6, (16, 5))]
    assert outcome.has_verdict


@pytest.mark.parametrize(("throw", "edge"), [(Throw(), "advantage"), (Throw(roll=3), None)])
def test_the_table_hears_of_advantage_on_a_search_only_with_the_referees_dice(throw, edge):
    [searched] = actions.search(gatehouse(), player(die=scripted(1, 2)), None, throw, "advantage").public
    assert searched.edge == edge


def test_a_blind_failure_is_announced_as_hiding_and_everyone_spots_it():
    game = gatehouse()
    game.scores = "blind"
    assert hide(game, "Ana", 14).public[0].succeeded
    assert look(game) == Look(True, "the check failed")


@pytest.mark.parametrize(
    ("edition", "total", "found", "hiding"),
    [("2024", 17, False, True), ("2024", 18, True, False), ("2014", 18, False, True), ("2014", 19, True, True)],
)
def test_a_search_wins_a_tie_and_ends_hiding_only_in_2024(edition, total, found, hiding):
    game = gatehouse(edition)
    hide(game, "Ana", 18)
    assert bool(search(game, "Guard", total).public[0].found) == found
    assert bool(named(game, "Ana").hidden) == hiding


@pytest.mark.parametrize(("how_far", "total", "found"), [("normal", 1, ("Ana",)), ("away", 40, ())])
def test_a_search_finds_whom_it_spots_anyway_and_nobody_who_is_away(how_far, total, found):
    game = gatehouse("2014")
    hide(game, "Ana", 12)
    reach.rule(game, gm(), "Guard", how_far)
    assert search(game, "Guard", total).public[0].found == found


def test_a_search_finds_no_ally():
    game = gatehouse()
    shared.join(game, player(2), "Bo", Sheet(0, 0))
    hide(game, "Ana", 15)
    assert search(game, "Bo", 40).public[0].found == ()


@pytest.fixture
def found():
    """In 2014, one of two Rats has found Ana."""
    game = gatehouse("2014")
    shared.add(game, gm(), "Rat", Sheet(0, 0), 2)
    hide(game, "Ana", 18)
    search(game, "Rat 1", 19)
    return game


def test_in_2014_a_find_is_for_the_searcher_alone(found):
    shared.remove(found, gm(), "Guard")
    assert look(found, "Rat 1") == Look(True, "by a Search")
    assert not look(found, "Rat 2").spots
    assert len(found.lookalikes(found.roster.others())) == 2


def test_a_find_goes_with_its_searcher(found):
    placing.cover(found, gm(), "Ana", "fog", against="Rat 1")
    shared.remove(found, gm(), "Rat 1")
    assert named(found, "Ana").singled_out == set()


@pytest.mark.parametrize(
    "again", [lambda game: hide(game, "Ana", 18), lambda game: actions.override(game, gm(), "Ana", hidden=18)]
)
def test_a_find_lasts_until_it_hides_again(found, again):
    again(found)
    assert not look(found, "Rat 1").spots


@pytest.mark.parametrize(("searcher", "hider"), [("Spy", "Ana"), ("Ana", "Spy")])
def test_a_find_by_a_secret_creature_or_of_one_ends_no_hiding(searcher, hider):
    game = gatehouse()
    shared.add(game, gm(), "Spy", Sheet(0, 0), secret=True)
    hide(game, hider, 18)
    outcome = search(game, searcher, 18)
    assert "Spy" not in repr(outcome.public)
    assert look(game, searcher, hider) == Look(True, "by a Search")
    assert told(outcome, events.FoundSecrets) == ([events.FoundSecrets(("Ana",), ("Spy",))] if hider == "Spy" else [])


@pytest.mark.parametrize(
    ("total", "result", "seen"),
    [
        (11, spotting.Spotted(("Guard",), ("Ana", "Bo")), ("spotted by", ())),
        (15, spotting.Spotted(("Guard",), ("Bo",)), ("spotted by", ("Bo",))),
        (16, spotting.Unspotted(("Guard",), ("Ana", "Bo")), ("hidden from", ())),
    ],
)
def test_the_table_knows_who_spots_the_gms_hider(total, result, seen):
    game = gatehouse("2014")
    shared.join(game, player(2), "Bo", Sheet(0, 5))
    assert hide(game, "Guard", total).public[1:] == [result]
    assert [each.seen for each in game.board().standings] == [(seen,), (), ()]


def test_nothing_is_said_of_spotting_before_the_party_comes():
    game = Dnd5e()
    shared.add(game, gm(), "Guard", Sheet(0, 0))
    assert heard(hide(game, "Guard", 20), spotting.Spotted) == []
    assert game.board().standings[0].seen == ()


def test_nothing_is_said_of_spotting_one_that_is_not_hiding():
    assert gatehouse().board().standings[0].seen == ()


@pytest.mark.parametrize(
    ("senses", "place", "expected"),
    [
        ("", {}, Look(False, "passive", -4, 14, 0)),
        ("", {"light": "dim"}, Look(False, "dim light", -9, 14, -5)),
        ("", {"cover": "fog"}, Look(False, "fog", -9, 14, -5)),
        ("tremorsense", {}, Look(True, "tremorsense")),
        ("darkvision", {"cover": "none", "light": "dark"}, Look(True, "in plain view")),
    ],
)
def test_a_look_counts_effects_and_names_its_cause(senses, place, expected):
    game = gatehouse(senses=senses)
    named(game, "Guard").effects = (Effect("Alarm", perception=2),)
    reach.rule(game, gm(), "Guard", "close")
    hide(game, "Ana", 18, **place)
    assert look(game) == expected


@pytest.mark.parametrize(("how_far", "total", "chance"), [("normal", 12, 1), ("away", 13, 0)])
def test_a_search_is_certain_where_no_die_matters(how_far, total, chance):
    game = gatehouse("2014")
    hide(game, "Ana", total)
    reach.rule(game, gm(), "Guard", how_far)
    assert game.chance_to_spot(*game.roster.creatures) == chance


@pytest.mark.parametrize(("cover", "hiding"), [("none", False), ("half", True)])
def test_leaving_cover_ends_hiding(cover, hiding):
    game = gatehouse()
    hide(game, "Ana", 18)
    game.review(placing.cover(game, player(), None, cover))
    assert bool(named(game, "Ana").hidden) == hiding


def test_the_gm_is_told_when_the_party_spots_a_secret_hider():
    game = gatehouse("2014")
    shared.add(game, gm(), "Spy", Sheet(0, 0), secret=True)
    game.review(outcome := hide(game, "Spy", 11))
    assert names_of(outcome.to_reveal) == ("Spy",)


@pytest.mark.parametrize(("light", "cover"), [("bright", "three-quarters"), ("dark", "none")])
def test_a_ruled_total_takes_cover_only_if_nothing_screens_it(light, cover):
    game = gatehouse()
    game.light = light
    actions.override(game, gm(), "Ana", hidden=9)
    assert game.cover_of(named(game, "Ana")) == cover


@pytest.mark.parametrize(
    ("edition", "scores", "total", "for_the_gm"),
    [("2024", "private", 18, 1), ("2024", "blind", 18, 1), ("2024", "blind", 14, 0), ("2014", "private", 18, 0)],
)
def test_only_the_gm_hears_of_advantage_on_initiative(edition, scores, total, for_the_gm):
    game = gatehouse(edition)
    game.scores = scores
    hide(game, "Ana", total)
    outcome = sightings.check(game, gm())
    assert len(outcome.public) == 1
    assert len(told(outcome, events.AheadInInitiative)) == for_the_gm
    assert all(each.withheld for each in whispered(outcome, (events.AheadInInitiative, events.CostOfSurprise)))


@pytest.mark.parametrize(("edition", "on_initiative"), [("2024", True), ("2014", False)])
def test_a_check_says_who_is_surprised_and_what_that_costs(edition, on_initiative):
    game = gatehouse(edition)
    hide(game, "Ana", 18)
    assert told(sightings.check(game, gm()), (spotting.Surprised, events.CostOfSurprise)) == [
        spotting.Surprised(("Guard",)),
        events.CostOfSurprise(on_initiative),
    ]


@pytest.mark.parametrize(
    ("total", "who", "kind", "expected"),
    [
        (12, "Guard", "ranged", Verdict(spotted=True, cover="three-quarters")),
        (13, "Guard", "ranged", Verdict(unseen_target=True, guesses=True, cover="three-quarters")),
        (13, "Guard", "save", Verdict(cover="three-quarters")),
        (12, "Ana", "ranged", Verdict(seen_coming=True)),
        (13, "Ana", "ranged", Verdict(unseen_attacker=True)),
    ],
)
def test_an_attack_says_who_spots_whom_and_names_the_cover(total, who, kind, expected):
    game = gatehouse("2014")
    hide(game, "Ana", total)
    assert verdict(game, who, "Ana" if who == "Guard" else "Guard", kind) == expected


def test_a_change_of_edition_is_announced():
    game, outcome = gatehouse(), Outcome()
    actions.set_edition(game, "2014", outcome)
    assert game.edition == "2014"
    assert outcome.public == [events.EditionSet("2014")]


@pytest.mark.parametrize(
    ("actor", "typed", "words"),
    [(player(), "goblin", "Only the GM"), (gm(), "xyzzy", "SRD has no")],
)
def test_a_monster_that_cannot_be_added(actor, typed, words):
    with refused(words):
        monsters.add(Dnd5e(), actor, typed)


def test_a_monster_is_found_by_any_part_of_its_name():
    assert names_of(monsters.add(Dnd5e(), gm(), "arrasqu").subjects) == ("Tarrasque",)


def test_a_name_that_fits_two_monsters_offers_both_with_what_was_asked():
    with refused("more than one monster") as refusal:
        monsters.add(Dnd5e(), gm(), "bugbear", 3, secret=True)
    assert refusal.value.names == ["Bugbear Stalker", "Bugbear Warrior"]
    assert refusal.value.count == 3
    assert refusal.value.secret


def test_in_bright_light_the_chance_of_a_search_is_that_of_one_die():
    game = gatehouse()
    hide(game, "Ana", 18)
    assert game.chance_to_spot(*game.roster.creatures) == 5 / 20
