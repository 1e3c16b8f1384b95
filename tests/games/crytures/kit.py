from tests.kits import DARLA, GM, PLAYERS, Kit, Move, Secret


def sheet(dice, party):
    if party:
        return {"agility": 3, "reflexes": 2, "legerdemain": 1, "sense": Secret(1, 5), "stealth": Secret(1, 5)}
    return {"awareness": Secret(3, 8)}


def open_moves(dice, cast):
    person, who, target, known, _ = cast
    end = dice.choice([{}, {"end": "cover"}, {"end": "obscured"}])
    return [
        Move(person, "crytures move", end | {"spaces": 2}),
        Move(person, "crytures distract", end),
        Move(person, "crytures freeze", who | end),
        Move(person, "crytures attack", target | {"result": "miss"}),
        Move(person, "crytures end-turn", {"position": dice.choice(["cover", "cover", "exposed"])}),
        Move("gm", "crytures next"),
        Move("gm", "crytures set", {"state": dice.choice(["unaware", "alert"])}),
        Move("gm", "crytures set", {"who": known, "initiative": dice.randint(1, 70)}),
    ]


def secret_moves(dice, who, known):
    # Copies share a place in the order, so an Assassin's Initiative would move those that have been revealed.
    value = {"awareness": 5} if "Assassin" in who["who"] else {"initiative": dice.randint(1, 70)}
    return [("crytures set", who | value)] * 3


async def crowd(club, panel, heroes, known, secret):
    await club.gm.slash("crytures begin")
    await club.ann.tap("Move", "25 spaces")
    await club.ann.slash("crytures distract", direction="*" * 100, item="_" * 100, end="exposed")
    await club.ann.tap("Attack")


KIT = Kit(
    darla={"agility": 3, "sense": 2, "reflexes": 2, "stealth": 2, "legerdemain": 2},
    gnoll={"awareness": 4},
    begin=(Move("gm", "crytures begin"),),
    under_way=(),
    darlas_secrets=("Initiative 28", "Agility 3"),
    commands={
        "crytures begin": ({}, GM),
        "crytures move": (DARLA | {"spaces": 1}, PLAYERS),
        "crytures distract": (DARLA, PLAYERS),
        "crytures freeze": (DARLA, PLAYERS),
        "crytures attack": (DARLA | {"target": "g1", "result": "hit"}, PLAYERS),
        "crytures end-turn": (DARLA | {"position": "cover"}, PLAYERS),
        "crytures next": ({}, GM),
        "crytures set": ({"state": "alert"}, GM),
    },
    before={"crytures begin": [("gm undo", {})] * 3},
    detours=("crytures.turn",),
    answers={"agility": "1 1", "reflexes": "1 1 1"},
    sheet=sheet,
    open_moves=open_moves,
    secret_moves=secret_moves,
    secret_roll=lambda who: Move("gm", "crytures set", {"state": "alert"}),
    largest_join={"agility": 20, "sense": 20, "reflexes": 20, "stealth": 20, "legerdemain": 20, "speed": 25},
    largest_add={"awareness": 30},
    crowd=crowd,
    waits_for=lambda game: game.current()[:1] or [None],
)
