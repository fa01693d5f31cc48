"""SIGKILL for a server with a school at play. The run fails if a move or a mark is lost."""

import asyncio

from tests.benchmarks.stage import DATABASES, fresh_site
from tests.hosting.robots import run
from tests.hosting.school import School

SIZE = 500  # what two cores hold on either database


async def play_through_a_crash(site, size):
    async with School(site, size, patient=True, questions=5).at_play() as school:
        tally, before = school.tally, school.tally.moves
        assert not tally.troubles
        site.kill()
        await asyncio.to_thread(site.start)
        await school.finish()
    assert tally.troubles
    assert not any(isinstance(trouble, int) for trouble in tally.troubles), "a 5xx"
    return f"{before:,} moves before and {tally.moves - before:,} after, {tally.games:,} games"


def main(size=SIZE, databases=DATABASES):
    for database in databases:
        with fresh_site(database) as site:
            print(f"  {database}: {run(play_through_a_crash(site, size))}", flush=True)
