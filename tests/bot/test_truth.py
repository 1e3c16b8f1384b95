"""What the table hears is true whatever is secret, and the same as it would be with no secret."""

import re

import pytest

from tests.games import KITS, every_game, in_d20_games, played_in

SWEEPING = re.compile(r"(?i)\b(nobody|nothing|no one|none|there is no)\b|undetected(?! by)")


async def gate(club, game, guard=True):
    """Ana is hiding. The Guard can neither spot her nor be found, and the secret Sentry does spot her."""
    gm = club.gm
    await gm.slash(f"{game} start")
    await club.ann.slash(f"{game} join", name="Ana", stealth=0, perception=20)
    if guard:
        await gm.slash(f"{game} add", name="Guard", stealth=60, perception=0)
    await gm.slash(f"{game} add", name="Sentry", stealth=0, perception=60, secret=True)
    for name, total in (("Ana", 25), ("Guard", 70), ("Sentry", 16)):
        await gm.slash(f"{game} hide", who=name, total=total)


@in_d20_games
async def test_a_check_names_those_who_do_not_spot(club, game):
    await gate(club, game)
    check = await club.gm.slash("gm check", who="Ana")
    assert check.heard.startswith("🥷 Guard does not spot Ana.")
    assert not SWEEPING.search(check.heard)
    assert re.search("(spotted|observed) by the secret Sentry", check.text)


@in_d20_games
async def test_with_no_known_observer_a_check_answers_the_gm_alone(club, game):
    await gate(club, game, guard=False)
    assert "Announce who spots whom" not in (await club.gm.tap("GM")).labels
    check = await club.gm.slash("gm check")
    assert not check.heard
    assert re.search("(spotted|observed) by the secret Sentry", check.text)


@played_in("5e", "pf2e")
@pytest.mark.parametrize(
    ("command", "guard", "heard"),
    [
        ("5e search", True, "🔍 Ana does not find Guard (Search action)."),
        ("5e search", False, "🔍 Ana searches (Search action)."),
        ("pf2e seek", True, "🔍 Ana Seeks, and does not find Guard."),
        ("pf2e seek", False, "🔍 Ana Seeks."),
    ],
)
async def test_a_search_that_finds_a_secret_creature_denies_nothing(club, command, guard, heard):
    await gate(club, command.split()[0], guard)
    club.face = 15
    assert (await club.ann.slash(command)).heard == heard
    assert re.search("finds the secret Sentry|Sentry is observed by Ana", (await club.gm.slash("log")).text)


@every_game
async def test_a_refusal_does_not_deny_a_secret_creature(club, game):
    await club.set_up(game)
    await club.gm.slash(f"{game} add", name="Stalker", secret=True, **KITS[game].gnoll)
    assert (await club.ann.slash("leave", who="Stalker")).text == "✋ You know of no creature called “Stalker”."


@in_d20_games
async def test_a_player_with_no_known_target_is_not_told_that_there_is_none(club, game):
    await gate(club, game, guard=False)
    screen = str((await club.ann.tap("Strike" if game == "pf2e" else "Attack")).components)
    assert "You know of no creature to attack" in screen


@played_in("4e", "5e", "pf2e")
@pytest.mark.parametrize("command", ["4e attack", "4e opportunity", "5e opportunity", "pf2e reaction"])
async def test_a_blocked_attack_sounds_the_same_with_a_secret_target_and_is_not_made(club, command):
    game = command.split()[0]
    await gate(club, game)
    if game == "pf2e":
        await club.gm.slash("pf2e sneak", who="Guard", total=70)
    alone = await club.gm.slash(command, who="Ana", target="Guard")
    tracker = club.tracker.text
    both = await club.gm.slash(command, who="Ana", target="Guard, Sentry")
    assert re.search("No action is lost|not spent", alone.heard)
    assert both.heard == alone.heard
    assert club.tracker.text == tracker
    assert "No attack is made by Ana on the secret Sentry" in both.text


@every_game
@pytest.mark.parametrize("copies", [1, 3])
async def test_a_name_on_revealing_depends_only_on_what_the_table_knows(club, game, copies):
    gm = club.gm
    await club.set_up(game)
    await gm.slash(f"{game} add", name="Assassin", count=copies, secret=True, **KITS[game].gnoll)
    first = await gm.slash("gm reveal", who="Assassin B" if copies > 1 else "Assassin")
    assert first.heard == "❗ Assassin is revealed!"
    await gm.slash(f"{game} add", name="Assassin", secret=True, **KITS[game].gnoll)
    last = (await club.snapshot()).game.roster.creatures[-1].name
    assert (await gm.slash("gm reveal", who=last)).heard == "❗ Assassin 2 is revealed!"


@every_game
@pytest.mark.parametrize("batches", [[2], [1, 1]])
async def test_two_that_are_revealed_together_are_numbered_however_they_were_added(club, game, batches):
    await club.set_up(game)
    for count in batches:
        await club.gm.slash(f"{game} add", name="Imp", count=count, secret=True, **KITS[game].gnoll)
    assert (await club.gm.slash("gm reveal", who="imp")).heard == "❗ Imp 1, Imp 2 are revealed!"
