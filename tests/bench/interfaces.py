"""Every command, control, form and autocomplete of a game, each as something that can be timed again and again."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from bot.views.controls import Link
from tests.bench.meter import cpu, drained
from tests.bot.club import walk
from tests.catalogue import COMMANDS, FIELDS
from tests.process.host import said
from tests.sheets import dnd4e

GAMES = ("4e", "gurps", "crytures")
IMPORT = ("gm", "character import", {"file": ("a.dnd4e", dnd4e())})
END, UNDO = ("gm", "gm end", {}), ("gm", "gm undo", {})

# Commands that need more than an undo afterwards: who uses them, with what, and the commands before and after.
SPECIAL = {
    "crytures begin": ("gm", {}, [UNDO], []),
    "gm undo": ("gm", {}, [("gm", "gm settings", {"own_dice": True})], []),
    "gm recap": ("gm", {}, [END], [UNDO]),
    "gm takeover": ("bo", {}, [], [("gm", "gm takeover", {})]),
    "gm cogm": ("gm", {"user": "bo"}, [], [("gm", "gm cogm", {"user": "bo", "remove": True})]),
    "character delete": ("gm", {"name": "Brannoc"}, [IMPORT], []),
    "character join": ("ann", {"name": "Darla"}, [("gm", "gm remove", {"who": "Darla"})], [UNDO, UNDO]),
    "leave": ("bo", {}, None, None),
}


class Use(NamedTuple):
    name: str
    person: str
    build: Callable
    before: list | None = None
    after: list | None = None
    """None: undo whatever it did."""


def command(table, person, name, options):
    return getattr(table, person).command(name, **options | ({"user": table.bo} if "user" in options else {}))


def commands(game):
    for name, (options, allowed) in COMMANDS.items():
        if name.split()[0] in set(GAMES) - {game} or name.endswith(" start") or name == "character import":
            continue
        person, options, before, after = SPECIAL.get(name, ("ann" if "ann" in allowed else "gm", options, None, None))
        yield Use(f"/{name}", person, lambda table, use=(person, name, options): command(table, *use), before, after)
    for name, option, typed in [
        ("gm remove", "who", ""),
        ("gm remove", "who", "g1, or"),
        ("gm add", "character", "g"),
    ]:
        options = {"focused": option, option: typed}
        yield Use(
            f"autocomplete {option} “{typed}”", "gm", lambda table, use=("gm", name, options): command(table, *use)
        )
    if game == "4e":
        for name, options in [("4e hide", {}), ("4e attack", {"target": "Darla"})]:
            yield Use(
                f"/{name} who:gnoll", "gm", lambda t, use=("gm", name, options | {"who": "gnoll"}): command(t, *use)
            )


def undoable(host, table):
    newest = "SELECT undoable FROM step WHERE encounter = (SELECT max(id) FROM encounter WHERE channel = ?)"
    return host.query(f"{newest} ORDER BY number DESC LIMIT 1", table.channel.id)


async def controls(host, table):
    """Walk every screen from the tracker. A control keeps no state, so the same press works at any such table."""
    found, start = {}, undoable(host, table)
    waiting = [(person, table.trackers[0], data) for person in ("ann", "gm") for data in presses(table.trackers[0])]
    for person, message, data in waiting:
        link, kind = Link.parse(data["custom_id"]), 3 if "component_type" in data else 5
        name = f"{'form' if kind == 5 else 'menu' if 'values' in data else 'button'} {link.action}"
        if name in found or link.action in ("gm.undo", "character.join"):
            continue

        def build(table, person=person, kind=kind, data=data, message=message):
            return getattr(table, person).prepare(kind, data, message)

        answer = await getattr(table, person).send(build(table))
        if "✋" in said(answer):
            continue
        found[name] = Use(f"{name} (picture)" if answer.files else name, person, build)
        if undoable(host, table) != start:
            await table.gm.slash("gm undo")
        elif answer.messages:
            waiting += [(person, answer.messages[0], data) for data in presses(answer.messages[0])]
        else:
            waiting.append((person, message, filled(answer.callbacks[0]["data"])))
    return list(found.values())


def presses(message):
    for control in (part for part in walk(message) if "custom_id" in part):
        # Adding a secret creature's namesake would also send the GM a direct message, which is a third call.
        options = [each["value"] for each in control.get("options", ()) if each["value"] not in ("Shade", "Stalker")]
        chosen = {"values": options[:1]} if options else {}
        yield {"custom_id": control["custom_id"], "component_type": control["type"]} | chosen


def filled(form):
    fields = [row["component"] for row in form["components"]]
    answers = [
        {"type": field["type"], "custom_id": field["custom_id"], "value" if field["type"] == 4 else "values": value}
        for field in fields
        for value in [FIELDS.get(field["custom_id"], "2" if field["type"] == 4 else [])]
    ]
    return {"custom_id": form["custom_id"], "components": [{"type": 18, "component": answer} for answer in answers]}


async def everywhere(host, tables, steps):
    for step in steps:
        await asyncio.gather(*(getattr(table, step[0]).send(command(table, *step)) for table in tables))
    await drained(host)


async def cost(host, tables, use):
    """CPU seconds for one use, with every table making it at once."""
    await everywhere(host, tables, use.before or [])
    before, exchanges = undoable(host, tables[0]), [use.build(table) for table in tables]
    start = cpu(host)
    await asyncio.gather(*(table.gm.send(each) for table, each in zip(tables, exchanges, strict=True)))
    await drained(host)
    spent = (cpu(host) - start) / len(tables)
    assert not said(exchanges[0]).startswith(("✋", "Sorry")), (use.name, said(exchanges[0]))
    assert all(len(each.callbacks) == 1 and each.callbacks[0]["type"] != 5 for each in exchanges), use.name
    changed = undoable(host, tables[0]) != before
    await everywhere(host, tables, [UNDO] * changed if use.after is None else use.after)
    return spent
