"""Play a random game twice, with different secrets and the same verdicts. A player must see no difference.

The second game also has secret creatures, and the GM's steps with them.
"""

import json
import random
import re
from hashlib import sha256

import pytest
from discord import app_commands

from bot.views import history
from bot.views.controls import Lookup, every_kind
from rules.core.outcome import Outcome
from rules.core.roster import Roster
from tests.bot.club import open_club
from tests.bot.moves import make, open_move, opening, secret_move
from tests.games import KITS, every_game

LOOKUPS = {kind.__struct_config__.tag for kind in every_kind() if issubclass(kind, Lookup)}
MOVES = 36


async def look_around(club, dice):
    """All the ways in which Ann can ask: by command, and by any button that only shows something."""
    ann = club.ann
    shown, pictures = dice.choice([club.tracker, await ann.slash("me")]), []
    for _ in range(2):
        if lookups := [each for each in shown.controls if each["custom_id"].partition(",")[0] in LOOKUPS]:
            shown = await ann.use(shown, dice.choice(lookups))
            pictures += shown.files
    await dice.choice(
        [
            lambda: ann.slash("log"),
            lambda: ann.slash("log"),
            lambda: ann.suggest("gm remove", "who", dice.choice(["", "s", "g1, ", "g"])),
            lambda: ann.suggest("gm reveal", "who"),
            lambda: ann.suggest("effect remove", dice.choice(["name", "who"])),
            lambda: ann.suggest(*dice.choice(with_targets(club)), dice.choice(["", "s", "g1, ", "g"])),
        ]
    )()
    return [sha256(picture).hexdigest() for picture in pictures]


def with_targets(club):
    commands = [each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    return [(each.qualified_name, "target") for each in commands if each.get_parameter("target")] or [("leave", "who")]


async def play(path, game, seed, script, with_secrets):
    """Return all that reached the channel or Ann, down to the nonces and custom ids. The first game writes `script`."""
    dice, extras, own, others = (random.Random(f"{seed}{part}") for part in ("moves", "extras", "ann", with_secrets))
    settings = KITS[game].settings[seed % len(KITS[game].settings)]
    looks, seen, only_here = random.Random(seed), [], set()
    async with open_club(path) as club:

        async def watch(doing, as_ann):
            before = len(club.env.http_requests)
            result = await doing
            await club.at_rest()
            for call in club.env.http_requests[before:]:
                if call.path.startswith(f"/channels/{club.channel.id}/") or (as_ann and "/callback" in call.path):
                    seen.append([call.method, call.path.split("/")[1], call.json])
            return result

        async def step(move, shared):
            before = await club.encounter()
            while move.command == "gm undo" and before.undoable in only_here:
                await watch(club.gm.slash("gm undo"), False)
                before = await club.encounter()
            # Darla's numbers are Ann's own, whoever types them.
            anns = move.person == "ann" or move.options.get("who") in await ann_plays(before)
            if settings.get("scores") == "open":
                anns = anns or move.person == "bo" or move.options.get("who") in await party(before)
            # A roll that the GM makes for her blind is no more hers to read than anyone's.
            anns = anns and not (settings.get("scores") == "blind" and "roll" in move.options)
            await watch(make(club, move, own if anns else others), move.person == "ann")
            after = await club.encounter()
            stored = not before or after.steps > before.steps
            if stored and not shared and move.command != "gm undo":
                only_here.add(after.undoable)
            return stored

        async def party(encounter):
            return (
                [each.name for each in (await club.snapshot()).game.roster.creatures if each.party] if encounter else []
            )

        async def ann_plays(encounter):
            creatures = (await club.snapshot()).game.roster.creatures if encounter else []
            return [
                each.name
                for each in creatures
                if each.owner is not None and encounter.seats[each.owner].user == club.ann.id
            ]

        for move in opening(game, dice, settings):
            await step(move, True)
        for number in range(MOVES):
            if not with_secrets:
                state = (await club.snapshot()).game
                move = open_move(game, dice, state)
                # With no known enemy, a game's rules may let a secret one set what a roll is up against.
                watched = any(not each.party for each in state.roster.creatures)
                club.face = dice.choice([1, 9, 9]) if watched else 9
                script.append((move, club.face, await step(move, True)))
            else:
                for _ in range(extras.choice([0, 1, 1, 2])):
                    state = (await club.snapshot()).game
                    await step(secret_move(game, extras, state), False)
                move, club.face, stored = script[number]
                await step(move, stored)
            seen.append(await watch(look_around(club, looks), True))
    # Discord's ids and the salted part of a mark differ from game to game, so each stands as its order of appearance.
    ids = {}
    opaque = r"\d{17,}|(?<![\u4e00-\u8dff])[\u4e00-\u8dff]{3}"
    return re.sub(
        opaque, lambda id_: f"#{ids.setdefault(id_[0], len(ids))}", json.dumps(seen, indent=1, ensure_ascii=False)
    )


async def both(tmp_path, game, seed):
    script = []
    return [await play(tmp_path / f"{secrets}.db", game, seed, script, secrets) for secrets in (False, True)]


@pytest.mark.parametrize(
    ("game", "seed"), [(game, seed) for game in KITS for seed in range(2 + 2 * len(KITS[game].settings))]
)
async def test_a_player_cannot_tell_the_two_games_apart(tmp_path, game, seed):
    first, second = await both(tmp_path, game, seed)
    assert first.splitlines() == second.splitlines()


def leak_secret_creatures(patch):
    patch.setattr(Roster, "visible_to", lambda roster, actor: roster.creatures)


def leak_scores_in_the_log(patch):
    patch.setattr(history, "readable", lambda step, actor: step.lines)


def leak_what_only_the_gms_hear(patch):
    patch.setattr(
        Outcome,
        "announce_known",
        lambda self, creatures, event: self.public.extend(event((each.name,)) for each in creatures),
    )


@pytest.mark.parametrize("plant", [leak_secret_creatures, leak_scores_in_the_log, leak_what_only_the_gms_hear])
@every_game
async def test_a_planted_leak_is_caught(tmp_path, monkeypatch, game, plant):
    plant(monkeypatch)
    first, second = await both(tmp_path, game, 0)
    assert first != second
