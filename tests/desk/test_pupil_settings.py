"""A pupil's extra time and starting level."""

import pytest

from tests.desk.staff import DeskTeacher, Learner
from tests.facts.tables import sit_check
from tests.live.people import Host
from tests.visitor import words


@pytest.fixture
def teacher(starter):
    return DeskTeacher().make_class()


def settle(teacher, number, status=303, **fields):
    response = teacher.post(f"{teacher.url}pupils/{number}/", {"action": "settings", **fields})
    assert response.status_code == status


def seconds(child):
    return int(child.page().select_one("#table")["data-seconds"])


@pytest.mark.parametrize(
    ("chosen", "extra", "allowed"), [(6, 25, 8), (6, 50, 9), (30, 100, 60), (0, 50, 0)]
)
def test_extra_time_lengthens_a_set_check_for_that_pupil_alone(teacher, chosen, extra, allowed):
    work = teacher.assign("check", seconds=chosen)
    amy, ben = (Learner().join(teacher.code, name) for name in ("Amy", "Ben"))
    settle(teacher, 1, extra_time=extra)
    assert (seconds(amy.do(work)), seconds(ben.do(work))) == (allowed, chosen)
    sit_check(amy)
    sit_check(ben)
    rows = teacher.page(f"{teacher.url}markbook/").select("#checks tbody tr")
    assert list(map(words, rows)) == ["1 Amy 25" + " extra time" * bool(chosen), "2 Ben 25"]


def test_a_check_that_has_begun_is_not_ended_by_new_settings(teacher):
    work = teacher.assign("check")
    amy = Learner().join(teacher.code)
    amy.play("ask")
    begun = amy.url
    settle(teacher, 1, extra_time=50)
    assert amy.do(work).url == begun


def test_their_own_check_has_the_extra_time_once_however_often_they_try_again(teacher):
    amy = Learner().join(teacher.code)
    settle(teacher, 1, extra_time=100)
    offered = amy.page("/prime-factor/tables/").select("#check [name=seconds]")
    assert [it["value"] for it in offered] == ["12", "15", "30", "0"]
    assert offered[0].has_attr("checked")
    for asked in ("", "12"):
        amy._land(amy.post("/prime-factor/", {"mode": "check", "seconds": asked}))
        assert seconds(amy) == 12
        sit_check(amy)


def test_a_live_question_has_the_longest_time_of_those_in_as_it_opens(starter):
    host = Host().make_class()
    cal = Learner().join(host.code, "Cal")
    amy, _ = host.open_round().admit("Amy", "Ben")
    settle(host, 1, extra_time=100)
    settle(host, 3, extra_time=50)
    host.do("start")
    assert amy.look().select_one("#countdown")["data-of"] == "45000"
    cal.post(host.room_url, {"move": "sit"})
    assert host.room.seated == 3
    assert amy.look().select_one("#countdown")["data-of"] == "45000"
    host.do("skip")
    assert amy.look().select_one("#countdown")["data-of"] == "60000"
    assert not any("extra" in str(it.page(it.room_url)).lower() for it in (amy, host))


def test_settings_survive_a_merge_and_a_copy_and_are_in_the_download(teacher):
    for name in ("Amy", "Amy B"):
        Learner().join(teacher.code, name)
    settle(teacher, 1, extra_time=25)
    settle(teacher, 2, extra_time=50, starting_level="table-2")
    teacher.merge(1, 2)
    file = teacher.get(f"{teacher.url}pupils/1/download/").getvalue().decode().replace(" ", "")
    assert '"extra_time":50' in file
    assert '"starting_level":"table-2"' in file
    teacher.make_class("Next year", source=teacher.school_class.pk)
    assert [*teacher.school_class.pupils.values_list("extra_time", "starting_level")] == [
        (50, "table-2")
    ]


@pytest.mark.parametrize("fields", [{"extra_time": 30}, {"extra_time": 25, "starting_level": "x"}])
def test_a_setting_that_is_not_on_offer_saves_nothing(teacher, fields):
    Learner().join(teacher.code)
    settle(teacher, 1, 422, **fields)
    assert teacher.school_class.pupils.get().extra_time == 0
