from django.apps import AppConfig


class TodayConfig(AppConfig):
    name = "games.today"

    def ready(self) -> None:
        from games.core.game import register
        from games.quiz.records import answered
        from games.today import memory
        from games.today.game import GAME

        register(GAME)
        answered.connect(memory.add_tries)
