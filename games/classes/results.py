"""How a pupil stands in an assignment, from their attempts at it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, Value, When

from games.classes import days
from games.classes.attempts import IN_ORDER
from games.classes.days import Day, Tally
from games.classes.models import Assignment, Attempt, Pupil
from games.classes.scores import score
from games.core.models import Match
from games.core.shown import Shown

UNDER_WAY, ABANDONED, ON_TIME, LATE = range(4)


class Result(Shown, frozen=True):
    is_set: bool = True
    is_under_way: bool = False
    """The first attempt is."""
    first: int | None = None
    """The first attempt's score out of 100, once it is over or wholly marked.

    What it did not reach scores 0.
    """
    best: int | None = None
    is_done: bool = False
    """Some attempt was played to its end."""
    is_late: bool = False
    """None was by the due time."""
    is_overdue: bool = False
    week: Tally | None = None
    """Only daily work has this. `is_done` and `is_under_way` then speak of today alone."""

    @property
    def is_settled(self) -> bool:
        """Whether there is nothing left to do. After a merge, a later attempt may be done first."""
        return self.is_done and not self.is_under_way


NOT_SET = Result(is_set=False)

_STANDING = Case(
    When(finished__gt=F("assignment__due"), then=Value(LATE)),
    When(~Q(finished=None), then=Value(ON_TIME)),
    When(match__status=Match.Status.OPEN, then=Value(UNDER_WAY)),
    default=Value(ABANDONED),
)
_FIELDS = "pupil", "assignment", "day", "standing", "first_answer", "earned", "marked", "size"


class Outcome(NamedTuple):
    """One attempt, as far as a result depends on it."""

    standing: int
    score: int
    has_marks: bool
    has_answers: bool
    is_wholly_marked: bool

    @property
    def is_scored(self) -> bool:
        """Whether its score is final. Misses may still be waiting to be put right."""
        return self.standing != UNDER_WAY or self.is_wholly_marked


@lru_cache(maxsize=1024)
def _result(attempts: tuple[Outcome, ...], is_past_due: bool) -> Result:
    """Sums up attempts that are in order. One with no answer counts only if none has any."""
    counted = (
        [each for each in attempts if each.has_answers]
        or [each for each in attempts if each.has_marks]
        or [each for each in attempts if each.standing == UNDER_WAY]
    )
    standings = {each.standing for each in counted}
    is_done = bool(standings & {ON_TIME, LATE})
    is_under_way = bool(counted) and counted[0].standing == UNDER_WAY
    return Result(
        is_under_way=is_under_way,
        first=counted[0].score if counted and counted[0].is_scored else None,
        best=max((each.score for each in counted if each.is_scored), default=None),
        is_done=is_done,
        is_late=is_done and ON_TIME not in standings,
        is_overdue=is_past_due and not is_done,
    )


class Results:
    """Reads in two queries all that is needed for the pupils whom `Pupil` filters select.

    It leaves out the sessions of daily work from before `since`.
    """

    def __init__(self, now: datetime, since: date = date.min, **filters: Any) -> None:
        self._now = now
        of_pupils = {f"pupil__{name}": value for name, value in filters.items()}
        self._attempts: defaultdict[tuple[int, int], tuple[Outcome, ...]] = defaultdict(tuple)
        self._sessions: defaultdict[tuple[int, int], dict[date, Day]] = defaultdict(dict)
        wanted = Attempt.objects.filter(Q(day=None) | Q(day__gte=since), **of_pupils)
        rows = wanted.annotate(standing=_STANDING).order_by(*IN_ORDER).values_list(*_FIELDS)
        for pupil, assignment, day, standing, answer, earned, marked, size in rows:
            key = pupil, assignment
            if day:
                self._add_session(self._sessions[key], day, standing, earned, max(marked, size))
            else:
                progress = marked > 0, answer is not None, marked >= size > 0
                self._attempts[key] += (Outcome(standing, score(earned, marked, size), *progress),)
        chosen = Assignment.only_for.through.objects.filter(**of_pupils)
        self._chosen = set(chosen.values_list("pupil", "assignment"))

    @staticmethod
    def _add_session(
        week: dict[date, Day], day: date, standing: int, earned: float, asked: int
    ) -> None:
        """Keeps a day's first session that was finished. After a merge, it may have two."""
        if standing == ABANDONED or (day in week and week[day].state == days.DONE):
            return
        is_done = standing != UNDER_WAY
        week[day] = Day(days.DONE, round(earned), asked) if is_done else Day(days.UNDER_WAY)

    def of(self, pupil: Pupil, assignments: Sequence[Assignment]) -> list[Result]:
        return [self._one(pupil, assignment) for assignment in assignments]

    def days_of(self, pupil: Pupil, work: Assignment) -> dict[date, Day]:
        """Says how each school day of daily work stands. Other work has none."""
        sessions = self._sessions.get((pupil.pk, work.pk), {})
        return days.week_of(pupil, work, sessions, self._now) if work.is_daily else {}

    def _one(self, pupil: Pupil, assignment: Assignment) -> Result:
        key, due = (pupil.pk, assignment.pk), assignment.due
        if not (assignment.is_for_all or key in self._chosen):
            return NOT_SET
        if assignment.is_daily:
            return self._of_week(pupil, assignment)
        # Work that fell due before a pupil joined, or cannot be started, is not held against them.
        is_past_due = due is not None and pupil.at < due < self._now and not assignment.is_withdrawn
        return _result(self._attempts.get(key, ()), is_past_due)

    def _of_week(self, pupil: Pupil, work: Assignment) -> Result:
        week = self.days_of(pupil, work)
        if all(day.state == days.NOT_IN for day in week.values()):
            return NOT_SET
        today, tally = work.school_day_at(self._now), days.tally(week.values())
        state = week[today].state if today else ""
        return Result(
            is_under_way=state == days.UNDER_WAY,
            first=tally.score,
            best=tally.score,
            is_done=state == days.DONE,
            week=tally,
        )
