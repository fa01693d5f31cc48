"""The practice history that both games write, and the memory of each fact kept beside it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

import msgspec
from django.utils import timezone

from games.core import statements
from games.core.models import Player
from games.core.storage import encode
from games.facts.models import AnswerBatch, DeckMemory
from games.facts.rules.earnings import Result
from games.facts.rules.memory import Answer, Memory, remember

Memories = dict[int, Memory]
"""By product, for the facts that a player has met."""


def memories(player: Player | None) -> Memories:
    return _read(player.pk) if player else {}


def write(player_id: UUID, results: Sequence[Result], now: datetime) -> None:
    answers = [Answer(each.product, each.direction, each.outcome, each.ms) for each in results]
    statements.insert(AnswerBatch(player_id=player_id, at=now, answers=encode(answers)))
    known = _read(player_id)
    _learn(known, answers, now)
    _save(player_id, known)


def rebuild(player: Player) -> None:
    DeckMemory.objects.filter(player=player).delete()
    known: Memories = {}
    for batch in AnswerBatch.objects.filter(player=player).order_by("at", "pk"):
        _learn(known, msgspec.json.decode(batch.answers, type=list[Answer]), batch.at)
    if known:
        _save(player.pk, known)


def _read(player_id: UUID) -> Memories:
    stored = statements.find(DeckMemory, player_id=player_id)
    return msgspec.json.decode(stored.facts, type=Memories) if stored else {}


def _learn(known: Memories, answers: Iterable[Answer], at: datetime) -> None:
    local = timezone.localtime(at)
    for answer in answers:
        memory = known.get(answer.product, Memory())
        known[answer.product] = remember(memory, answer.direction, answer.outcome, local)


def _save(player_id: UUID, known: Memories) -> None:
    statements.put(DeckMemory(player_id=player_id, facts=encode(known)), ("player_id",))
