"""Ties a match to a pupil and an assignment when it starts, and marks it by that tie alone.

A tied match has the assignment's own address for its slot, so it is never one of the pupil's own.
Only daily work adopts a match that was begun without it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import SystemRandom
from typing import Any

from django.db.models import F, Q

from games.classes import corrections, exams
from games.classes.activities import ACTIVITIES, EXTRA_TIME, activity_of
from games.classes.models import Assignment, Attempt, Mark, Pupil
from games.classes.scores import Sum, sum_of
from games.core import matches, pipeline
from games.core.game import BadStart, Game, Start
from games.core.models import Match

IN_ORDER = (F("first_answer").asc(nulls_last=True), F("at"), F("pk"))
"""Attempts count in the order of their first answers, however long each had stood open."""
SMALL_HOURS = timedelta(hours=3)
"""A daily session that ends within this long after midnight still counts for the day before."""
_TIES = Attempt.objects.values_list(
    *("pk", "player_id", "pupil_id", "assignment_id", "size", "finished", "day", *Sum._fields),
    *("ends", "is_corrected"),
    named=True,
)


class WorkHasGone(BadStart):
    """The work was deleted, or the pupil was merged or removed, while the match was being dealt."""


def start(
    pupil: Pupil,
    assignment: Assignment,
    now: datetime,
    form: Mapping[str, str] | None = None,
    also: Sequence[tuple[Pupil, Assignment]] = (),
) -> Match:
    """Resumes the pupil's attempt, or starts another. May raise BadStart, NoDeal or TooMany.

    A new match `also` counts for that other work, of the same child's.
    """
    activity, page = activity_of(assignment), assignment.get_absolute_url()
    Pupil.objects.filter(pk=pupil.pk).update(present=now, is_claimed=True)
    if assignment.is_test and (paper := exams.paper_of(pupil, assignment)):
        return paper
    for_this = pupil.player.matches.filter(Q(slot=page) | Q(attempts__assignment=assignment))
    old = for_this.filter(status=Match.Status.OPEN).order_by("started").first()
    attempt = old.attempts.filter(pupil=pupil, assignment=assignment).first() if old else None
    if old and attempt and not _gives_up(form or {}, attempt):
        return old  # even if its set has since been withdrawn
    own = {"leave": str(old.pk) if old else "", EXTRA_TIME: str(pupil.extra_time)}
    options = activity.options(assignment) | own
    asked = Start(pupil.player, activity.mode, options, now, SystemRandom(), page)

    def tie(match: Match, setup: Any) -> None:
        _tie(pupil, assignment, match, setup)
        for row, work in also:
            with suppress(WorkHasGone):
                _tie(row, work, match, setup)

    try:
        return matches.start_or_resume(activity.game, asked, afresh=True, then=tie)
    except matches.AnotherIsOpen as second_press:
        return second_press.match


def _gives_up(form: Mapping[str, str], attempt: Attempt) -> bool:
    """Says whether the form asks to leave this very attempt for a new one.

    One with no answer cannot be left. It would not count, so its hints would be free.
    """
    own = str(attempt.match_id)
    return form.get("new") == "1" and form.get("leave", own) == own and bool(attempt.first_answer)


def _tie(pupil: Pupil, assignment: Assignment, match: Match, setup: Any) -> None:
    still_there = Pupil.objects.filter(
        pk=pupil.pk, player=match.player_id, school_class__assignments=assignment.pk
    )
    if not still_there.exists():
        raise WorkHasGone
    work = Assignment.objects.get(pk=assignment.pk)  # it may have been corrected or released since
    if work.is_test and exams.paper_of(pupil, work):
        raise WorkHasGone
    size = ACTIVITIES[assignment.game].size(setup)
    match.attempts.create(
        player=match.player,
        pupil=pupil,
        assignment=assignment,
        at=match.started,
        size=size,
        day=assignment.school_day_at(match.started),
        ends=exams.ends(match) if work.is_test else None,
        is_corrected=work.revision > 0,
    )


def adopt(pupil: Pupil, assignment: Assignment, match: Match, now: datetime) -> None:
    """Ties a match that was begun without the work, and marks it so far. Its player is locked."""
    game = ACTIVITIES[match.game].game
    setup = pipeline.read(game, match).setup
    _tie(pupil, assignment, match, setup)
    attempt = _TIES.get(match=match.pk, assignment=assignment)
    _mark(attempt, match, setup, matches.replay(game, match)[1], now)


def save_marks(
    sender: Game, match: Match, setup: Any, earnings: Sequence[Any], now: datetime, **kwargs: Any
) -> None:
    """Marks what a move earned, if its match is set work. Most own play costs no query."""
    activity = ACTIVITIES.get(match.game)
    if match.started_at_page or (activity and activity.counts_own_play):
        for attempt in _TIES.filter(match=match.pk):
            if attempt.player_id == match.player_id:
                _mark(attempt, match, setup, earnings, now)


def _mark(attempt: Any, match: Match, setup: Any, earnings: Sequence[Any], now: datetime) -> None:
    activity = ACTIVITIES[match.game]
    marks = activity.marks(match, setup, earnings)
    if activity.asks_again:
        _tell_repeats(marks, attempt.pk)
    for mark in marks:
        mark.player_id, mark.pupil_id, mark.at = match.player_id, attempt.pupil_id, now
        mark.assignment_id, mark.attempt_id = attempt.assignment_id, attempt.pk
    Mark.objects.bulk_create(marks)
    added, size = sum_of(marks), attempt.size or activity.size(setup)
    changes: dict[str, Any] = {
        "marked": (marked := attempt.marked + added.marked),
        "earned": attempt.earned + added.earned,
        "first_answer": attempt.first_answer or added.first_answer,
        "size": size,
    }
    is_all_done = marked >= size > 0 and not activity.is_more_owed(earnings)
    if match.status == Match.Status.FINISHED or is_all_done:
        changes["finished"] = attempt.finished or min(now, attempt.ends or now)
    changed = {name: it for name, it in changes.items() if it != getattr(attempt, name)}
    if changed:
        Attempt.objects.filter(pk=attempt.pk).update(**changed)
    if attempt.is_corrected:
        _correct(attempt.pk, attempt.assignment_id, now)
    if attempt.day and "finished" in changed and now - match.started > SMALL_HOURS:
        _count_for_last_day(attempt.pk, now)


def _count_for_last_day(attempt_id: int, now: datetime) -> None:
    """Moves a session that was begun on an earlier day to the day on which it is being finished."""
    attempt = Attempt.objects.select_related("assignment__series").get(pk=attempt_id)
    series = attempt.assignment.series
    if series and attempt.day and series.day_of(series.local(now) - SMALL_HOURS) > attempt.day:
        week = series.weeks.filter(starts__lte=now, due__gt=now).first() or attempt.assignment
        Attempt.objects.filter(pk=attempt_id).update(day=series.day_of(now), assignment=week)
        attempt.marks.update(assignment=week)
        if attempt.is_corrected or week.revision:
            corrections.apply(week.pk, Attempt.objects.filter(pk=attempt_id))


def _correct(attempt_id: int, assignment_id: int, now: datetime) -> None:
    """Applies the work's corrections to new marks. Those of a released test are no secret."""
    attempts = Attempt.objects.filter(pk=attempt_id)
    corrections.apply(assignment_id, attempts)
    exams.reveal(attempts.exclude(assignment__released=None), now)


def _tell_repeats(marks: Sequence[Mark], attempt_id: int) -> None:
    """Gives its role to each mark whose key the attempt has met before."""
    met = set(Mark.objects.filter(attempt=attempt_id).values_list("key", flat=True))
    for mark in marks:
        if mark.key in met:
            mark.role = Mark.Role.SHOWN if mark.right else Mark.Role.AGAIN
        met.add(mark.key)


def drop_untouched(pupil: Pupil) -> None:
    """Ends a pupil's matches that have had no move, so that they are dealt again as now set."""
    untimed = pupil.attempts.filter(ends=None)  # a test's clock runs from the moment it is dealt
    matches.abandon(Match.objects.filter(pk__in=untimed.values("match"), seq=0))


def move(pupil: Pupil, to: Pupil) -> None:
    """Gives a row's attempts and marks to another."""
    pupil.attempts.update(pupil=to, player=to.player_id)
    pupil.marks.update(pupil=to, player=to.player_id)
    pupil.corrections.update(pupil=to)
    for work in Assignment.objects.filter(school_class=to.school_class_id, revision__gt=0):
        corrections.apply(work.pk, work.attempts.filter(pupil=to))


def gather_open_matches(pupil: Pupil) -> None:
    """Leaves a pupil one open match for each piece of work, and makes its player their owner.

    Of two, the one that counts first is kept, so that merging never fixes a score. In daily
    work, that is the later day's.
    """
    under_way = pupil.attempts.filter(match__status=Match.Status.OPEN)
    kept: dict[str, Match] = {}
    for match in Match.objects.filter(attempts__in=under_way).order_by(
        "-attempts__day", F("attempts__first_answer").asc(nulls_last=True), "-seq"
    ):
        kept.setdefault(match.slot, match)
    ids = [match.pk for match in kept.values()]
    tied_or_own = Q(pk__in=under_way.values("match")) | Q(player=pupil.player_id, slot__in=kept)
    matches.abandon(Match.objects.filter(tied_or_own).exclude(pk__in=ids))
    Match.objects.filter(pk__in=ids).update(player=pupil.player_id)
