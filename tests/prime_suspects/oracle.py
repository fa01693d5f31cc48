"""The rulebook again, in plain sets and by other means, sharing no code with the product."""

from functools import cache
from itertools import accumulate, combinations_with_replacement

NUMBERS = range(10, 1000)
PRIMES = set(range(2, 1000)) - {a * b for a in range(2, 32) for b in range(a, 500)}


def _where(test):
    return {n for n in NUMBERS if test(str(n))}


def _multiples(of):
    return set(range(0, 1000, of))


def _divisor_sums():
    sums = [0] * 1000
    for divisor in range(1, 500):
        for multiple in range(2 * divisor, 1000, divisor):
            sums[multiple] += divisor
    return sums


_DEFINITIONS = {
    "even": _where(lambda text: text[-1] in "02468"),
    "above-500": set(range(501, 1000)),
    "ends-0-5": _multiples(5),
    "odd-digit-sum": _where(lambda text: sum(digit in "13579" for digit in text) in (1, 3)),
    "has-seven": _where(lambda text: "7" in text),
    "div-3": _multiples(3),
    "div-7": _multiples(7),
    "div-11": _multiples(11),
    "square": set(accumulate(range(1, 64, 2))),
    "palindrome": _where(lambda text: text[0] == text[-1]),
    "climbing": _where(lambda text: list(text) == sorted(set(text))),
    "head-taller": _where(lambda text: text[0] > text[-1]),
    "digit-sum-9": _multiples(9),
    "prime": PRIMES,
    "distinct-digits": _where(lambda text: all(text.count(digit) == 1 for digit in text)),
    "repdigit": set(range(11, 100, 11)) | _multiples(111),
    "cube": {27, 64, 125, 216, 343, 512, 729},
    "power-of-two": {16, 32, 64, 128, 256, 512},
    "triangular": set(accumulate(range(45))),
    "fibonacci": {13, 21, 34, 55, 89, 144, 233, 377, 610, 987},
    "semiprime": {p * q for p, q in combinations_with_replacement(PRIMES, 2)},
    "square-free": set(NUMBERS).difference(*(_multiples(k * k) for k in range(2, 32))),
    "abundant": {n for n, total in enumerate(_divisor_sums()) if total > n},
    "one-mod-4": set(range(1, 1000, 4)),
    "emirp": PRIMES & _where(lambda text: text != text[::-1] and int(text[::-1]) in PRIMES),
}
YES = {slug: frozenset(numbers) & frozenset(NUMBERS) for slug, numbers in _DEFINITIONS.items()}


def ways_to_play(card, room):
    """The yes side of each legal way to play a card that crosses suspects out."""
    if card == "confessor":
        return []
    if card == "alibi":
        sides = [frozenset([suspect]) for suspect in room]
    elif card == "median-trap":
        sides = [frozenset(sorted(room, reverse=True)[: len(room) // 2])]
    else:
        sides = [room & YES[card]]
    return [side for side in sides if side and side != room]


@cache
def can_narrow(room, hand, chips, to):
    """Minimax: is there a play after which either answer can still be narrowed far enough?"""
    if len(room) <= to:
        return True
    return chips > 0 and any(
        all(can_narrow(side, hand - {card}, chips - 1, to) for side in (yes, room - yes))
        for card in sorted(hand, key=lambda card: (card == "alibi", card))
        for yes in ways_to_play(card, room)
    )


def most_even(room, slugs):
    splitting = [slug for slug in YES if slug in slugs and 0 < len(room & YES[slug]) < len(room)]
    return min(splitting, key=lambda slug: abs(len(room & YES[slug]) - len(room) / 2), default=None)


def greedy_chips(room, culprit):
    if len(room) == 1:
        return 0
    yes = YES[most_even(room, YES)]
    return 1 + greedy_chips(room & yes if culprit in yes else room - yes, culprit)


def best_prospect(room, hand, par=4):
    """(solved, sure within par, sure under par) by brute force, the Confessor included."""

    @cache
    def search(room, fits, left):
        spent = len(hand) - len(left)
        if len(fits) <= 1:
            return (1, int(spent <= par), int(spent < par)) if fits else (0, 0, 0)
        best = (1, 0, 0)
        for card in left if spent < 5 else ():
            outcomes = [(yes, yes, room - yes) for yes in ways_to_play(card, room)]
            if card == "confessor" and (slug := most_even(room, YES.keys() - hand)):
                outcomes = [(YES[slug], room, room)]
            for yes, yes_room, no_room in outcomes:
                one = search(yes_room, fits & yes, left - {card})
                other = search(no_room, fits - yes, left - {card})
                best = max(best, tuple(a + b for a, b in zip(one, other, strict=True)))
        return best

    return search(room, room, hand)
