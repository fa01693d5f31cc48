from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.moves import IllegalMove
from games.facts import wording
from games.facts.rules.deck import Fact
from games.facts.rules.earnings import Direction
from games.prime_factor.rules import answers
from games.prime_factor.rules.dealing import Question
from tests.refusals import refused

FACT = Fact(13, 17)
PRODUCT, FACTORS = Question(FACT, Direction.PRODUCT), Question(FACT, Direction.FACTORS)


@pytest.mark.parametrize(
    "text",
    [
        *("13x17", "17 * 13", "13, 17", "13 17", "13 × 17", "13X17", "13,17", "13.17", "13·17"),
        *("13 times 17", "13 by 17", "13 and 17", "13 & 17", "13-17", " (13, 17) ", "13 x 17."),
        *("221 = 13 x 17", "13x17=221", "=13*17", "１３ｘ１７", "١٣ × ١٧", "13 х 17", "13✖️17"),
    ],
)
def test_factors_are_taken_as_people_type_them(text):
    assert sorted(answers.read(text, FACTORS)) == [13, 17]


@pytest.mark.parametrize("text", ["17²", "17^2", "17**2", "17 squared", "289 = 17²"])
def test_a_square_is_two_factors(text):
    assert answers.read(text, FACTORS) == (17, 17)


@pytest.mark.parametrize(
    "text", ["221", " 221 ", "=221", "221.", "221.0", "0221", "２２１", "13 x 17 = 221", "221!"]
)
def test_a_product_is_taken_as_people_type_it(text):
    assert answers.read(text, PRODUCT) == (221,)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        *((PRODUCT, text) for text in ("", "?", "²", "22¹", "2 21", "13x17", "22l", "221=222")),
        *((FACTORS, text) for text in ("", "1317", "221", "13x", "2x3x17", "13+17", "17³")),
        (PRODUCT, "9" * 300),
    ],
)
def test_what_cannot_be_read_is_not_guessed_at(question, text):
    with refused(wording, "cost you nothing"):
        answers.read(text, question)


@given(st.text() | st.text("0123456789x²=,. ^"), st.sampled_from([PRODUCT, FACTORS]))
def test_any_text_is_read_or_refused(text, question):
    with suppress(IllegalMove):
        assert len(answers.read(text, question)) == (1 if question == PRODUCT else 2)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ((234,), "One 13 too many"),
        ((204,), "One 17 too few"),
        ((212,), "The right digits, in the wrong order"),
        ((231,), "The right last digit, but 10 too high"),
        ((223,), "The last digit must be 1"),
        ((11, 21), "11 × 21 is 231"),
    ],
)
def test_a_mistake_is_named(answer, mistake):
    assert wording.words(answers.mistake(answer, FACT)) == mistake
