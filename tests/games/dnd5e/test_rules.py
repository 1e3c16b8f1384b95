from itertools import combinations, product

import pytest

from rules.core import game as shared
from rules.core import reach
from rules.dnd5e import actions, events, monsters
from rules.dnd5e.attack import attack
from rules.dnd5e.sight import COVERS, SENSES
from rules.dnd5e.state import Dnd5e, Sheet
from rules.spotting import placing
from rules.spotting.rolls import Throw
from tests.rules.helpers import gm, heard, named, player, refused, scripted

EVERY_SET_OF_SENSES = [set(some) for size in range(5) for some in combinations(SENSES.names, size)]


def gatehouse(edition="2024", senses="", **sheet):
    game = Dnd5e(edition=edition)
    shared.add(game, gm(), "Guard", Sheet(0, 2, senses=SENSES.read(senses)))
    shared.join(game, player(), "Ana", Sheet(7, 1, **sheet))
    return game


def verdict(game, who, target, kind):
    [event] = heard(attack(game, gm(), who, target, kind), events.Attacked)
    return event.verdict


def naive(cover, light, invisible, senses, close, total):
    """Whether the guard, with passive 12, spots Ana and whether it sees her."""
    steps = ["dark", "dim", "bright"]
    if "darkvision" in senses:
        light = steps[min(steps.index(light) + 1, 2)]
    if close and "truesight" in senses:
        light, invisible = "bright", False
    sensed = close and "blindsight" in senses and cover != "total"
    unseeable = not sensed and (light == "dark" or cover == "fog" or invisible)
    screened = unseeable or cover in ("half", "three-quarters", "total")
    passive = 7 if unseeable or light == "dim" else 12
    spotted = total is None or sensed or (close and "tremorsense" in senses) or not screened or passive >= total
    return spotted, spotted and not unseeable


@pytest.mark.parametrize(
    ("cover", "light", "invisible"), list(product(COVERS, ["bright", "dim", "dark"], [False, True]))
)
def test_every_cover_light_sense_and_attack_against_a_naive_reading(cover, light, invisible):
    ways = [*product(["melee", "opportunity", "ranged", "save"], ["normal"]), ("ranged", "close")]
    for senses, (kind, how_far), total in product(EVERY_SET_OF_SENSES, ways, [None, 7, 8, 12, 13]):
        game = gatehouse(senses=", ".join(senses))
        if total:
            actions.override(game, gm(), "Ana", hidden=total)
        placing.cover(game, player(), None, cover, light, invisible)
        reach.rule(game, gm(), "Guard", how_far)
        close = kind in ("melee", "opportunity") or how_far == "close"
        spotted, seen = naive(cover, light, invisible, senses, close, total)
        theirs, hers = verdict(game, "Guard", "Ana", kind), verdict(game, "Ana", "Guard", kind)
        case = (senses, kind, how_far, total)
        assert theirs.blocked == (kind == "opportunity" and not seen), case
        assert theirs.unseen_target == (kind in ("melee", "ranged") and not seen), case
        assert theirs.guesses == (kind in ("melee", "ranged") and not spotted), case
        assert hers.unseen_attacker == (kind != "save" and not seen), case
        assert named(game, "Ana").hidden is None, case


@pytest.mark.parametrize(
    ("sheet", "edge", "throw", "dice", "total"),
    [
        ({}, None, Throw(), [5], 12),
        ({}, "advantage", Throw(), [5, 16], 23),
        ({}, "disadvantage", Throw(), [16, 5], 12),
        ({"armor": True}, None, Throw(), [16, 5], 12),
        ({"armor": True}, "advantage", Throw(), [5], 12),
        ({"armor": True}, "disadvantage", Throw(), [16, 5], 12),
        ({"reliable": True}, None, Throw(), [3], 17),
        ({"reliable": True}, None, Throw(roll=3), [], 17),
        ({"reliable": True, "armor": True}, "advantage", Throw(bonus=2, total=9), [], 11),
    ],
)
def test_the_stealth_check(sheet, edge, throw, dice, total):
    game = gatehouse("2014", **sheet)
    actions.hide(game, player(die=scripted(*dice)), None, throw, edge=edge)
    assert named(game, "Ana").hidden.total == total


@pytest.mark.parametrize(
    ("edge", "light", "dice", "found"),
    [
        (None, "bright", [16, 3], True),
        (None, "bright", [3, 16], False),
        (None, "dim", [16, 3], False),
        ("advantage", "bright", [3, 16], True),
        ("advantage", "dim", [16, 3], True),
        ("advantage", "dim", [3, 16], False),
        ("disadvantage", "bright", [16, 3], False),
    ],
)
def test_a_search_uses_the_die_that_counts_against_each_hider(edge, light, dice, found):
    game = gatehouse()
    actions.hide(game, player(), None, Throw(roll=11), light=light)
    outcome = actions.search(game, gm(scripted(*dice)), "Guard", edge=edge)
    assert heard(outcome, events.Searched)[0].found == (("Ana",) if found else ())
    assert len([each for each in outcome.whispers if not each.working]) == 2


@pytest.mark.parametrize(("edition", "light"), list(product(["2024", "2014"], ["bright", "dim"])))
def test_the_chance_of_a_search_is_the_share_of_throws_that_would_find(edition, light):
    def hidden():
        game = gatehouse(edition)
        actions.hide(game, player(), None, Throw(roll=9), light=light)
        return game

    finds = sum(
        bool(heard(actions.search(hidden(), gm(scripted(*dice)), "Guard"), events.Searched)[0].found)
        for dice in product(range(1, 21), repeat=2)
    )
    game = hidden()
    assert game.chance_to_spot(*game.roster.creatures) == pytest.approx(finds / 400)


@pytest.mark.parametrize(
    ("before", "given", "cover"),
    [
        ({"light": "dark"}, None, "three-quarters"),
        ({"cover": "half"}, None, "three-quarters"),
        ({"cover": "fog"}, None, "fog"),
        ({"cover": "total"}, None, "total"),
        ({"invisible": True}, None, "none"),
        ({"light": "dark"}, "none", "none"),
        ({"light": "dim"}, "half", "half"),
    ],
)
def test_what_a_hider_hides_behind(before, given, cover):
    game = gatehouse()
    placing.cover(game, player(), None, **before)
    actions.hide(game, player(), None, Throw(roll=11), given)
    assert game.cover_of(named(game, "Ana")) == cover


def test_nobody_hides_in_plain_view():
    with refused("only in the dark"):
        actions.hide(gatehouse(), player(), None, Throw(roll=11), "none", "dim")


@pytest.mark.parametrize(("edition", "count"), [("2014", 322), ("2024", 330)])
def test_every_monster_of_an_edition_can_be_added_by_its_name(edition, count):
    assert len(monsters.monsters(edition)) == count
    for name, sheet in monsters.monsters(edition).items():
        [added] = monsters.add(Dnd5e(edition=edition), gm(), name.lower()).subjects
        assert added.name == name
        assert added.sheet == sheet
