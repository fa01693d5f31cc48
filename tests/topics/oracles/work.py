import re
from fractions import Fraction

RIGHT = None


class Work:
    def __init__(self, read, start, *stages):
        """`read` gives the value of a face, and fails if it is not in the form asked for."""
        self.read, self.start, self.stages = read, start, stages

    @property
    def answer(self):
        value = self.start
        for stage in self.stages:
            value = stage.get(RIGHT, same)(value)
        return value

    def outcomes(self, codes):
        """Every answer that exactly these mistakes can lead to."""
        states = [(self.start, tuple(codes))]
        if len(codes) > 1:  # a stage may know two that are made at once
            states.append((self.start, ("+".join(codes),)))
        for stage in self.stages:
            following = []
            for value, left in states:
                following.append((stage.get(RIGHT, same)(value), left))
                for place, code in enumerate(left):
                    if code in stage:
                        made = stage[code](value)
                        rest = left[:place] + left[place + 1 :]
                        following += [(each, rest) for each in listed(made)]
            states = following
        return [value for value, left in states if not left]


def same(value):
    return value


def listed(made):
    return made if isinstance(made, list) else [made]


def find(pattern, text):
    """The first group that matched: a number if it is one. None if there is no match."""
    if not (found := re.search(pattern, text)):
        return None
    group = next(each for each in found.groups() if each is not None)
    return number(group) if re.fullmatch(r"[\d,.]+", group) else group


def number(text):
    text = text.replace(",", "").replace("−", "-")
    return Fraction(text) if "." in text else int(text)


def amount(unit=""):
    def read(face):
        digits, _, written = face.partition(" ")
        assert written == (unit.removesuffix("s") if digits == "1" else unit)
        return number(digits)

    return read


def binary(width):
    def read(face):
        digits = face.replace(" ", "")
        assert len(digits) == width or int(digits, 2) >= 2**width
        return int(digits, 2)

    return read
