"""Chooses wrong cards so that the look of a hand does not point to its answer.

Real mistakes cluster round the answer, which would then be the middle card, and the one most like
the others. So several hands are drawn up, and the answer's rank in each is found for every trait
that a guesser might go by. The hands are then weighted, by raking, until each rank is about as
likely as any other.
"""

from random import Random
from typing import NamedTuple

RATIOS = frozenset((2, 4, 8, 10, 60, 1000, 1024))
SWEEPS = 2

Hand = tuple[int, int, int]
"""Three wrong cards, by their places in a list that starts with the answer."""


class Look(NamedTuple):
    face: str
    size: float


def choose(cards: list[Look], hands: dict[Hand, float], random: Random) -> Hand:
    """One of `hands`, each of which comes with the weight that it starts from."""
    ranks = [_ranks_alone(scores, hands, random) for scores in _traits(cards)]
    ranks += [_ranks_together(links, hands, random) for links in _links(cards)]
    ranks.append(_ranks_alone([card.size for card in cards], hands, random))
    weights = list(hands.values())
    for trait in ranks * SWEEPS:
        totals = [0.0] * 4
        for rank, weight in zip(trait, weights, strict=True):
            totals[rank] += weight
        weights = [weight / totals[rank] for rank, weight in zip(trait, weights, strict=True)]
    return random.choices(list(hands), weights)[0]


def _traits(cards: list[Look]) -> list[tuple[float, ...]]:
    """Each card's score, for each trait in which the cards differ."""
    scores = []
    for face, size in cards:
        whole = int(abs(size))
        digits = face.partition(" ")[0] if face[-1].isalpha() else face
        digits = digits.replace(",", "").replace(" ", "")
        scores.append(
            (
                whole.bit_count() if whole == abs(size) else 99,
                face.count("1"),
                len(digits.replace(".", "").strip("0")),
                len(digits) - len(digits.rstrip("0")) - ("." in digits),
                len(face),
            )
        )
    return [trait for trait in zip(*scores, strict=True) if min(trait) != max(trait)]


def _links(cards: list[Look]) -> list[list[list[int]]]:
    """For each two cards: the characters that they share, and whether one step joins them."""
    spots: dict[tuple[int, str], int] = {}
    masks = [
        sum([1 << spots.setdefault(spot, len(spots)) for spot in enumerate(card.face)])
        for card in cards
    ]
    shared = [[-(one ^ other).bit_count() for other in masks] for one in masks]
    joined = [[0] * len(cards) for _ in cards]
    for place, (_, one) in enumerate(cards):
        for before, (_, other) in enumerate(cards[:place]):
            ratio = one and other and (one / other if one > other else other / one)
            if ratio in RATIOS or abs(one - other) == 1:
                joined[place][before] = joined[before][place] = 1
    return [shared, joined] if any(map(any, joined)) else [shared]


def _ranks_alone(
    scores: tuple[float, ...] | list[float], hands: dict[Hand, float], random: Random
) -> list[int]:
    """How many cards of each hand score less than the answer. Luck settles ties."""
    own, luck = scores[0], random.random()
    below = [score < own or (score == own and random.random() < luck) for score in scores]
    return [below[a] + below[b] + below[c] for a, b, c in hands]


def _ranks_together(links: list[list[int]], hands: dict[Hand, float], random: Random) -> list[int]:
    """The same, where a card's score is the sum of its links with the rest of its hand."""
    to_answer, luck = links[0], random.random()
    ties = [random.random() - luck for _ in links]
    ranks = []
    for a, b, c in hands:
        ab, ac, bc = links[a][b], links[a][c], links[b][c]
        ranks.append(
            (ab + ac + ties[a] < to_answer[b] + to_answer[c])
            + (ab + bc + ties[b] < to_answer[a] + to_answer[c])
            + (ac + bc + ties[c] < to_answer[a] + to_answer[b])
        )
    return ranks
