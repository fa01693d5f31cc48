"""Moves a second from 32 players, over /healthz's requests a second."""

from statistics import median

from tests.benchmarks.stage import PLAYERS, Sprinter, fresh_site, sprint, timed
from tests.hosting.robots import Robot, Tally, run
from tests.hosting.strategies import STRATEGIES

RUNS = 5
SECONDS = 4
DEALS = 300


async def healthz_rate(port):
    answered = []

    async def ask(robot):
        answered.append(await robot.expect(200, "/healthz"))

    seconds = await sprint([Sprinter(port) for _ in range(PLAYERS)], SECONDS / 2, ask)
    return len(answered) / seconds


async def move_rate(robots, game):
    """The time includes dealing each new game and loading its page; only moves are counted."""
    before = robots[0].tally.moves
    seconds = await sprint(robots, SECONDS, lambda robot: robot.play(game))
    return (robots[0].tally.moves - before) / seconds


async def compare(port, game):
    tally = Tally()
    robots = [Sprinter(port, seed=n, tally=tally) for n in range(PLAYERS)]
    await move_rate(robots, game)  # warms up
    runs = [(await healthz_rate(port), await move_rate(robots, game)) for _ in range(RUNS)]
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
