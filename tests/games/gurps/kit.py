from rules.gurps.contest import has_committed
from rules.gurps.state import awaited
from tests.games.gurps.files import gcs
from tests.kits import DARLA, GM, PLAYERS, Kit, Move, Secret


def sheet(dice, party):
    return {"stealth": dice.choice([Secret(-20, -15), Secret(95, 100), Secret(95, 100)]), "perception": Secret(40, 44)}


def open_moves(dice, cast):
    person, who, _, known, _ = cast
    intent = dice.choice(["approach", "approach", "hold", "withdraw", "stay-behind"])
    return [
        Move(person, "gurps sneak", who | {"distance": 30, "roll": Secret(3, 18)}),
        Move(person, "gurps sneak", who | {"intent": intent, "roll": Secret(3, 18)}),
        Move(person, "gurps move", who | {"to": dice.randint(1, 35)}),
        Move(person, "gurps move", who | {"to": dice.randint(1, 20), "speed": 2}),
        Move("gm", "gurps perceive", {"who": known, "roll": Secret(3, 18)}),
        Move("gm", "gurps terrain", {"extra": dice.randint(-3, 3), "inside": dice.choice([5, 20])}),
        Move("gm", "gurps resolve"),
        Move("gm", "gurps patrol", {"to": dice.randint(1, 30)} | dice.choice([{}, {"who": known}])),
        Move("gm", "gurps set", {"who": known, "post": True}),
        Move(person, "gurps sneak", who | {"distance": 30, "along": "party", "roll": Secret(3, 18)}),
        Move(person, "gurps move", who | {"to": dice.randint(1, 29), "alone": True}),
        Move(person, "effect add", who | {"name": "Mud", "stealth": 1, "perception": 1}),
        Move("gm", "gurps set", {"who": known, "detected": False}),
    ]


def secret_moves(dice, who, known):
    return [
        ("gurps sneak", who | {"distance": 30}),
        ("gurps move", who | {"to": 9}),
        ("gurps terrain", who | {"silent": True}),
        ("gurps set", who | dice.choice([{"distance": 25}, {"post": True}])),
        ("gurps patrol", who | {"to": 1}),
    ]


async def crowd(club, panel, heroes, known, secret):
    gm, ann = club.gm, club.ann
    features = {"ground": "many-hiding-places", "screen": "out-of-sight", "silent": True, "downwind": True}
    for inside in range(1, 9):
        await gm.slash("gurps terrain", inside=inside * 100_000, extra=-inside, **features)
    await gm.submit(await gm.press(panel, "Sneak"), distance="1000000")
    await gm.slash("gurps sneak", who=secret, distance=999_999)
    await ann.press(await ann.slash("gurps sneak", who=heroes[0], distance=1_000_000), "Chart")


KIT = Kit(
    darla={"stealth": 13},
    gnoll={"perception": 11, "stealth": 12},
    under_way=(Move("ann", "gurps sneak", {"distance": 20, "roll": 11}),),
    darlas_secrets=("margin +2", "Stealth 13"),
    commands={
        "gurps terrain": ({}, GM),
        "gurps sneak": (DARLA, PLAYERS),
        "gurps move": (DARLA | {"to": 9}, PLAYERS),
        "gurps perceive": ({"who": "g1", "roll": 18}, GM),
        "gurps resolve": ({}, GM),
        "gurps patrol": ({"to": 2}, GM),
        "effect add": (DARLA | {"name": "Mud", "stealth": 2}, PLAYERS),
        "gurps set": (DARLA | {"stealth": 20}, GM),
    },
    before={"leave": [("gurps resolve", {})], "gurps patrol": [("gurps resolve", {})]},
    detours=("gurps.lift",),
    to_the_detours=(
        Move("gm", "gurps resolve"),
        Move("gm", "gurps set", {"who": "g2", "distance": 9, "detected": True}),
    ),
    sheet=sheet,
    secret_sheet=lambda dice: {"stealth": 99, "perception": 44},
    open_moves=open_moves,
    secret_moves=secret_moves,
    secret_roll=lambda who: Move("gm", "gurps sneak", {"who": who, "distance": 30}),
    largest_join={"stealth": 100, "perception": 10},
    largest_add={"stealth": 100, "perception": 10},
    crowd=crowd,
    waits_for=lambda game: [each for group in game.open_groups() if has_committed(group) for each in awaited(group)],
    file=("a.gcs", gcs(skills=[("Stealth", 15)], weights=["5 lb"])),
)
