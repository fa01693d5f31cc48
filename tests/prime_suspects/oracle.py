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


class Game:
    """One hand against one lineup, by brute force, the Confessor included.

    A prospect is how many culprits best play catches: at all, within par and under par.
    """

    def __init__(self, hand, hard=False):
        self.hand, self.hard = frozenset(hand), hard
        self.best = cache(self._best)

    def plays(self, card, room):
        """For each way to play a card: who says yes, and the room after a yes and after a no."""
        if card == "confessor":
            slug = most_even(room, YES.keys() - self.hand)
            return [(YES[slug], room, room)] if slug else []
        sides = ways_to_play(card, room)
        if card == "median-trap" and self.hard:
            sides = [frozenset(n for n in room if n >= cut) for cut in sorted(room)[1:]]
        return [(yes, yes, room - yes) for yes in sides]

    def worth(self, play, fits, left):
        yes, yes_room, no_room = play
        one, other = self.best(yes_room, fits & yes, left), self.best(no_room, fits - yes, left)
        return tuple(a + b for a, b in zip(one, other, strict=True))

    def _best(self, room, fits, left):
        spent = len(self.hand) - len(left)
        best = (1, int(spent <= 4), int(spent < 4)) if fits else (0, 0, 0)
        for card in left if spent < 5 and len(fits) > 1 else ():
            for play in self.plays(card, room):
                best = max(best, self.worth(play, fits, left - {card}))
        return best


def best_prospect(room, hand):
    return Game(hand).best(room, room, hand)


def strikes(suspect, answers):
    """How many of the (slug, answer) pairs are against a suspect."""
    return sum((suspect in YES[slug]) != answer for slug, answer in answers)


class Liar:
    """The Liar, by brute force over each suspect's count of strikes."""

    def __init__(self, lineup, cards):
        self.lineup, self.cards = lineup, tuple(cards)
        self._wins = cache(self._search)

    def sure_cards(self, answers):
        """Those after which a proof can be forced, whatever is said."""
        counts = tuple(min(2, strikes(suspect, answers)) for suspect in self.lineup)
        left = frozenset(self.cards) - {slug for slug, _ in answers}
        return (card for card in self.cards if card in left and self._holds(card, counts, left))

    def _holds(self, card, counts, left):
        says = [suspect in YES[card] for suspect in self.lineup]
        return all(
            self._wins(
                tuple(min(2, n + (own != said)) for n, own in zip(counts, says, strict=True)),
                left - {card},
            )
            for said in (True, False)
        )

    def _search(self, counts, left):
        chips = 7 - len(self.cards) + len(left)
        if sum(count < 2 for count in counts) < 2:
            return True
        # Each way in which the rest could go needs its own string of answers.
        if counts.count(0) * (chips + 1) + counts.count(1) > 2**chips:
            return False
        return any(self._holds(card, counts, left) for card in self.cards if card in left)
