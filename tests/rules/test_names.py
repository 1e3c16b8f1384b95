import pytest

from rules.core.matching import Index, Kind
from rules.core.names import clean_name, clean_text, letters, rank, shorten
from tests.rules.helpers import refused

GNOLLS = [f"Gnoll {number}" for number in (1, 2, 3, 4, 12)]
CAST = [*GNOLLS, "Dan", "Daniel", "7", "Jean-Luc", "Goblin, Leader", "@everyone", "Zoë", "D'Arcy", "Ogre A", "Ogre B"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Dan", ["Dan"]),
        ("dani", ["Daniel"]),
        ("  gNOLL   3 ", ["Gnoll 3"]),
        ("g3", ["Gnoll 3"]),
        ("gnoll3", ["Gnoll 3"]),
        ("gn 3", ["Gnoll 3"]),
        ("g1", ["Gnoll 1"]),
        ("g12", ["Gnoll 12"]),
        ("7", ["7"]),
        ("jean-luc", ["Jean-Luc"]),
        ("goblin, leader", ["Goblin, Leader"]),
        ("goblin, l", ["Goblin, Leader"]),
        ("g2, Goblin, Leader, dan", ["Gnoll 2", "Goblin, Leader", "Dan"]),
        ("Goblin, Leader,g2", ["Goblin, Leader", "Gnoll 2"]),
        ("@everyone", ["@everyone"]),
        ("zoe\u0308", ["Zoë"]),
        ("\uff24an\u200b", ["Dan"]),
        ("d’arcy", ["D'Arcy"]),
        ("g1, g3,", ["Gnoll 1", "Gnoll 3"]),
        ("g1, 3, g1", ["Gnoll 1", "Gnoll 3"]),
        ("g1-4", GNOLLS[:4]),
        ("Gnoll 2–4", GNOLLS[1:4]),
        ("g4 - g2", GNOLLS[1:4]),
        ("g3-12", GNOLLS[2:]),
        ("gnoll", GNOLLS),
        ("ogre a-b", ["Ogre A", "Ogre B"]),
        ("ob", ["Ogre B"]),
    ],
)
def test_what_is_typed_finds_what_is_meant(typed, meant):
    assert Index(CAST).find(typed) == meant


@pytest.mark.parametrize("typed", ["g9", "g1-999999999", "g1-9", "g1-", "dan-7", "a", "g1, nobody", "gnoll 1-b"])
def test_what_matches_nothing_is_refused(typed):
    with refused("no creature called"):
        Index(CAST).find(typed)


@pytest.mark.parametrize("typed", [",", " ", " , ,"])
def test_an_empty_list_is_refused(typed):
    with refused("Name a creature"):
        Index(CAST).find(typed)


def test_two_candidates_are_both_named():
    with refused(r"Gnoll 3, Goblin 3\. Type"):
        Index(["Gnoll 3", "Goblin 3"]).find("g3")


def test_a_crowd_of_candidates_is_cut_short():
    with refused("Gnoll 6, …"):
        Index(f"Gnoll {number}" for number in range(1, 8)).one("gn")


def test_a_prefix_does_not_stop_inside_a_number():
    with refused("no creature"):
        Index(["Gnoll 12"]).find("gnoll 1")


def test_a_base_name_takes_secret_copies_only_when_there_are_no_known_ones():
    secret = dict.fromkeys(["Gnoll A", "Gnoll B"], Kind(secret=True))
    assert Index(["Gnoll 1", *secret], secret).find("gnoll") == ["Gnoll 1"]
    assert Index(secret, secret).find("gnoll") == list(secret)


def test_a_range_keeps_to_its_own_series():
    assert Index(["Gnoll 2", "Gnoll A", "Gnoll 1", "Gnoll B"]).find("g1-2") == ["Gnoll 1", "Gnoll 2"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("gn", ["Gnoll", "Gnoll 1", "Gnoll 2"]),
        ("g1, gn", ["g1, Gnoll", "g1, Gnoll 2", "g1, Gnoll 3"]),
        ("nobody, da", ["nobody, Dan", "nobody, Daniel"]),
        ("g2-4", ["Gnoll 2-4"]),
        ("goblin, l", ["Goblin, Leader"]),
        ("luc", ["Jean-Luc"]),
    ],
)
def test_suggestions_finish_names_lists_and_ranges(typed, offered):
    assert suggested(Index(CAST), typed, 3) == offered


def test_every_suggestion_can_be_submitted():
    index = Index(CAST)
    for typed in ("", "g", "g1-4", "dan, ", "o"):
        assert all(index.find(suggestion) for suggestion in suggested(index, typed, 25))


def test_a_name_is_tidied():
    assert clean_name("\ufeff  Zoe\u0308 \n\t the\u202e Bold\x00 ") == "Zoë the Bold"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u2800", "\u0301"])
def test_an_invisible_name_is_refused(name):
    with refused("visible"):
        clean_name(name)


def test_the_limits_on_length_are_named():
    assert clean_name("x" * 32) == "x" * 32
    assert clean_text("A reason", "x" * 100) == "x" * 100
    with refused("32 characters"):
        clean_name("x" * 33)
    with refused("100 characters"):
        clean_text("A reason", "x" * 101)
    assert shorten("x" * 32) == "x" * 32
    assert shorten("x" * 33) == "x" * 31 + "…"


def test_letters_run_on_past_z():
    assert [letters(number) for number in (1, 26, 27, 52, 100)] == ["A", "Z", "AA", "AZ", "CV"]
    assert [rank(letters(number)) for number in range(1, 200)] == list(range(1, 200))


def test_a_range_of_names_that_have_hyphens():
    assert Index(["Half-orc 1", "Half-orc 2", "Half-orc 3"]).find("half-orc 2-3") == ["Half-orc 2", "Half-orc 3"]


def test_a_base_name_is_suggested_from_two_copies_up_and_one_name_alone_gets_no_list():
    index = Index(["Gnoll 1", "Gnoll 2", "Ogre 1", "Big Ogre"])
    assert suggested(index, "", 3) == ["Gnoll", "Gnoll 1", "Gnoll 2"]
    assert suggested(index, "g1, g2, o1", 3) == ["g1, g2, Ogre 1"]
    assert index.suggest("ogre", 9) == ["Ogre 1", "Big Ogre"]
    assert index.suggest("", 1) == ["Gnoll 1"]


def suggested(index, typed, limit):
    return [head + ending for head, ending in index.suggest_several(typed, limit)]


def test_a_prefix_of_one_base_name_means_its_copies():
    blades = ["Goblin Blackblade 1", "Goblin Blackblade 2"]
    assert Index(blades).find("goblin") == blades
    with refused("fits more than one"):
        Index([*blades, "Goblin Hexer"]).find("goblin")


def test_a_list_without_commas_is_told_of_them():
    with refused("commas"):
        Index(CAST).find("g1 g3")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gnolls", ["Gnoll 1", "Gnoll 2"]),
        ("Wolves, harpies", ["Wolf", "Harpy"]),
        ("swarms of rats", ["Swarm of Rats"]),
        ("bats", ["Bats"]),
        ("das", []),
    ],
)
def test_a_plural_means_the_creatures_and_is_no_abbreviation(typed, meant):
    names = ["Gnoll 1", "Gnoll 2", "Wolf", "Harpy", "Swarm of Rats", "Bat", "Bats", "Darla"]
    assert Index(names).find_quietly(typed) == meant
