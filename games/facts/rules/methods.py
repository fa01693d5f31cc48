"""A fact's worked methods."""

from msgspec import Struct

from games.facts.rules import diagrams
from games.facts.rules.deck import Fact
from games.facts.rules.diagrams import Diagram

NAMES = {
    "square": "Square anchors",
    "next-door": "Next door",
    "straddle": "Straddle",
    "halve": "Halve and double",
    "split": "Split at ten",
}
WIDEST_STRADDLE = 4


class Method(Struct, frozen=True):
    slug: str
    name: str
    steps: tuple[str, ...]
    """Expressions that each equal the product, without stating it."""
    advice: str
    way_back: str
    """A clue from the product to its factors."""
    diagram: Diagram


def methods(fact: Fact) -> list[Method]:
    """Every method that suits the fact, the handiest first. There is always one."""
    small, large = sorted((fact.a, fact.b))
    gap = large - small
    by_squares = []
    if gap == 0:
        by_squares = [_square(small)]
    elif gap == 1:
        by_squares = [_next_door(small)]
    elif gap % 2 == 0 and gap <= 2 * WIDEST_STRADDLE and small > 10:
        by_squares = [_straddle(small, large)]

    # The factor with more twos in it halves further.
    even, other = sorted((small, large), key=lambda factor: -(factor & -factor))
    if even == 2 * other:  # halving it would only swap the two
        even, other = other, even
    split = _split(large, 11) if small == 11 else _split(small, large)
    if even % 2 or even == 2:
        rest = [split]
    elif other % 5 == 0 or (even % 4 == 0 and small > 11):
        rest = [_halve(even, other), split]
    else:
        rest = [split, _halve(even, other)]
    return by_squares + rest if small > 11 or gap < 2 else rest + by_squares


def _method(slug: str, steps: list[str], advice: str, way_back: str, diagram: Diagram) -> Method:
    return Method(slug, NAMES[slug], tuple(steps), advice, way_back, diagram)


def _square(side: int) -> Method:
    return _method(
        "square",
        [f"{side}²"],
        "Learn this square by heart. The facts around it hang on it.",
        f"{side**2} is a square: one number, times itself. Its last digit narrows the choice.",
        diagrams.square(side),
    )


def _next_door(side: int) -> Method:
    return _method(
        "next-door",
        [f"{side}² + {side}", f"{side**2} + {side}"],
        f"Start from the square of {side}, and add one more {side}.",
        f"{side**2 + side} is just past the square {side**2}. Try that root and the next number.",
        diagrams.next_door(side),
    )


def _straddle(small: int, large: int) -> Method:
    middle, step = (small + large) // 2, (large - small) // 2
    return _method(
        "straddle",
        [f"{middle}² − {step}²", f"{middle**2} − {step**2}"],
        f"Both are {step} away from {middle}. Square the middle, and take off {step} squared.",
        f"{small * large} = {middle}² − {step}². Step {step} down and {step} up from {middle}.",
        diagrams.straddle(middle, step),
    )


def _halve(even: int, other: int) -> Method:
    pairs = [(even // 2, other * 2)]
    if even % 4 == 0 and even > 4 and other % 5:
        pairs.append((even // 4, other * 4))
    steps = [f"{half} × {double}" for half, double in pairs]
    return _method(
        "halve",
        steps,
        f"Halve {even} and double {other}. The product stays the same, and gets easier.",
        f"{even * other} = {steps[0]}. Double the first factor and halve the second.",
        diagrams.halve(even, other),
    )


def _split(kept: int, parted: int) -> Method:
    cut = (parted - 1) // 10 * 10 or parted // 2
    rest = parted - cut
    return Method(
        "split",
        NAMES["split"] if parted > 10 else "Split in two",
        (f"{kept} × {cut} + {kept} × {rest}", f"{kept * cut} + {kept * rest}"),
        f"Cut {parted} into {cut} and {rest}. Multiply each part by {kept}, then add.",
        f"{kept * parted} = {kept * cut} + {kept * rest}: {cut} of something, and {rest} more.",
        diagrams.split(kept, cut, rest),
    )
