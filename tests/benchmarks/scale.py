"""What pages and moves cost with 500,000 finished matches stored, over their cost with 50,000."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, suppress
from statistics import median

from tests.benchmarks.stage import fresh_site, timed
from tests.hosting.robots import Robot, run
from tests.hosting.servers import wait_until
from tests.hosting.strategies import STRATEGIES

SIZES = (50_000, 500_000)
SEED_PLAYERS = 10
MOVES = 300
ROUNDS = 100
PAGES = ("/", "/progress/", "/last-bit-standing/leaderboard/", "/api/scores")


class TimedRobot(Robot):
    times = turn = None

    async def move(self, move, **fields):
        async with self.turn:
            start = time.perf_counter()
            page = await super().move(move, **fields)
            self.times.append(time.perf_counter() - start)
        return page


async def play_everything(robot):
    for game in STRATEGIES:
        await robot.play(game)


def stop_journalling(db):
    """Or the gigabytes would be written twice."""
    with suppress(sqlite3.OperationalError):
        return db.execute("PRAGMA journal_mode=OFF").fetchone() == ("off",)


def multiply(database, matches):
    """Copies the players who really played, with every row about them, under new ids."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("PRAGMA cache_size=-1000000")
        wait_until(lambda: stop_journalling(db), "the killed workers to let go")
        (played,) = db.execute("SELECT count(*) FROM core_match").fetchone()
        db.execute("CREATE TEMP TABLE copies (k)")
        copies = range(1, -(-matches // played))
        db.executemany("INSERT INTO copies VALUES (?)", [(k,) for k in copies])
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall():
            columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            if table != "core_player" and "player_id" not in columns:
                continue
            ids = {"core_player": "printf('%08x', k) || substr(id, 9)"}
            ids["core_match"] = "lower(hex(randomblob(16)))"
            fresh = {
                "id": ids.get(table, "NULL"),
                "player_id": "printf('%08x', k) || substr(player_id, 9)",
                "session_key": "lower(hex(randomblob(16)))",
            }
            values = ", ".join(fresh.get(column, f'"{column}"') for column in columns)
            db.execute(f"INSERT INTO {table} SELECT {values} FROM copies, {table}")


def fill(site, matches):
    robots = [Robot(site.port, seed=n) for n in range(SEED_PLAYERS)]
    for robot in robots:
        run(play_everything(robot))
    site.kill()
    multiply(site.folder / "parlor.sqlite3", matches)
    site.start()


async def measure(sites):
    """Takes turns between the two sites, one request at a time."""
    times = defaultdict(lambda: ([], []))
    robots = [TimedRobot(site.port) for site in sites]
    turn = asyncio.Lock()  # it is granted in order, so the two alternate move by move
    for game in STRATEGIES:
        for side, robot in enumerate(robots):
            robot.turn, robot.times = turn, times[f"a move in {game}"][side]
        while len(robots[0].times) < MOVES:
            pages = [await robot.start(game) for robot in robots]
            await asyncio.gather(*map(TimedRobot.finish, robots, (game, game), pages))
    for page in PAGES * ROUNDS:
        for side, robot in enumerate(robots):
            times[page][side].append(await timed(robot.expect(200, page)))
    for name, (small, large) in times.items():
        print(f"  {name}: {median(large) / median(small):.2f}")


def main():
    with fresh_site() as small, fresh_site() as large:
        for site, matches in zip((small, large), SIZES, strict=True):
            fill(site, matches)
        run(measure((small, large)))
