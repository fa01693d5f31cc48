"""Writes this release's sample: a backup, and what its players should still find in it."""

import json
import lzma
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.robots import Robot, run
from tests.hosting.servers import Site
from tests.hosting.strategies import STRATEGIES, hook
from tests.releases.samples import HERE, what_it_says

OTHER_MODES = [
    ("prime-suspects", "daily"),
    ("prime-factor", "learn"),
    ("prime-factor", "practice"),
    ("last-bit-standing", "practice"),
]


async def play(robot):
    """Finishes a match in each mode, and then leaves one open in each."""
    modes = [(game, mode) for game, (mode, _) in STRATEGIES.items()] + OTHER_MODES
    matches = []
    await robot.expect(200, "/")
    for robot.stop_at in (None, 2):
        for game, mode in modes:
            robot.url = (await robot.expect(303, f"/{game}/", {"mode": mode})).headers["location"]
            await robot.finish(game, await robot.look())
            phase = hook(await robot.look(), "phase")
            matches.append({"game": game, "url": robot.url, "phase": phase, "seq": robot.seq})
    return matches


def write(version):
    with TemporaryDirectory() as folder, Site(Path(folder) / "data") as site:
        robot, backup = Robot(site.start().port), Path(folder) / "backup"
        matches = run(play(robot))
        password = {"password1": "brass-lantern-9", "password2": "brass-lantern-9"}
        run(robot.expect(303, "/account/sign-up/", {"username": "sample"} | password))
        expected = {
            "cookies": robot.cookies,
            "matches": matches,
            "scores": json.loads(run(robot.expect(200, "/api/scores")).text),
            "records": json.loads(run(robot.expect(200, "/progress/download/")).text)["records"],
        }
        tables = {
            match["url"]: what_it_says(run(robot.expect(200, match["url"])).text)
            for match in matches
        }
        (HERE / f"{version}.tables.json").write_text(json.dumps(tables, indent=1) + "\n")
        site.run("backup", backup)
        with closing(sqlite3.connect(backup)) as db, db:
            db.execute("UPDATE core_session SET expire_date = '2999-01-01 00:00:00'")
        (HERE / f"{version}.backup.xz").write_bytes(lzma.compress(backup.read_bytes()))
        (HERE / f"{version}.json.xz").write_bytes(lzma.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    write(sys.argv[1])
