"""D&D 5e: hiding, by the 2024 and the 2014 rules."""

from functools import partial

from bot.games.dnd5e import gm, screens, words
from bot.games.dnd5e.cog import Dnd5eCog
from bot.games.dnd5e.help import DEMO, HELP
from bot.referee.ruleset import RuleSet, SheetKind
from bot.spotting import grid
from bot.spotting.gm import rulings
from bot.spotting.playing import SCORES
from rules.dnd5e import actions, blocks
from rules.dnd5e.state import Dnd5e, Sheet

RULES = RuleSet(
    title="D&D 5e",
    help=HELP,
    state=Dnd5e,
    cog=Dnd5eCog,
    party=SheetKind(Sheet),
    others=SheetKind(Sheet),
    describe=words.describe,
    stat_block=blocks.read,
    ways_to_add=gm.FROM_THE_SRD,
    settings=(SCORES, gm.EDITION),
    demo=DEMO,
    board=screens.board,
    tracker=screens.tracker,
    standing=screens.standing,
    prompt=screens.prompt,
    attacks=screens.attacks,
    gm_view=gm.view,
    gm_prompt=gm.prompt,
    gm_rulings=rulings,
    answers={"stealth": actions.hide, "perception": actions.search},
    picture=partial(grid.picture, grid.margins(Dnd5e.chance_to_spot)),
)
