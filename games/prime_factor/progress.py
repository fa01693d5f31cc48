"""A player's deck at a glance: the heat map, and what is waiting today."""

from django.utils import timezone

from games.core.game import Context
from games.core.models import Player
from games.facts import history, stock
from games.facts.rules.deck import Fact
from games.facts.rules.memory import Standing
from games.prime_factor.rules.drills import agenda

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 8, 56, 42


def overview(player: Player | None, deck: list[Fact] | None = None) -> Context:
    deck = deck or stock.deck()
    memories = history.memories(player)
    standings: dict[str, list[Fact]] = {standing.value: [] for standing in Standing}
    cells = []
    for place, fact in enumerate(deck):
        memory = memories.get(fact.product)
        standing = (memory.standing if memory else Standing.UNSEEN).value
        standings[standing].append(fact)
        row, column = divmod(place, COLUMNS)
        at = f"{column * CELL_WIDTH} {row * CELL_HEIGHT}"
        cells.append({"fact": fact, "standing": standing, "at": at})
    return {
        "agenda": agenda(deck, memories, timezone.localdate()),
        "standings": standings,
        "cells": cells,
    }
