"""A player's deck at a glance: the heat map, and what is waiting today."""

from django.utils import timezone

from games.core.game import Context, Glance
from games.core.models import Player
from games.facts import history, selectors
from games.facts.rules.deck import Fact
from games.facts.rules.memory import Mastery
from games.prime_factor.rules.drills import agenda

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 8, 56, 42
WEAK_FACTS_NAMED = 4


def overview(player: Player | None, deck: list[Fact] | None = None) -> Context:
    deck = deck or selectors.deck()
    memories = history.memories(player)
    by_mastery: dict[str, list[Fact]] = {mastery.value: [] for mastery in Mastery}
    cells = []
    for place, fact in enumerate(deck):
        memory = memories.get(fact.product)
        mastery = (memory.mastery if memory else Mastery.UNSEEN).value
        by_mastery[mastery].append(fact)
        row, column = divmod(place, COLUMNS)
        at = f"{column * CELL_WIDTH} {row * CELL_HEIGHT}"
        cells.append({"fact": fact, "mastery": mastery, "at": at})
    return {
        "agenda": agenda(deck, memories, timezone.localdate()),
        "by_mastery": by_mastery,
        "cells": cells,
    }


def at_a_glance(player: Player) -> list[Glance]:
    deck = selectors.deck()
    by_mastery = overview(player, deck)["by_mastery"]
    known, learning, weak = (
        by_mastery[each.value] for each in (Mastery.KNOWN, Mastery.LEARNING, Mastery.WEAK)
    )
    named = [f"{fact.a}\N{NBSP}×\N{NBSP}{fact.b}" for fact in weak[:WEAK_FACTS_NAMED]]
    more = f" and {len(weak) - len(named)} more" if len(weak) > len(named) else ""
    return [
        Glance(
            "Facts known",
            f"{len(known)} of {len(deck)}",
            f"{len(learning)} more being learned" if learning else "",
            share=len(known) / len(deck) if deck else None,
        ),
        Glance("Weak facts", str(len(weak) or "None"), ", ".join(named) + more),
    ]
