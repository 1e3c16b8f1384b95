"""However a game has come to wait, whoever it waits for has been told, and has a button that moves it on."""

import random
import re

import pytest

from tests.bot.moves import make, open_move, opening
from tests.bot.test_everyone import tag, use
from tests.games import FOLDERS, KITS

SKIPPED = {
    "gm undo",
    "gm assign",
    "gm remove",
    "leave",
    "prep load",
    "prep save",
    "gurps join",
    "gm range",
    "gm rename",
}
"""They would take away a ping's reason, or the players, too often for play to wait."""
ASIDE = {"log", "more", "leave.ask", "home", "me", "aim", "choose", "gurps.chart"}


async def moves_play_on(club, game, person, shown, depth=2):
    """Whether some button of the game's own takes a step. The step is then undone."""
    before = await club.encounter()
    for control in shown.controls:
        if tag(control).startswith(FOLDERS[game]) and tag(control) not in ASIDE:
            answer = await use(person, shown, control, game)
            if (await club.encounter()).steps > before.steps:
                await club.gm.slash("gm undo")
                return True
            if depth and not answer.refused and await moves_play_on(club, game, person, answer, depth - 1):
                return True
    return False


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", [game for game, kit in KITS.items() if kit.waits_for])
async def test_whoever_is_waited_for_has_been_told_and_can_go_on(club, game, seed):
    dice, told, checked = random.Random(f"{game}{seed}"), {}, 0
    people = {person.id: person for person in (club.gm, club.ann, club.bo)}
    club.face = 6
    for move in opening(game, dice):
        answer = await make(club, move, dice)
    await club.gm.slash(f"{game} add", name="Guard", count=9, **KITS[game].gnoll)
    for person, name in ((club.ann, "Darla"), (club.bo, "Tor")):
        await person.slash(f"{game} join", name=name, **KITS[game].largest_join)
    for _ in range(160):
        encounter, state = await club.encounter(), (await club.snapshot()).game
        # A ping counts for one contest, or for one turn.
        for person, name in ((club.ann, "Darla"), (club.bo, "Tor")):
            if re.search(f"{name} (reaches|holds|ends the turn)", answer.heard):
                told.pop(person.id, None)
        for message in answer.announcements:
            told |= dict.fromkeys(message.pinged, message)
        # A GM who acted is not pinged, since their reply leads to the same buttons.
        if move.person == "gm" and not answer.refused:
            told[club.gm.id] = None
        for creature in KITS[game].waits_for(state):
            user = club.gm.id if not creature or creature.owner is None else encounter.seats[creature.owner].user
            assert user in told, answer.heard
            shown = told[user] or await club.gm.tap("GM")
            if not told[user] and creature and creature.name in shown.labels:
                shown = await club.gm.press(shown, creature.name)
            assert await moves_play_on(club, game, people[user], shown), shown.text
            checked += 1
        while (move := open_move(game, dice, state)).command in SKIPPED:
            continue
        answer = await make(club, move, dice)
    assert checked > 3
