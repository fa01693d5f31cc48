"""Practice, the table, a live round, homework and a worksheet each take any source."""

import pytest

from content.models import TopicDraw
from games.classes.activities import activity_of
from games.facts import history
from games.last_bit_standing.models import Result, Standing
from tests.classes.school import hex_set
from tests.desk.staff import Learner
from tests.last_bit_standing.tables import LOBBY, SLUG, finish
from tests.live.people import Host
from tests.quiz.answering import answer_rightly, wrong_answer_to
from tests.sampling import sampled
from tests.visitor import Visitor, words

pytestmark = pytest.mark.usefixtures("starter")


@pytest.fixture(params=["bank", "topic", "set", "tables"])
def source(request):
    """Its fields in a lobby's form, its key at the desk, and the families of its questions."""
    if request.param == "set":
        of_set = hex_set()
        TopicDraw.objects.create(question_set=of_set, topic="units", count=2)
        return {"set": of_set.slug}, f"set:{of_set.pk}", {"hex", "units"}
    return {
        "bank": ({"family": ""}, SLUG, {"binary", "hex", "octal", "ascii", "five-bit"}),
        "topic": ({"topic": "shifts"}, "topic:shifts", {"shifts"}),
        "tables": ({"tables": "6,7"}, "tables:6,7", {"tables"}),
    }[request.param]


def families(setup):
    return {dealt.question.family for dealt in setup.rounds}


def test_practice_takes_it(source):
    fields, _, expected = source
    visitor = Visitor()
    visitor.start(SLUG, "practice", **fields)
    assert families(visitor.setup) <= expected
    while visitor.state.phase != "over":
        assert answer_rightly(visitor).select_one("#table")["data-right"] == "yes"
        page = visitor.play("next")
    count = len(visitor.setup.rounds)
    assert f"Right first time {count} of {count}" in words(page)
    visitor.url = visitor.press(visitor.page(), "#new-game [name=mode]", new="1").url
    assert (visitor.state.round, families(visitor.setup) <= expected) == (1, True)


def test_the_table_takes_it_and_only_the_bank_reaches_the_public_board(source):
    fields, key, expected = source
    visitor = Visitor()
    visitor.start(SLUG, "table", **fields)
    assert (len(visitor.setup.rounds), families(visitor.setup) <= expected) == (18, True)
    finish(visitor)
    assert Result.objects.get().public == Standing.objects.exists() == (key == SLUG)


def test_each_source_has_a_table_of_its_own():
    visitor = Visitor()
    asked = [{}, {"topic": "hex"}, {"topic": "units"}, {"tables": "6"}, {"tables": "7"}]
    first = [visitor.start(SLUG, "table", **fields) for fields in asked]
    assert len(set(first)) == len(asked)
    assert [visitor.start(SLUG, "table", **fields) for fields in asked] == first


def test_a_worksheet_takes_it_and_is_the_same_at_its_link(source):
    visitor, address = Visitor(), f"{LOBBY}worksheet/"
    page = visitor.page(f"{address}?{'&'.join(map('='.join, source[0].items()))}")
    prompts = [words(each) for each in page.select("[data-prompt]")]
    assert len(prompts) >= 6
    again = visitor.page(address + page.select_one("a[href*='sheet=']")["href"])
    assert [words(each) for each in again.select("[data-prompt]")] == prompts


@pytest.mark.parametrize("typed", sampled(["", "1"], every=2))
def test_a_live_round_takes_it_and_so_does_its_follow_up(source, typed):
    host = Host().make_class()
    (amy,) = host.open_round(source[1], questions=1, typed=typed).admit("Amy")
    host.do("start")
    question = host.dealt.question
    assert question.family in source[2]
    if host.dealt.hand:
        amy.answer(right=False)
    else:
        amy.do("answer", answer=wrong_answer_to(question))
    assert amy.table["data-right"] == "no"
    host.do("next")
    assert host.scores() == {"Amy": ["0"]}

    host.post(f"{host.url}follow-up/", {"for": "class"})
    learner = Learner()
    learner.cookies = amy.cookies
    learner.do(host.school_class.assignments.last())
    if question.family == "tables":
        assert {each.fact.key for each in learner.setup.drill} == {question.code}
    else:
        (dealt,) = learner.setup.rounds
        assert (dealt.question.id, dealt.question.skill) == (question.id, question.skill)
        assert bool(dealt.hand) != bool(typed)


def test_the_worksheet_of_a_live_round_divides_if_the_round_did():
    host = Host().make_class()
    host.open_round("tables:7", ask="both")
    work = host.school_class.assignments.get()
    assert "÷" in words(host.page(activity_of(work).worksheet_url(work)))


def test_the_times_tables_live_feed_the_history_and_the_heat_map():
    host = Host().make_class()
    amy, ben, cal = host.open_round("tables:7", questions=2).admit("Amy", "Ben", "Cal")
    host.do("start")
    first = host.dealt.question
    a, b = map(int, amy.look().select_one("[data-sum]")["data-sum"].split(" * "))
    amy.do("answer", answer=a * b)
    for pupil in (ben, cal):
        pupil.do("answer", answer=a + b)
    assert "Added, not multiplied" in words(host.look().select_one("[data-diagnosis]"))
    assert ben.look()["data-mistake"] == "fact-added"
    known = {it: history.memories(it.player)[first.code].product for it in (amy, ben)}
    assert (len(known[amy].right_days), known[ben].is_weak) == (1, True)
    heat_map = words(host.page(f"{host.url}markbook/").select_one("#heat-map"))
    assert f"{min(a, b)} × {max(a, b)} (2 of 3)" in heat_map

    host.do("again")
    assert host.dealt.question.code != first.code
    assert ben.look().select_one("#answer")
