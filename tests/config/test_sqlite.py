"""A writer on SQLite waits for the disk, and for another writer for much longer than one try."""

import sqlite3
from contextlib import closing
from threading import Timer

import pytest
from django.db import OperationalError, connection, transaction

from config.sqlite3 import base
from content.models import LoadedPack
from tests.classes.school import Child, Teacher, hex_set

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its writers"),
]
INSERT = f"INSERT INTO {LoadedPack._meta.db_table} VALUES (%s, '2027-03-01')"


@pytest.fixture
def other_writer():
    name = connection.settings_dict["NAME"]
    with closing(sqlite3.connect(name, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def alone():
    for name in "ab":
        LoadedPack.objects.create(name=name)


def many():
    with connection.cursor() as cursor:
        cursor.executemany(INSERT, [["a"], ["b"]])


@pytest.mark.parametrize("write", [alone, many, transaction.atomic(many)])
def test_it_writes_once_the_other_has_finished(other_writer, write):
    Timer(25 * base.ONE_TRY_MS / 1000, other_writer.commit).start()
    write()
    assert LoadedPack.objects.filter(name__in=["a", "b"]).count() == 2


def test_it_gives_up_in_the_end(other_writer, monkeypatch):
    monkeypatch.setattr(base, "PATIENCE_SECONDS", 0.05)
    with pytest.raises(OperationalError, match="locked"):
        alone()


def test_a_commit_is_on_the_disk_before_it_is_acknowledged():
    with connection.cursor() as cursor:
        asked = ("synchronous", "fullfsync")
        assert [cursor.execute(f"PRAGMA {it}").fetchone()[0] for it in asked] == [2, 1]  # 2 is FULL


@pytest.mark.parametrize("is_set_work", [False, True])
def test_only_a_move_on_which_no_mark_or_result_depends_skips_the_wait(starter, is_set_work):
    player, waits = Child(), []
    if is_set_work:
        player.join(Teacher(hex_set()).code)
    else:
        player.start("last-bit-standing", "practice")

    def note(execute, sql, *more):
        if sql.lstrip().startswith("UPDATE core_match"):
            waits.append(connection.connection.execute("PRAGMA synchronous").fetchone() == (2,))
        return execute(sql, *more)

    with connection.execute_wrapper(note):
        player.play("hint")
        player.play("play:0")
        player.play("next")
        player.play("play:0", "next")
        player.play("hint", "hint")
    assert waits == [is_set_work, True, False, True, is_set_work]
