"""Moves a second from 32 players, over /healthz's requests a second."""

from statistics import median

from tests.benchmarks.stage import Crowd, fresh_site, timed
from tests.hosting.robots import Robot, run
from tests.hosting.strategies import STRATEGIES

RUNS = 5
SECONDS = 4
DEALS = 300


async def compare(port, game):
    """The time includes dealing each new game and loading its page; only moves are counted."""
    checkers = Crowd(port, lambda robot: robot.expect(200, "/healthz"))
    players = Crowd(port, lambda robot: robot.play(game))
    await players.sprint(SECONDS)  # warms up
    runs = []
    for _ in range(RUNS):
        checks, _ = await checkers.sprint(SECONDS / 2)
        _, moves = await players.sprint(SECONDS)
        runs.append((checks, moves))
    ratios = sorted(moves / healthz for healthz, moves in runs)
    healthz, moves = map(median, zip(*runs, strict=True))
    print(
        f"  {game}: {median(ratios):.3f} (from {ratios[0]:.3f} to {ratios[-1]:.3f}; "
        f"{moves:.0f} moves and {healthz:.0f} checks a second)",
        flush=True,
    )


async def deal_cost(port):
    """One request at a time. Every deal but a player's first has a kit."""
    deals, checks = [], []
    for count in range(DEALS):
        if count % 20 == 0:
            robot = Robot(port, seed=count)
            await robot.expect(200, "/")
        deals.append(await timed(robot.expect(303, "/prime-suspects/", {"mode": "endless"})))
        await robot.play("prime-suspects")
        checks += [await timed(robot.expect(200, "/healthz")) for _ in range(10)]
    print(f"  a median Prime Suspects deal: {median(deals) / median(checks):.1f} checks")


def main(games=STRATEGIES):
    with fresh_site() as site:
        for game in games:
            run(compare(site.port, game))
        run(deal_cost(site.port))
