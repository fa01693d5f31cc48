from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from content.meaning.probes import Tier
from games.prime_suspects.rules import dealing
from games.prime_suspects.rules.case import State
from games.prime_suspects.rules.dealing import CannotDeal, deal
from games.prime_suspects.rules.table import table
from games.prime_suspects.wording import words
from tests.prime_suspects import oracle
from tests.prime_suspects.cases import CATALOG, RAREST_KIT

KITS = {
    "no kit": (),
    "the rarest": RAREST_KIT,
    "rare and wild": (*RAREST_KIT[:4], "alibi", "confessor"),
    "everyday": ("even", "above-500", "has-seven", "div-3", "semiprime", "median-trap"),
}


def test_the_rarest_kit_is_the_six_rarest_cards_that_a_deal_allows():
    room, kit = dict(dealing.SHARES), []
    for probe in sorted(CATALOG[:25], key=lambda probe: len(probe.yes)):
        if room[probe.card.tier]:
            room[probe.card.tier] -= 1
            kit.append(probe.card.slug)
    assert tuple(kit[:6]) == RAREST_KIT


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
@pytest.mark.parametrize("seed", range(6))
def test_a_plain_minimax_confirms_par_best_and_worst(kit, seed):
    case = deal(CATALOG, f"seed {seed}", kit)
    room = frozenset(case.lineup)
    assert len(room) == 12
    assert room <= set(oracle.NUMBERS)
    assert set(kit) <= set(case.dealt)
    tiers = Counter(case.card(slug).tier for slug in case.dealt)
    assert tiers == {"beat-cop": 3, "detective": 4, "specialist": 2, "wildcard": 2}

    assert max(oracle.greedy_chips(room, culprit) for culprit in room) == case.par == 4
    # The minimax follows both answers to every question, so it covers all twelve culprits.
    assert len(case.par_draft) == 6
    assert oracle.can_narrow(room, frozenset(case.par_draft), chips=4, to=1)
    drafts = [frozenset(draft) for draft in combinations(case.dealt, 6)]
    assert len(drafts) == 462
    assert all(oracle.can_narrow(room, draft, chips=5, to=4) for draft in drafts)
    oracle.can_narrow.cache_clear()


def test_the_minimax_can_fail():
    room = frozenset(range(100, 112))
    assert not oracle.can_narrow(room, frozenset(RAREST_KIT), chips=5, to=4)


def test_a_case_holds_every_probes_answers():
    case = deal(CATALOG, "masks")
    for slug, yes in oracle.YES.items():
        assert set(case.suspects_in(case.card(slug).yes)) == yes & set(case.lineup)


def test_a_case_is_a_function_of_catalog_seed_and_kit():
    assert deal(CATALOG, "a", RAREST_KIT) == deal(CATALOG, "a", RAREST_KIT[::-1])
    assert deal(CATALOG, "a") != deal(CATALOG, "b")


def test_the_culprit_stands_anywhere_in_the_lineup():
    cases = [deal(CATALOG, str(seed)) for seed in range(120)]
    places = Counter(case.lineup.index(case.culprit) for case in cases)
    chi_squared = sum((places[place] - 10) ** 2 / 10 for place in range(12))
    assert chi_squared < 31.3  # p = 0.001 at 11 degrees of freedom


def test_with_no_fair_lineup_in_reach_there_is_an_error_and_no_fallback():
    with pytest.raises(CannotDeal):
        deal(CATALOG, "seed", RAREST_KIT, max_steps=0)


def test_a_kit_that_cannot_be_made_fair_is_dropped_with_a_note():
    useless = {*RAREST_KIT[:4], "div-11"}
    catalog = [replace(p, yes=frozenset([10])) if p.card.slug in useless else p for p in CATALOG]
    kit = (*sorted(useless), "confessor")
    setup = dealing.endless(catalog, kit, Random(1))
    assert not set(kit) <= set(setup.case.dealt)
    assert "No fair case could be found for your last kit" in words(table(setup, State()).news)


def test_a_kit_loses_cards_that_are_retired_or_past_their_tiers_share():
    moved = {"square": Tier.SPECIALIST}
    catalog = [
        replace(p, card=replace(p.card, tier=moved.get(p.card.slug, p.card.tier)))
        for p in CATALOG
        if p.card.slug != "palindrome"
    ]
    setup = dealing.endless(catalog, RAREST_KIT, Random(1))
    assert {"square", "cube", "repdigit", "div-11"} <= set(setup.case.dealt)
    assert "2 short" in words(table(setup, State()).news)
