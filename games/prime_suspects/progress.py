"""Lays out a player's Daily Cases as a calendar chart: a column for each week."""

from dataclasses import dataclass
from datetime import date

from games.prime_suspects.rules.days import DAY

WEEKS = 13
CELL = 26
LEFT, TOP = 32, 18


@dataclass(frozen=True)
class Square:
    day: date
    x: int
    y: int
    stars: int | None


def calendar(stars_by_day: dict[date, int], today: date) -> list[Square]:
    first = today - (today.weekday() + 7 * (WEEKS - 1)) * DAY
    shown = [first + offset * DAY for offset in range((today - first).days + 1)]
    return [
        Square(day, LEFT + CELL * (place // 7), TOP + CELL * (place % 7), stars_by_day.get(day))
        for place, day in enumerate(shown)
    ]
