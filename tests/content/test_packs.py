"""The starter packs that came after the first: the choice questions, and the mended stories."""

import tomllib

import pytest

from content.models import Question, QuestionSet
from content.starter import PACKS, load_pack, load_starter_content
from tests.content.oracle import claims
from tests.factories import QuestionFactory, QuestionSetFactory


def rows_of(name):
    return tomllib.loads((PACKS / f"{name}.toml").read_text("utf-8"))["rows"]


IDEAS = [Question(**row) for row in rows_of("questions_ideas")]
FIRST = {row["code"]: row for row in rows_of("questions")}
MENDED = [Question(**FIRST[row["code"]] | row) for row in rows_of("questions_mended")]


def test_each_choice_has_its_reasons_and_hints_and_states_its_answer():
    for question in IDEAS:
        assert len(question.wrong_cards) == 3, question
        assert all([*question.wrong_cards.values(), question.hint_1, question.hint_2]), question
        assert question.answer.casefold() in question.reveal.casefold(), question


def test_they_are_tidy_and_raise_no_doubts():
    for question in (*IDEAS, *MENDED):
        written = question.draft
        question.clean()
        assert (question.draft, question.warnings()) == (written, {})


def test_every_sum_in_them_is_true():
    texts = [text for q in (*IDEAS, *MENDED) for text in (*q.hints, *q.wrong_cards.values())]
    made = [claim for text in texts for claim in claims(text) if "=" in claim[0]]
    assert len(made) == sum(text.count("=") for text in texts)
    assert [claim for claim, holds in made if not holds] == []


@pytest.mark.parametrize(("place", "most"), [(0, 0.35), (1, 0.35), (2, 0.35), (3, 0.25)])
def test_a_cards_length_does_not_give_it_away(place, most):
    wins = 0
    for question in IDEAS:
        lengths = sorted(map(len, [question.answer, *question.wrong_cards]))
        wins += (lengths[place] == len(question.answer)) / lengths.count(lengths[place])
    assert wins / len(IDEAS) <= most


def test_the_choices_come_in_sets_and_stay_out_of_the_public_game(starter):
    assert [it.questions.count() for it in QuestionSet.objects.published()] == [10] * 6
    assert Question.objects.public().count() == len(FIRST)


def test_an_editors_sets_and_codes_are_left_alone(db):
    mine = [QuestionSetFactory(name="SOUND", slug="mine"), QuestionSetFactory(slug="images")]
    QuestionFactory(code="idea-stereo")
    load_starter_content()
    assert [it.questions.count() for it in mine] == [0, 0]
    assert QuestionSet.objects.get(name="Sound (starter)").questions.count() == 9
    assert QuestionSet.objects.get(name="Images").slug.startswith("images-")


def test_only_stories_that_nobody_has_edited_are_mended(db):
    load_pack(PACKS / "questions.toml")
    rows = Question.objects
    rows.filter(code="web-address").update(hint_1="Mine.")
    rows.filter(code="moon-calendar").update(status="retired")
    rows.filter(code="blast-off").delete()
    load_starter_content()
    assert rows.get(code="web-address").prompt == FIRST["web-address"]["prompt"]
    assert not rows.filter(code="blast-off").exists()
    retired = rows.get(code="moon-calendar")
    assert (retired.status, "February" in retired.prompt) == ("retired", False)
    versions = rows.get(code="toe-count").history.all()
    assert ["toes" in it.prompt for it in versions] == [False, True]
