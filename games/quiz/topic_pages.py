"""The page of topics, by subject, and each topic's own page."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from content.phrases import Phrase
from content.questions.question import Card
from content.questions.topics import TOPICS
from games.core import matches
from games.core.game import Context, Game
from games.core.identity import players
from games.core.models import Player
from games.quiz import progress
from games.quiz.rules import lessons
from games.quiz.rules.choosing import DIFFICULTIES, MEDIUM
from games.quiz.sources.topics import OfTopic, is_under_way


def tiles(game: Game, player: Player | None) -> list[Context]:
    """Lists each topic with the player's standing in it, and whether a practice is under way."""
    slots, standings = matches.open_matches(player)[game.slug], progress.of_topics(player)
    return [
        {"topic": topic, "standing": standings[slug], "is_under_way": is_under_way(slots, slug)}
        for slug, topic in TOPICS.items()
    ]


@never_cache
@require_safe
def topics(request: HttpRequest, game: Game) -> HttpResponse:
    by_subject: dict[str, list[Context]] = {"maths": []}  # so that it comes first
    for tile in tiles(game, players.current(request)):
        by_subject.setdefault(tile["topic"].subject, []).append(tile)
    subjects = [(key, Phrase(f"subjects/{key}"), listed) for key, listed in by_subject.items()]
    return render(request, "quiz/topics.html", {"game": game, "subjects": subjects})


@never_cache
@require_safe
def topic(request: HttpRequest, game: Game, slug: str) -> HttpResponse:
    """Shows a topic's worked example, the player's standing, and the ways to play it."""
    if slug not in TOPICS:
        raise Http404
    tile = next(it for it in tiles(game, players.current(request)) if it["topic"].slug == slug)
    question = TOPICS[slug].make(MEDIUM, Random(slug))
    context = {
        "game": game,
        "lesson": lessons.lesson(question, Card(question.answer)),
        "difficulties": DIFFICULTIES,
        "is_typed": OfTopic(slug).is_typed,
    }
    return render(request, "quiz/topic.html", context | tile)
