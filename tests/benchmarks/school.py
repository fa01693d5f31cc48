"""How many people two workers hold at a person's pace, and what gives way first (Linux)."""

import asyncio
import os
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.stage import DATABASES, fresh_site, peak_megabytes
from tests.hosting.robots import run
from tests.hosting.school import School

SIZES = (300, 400, 500, 600, 700, 800, 1000, 1500, 2000)
SECONDS = 45
LIMIT_SECONDS = 0.25


def idle_seconds():
    """Of all the machine's cores together."""
    idle, waiting_for_disk = Path("/proc/stat").read_text().split()[4:6]
    return (int(idle) + int(waiting_for_disk)) / os.sysconf("SC_CLK_TCK")


async def measure(site, size):
    """Returns the wait within which 95% of moves were answered."""
    async with School(site, size).at_play() as school:
        waits, idle, own = school.tally.waits, idle_seconds(), time.process_time()
        waits.clear()
        await asyncio.sleep(SECONDS)
        available = SECONDS * os.cpu_count()
        busy, robots = (
            1 - (idle_seconds() - idle) / available,
            (time.process_time() - own) / available,
        )
    moves, slow = waits["move"], quantiles(waits["move"], n=20)[-1]
    print(
        f"    {size:,} people, {sum(map(len, waits.values())) / SECONDS:.0f} requests a second: "
        f"a move's median {median(moves) * 1000:.0f} ms, 95% in {slow * 1000:.0f} ms. "
        f"The cores are {busy:.0%} busy, {robots:.0%} with the robots. "
        f"A worker has {peak_megabytes(site):.0f} MB",
        flush=True,
    )
    return slow


def main(sizes=SIZES, databases=DATABASES):
    """Goes up until the limit is passed, and then tries the largest size too."""
    for database in databases:
        print(f"  {database}", flush=True)
        with fresh_site(database) as site:
            for size in sizes[:-1]:
                if run(measure(site, size)) > LIMIT_SECONDS:
                    break
            run(measure(site, sizes[-1]))
