"""The seven ways in which a question writes a value."""

import re
import unicodedata
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

SPACE = "space"
NUMBERS = range(65536)
ALPHABET = range(1, 27)
# What a phone's keyboard or a spreadsheet's autocorrect makes of ASCII's quotes and hyphen.
STRAIGHTENED = str.maketrans("‘’“”–−", "''\"\"--")


class Family(StrEnum):
    """A topic. A question belongs to the last of these that one of its encodings does."""

    BINARY = "binary"
    HEX = "hex"
    OCTAL = "octal"
    ASCII = "ascii"
    FIVE_BIT = "five-bit"

    @property
    def label(self) -> str:
        return {"ascii": "ASCII", "five-bit": "Five-bit letters"}.get(self, self.capitalize())


class Unreadable(ValueError):
    """Text that is no value of an encoding. The message says how to write one."""


@dataclass(frozen=True)
class Encoding(ABC):
    name: str
    label: str
    family: Family
    values: range
    """Every value that it can write."""
    advice: str

    def read(self, text: str) -> int:
        """The value of `text`, however a person or a spreadsheet wrote it."""
        value = self._read(unicodedata.normalize("NFC", text).strip())
        if value is None or value not in self.values:
            raise Unreadable(self.advice)
        return value

    @abstractmethod
    def _read(self, text: str) -> int | None: ...

    @abstractmethod
    def write(self, value: int) -> str:
        """The face of a card with this value."""

    def alike(self, value: int) -> range | tuple[int, ...]:
        """Every value whose face has the same width and kind of character, this one included."""
        return self.values


@dataclass(frozen=True)
class Numeral(Encoding):
    base: int
    pattern: str
    """What people write, less spaces. Its one group is the digits."""
    format: str
    group: int = 1
    """Faces are padded with zeros to a multiple of this many digits."""

    def _read(self, text: str) -> int | None:
        found = re.fullmatch(self.pattern, re.sub(r"[\s_]", "", text), re.ASCII | re.IGNORECASE)
        if not found or len(found[1]) > 64:
            return None
        return int(found[1].replace(",", ""), self.base)

    def width(self, value: int) -> int:
        """How many digits the face has."""
        return -(-len(format(value, self.format)) // self.group) * self.group

    def digits(self, value: int) -> str:
        """The face without its spaces."""
        return format(value, self.format).zfill(self.width(value))

    def write(self, value: int) -> str:
        face = self.digits(value)
        return " ".join(re.findall("." * self.group, face)) if self.group > 1 else face

    def alike(self, value: int) -> range:
        width = self.width(value)
        least = self.base ** (width - self.group) if width > self.group else self.values.start
        return range(least, min(self.base**width, self.values.stop))


class Character(Encoding):
    KINDS = tuple(
        tuple(kind.encode())
        for kind in (ascii_uppercase, ascii_lowercase, digits, " " + punctuation)
    )

    def _read(self, text: str) -> int | None:
        if text.lower() == SPACE:
            return ord(" ")
        return ord(text.translate(STRAIGHTENED)) if len(text) == 1 else None

    def write(self, value: int) -> str:
        return SPACE if value == ord(" ") else chr(value)

    def alike(self, value: int) -> tuple[int, ...]:
        return next(kind for kind in self.KINDS if value in kind)


class Letter(Encoding):
    def _read(self, text: str) -> int | None:
        return ord(text.upper()) - ord("A") + 1 if re.fullmatch("[A-Za-z]", text) else None

    def write(self, value: int) -> str:
        return ascii_uppercase[value - 1]


DECIMAL = Numeral(
    name="decimal",
    label="decimal",
    family=Family.BINARY,
    values=NUMBERS,
    advice="Write a whole number from 0 to 65535, such as 65.",
    base=10,
    pattern=r"(\d+|[1-9]\d?,\d{3})(?:\.0{1,2})?",
    format="d",
)
BINARY = Numeral(
    name="binary",
    label="binary",
    family=Family.BINARY,
    values=NUMBERS,
    advice="Write up to 16 bits, each 0 or 1, such as 0100 0001.",
    base=2,
    pattern=r"(?:0b)?([01]+)",
    format="b",
    group=4,
)
HEX = Numeral(
    name="hex",
    label="hex",
    family=Family.HEX,
    values=NUMBERS,
    advice="Write up to four hex digits, each 0–9 or A–F, such as 2B.",
    base=16,
    pattern=r"(?:0x|#|\$|&H?)?([0-9A-F]+)",
    format="X",
)
OCTAL = Numeral(
    name="octal",
    label="octal",
    family=Family.OCTAL,
    values=NUMBERS,
    advice="Write octal digits, each 0–7, up to 177777, such as 101.",
    base=8,
    pattern=r"(?:0o)?([0-7]+)",
    format="o",
)
ASCII = Character(
    name="ascii",
    label="ASCII",
    family=Family.ASCII,
    values=range(32, 127),
    advice="Write one printable ASCII character, such as A, a or =, or the word space.",
)
LETTER = Letter(
    name="letter",
    label="letter",
    family=Family.FIVE_BIT,
    values=ALPHABET,
    advice="Write one letter from A to Z.",
)
FIVE_BIT = Numeral(
    name="five-bit",
    label="five-bit code",
    family=Family.FIVE_BIT,
    values=ALPHABET,
    advice="Write five bits from 00001 (A) to 11010 (Z).",
    base=2,
    pattern=r"(?:0b)?([01]+)",
    format="b",
    group=5,
)

ENCODINGS: dict[str, Encoding] = {
    encoding.name: encoding for encoding in (DECIMAL, BINARY, HEX, OCTAL, ASCII, LETTER, FIVE_BIT)
}


def family_of(*encodings: Encoding) -> Family:
    """The topic of a question that uses these encodings: binary to hex is about hex."""
    return max((encoding.family for encoding in encodings), key=list(Family).index)
