"""The benchmark: python -m tests.bench [PART ...]

It drives the real process through the loopback stand-in, with the yardsticks interleaved in the same run.
"""

import argparse
import asyncio
import gc
import statistics
import time
from collections import Counter
from functools import partial
from typing import NamedTuple

import uvloop

from tests.bench.crowds import MASS_MOVES, seat_crowd
from tests.bench.interfaces import GAMES, commands, controls, cost
from tests.bench.meter import Run, busy, cpu, drained, hide, megabytes, running, seat, seat_many
from tests.process.host import said
from tests.sheets import dnd4e, gcs

GNOLLS = {"name": "Gnoll", "stealth": 1, "perception": 1, "count": 12}


class Row(NamedTuple):
    floors: float
    small: float
    large: float
    name: str


def micro(seconds):
    return f"{seconds * 1e6:,.0f} µs"


def milli(seconds):
    return f"{seconds * 1e3:.1f} ms"


async def duel(ours, theirs, rounds):
    """Two hosts take short turns, so that the machine's drift falls on both. Each is charged all the CPU it used."""
    before, seconds = {host: cpu(host) for host, *_ in (ours, theirs)}, Counter()
    for _ in range(rounds):
        for host, tables, each in (ours, theirs):
            seconds[host] += len(tables) * each / (await busy(host, tables, each)).rate
    return [
        Run((cpu(host) - before[host]) / count, count / seconds[host])
        for host, tables, each in (ours, theirs)
        for count in [rounds * len(tables) * each]
    ]


async def headline():
    """`/4e hide` in 64 channels of 12 creatures."""
    duels = {"floor": [], "usual": [], "tuned": []}
    # A process keeps a luck of its own, of a few percent, so each pass has fresh ones.
    for _ in range(5):
        async with running() as footpad:
            tables = await seat_many(footpad, 64, "4e")
            await busy(footpad, tables, 10)
            footpad.discord.calls.clear()
            for which, each, rounds in (("floor", 10, 30), ("usual", 2, 5), ("tuned", 10, 10)):
                async with running(which) as other:
                    theirs = [other.table() for _ in range(64)]
                    await busy(other, theirs, each)
                    duels[which].append(await duel((footpad, tables, 10), (other, theirs, each), rounds))
    for which, passes in duels.items():
        passes.sort(key=lambda pair: pair[0].cpu / pair[1].cpu)
        ours, theirs = passes[len(passes) // 2]
        print(f"  {which}: {micro(theirs.cpu)} a command, {theirs.rate:,.0f} a second")
        print(f"    Footpad: {micro(ours.cpu)} a command, {ours.rate:,.0f} a second")
        print("    times the CPU: ", *(f"{ours.cpu / theirs.cpu:.2f}" for ours, theirs in passes))
        print("    times the rate:", *(f"{ours.rate / theirs.rate:.2f}" for ours, theirs in passes))
    calls = footpad.discord.calls
    print("  Calls for each reply:", {name: round(count / calls["callback"], 3) for name, count in calls.items()})


async def quiet():
    """`/4e hide`, one command at a time, and each with its own look at the tracker."""
    async with running() as footpad, running("floor") as floor:
        tables = {footpad: await seat_many(footpad, 8, "4e"), floor: [floor.table() for _ in range(8)]}
        before, waits = {host: cpu(host) for host in tables}, {host: [] for host in tables}
        for number in range(160):
            for host in tables:
                start = time.perf_counter()
                await hide(tables[host][number % 8])
                waits[host].append(time.perf_counter() - start)
                await asyncio.sleep(0.14)
        spent = {host: (cpu(host) - before[host]) / 160 for host in tables}
        for name, host in (("floor", floor), ("Footpad", footpad)):
            print(f"  {name}: {milli(spent[host])} of CPU, and announced after {milli(statistics.median(waits[host]))}")
        print(f"  times the CPU: {spent[footpad] / spent[floor]:.2f}")


async def interfaces():
    """Every command, control and autocomplete, against the floor, at 12 and at 196 creatures."""
    async with running() as footpad, running("floor") as floor:
        floors = [floor.table() for _ in range(32)]
        await busy(floor, floors, 10)

        async def in_floors(measure, rounds):
            """The median of the rounds, each set against the round of the floor just before it."""
            pairs = [((await busy(floor, floors, 2)).cpu, await measure()) for _ in range(rounds)]
            return statistics.median(ours / theirs for theirs, ours in pairs), statistics.median(dict(pairs).values())

        rows = []
        for game in GAMES:
            small = await seat_many(footpad, 32, game)
            # Places are left on each side, so that joining and adding are not refused.
            large = await seat_many(footpad, 8, game, known=98, secret=98, players=8)
            for use in [*commands(game), *await controls(footpad, large[-1])]:
                ratio, spent = await in_floors(partial(cost, footpad, small, use), 9)
                # The worst of so many short measures is mostly the unluckiest, so the dear ones get a long one instead.
                if ratio > 2 and "picture" not in use.name:
                    ratio, spent = await in_floors(partial(cost, footpad, small, use), 61)
                crowded = statistics.median([await cost(footpad, large, use) for _ in range(3)])
                rows.append(Row(ratio, spent, crowded, f"{game}: {use.name}"))
        print("  floors at 12    at 12   at 196")
        for row in sorted(rows, reverse=True):
            print(f"  {row.floors:12.2f} {milli(row.small):>8} {milli(row.large):>8}   {row.name}")
        plain = [row for row in rows if "picture" not in row.name]
        ratios = [row.floors for row in plain]
        print(f"  {len(plain)} uses without pictures: median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}")
        print(f"  worst growth, for a roster 16 times as large: {max(row.large / row.small for row in plain):.1f}")


async def trackers():
    """Commands that make more calls to Discord than the floor's two, until the last of them."""
    async with running() as footpad, running("floor") as floor:
        floors = [floor.table() for _ in range(32)]
        await busy(floor, floors, 10)
        ratios = {"4e start": [], "4e add": []}
        for _ in range(15):
            tables = [footpad.table() for _ in range(32)]
            for name, options in zip(ratios, ({}, GNOLLS), strict=True):
                unit, start = (await busy(floor, floors, 2)).cpu, cpu(footpad)
                await asyncio.gather(*(table.gm.slash(name, **options) for table in tables))
                await asyncio.sleep(2.2)
                ratios[name].append((cpu(footpad) - start) / len(tables) / unit)
        for name, rounds in ratios.items():
            print(f"  /{name}, with a tracker post or edit of its own: {statistics.median(rounds):.2f} floors")


async def stalls():
    """The longest wait of another table, which bounds how long the loop is held: large rosters, and imports."""
    async with running() as footpad:
        # A pause of this process's collector would be taken for one of the bot's.
        gc.disable()
        longest, bystander = {}, footpad.table().bo

        async def watched(name, doing):
            task = asyncio.ensure_future(doing)
            while not task.done():
                start = time.perf_counter()
                await bystander.slash("help", topic="gm")
                longest[name] = max(longest.get(name, 0), time.perf_counter() - start)
                await asyncio.sleep(0.001)
            return await task

        for game in GAMES:
            [table] = await seat_many(footpad, 1, game, known=98, secret=98, players=8)
            for use in [*commands(game), *await controls(footpad, table)]:
                for _ in range(2):
                    await watched(f"{game}: {use.name}", cost(footpad, [table], use))
        for game, moves in MASS_MOVES.items():
            table = await seat_crowd(footpad, game)
            for name, options in moves:
                for again in (True, True, False):
                    answer = said(await watched(f"crowd: /{name}", table.gm.slash(name, **options)))
                    assert "✋" not in answer, answer
                    await drained(footpad)
                    if again:
                        await table.gm.slash("gm undo")
        # As dense in tags as the Builder's own files, at about 100 bytes each.
        rule = b'<Rule name="Feat" type="Power" id="1463bba0"><part name="Text">%s</part></Rule>\n' % (
            b"Some words. " * 10
        )
        rules = rule * 2020
        traits = [{"name": "Trait", "notes": "Some words. " * 4, "calc": {"points": 5}}] * 3400
        for file in (("a.dnd4e", dnd4e().replace(b"</D20", rules + b"</D20")), ("a.gcs", gcs(traits=traits))):
            await watched(f"import {file[0]}", table.ann.slash("character import", file=file))
            start = cpu(footpad)
            for _ in range(5):
                await table.ann.slash("character import", file=file)
            print(f"  import of a {len(file[1]) // 1000} kB {file[0][1:]}: {milli((cpu(footpad) - start) / 5)} of CPU")
        gc.enable()
        for name, held in sorted(longest.items(), key=lambda item: -item[1])[:8]:
            print(f"  another table waited {milli(held)}: {name}")


async def ageing():
    """A long encounter, a large database, and the disk."""
    async with running() as young, running() as old:
        fresh, worn = await seat_many(young, 16, "4e"), await seat_many(old, 16, "4e")
        await busy(old, worn, 5000, at_once=16)
        for _ in range(10_000 // 100):
            await asyncio.gather(*(old.table().gm.slash("4e start") for _ in range(100)))
        await asyncio.sleep(3)
        for name, host in (("16", young), ("10,016", old)):
            await host.stop()
            await host.start()
            await asyncio.sleep(3)
            print(f"  start-up with {name} encounters: {cpu(host):.2f} s of CPU, {megabytes(host):.0f} MB")
        pairs = [
            [(await busy(host, tables, 40, 16)).cpu for host, tables in ((young, fresh), (old, worn))] for _ in range(9)
        ]
        ratio = statistics.median(late / early for early, late in pairs)
        print(f"  past the 5,000th action, among 10,000 encounters: {ratio:.2f} of an early action's CPU")
    turns = {
        "4e": [("ann", "4e hide", {}), ("gm", "4e attack", {"who": "gnoll", "target": "Darla"})],
        "gurps": [("gm", "gurps resolve", {}), ("gm", "gurps sneak", {"who": "Darla", "distance": 5000})],
        "crytures": [("gm", "crytures next", {})],
    }
    for game, steps in turns.items():
        async with running() as host:
            table = await seat(host, game)
            for person, name, options in (steps * 500)[:500]:
                await getattr(table, person).slash(name, **options)
                await drained(host)
            [(stored,)] = host.query("SELECT count(*) FROM step")
            await host.stop()
            print(f"  {game}: {host.database.stat().st_size / 1e6:.2f} MB on disk for {stored} actions")


async def memory():
    """200,000 actions across 5,000 channels."""
    async with running() as footpad, running("floor") as floor:
        tables = {footpad: [], floor: [floor.table() for _ in range(5000)]}
        for _ in range(10):
            tables[footpad] += await seat_many(footpad, 500, "4e", players=1)
            # Setting up so fast leaves discord.py with thousands of rate-limit buckets, which the floor never has.
            await footpad.stop()
            await footpad.start()
        for done in range(40_000, 200_001, 40_000):
            for host in tables:
                await busy(host, tables[host], 8)
            ours, theirs = megabytes(footpad), megabytes(floor)
            print(f"  after {done:7,}: {ours:.1f} MB, against the floor's {theirs:.1f}: {ours / theirs:.2f}")


async def main():
    parts = {part.__name__: part for part in (headline, quiet, interfaces, trackers, stalls, ageing, memory)}
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all unless given")
    for name in parser.parse_args().parts or parts:
        print(f"{name}: {parts[name].__doc__}", flush=True)
        start = time.monotonic()
        await parts[name]()
        print(f"  ({time.monotonic() - start:.0f} s)", flush=True)


uvloop.run(main())
