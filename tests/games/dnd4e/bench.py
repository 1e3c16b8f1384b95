"""What the benchmark plays in this game."""

from tests.kits import EVERYONE, Move

UNDER_WAY = [
    Move("gm", "4e hide", {"who": "orc archer, stalker, shade", "roll": 3}),
    Move("ann", "4e perceive"),
    Move("ann", "4e hide"),
    Move("ann", "effect add", {"name": "Fog", "perception": -1}),
]
ROUND = [Move("ann", "4e hide"), Move("gm", "4e attack", {"who": "gnoll", "target": "Darla"})]
MASS_MOVES = [
    ("4e hide", EVERYONE),
    ("gm check", {}),
    ("4e perceive", EVERYONE),
    ("4e attack", {"who": "gnoll", "target": "hero"}),
    ("gm remove", {"who": ",".join(f"{base}{n}-{n + 1}" for base in "gh" for n in range(1, 50, 2))}),
    ("gm reveal", {"who": "shade"}),
]


def sheet(party, level):
    return {"stealth": 8 + level, "perception": 5 + level * 7 % 20}
