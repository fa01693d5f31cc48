"""The Audit through its pages: the daily, other sources, and set work."""

from datetime import UTC, datetime, timedelta

import pytest

from content.models import Question
from content.questions.mistake_names import mistake
from games.classes.models import Mark
from games.core import snapshots
from games.core.identity.merging import merge
from games.dailies.models import Result
from games.last_bit_standing.game import GAME
from tests.classes.school import hex_set
from tests.desk.staff import DeskTeacher, Learner
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.last_bit_standing.audits import audit, false_on
from tests.last_bit_standing.tables import LOBBY, SLUG
from tests.replay import replay
from tests.visitor import Visitor, soup, words

pytestmark = pytest.mark.usefixtures("starter")
BOTS = ["clippy", "hexa", "bitwise", "ascii-8", "nullptr"]


def hooks(page):
    return [(it["data-given"], it["data-face"]) for it in page.select("[data-claim]")]


def test_the_daily_times_only_open_rounds_and_shares_a_grid(visitor, time_machine):
    time_machine.move_to(datetime(2026, 6, 1, 12, tzinfo=UTC), tick=False)
    visitor.start(SLUG, "audit-daily")
    for number in range(1, 6):
        called = set(false_on(visitor.page())) ^ ({"hexa"} if number == 2 else set())
        visitor.play("pause")
        time_machine.shift(timedelta(seconds=20))
        assert visitor.play("call", bot=list(called)).form["data-phase"] == "reveal"
        time_machine.shift(timedelta(minutes=3))
        page = visitor.play("next")
    assert (page.form["data-phase"], page.form["data-score"]) == ("over", "24/25")
    assert Result.objects.values_list("text", "rank").get() == ("24/25", [24, -100_000])
    assert page.select_one("#share-text").text.splitlines()[:7] == [
        "Last Bit Standing · The Audit No. 152",
        "24/25 · 1:40.0",
        *("🟩" * 5, "🟩🟥🟩🟩🟩", "🟩" * 5, "🟩" * 5, "🟩" * 5),
    ]
    assert "Hexa said" in words(page.select_one(".missed-claims"))
    link = page.select_one("#share-text").text.splitlines()[7]
    assert Visitor().page(link).select_one(".ways-in .primary")["value"] == "audit-daily"
    assert replay(GAME, visitor.match) == visitor.state
    assert snapshots.unused() == []


def up_to_the_last_reveal(visitor):
    for move in ["call", "next"] * 4 + ["call"]:
        page = visitor.play(move, bot=false_on(visitor.page()) if move == "call" else [])
    assert page.form["data-phase"] == "reveal"


def test_the_daily_counts_from_its_last_call_and_its_result_can_be_seen_later(
    visitor, time_machine
):
    time_machine.move_to(datetime(2026, 6, 1, 23, 59, tzinfo=UTC), tick=False)
    match = visitor.start(SLUG, "audit-daily")
    up_to_the_last_reveal(visitor)
    result = Result.objects.values().get()
    assert (result["text"], result["day"].day, result["is_late"]) == ("25/25", 1, False)
    assert "See today’s audit" in words(visitor.page(LOBBY))
    assert visitor.start(SLUG, "audit-daily", new="1") == match

    time_machine.shift(timedelta(minutes=2))
    assert "Finish the audit" not in words(visitor.page(LOBBY))
    visitor.start(SLUG, "audit-daily")
    assert "2 days running" in words(audit(visitor))
    assert visitor.start(SLUG, "audit-daily", day="2026-06-01") == match
    assert "25/25" in visitor.play("pause", "next").select_one("#share-text").text
    assert Result.objects.values().get(day=result["day"]) == result


def test_a_merge_after_the_last_call_leaves_no_second_attempt(visitor):
    guest = Visitor()
    visitor.start(SLUG, "audit-daily")
    visitor.play(*["pause", "resume"] * 6)
    counted = guest.start(SLUG, "audit-daily")
    up_to_the_last_reveal(guest)
    merge(guest.player, visitor.player)
    assert visitor.start(SLUG, "audit-daily") == counted
    assert Result.objects.get().text == "25/25"


def test_set_work_is_done_at_its_last_call():
    teacher = DeskTeacher().make_class()
    teacher.assign(SLUG, typed="audit")
    up_to_the_last_reveal(Learner().join(teacher.code, "Amy"))
    assert teacher.scores() == {"Amy": ["100"]}


def test_everyone_gets_the_same_daily_whatever_else_their_form_names(visitor):
    other = Visitor()
    visitor.start(SLUG, "audit-daily")
    other.start(SLUG, "audit-daily", topic="hex", set=hex_set().slug)
    assert hooks(visitor.page()) == hooks(other.page())


def test_the_reveal_names_each_mistake_and_shows_the_working(visitor):
    visitor.start(SLUG, "audit")
    for _ in range(5):
        false, page = false_on(visitor.page()), visitor.play("call")
        assert [it["data-claim"] for it in page.select("[data-mistake]")] == false
        for claim in page.select("[data-mistake]"):
            assert mistake(claim["data-mistake"]).name.lower() in words(claim).lower()
            assert claim.select_one(".lesson-working").text
            assert (claim["data-right"], "Got away" in words(claim)) == ("no", True)
        page = visitor.play("next")
    assert page.select_one("#again")
    assert not Result.objects.exists()


@pytest.mark.parametrize(
    ("moves", "fields", "reason"),
    [
        (["next"], {}, "Call the false claims first"),
        (["call"], {"bot": "you"}, "only a bot that is at the table"),
        (["call", "call"], {}, "This round is settled"),
        (["hint"], {}, "not a move"),
    ],
)
def test_a_move_out_of_turn_is_refused(visitor, moves, fields, reason):
    visitor.start(SLUG, "audit")
    response = visitor.send(*moves, **fields)
    assert (response.status_code, visitor.match.seq) == (422, 0)
    assert reason in soup(response).select_one("#notice").text


def test_each_source_has_an_audit_of_its_own_which_can_be_played_again(visitor):
    named = [{}, {"topic": "units"}, {"tables": "6,7"}, {"set": hex_set().slug}]
    named.append({"topic": "units", "difficulty": "hard"})
    started = [visitor.start(SLUG, "audit", **fields) for fields in named]
    assert len(set(started)) == 5
    assert {claim.question.difficulty for claim in visitor.setup.claims} == {"hard"}
    for fields, match in zip(named, started, strict=True):
        assert visitor.start(SLUG, "audit", **fields) == match
        visitor.play(*["call", "next"] * 5)
        again = {it["name"]: it["value"] for it in visitor.page().select("#new-game input")}
        assert visitor.start(SLUG, **again).slot == match.slot


def test_a_claim_on_a_choice_question_shows_all_its_cards(visitor):
    fields = {"given": "", "given_as": "", "answer_as": "text", "prompt": "Which is <b>volatile?"}
    question = QuestionFactory(**fields, answer="RAM", wrong_1="ROM", wrong_2="None of these")
    visitor.start(SLUG, "audit", set=QuestionSetFactory(questions=[question]).slug)
    for claim in visitor.page().select("[data-claim]"):
        assert "Which is <b>volatile?" in words(claim)
        assert {it.text for it in claim.select(".card-key b")} == {"RAM", "ROM", "None of these"}
    false = [it["data-claim"] for it in visitor.page().select("[data-claim]:not([data-face=RAM])")]
    assert visitor.play("call", bot=false).form["data-score"] == "5/25"


def test_a_private_sets_questions_stay_out_of_the_daily_and_a_question_needs_no_given(visitor):
    QuestionSetFactory(private=True, questions=Question.objects.exclude(given_as="hex"))
    for mode in ("audit", "audit-daily"):
        visitor.start(SLUG, mode)
        assert {claim.question.given_as for claim in visitor.setup.claims} == {"hex"}
    byte = {"prompt": "How many values fit in a byte?", "answer": "256", "answer_as": "decimal"}
    of_set = QuestionSetFactory(questions=[QuestionFactory(given="", given_as="", **byte)])
    visitor.start(SLUG, "audit", set=of_set.slug)
    for claim in visitor.page().select("[data-claim]"):
        assert f"in a byte? {claim['data-face']} decimal" in words(claim)
    assert visitor.play(*["call", "next"] * 5).form["data-phase"] == "over"


def test_a_set_needs_a_link_and_wrong_answers(visitor):
    teacher = DeskTeacher().make_class()
    own = QuestionSetFactory(owner=teacher.user, questions=[QuestionFactory(owner=teacher.user)])
    assert visitor.post(LOBBY, {"mode": "audit", "set": own.slug}).status_code == 422
    typed = QuestionFactory(given="", given_as="", answer_as="text", prompt="Who?", answer="Ada")
    only_typed = QuestionSetFactory(questions=[typed])
    assert "is typed" in visitor.post(LOBBY, {"mode": "audit", "set": only_typed.slug}).text
    refused = teacher.post(
        f"{teacher.url}assign/", {"plays": f"set:{only_typed.pk}", "typed": "audit"}
    )
    assert "An audit needs wrong answers" in refused.text


def test_marks_name_the_mistakes_that_a_pupil_let_pass():
    teacher = DeskTeacher().make_class()
    work = teacher.assign(SLUG, typed="audit")
    assert work.title == "Code conversions: an audit"
    amy, bob = (Learner().join(teacher.code, name) for name in ("Amy", "Bob"))
    passed = []
    for _ in range(5):
        passed += [it["data-mistake"] for it in amy.play("call").select("[data-mistake]")]
        amy.play("next")
    audit(bob, misjudging=0)
    missed = Mark.objects.missed()
    assert sorted(missed.values_list("mistake", flat=True)) == sorted(passed)
    assert teacher.scores() == {"Amy": [str(100 - 4 * len(passed))], "Bob": ["100"]}
    report = words(teacher.page(f"{teacher.url}assignments/{work.pk}/").select_one("#mistakes"))
    assert any(mistake(code).name.lower() in report.lower() for code in passed)


def test_a_small_set_counts_each_question_once_and_cannot_be_rehearsed():
    teacher, of_set = DeskTeacher().make_class(), hex_set()
    teacher.assign(f"set:{of_set.pk}", typed="audit")
    pupil = Learner().join(teacher.code, "Amy")
    assert "work comes first" in pupil.post(LOBBY, {"mode": "audit", "set": of_set.slug}).text
    assert not pupil.page().select("#new-game [name=set]")
    audit(pupil, misjudging=1)
    assert Mark.objects.reported().count() == Question.objects.filter(sets=of_set).count() == 4
    assert teacher.scores() == {"Amy": ["75"]}


@pytest.mark.parametrize(
    ("plays", "fields"),
    [
        ("topic:hex", {"typed": "audit", "difficulty": "hard"}),
        ("audit", {"tables": "7"}),
        (SLUG, {"typed": "audit"}),
    ],
)
def test_any_source_can_be_set_and_set_again_and_a_false_call_is_named(plays, fields):
    teacher = DeskTeacher().make_class()
    work = teacher.assign(plays, **fields)
    pupil = Learner().join(teacher.code, "Amy")
    assert pupil.match.mode == "audit"
    pupil.play(*["call", "next"] * 5, bot=BOTS)
    assert set(Mark.objects.filter(right=False).values_list("mistake", flat=True)) == {
        "false-alarm"
    }
    report = teacher.page(f"{teacher.url}assignments/{work.pk}/")
    assert "A right answer called wrong" in words(report)
    assert teacher.page(f"{teacher.url}pupils/1/")
    again = teacher.page(report.select_one("a[href*='assign/?']")["href"])
    ticked = {it["name"]: it["value"] for it in again.select(".assigning [checked]")}
    assert ticked.items() >= {"plays": plays, **fields}.items()


def test_a_live_round_offers_no_audit():
    teacher = DeskTeacher().make_class()
    assert teacher.page(f"{teacher.url}assign/").select("[name=typed][value=audit]")
    assert not teacher.page(f"{teacher.url}live/").select("[value=audit]")
