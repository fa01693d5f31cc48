"""Follows every link of a lived-in site, and sends arbitrary text in each field that it finds."""

from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
from django.db import transaction
from django.urls import resolve
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.circles.friends import Friend
from tests.content.editors import filled, make_editor
from tests.desk.exams import COLOUR, Sitter, own_set, press, report_url
from tests.desk.staff import DeskTeacher, Learner
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.playthrough import play_on
from tests.test_any_text import text
from tests.visitor import Visitor, soup

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("starter")]
DATES = st.sampled_from(["0001-01-01T00:00", "9999-12-31T23:59", "9999-12-31", "0001-01-01"])
EXAMPLES_A_FIELD = 10


def crawl(browser, *starts, within="/"):
    """Each form and query once: by its method, route and names, an address and sound values."""
    waiting, seen, found = list(starts), set(), {}

    def note(method, address, values):
        path = urlsplit(address).path
        if values and path.startswith(within):
            found.setdefault((method, resolve(path).route, *sorted(values)), (path, values))

    while waiting:
        parts = urlsplit(address := waiting.pop())
        if parts.netloc not in ("", "testserver") or not parts.path.startswith(within):
            continue
        query = dict(parse_qsl(parts.query))
        if (kind := (resolve(parts.path).route, *sorted(query))) in seen:
            continue
        seen.add(kind)
        note("get", address, query)
        response = browser.get(address)
        if "html" not in response.get("Content-Type", ""):
            continue
        page = soup(response)
        if not query:  # or a list's filters would be followed in every combination
            waiting += [urljoin(address, link["href"]) for link in page.select("a[href]")]
        for form in page.select("form"):
            values = {field["name"]: "" for field in form.select("input[name]")} | filled(form)
            values.pop("csrfmiddlewaretoken", None)
            pressed = [{it["name"]: it.get("value", "")} for it in form.select("button[name]")]
            for button in pressed or [{}]:
                action = urljoin(address, form.get("action", ""))
                note(form.get("method", "get"), action, values | button)
    return found


def send_anything(browser, found, **sound):
    """`sound` fills fields that are required, so that the others are reached."""
    for (method, *_), (path, values) in found.items():
        values = {name: sound.get(name, value) for name, value in values.items()}
        spoil(browser, getattr(browser, method), path, values)


def spoil(browser, request, path, values):
    typing = st.dictionaries(st.sampled_from(list(values)), text | DATES, min_size=1, max_size=2)

    @given(typing)
    @settings(max_examples=EXAMPLES_A_FIELD * min(len(values), 8), phases=[Phase.generate])
    def send(typed):
        cookies = browser.cookies.output(header="", attrs=[])
        with transaction.atomic():
            assert request(path, values | typed).status_code < 500
            transaction.set_rollback(True)
        browser.cookies.clear()
        browser.cookies.load(cookies)

    send()


def fields_of(found):
    return {name for _, _, *names in found for name in names}


def test_a_family():
    family = Visitor()
    for name in ("Ada", "Ben"):
        family.add(name)
    family.start("prime-suspects", "daily")
    play_on(family)
    circle = family.post("/circles/new/", {"name": "Family", "you": "Ben"}).url
    Friend().enter(circle, "Gran")
    found = crawl(family, "/", "/who/", family.url)
    assert fields_of(found) >= {"name", "you", "action", "member"}
    assert fields_of(found) >= {"add", "switch", "family", "tables", "day", "year", "hard", "topic"}
    send_anything(family, found)


def test_someone_invited_to_a_circle():
    invited = Visitor()
    found = crawl(invited, link := Friend().make("Ada").link, within=link)
    assert "you" in fields_of(found)
    send_anything(invited, found)


def test_a_pupil():
    teacher = DeskTeacher().make_class()
    for plays in ("topic:binary", "topic:hex"):
        teacher.assign(plays)
    pupil = Learner().join(teacher.code, "Amy")
    found = crawl(pupil, "/class/", "/join/", within=("/class/", "/join/"))
    assert fields_of(found) >= {"assignment", "code", "nickname"}
    send_anything(pupil, found, code=teacher.code, nickname="Bob")


def test_a_teacher():
    teacher = DeskTeacher().make_class(names=["Amy", "Bob"])
    teacher.user.is_superuser = True
    teacher.user.save()
    make_editor("colleague")
    teacher.assign("topic:binary")
    Learner().join(teacher.card_codes()["Amy"]).work(False, True)
    found = crawl(teacher, "/teach/", within="/teach/")
    assert fields_of(found) >= {"names", "plays", "due", "seconds", "days"}
    send_anything(teacher, found, plays="topic:binary", name="9C")


def test_a_teacher_who_gives_a_test_and_corrects_it():
    teacher = DeskTeacher().make_class()
    work = teacher.assign(f"set:{own_set(teacher).pk}", test=1)
    Sitter().join(teacher.code, "Amy").write({COLOUR: "verde"}).hand_in()
    report = report_url(teacher, work)
    press(teacher, work, "score", pupil=1, score=50)
    question = f"{report}question/?{urlencode({'key': work.marks.get(answer='verde').key})}"
    found = crawl(teacher, report, question, within=report)
    assert fields_of(found) >= {"pupil", "minutes", "score", "correction", "mark", "key"}
    send_anything(teacher, found, pupil="1")
    for action in ("more-time", "again", "score", "excuse"):
        spoil(
            teacher, teacher.post, report, {"action": action, "pupil": 1, "minutes": 5, "score": 5}
        )
    for action in ("accept", "reject", "undo", "add"):
        spoil(teacher, teacher.post, question, {"action": action, "mark": "", "correction": ""})


def test_a_writer_of_questions():
    teacher = DeskTeacher()
    question = QuestionFactory(owner=teacher.user)
    QuestionSetFactory(owner=teacher.user).questions.add(question)
    found = crawl(
        teacher, "/admin/content/question/", "/admin/content/questionset/", within="/admin/content/"
    )
    assert fields_of(found) >= {"wrong_1", "also_1", "seconds", "draws-0-count"}
    send_anything(teacher, found)
