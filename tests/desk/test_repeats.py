"""Work that is given to some pupils, repeated each week, or copied to another class."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.classes.models import Assignment, Series
from tests.classes.school import hex_set
from tests.desk.staff import DeskTeacher, Learner
from tests.visitor import soup, words

pytestmark = pytest.mark.usefixtures("starter")
MONDAY = datetime(2027, 3, 15, 8, tzinfo=UTC)
TIMES = {"starts": "2027-03-15T09:00", "due": "2027-03-19T16:00", "until": "2027-04-05"}
"""London's clocks go forward between the second week and the third."""


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY, tick=False) as clock:
        yield clock


@pytest.fixture
def teacher(clock):
    teacher = DeskTeacher().make_class()
    teacher.cookies["tz"] = "Europe/London"
    return teacher


def go_on(teacher, clock, **time):
    clock.shift(timedelta(**time))
    teacher.force_login(teacher.user)


def weeks(teacher):
    return list(teacher.school_class.assignments.order_by("week"))


def in_utc(work):
    return [f"{it.starts:%d %b %H:%M} {it.due:%d %b %H:%M}" for it in work]


def press(teacher, work, action, status=303, **fields):
    response = teacher.post(f"{teacher.url}assignments/{work.pk}/", {"action": action, **fields})
    assert response.status_code == status
    return response


def listed(child):
    return [int(each["value"]) for each in child.page("/class/").select("button[name=assignment]")]


def test_weeks_keep_their_times_when_the_clocks_change(teacher):
    teacher.assign("topic:hex", **TIMES)
    assert in_utc(weeks(teacher)) == [
        "15 Mar 09:00 19 Mar 16:00",
        "22 Mar 09:00 26 Mar 16:00",
        "29 Mar 08:00 02 Apr 15:00",
        "05 Apr 08:00 09 Apr 15:00",
    ]


def test_each_week_opens_by_itself_with_fresh_numbers_for_the_ticked_pupils(teacher, clock):
    amy, ben = (Learner().join(teacher.code, name) for name in ("Amy", "Ben"))
    teacher.assign("topic:hex", questions=6, pupils=[1], **TIMES)
    first, second, *_ = weeks(teacher)
    go_on(teacher, clock, hours=2)
    assert (listed(amy), listed(ben)) == ([first.pk], [])
    asked = [it.question for it in amy.do(first).setup.rounds]
    amy.work(*[True] * 6)
    go_on(teacher, clock, weeks=1)
    assert (listed(amy), listed(ben)) == ([first.pk, second.pk], [])
    assert [it.question for it in amy.do(second).setup.rounds] != asked
    assert teacher.cells() == {1: ["100", "under way"], 2: ["not set", "not set"]}


def test_a_year_of_weeks_to_come_is_one_line_and_costs_no_query(teacher):
    def look():
        with CaptureQueriesContext(connection) as queries:
            pages = [teacher.page(it) for it in ("/teach/", teacher.url, f"{teacher.url}pupils/1/")]
        lines = [len(page.select(".work-list li, .pupil-work dt")) for page in pages]
        return lines, len(teacher.markbook_rows()[0]), len(queries)

    Learner().join(teacher.code)
    teacher.assign("topic:hex", until="2027-03-22")
    two_weeks = look()
    press(teacher, weeks(teacher)[0], "delete-later")
    teacher.assign("topic:hex", until="2028-03-06")
    assert len(weeks(teacher)) == 52
    assert look() == two_weeks
    assert two_weeks[0] == [1, 2, 2]


def test_a_change_reaches_this_week_or_this_and_the_later_ones(teacher):
    teacher.assign("topic:hex", **TIMES)
    first, second, *_ = weeks(teacher)
    press(teacher, first, "change", title="A", starts="2027-03-17T09:00", due="2027-03-18T09:00")
    times = {"starts": "2027-03-23T10:30", "due": "2027-03-29T10:30"}
    press(teacher, second, "change-later", title="B", **times)
    assert [it.title for it in weeks(teacher)] == [*"ABBB"]
    assert in_utc(weeks(teacher)) == [
        "17 Mar 09:00 18 Mar 09:00",
        "23 Mar 10:30 29 Mar 09:30",
        "30 Mar 09:30 05 Apr 09:30",
        "06 Apr 09:30 12 Apr 09:30",
    ]


def test_closed_weeks_never_fall_overdue_and_can_be_opened_again(teacher, clock):
    amy = Learner().join(teacher.code)
    teacher.assign("topic:hex", questions=1, **TIMES)
    first, *_, last = weeks(teacher)
    go_on(teacher, clock, hours=2)
    amy.do(first).work(True)
    press(teacher, first, "close-later")
    go_on(teacher, clock, weeks=3)
    assert (listed(amy), teacher.cells()) == ([], {1: ["100"]})
    press(teacher, first, "reopen-later")
    assert (listed(amy), teacher.cells()) == ([first.pk, last.pk], {1: ["100", "–not started"]})


def test_deleting_the_later_weeks_asks_first_and_keeps_the_earlier(teacher):
    teacher.assign("topic:hex", **TIMES)
    first, second, *_ = weeks(teacher)
    asking = soup(press(teacher, second, "delete-later", 200, unasked="1"))
    assert "and the later ones" in words(asking.main)
    teacher.press(asking, ".danger", f"{teacher.url}assignments/{second.pk}/")
    assert weeks(teacher) == [first]
    press(teacher, first, "delete")
    assert not Series.objects.exists()


def test_a_copy_has_the_weeks_that_are_left_for_the_whole_of_the_other_class(teacher, clock):
    other = teacher.school_class
    Learner().join(teacher.make_class("9C").code)
    teacher.assign("topic:hex", difficulty="hard", pupils=[1], **TIMES)
    go_on(teacher, clock, days=8)
    press(teacher, weeks(teacher)[0], "copy", to=other.pk)
    copies = list(other.assignments.order_by("week"))
    assert [it.due for it in copies] == [it.due for it in weeks(teacher)[1:]]
    assert [it.starts_after(timezone.now()) for it in copies] == [False, True, True]
    assert {(it.options["difficulty"], it.is_for_all) for it in copies} == {("hard", True)}
    assert Series.objects.count() == 2


def test_a_follow_up_and_work_that_is_past_due_can_be_copied(teacher, clock):
    other = teacher.school_class
    teacher.make_class("9C")
    work = teacher.assign(f"set:{hex_set([0x2B]).pk}", due="2027-03-15T09:00")
    Learner().join(teacher.code).work(False)
    teacher.post(f"{teacher.url}follow-up/")
    go_on(teacher, clock, days=1)
    for each in (work, teacher.school_class.assignments.last()):
        press(teacher, each, "copy", to=other.pk)
    child = Learner().join(other.code)
    for copied in other.assignments.all():
        assert (copied.due, child.do(copied).setup.rounds[0].question.answer) == (None, "43")
    assert other.assignments.count() == 2


def test_work_is_copied_only_to_a_class_that_she_teaches(teacher):
    theirs = DeskTeacher("colleague").make_class().school_class
    press(teacher, teacher.assign("topic:hex"), "copy", 422, to=theirs.pk)
    assert not theirs.assignments.exists()


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"until": "2028-03-13"}, "from 1 to 51 weeks"),
        ({"until": "2027-03-21"}, "from 1 to 51 weeks"),
        ({"until": "Easter"}, "Give a date"),
        ({"until": "9999-12-31"}, "Check the year"),
        ({"pupils": [2]}, "has left"),
        ({"pupils": [1], "also": True}, "in this class alone"),
    ],
)
def test_a_bad_choice_is_refused_with_its_reason(teacher, fields, says):
    if "also" in fields:
        fields = fields | {"also": teacher.school_class.pk}
    Learner().join(teacher.make_class("9C").code)
    response = teacher.post(f"{teacher.url}assign/", {"plays": "topic:hex"} | fields)
    assert (response.status_code, says in words(soup(response).main)) == (422, True)
    assert not Assignment.objects.exists()


def test_the_new_choices_are_folded_away(teacher):
    Learner().join(teacher.code)
    page = teacher.page(f"{teacher.url}assign/")
    (fold,) = page.select(".terms > details:not([open])")
    for name in ("until", "weekdays", "holidays_from", "pupils"):
        assert page.select(f"[name={name}]") == fold.select(f"[name={name}]") != []
