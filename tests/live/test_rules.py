"""The live games' rules, against tallies that the tests keep for themselves."""

from collections import defaultdict
from random import Random

import pytest

from content.questions.kinds import kind_of
from content.questions.mistake_names import first_of
from content.questions.question import Card
from content.questions.topics import DIFFICULTIES, TOPICS
from games.core.moves import Move
from games.last_bit_standing import wording
from games.last_bit_standing.rules.friends import company, play
from games.last_bit_standing.rules.friends.state import State
from games.last_bit_standing.rules.friends.table import table
from games.last_bit_standing.rules.settling import Chair, Turn, settle_round, winners
from games.live.rules import Sitting
from games.quiz import handles
from games.quiz.rules import another
from games.quiz.rules.class_round import mistakes
from games.quiz.rules.rounds import Round
from tests.content import oracle
from tests.last_bit_standing.tables import QUESTIONS, question, starter_table

GUESTS = defaultdict(lambda: company.Guest("Sam", "fox"))


def test_a_bot_loses_one_life_however_many_call_it():
    turns = {seat: Turn(0, [0]) for seat in (3, 4, 5)}
    for number in (1, 12):
        chairs, _ = settle_round(number, [Chair()] * 6, [0], turns)
        assert [chair.lives for chair in chairs] == [2, 3, 3, 3, 3, 3]
        assert [chair.streak for chair in chairs[3:]] == [1, 1, 1]


@pytest.mark.parametrize(
    ("number", "lives", "points", "expected"),
    [
        (5, "000011", (0, 0), None),
        (5, "100001", (0, 0), None),
        (5, "000010", (0, 9), (4,)),
        (5, "120000", (9, 9), (1,)),
        (5, "000000", (9, 9), ()),
        (18, "200022", (5, 9), (5,)),
        (18, "200022", (9, 9), (4, 5)),
        (18, "200020", (0, 9), (4,)),
        (18, "300021", (9, 9), (0,)),
    ],
)
def test_the_last_seat_wins_or_most_lives_and_then_most_points(number, lives, points, expected):
    scores = (0, 0, 0, 0, *points)
    chairs = [Chair(int(left), points=score) for left, score in zip(lives, scores, strict=True)]
    assert winners(number, chairs, bots=4) == expected


@pytest.mark.parametrize("seed", range(40))
def test_random_games_agree_with_the_rulebook_and_every_seat_can_be_drawn(seed):
    random = Random(seed)
    setup, seats = starter_table(random), tuple(range(10, 12 + seed % 5))
    bots, lives, streaks = 6 - len(seats), [3] * 6, [0] * 6
    state = play.act(setup, State(), Sitting(seats), 10, Move("start"))

    def phase(moves):
        plays = [play.act(setup, state, Sitting(seats), seats[at - bots], it) for at, it in moves]
        for seat in seats:
            seen, _ = table(setup, state, Sitting(seats, tuple(plays[1:])), GUESTS, seat)
            assert all(wording.words(line.says) != line.says.code for line in seen.ledger)
        return play.settle(setup, state, Sitting(seats, tuple(plays)))

    for number, dealt in enumerate(setup.rounds, 1):
        right = [card.face for card in dealt.hand].index(dealt.question.answer)
        standing = [at for at in range(6) if lives[at]]
        people = [at for at in standing if at >= bots]
        cards = dict(enumerate(dealt.picks[:bots]))
        cards |= {at: random.choice([right] * 40 + [*range(7), None]) for at in people}
        state = phase((at, Move("play", str(cards[at]))) for at in people if cards[at] is not None)
        calls = {
            at: [
                it
                for it in standing
                if it != at and random.random() < (0.3, 0.02)[cards[it] == right]
            ]
            for at in people
        }
        slugs = {at: ",".join(play.slug_of(setup, state, it) for it in calls[at]) for at in people}
        state = phase((at, Move("call", slugs[at])) for at in people)

        hit = {at for at in standing if number >= 12 and cards[at] != right}
        for at in people:
            lives[at] -= cards[at] != right
            for called in calls[at]:
                if cards[called] == right:
                    lives[at], streaks[at] = max(0, lives[at] - 1), 0
                    break
                hit.add(called)
                streaks[at] += 1
                if streaks[at] == 2:
                    lives[at], streaks[at] = min(3, lives[at] + 1), 0
        for at in hit.intersection(range(bots)):
            lives[at] -= 1
        assert [chair.lives for chair in state.chairs] == lives

        state = phase((at, Move("next")) for at in people)
        has_ended = number == 18 or not any(lives[bots:]) or sum(map(bool, lives)) == 1
        assert (state.phase == "over") == has_ended
        if has_ended:
            break
    ending = company.ending(setup, state, GUESTS, 10)
    assert [placing.figure.lives for placing in ending.placings] == sorted(lives, reverse=True)
    assert wording.words(ending.headline) != ending.headline.code


def test_cards_from_one_mistake_count_together_and_a_name_wins_a_tie():
    hand = (Card("6"), Card("5", mistake="off"), Card("7", mistake="off+more"), Card("9"))
    dealt = Round(question(), hand)
    assert mistakes.commonest(dealt, [9, 1, 2, 3]) == mistakes.Commonest("off", (2, 1), 3)
    assert mistakes.commonest(dealt, [9, 1, 1, 3]) == mistakes.Commonest("", (3,), 3)
    assert mistakes.commonest(dealt, [9, 0, 0, 0]) is None


def asked_again(first, random):
    dealt = Round(first, kind_of(first).deal(first, random).cards)
    code = max(first_of(card.mistake) for card in dealt.hand)
    other = another.like(dealt, code, [dealt], {}, random)
    assert sum(map(other.is_right, range(len(other.hand)))) == 1
    return other.question, code in (first_of(card.mistake) for card in other.hand)


def test_another_conversion_has_a_new_value_and_the_right_answer():
    random, traps = Random(1), []
    for first in filter(another.can_make, QUESTIONS.values()):
        other, has_the_trap = asked_again(first, random)
        assert other.given != first.given
        assert oracle.worth(other.given, first.given_as) == oracle.worth(
            other.answer, first.answer_as
        )
        assert other.id == 0
        assert not {*other.hints[1:]} & {*first.hints[1:]}
        traps.append(has_the_trap)
    assert sum(traps) > 0.9 * len(traps)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_another_from_a_topic_is_new_and_holds_the_same_trap(topic):
    random = Random(1)
    for difficulty in DIFFICULTIES:
        first = topic.make(difficulty, random)
        other, has_the_trap = asked_again(first, random)
        assert (other.prompt, other.given, other.operands) != (
            first.prompt,
            first.given,
            first.operands,
        )
        assert (other.family, other.difficulty, has_the_trap) == (topic.slug, difficulty, True)


def test_no_two_seats_in_a_round_share_a_handle():
    assert len({handles.in_room(77, seat) for seat in range(10_000)}) == 10_000
