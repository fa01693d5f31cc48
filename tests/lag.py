"""A plugin that slows the live server, to find the browser tests that pass only on a quick one."""

import time
from random import Random

import pytest
from django.core.servers.basehttp import ServerHandler


def pytest_addoption(parser):
    parser.addoption(
        "--lag",
        type=int,
        default=0,
        metavar="MS",
        help="holds each request to the live server, and each answer, for up to this long",
    )


@pytest.fixture(autouse=True)
def lagging_server(request, monkeypatch):
    if not (longest := request.config.getoption("lag") / 1000):
        return
    random = Random(f"{request.config.getoption('seed')} {request.node.nodeid}")

    def late(step):
        def late_step(*arguments):
            time.sleep(random.uniform(0, longest))
            return step(*arguments)

        return late_step

    for name in ("run", "finish_response"):
        monkeypatch.setattr(ServerHandler, name, late(getattr(ServerHandler, name)))
