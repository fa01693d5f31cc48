"""`parlor classroom`, with no proxy between it and a room of devices."""

import sys
from contextlib import ExitStack

import pytest

from tests.hosting import stalling
from tests.hosting.robots import Robot, Tally, crowd, run
from tests.hosting.servers import wait_until


def after(prelude):
    """The `parlor` command, in a process that has first run this Python."""
    return [sys.executable, "-c", f"{prelude}\nfrom config.command import main; main()"]


AS_ON_MACOS = after(
    "from resource import *; setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]))"
)
AS_ON_WINDOWS = after(
    "import select, sys, types; from config import servers; del select.poll\n"
    "servers.sys = types.SimpleNamespace(**vars(sys) | {'platform': 'win32'})"
)


def complaints(site):
    return [
        line for line in site.log.read_text().splitlines() if "WARNING" in line or "ERROR" in line
    ]


@pytest.mark.slow
@pytest.mark.parametrize("through", [(), AS_ON_MACOS], ids=["as it is", "from 256 open files"])
def test_a_device_is_served_while_a_full_class_of_connections_stalls(new_site, through):
    site = new_site().start(workers=1 if through else 2, command="classroom", through=through)
    with stalling.stalled(site) as still_held:
        run(Robot(site.port).play("prime-suspects"))
        held = still_held()  # so the device did not have to wait until they were dropped
        assert held == dict.fromkeys(held, 200)
        assert held.total() == 1000  # the server closes its own end of those that ask it to
    assert site.get("/readyz")[0] == 200
    assert complaints(site) == []


@pytest.mark.slow
def test_devices_that_ask_for_much_and_never_read_hold_no_thread(new_site):
    site = new_site().start(workers=1, command="classroom")
    asked = stalling.get(stalling.largest_file(site)) * 100
    with ExitStack() as stack:
        for _ in range(8):
            stack.enter_context(stalling.connect(site.port, asked))
        run(Robot(site.port).play("prime-suspects"))


@pytest.mark.slow
def test_with_only_select_it_stops_at_its_limit_and_idle_connections_make_way(new_site):
    stalling.allow_open_files()
    site = new_site().start(command="classroom", through=AS_ON_WINDOWS)
    assert "holds 500 connections" in site.log.read_text()
    with ExitStack() as stack:
        for _ in range(stalling.A_FULL_CLASS):
            stack.enter_context(stalling.connect(site.port))
        wait_until(lambda: "reached the connection limit" in site.log.read_text(), "the limit")
        run(Robot(site.port).play("prime-suspects"))
    assert "Traceback" not in site.log.read_text()


@pytest.mark.slow
def test_a_class_plays_with_a_quiet_log_and_the_server_closes_cleanly(new_site):
    site, tally = new_site().start(command="classroom"), Tally()
    run(crowd([Robot(site.port, seed=n, tally=tally) for n in range(30)], ["prime-suspects"]))
    assert (tally.games, tally.troubles, complaints(site)) == (30, {}, [])
    robot = Robot(site.port)
    run(robot.expect(200, "/"))
    too_large = run(robot.expect(413, "/admin/login/", {"file": "x" * 7_000_000}))
    assert "A form may be 6.0" in too_large.text
    too_large = run(
        robot.expect(413, "/admin/content/question/import/", {"file": "x" * 51_000_000})
    )
    assert "a spreadsheet may be 5 MB" in too_large.text
    site.process.terminate()
    assert site.process.wait() == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "zone"),
    [
        ({"TZ": "Asia/Tokyo"}, "Asia/Tokyo"),
        ({"TZ": "Asia/Tokyo", "PARLOR_TIME_ZONE": "Europe/Paris"}, "Europe/Paris"),
    ],
)
def test_times_are_in_the_laptops_zone_unless_one_is_set(new_site, settings, zone):
    site = new_site(**settings).start(command="classroom")
    assert f"Times are in the zone {zone}." in site.log.read_text()


@pytest.mark.slow
def test_a_zone_with_no_name_does_not_stop_the_lesson(new_site):
    assert new_site(TZ="ABC-3").start(command="classroom").get("/")[0] == 200


@pytest.mark.slow
def test_its_workers_keep_staff_pages_from_a_request_that_a_proxy_relayed(new_site):
    site = new_site().start(command="classroom")
    assert site.get("/admin/login/")[0] == 200
    assert site.get("/admin/login/", **{"X-Forwarded-For": "127.0.0.1"})[0] == 403
