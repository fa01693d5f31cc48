"""The longest that a move waits in a lesson while the site does its heaviest jobs, on SQLite."""

import asyncio
import sqlite3
import time
from contextlib import closing

from tests.benchmarks import desk, scale
from tests.benchmarks.imports import sheet
from tests.benchmarks.stage import fresh_site, peak_megabytes
from tests.content.spreadsheets import workbook
from tests.hosting.classes import Teacher
from tests.hosting.robots import run
from tests.hosting.school import School

PEOPLE, MATCHES, ROWS = 300, 50_000, 5000
LAPSED = "substr(player_id, 1, 8) BETWEEN '00000001' AND '000000fa'"  # a fifth of the copies


def fill(site):
    scale.fill(site, MATCHES)
    desk.fill_site(site, 30)
    with closing(sqlite3.connect(site.folder / "parlor.sqlite3", timeout=30)) as db, db:
        db.execute(f"UPDATE core_session SET expire_date = '2020-01-01' WHERE {LAPSED}")
        db.execute(f"DELETE FROM core_profile WHERE {LAPSED}")


async def lesson(site, files):
    editor = Teacher(site.port)
    await editor.sign_in()

    def bring_in(data):
        return editor.bring_in("crates.xlsx", data, set="Crates", bank="site")

    async def command(*arguments):
        return (await asyncio.to_thread(site.run, *arguments)).stdout.strip()

    async def back_up():
        await command("backup", file := site.folder.parent / "backup")
        return f"{file.stat().st_size / 2**20:.0f} MB"

    async def export():
        return f"{len((await editor.expect(200, '/teach/classes/1/markbook.xlsx')).body):,} bytes"

    chores = {
        "Nothing": lambda: asyncio.sleep(10, "idle"),
        "A markbook's export": export,
        "A backup": back_up,
        "A cleanup": lambda: command("cleanup"),
        "An import": lambda: bring_in(files[0]),
        "An import that changes every row": lambda: bring_in(files[1]),
    }
    async with School(site, PEOPLE, questions=30).at_play() as school:
        for name, chore in chores.items():
            school.tally.waits.clear()
            start = time.perf_counter()
            said = await chore()
            took = time.perf_counter() - start
            await asyncio.sleep(2)  # for the moves that it held up
            worst = max(school.tally.waits["move"])
            print(
                f"  {name} ({said}) took {took:.1f} s. The slowest move: {worst:.2f} s", flush=True
            )
    print(f"  A worker has {peak_megabytes(site):.0f} MB")


def main():
    files = [workbook(sheet(ROWS, wording)) for wording in ("Crate", "Box")]
    with fresh_site() as site:
        fill(site)
        run(lesson(site, files))
