"""Choice questions, typed ones and topics, through the real pages."""

import re
from io import StringIO

import pytest
from django.core.management import call_command

from content.models import Question, TopicDraw
from content.phrases import Phrase
from content.questions.topics import TOPICS
from content.wording import say
from games.core.game import Glance
from games.core.models import Snapshot
from games.last_bit_standing.game import GAME
from games.quiz.models import QuestionCount
from tests.classes.school import Child, Teacher
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.last_bit_standing.tables import LOBBY, SLUG, finish, on_the_felt, right_card, wrong_card
from tests.replay import replay
from tests.sampling import sampled
from tests.visitor import Visitor, soup

pytestmark = pytest.mark.usefixtures("starter")


def text_question(prompt, answer, **more):
    return QuestionFactory(
        prompt=prompt, given="", given_as="", answer=answer, answer_as="text", **more
    )


def choice():
    cards = {"wrong_1": "<b>Lossless</b>", "why_1": "That keeps every bit.", "wrong_2": "Zip  file"}
    return text_question("Which throws data away?", "Lossy", also_1="JPEG", **cards)


def typed():
    return text_question("How many MB are in 3 GB?", "3000")


def practise(*questions, **fields):
    visitor = Visitor()
    visitor.start(SLUG, "practice", set=QuestionSetFactory(questions=questions).slug, **fields)
    return visitor


def cards(page):
    return {card["data-face"]: card["value"] for card in page.select("button[data-face]")}


def said(page, selector):
    return " ".join(page.select_one(selector).text.split())


def test_a_choice_shows_its_cards_as_written_and_explains_a_miss():
    visitor = practise(choice())
    page = visitor.page()
    assert set(cards(page)) == {"Lossy", "JPEG", "<b>Lossless</b>", "Zip  file"}
    assert said(page, "[data-prompt]") == "Which throws data away?"
    assert "keeps every bit" not in str(page)
    assert not page.select("[data-answer]")

    page = visitor.play(cards(page)["<b>Lossless</b>"])
    assert page.select_one("[data-answer]")["data-answer"] == "Lossy"
    assert said(page, "[data-diagnosis]") == "You played <b>Lossless</b>. That keeps every bit."

    page = visitor.play("next")
    assert said(page, ".round-tally span") == "Second try 1 of 1"
    assert not visitor.play(cards(page)["JPEG"]).select("[data-diagnosis]")
    assert not visitor.play("next").select(".confetti")


def test_an_unreadable_answer_costs_nothing_and_stays_in_the_box():
    visitor = practise(typed())
    assert not cards(visitor.page())
    assert "3000" not in visitor.page().select_one("main").text
    for move, answer, why in (
        ("answer", "lots", "cannot be read as a number"),
        ("answer", " ", "Type your answer first"),
        ("play:0", "3", "no cards"),
    ):
        refused = visitor.send(move, answer=answer)
        assert refused.status_code == 422
        assert why in said(soup(refused), "#notice")
        assert soup(refused).select_one("#answer")["value"] == answer
    assert visitor.match.seq == 0
    assert said(visitor.play("answer", answer="3,000 MB"), ".judgement") == "Right!"


def test_enter_presses_check_since_it_is_the_forms_first_button():
    buttons = practise(typed()).page().select("#table button:not([type=button]):not([form])")
    assert buttons[0]["value"] == "answer"


def test_a_typed_miss_is_explained_replays_and_reaches_no_editor():
    question = text_question("What is too many bits called?", "Overflow")
    visitor = practise(question)
    page = visitor.play("answer", answer="me@home, <i>")
    assert "me@home, <i>" in said(page, "[data-diagnosis]")
    visitor.play("next", "answer", "next", answer="overflow")
    assert "me@home" in said(visitor.page(), ".missed-question")
    assert replay(GAME, visitor.match) == visitor.state
    counted = QuestionCount.objects.filter(question_id=question.pk)
    assert [it.kind for it in counted] == ["seconds"]


def test_typing_covers_conversions_and_leaves_a_choice_its_cards():
    visitor = practise(QuestionFactory(value=6), choice(), typed="1")
    hands = {each.question.kind: len(each.hand) for each in visitor.setup.rounds}
    assert hands == {"conversion": 0, "choice": 4}
    visitor = practise(QuestionFactory(value=3), typed="1")
    diagnosis = said(visitor.play("answer", answer="12"), "[data-diagnosis]")
    assert diagnosis.startswith("Bits reversed.")
    assert "The first slot to differ is the 8" in diagnosis


def test_every_wrong_card_of_a_conversion_says_where_it_differs():
    question = QuestionFactory(value=77, given_as="decimal", answer_as="binary")
    for place in range(7):
        visitor = practise(question)
        page = visitor.play(f"play:{place}")
        assert visitor.state.answers[0].right or "slot to differ" in said(page, "[data-diagnosis]")


def test_a_table_leaves_out_typed_questions_and_says_so():
    mixed = QuestionSetFactory(questions=[choice(), typed()])
    TopicDraw.objects.create(question_set=mixed, topic="addition", count=2)
    visitor = Visitor()
    lobby = visitor.page(mixed.get_absolute_url())
    assert "A set of 4 questions" in said(lobby, "#pitch")
    assert "1 typed question has no cards" in said(lobby, ".ways-note")
    visitor.start(SLUG, "table", set=mixed.slug)
    assert {each.question.kind for each in visitor.setup.rounds} == {"choice", "topic"}
    assert "leaves it out" in said(visitor.page(), ".instruction")

    page = visitor.play(f"play:{right_card(visitor.setup, visitor.state)}")
    letters = {item.i.text: item.b.text for item in page.select(".card-key li")}
    assert [letters[card.b.text] for card in page.select(".code-card")] == [
        card["data-face"] for card in page.select(".code-card")
    ]
    assert finish(visitor).select_one("#table")["data-outcome"] == "won"


def test_a_set_with_no_cards_has_no_table():
    only_typed = QuestionSetFactory(questions=[typed()])
    assert not Visitor().page(only_typed.get_absolute_url()).select("#deal")
    refused = Visitor().post(only_typed.get_absolute_url(), {"mode": "table"})
    assert "the table needs cards" in soup(refused).main.text


@pytest.mark.parametrize("slug", sampled(TOPICS, every=5))
def test_a_topic_asks_ten_questions_and_explains_a_miss_on_a_card_or_typed(slug):
    visitor = Visitor()
    visitor.start(SLUG, "practice", topic=slug, typed="0")
    questions = [each.question for each in visitor.setup.rounds]
    assert len({question.code for question in questions}) == 10
    assert [question.difficulty for question in questions[::4]] == ["easy", "medium", "hard"]
    assert not Snapshot.objects.exists()
    assert bool(visitor.page().select_one("#prompt")["data-given"]) == (slug in ("binary", "hex"))
    page = visitor.play(f"play:{wrong_card(visitor.setup, visitor.state)}")
    assert page.select_one("[data-answer]")["data-answer"] == questions[0].answer
    assert page.select_one("[data-diagnosis] b")
    first_words = re.match(r"[^/]*?(?=\d+/|$)", say(questions[0].steps[0].says))[0]
    assert first_words in page.select_one(".lesson-board").text  # a fraction would be stacked

    visitor.start(SLUG, "practice", topic=slug, typed="1")
    first, second = (each.question for each in visitor.setup.rounds[:2])
    assert visitor.play("answer", answer=first.wrong[0].face).select("[data-diagnosis]")
    assert not visitor.play("next", "answer", answer=second.answer).select("[data-diagnosis]")


def test_a_topic_resumes_and_an_unknown_one_is_refused():
    visitor = Visitor()
    first = visitor.start(SLUG, "practice", topic="addition")
    assert visitor.start(SLUG, "practice", topic="image-size") != first
    assert visitor.start(SLUG, "practice", topic="addition") == first
    assert len(visitor.page(LOBBY).select(".topic-tiles em")) == 2
    refused = visitor.post(LOBBY, {"mode": "practice", "topic": "cookery"})
    assert refused.status_code == 422
    assert "image-size" in soup(refused).main.text


def test_progress_shows_each_topic_and_offers_the_weakest():
    visitor = Visitor()
    for slug, pick in (("addition", right_card), ("image-size", wrong_card)):
        visitor.start(SLUG, "practice", topic=slug)
        visitor.play(f"play:{pick(visitor.setup, visitor.state)}")
    visitor.start(SLUG, "practice", topic="addition")
    visitor.play("next", "hint", "hint", "hint")
    visitor.play(f"play:{right_card(visitor.setup, visitor.state)}")  # the last hint told it
    page = visitor.page("/progress/")
    assert said(page, ".lbs-addition .lbs-share") == "50% 1 of 2 right"
    assert {button["value"] for button in page.select("button[name=topic]")} == set(TOPICS)
    assert [button["value"] for button in page.select(".primary[name=topic]")] == ["image-size"]


def test_each_pupil_gets_their_own_numbers_in_the_same_columns():
    mixed = QuestionSetFactory(questions=[choice()])
    TopicDraw.objects.create(question_set=mixed, topic="addition", difficulty="hard", count=2)
    teacher, asked = Teacher(mixed), set()
    for name in ("Ada", "Bo"):
        child = Child().join(teacher.code, name)
        for _ in range(3):
            asked.add(on_the_felt(child.setup, child.state)[0].operands)
            child.play(f"play:{right_card(child.setup, child.state)}", "next")
    assert len(asked) == 5
    drawn = sorted(
        (it.question for it in child.setup.rounds if it.question.skill), key=lambda it: it.code
    )
    columns = [f"{say(Phrase(it.skill))} ({number})" for number, it in enumerate(drawn, 1)]
    expected = dict.fromkeys(["Which throws data away? → Lossy", *columns], "right")
    assert list(teacher.grid().values()) == [expected, expected]


def test_an_answer_in_quotation_marks_is_marked_exactly_and_shown_without_them():
    visitor = practise(text_question("Which word starts a function?", '"def"'))
    page = visitor.play("answer", answer="Def")
    assert page.select_one("[data-answer]")["data-answer"] == "def"
    assert "capitals" in said(page, "[data-diagnosis]")
    assert said(visitor.play("next", "answer", answer="def"), ".judgement") == "Right!"


def test_a_glance_has_the_same_labels_before_and_after_play():
    visitor = Visitor()
    visitor.start(SLUG, "practice", topic="image-size")
    player = visitor.match.player
    assert GAME.at_a_glance(player) == [Glance("Wins", "None yet"), Glance("Weakest", "None yet")]
    visitor.play(f"play:{wrong_card(visitor.setup, visitor.state)}")
    visitor.start(SLUG, "table")
    finish(visitor)
    weakest = Glance("Weakest", TOPICS["image-size"].title, "0 of 1 right")
    assert GAME.at_a_glance(player) == [Glance("Wins", "1 of 1"), weakest]


def test_a_miss_with_nothing_to_explain_shows_each_card_once_and_promises_no_working():
    right, wrong = "if a:\n    b()", "if a:\nb()"
    visitor = practise(text_question("Which runs?", right, wrong_1=wrong))
    page = visitor.play(cards(visitor.page())[wrong])
    assert said(page, "#lesson") == "Answer if a: b() You played if a: b()"
    assert [each.text for each in page.select("#lesson .listing")] == [right, wrong]
    assert said(page, ".instruction") == "This one comes back at the end."


def test_what_is_typed_outlasts_a_hint_with_no_script_but_not_its_question():
    visitor = practise(typed())
    visitor.play("hint", answer="30 @ <b>")
    assert visitor.page().select_one("#answer")["value"] == "30 @ <b>"
    assert replay(GAME, visitor.match) == visitor.state
    visitor.play("answer", answer="30")
    assert visitor.play("next").select_one("#answer")["value"] == ""


@pytest.mark.parametrize(
    ("answer", "mode"), [("48 bytes", "decimal"), ('"48 bytes"', None), ("−5", None), ("2B", None)]
)
def test_an_amount_is_typed_on_a_number_pad(answer, mode):
    box = practise(text_question("What is it?", answer)).page().select_one("#answer")
    assert box.get("inputmode") == mode


def test_the_last_hint_says_what_it_costs_and_the_last_screen_agrees_with_the_mark():
    child = Child().join(Teacher(QuestionSetFactory(questions=[typed()])).code, "Ada")
    assert said(child.play("hint"), "#hint") == "Hint free"
    assert said(child.play("hint"), "#hint") == "Hint costs the mark"
    child.play("hint")
    page = child.play("answer", "next", answer="3000")
    assert [each.text for each in page.select(".receipt :is(dt, dd)")] == [
        *("Right after the last hint", "1", "Right first time", "0 of 1")
    ]


def test_an_import_keeps_quotation_marks_and_warns_of_a_card_that_names_others(tmp_path):
    sheet, out = tmp_path / "mine.csv", StringIO()
    sheet.write_text(
        "Question,Answer,Incorrect Answer 1,Incorrect Answer 2\n"
        'Which word?,"""def""",,\n'
        "Which is memory?,Both A and B,RAM,ROM\n"
    )
    call_command("import_questions", str(sheet), stdout=out, stderr=out)
    assert "never shuffled. A: RAM. B: ROM. C: Both A and B." in out.getvalue()
    dealt = Question.objects.get(prompt="Which word?").dealt
    assert (dealt.answer, dealt.form) == ("def", "exact")
