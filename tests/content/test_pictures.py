"""A question's picture, from the form to a pupil's page, and to its removal."""

import re
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone
from PIL import ExifTags, Image

from content.models import Picture, Question, QuestionSet
from content.pictures import store
from content.pictures.preparing import prepare
from games.classes.models import Mark
from games.core.models import Match
from tests.content.editors import Editor, filled, said, url
from tests.content.pictured import ADD, EXAM, WORDS, bar, exam_set, saved, upload
from tests.desk.staff import DeskTeacher, Learner
from tests.visitor import soup

PROOF = "/admin/content/question/proof/"


@pytest.fixture
def teacher(db):
    return DeskTeacher().make_class()


@pytest.fixture
def writer(teacher):
    return Editor(teacher.user)


def opened(data):
    return Image.open(BytesIO(data))


def clean_up_after(days):
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        call_command("cleanup", stdout=StringIO())
    return set(Picture.objects.values_list("name", flat=True))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_upright_scaled_and_stripped(kind):
    image, exif = Image.new("RGB", (3000, 1000), "blue"), Image.Exif()
    image.paste("red", (0, 0, 500, 1000))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A private name"
    data = prepare(saved(image, kind, exif=exif) + b"A private tail").data
    shown = opened(data)
    assert shown.size == (467, 1400)
    assert shown.getpixel((200, 50)) == pytest.approx((255, 0, 0), abs=8)  # its left is its top
    assert b"private" not in data
    assert not shown.getexif()


@pytest.mark.parametrize(
    ("image", "options", "grey"),
    [
        (Image.new("RGBA", (9, 9)), {}, 255),
        (Image.new("P", (9, 9)), {"transparency": 0}, 255),
        (Image.new("I;16", (9, 9), 0x8000), {}, 128),
        (Image.new("1", (9000, 1)), {}, 0),
    ],
)
def test_any_png_keeps_its_look_on_white(image, options, grey):
    assert opened(prepare(saved(image, **options)).data).getpixel((0, 0)) == (grey,) * 3


REFUSED = {
    "not a PNG, JPEG or WebP": lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>',
    "is not a PNG": lambda: saved(Image.new("P", (9, 9)), "GIF"),
    "damaged": lambda: bar()[:-200],
    "larger than 5 MB": lambda: bar() + bytes(9_000_000),
    "more than 25 megapixels": lambda: saved(Image.new("1", (5001, 5000))),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_the_form_is_kept(writer, cause):
    page = writer.submit(ADD, **EXAM, picture_file=upload(REFUSED[cause]()))
    assert cause in said(page)
    assert EXAM.items() <= filled(page.select("main form")[-1]).items()
    assert not Question.objects.exists()
    assert not Picture.objects.exists()


def test_the_quota_counts_what_her_questions_use_and_what_is_new(writer, monkeypatch):
    monkeypatch.setattr(store, "QUOTA", len(prepare(bar()).data) * 3 // 2)
    writer.submit(ADD, **EXAM, picture_file=upload(bar()))
    assert "successfully" in said(writer.submit(ADD, **EXAM, picture_file=upload(bar())))
    Picture.objects.update(added=timezone.now() - timedelta(days=2))
    assert "quota" in said(writer.submit(ADD, **EXAM, picture_file=upload(bar(2))))
    Question.objects.all().delete()
    assert "successfully" in said(writer.submit(ADD, **EXAM, picture_file=upload(bar(2))))
    Question.objects.all().delete()
    assert "quota" in said(writer.submit(ADD, **EXAM, picture_file=upload(bar(1))))


def test_a_form_that_comes_back_keeps_its_picture(writer, client):
    page = writer.submit(ADD, **EXAM | {"picture_words": ""}, picture_file=upload(bar()))
    assert "Say what the picture shows" in said(page)
    page = writer.submit(ADD, page, picture_words=WORDS, _continue="1")
    image = page.select_one("#proof img")
    assert (image["alt"], image["width"], image["height"]) == (WORDS, "600", "300")
    assert re.fullmatch(r"/pictures/[0-9a-f]{32}-600x300\.png", image["src"])
    response = client.get(image["src"])
    assert (response["Content-Type"], opened(response.content).size) == ("image/png", (600, 300))
    assert client.get(f"/pictures/{'0' * 32}-600x300.png").status_code == 404

    writer.submit(url(Question.objects.get(), "change"), remove_picture="on")
    assert Question.objects.values_list("picture", "picture_words").get() == ("", "")


def test_a_double_click_on_save_makes_one_question(writer):
    form = filled(writer.open(ADD).select("main form")[-1]) | EXAM
    for _ in range(2):
        assert writer.post(ADD, form | {"picture_file": upload(bar())}).status_code == 302
    assert Question.objects.count() == 1


def test_a_teachers_form_opens_on_choice_and_fills_a_set(writer):
    assert filled(writer.open(ADD).select("main form")[-1])["kind"] == ["choice"]
    page = writer.submit(ADD, **EXAM, new_set="Mock  exam", _addanother="1")
    writer.submit(ADD, page, **EXAM)
    writer.submit(ADD, **EXAM, new_set="mock exam")
    made = QuestionSet.objects.get()
    assert (made.name, made.owner, made.questions.count()) == ("Mock exam", writer.user, 3)
    assert "Leave out “|”" in said(writer.submit(ADD, **EXAM, new_set="a|b"))


def test_the_live_preview_shows_what_there_is_so_far_and_saves_no_question(writer):
    form = filled(writer.open(ADD).select("main form")[-1])
    begun = soup(writer.post(PROOF, form | {"prompt": r"Is it \(x^2\)?"}))
    assert begun.select_one(".formula")["aria-label"] == "x squared"
    assert "Write at least one wrong card" in begun.select_one(".to-do").text
    whole = soup(writer.post(PROOF, form | EXAM | {"picture_file": upload(bar())}))
    assert len(whole.select("[data-face]")) == 4
    assert whole.div["data-picture"] == Picture.objects.get().name
    assert not Question.objects.exists()
    theirs = exam_set(DeskTeacher("other").user).questions.get()
    assert writer.post(f"/admin/content/question/{theirs.pk}/proof/", form).status_code == 404


def test_an_edit_changes_no_match_or_mark_and_only_unused_pictures_are_removed(teacher, writer):
    exam, question = exam_set(teacher.user), Question.objects.get()
    first, work = question.picture, teacher.assign(f"set:{exam.pk}")
    pupil = Learner().join(teacher.code, "Amy").do(work)
    names = []
    for shaded in (2, 1):
        writer.submit(
            url(question, "change"), picture_file=upload(bar(shaded)), picture_words="New"
        )
        names.append(Question.objects.get().picture)
    second, third = names
    writer.post(PROOF, {"picture_file": upload(bar(0))})
    assert len(clean_up_after(0)) == 4
    assert clean_up_after(2) == {first, second, third}  # the second can still be reverted to
    assert clean_up_after(31) == {first, third}
    image = pupil.page().select_one("#prompt img")
    assert (image["src"], image["alt"]) == (f"/pictures/{first}", WORDS)

    pupil.work(False)
    Match.objects.all().delete()
    assert clean_up_after(40) == clean_up_after(50) == {first, third}
    assert Mark.objects.get().asked.picture.name == first
    Mark.objects.all().delete()
    assert clean_up_after(60) == {third}
