"""Ways in which one editor's work could be lost to another's, or to a slip."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from content.models import Bot, Fact, Probe, Question, QuestionSet
from content.starter import load_starter_content
from games.quiz.models import QuestionCount
from tests.content.editors import Editor, filled, make_editor, said, url
from tests.factories import QuestionFactory, QuestionSetFactory

SHEET = "code,given,given_as,answer,answer_as\n{},0111,binary,7,decimal"
DECK = "/admin/content/fact/deck/"


@pytest.fixture
def editor(starter):
    return Editor(make_editor())


def members(question_set):
    return list(question_set.questions.values_list("code", flat=True))


def test_a_sets_history_shows_and_restores_its_questions(editor):
    one, two = (QuestionFactory(code=it, prompt=it, given="") for it in ("one", "two"))
    editor.submit(url(QuestionSet, "add"), name="Test", questions=[one.pk])
    made = QuestionSet.objects.get(name="Test")
    editor.submit(url(made, "change"), questions=[two.pk])
    change = editor.open(url(made, "history")).select_one("tbody p")
    assert change.text.split() == ["Questions", "“one”", "“two”"]
    editor.submit(url(made, "simple_history", made.history.last().pk))
    assert members(made) == ["one"]
    assert made.history.first().recorded_questions == str(one.pk)


def test_the_picker_names_the_sets_that_a_question_is_in_so_that_a_search_finds_them(editor):
    rows = editor.open(url(QuestionSet, "add")).select("#picker li small")
    in_set = QuestionSet.objects.get(name="Compression").questions.count()
    assert sum("Compression" in row.text for row in rows) == in_set > 2


def test_a_page_that_was_open_during_an_import_cannot_undo_it_unasked(editor):
    question = QuestionFactory(code="old", value=7)
    made = QuestionSetFactory(name="Test")
    pages = {url(row, "change"): editor.open(url(row, "change")) for row in (made, question)}
    editor.confirm(editor.upload(SHEET.format("old"), set="Test"))
    for path, page in pages.items():
        assert "Someone else changed this" in said(editor.submit(path, page))
    assert members(made) == ["old"]


def swapped(page, old, new):
    return page.textarea.text.replace(old, new)


def test_the_whole_deck_undoes_no_colleagues_swap_and_a_swap_can_be_taken_back(editor):
    page, before = editor.open(DECK), list(map(str, Fact.objects.published()))
    leaving = next(line for line in before if line.split()[0].endswith("1"))
    editor.submit(DECK, deck=swapped(page, leaving, "391 = 17 x 23"))
    assert "Someone else changed this" in said(editor.submit(DECK, page))
    assert Fact.objects.published().filter(product=391).exists()
    earlier = editor.open(DECK).select_one("a[href^='?before=']")["href"]
    editor.submit(DECK + earlier)
    assert list(map(str, Fact.objects.published())) == before


def test_a_deleted_question_or_set_can_be_found_and_brought_back(editor):
    question = QuestionFactory(code="lost")
    editor.submit(url(QuestionSet, "add"), name="Lost", questions=[question.pk])
    for row in (QuestionSet.objects.get(name="Lost"), question):
        editor.act("delete_selected", [row])
    for model in (Question, QuestionSet):
        editor.submit(editor.open(url(model, "deleted")).select_one("tbody a")["href"])
        assert not editor.open(url(model, "deleted")).select("tbody a")
    assert members(QuestionSet.objects.get(name="Lost")) == ["lost"]


def bring_back(editor, model, **fields):
    editor.submit(editor.open(url(model, "deleted")).select_one("tbody a")["href"], **fields)


def test_a_question_that_is_brought_back_rejoins_its_sets_and_other_peoples(editor):
    question, other = QuestionFactory(code="lost"), QuestionFactory(code="other")
    ours = QuestionSetFactory(questions=[question, other])
    theirs = QuestionSetFactory(questions=[question], owner=make_editor("colleague"))
    apart = QuestionSetFactory(questions=[other])
    editor.act("delete_selected", [question])
    editor.submit(url(ours, "change"), name="Saved since")
    bring_back(editor, Question)
    assert list(map(members, (ours, theirs, apart))) == [["lost", "other"], ["lost"], ["other"]]


def test_a_question_of_a_private_set_is_not_public_when_it_is_brought_back(editor):
    question = QuestionFactory(code="secret")
    for row in (question, QuestionSetFactory(questions=[question], private=True)):
        editor.act("delete_selected", [row])
    bring_back(editor, Question)
    assert Question.objects.get(code="secret") not in Question.objects.public()


def test_an_edit_of_a_question_that_a_colleague_has_deleted_is_kept(editor):
    question = QuestionFactory(code="lost")
    holder, path = QuestionSetFactory(questions=[question]), url(question, "change")
    page = editor.open(path)
    Editor(make_editor("colleague")).act("delete_selected", [question])
    told = editor.submit(path, page, prompt="Reworded?")
    assert "Someone deleted this" in said(told)
    assert members(holder) == []
    editor.submit(path, told)
    assert holder.questions.get().prompt == "Reworded?"


def test_an_edit_of_a_set_that_has_been_deleted_is_kept_by_its_owner_alone(editor):
    draw = {"draws-0-topic": "addition", "questions": [QuestionFactory(code="kept").pk]}
    editor.submit(url(QuestionSet, "add"), name="Mine", bank="own", **draw)
    mine = QuestionSet.objects.get(name="Mine")
    page = editor.open(path := url(mine, "change"))
    editor.act("delete_selected", [mine])
    assert "doesn’t exist" in said(Editor(make_editor("colleague")).submit(path, page))
    editor.submit(path, editor.submit(path, page, name="Renamed", bank="own"), bank="own")
    back = QuestionSet.objects.get(name="Renamed", owner=editor.user)
    assert (back.slug, members(back), back.draws.count()) == (mine.slug, ["kept"], 1)


def test_saving_a_bot_as_it_is_changes_nothing_and_a_new_one_unseats_nobody(editor):
    bot = Bot.objects.first()
    form = filled(editor.open(url(bot, "change")).select_one("main form"))
    as_sent = {
        name: it.replace("\n", "\r\n") if isinstance(it, str) else it for name, it in form.items()
    }
    editor.send(url(bot, "change"), as_sent)
    newest, older = bot.history.all()
    assert newest.diff_against(older).changed_fields == []
    position = editor.open(url(Bot, "add")).select_one("[name=position]")["value"]
    assert int(position) > Bot.objects.last().position


def test_a_probe_whose_words_name_another_number_is_doubted(editor):
    assert not [probe for probe in Probe.objects.all() if probe.warnings()]
    assert (
        "N, which is 31"
        in Probe(question="Are you divisible by 13?", number=31).warnings()["question"]
    )


def test_a_question_that_is_changed_to_other_values_drops_its_figures(editor):
    rows = [QuestionFactory(code=code) for code in ("reworded", "edited", "imported")]
    QuestionCount.objects.bulk_create(
        QuestionCount(question_id=row.pk, kind="seconds", value="1", count=1) for row in rows
    )
    editor.submit(url(rows[0], "change"), prompt="What is it?")
    editor.submit(url(rows[1], "change"), given="0110", answer="6")
    editor.confirm(editor.upload(SHEET.format("imported")))
    assert [each.question_id for each in QuestionCount.objects.all()] == [rows[0].pk]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
@pytest.mark.django_db(transaction=True)
def test_of_two_editors_who_save_at_once_one_is_told_and_neither_is_lost():
    load_starter_content()
    editors = [Editor(make_editor(name)) for name in ("ann", "bob")]

    def save(editor, path, page, question):
        try:
            return said(editor.submit(path, page, questions=[question.pk]))
        finally:
            connection.close()

    for _ in range(5):
        made, questions = QuestionSetFactory(), [QuestionFactory(), QuestionFactory()]
        path = url(made, "change")
        with ThreadPoolExecutor() as pool:
            pages = [editor.open(path) for editor in editors]
            news = list(pool.map(save, editors, [path] * 2, pages, questions))
        told = ["Someone else changed this" in each for each in news]
        assert sorted(told) == [False, True]
        assert members(made) == [questions[told.index(False)].code]
