"""A question's working, as a teacher would set it out on the board."""

from msgspec import Struct


class Step(Struct, frozen=True, omit_defaults=True):
    says: str
    result: str = ""
    """The number that it arrives at, as a face. Someone who answers with it has stopped early."""
