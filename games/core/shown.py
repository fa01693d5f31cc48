"""The base of the values that rules hand to templates."""

from msgspec import Struct


class Shown(Struct, frozen=True):
    """Frozen, so that what a template makes of it can be remembered."""

    # For {{ value.name }}, Django first tries value["name"]. Answering that spares it an exception.
    __getitem__ = object.__getattribute__
