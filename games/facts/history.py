"""Writes the practice history of both games, and keeps a memory of each fact beside it.

The 64 and the times tables each have their own.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import astuple, replace

from games.core.models import Player
from games.core.storage import encode
from games.facts.models import AnswerBatch, DeckMemory
from games.facts.rules import choosing
from games.facts.rules.deck import history_key
from games.facts.rules.earnings import Result
from games.facts.rules.memory import Answer, Memory, remember

Memories = dict[str, Memory]
"""Maps the `Fact.key` of each fact that a player has met to their memory of it."""
_FACTS = DeckMemory.objects.values_list("facts", flat=True)


def memories(player: Player | None) -> Memories:
    """Returns the player's memory of every fact that they have met, in either deck."""
    known: Memories = {}
    if player:
        for facts in _FACTS.filter(player=player):
            known |= msgspec.json.decode(facts, type=Memories)
    return known


def needs(player: Player, now: datetime) -> choosing.Needs:
    return choosing.needs(memories(player), timezone.localdate(now))


def write(player_id: UUID, results: Sequence[Result], now: datetime) -> None:
    """Adds results, which are all from one deck, to the player's history and memories."""
    answers = [Answer(it.product, it.direction, it.outcome, it.ms, it.pair) for it in results]
    batch = AnswerBatch.objects.create(
        player_id=player_id,
        at=now,
        answers=encode([each if each.pair else astuple(each)[:-1] for each in answers]),
        in_tables=results[0].in_tables,
        day=timezone.localdate(now) if any(it.outcome.is_typed for it in results) else None,
    )
    deck = {"player_id": player_id, "in_tables": batch.in_tables}
    stored = _FACTS.filter(**deck)
    known = msgspec.json.decode(next(iter(stored), "{}"), type=Memories)
    _learn(known, answers, batch)
    if not stored.update(facts=encode(known)):
        DeckMemory.objects.create(**deck, facts=encode(known))


def rebuild(player: Player) -> None:
    DeckMemory.objects.filter(player=player).delete()
    for in_tables, known in decks_from(AnswerBatch.objects.filter(player=player)).items():
        DeckMemory.objects.create(player=player, in_tables=in_tables, facts=encode(known))


def decks_from(batches: QuerySet[AnswerBatch]) -> dict[bool, Memories]:
    """Works out one player's memories from their answers, for each deck by its `in_tables`."""
    decks: defaultdict[bool, Memories] = defaultdict(dict)
    for batch in batches.order_by("at", "pk"):
        _learn(decks[batch.in_tables], msgspec.json.decode(batch.answers, type=list[Answer]), batch)
    return decks


def _learn(known: Memories, answers: Iterable[Answer], batch: AnswerBatch) -> None:
    at, in_tables = batch.at.astimezone(timezone.get_default_timezone()), batch.in_tables
    for answer in answers:
        key = history_key(answer.product, answer.pair, in_tables)
        memory = known.get(key, Memory())
        if in_tables and answer.ms is not None and not answer.outcome.is_miss:
            memory = replace(memory, ms=answer.ms)
        given = answer.direction, answer.outcome, at, batch.day, answer.pair
        known[key] = remember(memory, *given, counts_either_way=in_tables)
