"""Devices that hold a connection to a test's own server on loopback, and get no further."""

import re
import resource
import socket
from collections import Counter
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from itertools import cycle, islice

from tests.hosting.servers import HOST

A_FULL_CLASS = 200 * 6
FORM = (
    "POST /join/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=" + "a" * 32 + "\r\n"
    "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 400\r\n\r\n"
)


def get(path, connection="keep-alive"):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: {connection}\r\n\r\n"


def largest_file(site):
    static = site.folder / "static"
    files = (file for file in static.rglob("*") if re.search(r"\.(css|js)$", file.name))
    return f"/static/{max(files, key=lambda file: file.stat().st_size).relative_to(static)}"


def connect(port, sent=""):
    """With a small window, so that an answer that is not read backs up into the server."""
    device = socket.socket()
    device.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    device.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    device.settimeout(60)
    device.connect((HOST, port))
    device.sendall(sent.encode())
    return device


def read_status(device):
    with HTTPResponse(device) as answer:
        answer.begin()
        answer.read()
        return answer.status


def is_open(device):
    """Whether the server has yet to hang up, as far as can be told without reading."""
    device.setblocking(False)
    try:
        return bool(device.recv(1, socket.MSG_PEEK))
    except BlockingIOError:
        return True
    except ConnectionError:
        return False
    finally:
        device.settimeout(60)


def allow_open_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))


@contextmanager
def stalled(site, count=A_FULL_CLASS):
    """Yields a function that counts, by kind, the connections that the server still holds."""
    allow_open_files()
    kinds = {
        "silent": "",
        "half a header": get("/")[:25],
        "half a body": f"{FORM}code=",
        "never reads": get(largest_file(site)),
        "never closes": get("/healthz", connection="close"),
        "idle keep-alive": get("/healthz"),
    }
    with ExitStack() as stack:
        devices = [
            (kind, stack.enter_context(connect(site.port, kinds[kind])))
            for kind in islice(cycle(kinds), count)
        ]
        for kind, device in devices:
            if kind in ("never closes", "idle keep-alive"):
                assert read_status(device) == 200
        yield lambda: Counter(kind for kind, device in devices if is_open(device))
