"""Starts a pupil's session of daily work. One session counts in each class that has set it."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from games.classes import attempts, homework, selectors
from games.classes.attempts import WorkHasGone
from games.classes.homework import Work
from games.classes.models import Assignment, Attempt, Pupil
from games.core import matches
from games.core.models import Match, Player
from games.core.moves import IllegalMove

LONGEST_DAY = timedelta(hours=25)


def due_today(player: Player, game: str, now: datetime) -> list[tuple[Pupil, Work]]:
    """Lists the daily work in this game that a player has yet to do, with any under way first."""
    rows = selectors.pupils_of_player(player.pk).filter(school_class__is_archived=False)
    due = [
        (pupil, work)
        for pupil in rows
        for work in homework.work_of(pupil, now)
        if work.assignment.is_daily and work.assignment.game == game and not work.result.is_done
    ]
    return sorted(due, key=lambda each: not each[1].result.is_under_way)


def count_earlier_sessions(work: Assignment, pupils: QuerySet[Pupil], now: datetime) -> list[Match]:
    """Counts for the work what these pupils had begun today before it reached them.

    Of each one's sessions, it takes the first that was finished, or else the one under way.
    """
    if not (day := work.school_day_at(now)):
        return []
    stands = ~Q(finished=None) | Q(match__status=Match.Status.OPEN)
    owing = pupils.exclude(pk__in=work.attempts.filter(stands, day=day).values("pupil"))
    theirs = Match.objects.filter(player__in=pupils.values("player"), game=work.game)
    lately = theirs.filter(started__gt=now - LONGEST_DAY)
    lately = lately.exclude(status=Match.Status.ABANDONED).exclude(attempts__assignment=work)
    counted = []
    for pupil in owing.filter(player__in=lately.values("player")).order_by("player"):
        # A log may not replay if its questions were made by an earlier release.
        with suppress(WorkHasGone, IllegalMove), transaction.atomic():
            Player(pk=pupil.player_id).lock()
            own = lately.filter(player=pupil.player_id)
            todays = [it for it in own if work.school_day_at(it.started) == day]
            if todays and owing.filter(pk=pupil.pk).exists():
                match = min(todays, key=lambda it: (it.status == Match.Status.OPEN, it.started))
                attempts.adopt(pupil, work, match, now)
                counted.append(match)
    return counted


def start(pupil: Pupil, work: Assignment, now: datetime) -> Match:
    """Resumes today's session, or ends any other and starts it. Raises as `attempts.start` does."""
    if earlier := count_earlier_sessions(work, Pupil.objects.filter(pk=pupil.pk), now):
        return earlier[0]
    sessions = Attempt.objects.filter(player=pupil.player_id, match__status=Match.Status.OPEN)
    todays = sessions.filter(assignment=work, day=work.school_day_at(now))
    others = sessions.exclude(day=None).exclude(match__in=todays.values("match"))
    matches.abandon(Match.objects.filter(pk__in=others.values("match"), game=work.game))
    due = due_today(pupil.player, work.game, now)
    also = [(row, each.assignment) for row, each in due if each.assignment != work]
    return attempts.start(pupil, work, now, also=also)
