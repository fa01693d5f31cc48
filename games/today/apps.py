from django.apps import AppConfig


class TodayConfig(AppConfig):
    name = "games.today"

    def ready(self) -> None:
        from games.classes import printouts
        from games.core.game import register
        from games.quiz.records import answered
        from games.today import memory
        from games.today.game import GAME
        from games.today.printouts import CERTIFICATES, NOTES

        register(GAME)
        printouts.register(CERTIFICATES)
        printouts.register(NOTES)
        answered.connect(memory.add_tries)
