"""Preps, and last time's party."""

import random
import re
from datetime import timedelta

import discord
import pytest

from bot.games import GAMES
from bot.store import preps as store
from bot.store.characters import Owner
from tests.bot.moves import make, open_move, opening, secret_move
from tests.bot.test_secrecy import both
from tests.games import KITS, every_game, played_in
from tests.kits import Move


def gms_side(game):
    """All that the GM has set up, with names in place of ids."""
    others = [each for each in game.roster.creatures if not each.party]
    names = {each.id: each.name for each in others}

    def facts(creature):
        rulings = {
            field: {names[id_]: ruling for id_, ruling in getattr(creature, field, {}).items() if id_ in names}
            for field in ("reaches", "against")
        }
        copies = [each.name for each in others if each.batch == creature.batch]
        kept = "name secret lettered sheet effects reach hidden cover light invisible terrain distance farther"
        return rulings | {"copies": copies} | {field: getattr(creature, field, None) for field in kept.split()}

    return [getattr(game, field, None) for field in ("cover", "light", "terrain")], list(map(facts, others))


@pytest.mark.parametrize("seed", range(2))
@every_game
async def test_a_load_gives_the_side_that_was_saved_and_one_undo_takes_it_back(club, game, seed):
    dice = random.Random(f"{game}{seed}")
    for move in opening(game, dice):
        await make(club, move, dice)
    for _ in range(40):
        await make(club, dice.choice([open_move, secret_move])(game, dice, (await club.snapshot()).game), dice)
    saved = gms_side((await club.snapshot()).game)
    await club.gm.slash("prep save", name="Ambush")

    await club.move_on()
    await club.gm.slash("prep load", name="amb")
    assert gms_side((await club.snapshot()).game) == saved

    await club.move_on()
    await club.gm.slash(f"{game} start")
    await club.gm.slash(f"{game} add", name="Rat", count=2, **KITS[game].gnoll)
    await club.ann.slash(f"{game} join", name="Wren", **KITS[game].darla)
    before = await club.state()
    loaded = await club.gm.slash("prep load", name="Ambush")
    assert "Ambush" not in loaded.heard + club.tracker.text
    assert gms_side((await club.snapshot()).game) == saved
    assert "Wren" in club.tracker.text
    await club.gm.press(loaded, "Undo")
    assert await club.state() == before


@every_game
async def test_a_player_cannot_tell_whether_a_prep_has_secret_creatures(tmp_path, monkeypatch, game):
    moves = iter([None] * 5 + ["save"] + ([None] * 3 + ["load"]) * 8)

    def with_preps(*arguments):
        return Move("gm", f"prep {verb}", {"name": "Ambush"}) if (verb := next(moves)) else open_move(*arguments)

    monkeypatch.setattr("tests.bot.test_secrecy.open_move", with_preps)
    first, second = await both(tmp_path, game, 0)
    assert "A new scene begins" in first
    assert first.splitlines() == second.splitlines()


@every_game
async def test_two_taps_from_an_empty_channel_to_a_prepared_fight_with_last_times_party(club, game):
    gm = club.gm
    await club.set_up(game)
    await gm.slash("gm end")
    await club.move_on()
    await gm.slash(f"{game} start")
    await gm.slash(f"{game} add", name="Kobold", count=2, **KITS[game].gnoll)
    await gm.submit(await gm.tap("GM", "Preps…", "Save this scene…"), name="Mill")
    await club.move_on()
    fight = await gm.follow(await gm.slash("help"), "Start “Mill”", "Bring in last time's party")
    assert fight.heard == f"👋 Darla joins, played by <@{club.ann.id}>."
    assert "Kobold 1, Kobold 2" in club.tracker.text
    assert "Darla" in (await club.ann.tap("Me")).text
    assert "here already" in (await gm.slash("gm party")).text


@every_game
@pytest.mark.parametrize("midway", [False, True])
async def test_the_log_has_a_preps_creatures_and_their_scores(club, game, midway):
    gm = club.gm
    await gm.slash(f"{game} start")
    for name, secret in (("Kobold", False), ("Stalker", True)):
        await gm.slash(f"{game} add", name=name, secret=secret, **KITS[game].gnoll)
    score = {"gurps": "distance", "crytures": "initiative"}.get(game)
    await gm.slash(f"{game} {'set' if score else 'hide'}", who="Stalker", **{score or "total": 47})
    await gm.slash("prep save", name="Ford")
    await club.move_on()
    if midway:
        await gm.slash(f"{game} start")
    await gm.slash("prep load", name="Ford")
    assert re.search(r"(?s)Kobold enters.*Stalker enters.*Stalker: \w+ 4[79]", (await gm.slash("log")).text)
    players = (await club.ann.slash("log")).text
    assert "Kobold enters" in players
    assert "Stalker" not in players
    await gm.slash("gm end")
    for label, included in (("Publish", False), ("Publish in full, with the unrevealed", True)):
        [recap] = (await gm.press(await gm.slash("gm recap"), label)).announcements
        assert b"Kobold" in recap.files[0]
        assert bool(re.search(rb"Stalker.*4[79]", recap.files[0])) == (b"Stalker" in recap.files[0]) == included


@played_in("4e", "gurps")
class TestIn4e:
    @pytest.fixture
    async def club(self, club):
        await club.set_up("4e")
        await club.gm.slash("prep save", name="Mill")
        return club

    async def test_an_old_start_button_replaces_nothing(self, club):
        await club.move_on()
        screen = await club.gm.slash("help")
        await club.gm.slash("4e start")
        assert "is running here" in (await club.gm.press(screen, "Start “Mill”")).text

    async def test_a_prep_is_its_owners_alone(self, club):
        await club.gm.slash("gm cogm", user=club.bo)
        assert await club.bo.suggest("prep load", "name") == []
        assert await club.gm.suggest("prep load", "name") == ["Mill"]
        for command in ("prep load", "prep delete"):
            assert (await club.bo.slash(command, name="Mill")).refused

    async def test_a_prep_and_a_saved_sheet_stay_in_their_server(self, club):
        gm, elsewhere = club.gm, club.env.create_guild()
        club.channel, gm.member = elsewhere.create_text_channel("table"), elsewhere.add_member(gm.member.user)
        await club.env.settle()
        assert "no preps" in (await gm.slash("prep list")).text
        assert "no saved characters" in (await gm.slash("character list")).text
        assert await club.bot.preps.store.get(Owner(gm.id, elsewhere.id), "Mill") is None
        await club.bot.preps.store.delete(Owner(gm.id, elsewhere.id), "Mill")
        assert await club.database.read("SELECT name FROM prep") == [("Mill",)]

    async def test_a_damaged_prep_is_refused_and_can_be_deleted(self, club):
        await club.database.write(("UPDATE prep SET state = x'00'", ()))
        assert "is damaged" in (await club.gm.slash("prep load", name="Mill")).text
        assert "Deleted" in (await club.gm.slash("prep delete", name="Mill")).text

    @pytest.mark.parametrize("trial", ["an ally", "a character of the GM's"])
    async def test_a_party_in_the_prep_channel_is_not_last_times(self, club, trial):
        await club.move_on()
        await club.gm.slash("4e start")
        await club.gm.slash("4e add" if trial == "an ally" else "4e join", name="Guide", stealth=0, perception=0)
        await club.gm.slash("gm assign", who="Guide", side="party")
        await club.move_on()
        assert "Last time's party was Darla" in (await club.gm.slash("4e start")).text

    async def test_a_player_cannot_load_their_own_prep_into_anothers_game(self, club):
        await club.move_on()
        await club.ann.slash("4e start")
        assert "Only the GM" in (await club.gm.slash("prep load", name="Mill")).text

    async def test_a_prep_of_another_game_is_refused(self, club):
        await club.move_on()
        await club.gm.slash("gurps start")
        assert f"is for {GAMES['4e'].title}" in (await club.gm.slash("prep load", name="Mill")).text

    async def test_one_that_would_pass_a_limit_is_refused_whole(self, club):
        await club.gm.slash("4e add", name="Rat", stealth=0, perception=0, count=96)
        await club.gm.slash("prep save", name="Swarm")
        await club.gm.slash("gm remove", who="rat")
        await club.bo.slash("4e join", name="Tor", stealth=0, perception=0)
        before = await club.state()
        assert "at most 100" in (await club.gm.slash("prep load", name="Swarm")).text
        assert await club.state() == before

    async def test_a_character_keeps_its_name_against_a_preps_creature(self, club):
        await club.gm.slash("gm remove", who="g2")
        await club.bo.slash("4e join", name="Gnoll 2", stealth=0, perception=0)
        assert "Gnoll 1, Gnoll 4, Gnoll 3 enter" in (await club.gm.slash("prep load", name="Mill")).heard

    async def test_the_limit_on_preps_and_deleting_one(self, club, monkeypatch):
        assert store.PREP_LIMIT == 200
        monkeypatch.setattr("bot.referee.preps.PREP_LIMIT", 1)
        assert "the limit" in (await club.gm.slash("prep save", name="Ford")).text
        assert "in place of" in (await club.gm.slash("prep save", name="MILL")).text
        asked = await club.gm.slash("prep delete", name="mi")
        assert "MILL" in (await club.gm.slash("prep list")).text
        await club.gm.press(asked, "Delete MILL")
        assert "no preps" in (await club.gm.slash("prep list")).text

    async def test_it_never_expires_and_goes_with_forget_me(self, club, monkeypatch):
        await club.gm.slash("gm end")
        later = discord.utils.utcnow() + timedelta(days=4000)
        with monkeypatch.context() as patch:
            patch.setattr(discord.utils, "utcnow", lambda: later)
            await club.bot.archive.sweep({club.guild.id})
        assert await club.encounter() is None
        assert "Mill" in (await club.gm.slash("prep list")).text
        await club.gm.press(await club.gm.slash("forget-me"), "Delete my data")
        assert await club.database.read("SELECT * FROM prep") == []

    async def test_a_new_scene_offers_to_clear_out_the_last(self, club):
        cleared = await club.gm.press(await club.gm.slash("4e scene"), "Remove the last scene's creatures")
        assert cleared.heard == "🚪 Gnoll 1–3 leave the encounter."

    async def test_the_party_has_its_newest_numbers_and_leaves_out_the_forgotten(self, club):
        await club.bo.slash("4e join", name="Tor", stealth=0, perception=0)
        await club.bo.press(await club.bo.slash("forget-me"), "Delete my data")
        await club.move_on()
        await club.ann.submit(await club.ann.slash("character edit", name="Darla"), stealth="14", perception="2")
        assert "Last time's party was Darla" in (await club.gm.slash("4e start")).text
        assert "Tor" not in (await club.gm.slash("gm party")).heard
        assert "Stealth +14" in (await club.ann.slash("me")).text

    async def test_another_gms_or_another_games_party_is_not_offered(self, club):
        for gm, game in ((club.bo, "4e"), (club.gm, "gurps")):
            await club.move_on()
            assert "Bring in last time's party" not in (await gm.slash(f"{game} start")).labels
            assert (await gm.slash("gm party")).refused
