"""How long a working device waits for `parlor classroom`, while others stall or play."""

import asyncio
from contextlib import ExitStack, suppress
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.hosting.robots import PACE, Robot, Tally, run
from tests.hosting.servers import Site
from tests.hosting.stalling import (
    A_FULL_CLASS,
    allow_open_files,
    connect,
    get,
    read_status,
    stalled,
)
from tests.hosting.strategies import STRATEGIES

SAMPLES = 200
CLASS_SIZES = (30, 200)
LESSON_SECONDS = 30


async def one_device(port):
    robot = Robot(port)
    waits = robot.tally.waits
    for _ in range(SAMPLES):
        await robot.expect(200, "/")
    while len(waits["move"]) < SAMPLES:
        await robot.play("prime-suspects")
    return waits


async def lesson(port, size):
    """All arrive within three seconds, and share out the four games."""
    tally = Tally()

    async def pupil(seed, game):
        robot = Robot(port, seed=seed, tally=tally, thinking=PACE)
        while True:
            await robot.play(game)

    with suppress(TimeoutError):
        async with asyncio.timeout(LESSON_SECONDS):
            await asyncio.gather(*map(pupil, range(size), cycle(STRATEGIES)))
    return tally.waits


def report(title, waits):
    print(f"  {title}")
    for kind, seconds in waits.items():
        figures = median(seconds), quantiles(seconds, n=20)[-1], max(seconds)
        shown = "median {:.0f} ms, 95% {:.0f} ms, worst {:.0f} ms".format(
            *(1000 * figure for figure in figures)
        )
        print(f"    a {kind}: {shown} ({len(seconds)} timed)", flush=True)


def main():
    allow_open_files()
    with TemporaryDirectory() as folder, Site(Path(folder) / "data") as site:
        site.start(command="classroom")
        run(one_device(site.port))  # warms up
        report("one device, with none held", run(one_device(site.port)))
        with stalled(site) as still_held:
            waits = run(one_device(site.port))
            # The server closes its own end of those that asked it to.
            assert still_held().total() == A_FULL_CLASS * 5 // 6, still_held()
            report(f"one device, with {A_FULL_CLASS:,} held", waits)
        for size in CLASS_SIZES:
            with ExitStack() as stack:
                idle = [connect(site.port, get("/healthz")) for _ in range(6 * size)]
                assert {read_status(stack.enter_context(each)) for each in idle} == {200}
                waits = run(lesson(site.port, size))
            report(f"{size} pupils, a request every 1 to 3 s and six idle connections each", waits)
