"""Factor pairs as people write them, and the conditions that a multiplication deck must meet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

Pair = tuple[int, int]

DECK_SIZE = 64
FACTORS = range(2, 100)
MOST_PAIRS = 4
MOST_ODD_DIGITS = 8  # each gives a three, and each of the four openings holds two threes

NUMBER = r"\d{1,9}"
TIMES = r"(?:[x×✕✖*∗·⋅•х]|times|by)"  # the last letter is Cyrillic, and looks just like an x


class BadFact(ValueError):
    """The message names the cause, for an editor."""


def tidy(text: str) -> str:
    """Lower case, plain characters and single spaces, with a square written as a product."""
    text = unicodedata.normalize("NFKC", re.sub("([¹²³⁰⁴-⁹]+)", r"^\1", text)).lower()
    text = " ".join(text.replace("\N{VARIATION SELECTOR-16}", "").split())
    return re.sub(rf"(?<!\d)({NUMBER}) ?(?:(?:\^|\*\*) ?2(?!\d)|squared)", r"\1 × \1", text)


def read_pairs(text: str) -> tuple[Pair, ...]:
    """Reads `6 × 18, 9x12`. Each pair comes back once, smaller factor first."""
    pairs = set()
    for part in filter(None, re.split(r" ?(?:[,;=]|and|or) ?", tidy(text))):
        factors = re.fullmatch(rf"({NUMBER}) ?{TIMES} ?({NUMBER})", part)
        if not factors:
            raise BadFact(f"“{part}” is not a pair of factors. Write it like 13 × 17.")
        a, b = sorted(map(int, factors.groups()))
        if a not in FACTORS or b not in FACTORS:
            raise BadFact(f"In {a} × {b}, each factor must be from {FACTORS[0]} to {FACTORS[-1]}.")
        pairs.add((a, b))
    if not 1 <= len(pairs) <= MOST_PAIRS:
        raise BadFact(f"Give from one to {MOST_PAIRS} pairs of factors, like 13 × 17.")
    return tuple(sorted(pairs))


def write_pairs(pairs: Iterable[Pair]) -> str:
    return ", ".join(f"{a} × {b}" for a, b in pairs)


def check_pairs(product: int, pairs: Iterable[Pair]) -> None:
    for a, b in pairs:
        if a * b != product:
            raise BadFact(f"{a} × {b} is {a * b}, not {product}.")


def read_fact(line: str) -> tuple[int, tuple[Pair, ...]]:
    """Reads `108 = 6 × 18, 9 × 12`. The product may come last, or be left out."""
    sides = [side.strip() for side in tidy(line).split("=")]
    stated = [side for side in sides if re.fullmatch(NUMBER, side)][:1]
    pairs = read_pairs(",".join(side for side in sides if side not in stated))
    product = int(stated[0]) if stated else pairs[0][0] * pairs[0][1]
    check_pairs(product, pairs)
    return product, pairs


def deck_faults(products: Sequence[int]) -> list[str]:
    """Why these products could not be dealt; nothing, if they can."""
    faults = [
        f"{product} is in the deck more than once."
        for product, count in Counter(products).items()
        if count > 1
    ]
    if len(products) != DECK_SIZE:
        return [
            *faults,
            f"The published deck must have exactly {DECK_SIZE} products, and this would leave "
            f"{len(products)}. Use “Edit the whole deck” to swap facts in one step.",
        ]
    endings = Counter(product % 10 for product in products)
    faults += [
        f"{product} would be the only product that ends in {product % 10}, so its last digit "
        "would give it away. Add another that ends the same, or take it out."
        for product in sorted(products)
        if endings[product % 10] == 1
    ]
    if sum(count % 2 for count in endings.values()) > MOST_ODD_DIGITS:
        faults.append(
            f"Every last digit would occur an odd number of times, and at most {MOST_ODD_DIGITS} "
            "may. Swap one product for another with a different last digit."
        )
    return faults
