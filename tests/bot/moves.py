"""Random moves for all three games, whose verdicts do not depend on small differences in the secrets.

A number is a `Secret`: it lies in a band so far from the others that any value of the band gives the same verdict.
"""

from typing import NamedTuple

from rules.games import roster_of

NAMES = ["Darla", "Tor", "Gnoll", "Gnoll 2", "Gnoll A", "Stalker", "Stalker 1", "Owl"]
TYPED = [*NAMES, "g", "g1", "ga", "g1-3", "s", "gnoll a-b", "d, g1", "o"]
COVERS = ["none", "cover", "concealment", "superior-cover", "total-concealment"]


class Secret(NamedTuple):
    low: int
    high: int


class Move(NamedTuple):
    person: str
    command: str
    options: dict


def sheet(game, dice, party):
    if game == "4e":
        return {"stealth": dice.choice([Secret(-20, -17), Secret(70, 73)]), "perception": Secret(20, 23)}
    if game == "gurps":
        return {
            "stealth": dice.choice([Secret(-20, -15), Secret(95, 100), Secret(95, 100)]),
            "perception": Secret(40, 44),
        }
    if party:
        return {"agility": 3, "reflexes": 2, "legerdemain": 1, "sense": Secret(1, 5), "stealth": Secret(1, 5)}
    return {"awareness": Secret(3, 8)}


def opening(game, dice):
    return [
        Move("gm", f"{game} start", {}),
        Move("gm", f"{game} add", {"name": "Gnoll", "count": 2, **sheet(game, dice, False)}),
        Move("ann", f"{game} join", {"name": "Darla", **sheet(game, dice, True)}),
        Move("bo", f"{game} join", {"name": "Tor", **sheet(game, dice, True)}),
        *[Move("gm", "crytures begin", {})] * (game == "crytures"),
    ]


def some_name(dice, state, secret):
    return dice.choice([each.name for each in roster_of(state).creatures if each.secret == secret] or ["Nobody"])


def open_move(game, dice, state):
    """One that could be made whether or not there are secret creatures."""
    known, other = some_name(dice, state, False), some_name(dice, state, False)
    person = dice.choice(["ann", "bo", "gm"])
    who = {"who": known} if person == "gm" else dice.choice([{}, {}, {}, {}, {"who": dice.choice(TYPED)}])
    target = {"target": other if person == "gm" or dice.random() < 0.7 else dice.choice(TYPED)}
    player = dice.choice(["ann", "bo"])
    anywhere = [
        Move(player, f"{game} join", {"name": dice.choice(NAMES), **sheet(game, dice, True)}),
        Move(
            "gm", f"{game} add", {"name": dice.choice(NAMES), "count": dice.randint(1, 2), **sheet(game, dice, False)}
        ),
        Move("gm", "gm remove", {"who": known}),
        Move(player, "leave", {"who": dice.choice(TYPED)}),
        Move("gm", "gm undo", {}),
        Move("gm", "gm undo", {}),
    ]
    if game == "4e":
        own = [
            Move(person, "4e hide", who | {"roll": Secret(1, 20), "moved": dice.randint(0, 4)}),
            Move(person, "4e hide", who | {"cover": dice.choice(COVERS)}),
            Move(person, "4e perceive", who | {"roll": Secret(1, 20)}),
            Move(person, "4e attack", who | target | {"kind": dice.choice(["melee", "area", "magic-missile"])}),
            Move(person, "4e opportunity", who | target),
            Move(person, dice.choice(["4e passive", "4e unhide"]), who),
            Move("gm", "4e cover", {"cover": dice.choice(COVERS), "who": known, "against": other}),
            Move("gm", *dice.choice([("4e scene", {}), ("4e set", {"who": known, "aware": Secret(25, 40)})])),
        ]
    elif game == "gurps":
        intent = dice.choice(["approach", "approach", "hold", "withdraw", "stay-behind"])
        own = [
            Move(person, "gurps sneak", who | {"distance": 30, "roll": Secret(3, 18)}),
            Move(person, "gurps sneak", who | {"intent": intent, "roll": Secret(3, 18)}),
            Move(person, "gurps move", who | {"to": dice.randint(1, 35)}),
            Move(person, "gurps move", who | {"to": dice.randint(1, 20), "speed": 2}),
            Move("gm", "gurps perceive", {"who": known, "roll": Secret(3, 18)}),
            Move("gm", "gurps terrain", {"extra": dice.randint(-3, 3), "inside": dice.choice([5, 20])}),
            Move("gm", "gurps resolve", {}),
            Move("gm", "gurps set", {"who": known, "detected": False}),
        ]
    else:
        end = dice.choice([{}, {"end": "cover"}, {"end": "obscured"}])
        own = [
            Move(person, "crytures move", end | {"spaces": 2}),
            Move(person, "crytures distract", end),
            Move(person, "crytures freeze", who | end),
            Move(person, "crytures attack", target | {"result": "miss"}),
            Move(person, "crytures end-turn", {"position": dice.choice(["cover", "cover", "exposed"])}),
            Move("gm", "crytures next", {}),
            Move("gm", "crytures set", {"state": dice.choice(["unaware", "alert"])}),
            Move("gm", "crytures set", {"who": known, "initiative": dice.randint(1, 70)}),
        ]
    return dice.choice(own if dice.random() < 0.75 else anywhere)


def secret_move(game, dice, state):
    """One that involves a secret creature, and does not reveal it."""
    who = {"who": some_name(dice, state, True)}
    if who["who"] == "Nobody" or dice.random() < 0.25:
        numbers = {"stealth": 99, "perception": 44} if game == "gurps" else sheet(game, dice, False)
        return Move(
            "gm", f"{game} add", {"name": dice.choice(NAMES), "count": dice.randint(1, 2), "secret": True, **numbers}
        )
    known = some_name(dice, state, False)
    moves = {
        "4e": [
            ("4e hide", who),
            ("4e perceive", who),
            ("4e cover", {"cover": dice.choice(COVERS), "who": known, "against": who["who"]}),
            ("4e cover", {"cover": dice.choice(COVERS), "against": known} | who),
            ("4e set", who | {"hidden": 9}),
        ],
        "gurps": [
            ("gurps sneak", who | {"distance": 30}),
            ("gurps move", who | {"to": 9}),
            ("gurps terrain", who | {"silent": True}),
            ("gurps set", who | {"distance": 25}),
        ],
        "crytures": [("crytures set", who | {"initiative": dice.randint(1, 70)})] * 3,
    }
    return Move("gm", *dice.choice([*moves[game], ("gm remove", who)]))


async def make(club, move, secrets):
    """Play a move, drawing its secret numbers from `secrets`."""
    options = {
        key: secrets.randint(*value) if isinstance(value, Secret) else value for key, value in move.options.items()
    }
    return await getattr(club, move.person).slash(move.command, **options)
