"""Certificates and notes home."""

import pytest
from django.contrib.auth.models import Permission

from games.today.rules import path
from tests.desk.staff import DeskTeacher
from tests.today.pupils import answered, learned, table
from tests.visitor import Visitor, words


@pytest.fixture
def teacher(starter):
    return DeskTeacher().make_class("3 Oak", ["Amy", "Ben", "<b>Cy"])


def child(teacher, number):
    return teacher.school_class.pupils.get(number=number).player


def printed(teacher, what, **query):
    page = teacher.get(f"{teacher.url}print/{what}/", query)
    return [words(it) for it in teacher.page(page.wsgi_request.get_full_path()).select(".printed")]


def test_a_certificate_is_for_a_whole_table_or_for_overcoming_the_most(teacher):
    assert printed(teacher, "certificates") == []
    amy, ben, cy = (child(teacher, number) for number in (1, 2, 3))
    learned(amy, table(2), 100)
    learned(amy, table(5) + table(10), 3)
    answered(ben, table(2)[:4], 9, right=False)
    learned(ben, table(2)[:10], 3)
    answered(cy, table(2)[:3], 9, right=False)
    learned(cy, table(2)[:3], 3)

    master, improved = printed(teacher, "certificates")
    assert "Amy who has learned every fact of the 5 and 10 times tables" in master
    assert "Ben who kept trying, and has learned 4 facts" in improved
    assert "the 2, 5 and 10 times tables" in printed(teacher, "certificates", since="2020-01-01")[0]


def test_a_note_has_then_and_now_three_methods_and_her_own_code(teacher):
    amy = child(teacher, 1)
    learned(amy, path.STEPS[:60], 60)
    learned(amy, path.STEPS[60:70], 5)
    answered(amy, [path.BY_CODE["7x8"], path.STEPS[69]], 1, right=False)
    page = teacher.page(f"{teacher.url}print/notes/")
    notes = {words(it.h2.bdi): it for it in page.select(".printed")}
    assert list(notes) == ["<b>Cy", "Amy", "Ben"]
    assert [words(it) for it in notes["Amy"].select("dd")] == ["60 facts", "66 facts and 4 skills"]
    titles = [words(it) for it in notes["Amy"].select("h4")]
    assert titles == ["8 × 7 = 56", "Dividing by 10, 100 or 1,000", "Reading a number line"]
    codes = {name: it.select_one("[data-pupil-code]").text for name, it in notes.items()}
    assert codes == teacher.card_codes()


@pytest.mark.parametrize("since", ["soon", "2999-01-01", "0001-01-01"])
def test_a_bad_date_prints_nothing(teacher, since):
    response = teacher.get(f"{teacher.url}print/notes/", {"since": since})
    assert (response.status_code, b"data-pupil-code" in response.content) == (422, False)


def test_only_a_teacher_who_may_change_the_class_prints(teacher):
    url = f"{teacher.url}print/notes/"
    assert Visitor().get(url).status_code == 302
    assert DeskTeacher("other").get(url).status_code == 404
    assert teacher.get(f"{teacher.url}print/other/").status_code == 404
    teacher.user.groups.clear()
    teacher.user.user_permissions.set(Permission.objects.filter(codename="view_class"))
    assert teacher.get(url).status_code == 403
