import pytest

from rules.core import events, reach
from rules.core import game as shared
from rules.core.actor import Actor
from rules.core.creature import names_of
from rules.core.outcome import Outcome
from rules.core.roster import NoCreature, WhoNeeded
from tests.rules.helpers import SHEET, Bare, gm, heard, named, no_dice, player, refused, whispered


@pytest.fixture
def game():
    return Bare()


def add(game, name, count=1, secret=False):
    return shared.add(game, gm(), name, SHEET, count, secret)


def cast(game):
    return list(names_of(game.roster.creatures))


def test_copies_are_numbered_on_from_the_last(game):
    add(game, "Gnoll", 2)
    add(game, "gnoll")
    add(game, "Ogre")
    add(game, "Ogre", 2)
    assert cast(game) == ["Gnoll 1", "Gnoll 2", "gnoll 3", "Ogre", "Ogre 2", "Ogre 3"]
    assert [creature.batch for creature in game.roster.creatures] == [1, 1, 3, 4, 5, 5]


def test_secret_copies_are_lettered_and_take_the_next_numbers_when_revealed(game):
    outcome = add(game, "Gnoll", 3, secret=True)
    assert outcome.public == []
    assert outcome.whispers[0].secret_ids == (1, 2, 3)
    add(game, "Gnoll", 2)
    add(game, "Gnoll", secret=True)
    outcome = shared.reveal(game, gm(), "gnoll c, gnoll a")
    assert outcome.public == [events.Revealed(("Gnoll 3", "Gnoll 4"))]
    assert outcome.whispers[0].event == events.Renamed("Gnoll C", "Gnoll 3")
    assert cast(game) == ["Gnoll B", "Gnoll 1", "Gnoll 2", "Gnoll D", "Gnoll 3", "Gnoll 4"]
    assert shared.reveal(game, gm(), "gnoll").public == [events.Revealed(("Gnoll 5", "Gnoll 6"))]


@pytest.mark.parametrize(
    ("secret", "count", "taken", "becomes"),
    [
        ("Stalker", 1, "STALKER", "Stalker A"),
        ("Stalker", 2, "Stalker A", "Stalker C"),
        ("Stalker", 1, "Stalker 1", "Stalker A"),
        ("Agent 7", 1, "Agent 7", "Agent A"),
        ("Plan B", 1, "Plan B", "Plan B A"),
    ],
)
def test_a_secret_creature_gives_way_to_a_player(game, secret, count, taken, becomes):
    add(game, secret, count, secret=True)
    outcome = shared.join(game, player(), taken, SHEET)
    assert outcome.public == [events.Joined(taken, 1)]
    [renamed] = whispered(outcome, events.Renamed)
    assert renamed.event.new == becomes
    assert renamed.urgent
    assert (renamed.reader) is None
    assert named(game, becomes).lettered


def test_a_lone_secret_creature_keeps_its_name_when_revealed(game):
    add(game, "Plan B", secret=True)
    assert shared.reveal(game, gm(), "plan").public == [events.Revealed(("Plan B",))]
    with refused("already knows"):
        shared.reveal(game, gm(), "plan")


def test_a_known_name_cannot_be_taken(game):
    shared.join(game, player(), "Darla", SHEET)
    with refused("already in this encounter"):
        shared.join(game, player(), "darla", SHEET)
    with refused("taken"):
        shared.join(game, player(2), "darla", SHEET)


def test_known_and_secret_creatures_have_a_limit_each(game):
    add(game, "Shade", 100, secret=True)
    add(game, "Gnoll", 99)
    shared.join(game, player(), "Darla", SHEET)
    with refused("100 creatures"):
        shared.join(game, player(), "Tor", SHEET)
    with refused("100 secret creatures"):
        add(game, "Wisp", secret=True)
    with refused("reveals Shade A, and 100 creatures is the limit"):
        shared.reveal(game, gm(), "shade a")


def test_a_player_with_two_creatures_is_asked_whichever_acted_last(game):
    for name in ("Darla", "Wolf"):
        shared.join(game, player(), name, SHEET)
    game.roster.acting(player(), "darla")
    with pytest.raises(WhoNeeded) as need:
        game.roster.acting(player(), None)
    assert names_of(need.value.candidates) == ("Darla", "Wolf")


def test_a_gm_defaults_only_where_there_is_no_choice(game):
    with pytest.raises(NoCreature):
        game.roster.acting(gm(), None)
    add(game, "Ogre")
    assert names_of(game.roster.acting(gm(), None)) == ("Ogre",)
    add(game, "Stalker", secret=True)
    game.roster.acting(gm(), "Stalker")
    with pytest.raises(WhoNeeded):
        game.roster.acting(gm(), None)
    shared.join(game, gm(), "Squire", SHEET)
    assert names_of(game.roster.acting(gm(), None)) == ("Squire",)


def test_a_player_plays_only_their_own_and_cannot_tell_a_secret_name_from_none(game):
    add(game, "Ogre")
    add(game, "Stalker", secret=True)
    with pytest.raises(NoCreature):
        game.roster.acting(player(), None)
    with refused("not yours"):
        game.roster.acting(player(), "Ogre")
    with refused("no creature called “Stalker”"):
        game.roster.acting(player(), "Stalker")
    with refused("changed or left"):
        game.roster.find(player(), game.roster.mark(gm(), [named(game, "Stalker")]))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Orc Raider", [0, 1, 2]),
        ("orc", [0, 1, 2]),
        ("orc raider 1", [0]),
        ("o1", [0]),
        ("o1-2", [0, 1]),
        ("o3, o1", [2, 0]),
    ],
)
def test_an_unnumbered_first_is_one_of_its_copies(game, typed, meant):
    add(game, "Orc Raider")
    add(game, "Orc Raider", 2)
    add(game, "Orc Raider", secret=True)
    assert game.roster.find(gm(), typed) == [game.roster.creatures[number] for number in meant]


def test_a_players_creature_is_no_copy_of_the_gms_namesakes(game):
    shared.join(game, player(), "Wolf", SHEET)
    add(game, "Wolf", 2)
    assert names_of(game.roster.find(gm(), "wolf")) == ("Wolf",)
    assert names_of(game.roster.acting(player(), "wolf")) == ("Wolf",)


def test_assigning_changes_the_player_and_not_the_side(game):
    add(game, "Ogre")
    add(game, "Stalker", secret=True)
    assert shared.assign(game, gm(), "Ogre", 2).public == [events.Assigned(("Ogre",), 2)]
    assert named(game, "Ogre").owner == 2
    assert not (named(game, "Ogre").party)
    assert Outcome(gm(), [named(game, "Ogre")]).acted_for == ("Ogre",)
    assert Outcome(player(2), game.roster.acting(player(2), None)).acted_for == ()
    with refused("Reveal it"):
        shared.assign(game, gm(), "Stalker", 2)


def test_only_known_creatures_are_heard_leaving(game):
    add(game, "Ogre")
    add(game, "Stalker", secret=True)
    shared.join(game, player(), "Darla", SHEET)
    assert heard(shared.remove(game, gm(), "ogre, stalker"), events.Left) == [events.Left(("Ogre",))]
    assert shared.leave(game, player(), None).public == [events.Left(("Darla",))]
    assert cast(game) == []


@pytest.mark.parametrize(
    "attempt",
    [
        lambda game: shared.add(game, player(), "Ogre", SHEET),
        lambda game: shared.remove(game, player(), "x"),
        lambda game: shared.reveal(game, player(), "x"),
        lambda game: shared.assign(game, player(), "x", 1),
    ],
)
def test_the_roster_is_the_gms(game, attempt):
    with refused("Only the GM"):
        attempt(game)


def test_own_dice_can_be_turned_off_for_players_only():
    assert Actor(0, True, no_dice, own_dice=False).terms(5).own_dice
    assert not Actor(1, False, no_dice, own_dice=False).terms(None).own_dice
    with refused("own dice off"):
        Actor(1, False, no_dice, own_dice=False).terms(5)


def test_the_gms_base_name_leaves_an_ambush_alone(game):
    add(game, "Gnoll", 2)
    add(game, "Gnoll", 2, secret=True)
    assert names_of(game.roster.find(gm(), "gnoll")) == ("Gnoll 1", "Gnoll 2")


def test_a_lone_creature_is_marked_only_for_namesakes_that_its_audience_knows(game):
    add(game, "Ogre", secret=True)
    add(game, "Ogre", secret=True)
    add(game, "Ogre")
    assert cast(game) == ["Ogre B", "Ogre A", "Ogre"]


def test_a_button_does_not_ask_a_player_with_one_creature(game):
    add(game, "Ogre")
    shared.join(game, player(), "Darla", SHEET)
    assert names_of(game.roster.acting(player(), None)) == names_of(game.roster.playable(player())) == ("Darla",)
    assert names_of(game.roster.playable(gm())) == ("Ogre", "Darla")


def test_a_revealed_creatures_letter_does_not_pass_to_another(game):
    add(game, "Orc", secret=True)
    add(game, "Orc", secret=True)
    shared.reveal(game, gm(), "Orc A")
    add(game, "Orc", secret=True)
    assert cast(game) == ["Orc B", "Orc", "Orc C"]


def test_revealing_a_creature_twice_does_not_reveal_one_whose_name_begins_so(game):
    for name in ("Goblin", "Goblin King"):
        add(game, name, secret=True)
    shared.reveal(game, gm(), "Goblin")
    with refused("already knows"):
        shared.reveal(game, gm(), "Goblin")


def test_a_name_that_only_looks_like_a_copy_is_not_swept_up(game):
    for name in ("Rex", "Rex II", "Gnoll X"):
        shared.join(game, player(), name, SHEET)
    add(game, "Gnoll", 2)
    assert names_of(game.roster.find(gm(), "Rex")) == ("Rex",)
    assert names_of(game.roster.find(gm(), "gnoll")) == ("Gnoll 1", "Gnoll 2")


def test_a_secret_creature_that_gives_way_takes_no_known_creatures_base_name():
    game = Bare()
    shared.add(game, gm(), "Orc A", SHEET, 2)
    shared.add(game, gm(), "Orc", SHEET, secret=True)
    shared.join(game, player(), "Orc", SHEET)
    assert [each.name for each in game.roster.creatures if each.secret] == ["Orc B"]


@pytest.mark.parametrize(
    ("who", "ruling", "result"),
    [("Orc", "away", "away"), ("Orc", "close", "close"), ("Ana", "away", "away"), ("Ana", "normal", "normal")],
)
def test_a_ruling_for_everyone_outranks_the_range_that_an_attack_left(who, ruling, result):
    game = Bare()
    for name in ("Ana", "Orc"):
        shared.add(game, gm(), name, SHEET)
    ana, orc = game.roster.creatures
    reach.rule(game, gm(), "Orc", "away")
    reach.meet(ana, [orc])
    reach.rule(game, gm(), who, ruling)
    assert ana.reach_to(orc) == result
