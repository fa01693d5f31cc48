"""What editors get from this game: checks, previews, figures, and the pages for bots."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import ValidationError
from django.forms import model_to_dict
from django.utils import timezone

from content.models import Bot, Question
from content.models.bots import EVENTS, Portrait
from content.uses import USES, check_change
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.last_bit_standing.tables import BOTS, SLUG, play_round
from tests.visitor import soup


def test_the_public_game_must_keep_18_questions(starter):
    rows = list(Question.objects.all())
    check_change(Question, deleted=rows[18:])
    QuestionSetFactory(name="Test", slug="test", private=True).questions.add(rows[0])
    with pytest.raises(ValidationError, match="would leave 17"):
        check_change(Question, deleted=rows[18:])


def test_the_preview_deals_the_real_prompt_and_seven_cards_for_an_unsaved_question():
    fields = {"given": "2B", "given_as": "hex", "answer": "43", "answer_as": "decimal"}
    html = USES[Question].preview(Question(prompt="<i>Hm</i>", traps="90 211", **fields))
    preview = BeautifulSoup(html, "html.parser")
    cards = preview.select(".code-card")
    roles = {card["data-face"]: card.next_sibling.strip() for card in cards}
    assert len(roles) == 7
    assert (roles["43"], roles["90"], roles["34"]) == ("the answer", "your trap", "A taken as 1")
    assert "<i>Hm</i>" in preview.text
    assert "Never dealt: 211." in preview.text


def test_figures_count_first_tries_only(visitor, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    fields = {"given": "2B", "given_as": "hex", "answer": "43", "answer_as": "decimal"}
    asked, unasked = QuestionFactory(code="2b", **fields), Question.objects.last()
    QuestionSetFactory(name="One", slug="one").questions.add(asked)
    for seconds, face in ((4, "43"), (50, "34"), (9, "34")):
        visitor.start(SLUG, "practice", set="one", new="1")
        time_machine.shift(timedelta(seconds=seconds))
        card = [card.face for card in visitor.setup.rounds[0].hand].index(face)
        visitor.play("hint", f"play:{card}", "next")
    play_round(visitor)
    assert USES[Question].figures([asked, unasked]) == {
        asked.pk: ("3", "33%", "9 s", "3", "34 (A taken as 1)"),
        unasked.pk: ("0", "–", "–", "0", "–"),
    }


def test_the_starter_bots_have_the_rulebooks_stats_and_something_to_say_for_every_event():
    assert [
        (bot.slug, bot.specialty, bot.accuracy, bot.notice, bot.panic, bot.speed, bot.off_by_one)
        for bot in BOTS
    ] == [
        ("clippy", "ascii", 0.34, 0.52, 0.15, 0.78, 0.12),
        ("hexa", "hex", 0.74, 0.64, 0.22, 0.50, 0.08),
        ("bitwise", "binary", 0.70, 0.72, 0.18, 0.88, 0.32),
        ("ascii-8", "ascii", 0.62, 0.48, 0.30, 0.46, 0.10),
        ("nullptr", "binary", 0.90, 0.84, 0.72, 0.28, 0.04),
    ]
    assert all(len(bot.talk[event]) > 1 for bot in BOTS for event in EVENTS)


@pytest.mark.parametrize("portrait", Portrait.values)
def test_every_portrait_and_mood_in_a_bots_preview_is_drawn(portrait):
    stats = dict.fromkeys(["accuracy", "notice", "panic", "speed", "off_by_one"], 0.5)
    bot = Bot(name="New", portrait=portrait, specialty="hex", **stats)
    preview = BeautifulSoup(USES[Bot].preview(bot), "html.parser")
    assert [preview.select_one(use["href"]).name for use in preview("use")] == ["symbol"] * 12
    assert "50% of the time in round 1 (58% on its specialty)" in preview.text


def edit_hexa(admin_client, **changes):
    hexa = Bot.objects.get(slug="hexa")
    url = f"/admin/content/bot/{hexa.pk}/change/"
    return admin_client.post(url, model_to_dict(hexa) | changes)


def test_an_edited_bot_sits_down_in_the_next_game_but_not_in_this_one(visitor, admin_client):
    visitor.start(SLUG)
    silent = {f"on_{event}": "" for event in EVENTS}
    assert edit_hexa(admin_client, name="<Hex>", **silent).status_code == 302
    assert visitor.page().select_one("[data-seat=hexa] .plate b").text == "Hexa"
    visitor.start(SLUG, new="1")
    assert play_round(visitor).select_one("[data-seat=hexa] .plate b").text == "<Hex>"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"status": "retired"}, "needs 5 published bots"),
        ({"accuracy": "74"}, "from 0 to 1"),
        ({"slug": "you"}, "the player’s seat"),
        ({"on_out": "la " * 20}, "holds 48 characters"),
    ],
)
def test_a_bad_edit_of_a_bot_is_refused_with_its_reason(starter, admin_client, changes, reason):
    assert reason in soup(edit_hexa(admin_client, **changes)).text
