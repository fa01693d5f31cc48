"""A player's deck at a glance: the heat map, and what is waiting today."""

from django.utils import timezone

from games.core.game import Context
from games.core.models import Player
from games.facts import history, selectors
from games.facts.rules.deck import Fact
from games.facts.rules.memory import Mastery
from games.prime_factor.rules.drills import agenda

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 8, 56, 42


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
