"""The dearest commands that the limits allow: 200 creatures, no two batches alike, all acting at once."""

import random

from tests.bench.meter import drained
from tests.catalogue import CHARACTER

EVERYONE = {"who": "hero, gnoll, shade"}
MASS_MOVES = {
    "4e": [
        ("4e hide", EVERYONE),
        ("4e perceive", EVERYONE),
        ("4e attack", {"who": "gnoll", "target": "hero"}),
        ("gm remove", {"who": ",".join(f"{base}{n}-{n + 1}" for base in "gh" for n in range(1, 50, 2))}),
        ("gm reveal", {"who": "shade"}),
    ],
    "gurps": [
        *(("gurps terrain", {"inside": 10 * n, "extra": -n}) for n in range(1, 9)),
        ("gurps sneak", {"who": "hero", "distance": 200}),
        ("gurps move", {"who": "hero", "to": 1}),
    ],
    "crytures": [("crytures begin", {}), ("crytures set", {"state": "aware"})],
}


async def seat_crowd(host, game):
    """Fifty heroes, fifty gnolls and a hundred secret shades."""
    table, dice = host.table(), random.Random(1)

    def sheet(party):
        if game == "crytures":
            return CHARACTER | {"agility": dice.randint(1, 20)} if party else {"awareness": dice.randint(1, 20)}
        return {"stealth": dice.randint(8, 25), "perception": dice.randint(5, 25)}

    await table.gm.slash(f"{game} start")
    for number in range(1, 51):
        await table.ann.slash(f"{game} join", **sheet(party=True) | {"name": f"Hero {number}"})
        await table.gm.slash(f"{game} add", name=f"Gnoll {number}", **sheet(party=False))
        await table.gm.slash(f"{game} add", name="Shade", count=2, secret=True, **sheet(party=False))
        await drained(host)
    return table
