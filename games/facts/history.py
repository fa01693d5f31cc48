"""The practice history that both games write, and the memory of each fact kept beside it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from games.core.models import Player
from games.facts.models import Answer, FactMemory
from games.facts.rules.earnings import Direction, Outcome, Result
from games.facts.rules.memory import Memory, remember


def memories(player: Player | None) -> dict[int, Memory]:
    """By product, for the facts that the player has met."""
    return _read(FactMemory.objects.filter(player=player)) if player else {}


def write(player_id: UUID, results: Sequence[Result], now: datetime) -> None:
    answers = Answer.objects.bulk_create(
        Answer(
            player_id=player_id,
            at=now,
            product=result.product,
            direction=result.direction,
            outcome=result.outcome,
            ms=result.ms,
        )
        for result in results
    )
    products = [answer.product for answer in answers]
    known = _read(FactMemory.objects.filter(player_id=player_id, product__in=products))
    _absorb(player_id, known, answers)


def rebuild(player: Player) -> None:
    FactMemory.objects.filter(player=player).delete()
    _absorb(player.pk, {}, Answer.objects.filter(player=player).order_by("at", "pk"))


def _read(rows: QuerySet[FactMemory]) -> dict[int, Memory]:
    return {
        product: msgspec.convert(memory, Memory)
        for product, memory in rows.values_list("product", "memory")
    }


def _absorb(player_id: UUID, known: dict[int, Memory], answers: Iterable[Answer]) -> None:
    for answer in answers:
        known[answer.product] = remember(
            known.get(answer.product, Memory()),
            Direction(answer.direction),
            Outcome(answer.outcome),
            timezone.localtime(answer.at),
        )
    FactMemory.objects.bulk_create(
        [
            FactMemory(player_id=player_id, product=product, memory=msgspec.to_builtins(memory))
            for product, memory in known.items()
        ],
        update_conflicts=True,
        unique_fields=["player", "product"],
        update_fields=["memory"],
    )
