import pytest
from msgspec.structs import replace

from games.prime_suspects import wording
from games.prime_suspects.rules.case import Mode, State
from games.prime_suspects.rules.play import stars
from games.prime_suspects.rules.table import table
from tests.prime_suspects.cases import LINEUP, after, case_with, survivors
from tests.refusals import refused

HAND = ("even", "above-500", "square", "median-trap", "alibi", "confessor")
DEAL = (*HAND, "has-seven", "div-3", "div-7", "prime", "cube")


@pytest.mark.parametrize(("spent", "expected"), [(0, 3), (3, 3), (4, 2), (5, 1)])
def test_stars_follow_par(spent, expected):
    assert stars(spent, par=4) == expected


def test_a_probe_crosses_out_those_who_would_have_answered_otherwise():
    setup = case_with(HAND, culprit=468)
    state = after(setup, "probe:even")
    assert survivors(setup, state) == [16, 70, 468, 512, 990]
    seen = table(setup, state)
    news = wording.words(seen.news)
    assert news == "27, 49, 121, 233, 345, 677 and 729 would have said no, and walk."
    assert seen.status.chips == 4


def test_a_dead_probe_keeps_its_chip():
    setup = case_with(HAND, culprit=512, lineup=[512, 729])
    with refused(wording, "cannot split"):
        after(setup, "probe:above-500")


def test_with_one_survivor_every_card_is_dead():
    setup = case_with(HAND, culprit=49)
    assert all(card.is_dead for card in table(setup, after(setup, "alibi:49")).cards)


@pytest.mark.parametrize(("culprit", "left"), [(512, [512, 990]), (468, [16, 70, 468])])
def test_the_median_trap_cuts_by_rank_and_names_the_cut(culprit, left):
    setup = case_with(HAND, culprit)
    state = after(setup, "probe:even", "probe:median-trap")
    assert survivors(setup, state) == left
    assert wording.words(table(setup, state).dossier[-1].question) == "Are you 512 or more?"


def test_an_innocent_alibi_walks_alone_and_a_guilty_one_clears_the_rest():
    setup = case_with(HAND, culprit=49)
    assert survivors(setup, after(setup, "alibi:16")) == list(LINEUP[1:])
    assert survivors(setup, after(setup, "alibi:49")) == [49]


def test_the_confessor_asks_the_same_question_of_any_culprit_and_nobody_leaves():
    for culprit in LINEUP:
        setup = case_with(HAND, culprit)
        state = after(setup, "probe:confessor")
        assert state.clues[0].question == "Are you 1 more than a multiple of 4?"  # six say yes
        assert state.clues[0].answer == (culprit in (49, 121, 233, 345, 677, 729))
        assert survivors(setup, state) == list(LINEUP)


def test_the_confessor_is_dead_when_only_the_hand_can_split_the_room():
    setup = case_with(HAND, culprit=512, lineup=[512, 729])
    only_hand = tuple(card for card in setup.case.catalog if card.slug in HAND)
    setup = replace(setup, case=replace(setup.case, catalog=only_hand))
    with refused(wording, "cannot split"):
        after(setup, "probe:confessor")


def test_the_sixth_card_finds_no_chip():
    setup = case_with(HAND, culprit=27)
    moves = "alibi:990", "probe:confessor", "probe:above-500", "probe:even", "probe:square"
    with refused(wording, "out of chips"):
        after(setup, *moves, "probe:median-trap")
    assert after(setup, *moves, "accuse:27").verdict.stars == 1


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["probe:prime"], "not in your hand"),
        (["probe:alibi"], "needs a suspect"),
        (["probe:median-trap", "probe:median-trap"], "already played"),
        (["alibi:16", "alibi:49"], "already played"),
        (["probe:even", "accuse:16"], "still in the room"),
        (["accuse:28"], "still in the room"),
        (["surprise"], "already drafted"),
        (["give-up:now"], "not a move"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    with refused(wording, reason):
        after(case_with(HAND, culprit=27), *moves)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("keep", "You chose 0"),
        (f"keep:{','.join(DEAL[:7])}", "You chose 7"),
        (f"keep:even,{','.join(DEAL[:5])}", "You chose 5"),
        (f"keep:emirp,{','.join(DEAL[:5])}", "only cards that were dealt"),
        ("kit", "no cards from a last game"),
        ("accuse:27", "Draft your six"),
    ],
)
def test_a_draft_is_six_different_dealt_cards(move, reason):
    with refused(wording, reason):
        after(case_with(DEAL, culprit=27), move, state=State())


def test_the_kit_drafts_in_endless_and_only_ticks_in_the_daily_case():
    setup = replace(case_with(DEAL, culprit=27), kit=HAND)
    assert after(setup, "kit", state=State()) == State(hand=HAND)
    assert after(replace(setup, mode=Mode.DAILY), "kit", state=State()) == State(ticked=HAND)
    short = replace(setup, kit=(*HAND[:5], "emirp"))
    assert after(short, "kit", state=State()) == State(ticked=HAND[:5])
