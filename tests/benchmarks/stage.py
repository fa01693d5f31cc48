"""What the benchmarks share: a fresh site, and robots that play against the clock."""

import asyncio
import re
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.robots import Robot, Tally
from tests.hosting.servers import Site, running_postgres

PLAYERS = 32
DATABASES = ("SQLite", "PostgreSQL")


@contextmanager
def fresh_site(database="SQLite"):
    with ExitStack() as stack:
        folder, settings = Path(stack.enter_context(TemporaryDirectory())), {}
        if database == "PostgreSQL":
            settings["DATABASE_URL"] = stack.enter_context(running_postgres()).url
        yield stack.enter_context(Site(folder / "data", **settings)).start()


def peak_megabytes(site):
    """Of its largest worker."""
    master = site.process.pid
    workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    statuses = [Path(f"/proc/{worker}/status").read_text() for worker in workers]
    return max(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) / 1024


class Crowd:
    """Robots who repeat a task while the gate is open, and wait where they are while it is shut."""

    def __init__(self, port, task):
        self.gate, self.tally = asyncio.Event(), Tally()
        self.in_flight = 0
        crowd = self

        class Gated(Robot):
            async def request(self, *args, **headers):
                await crowd.gate.wait()
                crowd.in_flight += 1
                try:
                    return await super().request(*args, **headers)
                finally:
                    crowd.in_flight -= 1

        async def repeat(robot):
            while True:
                await task(robot)

        robots = [Gated(port, seed=n, tally=self.tally) for n in range(PLAYERS)]
        self.tasks = [asyncio.create_task(repeat(robot)) for robot in robots]

    async def sprint(self, seconds):
        self.gate.set()
        await asyncio.sleep(seconds)
        self.gate.clear()
        while self.in_flight:
            await asyncio.sleep(0.001)
        for task in self.tasks:
            assert not task.done(), task.result()


async def timed(request):
    start = time.perf_counter()
    await request
    return time.perf_counter() - start
