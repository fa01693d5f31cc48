from collections import Counter
from random import Random

import pytest

from games.facts.rules.deck import difficulty
from games.prime_factor.rules import lessons
from games.prime_factor.rules.dealing import Settings, deal_classic
from tests.facts.playing import DECK, PAIRS, PRODUCTS


@pytest.mark.parametrize("pairs", [4, 8, 16])
@pytest.mark.parametrize("facts", [16, 32, 48, 64])
def test_a_run_has_the_chosen_shape_and_repeats_no_fact(pairs, facts):
    boards = deal_classic(DECK, Settings(pairs, facts), Random(0)).boards
    assert {(len(board.facts), board.opening) for board in boards} == {(pairs, pairs)}
    assert len({fact.product for board in boards for fact in board.facts}) == facts


# Four last digits have an odd count, and on a board of four a three leaves room for just one more.
@pytest.mark.parametrize(("pairs", "unavoidable", "digits"), [(4, 2, 2), (8, 0, 3), (16, 0, 4)])
def test_boards_are_grouped_by_last_digit_as_far_as_their_size_allows(pairs, unavoidable, digits):
    for seed in range(10):
        boards = deal_classic(DECK, Settings(pairs, 64), Random(seed)).boards
        groups = [Counter(fact.product % 10 for fact in board.facts) for board in boards]
        assert sum([*group.values()].count(1) for group in groups) == unavoidable
        assert max(map(len, groups)) <= digits


def test_short_runs_reach_the_whole_deck():
    setups = [deal_classic(DECK, Settings(), Random(seed)) for seed in range(30)]
    met = {fact.product for setup in setups for board in setup.boards for fact in board.facts}
    assert met == set(PRODUCTS)


def test_just_the_thirteens_come_easiest_first_on_small_boards():
    boards = lessons.deal_lesson("13", lessons.by_table(DECK)["13"], Random(0)).boards
    facts = [fact for board in boards for fact in board.facts]
    assert {(fact.a, fact.b) for fact in facts} == {(13, sum(p) - 13) for p in PAIRS if 13 in p}
    assert (facts[0].b, facts) == (11, sorted(facts, key=difficulty))
    assert all(2 <= len(board.facts) <= 4 for board in boards)


def test_the_lessons_by_method_cover_the_deck_and_repeat_no_product():
    by_method = lessons.by_method(DECK)
    assert len(by_method) == 5
    assert {fact.product for facts in by_method.values() for fact in facts} == set(PRODUCTS)
    assert all(len({fact.product for fact in facts}) == len(facts) for facts in by_method.values())
