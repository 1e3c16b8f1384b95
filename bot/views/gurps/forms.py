"""The forms of GURPS."""

from bot.views.controls import Field, Form, Link
from bot.views.desk import COUNT, NAME
from bot.views.text import words
from rules.actor import Actor
from rules.gurps.state import Gurps
from rules.gurps.terrain import GROUND, SCREEN

GROUNDS = {words(ground).capitalize(): ground for ground in GROUND}
SCREENS = {words(screen).capitalize(): screen for screen in SCREEN}
JOIN = Form(
    "Join the encounter",
    Link("gurps.join"),
    (
        NAME,
        Field("stealth", "Stealth, before encumbrance", "Empty if untrained", required=False),
        Field("perception", "Perception", "Your IQ, else 10", required=False),
        Field("encumbrance", "Encumbrance level, 0 to 4", "0", required=False),
        Field("attributes", "DX and IQ, if untrained", "12 10", required=False),
    ),
)
ADD = Form(
    "Add creatures",
    Link("gurps.add"),
    (
        NAME,
        Field("perception", "Perception", "11"),
        Field("stealth", "Stealth, if it sneaks", required=False),
        COUNT,
        Field("smell", "Senses", required=False, options=("Discriminatory Smell",)),
    ),
)
_TERRAIN_FORM = Form(
    "Describe one stretch",
    Link("gurps.terrain"),
    (
        Field("ground", "Ground", "Ordinary", options=tuple(GROUNDS)),
        Field("screen", "Screen", "None", options=tuple(SCREENS)),
        Field("air", "Sound and wind", required=False, options=("Silent", "Downwind")),
        Field("extra", "Any other modifier", "0", required=False),
        Field("inside", "Only closer than, in yards", "Empty for the outer stretch", required=False),
    ),
)


def terrain_form(game: Gurps, actor: Actor) -> Form:
    actor.require_gm("set the terrain")
    return _TERRAIN_FORM


def distance_form(intent: str, who: str) -> Form:
    field = Field("distance", "Yards to the nearest observer", "20")
    return Form("Where do you start?", Link("gurps.placed", intent, who=who), (field,))


def move_form(link: Link) -> Form:
    speed = Field("speed", "Yards a second (−1 for each above 1)", "1", required=False)
    return Form("Commit to a move", link._replace(action="gurps.moved"), (Field("to", "Move to, in yards"), speed))
