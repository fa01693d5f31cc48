"""Reads values, and the claims that hints make, with none of the site's own code."""

import re
from math import prod
from string import ascii_uppercase

BASES = {"decimal": 10, "binary": 2, "five-bit": 2, "hex": 16, "octal": 8}
SUM = r"\d+(?: [-+−×÷] \d+)*"


def worth(face, encoding):
    if encoding == "ascii":
        return ord(" " if face == "space" else face)
    if encoding == "letter":
        return ascii_uppercase.index(face) + 1
    return int(face.replace(" ", ""), BASES[encoding])


def total(expression):
    if " ÷ " in expression:
        dividend, divisor = expression.split(" ÷ ")
        return int(dividend) / int(divisor)
    terms = expression.replace(" − ", " + -").split(" + ")
    return sum(prod(map(int, term.split(" × "))) for term in terms)


def _halves(slots):
    row = [int(slot) for slot in slots.split()]
    return any(row == [base**n for n in reversed(range(len(row)))] for base in (2, 8, 16))


CLAIMS = {
    rf"({SUM}) = ({SUM})": lambda left, right: total(left) == total(right),
    r"(\S+) has code (\d+)": lambda face, code: worth(face, "ascii") == int(code),
    r"\b([A-Z]) is letter (\d+)": lambda face, place: worth(face, "letter") == int(place),
    r"\b([A-F]) stands for (\d+)": lambda digit, value: int(digit, 16) == int(value),
    r"\b([01]{3,4}) makes (\w)\b": lambda bits, digit: int(bits, 2) == int(digit, 16),
    r"\b(\w) becomes ([01]{3,4})": lambda digit, bits: int(bits, 2) == int(digit, 16),
    r"(?:Write|slots|worth|slots,) (\d+(?: \d+)+)": _halves,
}


def claims(text):
    """Each checkable statement in the text, and whether it is true."""
    return [
        (found[0], holds(*found.groups()))
        for pattern, holds in CLAIMS.items()
        for found in re.finditer(pattern, text)
    ]
