"""A guided case of four suspects."""

from collections.abc import Sequence
from random import Random

from games.prime_suspects.rules.case import Case, Mode, Setup, State
from games.prime_suspects.rules.dealing import Probe, written_card

LINEUP = (128, 345, 682, 913)


def deal(probes: Sequence[Probe], random: Random) -> tuple[Setup, State]:
    cards = tuple(written_card(probe, LINEUP) for probe in probes)
    hand = tuple(card.slug for card in cards)
    case = Case(LINEUP, cards, hand, par=2, par_draft=hand, culprit=random.choice(LINEUP))
    return Setup(case, Mode.TUTORIAL), State(hand=hand)
