from django.apps import AppConfig


class TodayConfig(AppConfig):
    name = "games.today"

    def ready(self) -> None:
        from games.classes import activities, printouts
        from games.core.downloads import downloading
        from games.core.game import register
        from games.live import game as live
        from games.quiz.records import answered
        from games.today import memory
        from games.today.activities import EachDay
        from games.today.game import GAME
        from games.today.printouts import CERTIFICATES, NOTES
        from games.today.together import sessions
        from games.today.together.room import CLEAR_THE_FOG

        register(GAME)
        live.register(CLEAR_THE_FOG)
        printouts.register(CERTIFICATES)
        printouts.register(NOTES)
        activities.register(EachDay())
        answered.connect(memory.add_tries)
        downloading.connect(sessions.answers_given)
