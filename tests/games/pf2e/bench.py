"""What the benchmark plays in this game."""

from tests.kits import EVERYONE, Move

UNDER_WAY = [
    Move("gm", "pf2e hide", {"who": "orc archer, stalker, shade", "roll": 3}),
    Move("ann", "pf2e avoid-notice"),
    Move("ann", "effect add", {"name": "Fog", "perception": -1}),
]
ROUND = [Move("ann", "pf2e hide"), Move("gm", "pf2e strike", {"who": "gnoll", "target": "Darla"})]
MASS_MOVES = [
    ("pf2e hide", EVERYONE),
    ("pf2e sneak", EVERYONE),
    ("gm check", {}),
    ("pf2e seek", EVERYONE),
    ("pf2e strike", {"who": "gnoll", "target": "hero"}),
]


def sheet(party, level):
    return {"stealth": 8 + level, "perception": 5 + level * 7 % 20}
