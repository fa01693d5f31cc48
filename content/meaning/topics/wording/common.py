"""Sentences that every topic uses."""

VERDICT = "The answer is {answer}."
TWO_MISTAKES = "This takes two mistakes."
RETRACED = "So you worked out {}."
TOO_WIDE = "The answer must fit in {bits} bits."
FIRST_COLUMN = {
    False: "From the left, the first wrong bit is in the {column}s column, which should be {bit}.",
    True: "From the right, the first wrong bit is in the {column}s column, which should be {bit}.",
}
"""By whether the working starts on the right."""
BOTH = "{}, and {}"
TWICE = "{}, twice"
