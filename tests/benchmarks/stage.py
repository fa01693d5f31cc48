"""What the benchmarks share: a fresh site, and robots that play against the clock."""

import asyncio
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.robots import Robot
from tests.hosting.servers import Site

PLAYERS = 32


@contextmanager
def fresh_site():
    with TemporaryDirectory() as folder, Site(Path(folder) / "data") as site:
        yield site.start()


class TimeUp(Exception):
    pass


class Sprinter(Robot):
    """Stops between two requests when its time is up, and can take the game up again later."""

    deadline = float("inf")

    async def request(self, *args, **headers):
        if time.perf_counter() > self.deadline:
            raise TimeUp
        return await super().request(*args, **headers)


async def sprint(robots, seconds, task):
    """Has every robot repeat `task(robot)` for a time. Returns how long that really took."""

    async def repeat(robot):
        robot.deadline = start + seconds
        with suppress(TimeUp):
            while True:
                await task(robot)

    start = time.perf_counter()
    await asyncio.gather(*map(repeat, robots))
    return time.perf_counter() - start


async def timed(request):
    start = time.perf_counter()
    await request
    return time.perf_counter() - start
