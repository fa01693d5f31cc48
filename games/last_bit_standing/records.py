"""Writes what moves earn, and works the summaries out again from it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet

from games.core import statements
from games.core.models import Match, Player
from games.last_bit_standing import devices, figures, handles
from games.last_bit_standing.models import (
    RANKING,
    Answer,
    BoardReset,
    Career,
    Result,
    Skill,
    Standing,
)
from games.last_bit_standing.rules.earnings import Earning, Finished, Met
from games.last_bit_standing.rules.play import HINTS_A_QUESTION

BOARD_LENGTH = 100
LATELY = 500
"""How many of a player's latest answers dealing steers clear of."""


def record(match: Match, earnings: Sequence[Earning], now: datetime) -> None:
    firsts = [met for met in earnings if isinstance(met, Met) and not met.second_try]
    for met in firsts:
        _record_answer(match.player_id, met, now)
    figures.count(firsts)
    for finished in earnings:
        if isinstance(finished, Finished):
            result = _record_result(match.player_id, finished, now, public=not finished.set_slug)
            devices.count(match, result)


def record_together(earnings: Sequence[tuple[UUID, Earning]], now: datetime) -> None:
    """What several players earned in one round. None of it reaches a leaderboard."""
    for player_id, earning in earnings:
        if isinstance(earning, Met):
            _record_answer(player_id, earning, now)
        else:
            _record_result(player_id, earning, now, public=False)
    figures.count([met for _, met in earnings if isinstance(met, Met)])


def _record_answer(player_id: UUID, met: Met, now: datetime) -> None:
    answer = Answer(
        player_id=player_id,
        at=now,
        question_id=met.question_id,
        family=met.family,
        right=met.right,
        mistake=met.mistake,
        hints=met.hints,
    )
    statements.insert(answer)
    _count_answers(player_id, [answer])


def _record_result(player_id: UUID, finished: Finished, now: datetime, *, public: bool) -> Result:
    result = Result.objects.create(
        player_id=player_id,
        at=now,
        won=finished.won,
        points=finished.points,
        lives=finished.lives,
        rounds=finished.rounds,
        correct_calls=finished.correct_calls,
        public=public,
        unranked=finished.unranked,
    )
    _count_results(player_id, [result])
    return result


@transaction.atomic
def rebuild(player: Player) -> None:
    for summary in (Skill, Career, Standing):
        summary.objects.filter(player=player).delete()
    _count_answers(player.pk, Answer.objects.filter(player=player).order_by("id").iterator())
    if results := list(Result.objects.filter(player=player).order_by("id")):
        _count_results(player.pk, results)


def _count_answers(player_id: UUID, answers: Iterable[Answer]) -> None:
    skills: dict[str, Skill] = {}
    for answer in answers:
        if answer.family not in skills:
            key: dict[str, Any] = {"player_id": player_id, "family": answer.family}
            skills[answer.family] = statements.find(Skill, **key) or Skill(**key)
        skill = skills[answer.family]
        skill.asked += 1
        skill.right += answer.right and answer.hints < HINTS_A_QUESTION  # the last one tells it
        if answer.mistake:
            skill.mistakes[answer.mistake] = skill.mistakes.get(answer.mistake, 0) + 1
    for skill in skills.values():
        statements.put(skill, ("player_id", "family"))


def _count_results(player_id: UUID, results: Sequence[Result]) -> None:
    career = statements.find(Career, player_id=player_id) or Career(player_id=player_id)
    career.games += len(results)
    career.wins += sum(result.won for result in results)
    career.best_points = max(career.best_points, *(result.points for result in results))
    statements.put(career, ("player_id",))

    cleared = BoardReset.objects.aggregate(last=Max("last_result", default=0))["last"]
    if ranked := [result for result in results if result.public and result.pk > cleared]:
        standing = statements.find(Standing, player_id=player_id) or Standing(
            player_id=player_id,
            name=handles.current(player_id) or handles.roll(player_id, ranked[0].at),
        )
        for result in ranked:
            standing.count(result.as_ranked())
        statements.put(standing, ("player_id",))


def met_lately(player: Player) -> list[int]:
    """Question ids, the latest first."""
    answers = Answer.objects.filter(player=player).order_by("-id")
    return list(answers.values_list("question_id", flat=True)[:LATELY])


def public_board(length: int = BOARD_LENGTH) -> QuerySet[Standing]:
    return Standing.objects.order_by(*RANKING)[:length]


@transaction.atomic
def reset_public_board() -> None:
    BoardReset.objects.create(**Result.objects.aggregate(last_result=Max("id", default=0)))
    Standing.objects.all().delete()
