"""Lessons, marks, open matches and set links as they were before there were assignments."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.classes.models import Class
from tests.classes.school import SWEEP, hex_set
from tests.content.editors import make_editor
from tests.desk.staff import DeskTeacher, Learner

BEFORE = [("classes", "0002_pupil_codes")]
QUESTIONS = "last-bit-standing"


def test_lessons_become_assignments_and_open_matches_are_tied_once(transactional_db, starter):
    questions, user = hex_set(), make_editor()
    amy, ben = Learner(), Learner()
    for child in (amy, ben):
        child.start(SWEEP)
        child.start(QUESTIONS, "practice", set="hex")
    amy.work(True)
    first_question = amy.setup.rounds[0].question
    executor = MigrationExecutor(connection)
    executor.migrate(BEFORE)
    old = executor.loader.project_state(BEFORE).apps.get_model
    try:
        now = timezone.now()
        room = old("classes.Class").objects.create(teacher_id=user.pk, name="7B", code="CFHJKM")
        past = room.lessons.create(game=SWEEP, title="Fog Sweep 64", is_current=False)
        current = room.lessons.create(
            game=QUESTIONS, title="Hex", question_set_id=questions.pk, is_current=True
        )
        seats = [
            room.pupils.create(player_id=child.player.pk, at=now, present=now, number=n, nickname=n)
            for n, child in enumerate((amy, ben), 1)
        ]
        marked = {"player_id": amy.player.pk, "at": now}
        for topic, right in (("121", False), ("121", True), ("144", True), ("169", True)):
            seats[0].marks.create(lesson=past, topic=topic, right=right, **marked)
        topic = f"{first_question.id} {first_question.given} hex {first_question.answer} decimal"
        seats[0].marks.create(lesson=current, topic=topic, right=True, **marked)
    finally:
        call_command("migrate", verbosity=0)

    teacher = DeskTeacher("other")
    teacher.force_login(user)
    teacher.school_class = Class.objects.get()
    teacher.url = f"/teach/classes/{room.pk}/"
    assert teacher.cells() == {1: ["67", "under way"], 2: ["–not started", "under way"]}
    [button] = amy.page("/class/").select("[name=assignment]")
    assert amy.post("/class/", {"assignment": button["value"]}).url == amy.url
    amy.work(True, False, True)
    ben.start(SWEEP)
    ben.sweep_a_board()  # their own, since the class had moved on
    assert teacher.scores() == {"1": ["67", "75"], "2": ["", ""]}
    assert ben.get(questions.get_absolute_url()).status_code == 200
