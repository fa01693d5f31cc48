"""Ties a match to a pupil and an assignment when it starts, and marks it by that tie alone.

A tied match has the assignment's own address for its slot, so it is never one of the pupil's own.
A mode that allows one attempt, such as the Daily Case, is the exception: there is only one match to
tie, wherever it was begun.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import SystemRandom
from typing import Any

from django.db import transaction

from games.classes import selectors
from games.classes.activities import ACTIVITIES, activity_of
from games.classes.models import Assignment, Attempt, Mark, Pupil
from games.core import matches, pipeline
from games.core.game import Game, Start
from games.core.models import Match

MOST_STARS = 3


def start(
    pupil: Pupil, assignment: Assignment, now: datetime, form: Mapping[str, str] | None = None
) -> Match:
    """Resumes the pupil's attempt, or starts another, as `new` in a match's own form asks.

    It raises whatever `matches.start_or_resume` raises.
    """
    form, activity = form or {}, ACTIVITIES[assignment.game]
    afresh = form.get("new") == "1"
    Pupil.objects.filter(pk=pupil.pk).update(present=now)
    tied = Match.objects.filter(
        attempts__pupil=pupil, attempts__assignment=assignment, status=Match.Status.OPEN
    )
    if not (afresh or activity.has_one_attempt) and (match := tied.order_by("started").first()):
        return match  # even if its set has since been withdrawn
    leaving = {name: form[name] for name in ("leave", "leave_at") if name in form}
    asked = _start(pupil, assignment, now, leaving)
    match = matches.start_or_resume(activity.game, asked, afresh=afresh)
    _tie(pupil, assignment, match, now)
    return match


def _start(pupil: Pupil, assignment: Assignment, now: datetime, more: Mapping[str, str]) -> Start:
    activity = activity_of(assignment)
    slot = "" if activity.has_one_attempt else assignment.get_absolute_url()
    options = activity.options(assignment) | dict(more)
    return Start(pupil.player, activity.mode, options, now, SystemRandom(), slot)


@transaction.atomic
def _tie(pupil: Pupil, assignment: Assignment, match: Match, now: datetime) -> None:
    pupil.player.lock()  # as a move does, so a verdict comes wholly before this or wholly after
    activity = ACTIVITIES[assignment.game]
    match.refresh_from_db()
    turn = pipeline.read(activity.game, match)
    begun = {"player": pupil.player, "at": now, "size": activity.size(turn.setup)}
    attempt, is_new = Attempt.objects.get_or_create(
        pupil=pupil, assignment=assignment, match=match, defaults=begun
    )
    if is_new and match.status == Match.Status.FINISHED:
        _mark(attempt, match, turn.setup, activity.earned_in_all(turn.setup, turn.after), now)


def tie_those_played_already(assignment: Assignment, now: datetime) -> None:
    """Those who have had their one attempt today need not press anything for it to count."""
    activity = ACTIVITIES[assignment.game]
    if not activity.has_one_attempt:
        return
    for pupil in selectors.pupils_given(assignment).select_related("player"):
        slot = activity.game.slot(_start(pupil, assignment, now, {}))
        played = pupil.player.matches.filter(game=assignment.game, slot=slot)
        if match := played.exclude(status=Match.Status.ABANDONED).order_by("started").first():
            _tie(pupil, assignment, match, now)


def save_marks(
    sender: Game, match: Match, setup: Any, earnings: Sequence[Any], now: datetime, **kwargs: Any
) -> None:
    """Follows each move that is recorded. Most of a player's own play costs it no query."""
    if not (activity := ACTIVITIES.get(sender.slug)):
        return
    if activity.has_one_attempt and match.mode == activity.mode:
        seats = selectors.pupils_of_player(match.player_id)
        if not (activity.marks(match, setup, earnings) and seats):
            return
        for pupil in seats:
            _tie_to_what_is_waiting(pupil, match, setup, now)
    elif not match.started_at_page:
        return
    tied = Attempt.objects.filter(match=match, player=match.player_id)
    for attempt in tied.select_related("assignment", "pupil"):
        _mark(attempt, match, setup, earnings, now)


def _tie_to_what_is_waiting(pupil: Pupil, match: Match, setup: Any, now: datetime) -> None:
    waiting = selectors.open_assignments(pupil, now).filter(game=match.game)
    for assignment in waiting.exclude(attempts__pupil=pupil):
        if ACTIVITIES[match.game].counts(match, setup, assignment, max(assignment.opens, pupil.at)):
            pupil.attempts.create(player=pupil.player, at=now, assignment=assignment, match=match)


def _mark(
    attempt: Attempt, match: Match, setup: Any, earnings: Sequence[Any], now: datetime
) -> None:
    """A topic's first mark scores. A later right one follows the shown answer, so is dropped."""
    assignment, activity = attempt.assignment, ACTIVITIES[match.game]
    if not activity.counts(match, setup, assignment, max(assignment.opens, attempt.pupil.at)):
        return
    met, kept = set(attempt.marks.values_list("topic", flat=True)), []
    for mark in activity.marks(match, setup, earnings):
        if mark.topic not in met:
            attempt.earned += _credit(mark)
        elif mark.right:
            continue
        met.add(mark.topic)
        mark.player_id, mark.pupil_id, mark.at = attempt.player_id, attempt.pupil_id, now
        mark.assignment, mark.attempt = assignment, attempt
        mark.subject = mark.subject or activity.title
        kept.append(mark)
    Mark.objects.bulk_create(kept)
    attempt.marked, attempt.size = len(met), activity.size(setup)
    if match.status == Match.Status.FINISHED or attempt.marked >= attempt.size > 0:
        attempt.finished = attempt.finished or now
    attempt.save(update_fields=["earned", "marked", "size", "finished"])


def _credit(mark: Mark) -> float:
    if mark.stars is not None:
        return mark.stars / MOST_STARS
    return mark.right and not mark.is_told


def move(seat: Pupil, to: Pupil) -> None:
    """Gives a seat's attempts and marks to another, or to its own new player."""
    seat.attempts.update(pupil=to, player=to.player_id)
    seat.marks.update(pupil=to, player=to.player_id)


def fetch_open_matches(pupil: Pupil) -> None:
    """For a seat that has a new player. A one-attempt match stays with whoever began it."""
    left_behind = Match.objects.filter(attempts__pupil=pupil, status=Match.Status.OPEN)
    for match in left_behind.exclude(player=pupil.player_id):
        if match.started_at_page:
            matches.abandon(pupil.player.matches.filter(game=match.game, slot=match.slot))
            Match.objects.filter(pk=match.pk).update(player=pupil.player_id)
    untie_from_others(pupil)


def untie_from_others(pupil: Pupil) -> None:
    """Ends the attempts whose matches another player has kept. One with no mark never counted."""
    cut_off = pupil.attempts.filter(match__status=Match.Status.OPEN)
    cut_off = cut_off.exclude(match__player=pupil.player_id)
    cut_off.filter(marked=0).delete()
    cut_off.update(match=None)
