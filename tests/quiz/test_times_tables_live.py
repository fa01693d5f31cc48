"""The times tables in a class round, which soon runs out of facts that it has not asked."""

import re

import pytest

from tests.live.people import Host
from tests.sampling import sampled
from tests.visitor import words


@pytest.fixture
def host(starter):
    return Host().make_class()


def factors(host):
    return sorted(map(int, host.dealt.question.code.split("x")))


@pytest.mark.parametrize("ask", sampled(["", "both"], every=2))
def test_another_like_it_is_always_another_fact_of_the_chosen_table(host, ask):
    (amy,) = host.open_round("tables:2", questions=11, ask=ask).admit("Amy")
    host.do("start")
    for _ in range(15):
        last, slips = factors(host), host.dealt.question.slips
        amy.do("answer", answer=slips[-1].face if slips else "1")
        host.do("again")
        assert 2 in factors(host)
        assert factors(host) != last
        assert re.match(r"\d+ ÷ (?!2 )|(?!2 )\d+ × \?", host.dealt.question.prompt) is None


def test_a_sum_is_drawn_large_on_the_projector_and_the_handset(host):
    (amy,) = host.open_round("tables:12", ask="both").admit("Amy")
    host.do("start")
    for viewer in (host, amy):
        assert words(viewer.look().select_one(".bare-sum")) == host.dealt.question.prompt


def test_a_fact_that_is_asked_twice_has_two_columns_that_agree_with_the_score(host):
    (amy,) = host.open_round("tables:7", questions=14).admit("Amy")
    host.do("start")
    for number in range(14):
        a, b = factors(host)
        amy.do("answer", answer=a * b + (number < 5))
        host.do("next")
    work = host.school_class.assignments.get()
    report = host.page(f"{host.url}assignments/{work.pk}/")
    assert host.scores() == {"Amy": ["64"]}
    assert words(report.select_one("#grid .total")) == "9 of 14"
    assert "Missed 5 of" in words(report.select_one("#need-help"))
    headings = [words(it) for it in report.select("#grid th.topic")]
    assert len(set(headings)) == 14
    assert sum(it.endswith(" (2)") for it in headings) == 3
