"""What the desk does when a set goes missing, a zone changes, or no script can ask first."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from content.models import QuestionSet, Status
from games.classes.models import Assignment, Pupil
from tests.classes.school import SWEEP, hex_set, words
from tests.desk.staff import DeskTeacher, Learner
from tests.visitor import soup

pytestmark = pytest.mark.usefixtures("starter")
SETS = "/admin/content/questionset/"


@pytest.fixture
def teacher():
    return DeskTeacher().make_class()


def in_an_hour():
    return f"{timezone.now() + timedelta(hours=1):%Y-%m-%dT%H:%M}"


def test_work_that_cannot_be_started_says_so_and_is_never_overdue(teacher):
    child = Learner().join(teacher.code)
    teacher.assign(f"set:{hex_set().pk}", due=in_an_hour())
    with time_machine.travel(timezone.now() + timedelta(hours=2)):
        assert teacher.cells() == {1: ["overdue"]}
        QuestionSet.objects.update(status=Status.RETIRED)
        assert teacher.cells() == {1: ["–not started"]}
        assert "Cannot be started: its set is not published" in words(teacher.page())
        assert "cannot be started just now" in words(child.page("/class/"))


def test_a_deleted_set_comes_back_with_its_link_and_its_assignments(teacher):
    own = hex_set()
    QuestionSet.objects.filter(pk=own.pk).update(owner=teacher.user)
    given = teacher.assign(f"set:{own.pk}")
    members = list(own.questions.values_list("pk", flat=True))
    teacher.post(f"{SETS}{own.pk}/delete/", {"post": "yes"})
    assert "its set is deleted" in words(teacher.page())
    version = QuestionSet.history.filter(id=own.pk).latest()
    fields = {
        "name": own.name,
        "status": own.status,
        "questions": members,
    }
    teacher.post(f"{SETS}{own.pk}/history/{version.pk}/", fields)
    assert QuestionSet.objects.get(pk=own.pk).slug == own.slug
    assert Assignment.objects.get().options == given.options
    assert Learner().join(teacher.code).url.startswith("/last-bit-standing/")


def test_a_form_keeps_the_zone_that_it_was_drawn_in(teacher):
    teacher.cookies["tz"] = "Pacific/Honolulu"
    given = teacher.assign(SWEEP, due=in_an_hour())
    url = f"{teacher.url}assignments/{given.pk}/"
    page = teacher.page(url)
    teacher.cookies["tz"] = "Europe/London"
    teacher.press(
        page, "[value=change]", url, title="Renamed", due=page.select_one("#id_due")["value"]
    )
    assert Assignment.objects.values_list("title", "due").get() == ("Renamed", given.due)


@pytest.mark.parametrize(
    ("part", "action", "model"),
    [("assignments", "delete", Assignment), ("pupils", "remove", Pupil)],
)
def test_without_scripts_a_step_that_cannot_be_undone_is_asked_about(teacher, part, action, model):
    given = teacher.assign(SWEEP)
    Learner().join(teacher.code)
    url = f"{teacher.url}{part}/{given.pk if model is Assignment else 1}/"
    asking = soup(teacher.press(teacher.page(url), f"[value={action}]", url))
    assert model.objects.exists()
    teacher.press(asking, "main button", url)
    assert not model.objects.exists()


def test_the_report_agrees_with_the_score(teacher):
    given = teacher.assign(f"set:{hex_set([0x2B, 0x3C]).pk}")
    Learner().join(teacher.code).work(True).work(True, hints=3)
    page = teacher.page(url := f"{teacher.url}assignments/{given.pk}/")
    assert [words(cell) for cell in page.select(".first-try, .total")] == ["50", "1 of 2"]
    assert "told by the last hint" in teacher.get(f"{url}report.csv").text


def test_the_markbooks_file_tells_work_not_started_from_work_under_way(teacher):
    Learner().join(teacher.code, "Idle")
    teacher.assign(SWEEP)
    Learner().join(teacher.code, "Busy")
    assert [row[-1] for row in teacher.markbook_rows()[1:]] == ["not started", "under way"]


def test_a_pupil_sees_open_work_once(teacher):
    for _ in range(4):
        teacher.assign(SWEEP)
    assert len(Learner().join(teacher.code).page("/class/").select(".homework li")) == 4
