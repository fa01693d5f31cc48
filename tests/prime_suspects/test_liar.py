from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from content.models import Probe, Status
from games.core.moves import IllegalMove
from games.prime_suspects.models import CaseRecord, CaseResult, LiarRecord
from games.prime_suspects.rules.case import Mode, Setup, State
from games.prime_suspects.rules.liar.dealing import deal
from games.prime_suspects.rules.liar.solver import Position, Solver
from tests.prime_suspects import oracle
from tests.prime_suspects.cases import CATALOG, after, liar_with, solve
from tests.visitor import Visitor, words

GAME = "prime-suspects"


def prove(seeds):
    """An independent search picks the cards, and the real rules answer them."""
    for seed in seeds:
        case = deal(CATALOG, str(seed))
        assert (len(set(case.lineup)), len(set(case.dealt))) == (8, 10)
        search, chosen = oracle.Liar(case.lineup, case.dealt), {}
        for culprit, lie in product(case.lineup, range(8)):
            setup = Setup(replace(case, culprit=culprit, lie=lie), Mode.LIAR)
            state, said = State(case.dealt), ()
            while sum(oracle.strikes(suspect, said) < 2 for suspect in case.lineup) > 1:
                if said not in chosen:
                    chosen[said] = next(search.sure_cards(said))
                state = after(setup, f"probe:{chosen[said]}", state=state)
                said += ((chosen[said], state.clues[-1].answer),)
            assert oracle.strikes(culprit, said) == (lie < len(said))
            assert after(setup, f"accuse:{culprit}", state=state).verdict.stars == 3


def test_cases_can_be_proved_for_every_culprit_and_every_lie():
    prove(range(15))


@pytest.mark.slow
def test_so_can_five_hundred():
    prove(range(500))


def test_both_searches_refuse_a_pair_that_only_two_cards_tell_apart():
    lineup, cards = (24, 75), ("even", "ends-0-5", "above-500")
    assert not list(oracle.Liar(lineup, cards).sure_cards([]))
    assert not Solver([0b01, 0b10, 0b00]).is_sure(Position(0b11))
    assert Solver([0b01, 0b10, 0b10]).is_sure(Position(0b11))


def test_the_culprit_and_the_lie_are_drawn_evenly():
    cases = [deal(CATALOG, str(seed)) for seed in range(400)]
    places = Counter(case.lineup.index(case.culprit) for case in cases)
    for drawn in (places, Counter(case.lie for case in cases)):
        assert sorted(drawn) == list(range(8))
        assert sum((count - 50) ** 2 / 50 for count in drawn.values()) < 24.3  # χ², at 0.1%


def test_a_right_guess_is_one_star_and_an_eighth_chip_is_refused():
    setup = liar_with(culprit=2, lie=0)
    assert after(setup, f"accuse:{setup.case.culprit}").verdict.stars == 1
    with pytest.raises(IllegalMove, match="no-chips"):
        after(setup, *(f"probe:{slug}" for slug in setup.case.dealt[:8]))


def test_a_third_press_rubs_out_both_strikes():
    setup = liar_with(culprit=0, lie=7)
    press = f"pencil:{setup.case.lineup[1]}"
    assert [after(setup, *[press] * times).marks[1] for times in (1, 2, 3)] == [1, 2, 0]


def test_the_daily_liar_is_the_same_for_everyone_with_one_attempt_and_its_own_record(visitor):
    match, other = visitor.start(GAME, "liar-daily"), Visitor()
    other.start(GAME, "liar-daily")
    assert visitor.setup.case == other.setup.case
    page = visitor.page()
    assert (page.form["data-phase"], page.form["data-chips"]) == ("interrogate", "7")
    assert [len(page.select(hook)) for hook in ("[data-suspect]", "[data-card]")] == [8, 10]
    assert [row["width"] for row in solve(visitor).select(".crowd rect")] == ["0", "1", "0"]
    assert visitor.start(GAME, "liar-daily", new="1") == match
    assert (LiarRecord.objects.get().stars, CaseRecord.objects.count()) == (1, 0)
    assert visitor.start(GAME, "daily").status == "open"


def test_a_fresh_liar_is_free_to_leave_until_a_card_is_played(visitor):
    visitor.start(GAME, "liar")
    visitor.start(GAME, "liar", new="1")
    assert not CaseResult.objects.exists()
    solve(visitor, right=False)
    visitor.start(GAME, "liar")
    visitor.play(f"probe:{visitor.state.hand[0]}", "give-up")
    assert LiarRecord.objects.values_list("cases", "solved").get() == (2, 0)


def test_with_too_few_cards_the_player_is_told_so(visitor):
    Probe.objects.filter(position__gt=90).update(status=Status.RETIRED)
    response = visitor.post(f"/{GAME}/", {"mode": "liar"})
    assert response.status_code == 503
    assert "needs 10 yes-or-no cards, and there are 9" in response.text


@pytest.mark.parametrize("mode", ["tutorial", "liar-tutorial"])
def test_a_wrong_name_in_a_tutorial_gets_another_try(visitor, mode):
    first = visitor.start(GAME, mode)
    advice = solve(visitor, right=False).select_one(".next-case")
    assert "whole trick" not in words(advice)
    assert (words(advice.button), advice.button["value"]) == ("Try again", mode)
    assert visitor.start(GAME, mode) != first
    assert not CaseResult.objects.exists()


def test_a_liar_who_was_asked_nothing_is_not_said_to_have_answered(visitor):
    visitor.start("prime-suspects", "liar-daily")
    assert "You asked nothing" in visitor.play("give-up").select_one(".case-debrief").text
