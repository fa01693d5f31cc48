"""Counts the time of active play. Every `age` is the match's age in ms, and is passed in."""

from msgspec import Struct


class Clock(Struct, frozen=True):
    banked: int = 0
    """Active ms counted so far."""
    running_since: int | None = None

    @property
    def is_running(self) -> bool:
        return self.running_since is not None

    def read(self, age: int) -> int:
        if self.running_since is None:
            return self.banked
        return self.banked + max(0, age - self.running_since)

    def run(self, age: int) -> "Clock":
        return self if self.is_running else Clock(self.banked, age)

    def stop(self, age: int) -> "Clock":
        return Clock(self.read(age))

    def follow(self, stamp: int | None, age: int) -> "Clock":
        """Sets a running clock to the time that a page claims, within what is possible."""
        if not self.is_running:
            return self
        claimed = self.read(age) if stamp is None else stamp
        return Clock(max(self.banked, min(claimed, age)), age)


def with_extra_time(seconds: int, per_cent: int) -> int:
    """Lengthens a time limit, and rounds it up to a whole second."""
    return -(-seconds * (100 + per_cent) // 100)
