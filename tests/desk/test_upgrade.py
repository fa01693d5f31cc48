"""Work, marks and open matches as earlier releases stored them."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.classes.models import Class
from games.core.models import Match
from tests.classes.school import CASE, SWEEP, hex_set
from tests.content.editors import make_editor
from tests.desk.staff import DeskTeacher, Learner
from tests.facts.tables import answer_all, asked
from tests.facts.tables import solve as solve_fact
from tests.live.people import Host
from tests.prime_suspects.cases import solve

BEFORE = [("classes", "0002_pupil_codes")]
RELEASE_1_1 = [("classes", "0006_rooms")]
QUESTIONS = "last-bit-standing"


@pytest.mark.slow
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


@pytest.mark.slow
def test_marks_that_were_stored_wrongly_come_right(transactional_db, starter):
    """The play is made first, and then rewritten as release 1.1.0 would have left it."""
    teacher = Host().make_class().open_round(questions=1)
    _, phone = teacher.admit("Amy", "Amy")
    teacher.do("start")
    phone.answer()
    teacher.do("next")
    teacher.do("end")
    homework, tables = teacher.assign("topic:units", questions=1), teacher.assign("tables:6")
    case = teacher.assign(CASE)
    laptop, home = (Learner().join(teacher.card_of(number).code) for number in (1, 2))
    laptop.do(homework)
    home.do(homework).work(True)
    home.do(tables).play("answer", answer=solve_fact(asked(home.page()))[1])
    stopped, daily = home.match, home.start(CASE, "daily")

    MigrationExecutor(connection).migrate(RELEASE_1_1)
    old = MigrationExecutor(connection).loader.project_state(RELEASE_1_1).apps.get_model
    try:
        now, attempts = timezone.now(), old("classes.Attempt").objects
        kept = old("classes.Pupil").objects.get(number=2)
        for rows in (attempts, old("classes.Mark").objects):
            rows.update(pupil=kept, player=kept.player_id)
        old("classes.Mark").objects.filter(right=False).update(answer="no card")
        attempts.filter(match=stopped.pk).update(finished=now)
        attempts.create(
            player_id=kept.player_id, pupil=kept, assignment_id=case.pk, match_id=daily.pk, at=now
        )
        Match.objects.filter(pk=stopped.pk).update(
            status="finished",
            state=stopped.state[:-1] + ',"ended_early":true}',
            log=f"{stopped.log}\nend",
            ages=f"{stopped.ages} 9000",
            seq=2,
        )
    finally:
        call_command("migrate", verbosity=0)

    assert teacher.cells()[2] == ["100", "100", "under way", "under way"]
    assert home.do(tables).match == stopped
    answer_all(home)
    assert home.do(case).match == daily
    solve(home)
    assert teacher.cells()[2] == ["100"] * 4
