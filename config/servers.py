"""Runs the site under gunicorn or, on Windows where that cannot run, under waitress."""

import argparse
import gc
import os
import socket
import sys
from typing import Any, NamedTuple

from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import get_resolver

THREADS_PER_WORKER = 4
REQUEST_TIMEOUT_SECONDS = 30


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not HOST:PORT, such as 127.0.0.1:8000")
    return Address(host.strip("[]"), int(port))


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser, bind: str) -> None:
    parser.add_argument(
        "--bind", type=_address, default=bind, metavar="HOST:PORT", help=f"default: {bind}"
    )
    parser.add_argument(
        "--workers",
        type=_count,
        default=min(os.cpu_count() or 1, 4),
        metavar="N",
        help="processes; default: one for each core, up to four",
    )


def listen(address: Address) -> socket.socket:
    """Takes the port before the address is printed, so that what is printed is true."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {address}: {error.strerror}. Choose another with --bind HOST:PORT."
        ) from None


def run(listener: socket.socket, workers: int) -> None:
    sys.stdout.flush()
    if sys.platform == "win32":
        _run_waitress(listener, workers)
    else:
        _run_gunicorn(listener, workers)


def _run_waitress(listener: socket.socket, workers: int) -> None:
    from waitress import serve

    serve(
        get_wsgi_application(),
        sockets=[listener],
        threads=workers * THREADS_PER_WORKER,
        connection_limit=500,
        clear_untrusted_proxy_headers=False,  # PARLOR_PROXIES decides whom to believe
    )


def _run_gunicorn(listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        # Two idle sockets would block two sync workers, and with keep-alive one threaded worker
        # would take every connection.
        "worker_class": "gthread",
        "threads": THREADS_PER_WORKER,
        "keepalive": 0,
        "timeout": REQUEST_TIMEOUT_SECONDS,
        "graceful_timeout": 5,
        "preload_app": True,
        "loglevel": "warning",
        "control_socket_disable": True,
    }

    class Gunicorn(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            get_resolver().check()  # imports every view once, for all the workers to share
            connections.close_all()  # a connection must not cross a fork
            application = get_wsgi_application()
            gc.freeze()  # or the collector would sweep all of Django, again and again
            return application

    Gunicorn().run()
