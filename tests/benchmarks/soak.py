"""A worker's peak memory through three minutes of play by 32 players (Linux only)."""

from tests.benchmarks.stage import Crowd, fresh_site, peak_megabytes
from tests.hosting.robots import run
from tests.hosting.strategies import STRATEGIES

MINUTES = 3


async def wander(robot):
    await robot.play(robot.random.choice(list(STRATEGIES)))
    for page in ("/", "/progress/"):
        await robot.expect(200, page)


async def soak(site):
    crowd = Crowd(site.port, wander)
    for minute in range(1, MINUTES + 1):
        await crowd.sprint(60)
        peak = peak_megabytes(site)
        print(f"  minute {minute}: {peak:.0f} MB after {crowd.tally.moves} moves", flush=True)


def main():
    with fresh_site() as site:
        run(soak(site))
