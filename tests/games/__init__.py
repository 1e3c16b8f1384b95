"""The kit of every game in the bot's list."""

from importlib import import_module

import pytest

from bot.games import GAMES

FOLDERS = {rules.key: rules.cog.__module__.split(".")[2] for rules in GAMES}
KITS = {game: import_module(f"{__name__}.{folder}.kit").KIT for game, folder in FOLDERS.items()}

every_game = pytest.mark.parametrize("game", KITS)
in_d20_games = pytest.mark.parametrize("game", [game for game in ("4e", "5e", "pf2e") if game in KITS])


def played_in(*games):
    """For a test of shared code that needs some game's real moves to drive it."""
    return pytest.mark.skipif(not set(games) <= set(KITS), reason=f"it is played in {', '.join(games)}")
