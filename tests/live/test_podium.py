"""The projector at the end of a class round."""

import pytest

from tests.factories import QuestionFactory, QuestionSetFactory
from tests.sampling import sampled
from tests.visitor import words


@pytest.mark.parametrize(
    ("rights", "podium", "below"),
    sampled(
        [
            ("3 2 2 1", "1 2 2", "4"),
            ("3 3 2 1 1", "1 1 3", "4 4"),
            ("3 2 1 1", "1 2 3 3", ""),
            ("3 3 3 3 1", "1 1 1 1", "5"),
            ("3 3 3 1 1 1", "1 1 1", "4"),
        ],
        every=3,
    ),
)
def test_the_podium_holds_the_first_three_ranks_and_no_other(host, rights, podium, below):
    scores = list(map(int, rights.split()))
    pupils = host.open_round(speed="off").admit(*"ABCDEF"[: len(scores)])
    host.do("start")
    for number in range(3):
        for pupil, score in zip(pupils, scores, strict=True):
            pupil.answer(right=number < score)
        host.do("next")
    ranks = [" ".join(map(words, host.table.select(f"{it} i"))) for it in (".podium", ".leaders")]
    assert ranks == [podium, below]


def test_a_question_to_go_over_is_shown_whole(host):
    prompt = f"{'A pupil saves a photograph, and opens it again. ' * 3}What has been lost?"
    question = QuestionFactory(
        given="", given_as="", answer_as="text", prompt=prompt, answer="Detail", wrong_1="Nothing"
    )
    host.open_round(f"set:{QuestionSetFactory(questions=[question]).pk}", questions=1)
    (amy,) = host.admit("Amy")
    host.do("start")
    amy.answer(right=False)
    assert prompt in words(host.do("next").select_one(".going-over"))
