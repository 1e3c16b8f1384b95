"""Pathfinder 2e: observed, hidden and undetected, for each observer."""

from functools import partial

from bot.games.pf2e import gm, screens, words
from bot.games.pf2e.cog import Pf2eCog
from bot.games.pf2e.help import DEMO, HELP
from bot.referee.ruleset import RuleSet, SheetKind
from bot.spotting import grid
from bot.spotting.gm import prompt
from bot.spotting.playing import SCORES
from rules.pf2e import blocks, seeking, stealth
from rules.pf2e.game import Pf2e
from rules.pf2e.state import Sheet

RULES = RuleSet(
    title="Pathfinder 2e",
    help=HELP,
    state=Pf2e,
    cog=Pf2eCog,
    party=SheetKind(Sheet),
    others=SheetKind(Sheet, no_room_for=("deception",)),
    describe=words.describe,
    stat_block=blocks.read,
    settings=(SCORES,),
    demo=DEMO,
    board=Pf2e.board,
    tracker=screens.tracker,
    standing=screens.standing,
    prompt=screens.prompt,
    attacks=screens.attacks,
    targets=screens.targets,
    gm_view=gm.view,
    gm_prompt=prompt,
    gm_rulings=gm.rulings,
    answers={"stealth": stealth.avoid_notice, "perception": seeking.seek},
    picture=partial(grid.picture, gm.LEGEND),
)
