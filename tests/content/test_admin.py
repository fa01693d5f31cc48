import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.core.management.sql import emit_post_migrate_signal

from content import permissions
from content.models import Bot, Content, Fact, Probe, Question, QuestionSet, Upload
from content.starter import load_starter_content
from games.classes.models import Class
from games.core.models import Match, Player
from tests.content.editors import Editor, make_editor, make_staff, said, url
from tests.factories import QuestionFactory

KINDS = [Bot, Fact, Probe, Question, QuestionSet]
FIVE = {"given": "101", "given_as": "binary", "answer": "5", "answer_as": "decimal"}
ADD = "/admin/content/question/add/"


@pytest.fixture
def question(editor):
    editor.submit(ADD, **FIVE, hint_1="Add the slots.")
    return Question.objects.latest("pk")


def test_every_kind_of_content_has_every_page_and_tool(starter, question, editor):
    editor.submit(url(QuestionSet, "add"), name="Year 8", questions=question.pk)
    assert {model for model in apps.get_models() if issubclass(model, Content)} == set(KINDS)
    for model in KINDS:
        row = model.objects.first()
        listing = editor.open(url(model, "changelist") + "?q=e&status__exact=published")
        assert listing.select("#searchbar")
        assert listing.select("#changelist-filter")
        actions = {it["value"] for it in editor.open(url(model, "changelist")).select("option")}
        assert {"publish", "make_draft", "retire", "delete_selected"} <= actions
        editor.open(url(model, "add"))
        assert "changed successfully" in said(editor.submit(url(row, "change")))
        oldest = editor.open(url(row, "history")).select(".ledger a")[-1]["href"]
        assert "changed successfully" in said(editor.submit(oldest))


def test_a_wrong_conversion_cannot_be_saved_even_as_a_draft(editor):
    page = editor.submit(ADD, **FIVE | {"answer": "6"}, status="draft")
    assert "The answer should be 5." in said(page)
    assert not Question.objects.exists()


def test_a_preview_deals_seven_cards_and_saves_nothing(editor):
    proof = editor.submit(ADD, **FIVE, traps="9", _preview="Preview").select_one("#proof")
    faces = [card["data-face"] for card in proof.select("[data-face]")]
    assert len(set(faces)) == 7
    assert {"5", "9"} <= set(faces)
    assert "Write 8 4 2 1 over the bits" in proof.text
    assert not Question.objects.exists()


def test_a_doubtful_hint_is_saved_with_a_warning(editor):
    page = editor.submit(ADD, **FIVE, hint_1="There are 5 ways to go wrong.")
    assert "Hint 1: This mentions 5" in said(page)
    assert Question.objects.exists()


def test_a_revert_is_a_new_entry_in_the_history(editor, question):
    editor.submit(url(question, "change"), hint_1="Guess.")
    editor.submit(url(question, "simple_history", question.history.last().pk))
    history = [(it.hint_1, it.history_user) for it in question.history.all()]
    assert history == [
        (hint, editor.user) for hint in ("Add the slots.", "Guess.", "Add the slots.")
    ]


def test_a_bulk_action_is_in_the_history(editor, starter, question):
    editor.act("retire", [question])
    newest = question.history.first()
    assert (newest.status, newest.history_user) == ("retired", editor.user)
    editor.act("delete_selected", [question])
    newest = question.history.first()
    assert (newest.history_type, newest.history_user) == ("-", editor.user)


def test_an_edit_does_not_silently_replace_a_colleagues(editor, question):
    change = url(question, "change")
    opened_earlier = editor.open(change)
    Editor(make_editor("colleague")).submit(change, hint_1="Theirs.")
    warned = editor.submit(change, opened_earlier, hint_1="Mine.")
    assert "Someone else changed this" in said(warned)
    assert Question.objects.get().hint_1 == "Theirs."
    editor.submit(change, warned)
    assert Question.objects.get().hint_1 == "Mine."


def test_a_restart_keeps_edits_and_deletions(editor, starter):
    edited, deleted = Question.objects.all()[:2]
    editor.submit(url(edited, "change"), prompt="Mine")
    editor.send(url(deleted, "delete"), {"post": "yes"})
    load_starter_content()
    assert Question.objects.get(pk=edited.pk).prompt == "Mine"
    assert not Question.objects.filter(code=deleted.code).exists()


def test_a_viewer_can_look_but_not_revert_or_retire(question):
    viewer = Editor(make_staff("view_question"))
    assert viewer.open(url(question, "change")).select("#proof [data-face]")
    version = url(question, "simple_history", question.history.get().pk)
    assert not viewer.open(version).select("[name=_save]")
    assert viewer.post(version, FIVE).status_code == 403
    viewer.act("retire", [question])
    assert question.history.count() == 1


@pytest.mark.parametrize("tail", ["x/history/", "1/history/²/", f"{'9' * 30}/history/"])
def test_a_mistyped_history_address_is_not_found(editor, tail):
    assert editor.get(url(Question, "changelist") + tail).status_code == 404


def test_the_list_shows_figures_from_play(editor, visitor):
    visitor.start("last-bit-standing", "table")
    code = visitor.setup.rounds[0].question.code
    visitor.play("play:0", "call")
    page = editor.open(url(Question, "changelist") + f"?q={code}")
    names = [cell.get_text(strip=True) for cell in page.select("#result_list thead th")]
    cells = [cell.text for cell in page.select("#result_list tbody tr:first-child > *")]
    assert dict(zip(names, cells, strict=True))["Asked"] == "1"


def test_the_family_filter_agrees_with_the_questions(editor, starter):
    page = editor.open(url(Question, "changelist") + "?family=hex")
    listed = {code.text for code in page.select("#result_list small")}
    assert listed == {it.code for it in Question.objects.all() if it.family == "hex"}


def test_the_front_page_counts_what_is_published_and_links_what_needs_attention(editor, starter):
    front = editor.open("/admin/")
    assert front.select_one("#attention").text == "Nothing needs attention"
    counts = {shelf.a.text: int(shelf.b.text) for shelf in front.select(".shelf:has(b)")}
    assert (counts["Multiplication facts"], counts["Bots"]) == (64, 5)

    editor.submit(ADD, **FIVE, status="draft")
    editor.submit(ADD, prompt="How many values fit in a byte?", answer="256", answer_as="decimal")
    editor.submit(url(QuestionSet, "add"), name="Empty")
    links = editor.open("/admin/").select(".attention a")
    assert sorted(link.text.split(",")[0] for link in links) == [
        "1 question in draft",
        "1 question published unchecked",
        "1 question set with no published question",
    ]
    assert all(
        len(editor.open(link["href"]).select("#result_list tbody tr")) == 1 for link in links
    )


def test_a_set_of_thousands_can_be_saved(editor):
    Question.objects.bulk_create(QuestionFactory.build_batch(1200))
    everything = list(Question.objects.values_list("pk", flat=True))
    editor.send(
        url(QuestionSet, "add"), {"name": "All", "status": "draft", "questions": everything}
    )
    assert QuestionSet.objects.get().questions.count() == 1200


def test_an_editor_reaches_no_player_account_or_match(editor):
    closed = [it for it in apps.get_models() if it not in KINDS]
    assert {Match, Player, Group, type(editor.user)} <= set(closed)
    for model in closed:
        expected = 403 if admin.site.is_registered(model) else 404
        address = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert editor.get(address).status_code == expected, model


def test_migrating_keeps_the_editors_group_up_to_date(db, monkeypatch):
    group = Group.objects.get(name=permissions.EDITORS)
    group.permissions.set(Permission.objects.filter(codename="change_user"))
    monkeypatch.setattr("content.signals.ALSO_TAUGHT", permissions.ALSO_TAUGHT | {Upload})
    emit_post_migrate_signal(verbosity=0, interactive=False, db="default")
    assert {it.content_type.model_class() for it in group.permissions.all()} == {
        *KINDS,
        Class,
        Upload,
    }


@pytest.mark.parametrize("model", [Question, QuestionSet, Bot, Probe, Fact])
@pytest.mark.slow
def test_no_filter_typed_into_a_lists_address_is_a_server_error(editor, starter, model):
    queries = [
        *("status__regex=(", "id__range=1", "id__in=" + "9" * 30, "owner__isnull=x", "id=x"),
        *("status__exact=%00", "private__exact=x", "private=2", "sets__id__exact=x", "bank=%00"),
        *("history__id=1", "size__gt=x", "draws__count__in=" + "9" * 30, "_connector=x"),
        *("o=0", "o=99.-1.x", "p=x", "p=" + "9" * 30, "q=%00", "q=" + "a+" * 1200, "_facets=1"),
    ]
    pages = [f"{url(model, 'changelist')}?"]
    if model is Question:
        pages.append(f"{url(model, 'download', 'export', 'csv')}?q=none&")
    editor.raise_request_exception = False
    asked = [page + query for page in pages for query in queries]
    assert [it[:80] for it in asked if editor.get(it, follow=True).status_code >= 500] == []
