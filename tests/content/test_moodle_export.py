"""A set that is exported as Moodle XML, and imported again."""

import re
from random import Random

import pytest
from django.core.exceptions import ValidationError

from content.exchange import moodle_export
from content.models import Picture, Question, QuestionSet
from content.questions.drafts import ALSO, HINTS, WHY, WRONG, tidy
from tests.content.editors import said, url
from tests.content.pictured import EXAM, WORDS, bar, exam_set, keep
from tests.content.spreadsheets import bank, import_file
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.visitor import soup

BITS = [
    *("word", "é€", " ", "  ", "\n", "\n    ", "\t", "<b>", "</p>", "&amp;", "]]>", '"', "'", "*"),
    *("`", "`a<b`", "``a`b``", "\n```py\nif a:\n  b\n```\n", r"\(x<\frac{1}{2}\)", "$$a$$", "\\"),
]
TYPED = ["3.14", "1,000 m", "£4.50", "-2", "3/4", "2x*3", '"Hi"', '""a""', "0101", "two words"]


def export(editor, question_set):
    link = editor.open(url(question_set, "change")).find("a", string="Export Moodle XML")
    return editor.get(link["href"], follow=True)


def random_question(random, pictures):
    def words():
        return tidy("".join(random.choices(BITS, k=random.randint(1, 5))))

    def some(names, make):
        return {name: make() for name in names if random.random() < 0.35}

    kind = random.choice(["choice", "choice", "typed", "conversion"])
    fields = some([*HINTS, "reveal"], words) | {
        "prompt": words(),
        "formatted": random.random() < 0.6,
    }
    fields |= some(["picture"], lambda: random.choice(pictures)) | {"picture_words": words()}
    fields |= some(["seconds"], lambda: 30) | some(["status"], lambda: "draft")
    fields |= some(["difficulty"], lambda: "hard")
    if kind == "conversion":
        return QuestionFactory.build(value=random.randrange(256), **fields | some(["prompt"], str))
    card = words if kind == "choice" else lambda: random.choice(TYPED)
    fields |= some([*WRONG, *ALSO[:2]], card) | {"answer": card(), "answer_as": "text"}
    fields |= some([why for name, why in zip(WRONG, WHY, strict=True) if name in fields], words)
    if kind == "choice":
        return Question(**fields | some(["answer_place"], lambda: random.choice(["B", "C A"])))
    question = Question(**fields | some(["tolerance"], lambda: random.choice(["0", "0.05"])))
    question.suggest_form()
    return question


@pytest.mark.parametrize("seed", range(4))
def test_a_random_set_comes_back_unchanged_here_and_on_a_new_site(editor, seed):
    random, pictures, questions = Random(seed), [keep(bar(1)), keep(bar(2))], []
    while len(questions) < 60:
        question = random_question(random, pictures)
        try:
            question.full_clean()
        except ValidationError:
            continue
        question.save()
        questions.append(question)
    QuestionSetFactory(name="Also", questions=questions[:9])
    data = export(editor, QuestionSetFactory(name="Y7/8 <all>", questions=questions)).content
    before = bank()
    plan = import_file(data, "a.xml")
    assert (plan.left_out, plan.summary) == ([], "0 new, 0 changed, 60 unchanged")
    for model in (Question, QuestionSet, Picture):
        model.objects.all().delete()
    import_file(data, "a.xml")
    assert sorted(bank()) == sorted(before)
    assert set(Picture.objects.values_list("name", flat=True)) == set(pictures)


def test_the_question_is_whole_in_what_moodle_reads(editor):
    text = export(editor, exam_set()).text
    Question.objects.all().delete()
    import_file(re.sub(r'<parlor .*?/>| field="\w+"', "", text), "a.xml")
    question = Question.objects.get()
    assert (question.picture_words, question.sets.get().name) == (WORDS, "Exam")
    assert {name: getattr(question, name) for name in EXAM} == EXAM


def test_a_key_that_was_changed_in_the_file_is_followed(editor):
    text = export(editor, exam_set()).text.replace('fraction="100"', 'fraction="-0"')
    plan = import_file(text.replace('fraction="0"', 'fraction="100"', 1), "a.xml")
    assert plan.changes[0].question.answer == EXAM["wrong_1"]


def test_an_export_that_could_not_come_back_is_refused(editor, monkeypatch):
    monkeypatch.setattr(moodle_export, "MOST_BYTES", 1000)
    assert "Export fewer" in said(soup(export(editor, exam_set())))
