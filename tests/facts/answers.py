from games.core.models import Player
from games.facts.models import AnswerBatch


def answers_kept():
    """Every answer in every player's history, as their download shows it."""
    return [answer for player in Player.objects.all() for answer in AnswerBatch.download(player)]
