"""No page gives away the answers to work that is open."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from django.urls import get_resolver

from content.models import QuestionSet
from tests.classes.school import hex_set
from tests.desk.staff import DeskTeacher, Learner
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.live.people import LOBBY, Friend, Host, Pupil
from tests.sampling import sampled
from tests.visitor import soup, words

SECRET = "zanzibar"
"""It is in the answer, the hints and the working of each of the teacher's questions."""
SHEET = f"{LOBBY}worksheet/?set="


@pytest.fixture
def teacher(starter):
    return Host().make_class()


def own_set(teacher, **fields):
    written = {"given": "", "given_as": "", "answer_as": "text", "owner": teacher.user}
    questions = [
        QuestionFactory(
            prompt=f"Which island is number {number}?",
            answer=f"{SECRET} {number}",
            reveal=f"It is {SECRET}.",
            **written,
        )
        for number in range(3)
    ]
    return QuestionSetFactory(owner=teacher.user, questions=questions, **fields)


def fixed_routes(patterns=None, prefix="/"):
    """Every address that takes no argument."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if hasattr(each, "url_patterns"):
            yield from fixed_routes(each.url_patterns, route)
        elif not re.search(r"[<(^]", route):
            yield route


def walk(visitor, starts):
    """Follows every link, and every redirect. Yields each address with its answer."""
    waiting, seen = list(starts), set()
    while waiting:
        address = urldefrag(waiting.pop()).url
        kind = re.sub(r"(sheet|year|next|facts|tables)=[^&]*", r"\1", address)
        if kind in seen or not address.startswith("/") or address.startswith("/static/"):
            continue
        seen.add(kind)
        response = visitor.get(address)
        assert response.status_code < 500, address
        yield address, response
        links = [it["href"] for it in soup(response).select("a[href]")]
        waiting += [urljoin(address, it) for it in [*links, response.get("Location", "")]]


def has_answer_sheet(response):
    return bool(soup(response).select("#answers"))


@pytest.mark.parametrize(
    "is_a_pupil", sampled([True, False], every=2), ids=["a pupil", "a stranger"]
)
def test_no_page_has_an_answer_to_her_questions_or_an_answer_sheet_for_a_set(teacher, is_a_pupil):
    hers = own_set(teacher, is_shared=is_a_pupil)  # a stranger with a shared link may play it
    given = teacher.assign(f"set:{hers.pk}")
    assert SECRET in teacher.get(SHEET + hers.slug).text
    assert has_answer_sheet(teacher.get(SHEET + hers.slug))

    visitor = Learner().join(teacher.code) if is_a_pupil else Learner()
    starts = [*fixed_routes(), visitor.url or "/", teacher.url, given.get_absolute_url()]
    starts += [f"{teacher.url}assignments/{given.pk}/{it}" for it in ("", "report.csv")]
    for each in QuestionSet.objects.all():
        starts += [SHEET + each.slug, each.get_absolute_url()]
    for mode in ("practice", "table", "friends"):
        for response in (
            visitor.post(LOBBY, {"mode": mode, "set": hers.slug}),
            visitor.post(hers.get_absolute_url(), {"mode": mode}),
        ):
            assert response.status_code in (404, 422)

    walked = dict(walk(visitor, starts))
    assert len(walked) > 40
    for address, response in walked.items():
        assert SECRET not in response.text, address
        assert not ("set=" in address and has_answer_sheet(response)), address


def test_the_sites_answer_sheets_open_to_staff_and_a_teachers_to_her_alone(teacher):
    colleague, hers, sites = DeskTeacher("colleague"), own_set(teacher, is_shared=True), hex_set()
    assert has_answer_sheet(colleague.get(SHEET + sites.slug))
    assert not has_answer_sheet(colleague.get(SHEET + hers.slug))


@pytest.mark.parametrize("is_a_copy", [False, True], ids=["the set", "her copy of it"])
def test_a_set_is_not_free_play_until_the_work_is_finished(teacher, is_a_copy):
    sites = hex_set([0x2B])
    copy = QuestionSetFactory(owner=teacher.user, questions=sites.questions.all())
    teacher.assign(f"set:{(copy if is_a_copy else sites).pk}")
    child = Friend().join(teacher.code)
    for mode in ("practice", "table", "friends"):
        refusal = child.post(sites.get_absolute_url(), {"mode": mode})
        assert "Finish that from your class page first" in words(soup(refusal).main)
    child.room_url = Friend().open_table("Ann", sites.get_absolute_url()).room_url
    child.look()
    assert "Finish that" in child.refused("sit", name="Sam")
    child.play("play:0")
    assert child.post(sites.get_absolute_url(), {"mode": "practice"}).status_code == 303


def test_work_that_closed_part_way_can_be_finished_from_the_refusal(teacher):
    sites = hex_set([0x2B])
    given = teacher.assign(f"set:{sites.pk}")
    child = Learner().join(teacher.code)
    teacher.post(f"{teacher.url}assignments/{given.pk}/", {"action": "close"})
    refusal = soup(child.post(sites.get_absolute_url(), {"mode": "practice"}))
    assert "class page" not in words(refusal.main)
    assert refusal.select_one(".mishap .primary")["href"] == child.url
    child.work(True)
    assert child.post(sites.get_absolute_url(), {"mode": "practice"}).status_code == 303


def test_work_in_an_archived_class_holds_back_no_set(teacher):
    sites = hex_set()
    teacher.assign(f"set:{sites.pk}")
    child = Learner().join(teacher.code)
    teacher.post(teacher.url, {"action": "archive"})
    assert child.post(sites.get_absolute_url(), {"mode": "practice"}).status_code == 303


def test_work_that_cannot_be_started_holds_back_no_set(teacher):
    sites, child = hex_set(), Learner().join(teacher.code)
    copy = QuestionSetFactory(owner=teacher.user, questions=sites.questions.all())
    teacher.assign(f"set:{copy.pk}")
    QuestionSet.objects.filter(pk=copy.pk).update(status="draft")
    assert child.post(sites.get_absolute_url(), {"mode": "practice"}).status_code == 303


def test_a_set_is_not_free_play_while_the_class_plays_it_live(teacher):
    sites = hex_set()
    child = Pupil().enter(teacher.open_round(f"set:{sites.pk}").code, "Amy")
    assert child.post(sites.get_absolute_url(), {"mode": "practice"}).status_code == 422


def test_help_in_marked_work_explains_and_does_not_convert(teacher):
    teacher.assign("topic:binary")
    child = Learner().join(teacher.code)
    marked = child.play("help")
    child.start("last-bit-standing", "practice")
    assert [bool(page.select("#switches")) for page in (marked, child.play("help"))] == [
        False,
        True,
    ]
    assert marked.select(".code-guide")
