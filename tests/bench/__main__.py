"""The benchmark: python -m tests.bench [PART ...]

It drives the real process through the loopback stand-in, with the yardsticks interleaved in the same run.
"""

import argparse
import asyncio
import gc
import statistics
import time

import uvloop

from tests.bench.interfaces import GAMES, commands, controls, cost
from tests.bench.meter import busy, cpu, drained, hide, megabytes, running, seat, seat_many
from tests.sheets import dnd4e, gcs

ROUNDS, EACH = 15, 40


def micro(seconds):
    return f"{seconds * 1e6:,.0f} µs"


def milli(seconds):
    return f"{seconds * 1e3:.1f} ms"


def median(runs, field):
    return statistics.median(getattr(run, field) for run in runs)


async def headline():
    """`/4e hide` in 64 channels of 12 creatures."""
    async with running() as footpad, running("floor") as floor, running("usual") as usual:
        tables = {footpad: await seat_many(footpad, 64, "4e")}
        tables |= {host: [host.table() for _ in range(64)] for host in (floor, usual)}
        footpad.discord.calls.clear()
        runs = {host: [] for host in tables}
        for _ in range(ROUNDS):
            for host in tables:
                runs[host].append(await busy(host, tables[host], 4 if host is usual else EACH))
        for name, host in (("floor", floor), ("usual build", usual), ("Footpad", footpad)):
            spent, rate = median(runs[host], "cpu"), median(runs[host], "rate")
            print(f"  {name:12} {micro(spent):>9} a command, {rate:6,.0f} a second")
        ratios = sorted(ours.cpu / theirs.cpu for ours, theirs in zip(runs[footpad], runs[floor], strict=True))
        print(f"  CPU against the floor: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")
        print(f"  Rate against the usual build: {median(runs[footpad], 'rate') / median(runs[usual], 'rate'):.2f}")
        print(
            "  Calls a command:",
            {name: round(count / (ROUNDS * EACH * 64), 3) for name, count in footpad.discord.calls.items()},
        )

        quiet = {}
        for host in (floor, footpad):
            start = cpu(host)
            for table in tables[host] * 3:
                await hide(table)
                await asyncio.sleep(2.2 / 64)
            quiet[host] = (cpu(host) - start) / (3 * 64)
        print(f"  One command at a time: {micro(quiet[footpad])}, {quiet[footpad] / quiet[floor]:.2f} of the floor")


async def interfaces():
    """Every command, control and autocomplete, against the floor, at 12 and at 200 creatures."""
    async with running() as footpad, running("floor") as floor:
        floors = [floor.table() for _ in range(32)]
        await busy(floor, floors, 10)
        rows, units = [], []
        for game in GAMES:
            small = await seat_many(footpad, 32, game)
            # Places are left on each side, so that joining and adding are not refused.
            large = await seat_many(footpad, 8, game, known=98, secret=98, players=8)
            for use in [*commands(game), *await controls(footpad, large[-1])]:
                units.append((await busy(floor, floors, 2)).cpu)
                rows.append((await cost(footpad, small, use, 7), await cost(footpad, large, use, 3), game, use.name))
        unit = statistics.median(units)
        print(f"  floors at 12    at 12   at 196   (the floor is {micro(unit)})")
        for ours, theirs, game, name in sorted(rows, reverse=True):
            print(f"  {ours / unit:12.2f} {milli(ours):>8} {milli(theirs):>8}   {game}: {name}")
        plain = [row for row in rows if "picture" not in row[3]]
        ratios = [row[0] / unit for row in plain]
        print(f"  {len(plain)} uses without pictures: median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}")
        print(f"  worst growth, for a roster 16 times as large: {max(row[1] / row[0] for row in plain):.1f}")

        # These make more calls to Discord than the floor's two, so they are timed until the last of them.
        await asyncio.sleep(2.1)
        fresh = [footpad.table() for _ in range(256)]
        for name, options in (
            ("4e start", {}),
            ("4e add", {"name": "Gnoll", "stealth": 1, "perception": 1, "count": 12}),
        ):
            start = cpu(footpad)
            for first in range(0, len(fresh), 32):
                await asyncio.gather(*(table.gm.slash(name, **options) for table in fresh[first : first + 32]))
            await asyncio.sleep(2.5)
            print(f"  /{name} with a tracker post or edit of its own: {(cpu(footpad) - start) / len(fresh) / unit:.2f}")


async def stalls():
    """The longest wait of another table, which bounds how long the loop is held: 196 creatures, and imports."""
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
                await watched(f"{game}: {use.name}", cost(footpad, [table], use, 2))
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
        for name, held in sorted(longest.items(), key=lambda item: -item[1])[:4]:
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
    parts = {part.__name__: part for part in (headline, interfaces, stalls, ageing, memory)}
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all unless given")
    for name in parser.parse_args().parts or parts:
        print(f"{name}: {parts[name].__doc__}", flush=True)
        start = time.monotonic()
        await parts[name]()
        print(f"  ({time.monotonic() - start:.0f} s)", flush=True)


uvloop.run(main())
