from django.apps import AppConfig


class LastBitStandingConfig(AppConfig):
    name = "games.last_bit_standing"

    def ready(self) -> None:
        from content import uses
        from content.models import Bot, Question
        from games.classes import activities
        from games.core.game import register
        from games.last_bit_standing import editing
        from games.last_bit_standing.activities import Questions
        from games.last_bit_standing.game import GAME
        from games.last_bit_standing.live.class_round import CLASS_ROUND
        from games.last_bit_standing.live.friends import FRIENDS
        from games.live import game as live

        register(GAME)
        live.register(CLASS_ROUND)
        live.register(FRIENDS)
        activities.register(Questions())
        uses.register(Question, editing.QUESTIONS)
        uses.register(Bot, editing.BOTS)
