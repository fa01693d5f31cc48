"""The server's processor time for a mean move, over release 1.0.0's and over /healthz's (Linux)."""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from tests.hosting.robots import Robot, run
from tests.hosting.servers import Site
from tests.hosting.strategies import STRATEGIES
from tests.releases.installing import install

BASELINE = "1.0.0"
WARM_UP_MOVES, MOVES = 1000, 4000
GAMES_A_PLAYER = 5
MOVES_A_CHECK = 10


class Meter:
    """Charges a one-worker site's processor time to whichever kind of request came last."""

    def __init__(self, site):
        master = site.process.pid
        (worker,) = Path(f"/proc/{master}/task/{master}/children").read_text().split()
        self.clock = ~int(worker) << 3 | 2  # as clock_getcpuclockid makes it
        self.port, self.costs = site.port, defaultdict(list)
        self.kind, self.since = None, 0

    def begin(self, kind):
        now = time.clock_gettime(self.clock)
        self.costs[self.kind].append(now - self.since)
        self.kind, self.since = kind, now


class MeteredRobot(Robot):
    meter = turn = None

    async def request(self, path, form=None, **headers):
        async with self.turn:
            self.meter.begin("move" if "HX-Request" in headers else path)
            return await super().request(path, form, **headers)

    async def move(self, move, **fields):
        if len(self.meter.costs["move"]) % MOVES_A_CHECK == 0:
            await self.expect(200, "/healthz")
        return await super().move(move, **fields)


async def play(meters, game, moves):
    """Whole games, the sites taking turns request by request so that both meet the same machine."""
    turn = asyncio.Lock()
    for meter in meters:
        meter.costs.clear()
    while min(len(meter.costs["move"]) for meter in meters) < moves:
        robots = [MeteredRobot(meter.port, seed=len(meter.costs["move"])) for meter in meters]
        for robot, meter in zip(robots, meters, strict=True):
            robot.meter, robot.turn = meter, turn
        for _ in range(GAMES_A_PLAYER):
            await asyncio.gather(*(robot.play(game) for robot in robots))


def main(games=STRATEGIES):
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder, "old"), install(BASELINE, Path(folder, "source"))) as old_site,
        Site(Path(folder, "new")) as new_site,
    ):
        old, new = (Meter(site.start(workers=1)) for site in (old_site, new_site))
        for game in games:
            for moves in (WARM_UP_MOVES, MOVES):
                run(play((old, new), game, moves))
            then, now = (mean(meter.costs["move"]) for meter in (old, new))
            check_then, check_now = (mean(meter.costs["/healthz"]) for meter in (old, new))
            deal = mean(new.costs[f"/{game}/"])
            print(
                f"  {game}: {now / then:.2f} of 1.0.0's ({now * 1000:.2f} ms against "
                f"{then * 1000:.2f}). /healthz over a move: {check_now / now:.2f}, and "
                f"{check_then / then:.2f} in 1.0.0. A lobby or deal: {deal / check_now:.1f} checks",
                flush=True,
            )
