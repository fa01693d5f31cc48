"""HTML in any content field stays text, in the admin and in every game."""

import pytest
from django.db.models import F, Value
from django.db.models.functions import Concat

from content.models import Bot, Fact, Probe, Question, QuestionSet
from content.models.bots import EVENTS
from tests.content.editors import url
from tests.content.spreadsheets import changed, text
from tests.factories import QuestionSetFactory
from tests.facts.playing import clearing, pair

MARKUP = "\"'><x-y>&lt"
PROSE = {
    Bot: ["name", "character", *(f"on_{event}" for event in EVENTS)],
    Fact: ["tip"],
    Probe: ["title", "question", "explanation"],
    Question: ["prompt", "hint_1", "hint_2", "reveal"],
    QuestionSet: ["name"],
}


@pytest.fixture(autouse=True)
def marked_up(starter):
    QuestionSet.objects.all().delete()
    QuestionSetFactory(slug="set", questions=Question.objects.all())
    for model, fields in PROSE.items():
        model.objects.update(**dict.fromkeys(fields, MARKUP))
    Question.objects.update(code=Concat(F("code"), Value(MARKUP)))


def assert_shown_as_text(*pages):
    for page in pages:
        assert MARKUP in page.text
        assert not page.select("x-y")


@pytest.mark.parametrize("model", PROSE)
def test_in_lists_previews_and_history(editor, model):
    row = model.objects.first()
    row.save()
    form = editor.open(url(row, "change"))
    assert_shown_as_text(editor.open(url(model, "changelist")))
    assert not form.select("x-y")
    assert not editor.open(url(row, "history")).select("x-y")
    if model is not QuestionSet:
        assert_shown_as_text(form.select_one("#proof"))


def test_in_an_import(editor):
    preview = editor.upload(text(changed((2, "prompt", MARKUP))), set=f"New {MARKUP}")
    refusal = editor.upload(text(changed((2, "answer", MARKUP))))
    assert_shown_as_text(preview, refusal, editor.confirm(preview).select_one(".messagelist"))


def test_in_last_bit_standing(visitor):
    assert_shown_as_text(visitor.page("/last-bit-standing/sets/set/"))
    visitor.start("last-bit-standing", "table")
    assert_shown_as_text(visitor.page(), *map(visitor.play, ("hint", "resume", "play:0", "call")))


def test_in_prime_suspects(visitor):
    visitor.start("prime-suspects", "endless")
    assert_shown_as_text(visitor.page(), *map(visitor.play, ("surprise", "give-up")))


def test_in_fog_sweep(visitor):
    visitor.start("fog-sweep", "classic")
    board = visitor.setup.boards[0]
    assert_shown_as_text(visitor.play(*pair(board, 0, other=1), *clearing(board)))


def test_in_prime_factor(visitor):
    visitor.start("prime-factor", "practice")
    assert_shown_as_text(visitor.play("show"))
