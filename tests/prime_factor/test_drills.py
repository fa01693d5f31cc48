from datetime import UTC, datetime, timedelta
from random import Random

from games.facts.rules.earnings import Direction, Outcome
from games.facts.rules.memory import Memory, remember
from games.prime_factor.rules.drills import agenda, deal_drill
from tests.facts.playing import DECK

MONDAY = datetime(2030, 3, 4, 9, tzinfo=UTC)
PRODUCT, FACTORS = Direction
SEEN, RETRY, RIGHT, WRONG, SHOWN = Outcome


def after(*events, direction=PRODUCT, memory=None):
    """Each event is a day and an outcome."""
    memory = memory or Memory()
    for minute, (day, outcome) in enumerate(events):
        memory = remember(memory, direction, outcome, MONDAY + timedelta(day, minutes=minute))
    return memory


def drill(memories, day):
    keyed = {str(product): memory for product, memory in memories.items()}
    questions = agenda(DECK, keyed, (MONDAY + timedelta(day)).date()).drill
    return [(each.fact.product, each.direction, each.is_new) for each in questions]


def test_matching_never_retires_a_prompt():
    assert after((0, RETRY), (1, SEEN), (2, SEEN)).mastery == "weak"


def test_right_answers_before_the_latest_miss_do_not_count():
    assert after((0, RIGHT), (1, RIGHT), (1, SHOWN), (2, RIGHT)).mastery == "weak"


def test_a_typed_miss_weakens_only_its_own_direction():
    memory = after((0, WRONG), direction=FACTORS)
    assert (memory.factors.is_weak, memory.product.is_weak) == (True, False)


def test_a_fact_is_known_after_two_days_in_each_direction():
    forwards = after((0, RIGHT), (1, RIGHT))
    one_day = after((1, RIGHT), (1, RIGHT), direction=FACTORS, memory=forwards)
    both = after((2, RIGHT), direction=FACTORS, memory=one_day)
    assert [each.mastery for each in (forwards, one_day, both)] == [
        "learning",
        "learning",
        "known",
    ]


def test_a_new_players_drill_is_the_easiest_eight_with_their_methods():
    assert drill({}, 0)[:2] == [(121, PRODUCT, True), (132, PRODUCT, True)]
    assert len({product for product, _, is_new in drill({}, 0) if is_new}) == 8


def test_a_drill_is_the_weak_oldest_first_then_the_due_then_the_new_one_a_product():
    memories = {
        102: after((0, RIGHT)),
        221: after((2, WRONG), direction=FACTORS, memory=after((3, RETRY))),
        361: after((1, RETRY)),
        323: after((0, RETRY), (9, RIGHT)),
        306: after((9, RIGHT)),
    }
    assert drill(memories, 9)[:4] == [
        (361, PRODUCT, False),
        (221, FACTORS, False),
        (102, PRODUCT, False),
        (121, PRODUCT, True),
    ]
    assert [product for product, _, _ in drill(memories, 9)].count(221) == 1


def test_a_miss_after_todays_right_answer_is_asked_again_today():
    assert drill({361: after((0, RIGHT), (0, RETRY))}, 0)[0] == (361, PRODUCT, False)


def test_reviews_spread_out_while_the_answers_are_right():
    memory, days = Memory(), []
    for day in range(200):
        if not day or (361, PRODUCT, False) in drill({361: memory}, day):
            memory = after((day, RIGHT), memory=memory)
            days.append(day)
    first, second, third = (days[at + 1] - days[at] for at in range(3))
    assert 1 <= first < second < third


def test_a_weak_product_whose_pair_was_not_kept_comes_back_as_either():
    memories = {"108": after((0, RETRY))}
    questions = agenda(DECK, memories, MONDAY.date()).drill
    drills = (deal_drill(questions, memories, (), Random(seed)).drill for seed in range(20))
    asked = {each[0].fact.expression for each in drills}
    assert asked == {"6 × 18", "9 × 12"}
