"""The mistakes that people make with each family of codes, and the wrong values that they give."""

from collections.abc import Iterator

from content.meaning.encodings import (
    ASCII,
    BINARY,
    DECIMAL,
    FIVE_BIT,
    HEX,
    LETTER,
    OCTAL,
    Encoding,
    Family,
    family_of,
)

OFF_BY_ONE = "off by one"
ADVICE = {
    OFF_BY_ONE: "So close. Check the last digit, and where you started counting.",
    "bits reversed": "The smallest slot is on the right, as in any number.",
    "slots starting at 2": "The slot on the right is worth 1. Then come 2, 4 and 8.",
    "a bit dropped": "One slot was left out. Tick off each 1 as you use it.",
    "bits inverted": "The 1s count, and the 0s do not.",
    "counting the ones": "Each 1 is worth its slot, so add the slots.",
    "read as decimal": "The same digits are worth another amount in another base.",
    "A taken as 1": "Hex letters carry on from 9, so A is 10.",
    "A taken as 11": "A comes straight after 9, so it is 10.",
    "weighted by ten": "Hex slots go up in sixteens: 1, 16, 256.",
    "digits added": "Multiply each digit by its slot before you add.",
    "nibbles swapped": "Keep the digits in order: the left one is worth most.",
    "read as hex": "Octal slots go up in eights: 1, 8, 64.",
    "bits grouped in fours": "An octal digit is three bits. Fours are for hex.",
    "wrong case": "Capitals start at 65, and small letters at 97.",
    "place in the alphabet for the code": "In ASCII, A is 65 and not 1.",
    "a digit for its character": "The character 0 has code 48, and the rest follow it.",
    "hex mixed up with decimal": "Hex 41 is decimal 65. Check which one you have.",
    "A taken as 0": "In this code A is 1, so Z is 26.",
    "the neighbouring letter": "Count again with landmarks: E is 5, J is 10, O is 15, T is 20.",
    "the ASCII code": "This code counts from A as 1. It is ASCII that starts at 65.",
}

Slips = Iterator[tuple[str, int | None]]


def mistakes(value: int, given_as: Encoding, answer_as: Encoding) -> list[tuple[str, int]]:
    """Each mistake that applies, likeliest first, with the value that it leads to."""
    slips = _FAMILIES[family_of(given_as, answer_as)](value, given_as, answer_as)
    return [(name, wrong) for name, wrong in slips if wrong is not None and wrong != value]


def _misread(value: int, written: str, base: int) -> int | None:
    """The value's digits in the `written` format, taken for digits in `base`."""
    digits = format(value, written)
    return int(digits, base) if all(int(digit, 16) < base for digit in digits) else None


def _binary(value: int, given_as: Encoding, answer_as: Encoding) -> Slips:
    bits = BINARY.digits(value)
    yield "bits reversed", int(bits[::-1], 2)
    if given_as is BINARY:
        yield "slots starting at 2", value * 2
    elif value % 2 == 0:
        yield "slots starting at 2", value // 2
    yield "a bit dropped", value & (value - 1)
    yield "bits inverted", 2 ** len(bits) - 1 - value
    if given_as is BINARY:
        yield "counting the ones", bits.count("1")


def _hex(value: int, given_as: Encoding, answer_as: Encoding) -> Slips:
    digits = [int(digit, 16) for digit in HEX.digits(value)]

    def weighed(base: int = 16, letters_by: int = 0) -> int:
        moved = (digit + letters_by * (digit > 9) for digit in reversed(digits))
        return sum(digit * base**place for place, digit in enumerate(moved))

    if given_as is HEX:
        yield "read as decimal", _misread(value, "x", 10)
        yield "A taken as 1", weighed(letters_by=-9)
        yield "A taken as 11", weighed(letters_by=1)
        yield "weighted by ten", weighed(base=10)
        yield "digits added", sum(digits)
    else:
        yield "read as decimal", _misread(value, "d", 16)
        if 10 not in digits:  # for someone whose A is 11, ten has no digit
            yield "A taken as 11", weighed(letters_by=-1)
    yield "nibbles swapped", int(HEX.digits(value)[::-1], 16)


def _octal(value: int, given_as: Encoding, answer_as: Encoding) -> Slips:
    in_sixteens = "bits grouped in fours" if BINARY in (given_as, answer_as) else "read as hex"
    if given_as is OCTAL:
        yield "read as decimal", _misread(value, "o", 10)
        yield in_sixteens, _misread(value, "o", 16)
    else:
        yield "read as decimal", _misread(value, "d", 8)
        yield in_sixteens, _misread(value, "x", 8)


def _ascii(value: int, given_as: Encoding, answer_as: Encoding) -> Slips:
    character = chr(value)
    if character.isalpha():
        yield "wrong case", ord(character.swapcase())
        yield "place in the alphabet for the code", value % 32
    if character.isdigit():
        yield "a digit for its character", int(character)
    if given_as is HEX or (given_as is ASCII and answer_as is DECIMAL):
        yield "hex mixed up with decimal", _misread(value, "x", 10)
    elif given_as is DECIMAL or answer_as is HEX:
        yield "hex mixed up with decimal", _misread(value, "d", 16)


def _five_bit(value: int, given_as: Encoding, answer_as: Encoding) -> Slips:
    if LETTER in (given_as, answer_as):
        yield "A taken as 0", value + 1 if answer_as is LETTER else value - 1
    if {FIVE_BIT, BINARY} & {given_as, answer_as}:
        bits = FIVE_BIT if FIVE_BIT in (given_as, answer_as) else BINARY
        yield "bits reversed", int(bits.digits(value)[::-1], 2)
    if LETTER in (given_as, answer_as):
        yield "the neighbouring letter", value - 1 if answer_as is LETTER else value + 1
        yield "the ASCII code", value + 64


_FAMILIES = {
    Family.BINARY: _binary,
    Family.HEX: _hex,
    Family.OCTAL: _octal,
    Family.ASCII: _ascii,
    Family.FIVE_BIT: _five_bit,
}
