"""Starts a pupil's session of daily work. One session counts in each class that has set it."""

from datetime import datetime

from games.classes import attempts, homework, selectors
from games.classes.homework import Work
from games.classes.models import Assignment, Attempt, Pupil
from games.core import matches
from games.core.models import Match, Player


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


def start(pupil: Pupil, work: Assignment, now: datetime) -> Match:
    """Resumes today's session, or ends any other and starts it. Raises as `attempts.start` does."""
    sessions = Attempt.objects.filter(player=pupil.player_id, match__status=Match.Status.OPEN)
    todays = sessions.filter(assignment=work, day=work.school_day_at(now))
    others = sessions.exclude(day=None).exclude(match__in=todays.values("match"))
    matches.abandon(Match.objects.filter(pk__in=others.values("match"), game=work.game))
    due = due_today(pupil.player, work.game, now)
    also = [(row, each.assignment) for row, each in due if each.assignment != work]
    return attempts.start(pupil, work, now, also=also)
