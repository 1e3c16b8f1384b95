from tests.games.dnd4e.blocks import EARLY
from tests.games.dnd4e.files import dnd4e
from tests.kits import DARLA, GM, PLAYERS, Kit, Move, Secret
from tests.spotting import COMMANDS, LIGHTS, SETTINGS, spotting_moves

COVERS = ["none", "cover", "concealment", "superior-cover", "total-concealment"]


def sheet(dice, party):
    numbers = {"stealth": dice.choice([Secret(-20, -17), Secret(70, 73)]), "perception": Secret(20, 23)}
    return numbers | dice.choice([{}, {"senses": "low-light"}, {"senses": "darkvision, tremorsense 5", "swift": True}])


def open_moves(dice, cast):
    person, who, target, known, other = cast
    return [
        Move(person, "4e hide", who | {"roll": Secret(1, 20), "moved": dice.randint(0, 4)}),
        Move(person, "4e hide", who | {"cover": dice.choice(COVERS)}),
        Move(person, "4e perceive", who | {"roll": Secret(1, 20)}),
        Move(person, "4e attack", who | target | {"kind": dice.choice(["melee", "area", "magic-missile"])}),
        Move(person, "4e opportunity", who | target | {"stay_hidden": dice.random() < 0.5}),
        Move(person, dice.choice(["4e hide", "4e perceive"]), who | {"best": True}),
        Move(person, "4e cover", who | {"light": dice.choice(LIGHTS), "invisible": dice.random() < 0.3}),
        *spotting_moves(dice, cast),
        Move("gm", "4e cover", {"who": known, "against": other, "lift": True}),
        Move(person, dice.choice(["4e passive", "4e unhide"]), who),
        Move("gm", "4e cover", {"cover": dice.choice(COVERS), "who": known, "against": other}),
        Move(
            "gm",
            *dice.choice(
                [("4e scene", {"light": dice.choice(LIGHTS)}), ("4e set", {"who": known, "aware": Secret(25, 40)})]
            ),
        ),
    ]


def secret_moves(dice, who, known):
    return [
        ("4e hide", who),
        ("4e perceive", who),
        ("4e cover", {"cover": dice.choice(COVERS), "who": known, "against": who["who"]}),
        ("4e cover", {"cover": dice.choice(COVERS), "against": known} | who),
        ("4e set", who | {"hidden": 9}),
        ("4e cover", who | {"light": dice.choice(LIGHTS), "invisible": True}),
        ("effect add", who | {"name": "Fog", "stealth": 2, "perception": -1}),
        ("gm check", who),
    ]


async def crowd(club, panel, heroes, known, secret):
    gm, ann = club.gm, club.ann
    await gm.press(await gm.press(panel, "Hide"), "Hide")
    await gm.slash("4e hide", who=f"{known}, {secret}")
    await gm.slash("4e perceive", who=f"{known}, {secret}")
    await gm.slash("4e cover", who=heroes[0], cover="cover", against=known)
    choosing = await ann.press(await ann.press(await ann.tap("Attack"), heroes[0]), "Other targets…")
    await ann.press(await ann.press(await ann.tick_all(choosing), "Done"), "Area")
    await gm.slash("4e attack", who=known, target=", ".join(heroes[-15:]))


KIT = Kit(
    start={"cover": "concealment"},
    darla={"stealth": 11, "perception": 2},
    gnoll={"stealth": 5, "perception": 6},
    under_way=(
        Move("ann", "4e perceive"),
        Move("ann", "4e hide", {"roll": 13}),
        Move("ann", "effect add", {"name": "Fog", "perception": -1}),
        Move("gm", "gm call", {"roll": "perception"}),
    ),
    answers={"senses": "darkvision", "total": "", "passive": ""},
    darlas_secrets=("HIDDEN 24", "Stealth +11"),
    to_the_detours=(Move("gm", "4e unhide", DARLA),),
    settings=SETTINGS,
    commands=COMMANDS
    | {
        "4e hide": (DARLA, PLAYERS),
        "4e perceive": (DARLA, PLAYERS),
        "4e passive": (DARLA, PLAYERS),
        "4e attack": (DARLA | {"target": "g1"}, PLAYERS),
        "4e opportunity": (DARLA | {"target": "g1"}, PLAYERS),
        "4e cover": (DARLA | {"cover": "cover"}, PLAYERS),
        "4e unhide": (DARLA, PLAYERS),
        "4e set": (DARLA | {"hidden": 5}, GM),
        "4e scene": ({}, GM),
    },
    sheet=sheet,
    open_moves=open_moves,
    secret_moves=secret_moves,
    secret_roll=lambda who: Move("gm", "4e hide", {"who": who}),
    largest_join={"stealth": 80, "perception": 80},
    largest_add={"stealth": 80, "perception": 80},
    crowd=crowd,
    stat_block=EARLY,
    file=("a.dnd4e", dnd4e("Wren")),
)
