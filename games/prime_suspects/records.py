"""Results, streaks and the anonymous figures."""

from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from games.core import counters, matches, statements
from games.core.models import Player
from games.prime_suspects.models import CaseRecord, CaseResult, Draft
from games.prime_suspects.rules import days
from games.prime_suspects.rules.play import Closed, Drafted

FATES = ("passed", "kept", "played")


def daily_slot(day: date | str) -> str:
    return f"daily:{day}"


def fate_counter(slug: str, fate: str) -> str:
    return f"probe:{slug}:{fate}"


def _stars_counter(day: date, stars: int) -> str:
    return f"daily-case:{day}:{stars}"


def record(player_id: UUID, earning: Drafted | Closed, now: datetime) -> None:
    if isinstance(earning, Drafted):
        statements.insert(Draft(player_id=player_id, at=now, cards=earning.hand))
        return
    result = CaseResult(
        player_id=player_id,
        at=now,
        day=earning.day,
        stars=earning.stars,
        chips_spent=len(earning.played),
        grade=earning.grade,
    )
    statements.insert(result)
    summary = _summary(player_id)
    summary.count(result)
    statements.put(summary, ("player_id",))
    figures = [
        fate_counter(slug, FATES[(slug in earning.hand) + (slug in earning.played)])
        for slug in earning.dealt
    ]
    if earning.day:
        figures.append(_stars_counter(earning.day, earning.stars))
    counters.add(figures)


def rebuild(player: Player) -> None:
    CaseRecord.objects.filter(player=player).delete()
    summary = CaseRecord(player=player)
    for result in CaseResult.objects.filter(player=player).order_by("at", "pk"):
        summary.count(result)
    if summary.cases:
        summary.save()
    # A merge may bring in an open attempt at a case whose culprit this player has seen.
    matches.abandon(player.matches.filter(slot__in=map(daily_slot, summary.days)))


def last_draft(player: Player) -> tuple[str, ...]:
    drafts = Draft.objects.filter(player=player).order_by("at")
    return tuple(drafts.values_list("cards", flat=True).last() or ())


def _summary(player_id: UUID) -> CaseRecord:
    return statements.find(CaseRecord, player_id=player_id) or CaseRecord(player_id=player_id)


@dataclass(frozen=True)
class Career:
    """A player's record, and their runs of Daily Cases solved on following days."""

    record: CaseRecord
    stars_by_day: dict[date, int]
    run: int
    best_run: int


def career(player_id: UUID | None, today: date) -> Career:
    summary = _summary(player_id) if player_id else CaseRecord()
    stars_by_day = {date.fromisoformat(day): stars for day, stars in summary.days.items()}
    solved = {day for day, stars in stars_by_day.items() if stars}
    run = days.current_run(solved, today, tried_today=today in stars_by_day)
    return Career(summary, stars_by_day, run, days.best_run(solved))


def stars_of_the_day(day: date) -> dict[int, int]:
    """How many players got each number of stars, from three down to none."""
    names = {stars: _stars_counter(day, stars) for stars in (3, 2, 1, 0)}
    counts = counters.read(names.values())
    return {stars: counts[name] for stars, name in names.items()}
