"""D&D 4e: HIDDEN against AWARE."""

from functools import partial

from bot.games.dnd4e import gm, screens, words
from bot.games.dnd4e.cog import Dnd4eCog
from bot.games.dnd4e.help import DEMO, HELP
from bot.referee.ruleset import RuleSet, SheetKind
from bot.spotting import grid
from bot.spotting.gm import prompt, rulings
from bot.spotting.playing import SCORES
from rules.core.reading import FileKind
from rules.dnd4e import actions, blocks, reader
from rules.dnd4e.state import Dnd4e, Sheet

RULES = RuleSet(
    title="D&D 4e",
    help=HELP,
    state=Dnd4e,
    cog=Dnd4eCog,
    party=SheetKind(Sheet),
    others=SheetKind(Sheet),
    describe=words.describe,
    file=FileKind(".dnd4e", "the 4e Character Builder", reader.read, lacks=("swift",)),
    stat_block=blocks.read,
    settings=(SCORES,),
    demo=DEMO,
    board=Dnd4e.board,
    tracker=screens.tracker,
    standing=screens.standing,
    prompt=screens.prompt,
    attacks=screens.attacks,
    gm_view=gm.view,
    gm_prompt=prompt,
    gm_rulings=rulings,
    answers={"stealth": actions.hide, "perception": actions.perceive},
    picture=partial(grid.picture, grid.margins(Dnd4e.chance_to_spot)),
)
