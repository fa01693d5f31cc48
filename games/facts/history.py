"""The practice history that both games write, and the memory of each fact kept beside it.

The 64 and the times tables each have their own.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

import msgspec
from django.utils import timezone
from msgspec.structs import astuple, replace

from games.core import statements
from games.core.models import Player
from games.core.storage import encode
from games.facts.models import AnswerBatch, DeckMemory
from games.facts.rules.deck import history_key
from games.facts.rules.earnings import Result
from games.facts.rules.memory import Answer, Memory, remember

Memories = dict[str, Memory]
"""By `Fact.key`, for the facts that a player has met."""


def memories(player: Player | None) -> Memories:
    """Of both decks, whose keys never clash."""
    known: Memories = {}
    if player:
        for facts in DeckMemory.objects.filter(player=player).values_list("facts", flat=True):
            known |= msgspec.json.decode(facts, type=Memories)
    return known


def write(player_id: UUID, results: Sequence[Result], now: datetime) -> None:
    """The results are all from one deck."""
    answers = [Answer(it.product, it.direction, it.outcome, it.ms, it.pair) for it in results]
    batch = AnswerBatch(
        player_id=player_id,
        at=now,
        answers=encode([each if each.pair else astuple(each)[:-1] for each in answers]),
        in_tables=results[0].in_tables,
        day=timezone.localdate(now) if any(it.outcome.is_typed for it in results) else None,
    )
    statements.insert(batch)
    stored = statements.find(DeckMemory, player_id=player_id, in_tables=batch.in_tables)
    known = msgspec.json.decode(stored.facts, type=Memories) if stored else {}
    _learn(known, answers, batch)
    _save(player_id, batch.in_tables, known)


def rebuild(player: Player) -> None:
    DeckMemory.objects.filter(player=player).delete()
    decks: defaultdict[bool, Memories] = defaultdict(dict)
    for batch in AnswerBatch.objects.filter(player=player).order_by("at", "pk"):
        _learn(decks[batch.in_tables], msgspec.json.decode(batch.answers, type=list[Answer]), batch)
    for in_tables, known in decks.items():
        _save(player.pk, in_tables, known)


def _learn(known: Memories, answers: Iterable[Answer], batch: AnswerBatch) -> None:
    at, in_tables = batch.at.astimezone(timezone.get_default_timezone()), batch.in_tables
    for answer in answers:
        key = history_key(answer.product, answer.pair, in_tables)
        memory = known.get(key, Memory())
        if in_tables and answer.ms is not None and not answer.outcome.is_miss:
            memory = replace(memory, ms=answer.ms)
        known[key] = remember(memory, answer.direction, answer.outcome, at, batch.day, answer.pair)


def _save(player_id: UUID, in_tables: bool, known: Memories) -> None:
    row = DeckMemory(player_id=player_id, in_tables=in_tables, facts=encode(known))
    statements.put(row, ("player_id", "in_tables"))
