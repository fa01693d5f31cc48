"""The English for the codes that the rules of both multiplication games give."""

from functools import lru_cache

from games.core.phrases import Phrase
from games.core.wording import Sentences, say

SENTENCES: Sentences = {
    # Refusals
    "board-unfinished": "Match every tile on this board first.",
    "no-such-tile": "There is no such tile.",
    "paused": "The game is paused. Resume it to play on.",
    "no-question": "No question is waiting for an answer.",
    "question-waiting": "Answer the question first, or choose Show answer.",
    "not-a-product": "Type the product as one number, like 42. That cost you nothing.",
    "not-two-factors": "Type two numbers, like 6 x 7 or 6 7. That cost you nothing.",
    # Mistakes
    "mixed-up": "Mixed up with {product}",
    "other-product": "{a} × {b} is {product}",
    "one-too-many": "One {factor} too many",
    "one-too-few": "One {factor} too few",
    "digits-swapped": "The right digits, in the wrong order",
    "tens-too-high": "The right last digit, but {by} too high",
    "tens-too-low": "The right last digit, but {by} too low",
    "wrong-last-digit": "The last digit must be {digit}",
    # Methods: each one's name, its advice, and its clue from the product back to the factors
    "square": "Square anchors",
    "square-advice": "Learn this square by heart. The facts around it hang on it.",
    "square-way-back": (
        "{product} is a square: one number, times itself. Its last digit narrows the choice."
    ),
    "next-door": "Next door",
    "next-door-advice": "Start from the square of {side}, and add one more {side}.",
    "next-door-way-back": (
        "{product} is just past the square {square}. Try that root and the next number."
    ),
    "straddle": "Straddle",
    "straddle-advice": (
        "Both are {step} away from {middle}. Square the middle, and take off {step} squared."
    ),
    "straddle-way-back": (
        "{product} = {middle}² − {step}². Step {step} down and {step} up from {middle}."
    ),
    "halve": "Halve and double",
    "halve-advice": "Halve {even} and double {other}. The product stays the same, and gets easier.",
    "halve-way-back": (
        "{product} = {half} × {double}. Double the first factor and halve the second."
    ),
    "split": "Split at ten",
    "split-in-two": "Split in two",
    "split-advice": "Cut {parted} into {cut} and {rest}. Multiply each part by {kept}, then add.",
    "split-way-back": "{product} = {first} + {second}: {cut} of something, and {rest} more.",
    "clue": "{method}. {way_back}",
    # Learn's lessons, besides those that are named for a method
    "one-table": "Just the {factor}s",
}


@lru_cache(maxsize=4096)
def words(phrase: Phrase | None) -> str:
    return say(phrase, SENTENCES)


def stopwatch(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms // 100 % 10}"


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms // 100 % 10} s"
