"""Sessions and seats as they were stored before there were profiles and pupils' codes."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.classes.models import Mark, Pupil
from games.core.identity.sessions import SessionStore
from tests.classes.school import Child
from tests.factories import UserFactory

BEFORE = [("core", "0002_replays_and_snapshots"), ("classes", "0001_initial")]
BEFORE_CARDS = [("core", "0005_releases_and_last_deals"), ("classes", "0008_mend_attempts")]


@pytest.mark.slow
def test_old_sessions_and_seats_carry_on(transactional_db, starter):
    head, now = UserFactory(superuser=True), timezone.now()
    executor = MigrationExecutor(connection)
    executor.migrate(BEFORE)
    old = executor.loader.project_state(BEFORE).apps.get_model

    def browser(player_id, **data):
        row = old("core.Session").objects.create(
            session_key=uuid4().hex,
            session_data=SessionStore().encode({"player": str(player_id), **data}),
            expire_date=now + timedelta(days=400),
            player_id=player_id,
        )
        child = Child()
        child.cookies["sessionid"] = row.pk
        return child

    try:
        amy, ben = (old("core.Player").objects.create() for _ in range(2))
        room = old("classes.Class").objects.create(teacher_id=head.pk, name="7B", code="CFHJKM")
        lesson = room.lessons.create(game="fog-sweep", title="Fog Sweep 64", is_current=True)
        for number, (player, nickname) in enumerate([(amy, "Amy"), (ben, "Ben"), (amy, "A")], 1):
            seat = room.pupils.create(
                player=player, at=now, present=now, number=number, nickname=nickname
            )
            seat.marks.create(player=player, at=now, lesson=lesson, topic="121", right=True)
        staff = {
            "_auth_user_id": str(head.pk),
            "_auth_user_backend": "games.hub.backends.ThrottledBackend",
            "_auth_user_hash": head.get_session_auth_hash(),
        }
        laptop, of_someone_erased = browser(amy.pk, **staff), browser(uuid4())
    finally:
        call_command("migrate", verbosity=0)

    call_command("cleanup", verbosity=0)
    assert [(it.nickname, it.marks.count()) for it in Pupil.objects.all()] == [
        ("Amy", 2),
        ("Ben", 1),
    ]
    assert (laptop.name, of_someone_erased.name) == ("Amy", None)
    Child().join(laptop.code).go_to_class(room).sweep_a_board()
    assert Mark.objects.filter(pupil__nickname="Amy").count() == 18
    assert laptop.get("/admin/").status_code == 200
    with time_machine.travel(now + timedelta(hours=13)):
        assert (laptop.get("/admin/").status_code, laptop.name) == (302, "Amy")


@pytest.mark.slow
def test_every_code_that_was_printed_opens_its_child(transactional_db, starter):
    teacher, now = UserFactory(), timezone.now()
    MigrationExecutor(connection).migrate(BEFORE_CARDS)
    old = MigrationExecutor(connection).loader.project_state(BEFORE_CARDS).apps.get_model
    try:
        amy = old("core.Player").objects.create()
        for number, code in enumerate(("C" * 12, "F" * 12)):
            room = old("classes.Class").objects.create(teacher_id=teacher.pk, code=code[:6])
            at = now + timedelta(days=number)
            room.pupils.create(player=amy, at=at, present=at, number=1, nickname="Amy", code=code)
    finally:
        call_command("migrate", verbosity=0)
    for code in ("C" * 12, "F" * 12):
        child = Child().join(code)
        assert (child.player.pk, child.code) == (amy.pk, "CCCC-CCCC-CCCC")
