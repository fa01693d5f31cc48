"""What `parlor classroom` asks and prints. The hosting tests run the real server."""

import io
import re
import sys
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from django.core.management import call_command

from config import capacity, network, qr, servers
from config.management.commands import classroom
from tests.content.editors import make_editor


def adapters(monkeypatch, **addresses):
    listed = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 1), 64, name)]
        )
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.fixture
def run(db, monkeypatch, settings, capsys):
    """Runs the command up to the point of serving, with no socket."""
    settings.CLASSROOM_URL = ""
    listener = SimpleNamespace(getsockname=lambda: ("", 8000))
    monkeypatch.setattr(servers, "listen", lambda address: listener)
    monkeypatch.setattr(servers, "run", lambda listener, workers: None)
    monkeypatch.setattr(capacity, "maximize", lambda: capacity.Capacity(5000))
    monkeypatch.setattr(classroom, "collect_static_files", lambda: None)
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")

    def run(typed="", is_a_terminal=True):
        stdin = io.StringIO(typed)
        stdin.isatty = lambda: is_a_terminal
        monkeypatch.setattr(sys, "stdin", stdin)
        call_command("classroom")
        return capsys.readouterr().out

    return run


def test_the_wifi_comes_before_virtual_adapters(monkeypatch):
    adapters(
        monkeypatch, lo="127.0.0.1", vEthernet="10.0.0.1", eth="169.254.0.9", en0="192.168.1.2"
    )
    assert network.own_addresses() == ["192.168.1.2", "10.0.0.1"]


def test_it_prints_the_address_for_pupils_with_a_qr_code(run, settings):
    make_editor()
    printed = run()
    assert "Pupils go to http://192.168.1.20:8000/join/" in printed
    assert "█" in printed
    assert "no editor" not in printed
    assert settings.CLASSROOM_URL == "http://192.168.1.20:8000"


def darkness(printed, is_dark_terminal):
    """The modules that a terminal would show, True for dark."""
    rows = []
    for line in printed.splitlines():
        ink, paper, upper, lower = not is_dark_terminal, is_dark_terminal, [], []
        for codes, letter in re.findall(r"\033\[([\d;]+)m|(.)", line):
            for code in codes.split(";"):
                ink = {"30": True, "97": False}.get(code, ink)
                paper = {"40": True, "107": False}.get(code, paper)
            if letter:
                upper.append(ink if letter in "▀█" else paper)
                lower.append(ink if letter in "▄█" else paper)
        rows += [upper, lower] if "█" in printed else [upper[::2]]
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("is_dark_terminal", [True, False])
def test_the_qr_code_is_dark_on_light_on_any_terminal(encoding, is_dark_terminal):
    address = "http://192.168.1.20:8000/join/"
    printed = qr.for_terminal(address, encoding).encode(encoding).decode(encoding)
    wanted = [list(map(bool, row)) for row in segno.make_qr(address).matrix_iter()]
    assert darkness(printed, is_dark_terminal)[: len(wanted)] == wanted


def test_it_says_when_the_computer_cannot_hold_a_full_class(run, monkeypatch):
    make_editor()
    assert "no more than" not in run()
    monkeypatch.setattr(capacity, "maximize", lambda: capacity.Capacity(capacity.WITHOUT_POLL))
    assert "no more than 83 pupils" in run()


def test_it_says_when_there_is_no_network(run, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert "on no network" in run()


def test_it_makes_the_first_editor(run, monkeypatch, django_user_model):
    monkeypatch.setattr("getpass.getpass", lambda prompt="": "a long enough password")
    run("\nteacher\n")
    user = django_user_model.objects.get(username="teacher", is_staff=True)
    assert user.has_perm("classes.add_class")
    assert user.check_password("a long enough password")


@pytest.mark.parametrize(
    ("typed", "is_a_terminal"), [("No\n", True), ("", True), ("y\nx\n", False)]
)
def test_without_a_yes_it_says_how_and_serves(run, django_user_model, typed, is_a_terminal):
    printed = run(typed, is_a_terminal)
    assert "parlor createsuperuser" in printed
    assert "Pupils go to" in printed
    assert not django_user_model.objects.exists()
