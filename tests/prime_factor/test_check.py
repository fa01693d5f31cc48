from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from games.prime_factor.game import GAME
from games.prime_factor.models import Check
from games.prime_factor.rules import check
from tests.facts.answers import answers_kept
from tests.facts.tables import PAIRS, answer_all, asked, sit_check, solve
from tests.replay import replay
from tests.visitor import words


def score(page):
    return page.select_one("[data-score]")["data-score"]


@pytest.mark.slow
def test_no_fact_comes_twice_and_the_hard_tables_come_up_most():
    factors = Counter()
    for seed in range(300):
        pairs = [solve(each.text)[0] for each in check.deal(6, Random(seed)).drill]
        assert len(set(pairs) & set(PAIRS)) == len(pairs) == 3 + 25
        factors.update(factor for pair in pairs[3:] for factor in pair)
    assert {table for table, _ in factors.most_common(5)} == {6, 7, 8, 9, 12}
    assert len(factors) == 11


@pytest.mark.parametrize("tables", ["2", "", "nonsense"])
def test_it_ignores_the_chosen_tables(visitor, tables):
    visitor.start("prime-factor", "check", tables=tables)
    assert len({question.fact.a for question in visitor.setup.drill}) == 11


def test_nothing_is_marked_until_the_end_and_the_warm_ups_never_are(visitor):
    visitor.start("prime-factor", "check")
    page = visitor.page()
    for place in range(28):
        assert page.select_one("#table")["data-phase"] == "recall"
        assert not page.select("[data-score], .answer-verdict, .missed")
        assert not answers_kept()
        typed = {0: "1", 5: "1", 6: ""}.get(place, solve(asked(page))[1])
        page = visitor.play("answer", answer=typed)
    assert (page.select_one("#table")["data-phase"], score(page)) == ("final", "23/25")
    wrong, blank = page.select(".missed")
    assert ("You typed 1." in words(wrong), "The box was empty" in words(blank)) == (True, True)
    assert len(page.select(".missed .diagram")) == 2
    assert "With 6 seconds a question." in words(page)
    assert Counter(answer["outcome"] for answer in answers_kept()) == {"right": 23, "wrong": 2}
    assert replay(GAME, visitor.match) == visitor.state

    missed = {solve(words(each.h3).partition("=")[0])[0] for each in (wrong, blank)}
    visitor.start("prime-factor", "practice", tables=page.select_one("[name=tables]")["value"])
    assert solve(asked(visitor.page()))[0] in missed


def test_answers_that_the_page_timed_count_however_late_they_arrive(visitor, time_machine):
    visitor.start("prime-factor", "check")
    time_machine.move_to(visitor.match.started + timedelta(hours=1))
    assert score(sit_check(visitor)) == "25/25"
    assert Check.objects.get().seconds == 6


def test_a_slow_check_without_scripts_is_not_called_timed(visitor, time_machine):
    visitor.start("prime-factor", "check")
    visitor.play(*["pass"] * 3)
    time_machine.move_to(visitor.match.started + timedelta(minutes=1))
    _, page = answer_all(visitor)
    assert "With no timer" in words(page)
    assert (score(page), Check.objects.get().seconds) == ("25/25", 0)


def test_showing_a_question_again_does_not_restart_its_time(visitor, time_machine):
    time_machine.move_to("2030-03-04 12:00Z", tick=False)
    visitor.start("prime-factor", "check")
    visitor.play("ask")
    time_machine.shift(timedelta(seconds=4))
    assert visitor.play("ask", "pause", "resume").select_one("#table")["data-spent"] == "4000"


def test_the_result_says_how_long_was_allowed_and_shows_the_trend(visitor):
    for seconds, said, wrong in (("15", "15 seconds a question", (4, 5)), ("0", "no timer", ())):
        visitor.start("prime-factor", "check", seconds=seconds)
        page = sit_check(visitor, wrong)
        assert f"With {said}. The usual time is 6 seconds." in words(page)
    home = visitor.page("/prime-factor/tables/")
    for each in (page, home, visitor.page("/progress/")):
        assert [words(bar) for bar in each.select(".check-trend b")] == ["23", "25"]
    assert home.select_one("[name=seconds][checked]")["value"] == "0"


@pytest.mark.parametrize("seconds", ["5", "61", "-6", "six", "²"])
def test_a_time_that_is_not_on_offer_is_refused(visitor, seconds):
    response = visitor.post("/prime-factor/", {"mode": "check", "seconds": seconds})
    assert (response.status_code, "from 6 to 60 seconds" in response.text) == (422, True)


def test_a_check_that_is_stopped_keeps_its_answers_and_joins_no_trend(visitor):
    visitor.start("prime-factor", "check")
    assert score(visitor.play(*["pass"] * 5, "end")) == "0/25"
    assert (len(answers_kept()), Check.objects.count()) == (2, 0)


@pytest.mark.slow
def test_both_factors_keep_within_the_official_limits():
    limits = dict.fromkeys((2, 10), (0, 2))
    limits |= dict.fromkeys((3, 4, 5, 11), (1, 3)) | dict.fromkeys((6, 7, 8, 9, 12), (2, 4))
    for seed in range(200):
        texts = [each.text for each in check.deal(6, Random(seed)).drill[3:]]
        for factors in zip(*(map(int, text.split(" × ")) for text in texts), strict=True):
            for table, (least, most) in limits.items():
                assert least <= factors.count(table) <= most, texts
            assert 3 <= sum(factor in (2, 5, 10) for factor in factors) <= 7
