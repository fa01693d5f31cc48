"""The calendar of the Daily Case."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta

FIRST_DAY = date(2026, 1, 1)
DAY = timedelta(days=1)


def case_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def until_tomorrow(now: datetime) -> timedelta:
    """To midnight in `now`'s own zone. In UTC, as a local day may have 23 or 25 hours."""
    midnight = datetime.combine(now.date() + DAY, time(), now.tzinfo)
    return midnight.astimezone(UTC) - now.astimezone(UTC)


def _run_to(day: date, solved: Collection[date]) -> int:
    length = 0
    while day - length * DAY in solved:
        length += 1
    return length


def current_run(solved: Collection[date], today: date, tried_today: bool) -> int:
    """Yesterday's run stands until today's case is lost, or the day is over."""
    return _run_to(today if tried_today else today - DAY, solved)


def best_run(solved: Collection[date]) -> int:
    return max((_run_to(day, solved) for day in solved if day + DAY not in solved), default=0)
