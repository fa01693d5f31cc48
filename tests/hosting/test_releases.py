"""What each release stored must open whole in this one."""

import json
import lzma
from pathlib import Path

import pytest

from tests.hosting.robots import Robot, run
from tests.hosting.strategies import hook

RELEASES = Path(__file__).parents[1] / "releases"


@pytest.mark.parametrize("version", ["1.0.0"])
def test_a_releases_database_opens_and_its_matches_play_on(new_site, tmp_path, version):
    backup = tmp_path / "backup"
    backup.write_bytes(lzma.decompress((RELEASES / f"{version}.backup.xz").read_bytes()))
    expected = json.loads(lzma.decompress((RELEASES / f"{version}.json.xz").read_bytes()))
    site = new_site()
    site.run("restore", backup)
    robot = Robot(site.start().port)
    robot.cookies = expected["cookies"]

    def read(path):
        return run(robot.expect(200, path)).text

    assert "Signed in as sample" in read("/account/")
    assert json.loads(read("/api/scores")) == expected["scores"]
    records = json.loads(read("/progress/download/"))["records"]
    for table, rows in expected["records"].items():
        for then, now in zip(rows, records[table], strict=True):
            assert then.items() <= now.items(), table

    for match in expected["matches"]:
        robot.url = match["url"]
        page = run(robot.look())
        assert (hook(page, "phase"), robot.seq) == (match["phase"], match["seq"])
        run(robot.finish(match["game"], page))
    assert robot.tally.moves > 100
    read("/progress/")
