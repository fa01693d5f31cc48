"""Pupils by assignments, for any number of classes in the same few queries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from games.classes import results
from games.classes.models import Assignment, Class, Pupil
from games.classes.results import NOT_SET, Result
from games.classes.selectors import by_name

LOW_SCORE = 50
RECENT_SCORES = 3
RECENT_ASSIGNMENTS = 5
MISSING_TO_WORRY = 2


def mean(scores: Iterable[int | None]) -> int | None:
    known = [score for score in scores if score is not None]
    return int(sum(known) / len(known) + 0.5) if known else None


@dataclass
class Row:
    pupil: Pupil
    results: list[Result]

    @cached_property
    def average(self) -> int | None:
        return mean(result.first for result in self.results)

    @cached_property
    def recent(self) -> int | None:
        scores = [result.first for result in self.results if result.first is not None]
        return mean(scores[-RECENT_SCORES:])

    @property
    def is_low(self) -> bool:
        return self.recent is not None and self.recent < LOW_SCORE

    @cached_property
    def missing(self) -> int:
        """How many of the latest assignments are overdue."""
        given = [result for result in self.results if result is not NOT_SET]
        return sum(result.is_overdue for result in given[-RECENT_ASSIGNMENTS:])

    @property
    def needs_help(self) -> bool:
        return self.is_low or self.missing >= MISSING_TO_WORRY


@dataclass
class Column:
    assignment: Assignment
    results: list[Result]
    """Of the pupils to whom it was given."""

    @cached_property
    def average(self) -> int | None:
        return mean(result.first for result in self.results)

    @cached_property
    def done(self) -> int:
        return sum(result.is_done for result in self.results)

    @property
    def size(self) -> int:
        return len(self.results)


@dataclass
class Markbook:
    school_class: Class
    assignments: list[Assignment]
    """Oldest first."""
    rows: list[Row]

    @cached_property
    def columns(self) -> list[Column]:
        return [
            Column(each, [row.results[at] for row in self.rows if row.results[at] is not NOT_SET])
            for at, each in enumerate(self.assignments)
        ]

    @cached_property
    def need_help(self) -> list[Row]:
        """The lowest scores first."""
        troubled = [row for row in self.rows if row.needs_help]
        return sorted(troubled, key=lambda row: LOW_SCORE if row.recent is None else row.recent)

    @cached_property
    def namesakes(self) -> list[Pupil]:
        """Those who have joined under the nickname of an earlier row, and may be the same child."""
        return [
            later.pupil
            for earlier, later in pairwise(self.rows)
            if later.pupil.is_claimed
            and earlier.pupil.nickname.casefold() == later.pupil.nickname.casefold()
        ]

    @property
    def average(self) -> int | None:
        return mean(result.first for row in self.rows for result in row.results)


def build_markbooks(classes: Sequence[Class], now: datetime) -> list[Markbook]:
    assignments, pupils = defaultdict(list), defaultdict(list)
    given = Assignment.objects.filter(school_class__in=classes).select_related("question_set")
    for assignment in given.order_by("given", "pk"):
        assignments[assignment.school_class_id].append(assignment)
    seats = Pupil.objects.filter(school_class__in=classes).only(
        "school_class", "number", "nickname", "is_claimed", "at"
    )
    for pupil in by_name(seats):
        pupils[pupil.school_class_id].append(pupil)
    found = results.Results(now, school_class__in=classes)
    return [
        Markbook(
            each,
            assignments[each.pk],
            [Row(pupil, found.of(pupil, assignments[each.pk])) for pupil in pupils[each.pk]],
        )
        for each in classes
    ]
