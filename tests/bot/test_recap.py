"""A plain recap is the same whatever was still secret at the end."""

import random

import pytest

from bot.referee import recaps
from bot.views import recap
from tests.bot.club import open_club
from tests.bot.moves import make, open_move, opening, secret_move
from tests.games import KITS, every_game, played_in
from tests.kits import Move

FULL = "Publish in full, with the unrevealed"


async def publish(club, label="Publish"):
    await club.gm.slash("gm end")
    [message] = (await club.gm.press(await club.gm.slash("gm recap"), label)).announcements
    return f"{message.raw}\n{message.files[0].decode()}"


async def play(path, game, seed, copies):
    """With more than two Assassins come other secrets, and other numbers for the Lurker, whose reveal is undone."""
    moves, numbers, extras = (random.Random(f"{seed}{part}") for part in ("moves", "numbers", copies))
    async with open_club(path) as club:
        club.face = 9
        for move in opening(game, moves):
            await make(club, move, numbers)
        for name, count, drawn in (("Assassin", copies, numbers), ("Lurker", 1, extras)):
            options = {"name": name, "count": count, "secret": True, **KITS[game].sheet(moves, False)}
            await make(club, Move("gm", f"{game} add", options), drawn)
        await club.play(KITS[game].secret_roll("Assassin, Lurker"))
        await club.gm.slash("gm reveal", who="Lurker")
        await club.gm.slash("gm undo")
        await club.gm.slash("gm reveal", who=f"Assassin A, Assassin {'ABCD'[copies - 1]}")
        for _ in range(20):
            for _ in range(extras.choice([0, 1, 2]) if copies > 2 else 0):
                steps = (await club.encounter()).steps
                await make(club, secret_move(game, extras, (await club.snapshot()).game), extras)
                if extras.random() < 0.3 and (await club.encounter()).steps > steps:
                    await club.gm.slash("gm undo")
            state = (await club.snapshot()).game
            move = open_move(game, moves, state)
            # A move of the GM's that names nobody could fall on a secret step or a secret creature.
            if move.person != "gm" or move.options:
                await make(club, move, numbers)
        return await publish(club)


@pytest.mark.parametrize("seed", range(3))
@every_game
async def test_two_games_with_different_secrets_have_one_plain_recap(tmp_path, game, seed):
    first, second = [await play(tmp_path / f"{copies}.db", game, seed, copies) for copies in (2, 4)]
    assert first.splitlines() == second.splitlines()
    assert any("🔒" in line and "**Assassin 2**:" in line for line in first.splitlines())


@every_game
async def test_a_planted_leak_is_caught(tmp_path, monkeypatch, game):
    monkeypatch.setattr(
        recap, "_plain", lambda lines, revealed: [line for line in lines if set(line.secret_ids) <= set(revealed)]
    )
    first, second = [await play(tmp_path / f"{copies}.db", game, 0, copies) for copies in (2, 4)]
    assert first != second


@played_in("4e")
@pytest.mark.parametrize(("label", "included"), [("Publish", False), (FULL, True)])
async def test_an_undone_attack_does_not_publish_the_attackers_score(club, label, included):
    await club.set_up("4e")
    await club.gm.slash("4e add", name="Stalker", stealth=30, perception=30, secret=True)
    await club.gm.slash("4e hide", who="Stalker", roll=17)
    await club.gm.slash("4e attack", who="Stalker", target="Darla")
    await club.gm.slash("gm undo")
    assert ("HIDDEN 47" in await publish(club, label)) == included


@played_in("crytures")
@pytest.mark.parametrize(("label", "included"), [("Publish", False), (FULL, True)])
async def test_difficulties_are_in_the_full_recap_only(club, label, included):
    await club.set_up("crytures")
    await club.ann.slash("crytures move", spaces=1)
    assert ("Difficulty 4" in await publish(club, label)) == included


@played_in("4e")
async def test_secret_comparisons_do_not_crowd_out_the_known(club):
    await club.set_up("4e")
    await club.ann.slash("4e hide", roll=20)
    for number in range(9):
        await club.gm.slash("4e add", name="Wisp", stealth=0, perception=12 + number, secret=True)
    await club.gm.slash("4e attack", who="g1, wisp, wisp a-h", target="Darla")
    assert "**Gnoll 1** fails to spot **Darla** by 17" in (await publish(club)).splitlines()[2]


@played_in("4e")
async def test_people_go_by_their_characters_even_after_those_have_left(club):
    await club.set_up("4e")
    await club.gm.slash("gm assign", who="g1", user=club.ann)
    await club.gm.slash("gm remove", who="Darla, g1")
    whole = await publish(club)
    assert "started by the GM" in whole
    assert "**Gnoll 1** is now played by Darla's player" in whole


@played_in("4e")
async def test_a_second_press_does_not_publish_twice(club):
    await club.set_up("4e")
    await club.gm.slash("gm end")
    first, twin = await club.gm.slash("gm recap"), await club.gm.slash("gm recap")
    await club.gm.press(first, "Publish")
    again = await club.gm.press(twin, "Publish")
    assert "posted no other" in again.text
    assert not again.announcements


@played_in("4e")
async def test_a_recap_is_for_that_encounters_gms_even_after_others(club):
    await club.set_up("4e")
    assert "has ended" in (await club.gm.slash("gm recap")).text
    await club.gm.slash("gm end")
    await club.bo.slash("4e start")
    assert (await club.bo.slash("gm recap")).refused
    await club.bo.slash("gm end")
    assert b"Darla" in (await club.gm.press(await club.gm.slash("gm recap"), "Publish")).announcements[0].files[0]


@played_in("4e")
@pytest.mark.parametrize(("limit", "value"), [("_STEP_LIMIT", 3), ("_BYTE_LIMIT", 50)])
async def test_too_long_a_recap_is_refused_before_its_steps_are_read(club, monkeypatch, limit, value):
    await club.set_up("4e")
    await club.gm.slash("gm end")
    offer = await club.gm.slash("gm recap")
    monkeypatch.setattr(recaps, limit, value)
    monkeypatch.setattr(club.bot.referee.encounters, "history", None)
    assert "too long for a recap" in (await club.gm.press(offer, "Publish")).text


@played_in("4e")
async def test_people_are_named_rightly_after_an_undone_join_and_a_takeover(club):
    await club.gm.slash("4e start")
    await club.ann.slash("4e join", name="Drala", stealth=1, perception=1)
    await club.gm.slash("gm undo")
    await club.ann.slash("4e join", name="Darla", stealth=1, perception=1)
    await club.admin.slash("gm takeover")
    club.gm = club.admin
    whole = await publish(club)
    assert "**Darla** joins, played by Darla's player" in whole
    assert "started by the first GM" in whole


@every_game
@pytest.mark.parametrize(("label", "included"), [("Publish", False), (FULL, True)])
async def test_a_creature_whose_reveal_was_undone_is_in_the_full_recap_only(club, game, label, included):
    await club.set_up(game)
    await club.gm.slash(f"{game} add", name="Stalker", secret=True, **KITS[game].gnoll)
    await club.gm.slash("gm reveal", who="Stalker")
    await club.gm.slash("gm undo")
    whole = await publish(club, label)
    assert ("Stalker" in whole) == included
    assert ("takes back" in whole) == included


@played_in("4e", "5e", "pf2e")
@pytest.mark.parametrize(
    ("game", "skill", "total", "call"),
    [
        ("4e", "stealth", 15, "**Gnoll 1–3** fail to spot **Darla** by 1"),
        ("4e", "perception", 33, "**Darla** spots **Gnoll 1** by 1"),
        ("5e", "stealth", 17, "**Gnoll 1–3** fail to spot **Darla** by 1"),
        ("5e", "perception", 29, "**Darla**: Perception 29 against the DC 30 of **Gnoll 1**, 1 short"),
        ("pf2e", "stealth", 15, "**Darla**: Stealth 17 against the Perception DC 16 of **Gnoll 1**, 1 over"),
        ("pf2e", "perception", 17, "**Darla**: Perception 17 against the Stealth DC 17 of **Gnoll 1**, just enough"),
    ],
)
async def test_the_closest_calls_count_a_call(club, game, skill, total, call):
    stealth, perception = {"pf2e": ("avoid-notice", "seek"), "5e": ("hide", "search")}.get(game, ("hide", "perceive"))
    await club.set_up(game)
    await club.gm.slash(f"{game} hide", who="g1", total=30)
    await club.gm.slash("gm call", roll=skill)
    answer = await club.gm.slash(f"{game} {stealth if skill == 'stealth' else perception}", who="Darla", total=total)
    assert "⚖️" not in answer.text
    assert call in (await publish(club)).splitlines()[2]


@played_in("4e")
async def test_the_closest_calls_count_a_check(club):
    await club.set_up("4e")
    await club.ann.slash("4e hide", total=14)
    await club.gm.slash("gm check")
    assert "**Gnoll 1–3** spot **Darla** on a tie" in (await publish(club)).splitlines()[2]
