"""Starting Today after a week and after a year, beside starting Practice, in processor time."""

import time
from datetime import timedelta
from random import Random
from statistics import median

import time_machine
from django.db import connection
from django.test.utils import setup_test_environment
from django.utils import timezone

from content.questions.question import Card
from games.core import matches, pipeline
from games.core.game import GAMES, Start
from games.core.models import Match, Player
from games.quiz.rules.rounds import Try

STARTS, RIGHT = 40, 5 / 6


def start(player, game, mode, **options):
    asked = Start(player, mode, options, timezone.now(), Random())
    return matches.start_or_resume(GAMES[game], asked, afresh=True)


def with_history(age, days):
    """Makes a player who has played on each of so many days, up to yesterday."""
    player, random, today = Player.objects.create(age=age), Random(0), GAMES["today"]
    for back in range(days, 0, -1):
        with time_machine.travel(timezone.now() - timedelta(back)):
            match = start(player, "today", "today")
            asked = [it.question for it in pipeline.read(today, match).setup.rounds]
            faces = [it.answer if random.random() < RIGHT else it.wrong[0].face for it in asked]
            tries = [Try(it, Card(face), typed=face) for it, face in zip(asked, faces, strict=True)]
            today.record(match, tries, timezone.now())
            Match.objects.filter(pk=match.pk).update(status=Match.Status.FINISHED)
    return player


def main():
    setup_test_environment()
    real = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0)
    try:
        practice = "last-bit-standing", "practice"
        ways = {
            "Practice of fractions": (Player.objects.create(), *practice, {"topic": "fractions"})
        }
        for age, days in ((7, 7), (13, 7), (13, 365)):
            ways[f"Today at {age}, after {days} days"] = (
                with_history(age, days),
                "today",
                "today",
                {},
            )
        ms = {name: [] for name in ways}
        for _ in range(STARTS):
            for name, (player, game, mode, options) in ways.items():
                began = time.process_time()
                start(player, game, mode, **options)
                ms[name].append(1000 * (time.process_time() - began))
        usual = median(next(iter(ms.values())))
        for name, times in ms.items():
            print(f"  {name}: {median(times):.1f} ms ({median(times) / usual:.2f})")
    finally:
        connection.creation.destroy_test_db(real, verbosity=0)
