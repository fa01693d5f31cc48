from collections import Counter
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from content.meaning.deck import deck_faults
from games.core.moves import Move
from games.facts.rules import matching
from games.facts.rules.deck import Fact
from games.facts.rules.table import boards
from games.fog_sweep.rules.dealing import deal
from tests.facts.playing import DECK, PAIRS, pair, value

PRODUCTS = {a * b: Fact(a, b) for a in range(2, 100) for b in range(a, 100)}
PILES = [[fact for fact in PRODUCTS.values() if fact.product % 10 == digit] for digit in range(10)]


def endings(facts):
    return Counter(fact.product % 10 for fact in facts)


def assert_sound(setup, deck):
    dealt = [fact.product for board in setup.boards for fact in board.facts]
    assert sorted(dealt) == sorted(fact.product for fact in deck)
    assert [len(board.facts) for board in setup.boards] == [16] * 4
    for board in setup.boards:
        assert sorted(board.expressions) == sorted(board.results) == list(range(16))
        assert min(endings(board.facts[:8]).values()) >= 2
        assert all(len(endings(board.facts[at : at + 2])) == 1 for at in (8, 10, 12, 14))


@given(st.integers())
def test_the_starter_deck_opens_in_twos_and_threes(seed):
    setup = deal(DECK, Random(seed))
    assert_sound(setup, DECK)
    assert all(max(endings(board.facts[:8]).values()) <= 3 for board in setup.boards)


@settings(max_examples=200)
@given(st.lists(st.integers(0, 64), min_size=9, max_size=9), st.integers())
def test_any_deck_that_meets_the_conditions_can_be_dealt(cuts, seed):
    edges = [0, *sorted(cuts), 64]
    deck = [fact for digit in range(10) for fact in PILES[digit][: edges[digit + 1] - edges[digit]]]
    counts = endings(deck).values()
    is_sound = 1 not in counts and sum(count % 2 for count in counts) <= 8
    assert is_sound == (deck_faults([fact.product for fact in deck]) == [])
    assume(is_sound)
    assert_sound(deal(deck, Random(seed)), deck)


def test_a_deck_at_the_limit_of_eight_odd_digits_can_be_dealt():
    deck = [
        fact for pile, count in zip(PILES, [3] * 8 + [20, 20], strict=True) for fact in pile[:count]
    ]
    assert_sound(deal(deck, Random(0)), deck)


def test_chance_picks_the_pair_and_its_order():
    deals = [deal(DECK, Random(seed)) for seed in range(60)]
    written = {(f.a, f.b) for setup in deals for board in setup.boards for f in board.facts}
    assert written == {*PAIRS, *((b, a) for a, b in PAIRS)}


@given(st.randoms(use_true_random=True))
def test_the_fog_lifts_after_every_second_match_from_the_same_facts_on_both_boards(random):
    setup, state = deal(DECK, random), matching.Matching()
    board, covered = setup.boards[0], []
    for _ in range(16):
        seen = boards(board, state)
        left, right = (
            sorted(value(tile.face) for tile in side if tile.face)
            for side in (seen.expressions, seen.results)
        )
        assert left == right
        covered.append(sum(tile.state == "covered" for tile in seen.results))
        fact = [fact.product for fact in board.facts].index(random.choice(left))
        for tap in pair(board, fact):
            state = matching.play(setup.boards, state, Move.parse(tap))
    assert covered == [8, 8, 6, 6, 4, 4, 2, 2] + [0] * 8
