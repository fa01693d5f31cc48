"""A test: one attempt, the server's clock, and results that wait for the teacher."""

import re
from copy import copy
from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from content.models import QuestionSet
from content.questions.topics import TOPICS
from games.classes.models import Mark
from games.core import limits, pipeline, storage
from games.today import memory
from tests.desk.exams import COLOUR, EIGHTS, FRACTION, PERU, Sitter, own_set, press, report_url
from tests.desk.staff import DeskTeacher
from tests.sampling import sampled
from tests.test_any_text import text
from tests.visitor import Visitor, soup, without_tokens, words

NINE = datetime(2027, 3, 1, 9, tzinfo=UTC)
ALL_RIGHT = {PERU: "Lima", FRACTION: "3/4", COLOUR: "Green", EIGHTS: "56"}


@pytest.fixture
def teacher(starter, time_machine):
    time_machine.move_to(NINE, tick=False)
    return DeskTeacher().make_class()


@pytest.fixture
def work(teacher):
    return teacher.assign(f"set:{own_set(teacher).pk}", test=1, minutes=10)


def sitter(teacher, work, name="Amy"):
    child = Sitter()
    child.post("/join/", {"code": teacher.code, "nickname": name})
    return child.do(work)


def left(child):
    return int(child.page().form["data-left"]) // 1000


def second_device(child):
    other = Sitter()
    other.cookies, other.url = copy(child.cookies), child.url
    return other


def test_answers_can_be_changed_until_they_are_handed_in(teacher, work):
    amy = sitter(teacher, work).write({PERU: "Cusco", EIGHTS: "54", COLOUR: "green"})
    assert amy.play(f"go:{amy.number_of(EIGHTS)}").select_one("#answer")["value"] == "54"
    amy.play(f"go:{amy.number_of(PERU)}", answer="56")
    assert amy.page().select_one("[aria-pressed=true]")["data-face"] == "Cusco"
    amy.give("Lima")
    assert (teacher.cells()[1], Mark.objects.count()) == (["under way"], 0)
    assert "1 question has no answer" in words(amy.play("go:5"))
    amy.hand_in()
    assert teacher.cells()[1] == ["75"]
    assert amy.send("answer", answer="3/4").status_code == 422
    first = amy.url
    assert amy.post(work.get_absolute_url(), {"new": "1"}).url == first


@pytest.mark.parametrize(
    "move", ["hint", "help", "next", "go:0", "go:6", "more_time:600", "time_up"]
)
def test_there_is_no_help_and_no_teachers_move(teacher, work, move):
    assert sitter(teacher, work).send(move).status_code == 422


def test_it_cannot_be_started_from_the_lobby(visitor):
    assert visitor.post("/last-bit-standing/", {"mode": "test", "topic": "hex"}).status_code == 422


def test_any_text_is_saved_and_marked(teacher, work):
    amy = sitter(teacher, work)
    amy.play(f"go:{amy.number_of(FRACTION)}")

    @given(text, st.sampled_from(["answer", "keep", "go:1", "hand-in"]))
    def post(answer, move):
        with transaction.atomic():
            is_typeable = len(answer) <= 120 and answer.isprintable()
            assert amy.send(move, answer=answer).status_code in (
                (200,) if is_typeable else (200, 422)
            )
            amy.send("hand-in")
            assert Mark.objects.count() == 4
            transaction.set_rollback(True)

    post()


@pytest.mark.parametrize("plays", sampled([*(f"topic:{it}" for it in TOPICS), "set"], every=99))
def test_a_paper_of_answers_that_cannot_be_read_is_shown_to_pupil_and_teacher(teacher, plays):
    plays = f"set:{own_set(teacher).pk}" if plays == "set" else plays
    work = teacher.assign(plays, test=1, typed=1)
    amy, typed = sitter(teacher, work), []
    for dealt, answer in zip(amy.setup.rounds, cycle(["no idea", "1/0", "?", "9 9,2"])):
        amy.play("play:0" if dealt.hand else "answer", answer=answer)
        typed += [] if dealt.hand else [answer]
    press(teacher, work, "release")
    paper = words(amy.page())
    assert all(it in paper for it in typed if it in ("no idea", "?"))
    for link in teacher.page(report_url(teacher, work)).select("#grid a"):
        assert teacher.get(link["href"]).status_code == 200


def test_pupils_have_their_own_order_and_numbers_but_the_same_skills(teacher):
    work = teacher.assign("topic:fractions", test=1)
    papers = [sitter(teacher, work, name).setup.rounds for name in ("Amy", "Ben")]
    amy, ben = ([it.question for it in paper] for paper in papers)
    assert {it.code: it.skill for it in amy} == {it.code: it.skill for it in ben}
    assert [it.code for it in amy] != [it.code for it in ben]
    assert {it.prompt for it in amy} != {it.prompt for it in ben}
    printed = teacher.page(
        teacher.page(report_url(teacher, work)).find(string=re.compile("Paper copy")).parent["href"]
    )
    assert len(printed.select("[data-prompt]")) == 10


def test_a_paper_copy_is_for_the_classs_teachers_alone(teacher, work):
    url = f"/last-bit-standing/paper/{work.pk}/"
    assert "Working 3." in words(teacher.page(url))
    assert [it.get(url).status_code for it in (sitter(teacher, work), DeskTeacher("b"))] == [
        404,
        404,
    ]


@pytest.mark.parametrize("plays", ["set", "topic:fractions"])
def test_nothing_that_she_can_fetch_depends_on_whether_she_was_right(teacher, plays, monkeypatch):
    """The same child sits the same paper twice over, all right and all wrong."""
    of_set = own_set(teacher, is_shared=True)
    plays = f"set:{of_set.pk}" if plays == "set" else plays
    work = teacher.assign(plays, test=1, questions=4)
    monkeypatch.setattr("games.classes.attempts.SystemRandom", lambda: Random(0))
    amy = sitter(teacher, work)
    amy.post("/today/", {"age": 10})
    pages = ["/", "/class/", "/progress/", "/who/", "/today/", "/topics/", "/topics/fractions/"]
    pages += ["/last-bit-standing/", of_set.get_absolute_url(), amy.url]

    def fetched(is_right):
        with transaction.atomic():
            amy.answer_all(*[is_right] * 4)
            seen = [amy.get(url).text for url in pages]
            amy.hand_in()
            assert teacher.cells()[1] == ["100" if is_right else "0"]
            teacher.post(f"{teacher.url}follow-up/", {"for": "class"})
            seen += [amy.get(url).text for url in pages]
            download = amy.get("/progress/download/").json()
            for match in download["matches"]:
                del match["log"]  # her own answers
            practice = amy.post(of_set.get_absolute_url(), {"mode": "practice"}).status_code
            transaction.set_rollback(True)
        return [*map(without_tokens, seen)], download, practice

    assert fetched(True) == fetched(False)
    assert fetched(True)[2] == (422 if work.question_set else 303)


def test_release_shows_the_working_and_adds_to_her_memory_once(teacher):
    work = teacher.assign("topic:fractions", test=1, questions=4)
    amy = sitter(teacher, work).answer_all(True, True, True, False)
    assert not memory.learner(amy.player).memories
    for _ in range(2):
        press(teacher, work, "release")
    paper = amy.page()
    assert [it["data-right"] for it in paper.select(".marked-question")] == ["yes"] * 3 + ["no"]
    assert len(paper.select(".marked-question .worked")) == 4
    assert "Done: 75%" in words(amy.page("/class/"))
    records = amy.get("/progress/download/").json()["records"]
    assert (len(records["classes.mark"]), len(records["today.skillanswer"])) == (4, 4)


def test_once_the_results_are_out_only_a_pupil_who_is_let_in_may_sit_it(teacher, work):
    press(teacher, work, "release")
    ben = Sitter()
    ben.post("/join/", {"code": teacher.code, "nickname": "Ben"})
    assert ben.post(work.get_absolute_url()).url == "/class/"
    listed = ben.page("/class/").select_one("form.today")
    assert ("Nothing left to do" in words(listed), listed.select("button")) == (True, [])
    press(teacher, work, "again", pupil=1)
    assert ben.do(work).write(ALL_RIGHT).hand_in().page().select_one("[data-score]").text == "100%"
    assert len(ben.get("/progress/download/").json()["records"]["last_bit_standing.answer"]) == 4


def test_a_pupil_who_is_typing_at_the_release_is_stopped(teacher, work, monkeypatch):
    amy, play = sitter(teacher, work), pipeline.play
    amy.play(f"go:{amy.number_of(EIGHTS)}")

    def after_her_answer(*collecting):
        monkeypatch.undo()
        amy.play("keep", answer="56")
        return play(*collecting)

    monkeypatch.setattr(pipeline, "play", after_her_answer)
    press(teacher, work, "release")
    assert teacher.cells()[1] == ["25"]


def test_a_paper_whose_log_is_full_can_still_be_handed_in(teacher, work, monkeypatch):
    amy = sitter(teacher, work).write({PERU: "Lima"})
    monkeypatch.setattr(limits, "MOVES_A_MATCH", amy.match.seq)
    amy.hand_in()
    assert teacher.cells()[1] == ["25"]


def test_someone_who_sat_it_on_paper_is_offered_none_to_open(teacher, work):
    amy = Sitter()
    amy.post("/join/", {"code": teacher.code, "nickname": "Amy"})
    assert "has not started" in press(teacher, work, "more-time", pupil=1, minutes=5)
    press(teacher, work, "score", pupil=1, score=60)
    assert not amy.page("/class/").select(".homework button")
    press(teacher, work, "release")
    listed = amy.page("/class/").select_one(".homework")
    assert ("Done: 60%" in words(listed), listed.select("button")) == (True, [])


@pytest.mark.parametrize(
    ("action", "cell"), [("excuse", "excused"), ("score", "9 set by a teacher")]
)
def test_another_attempt_replaces_an_excuse_or_a_score(teacher, work, action, cell):
    amy = sitter(teacher, work).hand_in()
    press(teacher, work, "again", pupil=1)
    assert "set this paper aside" in words(amy.page())
    press(teacher, work, action, pupil=1, score=9)
    press(teacher, work, "release")
    assert teacher.cells()[1] == [cell]
    press(teacher, work, "again", pupil=1)
    amy.do(work).write(ALL_RIGHT).hand_in()
    assert teacher.cells()[1] == ["100"]


def test_a_merge_brings_back_no_paper_that_was_replaced(teacher, work):
    sitter(teacher, work, "Amy").write({PERU: "Lima"}).hand_in()
    Sitter().post("/join/", {"code": teacher.code, "nickname": "Amy B"})
    for number in (1, 2):
        press(teacher, work, "again", pupil=number)
    teacher.merge(1, 2)
    assert teacher.cells()[1] == ["–not started"]


def test_of_two_papers_after_a_merge_the_first_still_counts_once_it_is_opened_again(teacher, work):
    amy = sitter(teacher, work, "Amy").write({PERU: "Lima"}).hand_in()
    sitter(teacher, work, "Amy B").write(ALL_RIGHT).hand_in()
    teacher.merge(1, 2)
    press(teacher, work, "more-time", pupil=1, minutes=5)
    amy.do(work).write({EIGHTS: "56"}).hand_in()
    assert teacher.cells()[1] == ["50 best 100"]


def test_joining_does_not_start_the_clock(teacher, work):
    assert Sitter().post("/join/", {"code": teacher.code, "nickname": "Amy"}).url == "/class/"


def test_time_runs_on_the_server_and_a_paper_that_is_left_is_marked(teacher, work, time_machine):
    amy = sitter(teacher, work).write({PERU: "Lima"})
    amy.play(f"go:{amy.number_of(EIGHTS)}")
    amy.play("keep@1", answer="56")
    time_machine.shift(timedelta(minutes=4))
    amy.play("pause@0")
    storage._decode_setup.cache_clear()  # as after a restart
    assert left(second_device(amy).do(work)) == 360
    stamp = teacher.page(report_url(teacher, work)).select_one("[hx-get]")["hx-get"]
    time_machine.shift(timedelta(minutes=30))
    assert amy.page().form["data-phase"] == "over"
    assert teacher.get(stamp).status_code == 200
    assert teacher.cells()[1] == ["50"]
    assert work.attempts.get().finished == NINE + timedelta(minutes=10)


@pytest.mark.parametrize(("late", "score"), [(9, "25"), (11, "0")])
def test_an_answer_on_its_way_has_ten_seconds_to_arrive(teacher, work, time_machine, late, score):
    amy = sitter(teacher, work)
    amy.play(f"go:{amy.number_of(EIGHTS)}")
    time_machine.shift(timedelta(minutes=10, seconds=late))
    ended = amy.play("answer", answer="56")
    assert (ended.form["data-phase"], "was not saved" in words(ended)) == ("over", score == "0")
    time_machine.shift(timedelta(minutes=1))
    assert teacher.cells()[1] == [score]
    assert "was not saved" in words(soup(amy.send("keep", answer="5")).select_one("#notice"))


def test_extra_time_and_more_time_add_up_and_can_open_a_paper_again(teacher, work, time_machine):
    amy = Sitter()
    amy.post("/join/", {"code": teacher.code, "nickname": "Amy"})
    teacher.school_class.pupils.update(extra_time=25)
    assert "You have 12 minutes" in words(amy.page("/class/"))
    amy.do(work).write({PERU: "Lima"})
    amy.play(f"go:{amy.number_of(EIGHTS)}")
    seq = amy.match.seq
    press(teacher, work, "more-time", pupil=1, minutes=5)
    assert amy.send("answer", answer="56", seq=seq).status_code == 200
    assert left(amy) == 750 + 300
    time_machine.shift(timedelta(hours=1))
    assert teacher.cells()[1] == ["50"]
    press(teacher, work, "more-time", pupil=1, minutes=3)
    assert (left(amy), teacher.cells()[1]) == (180, ["under way"])
    amy.write({COLOUR: "green"}).hand_in()
    assert (teacher.cells()[1], Mark.objects.count()) == (["75"], 4)
    press(teacher, work, "release")
    assert "no paper that can be opened" in press(teacher, work, "more-time", pupil=1, minutes=3)


def test_a_second_device_loses_no_answer_and_overwrites_none(teacher, work):
    amy = sitter(teacher, work)
    amy.play(f"go:{amy.number_of(EIGHTS)}")
    seq, phone = amy.match.seq, second_device(amy)
    phone.write({COLOUR: "green"})
    for _ in range(2):  # its answer is lost on the way back, and it is sent again
        assert amy.send("answer", answer="54", seq=seq).status_code == 200
    answers = dict(
        zip((it.question.prompt for it in amy.setup.rounds), amy.state.answers, strict=True)
    )
    assert (answers[EIGHTS], answers[COLOUR]) == ("54", "green")

    amy.play(f"go:{amy.number_of(EIGHTS)}")
    seq = amy.match.seq
    phone.write({EIGHTS: "56"})
    assert amy.send("answer", answer="55", seq=seq).status_code == 409
    assert amy.send("hand-in", answer="54", seq=seq).status_code == 200
    assert teacher.cells()[1] == ["50"]


def test_a_tab_that_she_comes_back_to_stays_on_its_question(teacher, work):
    amy = sitter(teacher, work)
    seq, phone = amy.match.seq, second_device(amy)
    phone.play("go:3")
    assert soup(amy.send("resume", seq=seq)).form["data-round"] == "1"
    phone.hand_in()
    assert amy.send("resume", seq=seq).status_code == 200


def test_moves_that_waited_for_the_line_each_keep_their_own_text(teacher, work):
    amy = sitter(teacher, work)
    amy.play(f"go:{amy.number_of(EIGHTS)}")
    seq = amy.match.seq
    amy.play("keep", answer="5")  # it arrives, but its answer does not
    assert amy.send("keep", "keep", "answer", answer=["5", "", "56"], seq=seq).status_code == 200
    assert set(amy.state.answers) == {"", "56"}


def test_another_attempt_replaces_the_first(teacher, work, time_machine):
    amy = sitter(teacher, work).write({PERU: "Lima"})
    first = amy.url
    for _ in range(2):
        press(teacher, work, "again", pupil=1)
    assert (teacher.cells()[1], work.corrections.count()) == (["–not started"], 1)
    time_machine.shift(timedelta(minutes=1))
    amy.do(work).write(ALL_RIGHT | {PERU: "Quito"}).hand_in()
    assert (amy.url != first, teacher.cells()[1]) == (True, ["75"])
    assert "cannot be undone" in press(teacher, work, "undo", correction=work.corrections.get().pk)


def test_the_right_value_in_another_form_goes_to_the_teacher(teacher):
    work = teacher.assign(f"set:{own_set(teacher).pk}", test=1)
    amy = sitter(teacher, work).write(ALL_RIGHT | {FRACTION: "6/8"}).hand_in()
    link = teacher.page(report_url(teacher, work)).select_one("#sitters .message a")["href"]
    assert teacher.cells()[1] == ["75"]
    teacher.press(teacher.page(link), "[value=accept]", link)
    assert teacher.cells()[1] == ["100"]
    assert not teacher.page(report_url(teacher, work)).select("#sitters .message")
    press(teacher, work, "release")
    assert "your teacher accepted your answer" in words(amy.page())


def test_the_teacher_sees_who_is_writing(teacher, work):
    sitter(teacher, work, "Amy").hand_in()
    sitter(teacher, work, "Ben")
    Sitter().post("/join/", {"code": teacher.code, "nickname": "Cy"})
    lines = teacher.page(report_url(teacher, work)).select("#sitters p")
    assert [(words(it.b), words(it.bdi)) for it in lines] == [
        ("Writing (1)", "Ben"),
        ("Handed in (1)", "Amy"),
        ("Not started (1)", "Cy"),
    ]


def test_giving_a_shared_set_as_a_test_offers_to_end_its_link(teacher):
    of_set = own_set(teacher, is_shared=True)
    work = teacher.assign(f"set:{of_set.pk}", test=1)
    assert teacher.page(report_url(teacher, work)).select("[value=end-link]")
    assert Visitor().get(of_set.get_absolute_url()).status_code == 200
    teacher.assign(f"set:{of_set.pk}", test=1, end_link=1)
    assert Visitor().get(of_set.get_absolute_url()).status_code == 404
    assert not QuestionSet.objects.get(pk=of_set.pk).is_shared
    assert len(sitter(teacher, work).setup.rounds) == 4


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"plays": "fog-sweep", "test": 1}, "Only a topic or a set"),
        ({"plays": "audit", "tables": 6, "test": 1}, "Only a topic or a set"),
        ({"plays": "topic:hex", "typed": "audit", "test": 1}, "by cards or by typing"),
        ({"plays": "topic:hex", "minutes": 5}, "Only a test has a time limit"),
        ({"plays": "topic:hex", "test": 1, "minutes": 0}, "greater than or equal to 1"),
    ],
)
def test_what_cannot_be_a_test_is_refused(teacher, form, reason):
    response = teacher.post(f"{teacher.url}assign/", form)
    assert reason in words(soup(response).select_one("[role=alert]"))
    assert not teacher.school_class.assignments.exists()
