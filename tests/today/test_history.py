"""Histories of the times tables from release 1.1.0, when each direction counted alone."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from random import Random

from django.core.management import call_command

from games.core.models import Player
from games.core.storage import encode
from games.facts import history
from games.facts.models import DeckMemory
from games.facts.rules import times_tables
from games.facts.rules.earnings import Direction, Outcome, result
from games.facts.rules.memory import Mastery, Memory, remember

RANKS = [Mastery.WEAK, Mastery.LEARNING, Mastery.KNOWN]


def test_they_carry_over_and_nobody_knows_less(transactional_db):
    random, player, old = Random(0), Player.objects.create(), defaultdict(Memory)
    outcomes = [Outcome.RIGHT] * 5 + list(Outcome)
    for day in range(20):
        at = datetime(2026, 9, 1, 9, tzinfo=UTC) + timedelta(day)
        facts = random.sample(list(times_tables.FACTS.values()), 25)
        results = [result(it, random.choice(outcomes), random.choice([*Direction])) for it in facts]
        history.write(player.pk, results, at)
        for it in results:
            old[it.key] = remember(old[it.key], it.direction, it.outcome, at, at.date(), it.pair)
    call_command("migrate", "facts", "0004", verbosity=0)
    DeckMemory.objects.update(facts=encode(dict(old)))
    call_command("migrate", verbosity=0)

    new = history.memories(player)
    assert new.keys() == old.keys()
    gains = [RANKS.index(new[key].mastery) - RANKS.index(old[key].mastery) for key in old]
    assert min(gains) == 0 < max(gains)
    assert Mastery.KNOWN in {it.mastery for it in old.values()}
    assert all(it.learnt for it in new.values() if it.mastery == Mastery.KNOWN)
    assert all(new[key].product.schedule == old[key].product.schedule for key in old)
