"""The reference player, through the real dealing and the real rules."""

from collections import Counter
from random import Random

import pytest

from content.questions.question import Hand
from games.core.moves import Move
from games.last_bit_standing.rules.bots import chance_right, pick
from games.last_bit_standing.rules.play import play
from games.last_bit_standing.rules.state import opening
from tests.last_bit_standing.tables import BOTS, right_card, starter_table

GAMES = 2000


@pytest.fixture(scope="module")
def deals():
    return [starter_table(Random(seed)) for seed in range(GAMES)]


def play_out(setup, random, skill, calls):
    state = opening(setup)
    while state.phase != "over":
        answer = right_card(setup, state)
        traps = [card for card in range(7) if card != answer]
        card = answer if random.random() < skill else random.choice(traps)
        seats = zip(setup.bots, setup.rounds[state.round - 1].picks, state.bot_lives, strict=True)
        called = [bot.slug for bot, theirs, lives in seats if lives and calls(theirs != card)]
        for move in (Move("play", str(card)), Move("call", ",".join(called)), Move("next")):
            state = play(setup, state, move)
    return state


@pytest.mark.parametrize(
    ("skill", "calls_everyone", "least", "most"),
    [
        (0.5, False, 0.005, 0.045),
        (0.75, False, 0.29, 0.40),
        (0.95, False, 0.91, 0.98),
        (1, False, 0.995, 1),
        (1 / 7, False, 0, 0.0099),
        (1, True, 0, 0.0099),
    ],
)
@pytest.mark.slow
def test_wins_fall_in_their_band_and_every_game_ends_by_round_18(
    deals, skill, calls_everyone, least, most
):
    random = Random(1)

    def calls(differs):
        return calls_everyone or (differs and random.random() < skill)

    ends = [play_out(setup, random, skill, calls) for setup in deals]
    wins, rounds = sum(end.outcome == "won" for end in ends) / GAMES, [end.round for end in ends]
    print(f"skill {skill:.2f}: wins {wins:.1%}, {sum(rounds) / GAMES:.1f} rounds")
    assert least <= wins <= most
    assert max(rounds) <= 18


@pytest.mark.parametrize(
    ("seat", "family", "number", "chance"),
    [
        (1, "hex", 3, 0.82),
        (1, "octal", 5, 0.74 - 0.15 * 0.22 * 2),
        (4, "binary", 1, 0.98),
        (4, "binary", 18, 0.54),
    ],
)
def test_a_bots_chance_follows_its_specialty_and_its_nerves(seat, family, number, chance):
    assert chance_right(BOTS[seat], family, number) == pytest.approx(chance)


def test_a_wrong_bot_goes_off_by_one_then_for_the_lure_then_for_another_trap():
    random, hand = Random(1), Hand(cards=(None,) * 7, answer=0, off_by_one=1, lure=2)
    picks = Counter(pick(BOTS[0], hand, "hex", 1, random) for _ in range(20_000))
    expected = [0.34, 0.66 * 0.12, 0.66 * 0.88 * 0.48, *[0.66 * 0.88 * 0.52 / 4] * 4]
    assert [picks[card] / 20_000 for card in range(7)] == pytest.approx(expected, abs=0.01)
