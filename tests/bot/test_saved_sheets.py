"""Which saved sheet is a character's, and that nothing is lost from it without a word."""

import pytest

from bot.games import GAMES
from tests.games import KITS, every_game, played_in


async def sheet_in_play(club, name):
    return (await club.snapshot()).game.roster.called(name).sheet


async def next_time(club, gm, game):
    await club.move_on()
    await gm.slash(f"{game} start")
    return await gm.slash("gm party")


@every_game
async def test_a_creature_that_was_handed_to_someone_does_not_take_their_saved_sheet(club, game):
    kit, snoop = KITS[game], club.ann
    await club.gm.slash(f"{game} start")
    await club.gm.slash(f"{game} join", name="Gnoll", **kit.largest_join)
    await club.move_on()
    await snoop.slash(f"{game} start")
    await snoop.slash(f"{game} join", name="Gnoll", **kit.darla)
    snoops = await sheet_in_play(club, "Gnoll")
    await snoop.slash("gm assign", who="Gnoll", user=club.gm)
    for _ in range(2):
        assert "Gnoll joins" in (await next_time(club, snoop, game)).heard
        assert await sheet_in_play(club, "Gnoll") == snoops


@played_in("4e")
async def test_renaming_anothers_character_does_not_reach_their_other_sheets(club):
    await club.set_up("4e")
    await club.ann.slash("4e join", name="Owl", stealth=37, perception=31)
    await club.ann.slash("leave", who="Owl")
    await club.gm.slash("gm rename", who="Darla", name="Owl")
    await next_time(club, club.gm, "4e")
    assert (await sheet_in_play(club, "Owl")).stealth == 11


@played_in("4e")
async def test_editing_a_creature_that_one_was_handed_replaces_no_saved_sheet(club):
    await club.set_up("4e")
    await club.bo.slash("4e join", name="Gnoll", stealth=37, perception=31)
    await club.bo.slash("leave")
    await club.gm.slash("gm rename", who="Darla", name="Gnoll")
    await club.gm.slash("gm assign", who="party", user=club.bo)
    edited = await club.bo.submit(await club.bo.tap("Me", "More…", "Edit numbers…"), stealth="1", perception="1")
    assert "Your saved one still has Stealth +37" in edited.text
    await next_time(club, club.gm, "4e")
    assert (await sheet_in_play(club, "Gnoll")).stealth == 1


@played_in("4e")
async def test_a_player_who_edits_a_creature_that_they_were_handed_makes_it_their_own(club):
    await club.set_up("4e")
    await club.gm.slash("gm assign", who="Darla", user=club.bo)
    await club.bo.submit(await club.bo.tap("Me", "More…", "Edit numbers…"), stealth="1", perception="1")
    await club.bo.submit(await club.bo.slash("character edit", name="Darla"), stealth="20", perception="1")
    await next_time(club, club.gm, "4e")
    assert (await sheet_in_play(club, "Darla")).stealth == 20


@played_in("4e")
async def test_a_character_keeps_its_saved_sheet_through_a_rename(club):
    gm, ann = club.gm, club.ann
    await club.set_up("4e")
    await gm.slash("gm rename", who="Darla", name="Shade")
    await ann.submit(await ann.tap("Me", "More…", "Edit numbers…"), stealth="14", perception="2")
    assert (await ann.slash("character list")).text == "Darla (D&D 4e): Stealth +14, Perception +2, passive 12"
    edited = await ann.submit(await ann.slash("character edit", name="Darla"), stealth="15", perception="2")
    assert "The sheet of Shade has changed" in (await ann.press(edited, "Update Darla in this encounter")).heard
    for stealth in (16, 17):
        await club.move_on()
        await ann.submit(await ann.slash("character edit", name="Darla"), stealth=str(stealth), perception="2")
        await next_time(club, gm, "4e")
        assert (await sheet_in_play(club, "Shade")).stealth == stealth


@played_in("4e")
async def test_a_gm_who_edits_a_character_is_told_that_it_is_for_this_encounter(club):
    gm = club.gm
    await club.set_up("4e")
    darla = await gm.choose(await gm.tap("GM", "Choose…"), "Darla")
    by_form = await gm.submit(await gm.follow(darla, "More…", "Edit numbers…"), stealth="3", perception="3")
    for reply in (by_form, await gm.slash("4e set", who="Darla", stealth=4)):
        assert "for this encounter only" in reply.text
    for options in ({"who": "Darla", "hidden": 9}, {"who": "g1", "stealth": 4}):
        assert "this encounter" not in (await gm.slash("4e set", **options)).text
    await next_time(club, gm, "4e")
    assert (await sheet_in_play(club, "Darla")).stealth == 11


FIRST_AND_AGAIN = {
    "4e": ({"passive": 19, "senses": "darkvision", "swift": True}, {"stealth": 3, "perception": 3}),
    "5e": ({"passive": 19, "senses": "darkvision", "armor": True, "reliable": True}, {"stealth": 3, "perception": 3}),
    "pf2e": ({"deception": 9, "senses": "scent"}, {"stealth": 3, "perception": 3}),
    "gurps": ({"perception": 14, "encumbrance": 2}, {"stealth": 3}),
    "crytures": ({"speed": 9}, {"agility": 1, "sense": 1, "reflexes": 1, "stealth": 1, "legerdemain": 1}),
}


@every_game
@pytest.mark.parametrize("in_play", [True, False])
async def test_joining_again_keeps_what_was_not_given(club, game, in_play):
    ann, (rest, again) = club.ann, FIRST_AND_AGAIN[game]
    await club.gm.slash(f"{game} start")
    await club.bo.slash(f"{game} join", name="Whole", **rest | again)
    await ann.slash(f"{game} join", name="Darla", **KITS[game].darla | rest)
    if not in_play:
        await ann.slash("leave")
    await ann.slash(f"{game} join", name="Darla", **again)
    whole = await sheet_in_play(club, "Whole")
    assert await sheet_in_play(club, "Darla") == whole
    assert GAMES[game].describe(whole) in (await ann.slash("character list")).text


@played_in("5e")
async def test_the_form_keeps_it_too_and_what_is_given_as_nothing_is_cleared(club):
    ann = club.ann
    await club.gm.slash("5e start")
    await ann.slash("5e join", name="Ana", stealth=7, perception=1, senses="darkvision", reliable=True)
    await club.gm.slash("5e set", who="Ana", armor=True)
    await ann.submit(await ann.tap("Join", "New character"), name="Ana", stealth="9", perception="1")
    assert (await ann.slash("me")).text.endswith("darkvision, disadvantage from armor, Reliable Talent")
    assert (await ann.slash("character list")).text.endswith("darkvision, Reliable Talent")
    await ann.slash("5e join", name="Ana", stealth=9, perception=1, senses="none", reliable=False, armor=False)
    for command in ("me", "character list"):
        assert (await ann.slash(command)).text.endswith("passive 11")


@played_in("gurps")
async def test_an_attribute_outranks_the_earlier_level_that_it_stands_in_for(club):
    await club.gm.slash("gurps start")
    await club.ann.slash("gurps join", name="Lee", stealth=16, perception=14)
    assert "Stealth 16, Perception 11" in (await club.ann.slash("gurps join", name="Lee", iq=11)).text
    assert "Stealth 7, Perception 11" in (await club.ann.slash("gurps join", name="Lee", dx=12)).text


@played_in("4e")
async def test_a_file_keeps_what_it_cannot_hold(club):
    await club.gm.slash("4e start")
    await club.ann.slash("4e join", name="Wren", stealth=0, perception=0, swift=True)
    imported = await club.ann.slash("character import", file=KITS["4e"].file)
    assert "swift" in imported.text
    assert "Stealth +0" not in imported.text


@every_game
@pytest.mark.parametrize("damage", [b"\xff", b'{"type":"4e","stealth":1,"luck":1}'])
async def test_an_unreadable_sheet_costs_its_owner_nothing_else(club, game, damage):
    ann, kit = club.ann, KITS[game]
    await club.set_up(game)
    for name in ("Owl", "Cat"):
        await ann.slash(f"{game} join", name=name, **kit.darla)
    await club.database.write(("UPDATE character SET sheet = ? WHERE name IN ('Owl', 'Cat')", (damage,)))
    assert "Owl" in (await next_time(club, club.gm, game)).heard
    await club.gm.slash("gm undo")
    assert (await ann.tap("Join")).labels == ["Join as Darla", "New character", "Back"]
    assert (await ann.slash("character list")).text.count("damaged") == 2
    for command in ("character join", "character edit"):
        assert "Owl is damaged" in (await ann.slash(command, name="Owl")).text
    assert "Deleted Owl" in (await ann.press(await ann.slash("character delete", name="ow"), "Delete Owl")).text
    assert "Cat joins" in (await ann.slash(f"{game} join", name="Cat", **kit.darla)).heard
    assert "damaged" not in (await ann.slash("character list")).text
