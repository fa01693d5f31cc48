"""The base of the values that rules hand to templates."""

from msgspec import Struct


class Shown(Struct, frozen=True):
    """Frozen, so that what a template makes of it can be remembered."""

    # A template tries value["name"] before value.name, and failing at that doubles its time.
    __getitem__ = object.__getattribute__
