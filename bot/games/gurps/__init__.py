"""GURPS: how close can you sneak?"""

from bot.games.gurps import gm, rulings, screens, tracker, words
from bot.games.gurps.cog import GurpsCog
from bot.games.gurps.help import DEMO, HELP
from bot.referee.ruleset import RuleSet, SheetKind
from rules.core.questions import questions
from rules.core.reading import FileKind
from rules.gurps import reader
from rules.gurps.game import Gurps
from rules.gurps.state import Figure, Sheet, character_sheet, observer_sheet

RULES = RuleSet(
    title="GURPS",
    help=HELP,
    state=Gurps,
    cog=GurpsCog,
    party=SheetKind(Sheet, character_sheet),
    others=SheetKind(Sheet, observer_sheet, placing=questions(Figure)),
    describe=words.describe,
    file=FileKind(".gcs", "GURPS Character Sheet", reader.read, lacks=("smell",)),
    demo=DEMO,
    board=Gurps.board,
    tracker=tracker.tracker,
    standing=screens.standing,
    prompt=screens.prompt,
    gm_view=gm.view,
    gm_prompt=rulings.prompt,
    gm_rulings=rulings.for_creatures,
    picture=gm.picture,
)
